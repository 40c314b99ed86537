package search

import (
	"context"
	"testing"
)

// numbered returns a different position for each number.
func numbered(n int) Position { return Position{uint64(n % 50), uint64(n / 50 % 50), uint64(n / 2500)} }

func TestASetNumbersEachPositionOnceHoweverItGrows(t *testing.T) {
	var s Set
	for _, size := range []int{150_000, 3000} { // the second reuses the memory of the first
		s.Reset(t.Context())
		for n := range size {
			p := numbered(size - n)
			if found, added := s.Find(p), s.Add(p); found != -1 || added != n {
				t.Fatalf("new position %d is found at %d, and added at %d", n, found, added)
			}
		}
		for n := range size {
			if p := numbered(size - n); s.Add(p) != n || s.Find(p) != n || *s.At(n) != p || s.Len() != size {
				t.Fatalf("position %d is at %d, of %d", n, s.Find(p), s.Len())
			}
		}
	}
}

func TestACancelledSetStopsGrowingAndLosesNothing(t *testing.T) {
	var s Set
	ctx, cancel := context.WithCancel(t.Context())
	s.Reset(ctx)
	for n := range 100_000 {
		if n == 60_000 {
			cancel()
		}
		s.Add(numbered(n))
	}
	cancel()
	if len(s.slots) >= 2*s.Len() || s.Find(numbered(7)) != 7 || s.Find(numbered(99_999)) != 99_999 {
		t.Errorf("%d positions are in %d slots", s.Len(), len(s.slots))
	}
}
