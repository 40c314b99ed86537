package rush

import (
	"context"
	"math/bits"
	"slices"
)

// A Search is the memory for breadth-first searches. The zero value is ready,
// and reusing one spares every allocation. It serves one goroutine at a time.
type Search struct {
	moveTable
	found []position // in order of depth
	table []slot     // open addressing, over found
	shift uint8      // turns a hash into an index of table
	goals []position
	trail []crumb
}

// A slot holds a key above an index into found, or 0.
type slot uint64

const (
	smallestTable = 1 << 9
	// A batch of positions is expanded between checks for room and cancellation.
	batch = 64
	// mostMoves bounds a position's moves: four in each of twelve lanes.
	mostMoves = 4 * 2 * Size
)

func hash(key uint32, shift uint8) uint32 { return key * 0x9E3779B1 >> (shift & 31) }

// begin starts a search from the given positions.
func (s *Search) begin(expected int, from ...position) {
	s.found = append(s.found[:0], from...)
	s.resize(max(expected, len(from)))
}

// resize makes the table sparse enough for n positions and fills it from found.
// It stays no larger than the search needs, so that it stays in the cache.
func (s *Search) resize(n int) {
	size := max(smallestTable, 1<<bits.Len(uint(n*sparseness(n))))
	s.table = slices.Grow(s.table[:0], size)[:size]
	clear(s.table)
	s.shift = uint8(32 - bits.TrailingZeros(uint(size)))
	for i, p := range s.found {
		s.table[s.slotOf(p.key)] = slot(p.key)<<32 | slot(i)
	}
}

// sparseness is the number of slots for each position. Collisions are branches
// that the processor mispredicts, but past the cache, size costs more.
func sparseness(n int) int {
	if n < 1<<14 {
		return 8
	}
	return 3
}

// slotOf finds key's slot, or the empty one where it belongs.
func (s *Search) slotOf(key uint32) uint32 {
	h := hash(key, s.shift)
	for s.table[h] != 0 && uint32(s.table[h]>>32) != key {
		h = (h + 1) & uint32(len(s.table)-1)
	}
	return h
}

// indexOf returns the index in found of a key, or -1.
func (s *Search) indexOf(key uint32) int {
	if entry := s.table[s.slotOf(key)]; entry != 0 {
		return int(uint32(entry))
	}
	return -1
}

// deepen appends the unseen neighbours of found[from:to].
func (s *Search) deepen(ctx context.Context, from, to int, slides bool) error {
	for ; from < to; from += batch {
		end := min(from+batch, to)
		n, most := len(s.found), (end-from)*mostMoves
		if n*sparseness(n) > 2*len(s.table) || n+most >= len(s.table) {
			s.resize(max(2*n, n+most/4))
		}
		if n+most >= cap(s.found) {
			s.found = slices.Grow(s.found, n+most+1)
		}
		s.expand(from, end, slides)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// expand is the inner loop of every search. It writes each neighbour to the end
// of found, and keeps it only by counting it, because whether a neighbour is
// new is a branch that cannot be predicted.
func (s *Search) expand(from, to int, slides bool) {
	found, n := s.found[:cap(s.found)], len(s.found)
	table, shift := s.table, s.shift
	for i := from; i < to; i++ {
		p := found[i]
		vacant := s.vacant(&p)
		horizontal, vertical := p.moves(vacant)
		if !slides {
			vacant = 0
		}
		for ; horizontal != 0; horizontal &= horizontal - 1 {
			squares, key := p.squares[0], p.key
			for st := &s.steps[0][bits.TrailingZeros64(horizontal)&63]; ; st = &s.steps[0][st.next&63] {
				squares, key = squares^st.toggle, key+st.delta
				found[n].set(squares, p.squares[1], key, p.depth+1)
				if n = insert(table, shift, key, n); vacant&st.beyond == 0 {
					break
				}
			}
		}
		for ; vertical != 0; vertical &= vertical - 1 {
			squares, key := p.squares[1], p.key
			for st := &s.steps[1][bits.TrailingZeros64(vertical)&63]; ; st = &s.steps[1][st.next&63] {
				squares, key = squares^st.toggle, key+st.delta
				found[n].set(p.squares[0], squares, key, p.depth+1)
				if n = insert(table, shift, key, n); vacant&st.beyond == 0 {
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

// insert enters key as index n unless it is there, and returns the next free index.
func insert(table []slot, shift uint8, key uint32, n int) int {
	for h := hash(key, shift); ; h++ {
		at := &table[h&uint32(len(table)-1)]
		entry := *at
		if held := entry >> 32; held*(held^slot(key)) == 0 { // empty, or this key
			isNew := (held - 1) >> 63
			*at = entry | -isNew&(slot(key)<<32|slot(n))
			return n + int(isNew)
		}
	}
}
