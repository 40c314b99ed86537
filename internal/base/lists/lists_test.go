package lists

import (
	"slices"
	"strconv"
	"testing"
)

func TestMapKeepsTheOrder(t *testing.T) {
	if got := Map([]int{2, 1}, strconv.Itoa); !slices.Equal(got, []string{"2", "1"}) {
		t.Errorf("got %q", got)
	}
}

func TestFilterLeavesItsInputUnchanged(t *testing.T) {
	items := []int{1, 2, 3}
	if got := Filter(items, func(n int) bool { return n > 1 }); !slices.Equal(got, []int{2, 3}) || !slices.Equal(items, []int{1, 2, 3}) {
		t.Errorf("got %v, and the input is %v", got, items)
	}
}

func TestCountAndSumGoOverEveryItem(t *testing.T) {
	words := []string{"truck", "car", "walls"}
	if n := Count(words, func(s string) bool { return len(s) == 5 }); n != 2 {
		t.Errorf("counted %d words of five letters", n)
	}
	if sum := Sum(words, func(s string) int { return len(s) }); sum != 13 {
		t.Errorf("summed %d letters", sum)
	}
}
