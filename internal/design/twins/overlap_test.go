package twins

import (
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestAnOverlapIsSixTenthsOfTheShorterSolution(t *testing.T) {
	of := func(slides ...uint64) *Likeness { return &Likeness{slides: [][]uint64{slides}} }
	long := of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
	for i, c := range []struct {
		short *Likeness
		want  bool
	}{{of(3, 2, 1, 11, 12), true}, {of(3, 2, 11, 12, 13), false}, {of(6, 5, 4, 3, 2, 1, 11, 12, 13, 14), true}, {of(1, 1, 1, 2, 2, 2, 11, 12, 13, 14), true}, {&Likeness{}, false}, {nil, false}} {
		if c.short.Overlaps(long) != c.want || long.Overlaps(c.short) != c.want {
			t.Errorf("pair %d: the overlap is %v", i, !c.want)
		}
	}
}

func TestALevelOverlapsItselfUnlessItIsShort(t *testing.T) {
	for text, want := range map[string]bool{boardtest.RushExample: true, boardtest.EmptyLots[2]: false, "..X../...../...../..A../.....": false, "...../A.C../B..../...D./.X...": true} {
		b := boardtest.Board(t, text)
		images := []model.Board{b}
		for _, turn := range []model.Symmetry{model.TurnRight, model.TurnRight, model.TurnRight, model.FlipLeftRight, model.TurnRight, model.TurnRight, model.TurnRight} {
			if b.Game() == model.Lunar {
				images = append(images, images[len(images)-1].Turned(turn))
			}
		}
		all := Likenesses(t.Context(), images)
		for i, l := range all {
			if all[0].Overlaps(l) != want {
				t.Errorf("%s and %s: the overlap is %v", b, images[i], !want)
			}
		}
	}
}
