package state

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/hand"
	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/explain"
	"gridlock/model"
)

const (
	// It takes 19 slides, and 8 without f.
	nineteen = "hhia../..ia.b/.xxa.b/gge..b/f.ecc./f.ddd."
	twoPlans = "...../..D.E/.C.../.A..X/...B."
)

func (f fixture) awaitPlans() { f.loop.Until(f.t, func() bool { return f.Reasons.Plans != nil }) }

func (f fixture) awaitTrick() string {
	f.loop.Until(f.t, func() bool { return f.Reasons.Trick != nil })
	return f.Reasons.Trick.String()
}

func (f fixture) onShow() string {
	which, others := f.Playback.Which()
	return fmt.Sprint(which, " ", others, lists.Map(f.Playback.Moves(), explain.Way))
}

func TestBrowsingPlansWrapsAround(t *testing.T) {
	f := open(t, twoPlans, nineteen)
	f.awaitPlans()
	for i, want := range []string{"Plan 2 of 2 true [X↑ X←]", "Plan 1 of 2 true [X← X↑]", "Plan 2 of 2 true [X↑ X←]"} {
		if f.must(f.Playback.Another([]int{1, 1, -1}[i])); f.onShow() != want || !f.Playback.Differs('X') || f.Playback.Differs('A') {
			t.Errorf("got %q, want %q", f.onShow(), want)
		}
	}
	if f.pick(1); f.Reasons.Plans != nil {
		t.Error("the other board's plans are still shown")
	}
	if f.awaitPlans(); !strings.HasPrefix(f.onShow(), "The only plan false") || f.Playback.Differs('x') {
		t.Errorf("got %q", f.onShow())
	}
}

func TestChoosingTheFirstMoveShowsItsReason(t *testing.T) {
	f := open(t, nineteen)
	f.awaitVerdict()
	if _, chosen := f.Playback.Chosen(); chosen {
		t.Error("a move is chosen from the start")
	}
	f.must(f.Playback.Choose(0))
	f.awaitPlans()
	if step, chosen := f.Playback.Chosen(); !chosen || step != 0 || f.Playback.Shown() != f.Pack.Design() {
		t.Errorf("step %d is chosen: %v", step, chosen)
	}
	f.must(f.Playback.Seek(99))
	if _, chosen := f.Playback.Chosen(); chosen || !f.Playback.Shown().Solved() {
		t.Error("a move is chosen after the last")
	}
	if f.Playback.Stop(); f.Playback.Begun() {
		t.Error("the solution is still on show")
	}
}

func TestTheTrickIsJudgedAfterEveryEdit(t *testing.T) {
	f := open(t, twoPlans)
	f.refuses(f.Playback.AvoidTrick(), "no solution is known")
	f.Pack.SetBoard("draw", boardtest.Board(t, nineteen))
	f.Pack.SetTrick(model.Trick{Piece: 'f', Direction: model.Up})
	if got := f.awaitTrick(); got != "f↑ is needed: nothing else solves it" {
		t.Errorf("got %q", got)
	}
	f.must(f.Sketch.Remove(model.Square{Row: 4}))
	if got := f.awaitTrick(); got != "f↑ cannot be played, since f is not on the board" || f.Hand.Verdict().Moves != 17 {
		t.Errorf("got %q", got)
	}
	if f.Hand.SetPreview(&hand.Preview{Board: boardtest.Board(t, nineteen)}); f.Hand.Trick() != (model.Trick{}) {
		t.Error("an unrelated board has the design's trick")
	}
}

func TestTheSolutionThatAvoidsTheTrickCanBePlayed(t *testing.T) {
	f := open(t, "....../..a.../xxa.../....../....../......")
	f.Pack.SetTrick(model.Trick{Piece: 'a', Direction: model.Up})
	if got := f.awaitTrick(); got != "avoiding a↑ costs 1 step" {
		t.Errorf("got %q", got)
	}
	if f.must(f.Playback.AvoidTrick()); f.onShow() != "Without the trick: 6 steps true [a↓ x→]" || !f.Playback.Animating() {
		t.Errorf("got %q", f.onShow())
	}
	f.awaitPlans()
	if f.must(f.Playback.Another(1)); f.onShow() != "The only plan true [a↑ x→]" {
		t.Errorf("got %q", f.onShow())
	}
}

func TestTheTrickFollowsItsPiece(t *testing.T) {
	f := open(t, nineteen)
	f.Pack.SetTrick(model.Trick{Piece: 'f', Direction: model.Up})
	want := func(trick string) {
		t.Helper()
		if got := f.Hand.Trick().String(); got != trick {
			t.Errorf("the trick is %q, want %q", got, trick)
		}
	}
	f.must(click(f.Sketch, at(4, 0)))
	f.must(f.Sketch.Relabel('q'))
	want("q up")
	f.must(click(f.Sketch, at(0, 0)))
	f.must(f.Sketch.Relabel('q'))
	want("h up")
	f.must(f.Sketch.Transform(model.TurnRight))
	want("h right")
}

