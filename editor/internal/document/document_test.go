package document

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/editor/internal/job"
	"gridlock/internal/boardtest"
	"gridlock/internal/level"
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
	jobs := job.NewGroup(f.loop.Post)
	t.Cleanup(jobs.End)
	f.Document = New(jobs, draftFolder)
	f.Replace(Opened{Pack: model.Pack{Puzzles: boardtest.Puzzles(t, boards...)}})
	t.Cleanup(func() { _ = f.Close(true) }) // some tests break the draft folder
	return f
}

func open(t testing.TB, boards ...string) fixture { return openIn(t, t.TempDir(), boards...) }

func (f fixture) awaitVerdict() Verdict {
	f.loop.Until(f.t, func() bool {
		v := f.Verdict()
		return v.Status != level.Pending && (!v.Decided() || v.Other.Metric != "")
	})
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
		index := func() ID { return f.At(rapid.IntRange(0, f.Len()-1).Draw(rt, "index")) }
		word := func() string { return rapid.StringMatching("[ab]{0,2}").Draw(rt, "text") }
		s := &f.Sketch
		// A refusal is as good an action as any, so errors are not looked at.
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
			func() { _ = f.MoveSelection(rapid.Bool().Draw(rt, "later")) },
			func() { _ = f.ToggleSample() }, func() { f.AddBlank(model.Rush.Empty()) }, func() { _ = f.Duplicate() }, func() { _ = f.Delete() },
			func() { _ = s.Refit(model.Variant{Game: f.Board().Game(), Rows: 7, Cols: 7}) }, func() { f.SetMetric(model.Rush, model.Slides) },
			func() { _ = f.Star() }, func() { _ = f.SetSharedTags(word()) }, func() { _ = f.PutInChapter(word()) }, func() { _ = f.SplitIntoChapters(2) },
			func() { _ = f.RenameChapter(index(), word()) }, func() { _ = f.RenameByPattern("{level}") }, func() { _ = f.MoveTo(index(), true) },
			func() { f.ShowLibrary(!f.InLibrary()) }, func() { f.SetView(View{Filter: Filter{Text: word()}}) }, f.SelectAll, func() { f.SelectNext(1) },
			func() { f.SetView(View{Order: level.Columns[1], Descending: true}) }, func() { _ = f.KeepOrder() },
			func() { _ = f.SortByDifficulty() }, func() { f.undo() },
		}
		states := map[int]model.Pack{f.Revision(): f.Pack()}
		start := f.Revision()
		for range rapid.IntRange(1, 40).Draw(rt, "steps") {
			actions[rapid.IntRange(0, len(actions)-1).Draw(rt, "action")]()
			if known, ok := states[f.Revision()]; ok && !reflect.DeepEqual(known, f.Pack()) {
				rt.Fatal("the pack changed without a new revision")
			}
			states[f.Revision()] = f.Pack()
			if !f.IsSelected(f.Current()) || f.Place(f.Selection()[0]) < 0 || f.At(f.Place(f.Current())) != f.Current() || f.Verdict().Board != f.Board() {
				rt.Fatalf("the selection %v or the verdict is out of step", f.Selection())
			}
			if listed := f.Listed(); len(listed) > 0 && slices.ContainsFunc(f.Selection(), func(id ID) bool { return !slices.Contains(listed, id) }) {
				rt.Fatalf("of the selection %v, only %v are in view", f.Selection(), listed)
			}
		}
		end, undone := f.Revision(), 0
		check := func() {
			if !reflect.DeepEqual(states[f.Revision()], f.Pack()) {
				rt.Fatalf("got %v, want %v", f.Pack(), states[f.Revision()])
			}
		}
		for ; f.undo(); undone++ {
			check()
		}
		if f.Revision() != start || f.Unsaved() {
			rt.Fatal("undo did not reach the start")
		}
		for range undone {
			_, _ = f.Redo() // a failure shows below
			check()
		}
		if f.Revision() != end {
			rt.Fatal("redo did not reach the end")
		}
	})
}

func TestTypingIsOneEditAndSelectingIsNone(t *testing.T) {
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
	if f.undo(); f.names() != "abc" {
		t.Errorf("the names are %q", f.names())
	}
	if f.undo(); f.names() != "" || f.Unsaved() || f.Current() != 1 {
		t.Errorf("the names are %q, with puzzle %d current", f.names(), f.Current())
	}
}

