package lanes

import (
	"context"
	"sync"

	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// An Explorer is a [graph.Explorer] for any lot. The zero value is ready.
type Explorer struct {
	graph.Table
	// Widest, if set, also fails Explore once more than so many positions are waiting.
	Widest int

	Lanes
	lot    lot.Lot
	seen   search.Set
	buf    []Move
	slides bool
}

func (s *Explorer) Load(b model.Board) bool {
	s.lot.Load(b, search.Ban{})
	return s.lot.Goal >= 0
}

func (s *Explorer) Explore(ctx context.Context, metric model.Metric, limit int) error {
	s.Reset()
	s.slides = metric == model.Slides
	s.seen.Reset(ctx)
	s.Lanes.Load(&s.lot)
	s.seen.Add(search.Position{})
	for i := 0; i < s.seen.Len(); i++ {
		if i%64 == 0 {
			if err := (search.Budget{Positions: limit}).Check(ctx, s.Weight()+s.seen.Len()-i); err != nil {
				return err
			} else if s.Widest > 0 && s.seen.Len()-i > s.Widest {
				return search.ErrLimit
			}
		}
		p := s.seen.At(i)
		s.buf = s.Moves(s.buf[:0], p, s.slides)
		for j := range s.buf {
			s.AddMove(s.seen.Add(s.buf[j].To))
		}
		s.EndPosition(s.solved(p))
	}
	s.Measure(true)
	return nil
}

func (s *Explorer) Pieces(i int) []model.Piece { return s.pieces(s.seen.At(i)) }

func (s *Explorer) Edge(i, n int) []model.Move {
	buf := moveBuffers.Get().(*[]Move)
	defer moveBuffers.Put(buf)
	*buf = s.Moves((*buf)[:0], s.seen.At(i), s.slides)
	return []model.Move{s.Vehicles[(*buf)[n].Vehicle].Move(int((*buf)[n].By))}
}

// moveBuffers saves Edge from allocating a large buffer on every call.
var moveBuffers = sync.Pool{New: func() any { return new([]Move) }}

func (s *Explorer) Find(b model.Board) int { return s.seen.Find(s.pack(b)) }
