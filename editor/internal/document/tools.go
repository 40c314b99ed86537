package document

import (
	"fmt"

	"gridlock/internal/phrase"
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

// Tools lists a game's palette.
func Tools(g model.Game) []Tool {
	shortest, longest := g.Lengths()
	tools := []Tool{
		{phrase.Capital(playerName(g)), model.Player, shortest},
		{phrase.Capital(g.Noun(model.Helper)), model.Helper, shortest},
	}
	if longest > shortest {
		tools[1].Name = "Car"
		tools = append(tools, Tool{"Truck", model.Helper, shortest + 1})
	}
	if g.Letters(model.Wall) != "" {
		tools = append(tools, Tool{"Wall", model.Wall, 1})
	}
	return append(tools, Tool{Name: "Erase"})
}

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
