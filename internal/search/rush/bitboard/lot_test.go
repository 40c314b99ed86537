package bitboard

import (
	"math"
	"math/rand/v2"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestBlockedDetectsASquareThatIsAlwaysCovered(t *testing.T) {
	lot := FromBoard(boardtest.Board(t, `
		...a..
		...a..
		xx.a..
		bbbccc
		......
		......`))
	if !lot.Blocked() {
		t.Error("the lot is not found blocked")
	}
}

func TestBlockedIsFalseForEverySolvableLot(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var search Search
	blocked := 0
	for range 3000 {
		if testing.Short() && blocked == 100 {
			break
		}
		b := boardtest.Random(model.Rush, rng)
		lot := FromBoard(b)
		if !lot.Blocked() {
			continue
		}
		blocked++
		if err := search.Flood(t.Context(), &lot, math.MaxInt); err != nil {
			t.Fatal(err)
		}
		if solvable, _ := search.Measure(t.Context(), false); solvable {
			t.Fatalf("%s has a solution", b)
		}
	}
	if blocked < 100 {
		t.Errorf("only %d lots were blocked, too few to tell", blocked)
	}
}
