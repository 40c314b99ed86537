package generation

import (
	"context"
	"testing"

	"gridlock/generator"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/table"
	"gridlock/model"
	"gridlock/solver"
)

func TestAShortSearchSaysWhyItIsShort(t *testing.T) {
	miss, _ := solver.Solve(t.Context(), boardtest.Board(t, boardtest.LunarExample), "")
	for want, c := range map[string]struct {
		crafted bool
		result  generator.Result
		err     error
	}{
		"All others have an idle piece, or are twins of these or of the pack's puzzles.":         {true, generator.Result{Exhausted: true}, nil},
		"The search finds only twins; allow more counts, or a larger board.":                     {true, generator.Result{OnlyTwins: true}, nil},
		"The time ran out; Options can allow more.":                                              {false, generator.Result{}, context.DeadlineExceeded},
		"The time ran out; Options can allow more. The search is quicker with Crafted unticked.": {true, generator.Result{}, context.DeadlineExceeded},
		"Cancelled. The nearest miss, at 3 moves, is listed after them.":                         {true, generator.Result{NearestMiss: miss}, context.Canceled},
	} {
		c.result.Found = 1
		got := outcomeOf(generator.Request{Game: model.Lunar, Count: 2, Seed: 7, Crafted: c.crafted}, c.result, c.err)
		if got != (Report{Text: "Found 1 of 2 (seed 7). " + want, Short: true}) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestCandidatesAreUpToAQuarterEasierOrHarder(t *testing.T) {
	for moves, want := range map[int][len(Kinds)]generator.Range{
		3:  {{Min: 2, Max: 2}, {Min: 3, Max: 3}, {Min: 4, Max: 4}},
		40: {{Min: 30, Max: 35}, {Min: 40, Max: 40}, {Min: 45, Max: 50}},
	} {
		if got := countsAround(moves); got != want {
			t.Errorf("around %d: got %v, want %v", moves, got, want)
		}
	}
}

func TestAFormsEmptyFieldsTakeTheirDefaults(t *testing.T) {
	r, err := Form{Variant: model.Lunar.Variant(), Moves: "4..6"}.parse()
	if err != nil || r.Count != 5 || r.limit.Seconds() != 120 || r.Chapters != 0 || r.Walls != 0 || r.Pods != 0 || r.Moves != (generator.Range{Min: 4, Max: 6}) {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestCraftedImpliesNoTwinsAndOverridesLean(t *testing.T) {
	for _, c := range []struct {
		form                 Form
		varied, lean, unique bool
	}{
		{Form{Variant: model.Lunar.Variant()}, false, false, false},
		{Form{Variant: model.Lunar.Variant(), Varied: true, Lean: true, Unique: true}, true, true, true},
		{Form{Variant: model.Rush.Variant(), Crafted: true, Lean: true, Unique: true}, true, false, true},
	} {
		c.form.Moves = "4"
		if r, err := c.form.parse(); err != nil || r.Crafted != c.form.Crafted || r.Varied != c.varied || r.Lean != c.lean || r.Unique != c.unique {
			t.Errorf("%+v gives %+v, %v", c.form, r, err)
		}
	}
}

func TestAWholeGameRunsUpToThePacksExpertTier(t *testing.T) {
	var pack model.Pack
	if err := pack.SetTierStarts(model.Lunar, model.TierStarts{3, 5, 8}); err != nil {
		t.Fatal(err)
	}
	f := newForm()
	f.Variant = model.Lunar.Variant()
	f.AskForGame(pack)
	if r, err := f.inPack(pack).parse(); err != nil || r.Moves != (generator.Range{Min: 2, Max: 8}) || r.Count != 40 || r.Chapters != 4 || !r.Crafted {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestTwinsAndLeanAreSummarisedOnlyWhereCraftedDoesNotOverrideThem(t *testing.T) {
	for want, f := range map[string]Form{"twins allowed": {}, "lean": {Varied: true, Lean: true}, "": {Crafted: true, Lean: true}} {
		if f.Variant = model.Lunar.Variant(); f.Options() != want {
			t.Errorf("%+v gives %q", f, f.Options())
		}
	}
}

func TestACandidateHasAboutAsManyPiecesAsItsLevel(t *testing.T) {
	type shape struct {
		pieces      generator.Range
		pods, walls int
		crafted     bool
	}
	for board, want := range map[string]shape{
		"..X../...../...../..A../.....":             {generator.Range{Min: 0, Max: 2}, 1, 0, true},
		"game=lunar #.Y../...../X..A./..B../....C":  {generator.Range{Min: 2, Max: 4}, 2, 0, false},
		"aabbcc/ddeeff/xx..../#ggg../hhiijj/####kk": {generator.Range{Min: 9, Max: 13}, 1, 5, false},
	} {
		b := boardtest.Board(t, board)
		row := table.Row{Puzzle: model.Puzzle{Board: b}}
		row.Summary = analysis.Of(t.Context(), b, b.Game().Metric(""), solver.Limit{}).Summary
		if r := requestLike(t.Context(), row); (shape{r.Pieces, r.Pods, r.Walls, r.Crafted}) != want {
			t.Errorf("%s asks for %+v", board, r)
		}
	}
}
