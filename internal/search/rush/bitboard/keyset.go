package bitboard

import "slices"

// A keySet is a paged bit set. There are too many keys for a flat bit set, but the keys in
// use lie close together, so pages are allocated on demand. Unlike a hash table it never
// probes or rehashes, and it keeps neighbouring positions in the same cache lines.
type keySet struct {
	directory []uint32 // by page number: an index into pages, or 0 for none
	pages     []page
	used      []uint32 // the page numbers in directory
}

const pageBits = 11

type page [1 << pageBits / 64]uint64

// reset empties the set and makes room for keys below limit.
func (s *keySet) reset(limit uint32) {
	for _, number := range s.used {
		s.directory[number] = 0
	}
	s.used, s.pages = s.used[:0], append(s.pages[:0], page{})
	if need := int(limit>>pageBits) + 1; need > len(s.directory) {
		s.directory = append(s.directory, make([]uint32, need-len(s.directory))...)
	}
}

// word returns the word that holds key. Page 0 stands in for all unused pages.
func (s *keySet) word(key uint32) *uint64 {
	return &s.pages[s.directory[key>>pageBits]][key>>6%uint32(len(page{}))]
}

// claim allocates key's page if necessary. Call it before add.
func (s *keySet) claim(key uint32) {
	if s.directory[key>>pageBits] == 0 {
		s.newPage(key >> pageBits)
	}
}

//go:noinline
func (s *keySet) newPage(number uint32) {
	n := len(s.pages)
	s.directory[number], s.used = uint32(n), append(s.used, number)
	if n == cap(s.pages) {
		s.pages = slices.Grow(s.pages, n)
	}
	s.pages = s.pages[:n+1]
	s.pages[n] = page{}
}

// add returns 1 if key is new and 0 if not. Callers add that to a count, because
// branching on it could not be predicted.
func (s *keySet) add(key uint32) int {
	word := s.word(key)
	old := *word
	*word = old | 1<<(key%64)
	return int(^old >> (key % 64) & 1)
}

func (s *keySet) has(key uint32) bool { return *s.word(key)>>(key%64)&1 != 0 }

func (s *keySet) remove(key uint32) { *s.word(key) &^= 1 << (key % 64) }
