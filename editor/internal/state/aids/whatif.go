package aids

import (
	"context"
	"slices"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/play"
	"gridlock/editor/internal/state/sketch"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/assist"
	"gridlock/model"
)

// WhatIf knows, for each square, the count that the board would have with a piece
// there.
type WhatIf struct {
	feed          *change.Feed
	hand          *hand.Hand
	play          *play.Play
	sketch        *sketch.Sketch
	job           *job.Job
	on, backwards bool
	question      Question
	answers       []Answer
	asked         bool
}

// A Question is the piece to try, and the board without it. The zero value asks
// nothing.
type Question struct {
	Base      model.Board
	Piece     model.Piece
	Selected  bool // or else it is the tool's
	Backwards bool // only the squares that it could have come from
	design    model.Board
	metric    model.Metric
	trick     model.Trick
}

// An Answer is the count with the piece's first square on one square.
type Answer struct {
	At model.Square
	assist.Count
}

func NewWhatIf(feed *change.Feed, jobs *job.Group, held *hand.Hand, playing *play.Play, drawing *sketch.Sketch) *WhatIf {
	w := &WhatIf{feed: feed, hand: held, play: playing, sketch: drawing, job: jobs.New()}
	feed.Follow(change.Edited|change.Verdict|change.Preview|change.Play|change.Sketch|change.WhatIf, w.follow)
	return w
}

func (w *WhatIf) On() bool { return w.on }

// Backwards reports whether it is on, and only for the squares that a piece could have come from.
func (w *WhatIf) Backwards() bool { return w.on && w.backwards }

// Toggle turns the overlay on for one of its two questions, or off if it is on for that one.
func (w *WhatIf) Toggle(backwards bool) {
	w.on, w.backwards = !w.on || w.backwards != backwards, backwards
	w.feed.Announce(change.WhatIf)
}

// Question is what the answers are about.
func (w *WhatIf) Question() Question { return w.question }

func (w *WhatIf) Answers() []Answer { return w.answers }

// Offer is the piece as a square's badge has it, if the square has a badge.
func (w *WhatIf) Offer(square model.Square) (model.Piece, bool) {
	piece := w.question.Piece
	piece.At = square
	return piece, slices.ContainsFunc(w.answers, func(a Answer) bool { return a.At == square })
}

func (w *WhatIf) ask() Question {
	if !w.on || w.play.On() || w.hand.Preview() != nil {
		return Question{}
	}
	q := Question{Backwards: w.backwards, design: w.hand.Board(), metric: w.hand.Metric(), trick: w.hand.Trick()}
	var err error
	if q.Piece, q.Selected = w.sketch.Selected(); q.Selected {
		q.Base = q.design.Without(q.Piece)
	} else if q.Piece, q.Base, err = w.sketch.NewPiece(); err != nil || w.backwards {
		return Question{}
	}
	return q
}

func (w *WhatIf) follow(change.Kind) {
	q := w.ask()
	if q != w.question {
		w.question, w.answers, w.asked = q, nil, false
		w.job.Cancel()
		w.feed.Announce(change.WhatIf)
	}
	if w.asked || q == (Question{}) || w.hand.Verdict().Status == analysis.Pending { // the board in hand comes first
		return
	}
	w.asked = true
	w.job.Start(func(ctx context.Context, deliver func(func())) {
		// It fails only when cancelled or without a player, and then shows nothing.
		_ = assist.Design{Board: q.design, Metric: q.metric, Trick: q.trick}.WhatIf(ctx, q.Base, q.Piece, q.Backwards, func(at model.Square, c assist.Count) {
			deliver(func() {
				w.answers = append(w.answers, Answer{at, c})
				w.feed.Announce(change.WhatIf)
			})
		})
	})
}
