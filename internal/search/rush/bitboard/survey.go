package bitboard

import (
	"context"
	"math"
	"sort"
)

// Unlimited lets Flood find every position.
const Unlimited = math.MaxInt

// Flood finds the positions that lot can reach. It gives up, and reports false,
// once there are more than limit.
func (s *Search) Flood(ctx context.Context, lot *Lot, limit int) (bool, error) {
	s.load(lot)
	s.begin(s.start)
	for from := 0; from < len(s.found); {
		to := min(from+batch, len(s.found))
		if err := s.deepen(ctx, from, to, false); err != nil || len(s.found) > limit {
			return false, err
		}
		from = to
	}
	return true, nil
}

// Measure may be called after a complete Flood. It searches backward from the solved
// positions, and leaves the positions in order of Distance. If none is solved, it reports
// false and changes nothing.
func (s *Search) Measure(ctx context.Context, slides bool) (bool, error) {
	s.spare = s.spare[:0]
	for _, p := range s.found {
		if p.solved() {
			p.depth = 0
			s.spare = append(s.spare, p)
		}
	}
	if len(s.spare) == 0 || s.unpack(s.spare[0]).Vehicles[0].Squares()&exitSquare == 0 || s.lot.Vehicles[0].Vertical {
		return false, nil
	}
	s.begin(s.spare...)
	for from, to := 0, len(s.found); from < to; from, to = to, len(s.found) {
		if err := s.deepen(ctx, from, to, slides); err != nil {
			return false, err
		}
	}
	return true, nil
}

// Len is the number of positions found.
func (s *Search) Len() int { return len(s.found) }

// Distance is the number of moves that solve position i, after Measure.
func (s *Search) Distance(i int) int { return int(s.found[i].depth) }

// AtDistance returns the range of indexes of the positions at a Distance.
func (s *Search) AtDistance(d int) (from, to int) {
	first := func(d int) int { return sort.Search(len(s.found), func(i int) bool { return s.Distance(i) >= d }) }
	return first(d), first(d + 1)
}

// Covers reports whether vehicles stand on all these squares in position i.
func (s *Search) Covers(i int, squares uint64) bool { return s.vacant(&s.found[i])&squares == 0 }

// Lot returns position i, with the vehicles in their original order.
func (s *Search) Lot(i int) Lot { return s.unpack(s.found[i]) }

// Bound may be called after a complete Flood. It returns an upper bound on every Distance,
// or -1 if no position is solved. The bound is the steps from the farthest position to the
// start, plus those from the start to the nearest solved position.
func (s *Search) Bound() int {
	for i := range s.found {
		if s.found[i].solved() {
			return s.Distance(i) + s.Distance(len(s.found)-1)
		}
	}
	return -1
}
