package state

import (
	"slices"
	"strings"
	"testing"

	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/hand"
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

func TestTheSelectionGrowsAndShrinksAndIsNeverEmpty(t *testing.T) {
	f := lettered(t, "a b c d e")
	p := f.Pack
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { p.ToggleSelected(p.At(0)) }, "A"},
		{func() { p.SelectNext(-1) }, "A"},
		{func() { p.ExtendSelection(p.At(2)) }, "Abc"},
		{func() { p.ToggleSelected(p.At(0)) }, "Bc"},
		{func() { p.ToggleSelected(p.At(4)) }, "bcE"},
		{func() { p.ToggleSelected(p.At(4)) }, "bC"},
		{func() { p.ExtendSelection(p.At(0)) }, "abC"},
		{func() { p.SelectThese(nil) }, "abC"},
		{func() { p.SelectAll() }, "abCde"},
		{func() { p.SelectThese([]pack.ID{p.At(3), p.At(1)}) }, "bD"},
		{func() { p.SelectNext(9) }, "E"},
		{func() { f.must(p.Delete()) }, "D"},
		{func() { f.pick(0, 1); f.must(p.Delete()) }, "C"},
		{func() { f.undo() }, "aB"},
	} {
		step.do()
		f.wantSelected(step.want)
		if p.HasNext() != (p.Place(p.Current()) < p.Len()-1) {
			t.Errorf("with %s, has next is %v", step.want, p.HasNext())
		}
	}
}

func TestAFilterKeepsTheSelectionInView(t *testing.T) {
	f := lettered(t, "a:in b c:in d:in e")
	f.pick(2, 3, 1)
	f.Pack.SetView(pack.View{Filter: pack.Filter{Text: "in"}})
	f.wantSelected("Cd")
	f.must(f.Pack.PutInChapter("out"))
	f.wantListed("acd") // for as long as they are selected
	f.Pack.Select(f.Pack.At(2))
	f.wantListed("ac")
	f.Pack.ExtendSelection(f.Pack.At(4))
	f.wantListed("ae")
	f.wantSelected("E")
	f.Pack.SetView(f.Pack.View())
	f.wantSelected("A")

	// A view of nothing does not outlast the library, or hide a new puzzle.
	nothing := pack.View{Filter: pack.Filter{Text: "nothing"}}
	f.Pack.ShowLibrary(true)
	f.Pack.SetView(nothing)
	if f.Pack.SelectNext(1); f.Pack.HasNext() {
		t.Error("there is a next one in a view of nothing")
	}
	f.Pack.ShowLibrary(false)
	f.wantListed("abcde")
	f.Pack.SetView(nothing)
	f.Pack.Add("add", model.Puzzle{Name: "f", Board: model.Rush.Empty()})
	f.wantListed("abcdef")
}

func TestEachPartOfAFilterCountsByItself(t *testing.T) {
	f := shelf(t) // of 16, 3, 5, 1 and 15 moves
	for want, filter := range map[string]pack.Filter{
		"bc":    {Moves: generator.Range{Min: 3, Max: 5}},
		"abcde": {Tier: model.Beginner},
		"":      {Tier: model.Expert},
		"c":     {Idea: solver.Everyone, Moves: generator.Range{Max: 5}},
	} {
		f.Pack.SetView(pack.View{Filter: filter})
		f.wantListed(want)
	}
	f.Pack.SetView(pack.View{})
	if a, e := f.Pack.At(0), f.Pack.At(4); !slices.Equal(f.Pack.TwinsOf(a), []pack.ID{e}) || !f.Pack.FlagsTwin(a) || f.Pack.FlagsTwin(f.Pack.At(1)) {
		t.Errorf("the twins of a are %v", f.Pack.TwinsOf(a))
	}
	if f.Pack.SetView(pack.View{Filter: pack.Filter{Moves: generator.Exactly(16)}}); f.Pack.FlagsTwin(f.Pack.At(0)) {
		t.Error("a twin that is out of view is flagged")
	}
	if got := f.Pack.Variants(); !slices.Equal(got, []model.Variant{model.Rush.Variant(), model.Lunar.Variant()}) {
		t.Errorf("the variants are %v", got)
	}
}

