package stage

import (
	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/aids"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

// advice says in the status line what the board will do.
func advice(parts state.Parts) string {
	piece, selected := parts.Sketch.Selected()
	switch {
	case parts.Screen.InLibrary():
		return "Space stars a puzzle and moves on, Enter opens it, and dragging moves it. Shift and Ctrl select several."
	case parts.Play.On() && !parts.Play.Board().Solved() && len(parts.Play.Board().Pieces()) < len(parts.Pack.Design().Pieces()):
		return "Playing: a pod that stops on the port leaves the deck, and the last one solves the puzzle."
	case parts.Play.On():
		return "Playing: drag a piece, or type its letter and use the arrow keys. Backspace undoes, ? hints, Esc leaves."
	case parts.Hand.Preview() != nil && parts.Hand.Preview().Browse != nil:
		return "Preview: Up and Down show the others, Enter keeps this one, Esc goes back."
	case parts.Hand.Preview() != nil:
		return "Preview: " + parts.Hand.Preview().Title + ". Nothing has changed yet."
	case parts.Playback.Begun():
		return "Showing the solution: blue is the next move, and orange the later move that needs it. Click the board to go back to the design."
	case parts.WhatIf.Backwards() && !selected:
		return "Backwards: start from the goal. Select a piece to see the squares that it could have come from."
	case parts.WhatIf.On():
		return whatIfAdvice(parts)
	case parts.Options.TooMany:
		return "All moves: this board has too many positions to say what each move is worth."
	case parts.Screen.InList():
		return "In the list: Up and Down choose a puzzle, Delete removes it. Click the board, or press Enter, to edit."
	case selected && piece.Length > 1:
		return phrase.Capital(phrase.Piece(parts.Hand.Board(), piece)) + ": drag to move it, or a handle to resize. Space turns, a letter relabels, Delete removes."
	case selected:
		return phrase.Capital(phrase.Piece(parts.Hand.Board(), piece)) + ": drag to move it; Delete removes it. " + parts.Sketch.Tool().Name + ": click an empty square."
	}
	return parts.Sketch.Tool().Help()
}

func whatIfAdvice(parts state.Parts) string {
	q, key := parts.WhatIf.Question(), " + is harder, − easier, × has no solution"
	if parts.Hand.Trick() != (model.Trick{}) {
		key += ", ( ) skips the trick"
	}
	switch {
	case q == aids.Question{}:
		return "What if: select a piece, or choose one that the palette can still add."
	case q.Backwards:
		return "Backwards: the squares that " + phrase.Piece(q.Base, q.Piece) + " could have come from, if any." + key + ". Click one to move it back."
	case q.Selected:
		return "What if " + phrase.Piece(q.Base, q.Piece) + " started there?" + key + ". Click to move it; Esc deselects it."
	}
	return "What if a new " + q.Base.Game().Noun(q.Base.Role(q.Piece)) + " started there?" + key + ". Click to add it."
}
