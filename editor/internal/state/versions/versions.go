// Package versions remembers the boards that have been tried for each puzzle. Undo does not
// forget them. Only the starred ones are saved, with their puzzle.
package versions

import (
	"slices"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/design/analysis"
	"gridlock/model"
)

// mostKept is how many boards a puzzle remembers. The oldest that has no star goes first.
const mostKept = 200

// Versions are about the current puzzle.
type Versions struct {
	study *study.Study
	pack  *pack.Pack
	hand  *hand.Hand

	tried          map[pack.ID][]model.Board // oldest first
	starred        []model.Board
	puzzle         pack.ID
	design, former model.Board // former is the design before it last changed
}

// New follows the open pack.
func New(feed *change.Feed, known *study.Study, open *pack.Pack, held *hand.Hand) *Versions {
	v := &Versions{study: known, pack: open, hand: held}
	feed.Follow(change.Pack, v.follow)
	return v
}

func (v *Versions) follow(k change.Kind) {
	id, design := v.pack.Current(), v.pack.Design()
	if k.Has(change.Opened) || v.tried == nil {
		v.tried = map[pack.ID][]model.Board{}
	}
	if k.Has(change.Opened) || id != v.puzzle {
		v.former = model.Board{}
	} else if design != v.design {
		v.former = v.design
	}
	v.puzzle, v.design, v.starred = id, design, v.pack.CurrentPuzzle().Versions.List()
	tried := v.tried[id]
	for _, b := range append(slices.Clip(v.starred), design) {
		if !slices.Contains(tried, b) && (b.Finished() == nil || v.Starred(b)) {
			tried = append(tried, b)
		}
	}
	if oldest := slices.IndexFunc(tried, func(b model.Board) bool { return !v.Starred(b) && b != design }); len(tried) > mostKept && oldest >= 0 {
		tried = slices.Delete(tried, oldest, oldest+1)
	}
	v.tried[id] = tried
	for _, b := range tried {
		v.study.Want(v.pack.Key(b))
	}
}

// Boards lists them, oldest first. One with no player is not worth going back to.
func (v *Versions) Boards() []model.Board { return v.tried[v.puzzle] }

// Summary is a version's verdict, as far as it is known.
func (v *Versions) Summary(b model.Board) analysis.Summary {
	return v.study.Of(v.pack.Key(b)).In(v.pack.Settings())
}

// Starred reports whether a version is saved with the puzzle.
func (v *Versions) Starred(b model.Board) bool { return slices.Contains(v.starred, b) }

// ToggleStar saves a version with the puzzle, or no longer.
func (v *Versions) ToggleStar(b model.Board) {
	starred := slices.DeleteFunc(slices.Clone(v.Boards()), func(tried model.Board) bool { return v.Starred(tried) == (tried == b) })
	v.pack.Alter("star a version", []pack.ID{v.puzzle}, func(_ int, p *model.Puzzle) { p.Versions = model.NewVersions(starred...) })
}

// Restore makes a version the design.
func (v *Versions) Restore(b model.Board) {
	v.hand.SetPreview(nil)
	v.pack.SetBoard("go back to a version", b)
}

// Before is the board that the one in hand was made from: the design before its last change, or
// for a proposed change the design. It reports false unless both are decided.
func (v *Versions) Before() (analysis.Analysis, bool) {
	before := v.former
	if preview := v.hand.Preview(); preview != nil && !preview.OfDesign {
		return analysis.Analysis{}, false
	} else if preview != nil {
		before = v.design
	}
	if before.Game() != v.hand.Board().Game() {
		return analysis.Analysis{}, false
	}
	a := v.study.Analysis(v.pack.Key(before))
	return a, a.Decided() && v.hand.Verdict().Decided()
}