func TestArrangingThePack(t *testing.T) {
	f := open(t, rush, "X..../...../...../...../....A", boardtest.Published[8].Board, lunar)
	for i, name := range []string{"a", "b", "c", "d"} {
		f.Select(f.At(i))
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
	f.ToggleSelected(f.At(2))
	f.must(f.MoveTo(f.At(3), true))
	want("cadb")
	f.must(f.Duplicate())
	want("cadbd copyb copy")
	if twin, ok := f.SameAs(f.At(4)); !ok || twin != f.At(2) {
		t.Errorf("the twin is %d, %v", twin, ok)
	}
	f.must(f.Delete())
	if _, ok := f.SameAs(f.At(2)); ok {
		t.Error("a deleted twin is still flagged")
	}
	f.SelectAll()
	f.must(f.Delete())
	f.Add("keep", boardtest.Puzzles(t, lunar)...)
	if f.Len() != 1 {
		t.Errorf("the empty puzzle stayed: %v", f.Pack())
	}
}

func TestVerdicts(t *testing.T) {
	for text, want := range map[string]string{
		lunar:                           "Solvable in 3 moves|3 runs|",
		rush:                            "Solvable in 16 steps|8 slides|",
		"A..../...../...../...../.....": "Place the pod X||it is unfinished",
		"X..../...../...../...../.....": "No solution||it has no solution",
		"A..../...../..X../...../.....": "Already solved||it is already solved",
		"xx..../....../....../....../....../......": "No solution|x must be in row 3, the exit's row.|",
		"....../....../x...../x...../....../......": "No solution|x is vertical; it must lie along row 3.|",
		"size=4x4 exit=up:2 x.../x.../..../....":    "No solution|x must be in column 2, the exit's column.|it is 4×4",
		"#...../....../...xx./....../....../......": "Solvable in 1 step|1 slide|it has walls",
	} {
		d := open(t, text)
		v := d.awaitVerdict()
		got := v.Headline() + "|" + v.Detail() + "|"
		if err := d.JudgeRefusal(); err != nil {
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
	if v := f.Verdict(); v.Status != level.Pending || len(f.Verdict().Solution.Moves) > 0 {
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

func TestExamplesClimbThroughTheTiersAndShowOtherBoards(t *testing.T) {
	f := open(t)
	f.Replace(Examples())
	for i := range 12 {
		f.Select(f.At(i))
		v, standard := f.awaitVerdict(), i%6 < 4
		if v.Status != level.Solvable || v.Board.Game() != model.Games()[i/6] || v.Board.Standard() != standard || standard && v.Tier != model.Tiers()[i%6] {
			t.Errorf("example %d is %+v", i+1, v.Summary)
		}
	}
}

func (f fixture) undo() bool {
	_, err := f.Undo()
	return err == nil
}

func TestAPuzzleKeepsItsIdentityAndItsPins(t *testing.T) {
	f := open(t, lunar, lunar, rush)
	first := f.Current()
	f.must(click(&f.Sketch, at(1, 0)))
	f.must(f.Sketch.TogglePin())
	f.must(f.MoveTo(f.At(2), true))
	f.must(f.Delete())
	f.undo()
	if f.Current() != first || f.Place(first) != 2 || len(f.Sketch.Pinned().Pieces()) != 1 {
		t.Errorf("it is at %d, with the pins %s", f.Place(first), f.Sketch.Pinned())
	}
	f.Select(f.At(0))
	if pins := f.Sketch.Pinned().Pieces(); len(pins) > 0 {
		t.Errorf("a puzzle with the same board has the pins %v", pins)
	}
}

func TestANewSearchKeepsTheResultsThatWereNotKept(t *testing.T) {
	f := open(t, lunar)
	g := &f.Generation
	search := func(moves string) {
		g.Edit(func(form *Form) { form.Tier, form.Moves = "", moves })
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
	if drafts := f.Drafts(); len(drafts) != 1 || drafts[0].Puzzles != 9 {
		t.Errorf("clearing left %v", drafts)
	}
}

func TestTheFormOutlastsAChangeOfPuzzle(t *testing.T) {
	f := open(t, rush, lunar)
	f.SetMetric(model.Rush, model.Slides)
	f.Generation.Edit(func(form *Form) { form.Seed, form.Lean = "7", true })
	f.SelectNext(1)
	f.SelectNext(-1)
	if form := f.Generation.Form(); form.Unit() != "Slides" || form.Moves != "15..25" || form.Options() != "lean · seed 7" {
		t.Errorf("the form is %+v", form)
	}
}

// No limit that a test can afford decides this lot.
const huge = "aabbc..d./efffcggd./e.hhij.kk/..lmijnnn/xxlm...../.o.mppqqr/sottuvvvr/s.wwuyy.r/szzzu...."

func TestAnUndecidedBoardIsNeverCalledUnsolvable(t *testing.T) {
	f := open(t, huge)
	f.findVerdict(f.Board(), 1000)
	v := f.awaitVerdict()
	if v.Status != level.Undecided || !strings.HasPrefix(v.Headline(), "At least") || v.Moves < 2 {
		t.Fatalf("the verdict is %q", v.Headline())
	}
	f.Assist.SetOpen(true)
	if note := f.Assist.Changes().Note; !strings.Contains(note, "too large") {
		t.Errorf("Assist says %q", note)
	}
	f.must(f.SearchLonger())
	if now := f.Verdict(); now.Status != level.Pending || now.Moves != v.Moves || f.awaitVerdict().Moves < v.Moves {
		t.Errorf("a longer search starts at %q and ends at %q", now.Headline(), f.Verdict().Headline())
	}
}

func TestASlowBoardHoldsUpNoOther(t *testing.T) {
	f := open(t, huge, huge[:len(huge)-2]+"##", rush)
	f.loop.Until(t, func() bool { return f.Summary(f.At(2)).Decided() && f.Verdict().Moves > 0 })
	if v, second := f.Verdict(), f.Summary(f.At(1)); v.Status != level.Pending || !strings.HasSuffix(v.Headline(), "…") || second.Status != level.Undecided {
		t.Errorf("the first is %q, and the second %q", v.Headline(), second)
	}
}
