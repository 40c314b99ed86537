// Package advice says in the status line what the board will do.
package advice

import (
	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/phrase"
)

// Follow keeps the status line's advice up to date.
func Follow(status *widgets.Status, doc *document.Document) {
	doc.Subscribe(document.ViewChanged, func(document.Change) { status.Advise(advice(doc)) })
}

func advice(doc *document.Document) string {
	piece, selected := doc.Sketch.Selected()
	switch {
	case doc.InLibrary():
		return "Space stars a puzzle and moves on, Enter opens it, and dragging moves it. Shift and Ctrl select several."
	case doc.Play != nil && !doc.Play.Board().Solved() && len(doc.Play.Board().Pieces()) < len(doc.Design().Pieces()):
		return "Playing: a pod that stops on the port leaves the deck, and the last one solves the puzzle."
	case doc.Play != nil:
		return "Playing: drag a piece, or type its letter and use the arrow keys. Backspace undoes, ? hints, Esc leaves."
	case doc.Preview() != nil && doc.Preview().Browse != nil:
		return "Preview: Up and Down show the other results, Enter keeps this one, Esc goes back."
	case doc.Preview() != nil:
		return "Preview: " + doc.Preview().Title + ". Nothing has changed yet."
	case doc.Playback.Played() > 0:
		return "Showing the solution. Click the board to go back to the design."
	case doc.WhatIf.On():
		return whatIf(doc.WhatIf.Question())
	case doc.InList():
		return "In the list: Up and Down choose a puzzle, Delete removes it. Click the board, or press Enter, to edit."
	case selected && piece.Length > 1:
		return phrase.Capital(phrase.Piece(doc.Board(), piece)) + ": drag to move it, or a handle to resize. Space turns, a letter relabels, Delete removes."
	case selected:
		return phrase.Capital(phrase.Piece(doc.Board(), piece)) + ": drag to move it; Delete removes it. " + doc.Sketch.Tool().Name + ": click an empty square."
	}
	return doc.Sketch.Tool().Help()
}

func whatIf(q document.Question) string {
	if q == (document.Question{}) {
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
