package stress

import (
	"context"
	"errors"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/grade"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

const (
	oneStep = "....../....../...xx./....../....../......"
	oneMove = "..X../...../...../..A../....."
	crowded = "a....b/a.cddb/xxce../f.ce../fggh../...hii" // 27 steps
)

var published, lunar = judge.Statement{Game: model.Rush}, judge.Statement{Game: model.Lunar}

func stated(t *testing.T, metric model.Metric, walls int, lots ...string) judge.Statement {
	p := &model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: metric, Walls: walls}
	for _, text := range lots {
		lot, err := model.ParseLot(text)
		if err != nil {
			t.Fatal(err)
		}
		p.Lots = append(p.Lots, lot)
	}
	return judge.Statement{Game: model.Rush, Conventional: true, Problem: p}
}

func casesOf(t *testing.T, st judge.Statement, boards ...string) []judge.Case {
	t.Helper()
	cases, refusals, err := st.Sift(t.Context(), boardtest.Puzzles(t, boards...))
	if err != nil || refusals != nil {
		t.Fatal(err, refusals)
	}
	return cases
}

func searchOf(t *testing.T, st judge.Statement, tests ...string) Search {
	return Search{Assignment: grade.Assignment{Statement: st, Cases: casesOf(t, st, tests...), TimeLimit: judge.DefaultTime}, Timeout: time.Hour, Seed: 1, Choose: true}
}

var (
	accepted = judge.Outcome{Verdict: judge.Accepted}
	wrong    = judge.Outcome{Verdict: judge.WrongAnswer, Detail: "too long"}
	slip     = judge.Outcome{Verdict: judge.WrongAnswer, Slip: judge.Prompt}
	timeOut  = judge.Outcome{Verdict: judge.TimeLimit, Busy: true}
)

// failing makes a program that has an outcome on some cases, and is accepted on the others.
func failing(o judge.Outcome, when func(judge.Case) bool) *Program {
	return &Program{Name: "Student", run: func(c judge.Case) (judge.Outcome, error) {
		if when(c) {
			return o, nil
		}
		return accepted, nil
	}}
}

func always(judge.Case) bool { return true }

func takes(least int) func(judge.Case) bool {
	return func(c judge.Case) bool { return c.Solution.Count() >= least }
}

func has(text string) func(judge.Case) bool {
	return func(c judge.Case) bool { return strings.Contains(c.Input(), text) }
}

// huntIn gives a program some new boards in place of the stream.
func huntIn(t *testing.T, st judge.Statement, p *Program, boards ...string) *Program {
	cases, asked := casesOf(t, st, boards...), 0
	p.hunt(t.Context(), st, func(i int) (judge.Case, bool) {
		asked = i + 1
		c := cases[min(i, len(cases)-1)]
		c.Index = -1
		return c, i < len(cases)
	}, func() bool { return asked <= len(cases) && p.Problem == nil })
	return p
}

func wantSummary(t *testing.T, p *Program, want string) {
	t.Helper()
	if got := p.Summary(); got != "Student: "+want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFailingBoardIsShrunkWithinTheStatement(t *testing.T) {
	for _, test := range []struct {
		name        string
		st          judge.Statement
		fails       func(judge.Case) bool
		board, want string
	}{
		{"pieces go and x advances", published, takes(1), crowded, oneStep},
		{"vehicles get shorter and letters plainer", published, func(c judge.Case) bool { return len(c.Board.Pieces()) > 1 },
			"qqqqq./....../..xxxx/....../....../......", "aa..../....../....xx/....../....../......"},
		{"a letter that matters stays", published, has("q"), "qq..../aa..../....xx/....../....../......", "qq..../....../....xx/....../....../......"},
		{"conventional letters have no gaps", stated(t, "", 0), func(c judge.Case) bool { return c.Board.At(model.Square{Row: 5}) != model.Vacant },
			"aa..../bb..../....xx/....../....../cc....", "....../....../....xx/....../....../aa...."},
		{"walls go", stated(t, model.Slides, 3), has("##"), "#...../....../xx..../....../...##./......", "....../....../....xx/....../...##./......"},
		{"a slide gets shorter", stated(t, model.Slides, 0), takes(1), "....../....../xx..../....../....../......", oneStep},
		{"the lot gets smaller", stated(t, "", 0, "6x6", "4x4 down:2"), takes(1), oneStep, "game=rush size=4x4 exit=down:2 ..../.x../.x../...."},
		{"a Lunar Lockout board stays unsolved", lunar, always, "..X../...../...../..C../B....", "..X../...../...../..A../....."},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := huntIn(t, test.st, failing(wrong, test.fails), test.board)
			if got, want := p.Failure.Board.Canonical(), boardtest.Board(t, test.want).Canonical(); got != want || !test.fails(p.Failure.Case) {
				t.Errorf("got %v, want %v", p.Failure.Board, want)
			}
			if test.st.Game == model.Rush && p.Failure.Board != boardtest.Board(t, test.want) {
				t.Errorf("got the letters of %v", p.Failure.Board)
			}
			wantSummary(t, p, "wrong answer: too long")
		})
	}
}

