package sketch

import (
	"fmt"

	"gridlock/internal/base/pergame"
	"gridlock/model"
)

// A Tool is what a click on an empty square does.
type Tool struct {
	Name   string
	Role   model.Role
	Length int // 0 for the eraser
}

func (t Tool) Erases() bool { return t.Length == 0 }

// A gameSetup is what the sketch needs to know about one game.
type gameSetup struct {
	tools      []Tool
	sizes      []string // of the preset boards
	cutCorners bool     // the second size is also offered with gaps in its corners
	// shift moves the pieces when the board's size changes.
	shift func(from, to model.Board) model.Square
}

var games = pergame.Table(map[model.Game]gameSetup{
	model.Lunar: {
		[]Tool{{"Pod", model.Player, 1}, {"Bot", model.Helper, 1}, {"Gap", model.Wall, 1}, {Name: "Erase"}},
		[]string{"5x5", "7x7"}, true, aroundPort,
	},
	model.Rush: {
		[]Tool{{"Car x", model.Player, 2}, {"Car", model.Helper, 2}, {"Truck", model.Helper, 3}, {"Wall", model.Wall, 1}, {Name: "Erase"}},
		[]string{"6x6", "7x7", "8x8", "12x12"}, false, inCorner,
	},
})

// Tools lists a game's palette.
func Tools(g model.Game) []Tool { return games[g].tools }

func (t Tool) Help() string {
	switch {
	case t.Erases():
		return "Erase: click or drag over pieces to remove them."
	case t.Length > 1:
		return fmt.Sprintf("%s: click an empty square to place it, or drag to draw any length and direction. Space turns it.", t.Name)
	}
	return fmt.Sprintf("%s: click an empty square to place it. Drag a piece to move it; right-click removes.", t.Name)
}
