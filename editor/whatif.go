package editor

import (
	"context"
	"image/color"
	"slices"
	"strconv"

	"gridlock/internal/assist"
	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/internal/scene"
	"gridlock/model"
)

// whatIf is the overlay that shows, on each square, the count that the board
// would have with a piece there.
type whatIf struct {
	editor   *Editor
	job      *document.Job
	on       bool
	question whatIfQuestion
	counts   []whatIfCount
}

type whatIfQuestion struct {
	base     model.Board
	piece    model.Piece
	metric   model.Metric
	selected bool
}

type whatIfCount struct {
	at    model.Square
	moves int
}

func newWhatIf(e *Editor) *whatIf { return &whatIf{editor: e, job: e.doc.NewJob()} }

func (w *whatIf) toggle() {
	w.on = !w.on
	w.editor.refresh(document.ViewChanged)
}

// ask works out what the overlay is about, which is nothing if it is zero.
func (w *whatIf) ask() whatIfQuestion {
	doc := w.editor.doc
	if !w.on || doc.Play != nil || doc.Preview() != nil {
		return whatIfQuestion{}
	}
	if piece, ok := doc.Sketch.Selected(); ok {
		return whatIfQuestion{doc.Board().Without(piece), piece, doc.Metric(), true}
	}
	if piece, base, err := doc.Sketch.NewPiece(); err == nil {
		return whatIfQuestion{base, piece, doc.Metric(), false}
	}
	return whatIfQuestion{}
}

func (w *whatIf) refresh() {
	q := w.ask()
	if q == w.question {
		return
	}
	w.question, w.counts = q, nil
	if w.job.Cancel(); q == (whatIfQuestion{}) {
		return
	}
	w.job.Start(func(ctx context.Context, deliver func(func())) {
		// It fails only when cancelled or without a player, and then shows nothing.
		_ = assist.WhatIf(ctx, q.base, q.piece, q.metric, func(at model.Square, moves int) {
			deliver(func() {
				w.counts = append(w.counts, whatIfCount{at, moves})
				w.editor.stage.board.renderer.update(false)
			})
		})
	})
}

// offersMove reports whether a click on a square should bring the selected piece there.
func (w *whatIf) offersMove(square model.Square) bool {
	return w.question.selected && w.editor.doc.Board().At(square) == model.Vacant &&
		slices.ContainsFunc(w.counts, func(c whatIfCount) bool { return c.at == square })
}

func (w *whatIf) advice() string {
	q := w.question
	if q == (whatIfQuestion{}) {
		return "What if: select a piece, or choose one that the palette can still add."
	}
	where := " there"
	if q.piece.Length > 1 {
		where = " starting there"
	}
	piece, click := "a new "+q.base.Game().Noun(q.base.Role(q.piece)), "Click to add it."
	if q.selected {
		piece, click = phrase.Piece(q.base, q.piece), "Click to move it; Esc lets go."
	}
	return "What if: the count with " + piece + where + ". Orange is harder, green easier, × has no solution. " + click
}

func (w *whatIf) sprites() (sprites []sprite) {
	now := w.editor.doc.Solution().Count()
	for _, c := range w.counts {
		word, colour := strconv.Itoa(c.moves), colourOf(func(p *scene.Palette) color.NRGBA { return p.Accent })
		switch {
		case c.moves < 0:
			word, colour = "×", func(p *scene.Palette) color.NRGBA { return p.Muted }
		case now >= 0 && c.moves > now:
			word, colour = word+"↑", func(p *scene.Palette) color.NRGBA { return p.Warn }
		case c.moves < now:
			word, colour = word+"↓", func(p *scene.Palette) color.NRGBA { return p.Good }
		}
		if w.question.selected && c.at == w.question.piece.At {
			continue
		}
		sprites = append(sprites, tagSprite(word, c.at, 0.5, 0.24, colour))
	}
	return sprites
}
