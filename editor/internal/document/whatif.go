package document

import (
	"context"
	"slices"

	"gridlock/editor/internal/job"
	"gridlock/internal/assist"
	"gridlock/internal/level"
	"gridlock/model"
)

// WhatIf knows, for each square, the count that the board would have with a piece
// there.
type WhatIf struct {
	doc      *Document
	job      *job.Job
	on       bool
	question Question
	answers  []Answer
	asked    bool
}

// A Question is the piece to try, and the board without it. The zero value asks
// nothing.
type Question struct {
	Base     model.Board
	Piece    model.Piece
	Selected bool // or else it is the tool's
	metric   model.Metric
}

// An Answer is the count with the piece's first square on one square.
type Answer struct {
	At model.Square
	assist.Count
}

// On reports whether the overlay is wanted.
func (w *WhatIf) On() bool { return w.on }

// Toggle turns the overlay on or off.
func (w *WhatIf) Toggle() {
	w.on = !w.on
	w.doc.announce(ViewChanged)
}

// Question is what the answers are about.
func (w *WhatIf) Question() Question { return w.question }

// Answers lists those found so far.
func (w *WhatIf) Answers() []Answer { return w.answers }

// OffersMove reports whether a click on a square would bring the selected piece there.
func (w *WhatIf) OffersMove(square model.Square) bool {
	return w.question.Selected && w.doc.Board().At(square) == model.Vacant &&
		slices.ContainsFunc(w.answers, func(a Answer) bool { return a.At == square })
}

func (w *WhatIf) ask() Question {
	d := w.doc
	if !w.on || d.Play != nil || d.preview != nil {
		return Question{}
	}
	if piece, ok := d.Sketch.Selected(); ok {
		return Question{d.Board().Without(piece), piece, true, d.Metric()}
	}
	if piece, base, err := d.Sketch.NewPiece(); err == nil {
		return Question{base, piece, false, d.Metric()}
	}
	return Question{}
}

func (w *WhatIf) follow() {
	q := w.ask()
	if q != w.question {
		w.question, w.answers, w.asked = q, nil, false
		w.job.Cancel()
	}
	if w.asked || q == (Question{}) || w.doc.verdict.Status == level.Pending { // the board in hand comes first
		return
	}
	w.asked = true
	w.job.Start(func(ctx context.Context, deliver func(func())) {
		// It fails only when cancelled or without a player, and then shows nothing.
		_ = assist.WhatIf(ctx, q.Base, q.Piece, q.metric, func(at model.Square, c assist.Count) {
			deliver(func() {
				w.answers = append(w.answers, Answer{at, c})
				w.doc.announce(ViewChanged)
			})
		})
	})
}