func TestAVersionSurvivesUndoAndANewEdit(t *testing.T) {
	f := open(t, nineteen, lunar)
	f.Pack.SetMetric(model.Rush, model.Slides)
	f.must(f.Sketch.Remove(model.Square{Row: 4}))
	withoutF := f.Pack.Design()
	f.loop.Until(t, func() bool { _, known := f.Versions.Before(); return known })
	if before, _ := f.Versions.Before(); before.Moves != 19 || f.Hand.Verdict().Moves != 8 {
		t.Errorf("the edit took it from %d to %d", before.Moves, f.Hand.Verdict().Moves)
	}
	f.undo()
	f.must(f.Sketch.Remove(model.Square{}))
	f.must(f.Sketch.Remove(model.Square{Row: 2, Col: 1})) // a board without x is not listed
	f.pick(1)
	if _, known := f.Versions.Before(); known || len(f.Versions.Boards()) != 1 {
		t.Errorf("another puzzle has the versions %v", f.Versions.Boards())
	}
	f.pick(0)
	tried := f.Versions.Boards()
	if len(tried) != 3 || tried[1] != withoutF {
		t.Fatalf("the versions are %v", tried)
	}
	f.loop.Until(t, func() bool { return f.Versions.Summary(tried[2]).Decided() })
	if f.Versions.Restore(tried[1]); f.Pack.Design() != withoutF || len(f.Versions.Boards()) != 3 {
		t.Errorf("going back gives %s", f.Pack.Design())
	}
}

func TestOnlyStarredVersionsAreSaved(t *testing.T) {
	f := open(t, nineteen)
	first := f.Pack.Design()
	f.must(f.Sketch.Remove(model.Square{Row: 4}))
	second := f.Pack.Design()
	f.must(f.Sketch.Remove(model.Square{}))
	f.Versions.ToggleStar(second)
	f.Versions.ToggleStar(first)
	f.Versions.ToggleStar(second)
	f.File.Replace(file.Opened{Pack: f.Pack.Contents()})
	if got := f.Versions.Boards(); f.Pack.Len() != 1 || !slices.Equal(got, []model.Board{first, f.Pack.Design()}) || !f.Versions.Starred(first) {
		t.Errorf("it opens with %v", got)
	}
}

func TestAllMovesFollowThePositionInPlay(t *testing.T) {
	f := open(t, "...../A.C../B..../...D./.X...")
	marks := func() string {
		f.loop.Until(t, func() bool { return f.Options.List != nil })
		return fmt.Sprint(explain.Best(f.Options.List), lists.Map(f.Options.List, func(o explain.Option) string { return explain.Way(o.Move) + o.Against(explain.Best(f.Options.List)) }))
	}
	if f.Options.Toggle(); marks() != "8 [A→best C←dead]" {
		t.Errorf("got %q", marks())
	}
	f.must(f.Play.Start())
	f.must(f.Play.Select('A'))
	f.must(f.Play.Move(model.Right, 1))
	if left, known := f.Play.Left(); !strings.HasPrefix(marks(), "7 [A↓best") || !known || left != 7 {
		t.Errorf("got %q, with %d left", marks(), left)
	}
	if f.Options.Toggle(); f.Options.List != nil {
		t.Error("the marks stay when they are turned off")
	}
}

func TestADeadLotNamesItsBlockers(t *testing.T) {
	f := open(t, "...a../...a../xx.a../...b../...b.c/...b.c")
	f.loop.Until(t, func() bool { return f.Reasons.Deadlock != nil })
	if got := f.Reasons.Deadlock.String(); got != "x is blocked by a and b; x gets as far as C3" {
		t.Errorf("got %q", got)
	}
	if f.must(f.Sketch.Remove(model.Square{Col: 3})); f.Reasons.Deadlock != nil {
		t.Error("the old board's blockers are still shown")
	}
}

func TestBackwardsOffersOnlyTheSquaresThatLeadHere(t *testing.T) {
	f := open(t, "...../..A../..X../...../.....")
	if f.WhatIf.Toggle(true); f.WhatIf.Question() != (aids.Question{}) {
		t.Error("it asks about a piece that is not on the board")
	}
	f.must(click(f.Sketch, at(2, 2)))
	f.loop.Until(t, func() bool { return len(f.WhatIf.Answers()) >= 2 })
	for _, a := range f.WhatIf.Answers() {
		if a.At.Col != 2 || a.At.Row < 3 || a.Moves != 1 {
			t.Errorf("it offers %+v", a)
		}
	}
	if f.WhatIf.Toggle(false); !f.WhatIf.On() || f.WhatIf.Backwards() {
		t.Error("What if did not take over")
	}
}