func TestMovingAndGatheringKeepChaptersWhole(t *testing.T) {
	const start = "a:1 b:1 c:1 d:2 e: f:"
	later, earlier := func(p *pack.Pack) error { return p.MoveSelection(true) }, func(p *pack.Pack) error { return p.MoveSelection(false) }
	into := func(name string) func(*pack.Pack) error {
		return func(p *pack.Pack) error { return p.PutInChapter(name) }
	}
	for _, c := range []struct {
		places []int
		do     func(*pack.Pack) error
		want   string
	}{
		{[]int{0}, earlier, start},
		{[]int{5}, later, start},
		{[]int{1}, earlier, "b:1 a:1 c:1 d:2 e: f:"},
		{[]int{0, 1}, later, "c:1 a:1 b:1 d:2 e: f:"},
		{[]int{2}, later, "a:1 b:1 c:2 d:2 e: f:"},
		{[]int{0, 3}, func(p *pack.Pack) error { return p.MoveTo(p.At(3), true) }, start},
		{[]int{0, 5}, into("2"), "b:1 c:1 d:2 a:2 f:2 e:"},
		{[]int{0}, into("New"), "a:New b:1 c:1 d:2 e: f:"},
		{[]int{5}, into("New"), "a:1 b:1 c:1 d:2 e: f:New"},
		{[]int{1}, into(""), "a:1 c:1 b: d:2 e: f:"},
		{[]int{1, 3}, (*pack.Pack).Duplicate, "a:1 b:1 c:1 d:2 b copy:2 d copy:2 e: f:"},
		{[]int{0}, func(p *pack.Pack) error { return p.RenameChapter(p.At(3), "Two") }, "a:1 b:1 c:1 d:Two e: f:"},
		{[]int{0}, func(p *pack.Pack) error { return p.RenameChapter(p.At(3), "2") }, start},
		{[]int{3, 5}, func(p *pack.Pack) error { return p.RenameByPattern("{chapter}.{level}.{number}") }, "a:1 b:1 c:1 2.1.4:2 e: 2.2.6:"},
	} {
		f := lettered(t, start)
		f.pick(c.places...)
		f.must(c.do(f.Pack))
		if f.wantChapters(c.want); f.File.Unsaved() != (c.want != start) {
			t.Errorf("for %q, unsaved is %v", c.want, f.File.Unsaved())
		}
	}
}

func TestASplitTakesChapterNamesThatAreFree(t *testing.T) {
	f := lettered(t, "a b c")
	f.refuses(f.Pack.SplitIntoChapters(0), "from 1 to 1")
	f.must(f.Pack.SplitIntoChapters(1))
	f.pick(1, 2)
	f.must(f.Pack.SplitIntoChapters(2))
	f.wantChapters("a:1 b:2 c:3")
	f.refuses(f.Pack.KeepOrder(), "sort it in the library first")
	if f.Pack.SetView(pack.View{Order: table.ByCount}); len(f.Pack.ListedChapters()) != 1 || len(f.Pack.ChapterNames()) != 3 {
		t.Errorf("a sorted view has the chapters %v, of %q", f.Pack.ListedChapters(), f.Pack.ChapterNames())
	}
}

func TestTextThatAPackCannotHoldIsNotTaken(t *testing.T) {
	f := lettered(t, "a:1")
	rename := func(name string) error { return f.Pack.RenameChapter(f.Pack.Current(), name) }
	for _, set := range []func(string) error{f.Pack.SetTitle, f.Pack.SetNotes, f.Pack.PutInChapter, rename, f.Pack.RenameByPattern, f.Pack.SetName} {
		f.refuses(set(strings.Repeat("b", model.MaxText+1)), "longer than 100,000 bytes")
		f.must(set(strings.Repeat("b", model.MaxText)))
	}
	f.refuses(f.Pack.SetSharedTags(strings.Repeat("b", 1001)), "longer than 1,000 bytes")
	f.must(f.Pack.SetSharedTags(strings.Repeat("b", 1000)))
	if f.must(f.Pack.Duplicate()); len(f.names()) != 2*model.MaxText {
		t.Errorf("the names come to %d bytes", len(f.names()))
	}
}

