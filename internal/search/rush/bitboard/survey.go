package bitboard

import (
	"context"
	"slices"

	"gridlock/model"
)

// Flood finds the positions that lot can reach. It stops once it has more than limit.
func (s *Search) Flood(ctx context.Context, lot *Lot, limit int) error {
	s.load(lot)
	s.begin(s.start)
	for from := 0; from < len(s.found); {
		to := min(from+batch, len(s.found))
		if err := s.deepen(ctx, from, to, false); err != nil || len(s.found) > limit {
			return err
		}
		from = to
	}
	return nil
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

// Pieces lists the vehicles where position i has them.
func (s *Search) Pieces(i int) []model.Piece { return s.pieces(s.found[i]) }

// Covers reports whether vehicles of the same direction cover a lot's vehicles in position i.
func (s *Search) Covers(i int, lot *Lot) bool {
	return !slices.ContainsFunc(lot.Vehicles[:lot.Count], func(v Vehicle) bool { return v.Squares()&^s.found[i].squares[axisOf(v)] != 0 })
}
