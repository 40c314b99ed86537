// Package hand has the board in hand: the current puzzle's board, or one that is previewed in its place.
package hand

import (
	"cmp"
	"errors"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/state/screen"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/assist"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// ErrPreview refuses an action that needs the current puzzle while a preview is shown.
var ErrPreview = errors.New("this is a preview; keep or apply it, or press Esc to go back to the puzzle")

// A Hand knows the board in hand, and starts the search for its verdict.
type Hand struct {
	feed    *change.Feed
	study   *study.Study
	pack    *pack.Pack
	screen  *screen.Screen
	preview *Preview
}

// A Preview is a board shown in place of the current puzzle until it is accepted or dismissed.
type Preview struct {
	Board    model.Board
	OfDesign bool          // it is a change to the design, and so has its trick
	Edits    []assist.Edit // the edits that turn the design into Board, if any
	Title    string
	Action   string // the label of the button that accepts it
	Take     func()
	Browse   func(by int) // previews the next or previous board of a list; may be nil
	Back     func()       // runs after Dismiss; may be nil
}

// New starts with the current puzzle's board.
func New(feed *change.Feed, known *study.Study, open *pack.Pack, shown *screen.Screen) *Hand {
	h := &Hand{feed: feed, study: known, pack: open, screen: shown}
	feed.Follow(change.Pack|change.Library|change.Preview, h.follow)
	return h
}

func (h *Hand) follow(k change.Kind) {
	if h.preview != nil && (k.Has(change.Edited|change.Selected) || h.screen.InLibrary()) {
		h.preview = nil
		h.feed.Announce(change.Preview)
	}
	if st := h.Statement(); st.Metric() != h.Metric() && st.CheckVariant(h.Board()) == nil {
		h.study.Want(study.Key{Board: h.Board(), Metric: st.Metric()}) // for JudgeAnswer
	}
	h.study.Focus(h.pack.Key(h.Board()))
}

// Board is the previewed board, or else the current puzzle's.
func (h *Hand) Board() model.Board {
	if h.preview != nil {
		return h.preview.Board
	}
	return h.pack.Design()
}

// Metric is the pack's metric for the board's game.
func (h *Hand) Metric() model.Metric { return h.pack.Settings().Metric(h.Board().Game()) }

// Trick is the current puzzle's, unless an unrelated board is previewed.
func (h *Hand) Trick() model.Trick {
	if h.preview != nil && !h.preview.OfDesign {
		return model.Trick{}
	}
	return h.pack.CurrentPuzzle().Trick
}

// Verdict is always about the board in hand. Its status is Pending until the search ends.
func (h *Hand) Verdict() study.Verdict {
	v := h.study.Verdict()
	v.Summary = v.Summary.In(h.pack.Settings())
	return v
}

// Statement is the problem statement that a judge would apply to the board.
func (h *Hand) Statement() judge.Statement {
	st := judge.Statement{Game: h.Board().Game(), Conventional: h.pack.Settings().Conventional, Problem: h.pack.Settings().Problem}
	st.Game = cmp.Or(st.Stated().Game, st.Game)
	return st
}

// JudgeRefusal says why the board is not a valid test case. It is nil if the board is valid, or if that is not yet
// known.
func (h *Hand) JudgeRefusal() error {
	switch v := h.Verdict(); {
	case v.Status == analysis.Unfinished:
		return errors.New("it is unfinished")
	case v.Decided():
		return h.Statement().Covers(v.Solution)
	}
	return h.Statement().CheckVariant(h.Board())
}

// JudgeAnswer returns the solution that the judge expects, or an error that says why there is none.
func (h *Hand) JudgeAnswer() (solver.Solution, error) {
	v, st := h.Verdict(), h.Statement()
	if err := cmp.Or(v.Board.Finished(), st.CheckVariant(v.Board)); err != nil {
		return solver.Solution{}, err
	}
	a := h.study.Analysis(study.Key{Board: v.Board, Metric: st.Metric()})
	if !a.Decided() {
		return a.Solution, errors.New("the answer to this board is not known yet")
	}
	st.Conventional = false // the conventions restrict the inputs, but change no answer
	return a.Solution, st.Covers(a.Solution)
}

func (h *Hand) Preview() *Preview { return h.preview }

// SetPreview starts a preview, or ends it if p is nil.
func (h *Hand) SetPreview(p *Preview) {
	h.screen.ShowLibrary(h.screen.InLibrary() && p == nil)
	h.preview = p
	h.feed.Announce(change.Preview)
}

// Dismiss ends a preview, and goes back to where it was chosen.
func (h *Hand) Dismiss() {
	p := h.preview
	if h.SetPreview(nil); p != nil && p.Back != nil {
		p.Back()
	}
}

// UnlessPreviewing wraps an action on the selected puzzles, so that it is refused while a preview hides them.
func (h *Hand) UnlessPreviewing(action func() error) func() error {
	return func() error {
		if h.preview != nil {
			return ErrPreview
		}
		return action()
	}
}
