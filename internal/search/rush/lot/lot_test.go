package lot

import (
	"maps"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/search"
)

func TestARangeEndsAtWhatAVehicleCanNeverPass(t *testing.T) {
	var l Lot
	l.Load(boardtest.Board(t, "size=5x7 exit=right:3 .aa.bb./......./xx..c../....c../.dd.#.."), search.Ban{})
	got := map[rune][2]int{}
	for _, v := range l.Vehicles {
		got[v.Letter] = [2]int{v.Low, v.High}
	}
	if want := map[rune][2]int{'a': {0, 3}, 'b': {2, 5}, 'c': {0, 2}, 'd': {0, 2}, 'x': {0, 5}}; !maps.Equal(got, want) || l.Goal != 5 {
		t.Errorf("got %v, with the goal %d", got, l.Goal)
	}
}