func TestTagsThatOnlySomeHaveStayOnThem(t *testing.T) {
	f := lettered(t, "a b c")
	f.must(f.Pack.SetSharedTags("own, both"))
	f.pick(1)
	f.must(f.Pack.SetSharedTags("both"))
	f.pick(0, 1)
	f.must(f.Pack.SetSharedTags("new"))
	f.must(f.Pack.Star())
	f.wantSelected("aB") // a star on several does not move on
	f.must(f.Pack.ToggleSample())
	if shared, all := f.Pack.SharedTags(), f.Pack.Tags(); !slices.Equal(shared, []string{"new", "star"}) || !slices.Equal(all, []string{"new", "own", "star"}) || !f.Pack.Puzzle(f.Pack.At(0)).Sample {
		t.Errorf("they share %q, of %q", shared, all)
	}
	f.Pack.SetView(pack.View{Filter: pack.Filter{Tag: table.Star}})
	f.must(f.Pack.Unstar([]pack.ID{f.Pack.At(0)}))
	f.wantListed("b")
	if got := f.Pack.Excerpt(f.Pack.Listed()).Puzzles; got[0].Source != "No. 2" {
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
	f.must(f.Pack.SetName("a"))
	f.must(f.Pack.SetName(""))
	if _, err := f.Pack.Redo(); f.File.Unsaved() || f.undo() || err == nil {
		t.Error("a name typed back as it was is an edit")
	}
}

func TestOnlyAnUntouchedLonePuzzleGivesWayToANewOne(t *testing.T) {
	f := open(t)
	for i, b := range []model.Board{model.Rush.Empty(), model.Rush.Empty(), model.Lunar.Empty()} {
		if f.Pack.AddBlank(b); f.Pack.Len() != i+1 || f.Pack.Design() != b {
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
	if f.Pack.AddResults([]model.Play{{Board: playtest.ID(boardtest.Board(t, rush)), Player: "a", GaveUp: true, Par: 16}}); f.Pack.Place(f.Pack.Current()) != 0 || f.Pack.Row(f.Pack.At(0)).Surprise != playtest.TooHard {
		t.Errorf("got %+v", f.Pack.Row(f.Pack.Current()))
	}
	if f.must(f.Sketch.Clear()); f.Pack.Row(f.Pack.At(0)).Outdated != 1 {
		t.Errorf("after an edit: %+v", f.Pack.Row(f.Pack.At(0)).Played)
	}
	if f.must(f.Pack.ClearResults()); f.Pack.HasResults() {
		t.Error("the results are still there")
	}
}

func TestAPreviewHidesThePackUntilThatIsUsed(t *testing.T) {
	f := lettered(t, "a b")
	for name, end := range map[string]func(){
		"selecting": func() { f.pick(1) }, "an edit": func() { f.must(f.Pack.Duplicate()) }, "the library": func() { f.Pack.ShowLibrary(true) },
	} {
		f.Pack.ShowLibrary(true)
		f.Hand.SetPreview(&hand.Preview{Board: boardtest.Board(t, rush)})
		f.refuses(f.Hand.OnPack(f.Pack.Delete)(), "this is a preview")
		f.refuses(f.Sketch.UsePosition(), "this is a preview")
		if end(); f.Hand.Preview() != nil || f.Hand.OnPack(f.Pack.ToggleSample)() != nil || f.Hand.InList() != f.Pack.InLibrary() {
			t.Errorf("the preview outlasts %s", name)
		}
	}
	f.Pack.ShowLibrary(false)
	if f.Hand.SetInList(true); !f.Hand.InList() {
		t.Error("the keys are not the list's")
	}
}
