package lists

import (
	"slices"
	"testing"
)

func TestGroupsAndTheirItemsKeepTheirOrder(t *testing.T) {
	got := GroupBy([]string{"truck", "car", "x", "bot", "walls"}, func(s string) int { return len(s) })
	if want := [][]string{{"truck", "walls"}, {"car", "bot"}, {"x"}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}
