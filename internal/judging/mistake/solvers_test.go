package mistake

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A wrong solver that failed for some other reason would pass for caught, and tell students something false.
func TestEachWrongSolverMakesItsOwnMistake(t *testing.T) {
	const tie, shut = "...../..D.E/.C.../.A..X/...B.", "....../....../xx..aa/....../....../......"
	for _, c := range []struct{ id, board, starts string }{
		{"order-uldr", tie, "XU XL ."},
		{"pod-cannot-cross", "..X../...../...../..A../.....", "XD ."},
		{"pod-stops-on-centre", "..X../...../...../...../.....", "XD ..... ..... ..X.."},
		{"edges-are-walls", "..X../...../...../...../.....", ""},
		{"edges-are-walls", "..X../...../...../A..B./.....", "AR XD ."},
		{"edges-are-walls", "..X../...../...../A..../.B...", "AR"},
		{"bots-fly-off", "..X../..B../...../..A../.....", "BL XD ..... ..... ..X.. ..A.. ....."},
		{"bot-wins", "..B../...../...../..A../X....", "BD ."},
		{"only-pod-moves", boardtest.LunarExample, ""},
		{"only-pod-moves", "..X../...../...../..A../.....", "XD ."},
		{"prints-first-grid", "..X../...../...../..A../.....", "XD ..X.. ....."},
		{"stops-at-gap", "..X../...../...../A..C./.....", "AR XD ."},
		{"stops-at-gap", "..X../...../...../C..A./.....", ""},
		{"four-bots", "..X../...../...../D..E./.....", "DR XD ."},
		{"bots-avoid-centre", "..X../...../...../A..B./.....", "AR XD ."},
		{"never-backs-up", "....../....../aaxx../....../....../......", "2 x r x r"},
		{"never-backs-up", "...dd./....c./..xxc./bbe.c./ggeff./.aaa..", "-1"},
		{"never-minus-one", shut, ""},
		{"any-car-wins", shut, "0"},
		{"any-car-wins", "....../....../xx.aa./....../....../......", "1 a r"},
		{"letters-end-at-x", "....../....../..xxzz/....../....../......", "2 x r x r"},
		{"drives-out", shut, "-1"},
		{"late-goal-test", "aa..../....../....xx/....../....../......", "1 a r"},
		{"counts-slides", boardtest.EmptyLots[3], "1 x r"},
		{"drives-out", boardtest.EmptyLots[1], "2 x r x r"},
		{"drives-off", "....../....../xx.a../...a../...a../...a..", "5 a d x r"},
		{"any-row-wins", "....../...xx./....../....../....../......", "1 x r"},
		{"upright-wins", ".....x/.....x/....../....../....../......", "1 x d"},
		{"upright-wins", "....x./....x./....../....../....../......", "-1"},
		{"upright-wins", "....../....../.....x/.....x/....../......", "0"},
		{"upright-wins", "....../....../....../.....x/.....x/......", "1 x u"},
		{"flat-player", "....../....../.....x/.....x/....../......", "0"},
		{"any-row-wins", "....../.....x/.....x/....../....../......", "-1"},
		{"never-backs-up", "...#../...b../.xxb../..aaa#/....../......", "7 a l a l b d b d x r"},
		{"stops-at-clear-lane", boardtest.EmptyLots[0], "0"},
		{"flat-player", "....../....../...x../...x../....../......", "1 x r"},
		{"short-player", "....../....../..xxx./....../....../......", "2 x r x r"},
		{"o-is-empty", "....../....../..xxo./....o./....../......", "2 x r x r"},
		{"stops-at-gap", "....../....../..xxb./....b./....../......", "-1"},
		{"stops-at-gap", "cc..../....../..xxa./....a./....../......", "3 a d x r x r"},
	} {
		if got := strings.Join(strings.Fields(tryOne(t, c.id, c.board).answer), " "); !strings.HasPrefix(got, c.starts) || (got == "") != (c.starts == "") {
			t.Errorf("%s answers %s with %q, want %q", c.id, c.board, got, c.starts)
		}
	}
}

func TestATrivialBoardCatchesOnlyMistakesOfOutput(t *testing.T) {
	for board, fail := range map[string][]string{
		"..X../...../...../..A../.....":             {"prints-first-grid"},
		"....../....../...xx./....../....../......": {"drives-out", "stops-one-short"},
	} {
		c := newClass(t, board)
		var got []string
		for _, f := range c.findings {
			if f.Cases != nil {
				got = append(got, f.ID)
			}
		}
		if !slices.Equal(got, fail) {
			t.Errorf("%s catches %q, want %q", board, got, fail)
		}
	}
}

