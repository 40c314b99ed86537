package state

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/state/pack"
	"gridlock/generator"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/table"
	"gridlock/model"
	"gridlock/solver"
)

// lettered opens a pack from words such as "a b:1", each a puzzle's name and chapter.
func lettered(t *testing.T, words string) fixture {
	f := open(t)
	var puzzles []model.Puzzle
	for word := range strings.FieldsSeq(words) {
		name, chapter, _ := strings.Cut(word, ":")
		puzzles = append(puzzles, model.Puzzle{Name: name, Chapter: chapter, Board: model.Lunar.Empty()})
	}
	f.File.Replace(file.Opened{Pack: model.Pack{Puzzles: puzzles}})
	return f
}

// pick selects the puzzles at some places, and makes the last one current.
func (f fixture) pick(places ...int) {
	f.Pack.Select(f.Pack.At(places[0]))
	for _, place := range places[1:] {
		f.Pack.ToggleSelected(f.Pack.At(place))
	}
}

// wantSelected takes the names, with the current one's in upper case.
func (f fixture) wantSelected(want string) {
	f.t.Helper()
	got := ""
	for _, id := range f.Pack.Selection() {
		got += map[bool]string{true: strings.ToUpper(f.Pack.Name(id)), false: f.Pack.Name(id)}[id == f.Pack.Current()]
	}
	if got != want {
		f.t.Errorf("selected: %q, want %q", got, want)
	}
}

func TestTheSelectionIsNeverEmpty(t *testing.T) {
	f := lettered(t, "a b c d e")
	p := f.Pack
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { p.ToggleSelected(p.At(0)) }, "A"},
		{func() { f.Listing.SelectNext(-1) }, "A"},
		{func() { f.Listing.SelectTo(2) }, "Abc"},
		{func() { p.ToggleSelected(p.At(0)) }, "Bc"},
		{func() { p.ToggleSelected(p.At(4)) }, "bcE"},
		{func() { p.ToggleSelected(p.At(4)) }, "bC"},
		{func() { f.Listing.SelectTo(0) }, "abC"},
		{func() { p.Select() }, "abC"},
		{func() { f.Listing.SelectAll() }, "abCde"},
		{func() { p.Select(p.At(3), p.At(1)) }, "bD"},
		{func() { f.Listing.SelectNext(9) }, "E"},
		{func() { f.must(f.Curation.Delete()) }, "D"},
		{func() { f.pick(0, 1); f.must(f.Curation.Delete()) }, "C"},
		{func() { f.undo() }, "aB"},
	} {
		step.do()
		f.wantSelected(step.want)
		if f.Listing.HasNext() != (p.Place(p.Current()) < p.Len()-1) {
			t.Errorf("with %s, has next is %v", step.want, f.Listing.HasNext())
		}
	}
}

func TestAFilterKeepsTheSelectionInView(t *testing.T) {
	f := lettered(t, "a:in b c:in d:in e")
	f.pick(2, 3, 1)
	f.Listing.SetView(listing.View{Filter: listing.Filter{Text: "in"}})
	f.wantSelected("Cd")
	f.must(f.Curation.PutInChapter("out"))
	f.wantListed("acd") // for as long as they are selected
	f.Pack.Select(f.Pack.At(2))
	f.wantListed("ac")
	f.Pack.Select(f.Pack.At(4))
	f.wantListed("ae")
	f.wantSelected("E")
	f.Listing.SetView(f.Listing.View())
	f.wantSelected("A")

}

func TestAFilterThatMatchesNothingEndsWithTheLibraryOrANewPuzzle(t *testing.T) {
	f := lettered(t, "a b c d e")
	nothing := listing.View{Filter: listing.Filter{Text: "nothing"}}
	f.Screen.ShowLibrary(true)
	f.Listing.SetView(nothing)
	if f.Listing.SelectNext(1); f.Listing.HasNext() {
		t.Error("there is a next one in a view of nothing")
	}
	f.Screen.ShowLibrary(false)
	f.wantListed("abcde")
	f.Listing.SetView(nothing)
	f.Pack.Add("add", model.Puzzle{Name: "f", Board: model.Rush.Empty()})
	f.wantListed("abcdef")
}

func TestEachFieldOfAFilterWorksAlone(t *testing.T) {
	f := shelf(t) // of 16, 3, 5, 1 and 15 moves
	for want, filter := range map[string]listing.Filter{
		"bc":    {Moves: generator.Range{Min: 3, Max: 5}},
		"abcde": {Tier: model.Beginner},
		"":      {Tier: model.Expert},
	} {
		f.Listing.SetView(listing.View{Filter: filter})
		f.wantListed(want)
	}
}

