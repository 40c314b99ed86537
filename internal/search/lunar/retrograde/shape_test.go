package retrograde

import (
	"math/bits"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func boardOf(shape Shape) model.Board {
	b := Place(model.Lunar.Empty(), 'X', shape.Pod())
	for letter, bots := 'A', shape.Bots(); bots != 0; letter, bots = letter+1, bots&(bots-1) {
		b = Place(b, letter, bits.TrailingZeros32(bots))
	}
	return b
}

func solutions(b model.Board, moves int) (n int) {
	if moves == 0 && b.Solved() {
		return 1
	}
	for _, m := range b.Moves("") {
		if moves > 0 {
			n += solutions(boardtest.Play(b, m), moves-1)
		}
	}
	return n
}

func TestHasOneSolutionAgreesWithCountingSolutions(t *testing.T) {
	space, err := Measure(t.Context(), 4)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[bool]bool{}
	for moves, level := range space.Levels[:5] {
		for i := 0; i < len(level); i += len(level) / 20 {
			b, unique := boardOf(level[i]), space.HasOneSolution(level[i])
			if seen[unique] = true; unique != (solutions(b, moves) == 1) || len(b.Pieces()) != 5 {
				t.Errorf("%s has %d solutions of %d moves, and unique is %v", b, solutions(b, moves), moves, unique)
			}
		}
	}
	if len(seen) != 2 {
		t.Errorf("want both unique and non-unique shapes, got %v", seen)
	}
}
