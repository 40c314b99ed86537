package state

import (
	"reflect"
	"strings"
	"testing"
	"testing/synctest"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
)

const (
	lunar = boardtest.LunarExample
	rush  = boardtest.RushExample
)

type fixture struct {
	Parts
	t    testing.TB
	loop boardtest.Loop
}

func openIn(t testing.TB, draftFolder string, boards ...string) fixture {
	f := fixture{t: t, loop: boardtest.NewLoop()}
	jobs := job.NewGroup(f.loop.Post)
	t.Cleanup(jobs.End)
	f.Parts = New(jobs, draftFolder)
	f.File.Replace(file.Opened{Pack: model.Pack{Puzzles: boardtest.Puzzles(t, boards...)}})
	t.Cleanup(func() { _ = f.Close(true) }) // some tests break the draft folder
	return f
}

func open(t testing.TB, boards ...string) fixture { return openIn(t, t.TempDir(), boards...) }

func (f fixture) awaitVerdict() study.Verdict {
	f.loop.Until(f.t, func() bool {
		return f.Hand.Verdict().Status != analysis.Pending
	})
	return f.Hand.Verdict()
}

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f fixture) refuses(err error, want string) {
	f.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		f.t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func (f fixture) wantBoard(want string) {
	f.t.Helper()
	if got := f.Hand.Board(); got != boardtest.Board(f.t, want) {
		f.t.Errorf("got\n%swant\n%s", got.Grid(), boardtest.Board(f.t, want).Grid())
	}
}

func (f fixture) names() (names string) {
	for _, p := range f.Pack.Contents().Puzzles {
		names += p.Name
	}
	return names
}

func TestTypingInOneFieldIsUndoneInOneStep(t *testing.T) {
	f := open(t, lunar, rush)
	f.Pack.Select(1)
	if f.File.Unsaved() {
		t.Error("selecting was a change")
	}
	for _, name := range []string{"a", "ab", "abc"} {
		f.must(f.Pack.SetName(name))
	}
	f.Pack.Select(0)
	f.must(f.Pack.SetName("z"))
	if f.undo(); f.names() != "abc" {
		t.Errorf("the names are %q", f.names())
	}
	if f.undo(); f.names() != "" || f.File.Unsaved() || f.Pack.Current() != 1 {
		t.Errorf("the names are %q, with puzzle %d current", f.names(), f.Pack.Current())
	}
}

func TestArrangingThePack(t *testing.T) {
	f := open(t, rush, "X..../...../...../...../....A", boardtest.Published[8].Board, lunar)
	for i, name := range []string{"a", "b", "c", "d"} {
		f.Pack.Select(f.Pack.At(i))
		f.must(f.Pack.SetName(name))
	}
	want := func(names string) {
		t.Helper()
		if f.names() != names {
			t.Errorf("got %q, want %q", f.names(), names)
		}
	}
	f.refuses(f.Curation.SortByDifficulty(), "still being solved")
	f.loop.Until(t, func() bool { return f.Curation.SortByDifficulty() == nil })
	want("dcba")
	f.Pack.ToggleSelected(f.Pack.At(2))
	f.must(f.Curation.MoveTo(f.Pack.At(3), true))
	want("cadb")
	f.must(f.Curation.Duplicate())
	want("cadbd copyb copy")
	if twin, ok := f.Pack.SameAs(f.Pack.At(4)); !ok || twin != f.Pack.At(2) {
		t.Errorf("the twin is %d, %v", twin, ok)
	}
	f.must(f.Curation.Delete())
	if _, ok := f.Pack.SameAs(f.Pack.At(2)); ok {
		t.Error("a deleted twin is still flagged")
	}
	f.Listing.SelectAll()
	f.must(f.Curation.Delete())
	f.Pack.Add("keep", boardtest.Puzzles(t, lunar)...)
	if f.Pack.Len() != 1 {
		t.Errorf("the empty puzzle stayed: %v", f.Pack.Contents())
	}
}

func TestVerdicts(t *testing.T) {
	for text, want := range map[string]string{
		lunar:                           "Solvable in 3 moves|",
		rush:                            "Solvable in 16 steps|",
		"A..../...../...../...../.....": "Place the pod X|it is unfinished",
		"X..../...../...../...../.....": "No solution|it has no solution",
		"A..../...../..X../...../.....": "Already solved|it is already solved",
		"xx..../....../....../....../....../......": "No solution|",
		"....../....../x...../x...../....../......": "No solution|",
		"size=4x4 exit=up:2 x.../x.../..../....":    "No solution|it is 4×4",
		"#...../....../...xx./....../....../......": "Solvable in 1 step|it has walls",
	} {
		d := open(t, text)
		v := d.awaitVerdict()
		got := v.Headline() + "|"
		if err := d.Hand.JudgeRefusal(); err != nil {
			reason, _, _ := strings.Cut(err.Error(), ",")
			got += reason
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAnOldVerdictIsNeverShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := open(t, rush)
		synctest.Wait() // until the verdict and the list's count are both on their way
		late := len(f.loop)
		f.must(f.Sketch.Remove(model.Square{Row: 2, Col: 3}))
		for range late {
			(<-f.loop)()
		}
		if v := f.Hand.Verdict(); late < 2 || v.Status != analysis.Pending || len(v.Solution.Moves) > 0 {
			t.Errorf("after %d late results, the verdict is %+v", late, v.Summary)
		}
		if got, want := f.awaitVerdict().Moves, boardtest.Count(f.Hand.Board(), ""); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	})
}

func TestAPreviewChangesNothing(t *testing.T) {
	f := open(t, lunar)
	f.Hand.SetPreview(&hand.Preview{Board: boardtest.Board(t, rush)})
	f.refuses(f.Sketch.Clear(), "this is a preview")
	if f.awaitVerdict().Moves != 16 || f.File.Unsaved() {
		t.Errorf("the verdict is %+v", f.Hand.Verdict().Summary)
	}
	f.Hand.SetPreview(nil)
	f.wantBoard(lunar)
}

func TestExamplesClimbThroughTheTiersAndShowOtherBoards(t *testing.T) {
	f := open(t)
	f.File.Replace(file.Examples())
	for i := range 12 {
		f.Pack.Select(f.Pack.At(i))
		v, standard := f.awaitVerdict(), i%6 < 4
		if v.Status != analysis.Solvable || v.Board.Game() != model.Games()[i/6] || v.Board.Standard() != standard || standard && v.Tier != model.Tiers()[i%6] {
			t.Errorf("example %d is %+v", i+1, v.Summary)
		}
	}
}

func (f fixture) undo() bool {
	_, err := f.Pack.Undo()
	return err == nil
}

func TestAPuzzleKeepsItsIdentityAndItsPins(t *testing.T) {
	f := open(t, lunar, lunar, rush)
	first := f.Pack.Current()
	f.must(click(f.Sketch, at(1, 0)))
	f.must(f.Sketch.TogglePin())
	f.must(f.Curation.MoveTo(f.Pack.At(2), true))
	f.must(f.Curation.Delete())
	f.undo()
	if f.Pack.Current() != first || f.Pack.Place(first) != 2 || len(f.Pack.Pinned().Pieces()) != 1 {
		t.Errorf("it is at %d, with the pins %s", f.Pack.Place(first), f.Pack.Pinned())
	}
	f.Pack.Select(f.Pack.At(0))
	if pins := f.Pack.Pinned().Pieces(); len(pins) > 0 {
		t.Errorf("a puzzle with the same board has the pins %v", pins)
	}
}

func TestANewSearchKeepsTheResultsThatWereNotKept(t *testing.T) {
	f := open(t, lunar)
	g := f.Generation
	search := func(moves string) {
		g.Edit(func(form *generation.Form) { form.Tier, form.Moves = "", moves })
		g.Toggle()
		f.loop.Until(t, func() bool { running, _ := g.Running(); return !running })
	}
	search("4")
	first, _ := g.Results()
	g.Keep(first[0])
	search("6")
	if latest, earlier := g.Results(); len(latest) != 5 || latest[0].Count() != 6 || !reflect.DeepEqual(earlier, first[1:]) {
		t.Errorf("got %v, and before them %v", latest, earlier)
	}
	g.Clear()
	if drafts := f.File.Drafts(); len(drafts) != 1 || drafts[0].Puzzles != 9 {
		t.Errorf("clearing left %v", drafts)
	}
}

func TestTheFormKeepsItsValuesWhenAnotherPuzzleIsSelected(t *testing.T) {
	f := open(t, rush, lunar)
	f.Pack.SetMetric(model.Rush, model.Slides)
	f.Generation.Edit(func(form *generation.Form) { form.Seed, form.Lean, form.Crafted = "7", true, false })
	f.Listing.SelectNext(1)
	f.Listing.SelectNext(-1)
	if form := f.Generation.Form(); form.Unit() != "Slides" || form.Moves != "15..25" || form.Options() != "lean · seed 7" {
		t.Errorf("the form is %+v", form)
	}
}

func TestALongSearchShowsBothEndsOfTheCount(t *testing.T) {
	f := open(t, boardtest.Slow)
	f.loop.Until(t, func() bool { v := f.Hand.Verdict(); return v.Moves > 0 && v.AtMost > 0 })
	if v := f.Hand.Verdict(); v.Moves > v.AtMost || model.Steps.Count(f.Playback.Moves()) != v.AtMost {
		t.Errorf("got %q, with the moves %v", v.Headline(), f.Playback.Moves())
	}
}

func TestAssistSearchesFurther(t *testing.T) {
	if testing.Short() {
		t.Skip("it surveys 839,808 positions")
	}
	f := open(t, "game=rush size=8x7 exit=right:4 aa...../bb...../cc...../xx...../dd...../ee...../ff...../ggggg..")
	f.Assist.SetOpen(true)
	f.loop.Until(t, func() bool { return f.Assist.Facts().Done })
	if facts := f.Assist.Facts(); !facts.TooMany || string(facts.Idle) != "abcdefg" || facts.Further() != 1 || f.Assist.SearchFurther() != nil {
		t.Fatalf("got %+v", facts)
	}
	f.loop.Until(t, func() bool { return f.Assist.Facts().Done })
	if facts := f.Assist.Facts(); facts.Positions != 839_808 || f.Assist.SearchFurther() == nil {
		t.Errorf("got %d positions", facts.Positions)
	}
}

func TestASmallLotKeepsItsCapitalsThroughAnEdit(t *testing.T) {
	f := open(t, "game=rush size=7x7 exit=right:4 aa.AA../......./......./xx...../......./......./.......")
	f.Pack.SetDesign("pin", f.Pack.Design(), f.Pack.Design().Pieces()[:1], model.Trick{})
	if letter, _ := sketch.Letter(f.Pack.Design(), 'A'); letter != 'A' || f.Sketch.Remove(model.Square{}) != nil {
		t.Fatalf("A stands for %c", letter)
	}
	if letter, _ := sketch.Letter(f.Pack.Design(), 'A'); letter != 'A' || f.Pack.Design().Rows()[0] != "...AA.." || f.Pack.Pinned().Rows()[0] != "...AA.." {
		t.Errorf("got %v, with %v pinned", f.Pack.Design(), f.Pack.Pinned())
	}
}
