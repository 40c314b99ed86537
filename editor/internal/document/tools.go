package document

import (
	"fmt"

	"gridlock/model"
)

// A Tool is what a click on an empty square does.
type Tool struct {
	Name   string
	Role   model.Role
	Length int // 0 for the eraser
}

// Erases reports whether t is the eraser.
func (t Tool) Erases() bool { return t.Length == 0 }

var palettes = map[model.Game][]Tool{
	model.Lunar: {{"Pod", model.Player, 1}, {"Bot", model.Helper, 1}, {"Gap", model.Wall, 1}, {Name: "Erase"}},
	model.Rush:  {{"Car x", model.Player, 2}, {"Car", model.Helper, 2}, {"Truck", model.Helper, 3}, {"Wall", model.Wall, 1}, {Name: "Erase"}},
}

// Tools lists a game's palette.
func Tools(g model.Game) []Tool { return palettes[g] }

// Help says what the tool does.
func (t Tool) Help() string {
	switch {
	case t.Erases():
		return "Erase: click or drag over pieces to remove them."
	case t.Length > 1:
		return fmt.Sprintf("%s: click an empty square to place it, or drag to draw any length and direction. Space turns it.", t.Name)
	}
	return fmt.Sprintf("%s: click an empty square to place it. Drag a piece to move it; right-click removes.", t.Name)
}
