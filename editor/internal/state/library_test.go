package state

import (
	"slices"
	"strings"
	"testing"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/listing"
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
	f.Screen.ShowLibrary(true)
	f.loop.Until(t, func() bool {
		return f.Study.Busy() == "" && f.Study.TwinsUnknown() == nil && f.Hand.Verdict().Decided()
	})
	return f
}

func (f fixture) wantListed(want string) {
	f.t.Helper()
	got := ""
	for _, id := range f.Listing.IDs() {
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

func TestAViewChangesWhatIsListedButNotThePack(t *testing.T) {
	f := shelf(t)
	f.must(f.Pack.SetNotes("A Hard start"))
	f.must(f.Curation.SetSharedTags("first, bonus"))
	revision := f.Pack.Revision()
	for want, view := range map[string]listing.View{
		"a":     {Filter: listing.Filter{Text: "START hard"}},
		"bd":    {Filter: listing.Filter{Game: model.Lunar}},
		"ace":   {Filter: listing.Filter{Size: "6x6"}},
		"d":     {Filter: listing.Filter{Game: model.Lunar, Tier: model.Beginner, Moves: generator.Exactly(1)}},
		"":      {Filter: listing.Filter{Tag: "bonus", Idea: solver.Crossing}},
		"ae":    {Filter: listing.Filter{Twins: true}},
		"edcba": {Order: table.Columns[1], Descending: true},
		"cea":   {Filter: listing.Filter{Game: model.Rush}, Order: table.ByCount},
	} {
		f.Listing.SetView(view)
		f.wantListed(want)
	}
	if f.names() != "abcde" || f.Pack.Revision() != revision {
		t.Errorf("the pack is now %q", f.names())
	}
	f.Listing.SetView(listing.View{Filter: listing.Filter{Game: model.Rush}, Order: table.ByCount})
	f.Pack.Select(f.Pack.At(2))
	f.refuses(f.Curation.MoveSelection(true), "the view is sorted")
}

func TestOnlyWhatIsInViewIsActedOn(t *testing.T) {
	f := shelf(t)
	f.Listing.SelectAll()
	f.Listing.SetView(listing.View{Filter: listing.Filter{Text: "nothing"}})
	f.refuses(f.Curation.Delete(), "no puzzle is in view")
	f.Listing.SetView(listing.View{Filter: listing.Filter{Game: model.Rush}, Order: table.ByCount})
	f.must(f.Curation.KeepOrder())
	if f.must(f.Curation.Delete()); f.names() != "bd" {
		t.Errorf("%q are left", f.names())
	}
	if f.undo(); f.names() != "cbeda" {
		t.Errorf("the order was %q", f.names())
	}
}

func TestStarringOnePuzzleSelectsTheNext(t *testing.T) {
	f := shelf(t)
	f.must(f.Curation.Star())
	f.must(f.Curation.Star())
	f.Listing.SetView(listing.View{Filter: listing.Filter{Tag: table.Star}})
	f.wantListed("ab")
	f.must(f.Curation.Star())
	f.wantListed("b")
}

func TestChaptersStayInOnePiece(t *testing.T) {
	f := shelf(t)
	f.Listing.SelectAll()
	f.refuses(f.Curation.SplitIntoChapters(6), "from 1 to 5")
	f.must(f.Curation.SplitIntoChapters(2))
	f.wantChapters("a:1 b:1 c:1 d:2 e:2")
	f.Pack.Select(f.Pack.At(1))
	f.must(f.Curation.PutInChapter("New"))
	f.wantChapters("a:1 c:1 b:New d:2 e:2")
	f.must(f.Curation.MoveTo(f.Pack.At(4), false))
	f.wantChapters("a:1 c:1 d:2 b:2 e:2")
	f.Pack.Select(f.Pack.At(2))
	f.must(f.Curation.MoveSelection(false))
	f.must(f.Curation.RenameChapter(f.Pack.At(4), " End "))
	f.refuses(f.Curation.RenameChapter(f.Pack.At(0), "End"), "another chapter")
	f.wantChapters("a:1 c:1 d:1 b:End e:End")
	f.Listing.SelectAll()
	f.refuses(f.Curation.RenameByPattern("{what}"), "{what} is not one of")
	f.must(f.Curation.RenameByPattern("{chapter}-{level}{name}{number}"))
	f.wantChapters("1-1a1:1 1-2c2:1 1-3d3:1 2-1b4:End 2-2e5:End")
}

func TestThinningKeepsTheStarredTwin(t *testing.T) {
	f := shelf(t)
	f.Pack.Select(f.Pack.At(4))
	f.must(f.Curation.Star())
	if f.Curation.DeleteThese("thin", f.Listing.SpareTwins()); f.names() != "bcde" {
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
	f.must(f.Curation.Delete())
	_, err = apply()
	f.refuses(err, "the pack has changed")
}

func TestThePacksTiersApplyEverywhere(t *testing.T) {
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

func TestASplitFollowsTheViewsOrder(t *testing.T) {
	f := shelf(t)
	f.Listing.SetView(listing.View{Order: table.Columns[1], Descending: true})
	f.Listing.SelectAll()
	f.must(f.Curation.SplitIntoChapters(2))
	f.wantChapters("e:1 d:1 c:1 b:2 a:2")
	if len(f.Listing.Chapters()) != 2 {
		t.Error("the chapters are not on show")
	}
}

func TestTwinsAreUnknownUntilTheyHaveBeenCounted(t *testing.T) {
	f := open(t, lunar, rush)
	f.refuses(f.Study.TwinsUnknown(), "still being found")
	if got := f.Pack.Row(f.Pack.Current()).Twins; got != -1 {
		t.Errorf("before the count, it has %d twins", got)
	}
	f.loop.Until(t, func() bool { return f.Study.TwinsUnknown() == nil })
	if got := f.Pack.Row(f.Pack.Current()).Twins; got != 0 {
		t.Errorf("it has %d twins", got)
	}
}
