package study

import (
	"slices"
	"strings"
	"testing"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

func TestSearchingLongerDecidesWhatWasUndecided(t *testing.T) {
	loop := boardtest.NewLoop()
	jobs := job.NewGroup(loop.Post)
	defer jobs.End()
	s, key := New(new(change.Feed), jobs), Key{boardtest.Board(t, "game=lunar size=7x7 ZC...../...B.A./......./E....../......Y/......./D..X..."), model.Slides}
	await := func() Verdict {
		loop.Until(t, func() bool { return s.Verdict().Status != analysis.Pending })
		return s.Verdict()
	}
	s.findVerdict(key, 20_000)
	first := await()
	if first.Status != analysis.Undecided || !strings.HasPrefix(first.Headline(), "At least") || s.Of(key).Summary != first.Summary {
		t.Fatalf("the verdict is %q", first.Headline())
	}
	for searches := 0; s.SearchLonger() == nil; searches++ {
		if now := s.Verdict(); now.Status != analysis.Pending || now.Moves < first.Moves || searches == 8 {
			t.Fatalf("longer search %d starts at %q", searches, now.Headline())
		}
		await()
	}
	if got := s.Of(key); got.Status != analysis.Solvable || got.Moves != 18 {
		t.Errorf("at last it is %v", got.Summary)
	}
}

func TestAVerdictSaysWhatIsKnownAndWhatIsNotYetProven(t *testing.T) {
	for _, c := range []struct {
		status          analysis.Status
		atLeast, atMost int
		headline, doubt string
	}{
		{analysis.Pending, 0, 0, "Searching…", ""},
		{analysis.Pending, 1, 0, "At least 1 slide…", ""},
		{analysis.Pending, 0, 9, "Solvable in 1 to 9", "Proving the fewest slides…"},
		{analysis.Undecided, 7, 9, "Solvable in 7 to 9", "This solution may not be the shortest."},
		{analysis.Undecided, 7, 0, "At least 7 slides", "Undecided: there may be no solution."},
		{analysis.Solvable, 7, 0, "Solvable in 7 slides", ""},
		{analysis.NoSolution, 0, 0, "No solution", ""},
	} {
		var v Verdict
		v.Summary = analysis.Summary{Status: c.status, Game: model.Rush, Metric: model.Slides, Moves: c.atLeast, AtMost: c.atMost}
		if v.Headline() != c.headline || v.Doubt() != c.doubt {
			t.Errorf("%+v gives %q and %q", c, v.Headline(), v.Doubt())
		}
	}
}

func TestOnlyANarrowerRangeIsAnnounced(t *testing.T) {
	s, _ := newStudy(t)
	announced := false
	s.feed.Subscribe(change.Verdict, func(change.Kind) { announced = true })
	solution := func(piece rune, steps int) *solver.Solution {
		return &solver.Solution{Solvable: true, Metric: model.Steps, Moves: slices.Repeat([]model.Move{{Piece: piece, Direction: model.Right, Distance: 1}}, steps)}
	}
	for i, step := range []struct {
		atLeast int
		best    *solver.Solution
		want    bool
	}{{0, nil, false}, {2, nil, true}, {2, solution('x', 4), true}, {1, solution('a', 4), false}, {2, solution('a', 5), false}, {2, solution('x', 3), true}} {
		announced = false
		if s.narrow(step.atLeast, step.best); announced != step.want || step.best != nil && s.Verdict().Best.Moves[0].Piece != 'x' {
			t.Errorf("step %d is announced: %v; the best is %v", i, announced, s.Verdict().Best.Moves)
		}
	}
}

func TestASurveyIsPartialOnlyIfItEndedWithSomethingUnknown(t *testing.T) {
	for name, c := range map[string]struct {
		alter func(*Survey)
		want  bool
	}{
		"nothing unknown":    {func(*Survey) {}, false},
		"too many positions": {func(s *Survey) { s.TooMany = true }, true},
		"a doubtful piece":   {func(s *Survey) { s.MaybeIdle = []rune("a") }, true},
		"a doubtful idea":    {func(s *Survey) { s.Ideas.Complete = false }, true},
		"still running":      {func(s *Survey) { s.Done, s.TooMany = false, true }, false},
	} {
		s := Survey{Done: true}
		s.Ideas.Complete = true
		if c.alter(&s); s.Partial() != c.want {
			t.Errorf("with %s, partial is %v", name, s.Partial())
		}
	}
}
