package level

import (
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestOnlyAnUnfinishedBoardIsKnownAtSight(t *testing.T) {
	for b, want := range map[model.Board]Status{model.Rush.Empty(): Unfinished, boardtest.Board(t, boardtest.RushExample): Pending} {
		if got := Unsearched(b, model.Steps).Status; got != want {
			t.Errorf("%s is %v", b, got)
		}
	}
}
