package state

import (
	"slices"
	"strings"
	"testing"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/pack"
	"gridlock/generator"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/table"
	"gridlock/model"
	"gridlock/solver"
)

// shelf has five puzzles named a to e. The first and the last are twins.
func shelf(t *testing.T) fixture {
	f := open(t, rush, lunar, "....../....../xx..a./....a./....../......", "..X../...../...../..A../.....", "aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rr..")
	for i, name := range "abcde" {
		f.Pack.Select(f.Pack.At(i))
		f.must(f.Pack.SetName(string(name)))
	}
	f.Pack.Select(f.Pack.At(0))
	f.Pack.ShowLibrary(true)
	f.loop.Until(t, func() bool {
		return f.Study.Busy() == "" && f.Study.TwinsUnknown() == nil && f.Hand.Verdict().Decided()
	})
	return f
}

func (f fixture) wantListed(want string) {
	f.t.Helper()
	got := ""
	for _, id := range f.Pack.Listed() {
		got += f.Pack.Name(id)
	}
	if got != want {
		f.t.Errorf("in view: %q, want %q", got, want)
	}
}

func (f fixture) wantChapters(want string) {
	f.t.Helper()
	var got []string
	for _, p := range f.Pack.Contents().Puzzles {
		got = append(got, p.Name+":"+strings.TrimPrefix(p.Chapter, "Chapter "))
	}
	if strings.Join(got, " ") != want {
		f.t.Errorf("got %q, want %q", strings.Join(got, " "), want)
	}
}

func TestAViewFiltersAndSortsAndLeavesThePack(t *testing.T) {
	f := shelf(t)
	f.must(f.Pack.SetNotes("A Hard start"))
	f.must(f.Pack.SetSharedTags("first, bonus"))
	revision := f.Pack.Revision()
	for want, view := range map[string]pack.View{
		"a":     {Filter: pack.Filter{Text: "START hard"}},
		"bd":    {Filter: pack.Filter{Game: model.Lunar}},
		"ace":   {Filter: pack.Filter{Size: "6x6"}},
		"d":     {Filter: pack.Filter{Game: model.Lunar, Tier: model.Beginner, Moves: generator.Exactly(1)}},
		"":      {Filter: pack.Filter{Tag: "bonus", Idea: solver.Crossing}},
		"ae":    {Filter: pack.Filter{Twins: true}},
		"edcba": {Order: table.Columns[1], Descending: true},
		"cea":   {Filter: pack.Filter{Game: model.Rush}, Order: table.ByCount},
	} {
		f.Pack.SetView(view)
		f.wantListed(want)
	}
	if f.names() != "abcde" || f.Pack.Revision() != revision {
		t.Errorf("the pack is now %q", f.names())
	}
	f.Pack.SetView(pack.View{Filter: pack.Filter{Game: model.Rush}, Order: table.ByCount})
	f.Pack.Select(f.Pack.At(2))
	f.refuses(f.Pack.MoveSelection(true), "the view is sorted")
}

func TestOnlyWhatIsInViewIsActedOn(t *testing.T) {
	f := shelf(t)
	f.Pack.SelectAll()
	f.Pack.SetView(pack.View{Filter: pack.Filter{Text: "nothing"}})
	f.refuses(f.Pack.Delete(), "no puzzle is in view")
	f.Pack.SetView(pack.View{Filter: pack.Filter{Game: model.Rush}, Order: table.ByCount})
	f.must(f.Pack.KeepOrder())
	if f.must(f.Pack.Delete()); f.names() != "bd" {
		t.Errorf("%q are left", f.names())
	}
	if f.undo(); f.names() != "cbeda" {
		t.Errorf("the order was %q", f.names())
	}
}

func TestAStarMovesOn(t *testing.T) {
	f := shelf(t)
	f.must(f.Pack.Star())
	f.must(f.Pack.Star())
	f.Pack.SetView(pack.View{Filter: pack.Filter{Tag: table.Star}})
	f.wantListed("ab")
	f.must(f.Pack.Star())
	f.wantListed("b")
}

