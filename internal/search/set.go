// Package search has the budget and the position set that searches of any board size share.
// The searches are in subfolders, by game and then by method.
package search

import (
	"context"
	"math/bits"
)

// A Position holds the places of a board's pieces. Each game has its own packing.
// It is a struct because Go keeps structs in registers, but not arrays.
type Position struct{ A, B, C uint64 }

func (p Position) hash() uint64 {
	h1, l1 := bits.Mul64(p.A^0x9E3779B97F4A7C15, p.B^0xD1B54A32D192ED03)
	h2, l2 := bits.Mul64(p.C^0xA0761D6478BD642F, 0xE7037ED1A0B428DB)
	return (h1 ^ l1 ^ h2 ^ l2) * 0xBF58476D1CE4E5B9
}

const chunkBits = 13

// A List grows a chunk at a time, so that a long one is never copied and leaves no
// garbage. The zero value is empty.
type List[T any] struct {
	chunks []*[1 << chunkBits]T
	length int
}

func (l *List[T]) Len() int { return l.length }

func (l *List[T]) At(i int) *T { return &l.chunks[i>>chunkBits][i&(1<<chunkBits-1)] }

func (l *List[T]) Append(item T) {
	if l.length>>chunkBits == len(l.chunks) {
		l.chunks = append(l.chunks, new([1 << chunkBits]T))
	}
	*l.At(l.length) = item
	l.length++
}

// Reset empties the list, and keeps its memory.
func (l *List[T]) Reset() { l.length = 0 }

// A Set numbers positions in the order they are added. Call Reset before using it.
type Set struct {
	List[Position]
	// A slot's high half is the high half of a position's hash, and its low half is the position's
	// number plus one. So the table can grow without reading the positions.
	slots, spare []uint64
	shift        uint
	ctx          context.Context
}

const firstSlotBits = 9

// Reset empties the set. The table starts small again, to stay in the cache.
// Growing a large table is slow, so it stops once ctx is cancelled. The caller must then
// stop within a few thousand more positions.
func (s *Set) Reset(ctx context.Context) {
	s.List.Reset()
	s.ctx = ctx
	s.slots, s.shift = cleared(s.slots, 1<<firstSlotBits), 64-firstSlotBits
}

func cleared(slots []uint64, n int) []uint64 {
	if cap(slots) < n {
		return make([]uint64, n)
	}
	clear(slots[:n])
	return slots[:n]
}

// Add returns the number of a position, which is the old Len if it is new.
func (s *Set) Add(p Position) int {
	hash := p.hash()
	slot, number := s.find(p, hash)
	if number >= 0 {
		return number
	}
	s.Append(p)
	s.slots[slot] = hash>>32<<32 | uint64(s.length)
	if 2*s.length > len(s.slots) {
		s.grow()
	}
	return s.length - 1
}

// Find returns the number of a position, or -1.
func (s *Set) Find(p Position) int {
	_, number := s.find(p, p.hash())
	return number
}

func (s *Set) find(p Position, hash uint64) (slot, number int) {
	for slot = int(hash >> (s.shift & 63)); ; slot = (slot + 1) & (len(s.slots) - 1) {
		held := s.slots[slot]
		number = int(uint32(held)) - 1
		if held == 0 || (held^hash)>>32 == 0 && *s.At(number) == p {
			return slot, number
		}
	}
}

func (s *Set) grow() {
	const small = 1 << 16
	factor := uint(1)
	if len(s.slots) < small {
		factor = 2
	}
	old := s.slots
	if len(old) > small && s.ctx.Err() != nil {
		return
	}
	slots, shift := cleared(s.spare, len(old)<<factor), s.shift-factor
	for i, held := range old {
		if i%small == 0 && i > 0 && s.ctx.Err() != nil {
			return
		} else if held == 0 {
			continue
		}
		slot := int(held >> (shift & 63))
		for slots[slot] != 0 {
			slot = (slot + 1) & (len(slots) - 1)
		}
		slots[slot] = held
	}
	s.slots, s.spare, s.shift = slots, nil, shift
	if cap(old) <= 16*small { // leave a large table to the garbage collector
		s.spare = old
	}
}