func TestShrinkingKeepsThePromiseOnPositions(t *testing.T) {
	st := stated(t, "", 1)
	st.Problem.Positions = 2
	p := huntIn(t, st, failing(wrong, func(c judge.Case) bool {
		if n := boardtest.Reachable(c.Board, 100); n > 2 {
			t.Errorf("%v has %d positions", c.Board, n)
		}
		return true
	}), "....../....../..#xx./....../....../......")
	if !has("#.xx")(p.Failure.Case) {
		t.Errorf("got %v", p.Failure.Board)
	}
}

func TestShrinkingKeepsTheKindOfFailure(t *testing.T) {
	p := &Program{run: func(c judge.Case) (judge.Outcome, error) {
		return map[bool]judge.Outcome{true: wrong, false: {Verdict: judge.Crash}}[c.Solution.Count() > 1], nil
	}}
	if huntIn(t, published, p, crowded); p.Failure.Solution.Count() != 2 {
		t.Errorf("got %s on %v", p.Failure.Verdict, p.Failure.Board)
	}
}

func TestAFailureThatIsNotRepeatedAccusesNobody(t *testing.T) {
	runs := 0
	p := huntIn(t, published, failing(wrong, func(judge.Case) bool { runs++; return runs == 1 }), crowded, oneStep)
	wantSummary(t, p, "no failure on 2 boards; 1 failure did not happen again on a second run")
}

func TestASlowProgramIsNotCalledWrong(t *testing.T) {
	for want, o := range map[string]judge.Outcome{"is too slow": timeOut, "needs too much memory": {Verdict: judge.MemoryLimit}} {
		p := huntIn(t, published, failing(o, takes(20)), crowded, oneStep)
		if !strings.HasPrefix(p.Summary(), "Student: no wrong answer, but it "+want) || strings.Contains(p.Summary(), ";") || p.tried != 2 {
			t.Errorf("after %d boards: %s", p.tried, p.Summary())
		}
	}
}

func TestASlowProgramIsStillCaughtOnSmallerBoards(t *testing.T) {
	large := 0
	p := &Program{Name: "Student", run: func(c judge.Case) (judge.Outcome, error) {
		if c.Solution.Count() > 20 {
			large++
			return timeOut, nil
		}
		return wrong, nil
	}}
	if wantSummary(t, huntIn(t, published, p, crowded, crowded, oneStep), "wrong answer: too long"); large != 2 {
		t.Errorf("the large board was run %d times", large)
	}
}

func TestRunningOutOfTimeOnATinyBoardIsAHang(t *testing.T) {
	wantSummary(t, huntIn(t, published, failing(judge.Outcome{Verdict: judge.TimeLimit, Busy: true, Detail: "5s"}, always), oneStep), "it hangs on a board with 5 positions: 5s")
}

func TestASlipIsAFailureUnlessItIsMadeOnTheTests(t *testing.T) {
	if p := huntIn(t, published, failing(slip, always), oneStep); p.Failure == nil {
		t.Error("a new slip passed")
	}
	s := searchOf(t, lunar, oneMove)
	p := &Program{Name: "Student", run: func(c judge.Case) (judge.Outcome, error) {
		return map[bool]judge.Outcome{true: wrong, false: slip}[c.Solution.Count() > 2], nil
	}}
	s.search(t.Context(), []*Program{p}, s.Cases)
	wantSummary(t, p, "wrong answer: too long; it makes a slip of form on the tests, so only its moves were judged")
}

func TestAProgramThatCannotRunIsNotAccused(t *testing.T) {
	p := &Program{Name: "Student", run: func(judge.Case) (judge.Outcome, error) { return judge.Outcome{}, errors.New("cannot run it") }}
	if _, cases := searchOf(t, lunar, oneMove).search(t.Context(), []*Program{p}, nil); cases != nil || p.Example() != "" {
		t.Errorf("got %v", cases)
	}
	wantSummary(t, p, "cannot run it")
}

func TestAFailedTestIsNamedAndAddsNoCase(t *testing.T) {
	s, p := searchOf(t, lunar, oneMove), failing(wrong, always)
	if _, cases := s.search(t.Context(), []*Program{p}, s.Cases); cases != nil {
		t.Errorf("got %v", cases)
	}
	wantSummary(t, p, `wrong answer: too long; it already fails the test "`+s.Cases[0].Title()+`"`)
}

