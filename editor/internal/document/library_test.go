package document

import (
	"slices"
	"strings"
	"testing"

	"gridlock/generator"
	"gridlock/internal/boardtest"
	"gridlock/internal/level"
	"gridlock/model"
	"gridlock/solver"
)

// shelf has five puzzles named a to e. The first and the last are twins.
func shelf(t *testing.T) fixture {
	f := open(t, rush, lunar, "....../....../xx..a./....a./....../......", "..X../...../...../..A../.....", "aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rr..")
	for i, name := range "abcde" {
		f.Select(f.At(i))
		f.must(f.SetName(string(name)))
	}
	f.Select(f.At(0))
	f.ShowLibrary(true)
	f.loop.Until(t, func() bool { return f.Busy() == "" && f.TwinsUnknown() == nil && f.Verdict().Decided() })
	return f
}

func (f fixture) wantListed(want string) {
	f.t.Helper()
	got := ""
	for _, id := range f.Listed() {
		got += f.Name(id)
	}
	if got != want {
		f.t.Errorf("in view: %q, want %q", got, want)
	}
}

func (f fixture) wantChapters(want string) {
	f.t.Helper()
	var got []string
	for _, p := range f.Pack().Puzzles {
		got = append(got, p.Name+":"+strings.TrimPrefix(p.Chapter, "Chapter "))
	}
	if strings.Join(got, " ") != want {
		f.t.Errorf("got %q, want %q", strings.Join(got, " "), want)
	}
}

func TestAViewFiltersAndSortsAndLeavesThePack(t *testing.T) {
	f := shelf(t)
	f.must(f.SetNotes("A Hard start"))
	f.must(f.SetSharedTags("first, bonus"))
	revision := f.Revision()
	for want, view := range map[string]View{
		"a":     {Filter: Filter{Text: "START hard"}},
		"bd":    {Filter: Filter{Game: model.Lunar}},
		"ace":   {Filter: Filter{Size: "6x6"}},
		"d":     {Filter: Filter{Game: model.Lunar, Tier: model.Beginner, Moves: generator.Exactly(1)}},
		"":      {Filter: Filter{Tag: "bonus", Idea: solver.Crossing}},
		"ae":    {Filter: Filter{Twins: true}},
		"edcba": {Order: level.Columns[1], Descending: true},
		"cea":   {Filter: Filter{Game: model.Rush}, Order: level.ByCount},
	} {
		f.SetView(view)
		f.wantListed(want)
	}
	if f.names() != "abcde" || f.Revision() != revision {
		t.Errorf("the pack is now %q", f.names())
	}
	f.SetView(View{Filter: Filter{Game: model.Rush}, Order: level.ByCount})
	f.Select(f.At(2))
	f.refuses(f.MoveSelection(true), "the view is sorted")
}

func TestOnlyWhatIsInViewIsActedOn(t *testing.T) {
	f := shelf(t)
	f.SelectAll()
	f.SetView(View{Filter: Filter{Text: "nothing"}})
	f.refuses(f.Delete(), "no puzzle is in view")
	f.SetView(View{Filter: Filter{Game: model.Rush}, Order: level.ByCount})
	f.must(f.KeepOrder())
	if f.must(f.Delete()); f.names() != "bd" {
		t.Errorf("%q are left", f.names())
	}
	if f.undo(); f.names() != "cbeda" {
		t.Errorf("the order was %q", f.names())
	}
}

func TestAStarMovesOn(t *testing.T) {
	f := shelf(t)
	f.must(f.Star())
	f.must(f.Star())
	f.SetView(View{Filter: Filter{Tag: level.Star}})
	f.wantListed("ab")
	f.must(f.Star())
	f.wantListed("b")
}

func TestChaptersStayInOnePiece(t *testing.T) {
	f := shelf(t)
	f.SelectAll()
	f.refuses(f.SplitIntoChapters(6), "from 1 to 5")
	f.must(f.SplitIntoChapters(2))
	f.wantChapters("a:1 b:1 c:1 d:2 e:2")
	f.Select(f.At(1))
	f.must(f.PutInChapter("New"))
	f.wantChapters("a:1 c:1 b:New d:2 e:2")
	f.must(f.MoveTo(f.At(4), false))
	f.wantChapters("a:1 c:1 d:2 b:2 e:2")
	f.Select(f.At(2))
	f.must(f.MoveSelection(false))
	f.must(f.RenameChapter(f.At(4), " End "))
	f.refuses(f.RenameChapter(f.At(0), "End"), "another chapter")
	f.wantChapters("a:1 c:1 d:1 b:End e:End")
	f.SelectAll()
	f.refuses(f.RenameByPattern("{what}"), "{what} is not one of")
	f.must(f.RenameByPattern("{chapter}-{level}{name}{number}"))
	f.wantChapters("1-1a1:1 1-2c2:1 1-3d3:1 2-1b4:End 2-2e5:End")
}

func TestThinningKeepsTheStarredTwin(t *testing.T) {
	f := shelf(t)
	f.Select(f.At(4))
	f.must(f.Star())
	if f.DeleteThese("thin", f.SpareTwins()); f.names() != "bcde" {
		t.Errorf("%q are left", f.names())
	}
	f.loop.Until(t, func() bool { return f.Row(f.At(3)).Twins == 0 })
}

func TestAReplacementHasTheSameCountAndNoTwin(t *testing.T) {
	f := shelf(t)
	f.ToggleSelected(f.At(1))
	before := f.Pack().Puzzles
	search, err := f.Replacement(false)
	f.must(err)
	f.must(search(t.Context())())
	for i, p := range f.Pack().Puzzles[:2] {
		old := before[i]
		twins := level.LikenessOf(t.Context(), p.Board).Resembles(level.LikenessOf(t.Context(), old.Board))
		if p.Name != old.Name || twins != level.Unlike || boardtest.Count(p.Board, "") != boardtest.Count(old.Board, "") {
			t.Errorf("%s became %s", old.Board, p.Board)
		}
	}
	if f.undo(); !slices.Equal(f.Pack().Puzzles, before) {
		t.Error("one undo did not take it back")
	}
}

func TestASplitFollowsTheOrderOnShow(t *testing.T) {
	f := shelf(t)
	f.SetView(View{Order: level.Columns[1], Descending: true})
	f.SelectAll()
	f.must(f.SplitIntoChapters(2))
	f.wantChapters("e:1 d:1 c:1 b:2 a:2")
	if len(f.ListedChapters()) != 2 {
		t.Error("the chapters are not on show")
	}
}

func TestAnEasierReplacementIsAQuarterShorter(t *testing.T) {
	f := open(t, boardtest.RushExample)
	f.awaitVerdict()
	f.loop.Until(t, func() bool { return f.Summary(f.Current()).Moves == 16 })
	search, err := f.Replacement(true)
	f.must(err)
	f.must(search(t.Context())())
	if got := f.awaitVerdict().Moves; got != 12 {
		t.Errorf("16 steps became %d", got)
	}
}
