package study

import (
	"slices"
	"strings"
	"testing"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/twins"
	"gridlock/model"
)

func newStudy(t *testing.T) (*Study, boardtest.Loop) {
	loop := boardtest.NewLoop()
	jobs := job.NewGroup(loop.Post)
	t.Cleanup(jobs.End)
	return New(new(change.Feed), jobs), loop
}

func keysOf(t *testing.T, boards ...string) []Key {
	return lists.Map(boards, func(text string) Key { return Key{boardtest.Board(t, text), model.Steps} })
}

// newIdleStudy holds some boards. The one in hand is unfinished, so no task has to wait for its verdict.
func newIdleStudy(t *testing.T, keys ...Key) (s *Study, finish func()) {
	s, loop := newStudy(t)
	s.Focus(Key{model.Rush.Empty(), model.Steps})
	s.Exchange(nil, keys)
	return s, func() { loop.Until(t, func() bool { return s.Busy() == "" && s.TwinsUnknown() == nil }) }
}

func TestFactsAreFoundOnlyWhenWantedAndOnlyForThePacksBoards(t *testing.T) {
	keys := keysOf(t, boardtest.EmptyLots[1:]...)
	held, removed, wanted := keys[0], keys[1], keys[2]
	s, finish := newIdleStudy(t, held, removed)
	s.Exchange([]Key{removed}, nil)
	s.Want(wanted)
	if finish(); !s.Of(held).Decided() || s.Of(held).Surveyed || s.Of(removed).Decided() || !s.Of(wanted).Decided() {
		t.Errorf("it knows %+v, %+v and %+v", s.Of(held), s.Of(removed), s.Of(wanted))
	}
	s.Resume(true)
	if finish(); !s.Of(held).Surveyed || s.Of(wanted).Surveyed || s.Likeness(wanted) != nil {
		t.Errorf("it knows %+v and %+v", s.Of(held), s.Of(wanted))
	}
}

func TestBusyNamesTheTaskAndHowFarItHasCome(t *testing.T) {
	keys := keysOf(t, boardtest.EmptyLots...)
	s, finish := newIdleStudy(t, keys[:3]...)
	if s.Resume(false); s.Busy() != "Solving… 0%" {
		t.Errorf("at first it says %q", s.Busy())
	}
	finish()
	s.Exchange(nil, keys[3:])
	if s.Resume(false); s.Busy() != "Solving… 75%" {
		t.Errorf("with one of four left, it says %q", s.Busy())
	}
}

func TestBoardsOnShowAreStudiedFirstAndOnlyOnce(t *testing.T) {
	keys := keysOf(t, boardtest.EmptyLots...)
	s, _ := newIdleStudy(t, keys...)
	for _, i := range []int{2, 3, 2} {
		s.Hurry(keys[i])
	}
	got := lists.Map(s.batchFor(tasks[0], &s.waiting[0]), func(r *record) int { return slices.Index(keys, Key{r.Board, r.Metric}) })
	if want := []int{3, 2, 0, 1}; !slices.Equal(got, want) {
		t.Errorf("the order is %v, want %v", got, want)
	}
}

func TestOnlyASlowTaskGivesWayToTheBoardInHand(t *testing.T) {
	keys := keysOf(t, boardtest.EmptyLots[1:]...)
	s, finish := newIdleStudy(t, keys[0])
	s.Resume(false)
	if s.Focus(keys[1]); !strings.HasPrefix(s.Busy(), "Solving") {
		t.Errorf("during the first counts it says %q", s.Busy())
	}
	finish()
	s.Focus(Key{model.Rush.Empty(), model.Steps})
	if s.Resume(true); !strings.HasPrefix(s.Busy(), "Finding times") {
		t.Fatalf("it says %q", s.Busy())
	}
	if s.Focus(keys[2]); s.Busy() != "" {
		t.Errorf("with a verdict pending, it says %q", s.Busy())
	}
}

func TestTwinsAreCountedOnlyUpToALimit(t *testing.T) {
	keys := keysOf(t, boardtest.EmptyLots[1])
	s, finish := newIdleStudy(t, keys...)
	s.Resume(false)
	finish()
	for held, known := range map[int]bool{twins.MostPuzzles: true, twins.MostPuzzles + 1: false} {
		s.held = held
		if (s.TwinsUnknown() == nil) != known || (s.Twins(keys[0].Board) == 0) != known || comparing.needed(s) != known {
			t.Errorf("among %d it has %d twins: %v", held, s.Twins(keys[0].Board), s.TwinsUnknown())
		}
	}
}

func TestOnlyAChangeOfBoardsMakesTheTwinsUnknown(t *testing.T) {
	keys := keysOf(t, boardtest.EmptyLots[1:3]...)
	s, finish := newIdleStudy(t, keys[0])
	s.Resume(false)
	finish()
	if s.Exchange(keys[:1], keys[:1]); s.TwinsUnknown() != nil {
		t.Error("a new name makes them unknown")
	}
	if s.Exchange(keys[:1], keys[1:]); s.TwinsUnknown() == nil {
		t.Error("a new board leaves them known")
	}
}