func TestOnlyATwinThatIsInViewIsFlagged(t *testing.T) {
	f := shelf(t)
	if a, e := f.Pack.At(0), f.Pack.At(4); !slices.Equal(f.Listing.TwinsOf(a), []pack.ID{e}) || !f.Listing.FlagsTwin(a) || f.Listing.FlagsTwin(f.Pack.At(1)) {
		t.Errorf("the twins of a are %v", f.Listing.TwinsOf(a))
	}
	if f.Listing.SetView(listing.View{Filter: listing.Filter{Moves: generator.Exactly(16)}}); f.Listing.FlagsTwin(f.Pack.At(0)) {
		t.Error("a twin that is out of view is flagged")
	}
}

func TestMovingAndGatheringKeepChaptersWhole(t *testing.T) {
	const start = "a:1 b:1 c:1 d:2 e: f:"
	later, earlier := func(f fixture) error { return f.Curation.MoveSelection(true) }, func(f fixture) error { return f.Curation.MoveSelection(false) }
	into := func(name string) func(fixture) error {
		return func(f fixture) error { return f.Curation.PutInChapter(name) }
	}
	for _, c := range []struct {
		places []int
		do     func(fixture) error
		want   string
	}{
		{[]int{0}, earlier, start},
		{[]int{5}, later, start},
		{[]int{1}, earlier, "b:1 a:1 c:1 d:2 e: f:"},
		{[]int{0, 1}, later, "c:1 a:1 b:1 d:2 e: f:"},
		{[]int{2}, later, "a:1 b:1 c:2 d:2 e: f:"},
		{[]int{0, 3}, func(f fixture) error { return f.Curation.MoveTo(f.Pack.At(3), true) }, start},
		{[]int{0, 5}, into("2"), "b:1 c:1 d:2 a:2 f:2 e:"},
		{[]int{0}, into("New"), "a:New b:1 c:1 d:2 e: f:"},
		{[]int{5}, into("New"), "a:1 b:1 c:1 d:2 e: f:New"},
		{[]int{1}, into(""), "a:1 c:1 b: d:2 e: f:"},
		{[]int{1, 3}, func(f fixture) error { return f.Curation.Duplicate() }, "a:1 b:1 c:1 d:2 b copy:2 d copy:2 e: f:"},
		{[]int{0}, func(f fixture) error { return f.Curation.RenameChapter(f.Pack.At(3), "Two") }, "a:1 b:1 c:1 d:Two e: f:"},
		{[]int{0}, func(f fixture) error { return f.Curation.RenameChapter(f.Pack.At(3), "2") }, start},
		{[]int{3, 5}, func(f fixture) error { return f.Curation.RenameByPattern("{chapter}.{level}.{number}") }, "a:1 b:1 c:1 2.1.4:2 e: 2.2.6:"},
	} {
		f := lettered(t, start)
		f.pick(c.places...)
		f.must(c.do(f))
		if f.wantChapters(c.want); f.File.Unsaved() != (c.want != start) {
			t.Errorf("for %q, unsaved is %v", c.want, f.File.Unsaved())
		}
	}
}

func TestASplitTakesChapterNamesThatAreFree(t *testing.T) {
	f := lettered(t, "a b c")
	f.refuses(f.Curation.SplitIntoChapters(0), "from 1 to 1")
	f.must(f.Curation.SplitIntoChapters(1))
	f.pick(1, 2)
	f.must(f.Curation.SplitIntoChapters(2))
	f.wantChapters("a:1 b:2 c:3")
	f.refuses(f.Curation.KeepOrder(), "sort it in the library first")
	if f.Listing.SetView(listing.View{Order: table.ByCount}); len(f.Listing.Chapters()) != 1 || len(f.Pack.ChapterNames()) != 3 {
		t.Errorf("a sorted view has the chapters %v, of %q", f.Listing.Chapters(), f.Pack.ChapterNames())
	}
}

func TestTextThatIsTooLongIsRefused(t *testing.T) {
	f := lettered(t, "a:1")
	rename := func(name string) error { return f.Curation.RenameChapter(f.Pack.Current(), name) }
	for _, set := range []func(string) error{f.Pack.SetTitle, f.Pack.SetNotes, f.Curation.PutInChapter, rename, f.Curation.RenameByPattern, f.Pack.SetName} {
		f.refuses(set(strings.Repeat("b", model.MaxText+1)), "longer than 100,000 bytes")
		f.must(set(strings.Repeat("b", model.MaxText)))
	}
	f.refuses(f.Curation.SetSharedTags(strings.Repeat("b", 1001)), "longer than 1,000 bytes")
	f.must(f.Curation.SetSharedTags(strings.Repeat("b", 1000)))
	if f.must(f.Curation.Duplicate()); len(f.names()) != 2*model.MaxText {
		t.Errorf("the names come to %d bytes", len(f.names()))
	}
}

