package parallel

import (
	"context"
	"slices"
	"testing"
)

func TestEachIndexIsVisitedOnce(t *testing.T) {
	visits := make([]int, 100)
	Each(t.Context(), len(visits), func(i int) { visits[i]++ })
	if !slices.Equal(visits, slices.Repeat([]int{1}, len(visits))) {
		t.Errorf("the visits are %v", visits)
	}
}

func TestNoCallStartsAfterACancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var visited []int
	With(ctx, 1, 100, func(i int) {
		if visited = append(visited, i); i == 2 {
			cancel()
		}
	})
	if !slices.Equal(visited, []int{0, 1, 2}) {
		t.Errorf("visited %v", visited)
	}
}