func TestABarOfTheChartBrowsesItsPositions(t *testing.T) {
	f := open(t, nineteen)
	f.Assist.SetOpen(true)
	f.awaitOffers(f.Assist.Changes)
	f.Assist.Browse(40, f.must)
	f.loop.Until(t, func() bool { return f.Hand.Preview() != nil })
	first := f.Hand.Board()
	f.Hand.Preview().Browse(-1)
	if f.Hand.Preview().Take(); f.Pack.Design() == first || boardtest.Count(first, "") != 40 || f.awaitVerdict().Moves != 40 {
		t.Errorf("it went from %s to %s", first, f.Pack.Design())
	}
}

func TestTheOldestVersionWithNoStarIsForgottenFirst(t *testing.T) {
	const mostKept = 200
	f := open(t, "X..../...../...../...../.....")
	lone, boards := f.Pack.Design(), []model.Board{f.Pack.Design()}
	f.Versions.ToggleStar(lone)
	for i := 0; len(boards) <= mostKept; i++ {
		if b, err := lone.Place(model.Piece{Letter: rune('A' + i/25), At: model.Square{Row: i % 25 / 5, Col: i % 5}, Length: 1}); err == nil {
			boards = append(boards, b)
		}
	}
	for _, b := range boards[:mostKept] {
		f.Pack.SetBoard("edit", b)
	}
	if got := f.Versions.Boards(); !slices.Equal(got, boards[:mostKept]) {
		t.Errorf("it keeps %d of the first %d", len(got), mostKept)
	}
	if f.Pack.SetBoard("edit", boards[mostKept]); !slices.Equal(f.Versions.Boards(), slices.Delete(boards, 1, 2)) {
		t.Errorf("it keeps %d, from %v", len(f.Versions.Boards()), f.Versions.Boards()[:2])
	}
}

func TestAPreviewIsComparedWithTheDesignOnlyIfItWasMadeFromIt(t *testing.T) {
	f := open(t, boardtest.EmptyLots[3])
	f.awaitVerdict()
	f.Pack.SetBoard("edit", boardtest.Board(t, boardtest.EmptyLots[2]))
	if _, known := f.Versions.Before(); known {
		t.Error("an edit is compared before its verdict is known")
	}
	f.awaitVerdict()
	for _, ofDesign := range []bool{true, false} {
		f.Hand.SetPreview(&hand.Preview{Board: boardtest.Board(t, boardtest.EmptyLots[1]), OfDesign: ofDesign})
		f.awaitVerdict()
		if before, known := f.Versions.Before(); known != ofDesign || known && before.Board != f.Pack.Design() {
			t.Errorf("of the design %v: it is compared with %s", ofDesign, before.Board)
		}
	}
	f.Pack.SetBoard("paste", boardtest.Board(t, lunar))
	f.awaitVerdict()
	if _, known := f.Versions.Before(); known {
		t.Error("a board is compared with one of another game")
	}
}

func TestAnotherPackForgetsTheVersions(t *testing.T) {
	f := open(t, lunar)
	f.must(click(f.Sketch, at(0, 0)))
	f.File.Replace(file.Opened{Pack: model.Pack{Puzzles: boardtest.Puzzles(t, twoPlans)}})
	f.awaitVerdict()
	f.loop.Until(t, func() bool { return f.Study.Busy() == "" })
	if _, known := f.Versions.Before(); known || len(f.Versions.Boards()) != 1 {
		t.Errorf("it has the versions %v", f.Versions.Boards())
	}
}

func TestANewTrickKeepsThePlansThatWereFound(t *testing.T) {
	f := open(t, twoPlans)
	f.awaitPlans()
	f.must(f.Playback.Another(1))
	if f.Pack.SetTrick(model.Trick{Piece: 'X', Direction: model.Up}); !strings.HasPrefix(f.onShow(), "Plan 2 of 2") {
		t.Errorf("got %q", f.onShow())
	}
	if f.must(f.Sketch.Transform(model.FlipLeftRight)); f.Reasons.Plans != nil {
		t.Error("the old board's plans are still shown")
	}
}

func TestPlansThatCannotBeCountedLeaveTheBestSolutionOnShow(t *testing.T) {
	f := open(t, twoPlans)
	f.awaitPlans()
	f.Reasons.Plans = &explain.Plans{}
	if f.Feed.Announce(change.Reasons); f.onShow() != "Too many positions to count the plans false [X← X↑]" || f.Playback.Differs('X') {
		t.Errorf("got %q", f.onShow())
	}
}

func TestAllMovesMarksNothingOnASolvedPosition(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSession(t.TempDir(), 0, model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1])})
		defer s.end()
		s.Options.Toggle()
		if s.settle(); len(s.Options.List) == 0 || s.Playback.Seek(1) != nil {
			t.Fatal("the design has no marks")
		}
		if s.settle(); s.Options.List != nil || s.Options.TooMany {
			t.Errorf("the solved position has %v", s.Options.List)
		}
	})
}
