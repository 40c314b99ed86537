package wide

import (
	"testing"

	"gridlock/model"
)

// numbered makes a different position of each number.
func numbered(n int) (p Position) {
	for bit := 0; n>>bit > 0; bit++ {
		square := Of(model.Square{Row: bit / 2 % 9, Col: bit % 7})
		if n>>bit&1 != 0 && bit%2 == 0 {
			p.A = p.A.Or(square)
		} else if n>>bit&1 != 0 {
			p.B = p.B.Or(square)
		}
	}
	return p
}

func TestASetNumbersEachPositionOnceHoweverItGrows(t *testing.T) {
	var s Set
	for _, size := range []int{150_000, 3000} { // the second reuses the memory of the first
		s.Reset()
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