func TestTagsThatOnlySomeHaveStayOnThem(t *testing.T) {
	f := lettered(t, "a b c")
	f.must(f.Curation.SetSharedTags("own, both"))
	f.pick(1)
	f.must(f.Curation.SetSharedTags("both"))
	f.pick(0, 1)
	f.must(f.Curation.SetSharedTags("new"))
	f.must(f.Curation.Star())
	f.wantSelected("aB") // a star on several does not move on
	f.must(f.Curation.ToggleSample())
	if shared, all := f.Curation.SharedTags(), f.Pack.Tags(); !slices.Equal(shared, []string{"new", "star"}) || !slices.Equal(all, []string{"new", "own", "star"}) || !f.Pack.Puzzle(f.Pack.At(0)).Sample {
		t.Errorf("they share %q, of %q", shared, all)
	}
	f.Listing.SetView(listing.View{Filter: listing.Filter{Tag: table.Star}})
	f.must(f.Curation.Unstar([]pack.ID{f.Pack.At(0)}))
	f.wantListed("b")
	if got := f.Pack.Excerpt(f.Listing.IDs()).Puzzles; got[0].Source != "No. 2" {
		t.Errorf("got %+v", got)
	}
}

func TestEachSettingOfThePackIsAnEdit(t *testing.T) {
	f := open(t, rush)
	for label, set := range map[string]func(){
		"change the problem": func() { f.Pack.SetProblem(nil, true) },
		"count in slides":    func() { f.Pack.SetMetric(model.Rush, model.Slides) },
		"change the title":   func() { f.must(f.Pack.SetTitle("Mine")) },
	} {
		set()
		set() // which changes nothing
		if got, err := f.Pack.Undo(); got != label || err != nil || f.File.Unsaved() {
			t.Errorf("undid %q, want %q: %v", got, label, err)
		}
	}
}

func TestANameTypedBackAsItWasIsNoEdit(t *testing.T) {
	f := open(t, rush)
	f.must(f.Pack.SetName("a"))
	f.must(f.Pack.SetName(""))
	if _, err := f.Pack.Redo(); f.File.Unsaved() || f.undo() || err == nil {
		t.Error("a name typed back as it was is an edit")
	}
}

func TestAnAddedPuzzleReplacesOnlyANewPacksBlankOne(t *testing.T) {
	f := open(t)
	for i, b := range []model.Board{model.Rush.Empty(), model.Rush.Empty(), model.Lunar.Empty()} {
		if f.Pack.AddHere("add", model.Puzzle{Board: b}); f.Pack.Len() != i+1 || f.Pack.Design() != b {
			t.Errorf("got %v", f.Pack.Boards())
		}
	}
	if _, same := f.Pack.SameAs(f.Pack.At(0)); same {
		t.Error("two empty boards are flagged as the same")
	}
}

func TestResultsSelectTheFirstLevelThatTheyFlag(t *testing.T) {
	f := open(t, rush, lunar)
	f.pick(1)
	if f.Curation.AddResults([]model.Play{{Board: playtest.ID(boardtest.Board(t, rush)), Player: "a", GaveUp: true, Par: 16}}); f.Pack.Place(f.Pack.Current()) != 0 || f.Pack.Row(f.Pack.At(0)).Surprise != playtest.TooHard {
		t.Errorf("got %+v", f.Pack.Row(f.Pack.Current()))
	}
	if f.must(f.Sketch.Clear()); f.Pack.Row(f.Pack.At(0)).Outdated != 1 {
		t.Errorf("after an edit: %+v", f.Pack.Row(f.Pack.At(0)).Played)
	}
	if f.must(f.Curation.ClearResults()); f.Pack.HasResults() {
		t.Error("the results are still there")
	}
}

func TestAPreviewBlocksCommandsUntilItEnds(t *testing.T) {
	f := lettered(t, "a b")
	for name, end := range map[string]func(){
		"selecting": func() { f.pick(1) }, "an edit": func() { f.must(f.Curation.Duplicate()) }, "the library": func() { f.Screen.ShowLibrary(true) },
	} {
		f.Screen.ShowLibrary(true)
		f.Hand.SetPreview(&hand.Preview{Board: boardtest.Board(t, rush)})
		f.refuses(f.Hand.UnlessPreviewing(f.Curation.Delete)(), "this is a preview")
		f.refuses(f.Sketch.UsePosition(), "this is a preview")
		if end(); f.Hand.Preview() != nil || f.Hand.UnlessPreviewing(f.Curation.ToggleSample)() != nil || f.Screen.InList() != f.Screen.InLibrary() {
			t.Errorf("the preview outlasts %s", name)
		}
	}
}

