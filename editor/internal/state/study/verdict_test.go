package study

import (
	"strings"
	"testing"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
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
