package bitboard

import (
	"context"
	"math/bits"
	"slices"
)

// A Search holds the buffers for breadth-first searches. The zero value is ready, and
// reusing one avoids allocation. It is not safe for concurrent use.
type Search struct {
	moveTable
	found []position // in order of depth
	seen  keySet
	spare []position
	marks map[uint32]mark

	placements [2 * Size][]placement
}

const (
	// batch is how many positions are expanded between checks of capacity and cancellation.
	batch = 128
	// mostMoves bounds a position's moves: four in each of twelve lanes.
	mostMoves = 4 * 2 * Size
)

// begin starts a search from the given positions.
func (s *Search) begin(from ...position) {
	s.found = append(s.found[:0], from...)
	s.seen.reset(s.keys)
	for _, p := range from {
		s.seen.claim(p.key)
		s.seen.add(p.key)
	}
}

// deepen appends the unseen neighbours of found[from:to].
func (s *Search) deepen(ctx context.Context, from, to int, slides bool) error {
	for ; from < to; from += batch {
		if n := len(s.found); n+batch*mostMoves >= cap(s.found) {
			s.found = slices.Grow(s.found, n+2*batch*mostMoves)
		}
		s.expand(from, min(from+batch, to), slides)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// expand is the inner loop of every search. To avoid a branch, it writes every neighbour
// past the end of found, and advances the end only if the neighbour is new.
func (s *Search) expand(from, to int, slides bool) {
	found, n := s.found[:cap(s.found)], len(s.found)
	var passable uint64
	if slides {
		passable = allSquares
	}
	for i := from; i < to; i++ {
		p := &found[i]
		vacant := s.vacant(p)
		horizontal, vertical := p.moves(vacant)
		vacant &= passable
		for ; horizontal != 0; horizontal &= horizontal - 1 {
			squares, key := p.squares[0], p.key
			for st := &s.steps[0][bits.TrailingZeros64(horizontal)%64]; ; st = &s.steps[0][st.next%64] {
				squares, key = squares^st.toggle, key+st.delta
				found[n].set(squares, p.squares[1], key, p.depth+1)
				s.seen.claim(key)
				n += s.seen.add(key)
				if vacant&st.beyond == 0 {
					break
				}
			}
		}
		for ; vertical != 0; vertical &= vertical - 1 {
			squares, key := p.squares[1], p.key
			for st := &s.steps[1][bits.TrailingZeros64(vertical)%64]; ; st = &s.steps[1][st.next%64] {
				squares, key = squares^st.toggle, key+st.delta
				found[n].set(p.squares[0], squares, key, p.depth+1)
				s.seen.claim(key)
				n += s.seen.add(key)
				if vacant&st.beyond == 0 {
					break
				}
			}
		}
	}
	s.found = found[:n]
}

func (p *position) set(horizontal, vertical uint64, key uint32, depth int32) {
	p.squares[0], p.squares[1], p.key, p.depth = horizontal, vertical, key, depth
}
