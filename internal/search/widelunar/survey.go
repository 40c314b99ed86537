package widelunar

import (
	"context"

	"gridlock/internal/search/wide"
	"gridlock/model"
)

// A Survey measures all that a board can reach. The zero value is ready, and
// reusing one spares its allocations.
type Survey struct {
	wide.Graph
	// Lettered tells the pods and the bots apart, which makes many more positions.
	Lettered bool

	deck
	seen   wide.Set
	places wide.List[placement]
	buf    []stop
}

// Load takes a finished board. It always reports true: nothing short of a search
// shows that one has no solution.
func (s *Survey) Load(b model.Board) bool {
	s.load(b)
	s.lettered = s.Lettered
	return true
}

// Flood finds the positions and measures them, unless they outweigh the limit.
func (s *Survey) Flood(ctx context.Context, metric model.Metric, limit int) error {
	s.Reset()
	s.seen.Reset(ctx)
	s.places.Reset()
	s.add(&s.start, s.shape(&s.start))
	for i := 0; i < s.places.Len(); i++ {
		if i%64 == 0 {
			if err := (wide.Budget{Positions: limit}).Check(ctx, s.Weight()+s.places.Len()-i); err != nil {
				return err
			}
		}
		c := *s.places.At(i)
		shape := s.shapeAt(&c, s.seen.At(i))
		for token, from := range s.places.At(i)[:len(s.tokens)] {
			s.buf = s.stops(s.buf[:0], shape, token, from, metric == model.Runs)
			for _, stop := range s.buf {
				next, square := s.moved(shape, token, from, stop.square)
				c[token] = square
				s.AddMove(s.add(&c, next))
			}
			c[token] = from
		}
		s.EndPosition(s.solved(shape))
	}
	s.Measure(false)
	return nil
}

func (s *Survey) add(c *placement, now shape) int {
	number := s.seen.Add(s.key(c, now))
	if number == s.places.Len() {
		s.places.Append(*c)
	}
	return number
}

// Pieces lists those that move and have not left, where position i has them.
func (s *Survey) Pieces(i int) (pieces []model.Piece) {
	for token, p := range s.tokens {
		if square := s.places.At(i)[token]; square != gone {
			p.At = squareAt(int(square))
			pieces = append(pieces, p)
		}
	}
	return pieces
}
