// Package search has what the searches of boards of any size share: a budget and a set of positions.
// The searches are in a folder for each game, in a package for each method.
package search

import (
	"context"
	"math/bits"
)

// A Position is where the pieces of one board stand, packed as its game likes.
// A struct stays in registers, where an array would not.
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

// Len is the number of items.
func (l *List[T]) Len() int { return l.length }

// At points to an item.
func (l *List[T]) At(i int) *T { return &l.chunks[i>>chunkBits][i&(1<<chunkBits-1)] }

// Append adds an item.
func (l *List[T]) Append(item T) {
	if l.length>>chunkBits == len(l.chunks) {
		l.chunks = append(l.chunks, new([1 << chunkBits]T))
	}
	*l.At(l.length) = item
	l.length++
}

// Reset empties the list, and keeps its memory.
func (l *List[T]) Reset() { l.length = 0 }

// A Set numbers positions in the order they are added. It needs a Reset first.
type Set struct {
	List[Position]
	// A slot has the top half of a position's hash over its number plus one. The
	// hash says where the slot belongs, so growing reads no position.
	slots, spare []uint64
	shift        uint
	search       context.Context
}

const firstSlotBits = 9

// Reset empties the set. The table starts small again, to stay in the cache.
// Once the search has been cancelled a large table grows no more, since that takes long, and
// has room only for some thousands of positions.
func (s *Set) Reset(search context.Context) {
	s.List.Reset()
	s.search = search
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
	if len(old) > small && s.search.Err() != nil {
		return
	}
	slots, shift := cleared(s.spare, len(old)<<factor), s.shift-factor
	for i, held := range old {
		if i%small == 0 && i > 0 && s.search.Err() != nil {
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
	if cap(old) <= 16*small { // a large one is better given back
		s.spare = old
	}
}