func TestTheListCanTakeTheKeysWhileTheBoardIsShown(t *testing.T) {
	f := open(t)
	if f.Screen.SetInList(true); !f.Screen.InList() {
		t.Error("the keys are not the list's")
	}
}

func TestTheLibraryClosesOnlyWhenTheBoardIsWanted(t *testing.T) {
	reopen := func(boards ...string) func(fixture) {
		return func(f fixture) {
			f.File.Replace(file.Opened{Pack: model.Pack{Puzzles: boardtest.Puzzles(t, boards...)}})
		}
	}
	for name, c := range map[string]struct {
		do        func(fixture)
		staysOpen bool
	}{
		"an edit on the board": {func(f fixture) { f.must(f.Sketch.Clear()) }, false},
		"a pack of one":        {reopen(rush), false},
		"a pack of two":        {reopen(rush, lunar), true},
		"a duplicate":          {func(f fixture) { f.must(f.Curation.Duplicate()) }, true},
	} {
		f := open(t, lunar, rush)
		f.Screen.ShowLibrary(true)
		if c.do(f); f.Screen.InLibrary() != c.staysOpen {
			t.Errorf("after %s, the library is open: %v", name, f.Screen.InLibrary())
		}
	}
}

func TestFilteringByAnIdeaFindsTheBoardsThatHaveIt(t *testing.T) {
	f := shelf(t)
	f.Pack.Add("add", model.Puzzle{Name: "f", Board: boardtest.Board(t, nineteen)})
	f.loop.Until(t, func() bool { return f.Pack.Row(f.Pack.At(5)).Surveyed })
	f.Listing.SetView(listing.View{Filter: listing.Filter{Idea: solver.Detour}})
	if f.wantListed("f"); f.Pack.Row(f.Pack.At(5)).Ideas.String() != "detour, return, stages" {
		t.Errorf("its ideas are %s", f.Pack.Row(f.Pack.At(5)).Ideas)
	}
}

func TestAFilterByCountFollowsTheCountsAsTheyArrive(t *testing.T) {
	f := open(t, lunar, "X..../...../...../...../.....", boardtest.EmptyLots[0], boardtest.EmptyLots[2])
	f.Listing.SetView(listing.View{Filter: listing.Filter{Moves: generator.Range{Max: 2}}})
	announced := false
	f.Feed.Subscribe(change.Listing, func(change.Kind) { announced = true })
	f.loop.Until(t, func() bool { return f.Study.Busy() == "" && f.Hand.Verdict().Decided() })
	if f.wantListed("Puzzle 4"); !announced {
		t.Error("the panels were not told")
	}
}

func TestClosingTheLibraryKeepsAFilterThatMatches(t *testing.T) {
	f := lettered(t, "a b")
	f.Screen.ShowLibrary(true)
	f.Listing.SetView(listing.View{Filter: listing.Filter{Text: "b"}})
	f.Screen.ShowLibrary(false)
	f.wantListed("b")
	f.Pack.Add("add", model.Puzzle{Name: "c", Board: model.Rush.Empty()})
	f.wantListed("bc")
}

func TestFactsAreFoundOnlyForAViewThatNeedsThem(t *testing.T) {
	for name, show := range map[string]func(fixture){
		"the board":   nil,
		"the library": func(f fixture) { f.Screen.ShowLibrary(true) },
		"the times":   func(f fixture) { f.Screen.ChartTime(true) },
		"a sort":      func(f fixture) { f.Listing.SetView(listing.View{Order: table.ByCount}) },
	} {
		f := open(t, lunar)
		if f.awaitVerdict(); show != nil {
			show(f)
		}
		if f.loop.Until(t, func() bool { return f.Study.Busy() == "" }); f.Pack.Row(f.Pack.Current()).Surveyed != (show != nil) {
			t.Errorf("for %s it knows %+v", name, f.Pack.Row(f.Pack.Current()).Facts)
		}
	}
}

func TestACopyIsNamedOnlyIfItsOriginalIsAndTheNameFits(t *testing.T) {
	longest := strings.Repeat("b", model.MaxText-len(" copy"))
	for name, want := range map[string]string{"": "", longest: longest + " copy"} {
		f := open(t, lunar)
		f.must(errors.Join(f.Pack.SetName(name), f.Curation.Duplicate()))
		if got := f.Pack.CurrentPuzzle().Name; got != want {
			t.Errorf("a name of %d bytes is copied as one of %d", len(name), len(got))
		}
	}
}
