package document

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/scene"
	"gridlock/model"
)

const (
	lunar = boardtest.LunarExample
	rush  = boardtest.RushExample
)

type fixture struct {
	*Document
	t    testing.TB
	loop boardtest.Loop
}

func openIn(t testing.TB, draftFolder string, boards ...string) fixture {
	f := fixture{t: t, loop: boardtest.NewLoop()}
	f.Document = New(f.loop.Post, draftFolder)
	f.Replace(Opened{Pack: model.Pack{Puzzles: boardtest.Puzzles(t, boards...)}})
	t.Cleanup(func() { _ = f.Close(true) }) // some tests break the draft folder
	return f
}

func open(t testing.TB, boards ...string) fixture { return openIn(t, t.TempDir(), boards...) }

func (f fixture) awaitVerdict() Verdict {
	f.loop.Until(f.t, func() bool { return f.Verdict().Status != Pending })
	return f.Verdict()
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
	if got := f.Board(); got != boardtest.Board(f.t, want) {
		f.t.Errorf("got\n%swant\n%s", got.Grid(), boardtest.Board(f.t, want).Grid())
	}
}

func (f fixture) names() (names string) {
	for _, p := range f.Pack().Puzzles {
		names += p.Name
	}
	return names
}

func TestAnyRunOfEditsUndoesAndRedoes(t *testing.T) {
	folder := t.TempDir()
	boardtest.Check(t, func(rt *rapid.T) {
		f := openIn(t, folder, lunar, rush, lunar)
		point := func() scene.Point {
			return scene.Point{X: rapid.Float64Range(-1, 7).Draw(rt, "x"), Y: rapid.Float64Range(-1, 7).Draw(rt, "y")}
		}
		index := func() int { return rapid.IntRange(0, f.Len()-1).Draw(rt, "index") }
		word := func() string { return rapid.StringMatching("[ab]{0,2}").Draw(rt, "text") }
		s := &f.Sketch
		// A refusal is as good a step as any, so errors are not looked at.
		actions := []func(){
			func() { _ = s.Press(point()); s.Drag(point()); _ = s.Release() },
			func() { _ = s.Press(point()); _ = s.Release() },
			func() { _ = s.Press(point()) },
			func() { s.SetTool(rapid.IntRange(0, 5).Draw(rt, "tool")) },
			func() { _ = s.Rotate() }, func() { _ = s.Resize(1) }, func() { _ = s.Resize(-1) },
			func() { _ = s.Relabel(rapid.RuneFrom([]rune("axq")).Draw(rt, "letter")) },
			func() { _ = s.RemoveSelected() }, func() { _ = s.Clear() }, func() { _ = s.Transform(model.TurnRight) },
			func() { _ = s.MoveCursor(model.Right); _ = s.Activate() }, func() { _ = s.TogglePin() },
			func() { _ = f.SetName(word()) }, func() { _ = f.SetNotes(word()) }, func() { _ = f.SetTitle(word()) },
			func() { f.Select(index()) }, func() { f.ToggleSelected(index()) }, func() { f.ExtendSelection(index()) },
			func() { f.MoveSelection(rapid.IntRange(-3, 3).Draw(rt, "by")) },
			func() { f.SetSample(true) }, func() { f.AddBlank(model.Rush) }, f.Duplicate, f.Delete,
			func() { _ = f.SortByDifficulty() }, func() { f.Undo() },
		}
		states := map[int]model.Pack{f.Revision(): f.Pack()}
		start := f.Revision()
		for range rapid.IntRange(1, 40).Draw(rt, "steps") {
			actions[rapid.IntRange(0, len(actions)-1).Draw(rt, "action")]()
			if known, ok := states[f.Revision()]; ok && !reflect.DeepEqual(known, f.Pack()) {
				rt.Fatal("the pack changed without a new revision")
			}
			states[f.Revision()] = f.Pack()
			if !f.IsSelected(f.Current()) || slices.Max(f.Selection()) >= f.Len() || f.Verdict().Board != f.Board() {
				rt.Fatalf("the selection %v or the verdict is out of step", f.Selection())
			}
		}
		end, undone := f.Revision(), 0
		check := func() {
			if !reflect.DeepEqual(states[f.Revision()], f.Pack()) {
				rt.Fatalf("got %v, want %v", f.Pack(), states[f.Revision()])
			}
		}
		for ; f.Undo() != ""; undone++ {
			check()
		}
		if f.Revision() != start || f.Unsaved() {
			rt.Fatal("undo did not reach the start")
		}
		for range undone {
			f.Redo()
			check()
		}
		if f.Revision() != end {
			rt.Fatal("redo did not reach the end")
		}
	})
}

