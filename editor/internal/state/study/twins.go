package study

import (
	"context"
	"errors"
	"fmt"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/twins"
	"gridlock/model"
)

// twinCounts are made afresh whenever the pack's boards change.
type twinCounts struct {
	job      *job.Job
	stale    bool
	counting bool
	counts   map[model.Board]int // the old ones stand until the new ones come
}

// countTwins needs every puzzle's likeness.
func (s *Study) countTwins() {
	if !s.twins.stale {
		return
	}
	var boards []model.Board
	var likenesses []*twins.Likeness
	for key, r := range s.records {
		for range r.copies {
			boards, likenesses = append(boards, key.Board), append(likenesses, r.likeness)
		}
	}
	s.twins.stale, s.twins.counting = false, true
	s.twins.job.Start(func(ctx context.Context, deliver func(func())) {
		counts := map[model.Board]int{}
		for i, count := range twins.Count(ctx, likenesses) {
			counts[boards[i]] = count
		}
		deliver(func() {
			s.twins.counts, s.twins.counting = counts, false
			s.feed.Announce(change.Counts)
		})
	})
}

// Twins is how many a board has in the pack, or -1 where that is not known.
func (s *Study) Twins(b model.Board) int {
	if count, known := s.twins.counts[b]; known && s.held <= twins.MostPuzzles {
		return count
	}
	return -1
}

// Likeness is nil until it is known.
func (s *Study) Likeness(key Key) *twins.Likeness { return s.record(key).likeness }

// TwinsUnknown says why twins cannot be told, if they cannot.
func (s *Study) TwinsUnknown() error {
	switch {
	case s.held > twins.MostPuzzles:
		return fmt.Errorf("twins are found only among %s or fewer; make a new pack from a part of this one", phrase.Count(twins.MostPuzzles, "puzzle"))
	case s.twins.stale || s.twins.counting:
		return errors.New("twins are still being found; try again in a moment")
	}
	return nil
}