func TestAConventionalStatementDropsOnlyTheMistakesThatCannotShow(t *testing.T) {
	for id, listed := range map[string]bool{"never-backs-up": true, "o-is-empty": false, "upright-wins": false, "short-vehicles": false} {
		if got := slices.ContainsFunc(All(judge.Statement{Game: model.Rush, Conventional: true}), func(m Mistake) bool { return m.ID == id }); got != listed {
			t.Errorf("%s is listed: %v", id, got)
		}
	}
}

func TestAMistakeNeedsTwoSecretCases(t *testing.T) {
	for samples, want := range map[string]struct {
		summary      string
		lacking      int
		missed, thin bool
	}{
		"":         {"", 2, true, false},
		"s":        {"1", 2, false, true},
		"s.":       {"1, 2", 1, false, true},
		"..":       {"1, 2", 0, false, false},
		"......":   {"1, 2, 3, 4, 5, 6", 0, false, false},
		"s.......": {"1, 2, 3, 4, 5, 6 and 2 more", 0, false, false},
	} {
		var f Finding
		for i, c := range samples {
			f.Cases = append(f.Cases, judge.Case{Index: i, Puzzle: model.Puzzle{Sample: c == 's'}})
		}
		if all := []Finding{f}; f.Summary() != want.summary || f.Lacking() != want.lacking || (len(Missed(all)) > 0) != want.missed || (len(Thin(all)) > 0) != want.thin {
			t.Errorf("%q: the cases %q lack %d; missed %v, thin %v", samples, f.Summary(), f.Lacking(), Missed(all), Thin(all))
		}
	}
}

func TestWrongSolversWriteSlides(t *testing.T) {
	mistakes := All(judge.Statement{Game: model.Rush, Problem: &model.Problem{Game: model.Rush, Metric: model.Slides}})
	s, _ := solver.Solve(t.Context(), boardtest.Board(t, boardtest.EmptyLots[2]), model.Slides)
	for id, want := range map[string]string{"drives-out": "1\nx r 3", "fewest-steps": "1\nx r 2", "counts-steps": "2\nx r 1\nx r 1"} {
		if got := Try(t.Context(), mistakes, s, 0)[slices.IndexFunc(mistakes, func(m Mistake) bool { return m.ID == id })].answer; got != want {
			t.Errorf("%s answers %q", id, got)
		}
	}
}

func TestAWrongSolverFindsTheExitOnEverySide(t *testing.T) {
	b := boardtest.Board(t, "size=4x5 ...a./xx.a./...../.....")
	for range 4 {
		b = b.Turned(model.TurnRight)
		s := solved(t, b.String())
		for want, w := range map[int]rushSolver{5: {}, 4: {oneShort: true}} {
			if got := comparablePart(s, w.answer(t.Context(), &trialBoard{Solution: s})); got != strconv.Itoa(want) {
				t.Errorf("%s takes it %s steps, want %d", b, got, want)
			}
		}
	}
}

func TestARareMistakeNeedsOneSecretCase(t *testing.T) {
	if f := (Finding{Mistake: Mistake{rare: true}}); f.Lacking() != 1 {
		t.Errorf("it lacks %d", f.Lacking())
	}
}

func TestGivingUpIsNotMissingTheShortestSolution(t *testing.T) {
	if !(Mistake{diagnosis: notShortest}).MissesShortest() || (Mistake{diagnosis: givesUp}).MissesShortest() {
		t.Error("a search that gives up is confused with one that misses the shortest solution")
	}
}

func TestInSlidesXDrivesOutWithItsLastSlide(t *testing.T) {
	s, _ := solver.Solve(t.Context(), boardtest.Board(t, boardtest.EmptyLots[2]), model.Slides)
	r := rushSolver{drivesOut: true}.read(s)
	for answer, want := range map[string]bool{"x r 3": true, "x r 2\nx r 1": true, "x r 2": false, "x r 4": false, "": false} {
		if got := r.isSolution(judge.ReadAttempt(s, answer).Moves); got != want {
			t.Errorf("%q: got %v", answer, got)
		}
	}
}
