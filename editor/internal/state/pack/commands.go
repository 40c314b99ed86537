package pack

import (
	"cmp"
	"errors"

	"gridlock/editor/internal/state/change"
	"gridlock/internal/base/settings"
	"gridlock/internal/design/pacing"
	"gridlock/model"
)

// ErrTooLong refuses text that a pack file cannot hold.
var ErrTooLong = errors.New("the text is longer than 100,000 bytes, and was not saved in the pack")

func (p *Pack) SetTitle(title string) error {
	return p.commitTyping("change the title", title, func(settings *model.Pack, _ *model.Puzzle) { settings.Title = title })
}

func (p *Pack) SetName(name string) error {
	return p.commitTyping("rename", name, func(_ *model.Pack, puzzle *model.Puzzle) { puzzle.Name = name })
}

func (p *Pack) SetNotes(notes string) error {
	return p.commitTyping("change the notes", notes, func(_ *model.Pack, puzzle *model.Puzzle) { puzzle.Notes = notes })
}

// SetCaption sets the current puzzle's caption, which players see.
func (p *Pack) SetCaption(caption string) error {
	return p.commitTyping("change the caption", caption, func(_ *model.Pack, puzzle *model.Puzzle) { puzzle.Caption = caption })
}

// SetTrick marks the move that the current puzzle's solutions should need, or with the zero Trick none.
func (p *Pack) SetTrick(t model.Trick) {
	p.Alter("mark the trick", []ID{p.current}, func(_ int, puzzle *model.Puzzle) { puzzle.Trick = t })
}

func (p *Pack) SetMetric(g model.Game, metric model.Metric) {
	e := p.Begin()
	e.Settings = settings.CountedIn(e.Settings, g, metric)
	e.Commit("count in " + string(metric))
}

// SetTierStarts sets the counts at which a game's tiers start, in the pack's metric.
func (p *Pack) SetTierStarts(g model.Game, starts model.TierStarts) error {
	e := p.Begin()
	defer e.Commit("change the tiers")
	return e.Settings.SetTierStarts(g, starts)
}

// SetProblem sets the pack's problem, which must be valid, and adopts its metric. Nil means the published problem.
func (p *Pack) SetProblem(problem *model.Problem, conventional bool) {
	e := p.Begin()
	if e.Settings.Problem, e.Settings.Conventional = problem, conventional; problem != nil {
		e.Settings = settings.CountedIn(e.Settings, problem.Game, problem.Game.Metric(problem.Metric))
	}
	e.Commit("change the problem")
}

// Alter changes some puzzles, as one edit.
func (p *Pack) Alter(label string, ids []ID, alter func(int, *model.Puzzle)) {
	e := p.Begin()
	e.Alter(ids, alter)
	e.Commit(label)
}

// SetBoard changes the current puzzle's board, as one edit with an undo label.
func (p *Pack) SetBoard(label string, b model.Board) {
	p.SetDesign(label, b, p.Pinned().Pieces(), p.CurrentPuzzle().Trick)
}

// SetDesign is like SetBoard, but also sets the pins and the trick. A pin whose piece is not on the board is dropped.
func (p *Pack) SetDesign(label string, b model.Board, pins []model.Piece, trick model.Trick) {
	e := p.Begin()
	e.Alter([]ID{p.current}, func(_ int, puzzle *model.Puzzle) {
		puzzle.Board, puzzle.Pinned, puzzle.Trick = b, PinnedOn(b, pins), trick
	})
	e.Select(p.current)
	e.kind = change.Drawn
	e.Commit(label)
}

// PinnedOn returns b with only the pinned pieces, or the zero board if none of them is on b.
func PinnedOn(b model.Board, pins []model.Piece) (pinned model.Board) {
	for _, pin := range pins {
		if piece, ok := Find(b, pin); ok {
			pinned, _ = cmp.Or(pinned, b.Cleared()).Place(piece) // cannot fail: it fitted on b
		}
	}
	return pinned
}

// Find looks for a piece on another board: by its letter, or a wall by its square.
func Find(b model.Board, piece model.Piece) (model.Piece, bool) {
	if piece.Letter == model.WallLetter && b.At(piece.At) == piece.Letter {
		return piece, true
	}
	return b.Piece(piece.Letter)
}

// Add puts each puzzle at the end of its chapter, or else of the pack, and selects them.
func (p *Pack) Add(label string, puzzles ...model.Puzzle) { p.addAt(p.Len(), label, puzzles) }

// AddHere inserts puzzles after the selected ones, in the same chapter, and selects them.
func (p *Pack) AddHere(label string, puzzles ...model.Puzzle) {
	last := p.Selection()[len(p.selected)-1]
	for i := range puzzles {
		puzzles[i].Chapter = p.Puzzle(last).Chapter
	}
	p.addAt(p.Place(last)+1, label, puzzles)
}

func (p *Pack) addAt(place int, label string, puzzles []model.Puzzle) {
	if len(puzzles) == 0 {
		return
	}
	e := p.Begin()
	if p.IsNew() && p.CurrentPuzzle() != puzzles[0] {
		e.Order, place = nil, 0
	}
	if e.Insert(place, puzzles...); place == p.Len() {
		e.Order = pacing.Join(e.Order[:place], e.Order[place:], func(id ID) string { return e.entry(id).Chapter })
	}
	e.Commit(label)
}
