package retrograde

import (
	"math/rand/v2"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestWholeSpaceTotals(t *testing.T) {
	for bots, want := range map[int]struct{ solvable, most int }{
		1: {8, 1}, 2: {240, 2}, 3: {3924, 5}, 4: {49964, 12}, 5: {401572, 14},
	} {
		space, err := Measure(t.Context(), bots)
		if err != nil {
			t.Fatal(err)
		}
		solvable := 0
		for _, level := range space.Levels[1:] {
			solvable += len(level)
		}
		if most := len(space.Levels) - 1; solvable != want.solvable || most != want.most {
			t.Errorf("%d bots: %d solvable, up to %d moves; want %v", bots, solvable, most, want)
		}
	}
}

func TestSpaceAgreesWithThePlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		b := boardtest.Random(model.Lunar, rng)
		space, err := Measure(t.Context(), len(b.Pieces())-1)
		if err != nil {
			t.Fatal(err)
		}
		var occupied uint32
		for _, p := range b.Pieces() {
			occupied |= 1 << Number(p.At)
		}
		pod, _ := b.Piece('X')
		if got, want := space.Distance(ShapeOf(occupied, Number(pod.At))), boardtest.Count(b, ""); got != want {
			t.Errorf("%s: got %d, want %d", b, got, want)
		}
	}
}
