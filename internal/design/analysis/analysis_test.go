package analysis

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

func TestOnlyAnUnfinishedBoardIsKnownAtSight(t *testing.T) {
	for b, want := range map[model.Board]Status{model.Rush.Empty(): Unfinished, boardtest.Board(t, boardtest.RushExample): Pending} {
		if got := Unsearched(b, model.Steps).Status; got != want {
			t.Errorf("%s is %v", b, got)
		}
	}
}

func TestAPositionIsAnalysedAlikeWithAGraphAndWithout(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.AnyBoards().Filter(func(b model.Board) bool { return boardtest.Reachable(b, 200) <= 200 }).Draw(t, "board")
		metric := rapid.SampledFrom(b.Variant().Metrics()).Draw(t, "metric")
		a, position := Of(t.Context(), b, metric, solver.Limit{}), b
		if legal := b.Moves(metric); legal != nil {
			position = boardtest.Play(b, rapid.SampledFrom(legal).Draw(t, "move"))
		}
		want := boardtest.Fewest(position, metric, nil)
		for _, from := range []Analysis{a, a.Keeping(1), a.Keeping(InHand)} {
			if got := from.From(t.Context(), position); got.Solution.Count() != want || got.Board != position || !got.Decided() {
				t.Fatalf("%s takes %d, and not %v", position, want, got.Summary)
			}
		}
	})
}

func TestWhatHasBeenFoundTakesNoSecondSearch(t *testing.T) {
	b := boardtest.Board(t, boardtest.RushExample)
	a := Of(t.Context(), b, model.Steps, solver.Limit{}).Keeping(InHand)
	slides, positions := a.CountedIn(t.Context(), model.Slides, Glance).Moves, a.Survey(t.Context(), InHand).Positions
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	got := []int{
		a.CountedIn(cancelled, model.Steps, Glance).Moves, a.CountedIn(cancelled, model.Slides, Glance).Moves,
		a.Survey(cancelled, InHand).Positions, a.From(cancelled, boardtest.Play(b, a.Solution.Moves[0])).Moves,
	}
	if want := []int{16, slides, positions, 15}; !slices.Equal(got, want) || slides == 0 || positions != 1247 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnUndecidedBoardHasBoundsAndNoFacts(t *testing.T) {
	b := boardtest.Board(t, boardtest.Crowded)
	a := Of(t.Context(), b, model.Slides, solver.Limit{Positions: 10})
	facts := a.Survey(t.Context(), Glance).Facts()
	if a.Status != Undecided || a.Moves < 1 || a.Moves > boardtest.CrowdedSlides || a.Solution.Solvable || facts.Idle != -1 || facts.Choice != -1 || facts.Ideas.String() != Unknown {
		t.Errorf("got %+v and %+v", a.Summary, facts)
	}
}

func TestTheWholeLimitIsTriedOnlyIfASmallOneDoesNotSuffice(t *testing.T) {
	small, large := boardtest.Board(t, boardtest.RushExample), boardtest.Board(t, boardtest.Crowded)
	for _, c := range []struct {
		board    model.Board
		limit    int
		suffices bool
		want     []int
	}{
		{small, 0, false, []int{0}}, {large, 0, true, []int{OneOfMany}}, {large, 0, false, []int{OneOfMany, 0}},
		{large, Glance, false, []int{Glance}}, {large, InHand, false, []int{OneOfMany, InHand}},
	} {
		var tried []int
		WithMemoryBudget(solver.Limit{Positions: c.limit}, c.board, func(l solver.Limit) bool { tried = append(tried, l.Positions); return c.suffices })
		if !slices.Equal(tried, c.want) {
			t.Errorf("%+v: tried %v", c, tried)
		}
	}
}

func TestAVerdictIsPutInWordsWithThePacksTier(t *testing.T) {
	for _, c := range []struct {
		status        Status
		moves, atMost int
		whole, brief  string
	}{
		{Solvable, 3, 0, "3 slides · Beginner", "3"},
		{Solvable, 50, 0, "50 slides · Expert", "50"},
		{AlreadySolved, 0, 0, "Already solved", "0"},
		{NoSolution, 0, 0, "No solution", "none"},
		{Undecided, 22, 0, "At least 22 slides", "?"},
		{Undecided, 22, 27, "22 to 27 slides", "?"},
		{Unfinished, 0, 0, "Unfinished", "?"},
	} {
		s := Summary{Status: c.status, Game: model.Rush, Metric: model.Slides, Moves: c.moves, AtMost: c.atMost}.In(model.Pack{})
		if s.String() != c.whole || s.Brief() != c.brief {
			t.Errorf("got %q and %q, want %q and %q", s, s.Brief(), c.whole, c.brief)
		}
	}
}

func TestABoardHasItsOwnCountInEachMetric(t *testing.T) {
	a := Of(t.Context(), boardtest.Board(t, boardtest.EmptyLots[3]), model.Steps, solver.Limit{})
	if slides := a.CountedIn(t.Context(), model.Slides, Glance); a.Moves != 3 || slides.Moves != 1 {
		t.Errorf("got %v and %v", a.Summary, slides.Summary)
	}
}

func TestASurveyListsTheIdeasThatItProves(t *testing.T) {
	for board, want := range map[string]string{boardtest.EmptyLots[3]: "everyone", "hhia../..ia.b/.xxa.b/gge..b/f.ecc./f.ddd.": "detour, everyone, return, stages"} {
		a := Of(t.Context(), boardtest.Board(t, board), model.Slides, solver.Limit{})
		if got := a.Survey(t.Context(), InHand).Ideas.String(); got != want {
			t.Errorf("%s: got %q, want %q", board, got, want)
		}
	}
}