func TestOneCaseCatchesProgramsThatFailItTogether(t *testing.T) {
	programs, cases := searchOf(t, lunar, oneMove).search(t.Context(), []*Program{failing(wrong, takes(2)), failing(wrong, takes(3)), failing(wrong, takes(3))}, nil)
	if len(Cases(programs)) != 2 || len(cases) != 1 || cases[0].Board != programs[1].Failure.Board {
		t.Fatalf("got %v", cases)
	}
	if text := cases[0].Name + cases[0].Notes; strings.Contains(text, "Student") || !strings.Contains(text, "seed 1. It catches 3 programs") {
		t.Errorf("the case says %q", text)
	}
}

func TestFewestBeatsTakingTheCommonestFirst(t *testing.T) {
	got := fewest(t.Context(), [][]int{{0, 1}, {0, 1}, {0, 2}, {0, 2}, {3, 1}, {4, 2}}, map[string][]int{})
	if slices.Sort(got); !slices.Equal(got, []int{1, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestACaseJoinsTheEarningChapterWithTheNearestCount(t *testing.T) {
	const dead = "....../....../xx..aa/....../....../......"
	s := searchOf(t, stated(t, "", 0), oneStep, oneStep, boardtest.EmptyLots[3], crowded, dead)
	if got := s.chapterFor(s.Cases[0]); got != "" {
		t.Errorf("with no weights, got %q", got)
	}
	s.Statement.Problem.Weights, s.Cases[0].Sample = map[string]int{"Samples": 1, "Free": 0, "Short": 1, "Long": 1, "Dead": 1}, true
	for i, name := range []string{"Samples", "Free", "Short", "Long", "Dead"} {
		s.Cases[i].Chapter = name
	}
	for i, want := range []string{"Short", "Short", "Short", "Long", "Dead"} {
		if got := s.chapterFor(s.Cases[i]); got != want {
			t.Errorf("case %d goes to %q, not %q", i, got, want)
		}
	}
}

func TestACancelKeepsWhatWasFound(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	runs := 0
	p := failing(wrong, func(judge.Case) bool {
		if runs++; runs == 2 {
			cancel()
		}
		return true
	})
	if _, cases := searchOf(t, lunar, oneMove).search(ctx, []*Program{p}, nil); len(cases) != 1 || cases[0].Board != p.Failure.Board {
		t.Errorf("got %v", cases)
	}
	wantSummary(t, p, "wrong answer: too long; the search ended before the board was fully shrunk")
}

func TestTheTimeoutEndsTheSearchOfARightProgram(t *testing.T) {
	s, p := searchOf(t, lunar, oneMove), failing(accepted, always)
	s.Timeout = 50 * time.Millisecond
	if _, cases := s.search(t.Context(), []*Program{p}, nil); cases != nil || !strings.HasPrefix(p.Summary(), "Student: no failure on ") {
		t.Errorf("%s, and adds %v", p.Summary(), cases)
	}
}

func TestEveryProgramGetsATurnAndTheSameBoards(t *testing.T) {
	const wanted = 3
	programs := runtime.GOMAXPROCS(0) + 2
	ctx, cancel := context.WithCancel(t.Context())
	s, boards := searchOf(t, lunar, oneMove), make([][]model.Board, programs)
	var all []*Program
	var served sync.WaitGroup
	served.Add(programs)
	for i := range programs {
		all = append(all, failing(wrong, func(c judge.Case) bool { // it is right, so only a turn's end frees its processor
			if boards[i] = append(boards[i], c.Board); len(boards[i]) == wanted {
				served.Done()
			}
			time.Sleep(10 * time.Millisecond)
			return false
		}))
	}
	go func() { served.Wait(); cancel() }()
	s.search(ctx, all, nil)
	for _, got := range boards {
		if !slices.Equal(got[:wanted], boards[0][:wanted]) {
			t.Errorf("got %v and %v", got, boards[0])
		}
	}
}

// BenchmarkFiveWrongPrograms checks that each mistake in testdata/solver.py is found within 30 seconds,
// and that with no mistake it passes.
func BenchmarkFiveWrongPrograms(b *testing.B) {
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		b.Skip("needs python3")
	}
	walled := judge.Statement{Game: model.Rush, Problem: &model.Problem{Purpose: model.Homework, Game: model.Rush, Walls: 2}}
	for _, mistake := range []string{"overestimate", "many-vehicles", "long", "car-behind-x", "two-walls", "none"} {
		b.Run(mistake, func(b *testing.B) {
			st := map[bool]judge.Statement{true: walled, false: published}[mistake == "two-walls"]
			tests, _, _ := st.Sift(b.Context(), boardtest.Puzzles(b, oneStep))
			s := Search{Assignment: grade.Assignment{Statement: st, Cases: tests, TimeLimit: judge.DefaultTime}, Timeout: 30 * time.Second}
			for b.Loop() {
				s.Seed++
				programs, _ := s.Command(b.Context(), []string{string(python), "testdata/solver.py", mistake})
				if f := programs[0].Failure; (f == nil || f.slow()) != (mistake == "none") {
					b.Error(programs[0].Summary())
				} else {
					b.Log(programs[0].Summary(), judge.Boards(Cases(programs)))
				}
			}
		})
	}
}

func TestATestThatHangsAProgramIsNotShrunk(t *testing.T) {
	const tiny = "....../....../..xx../....../....../......"
	for _, c := range []struct {
		outcome judge.Outcome
		want    string
	}{{timeOut, tiny}, {wrong, oneStep}} {
		s, p := searchOf(t, published, tiny), failing(c.outcome, takes(1))
		if s.search(t.Context(), []*Program{p}, s.Cases); p.Failure.Board != boardtest.Board(t, c.want) {
			t.Errorf("%s is shown on %s", c.outcome.Verdict, p.Failure.Board)
		}
	}
	if p := huntIn(t, published, failing(timeOut, takes(1)), tiny); p.Failure.Board != boardtest.Board(t, oneStep) {
		t.Errorf("a hang on a new board is shown on %s", p.Failure.Board)
	}
}

func TestOnlyMoreThanAHundredPositionsMakeAProgramSlow(t *testing.T) {
	if (Failure{Outcome: timeOut, positions: 100}).slow() || !(Failure{Outcome: timeOut, positions: 101}).slow() {
		t.Error("a hang is not told from slowness at 100 positions")
	}
}

func TestShrinkingStopsWhenTheTimeIsUp(t *testing.T) {
	p := failing(wrong, always)
	p.Failure = p.try(t.Context(), casesOf(t, published, boardtest.EmptyLots[3])[0])
	if p.shrink(t.Context(), published, func() bool { return false }) || p.tried != 1 {
		t.Errorf("it tried %d boards", p.tried)
	}
}

func TestARunThatACancelInterruptsIsNoProblemOfTheProgram(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := &Program{run: func(judge.Case) (judge.Outcome, error) { cancel(); return judge.Outcome{}, errors.New("interrupted") }}
	if f := p.try(ctx, casesOf(t, published, oneStep)[0]); f != nil || p.Problem != nil {
		t.Errorf("got %v and %v", f, p.Problem)
	}
}

func TestABoardIsNotMovedToALotOfTheSameSize(t *testing.T) {
	st := stated(t, "", 0, "6x6", "6x6 left:3")
	for _, b := range smaller(st, casesOf(t, st, oneStep)[0].Solution) {
		if b.Variant() != st.Lots()[0] {
			t.Errorf("%s is no smaller", b)
		}
	}
}

func TestFewestTakesOneCaseThatServesAll(t *testing.T) {
	for _, sets := range [][][]int{{{0, 1}, {1, 2}}, {{1, 0}, {1, 2}, {2, 1, 3}}} {
		if got := fewest(t.Context(), sets, map[string][]int{}); !slices.Equal(got, []int{1}) {
			t.Errorf("%v: got %v", sets, got)
		}
	}
}

func TestCasesAreChosenOnlyOnRequest(t *testing.T) {
	s, p := searchOf(t, lunar, oneMove), failing(wrong, always)
	s.Choose, s.Cases[0].Index = false, -1 // as if it were a new board
	if _, cases := s.search(t.Context(), []*Program{p}, s.Cases); cases != nil || p.Failure == nil {
		t.Errorf("%s, and adds %v", p.Summary(), cases)
	}
}

func TestProgressIsReportedOnceInEachSecond(t *testing.T) {
	s := searchOf(t, lunar, oneMove)
	s.Timeout = 2500 * time.Millisecond
	var got [][2]int
	s.Progress = func(done, total int, _ string) { got = append(got, [2]int{done, total}) }
	synctest.Test(t, func(t *testing.T) {
		s.search(t.Context(), []*Program{failing(wrong, func(judge.Case) bool { time.Sleep(700 * time.Millisecond); return false })}, slices.Repeat(s.Cases, 5))
	})
	if !slices.Equal(got, [][2]int{{1, 3}, {2, 3}}) {
		t.Errorf("got %v", got)
	}
}
