package stage

import (
	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/aids"
	"gridlock/internal/base/phrase"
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
		return "Preview: Up and Down show the other results, Enter keeps this one, Esc goes back."
	case parts.Hand.Preview() != nil:
		return "Preview: " + parts.Hand.Preview().Title + ". Nothing has changed yet."
	case parts.Playback.Played() > 0:
		return "Showing the solution. Click the board to go back to the design."
	case parts.WhatIf.On():
		return whatIfAdvice(parts.WhatIf.Question())
	case parts.Screen.InList():
		return "In the list: Up and Down choose a puzzle, Delete removes it. Click the board, or press Enter, to edit."
	case selected && piece.Length > 1:
		return phrase.Capital(phrase.Piece(parts.Hand.Board(), piece)) + ": drag to move it, or a handle to resize. Space turns, a letter relabels, Delete removes."
	case selected:
		return phrase.Capital(phrase.Piece(parts.Hand.Board(), piece)) + ": drag to move it; Delete removes it. " + parts.Sketch.Tool().Name + ": click an empty square."
	}
	return parts.Sketch.Tool().Help()
}

func whatIfAdvice(q aids.Question) string {
	if q == (aids.Question{}) {
		return "What if: select a piece, or choose one that the palette can still add."
	}
	where := " there"
	if q.Piece.Length > 1 {
		where = " starting there"
	}
	piece, click := "a new "+q.Base.Game().Noun(q.Base.Role(q.Piece)), "Click to add it."
	if q.Selected {
		piece, click = phrase.Piece(q.Base, q.Piece), "Click to move it; Esc lets go."
	}
	return "What if: the count with " + piece + where + ". Orange is harder, green easier, × has no solution. " + click
}