func TestTypingIsOneStepAndSelectingIsNone(t *testing.T) {
	f := open(t, lunar, rush)
	f.Select(1)
	if f.Unsaved() {
		t.Error("selecting was a change")
	}
	for _, name := range []string{"a", "ab", "abc"} {
		f.must(f.SetName(name))
	}
	f.Select(0)
	f.must(f.SetName("z"))
	if f.Undo(); f.names() != "abc" {
		t.Errorf("the names are %q", f.names())
	}
	if f.Undo(); f.names() != "" || f.Unsaved() || f.Current() != 1 {
		t.Errorf("the names are %q, with puzzle %d current", f.names(), f.Current())
	}
}

func TestArrangingThePack(t *testing.T) {
	f := open(t, rush, "X..../...../...../...../....A", boardtest.Published[8].Board, lunar)
	for i, name := range []string{"a", "b", "c", "d"} {
		f.Select(i)
		f.must(f.SetName(name))
	}
	want := func(names string) {
		t.Helper()
		if f.names() != names {
			t.Errorf("got %q, want %q", f.names(), names)
		}
	}
	f.refuses(f.SortByDifficulty(), "still being solved")
	f.loop.Until(t, func() bool { return f.SortByDifficulty() == nil })
	want("dcba")
	f.ToggleSelected(2)
	f.MoveSelection(9)
	want("cadb")
	f.Duplicate()
	want("cadbd copyb copy")
	if twin, ok := f.Twin(4); !ok || twin != 2 {
		t.Errorf("the twin is %d, %v", twin, ok)
	}
	f.Delete()
	if _, ok := f.Twin(2); ok {
		t.Error("a deleted twin is still flagged")
	}
	f.SelectAll()
	f.Delete()
	f.Add("keep", boardtest.Puzzles(t, lunar)...)
	if f.Len() != 1 {
		t.Errorf("the empty puzzle stayed: %v", f.Pack())
	}
}

func TestVerdicts(t *testing.T) {
	for text, want := range map[string]string{
		lunar:                           "Solvable in 3 moves||",
		rush:                            "Solvable in 16 steps|8 slides|",
		"A..../...../...../...../.....": "Place the pod X||it is unfinished",
		"X..../...../...../...../.....": "No solution||it has no solution",
		"A..../...../..X../...../.....": "Already solved||it is already solved",
		"xx..../....../....../....../....../......": "No solution|x must be in row 3, the exit's row.|",
		"....../....../x...../x...../....../......": "No solution|x is upright; it must lie along row 3.|",
		"#...../....../...xx./....../....../......": "Solvable in 1 step|1 slide|it has walls",
	} {
		v := open(t, text).awaitVerdict()
		got := v.Headline() + "|" + v.Detail() + "|"
		if err := v.JudgeRefusal(); err != nil {
			reason, _, _ := strings.Cut(err.Error(), ",")
			got += reason
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAnOldVerdictIsNeverShown(t *testing.T) {
	f := open(t, rush)
	late := []func(){<-f.loop, <-f.loop} // the verdict and the list's count, both on their way
	f.must(f.Sketch.Remove(model.Square{Row: 2, Col: 3}))
	for _, deliver := range late {
		deliver()
	}
	if v := f.Verdict(); v.Status != Pending || len(f.Solution().Moves) > 0 {
		t.Errorf("the old board's verdict is shown: %+v", v.Summary)
	}
	if got, want := f.awaitVerdict().Moves, boardtest.Count(f.Board(), ""); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestAPreviewChangesNothing(t *testing.T) {
	f := open(t, lunar)
	f.SetPreview(&Preview{Board: boardtest.Board(t, rush)})
	f.refuses(f.Sketch.Clear(), "this is a preview")
	if f.awaitVerdict().Moves != 16 || f.Unsaved() {
		t.Errorf("the verdict is %+v", f.Verdict().Summary)
	}
	f.SetPreview(nil)
	f.wantBoard(lunar)
}

func TestExamplesClimbThroughTheTiers(t *testing.T) {
	f := open(t)
	f.Replace(Examples())
	for i := range 8 {
		f.Select(i)
		if v := f.awaitVerdict(); v.Tier != model.Tiers()[i%4] || v.Board.Game() != model.Games()[i/4] {
			t.Errorf("example %d is %+v", i+1, v.Summary)
		}
	}
}