func TestChaptersStayInOnePiece(t *testing.T) {
	f := shelf(t)
	f.Pack.SelectAll()
	f.refuses(f.Pack.SplitIntoChapters(6), "from 1 to 5")
	f.must(f.Pack.SplitIntoChapters(2))
	f.wantChapters("a:1 b:1 c:1 d:2 e:2")
	f.Pack.Select(f.Pack.At(1))
	f.must(f.Pack.PutInChapter("New"))
	f.wantChapters("a:1 c:1 b:New d:2 e:2")
	f.must(f.Pack.MoveTo(f.Pack.At(4), false))
	f.wantChapters("a:1 c:1 d:2 b:2 e:2")
	f.Pack.Select(f.Pack.At(2))
	f.must(f.Pack.MoveSelection(false))
	f.must(f.Pack.RenameChapter(f.Pack.At(4), " End "))
	f.refuses(f.Pack.RenameChapter(f.Pack.At(0), "End"), "another chapter")
	f.wantChapters("a:1 c:1 d:1 b:End e:End")
	f.Pack.SelectAll()
	f.refuses(f.Pack.RenameByPattern("{what}"), "{what} is not one of")
	f.must(f.Pack.RenameByPattern("{chapter}-{level}{name}{number}"))
	f.wantChapters("1-1a1:1 1-2c2:1 1-3d3:1 2-1b4:End 2-2e5:End")
}

func TestThinningKeepsTheStarredTwin(t *testing.T) {
	f := shelf(t)
	f.Pack.Select(f.Pack.At(4))
	f.must(f.Pack.Star())
	if f.Pack.DeleteThese("thin", f.Pack.SpareTwins()); f.names() != "bcde" {
		t.Errorf("%q are left", f.names())
	}
	f.loop.Until(t, func() bool { return f.Pack.Row(f.Pack.At(3)).Twins == 0 })
}

func TestFlipsAndRemovingIdlePiecesActOnTheWholeSelection(t *testing.T) {
	const padded, lean = "b...../b..a../xx.a../....../....cc/......", "....../...a../xx.a../....../....../......"
	f := open(t, padded, padded, "X..../...../...../...../....A", padded)
	f.must(click(f.Sketch, at(4, 4)))
	f.must(f.Sketch.TogglePin())
	before := f.Pack.Contents().Puzzles
	f.pick(0, 1, 2)
	report, err := aids.RemovingIdle(f.Pack)(t.Context(), func(int, int) {})()
	if f.must(err); report != "Removed 3 idle pieces from 2 puzzles. Undo takes that back. Passed over 1 puzzle with no known count." {
		t.Error(report)
	}
	f.must(f.Sketch.Transform(model.TurnLeft))
	for i, want := range []string{"....../...a../xx.a../....../....cc/......", lean, "X..../...../...../...../....A"} {
		if got := f.Pack.Boards()[i]; got != boardtest.Board(t, want).Turned(model.TurnLeft) || f.Pack.Boards()[3] != before[3].Board {
			t.Errorf("puzzle %d is %s", i+1, got)
		}
	}
	if pins := f.Pack.Puzzle(f.Pack.At(0)).Pinned; pins != before[0].Pinned.Turned(model.TurnLeft) {
		t.Errorf("the pins are %s", pins)
	}
	f.undo()
	if f.undo(); !slices.Equal(f.Pack.Contents().Puzzles, before) {
		t.Error("two undos did not take it back")
	}
	apply := aids.RemovingIdle(f.Pack)(t.Context(), func(int, int) {})
	f.must(f.Pack.Delete())
	_, err = apply()
	f.refuses(err, "the pack has changed")
}

func TestThePacksTiersHoldEverywhereAndAreUndone(t *testing.T) {
	f := open(t, ".XAB./...../...C./....D/..E..")
	f.loop.Until(t, func() bool { return f.Study.Busy() == "" && f.Hand.Verdict().Decided() })
	want := func(tier model.Tier, moves string) {
		t.Helper()
		id := f.Pack.Current()
		if got := []model.Tier{f.Hand.Verdict().Tier, f.Pack.Row(id).Tier, f.Pack.Summary(id).Tier}; !slices.Equal(got, []model.Tier{tier, tier, tier}) || f.Generation.Form().Moves != moves {
			t.Errorf("got %v, and the form asks for %s", got, f.Generation.Form().Moves)
		}
	}
	f.refuses(f.Pack.SetTierStarts(model.Lunar, model.TierStarts{3, 3, 9}), "three rising counts")
	f.must(f.Pack.SetTierStarts(model.Lunar, model.TierStarts{2, 3, 9}))
	want(model.Advanced, "2..2")
	f.undo()
	want(model.Beginner, "5..7")
}

func TestASplitFollowsTheOrderOnShow(t *testing.T) {
	f := shelf(t)
	f.Pack.SetView(pack.View{Order: table.Columns[1], Descending: true})
	f.Pack.SelectAll()
	f.must(f.Pack.SplitIntoChapters(2))
	f.wantChapters("e:1 d:1 c:1 b:2 a:2")
	if len(f.Pack.ListedChapters()) != 2 {
		t.Error("the chapters are not on show")
	}
}
