package bfs

import (
	"context"

	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/model"
)

// An Explorer is a [graph.Explorer] for any board. The zero value is ready.
type Explorer struct {
	graph.Table
	// Lettered tells the pods and the bots apart, which makes many more positions.
	Lettered bool

	deck
	seen   search.Set
	places search.List[placement]
	buf    []stop
	runs   bool
}

// Load always reports true, because only a search can show that a board has no solution.
func (s *Explorer) Load(b model.Board) bool {
	s.load(b)
	s.lettered = s.Lettered
	return true
}

func (s *Explorer) Explore(ctx context.Context, metric model.Metric, limit int) error {
	s.Reset()
	s.runs = metric == model.Runs
	s.seen.Reset(ctx)
	s.places.Reset()
	s.add(&s.start, s.shape(&s.start))
	for i := 0; i < s.places.Len(); i++ {
		if i%64 == 0 {
			if err := (search.Budget{Positions: limit}).Check(ctx, s.Weight()+s.places.Len()-i); err != nil {
				return err
			}
		}
		c := *s.places.At(i)
		shape := s.shapeAt(&c, s.seen.At(i))
		for token, from := range s.places.At(i)[:len(s.tokens)] {
			s.buf = s.stops(s.buf[:0], shape, token, from, s.runs)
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

func (s *Explorer) add(c *placement, now shape) int {
	number := s.seen.Add(s.key(c, now))
	if number == s.places.Len() {
		s.places.Append(*c)
	}
	return number
}

// Pieces omits the pods that have left.
func (s *Explorer) Pieces(i int) (pieces []model.Piece) {
	for token, p := range s.tokens {
		if square := s.places.At(i)[token]; square != gone {
			p.At = squareAt(int(square))
			pieces = append(pieces, p)
		}
	}
	return pieces
}

func (s *Explorer) Edge(i, n int) []model.Move {
	c := s.places.At(i)
	for token := 0; ; token++ {
		stops := s.stops(nil, s.shape(c), token, c[token], s.runs)
		if n < len(stops) {
			return s.route(c, token, stops[n].square)
		}
		n -= len(stops)
	}
}

func (s *Explorer) Find(b model.Board) int {
	var c placement
	for token, first := range s.tokens {
		c[token] = gone
		if p, ok := b.Piece(first.Letter); ok {
			c[token] = uint8(numberOf(p.At))
		}
	}
	return s.seen.Find(s.key(&c, s.shape(&c)))
}
