package state

import (
	"slices"
	"strings"
	"testing"

	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/state/pack"
	"gridlock/generator"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/table"
	"gridlock/internal/design/twins"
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

func TestAReplacementHasTheSameCountAndNoTwin(t *testing.T) {
	f := shelf(t)
	f.Pack.ToggleSelected(f.Pack.At(1))
	before := f.Pack.Contents().Puzzles
	search, err := generation.Replacement(f.Pack, false)
	f.must(err)
	f.must(search(t.Context())())
	for i, p := range f.Pack.Contents().Puzzles[:2] {
		old := before[i]
		alike := twins.LikenessOf(t.Context(), p.Board).Resembles(twins.LikenessOf(t.Context(), old.Board))
		if p.Name != old.Name || alike != twins.Unlike || boardtest.Count(p.Board, "") != boardtest.Count(old.Board, "") {
			t.Errorf("%s became %s", old.Board, p.Board)
		}
	}
	if f.undo(); !slices.Equal(f.Pack.Contents().Puzzles, before) {
		t.Error("one undo did not take it back")
	}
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

func TestAnEasierReplacementIsAQuarterShorter(t *testing.T) {
	f := open(t, boardtest.RushExample)
	f.awaitVerdict()
	f.loop.Until(t, func() bool { return f.Pack.Summary(f.Pack.Current()).Moves == 16 })
	search, err := generation.Replacement(f.Pack, true)
	f.must(err)
	f.must(search(t.Context())())
	if got := f.awaitVerdict().Moves; got != 12 {
		t.Errorf("16 steps became %d", got)
	}
}
