package widerush

import (
	"context"

	"gridlock/internal/search/lot"
	"gridlock/internal/search/wide"
	"gridlock/model"
)

// A Survey measures all that a lot can reach. The zero value is ready, and reusing
// one spares its allocations.
type Survey struct {
	wide.Graph
	lanes
	lot  lot.Lot
	seen wide.Set
	buf  []move
}

// Load takes a finished board, and reports false if it plainly has no solution.
func (s *Survey) Load(b model.Board) bool {
	s.lot.Load(b, wide.Ban{})
	return s.lot.Goal >= 0
}

// Flood finds the positions and measures them, unless they outweigh the limit.
func (s *Survey) Flood(ctx context.Context, metric model.Metric, limit int) error {
	s.Reset()
	s.seen.Reset(ctx)
	s.load(&s.lot)
	s.seen.Add(wide.Position{})
	for i := 0; i < s.seen.Len(); i++ {
		if i%64 == 0 {
			if err := (wide.Budget{Positions: limit}).Check(ctx, s.Weight()+s.seen.Len()-i); err != nil {
				return err
			}
		}
		p := s.seen.At(i)
		s.buf = s.moves(s.buf[:0], p, metric == model.Slides)
		for j := range s.buf {
			s.AddMove(s.seen.Add(s.buf[j].to))
		}
		s.EndPosition(s.solved(p))
	}
	s.Measure(true)
	return nil
}

// Pieces lists those that move, where position i has them.
func (s *Survey) Pieces(i int) []model.Piece { return s.pieces(s.seen.At(i)) }
