package search

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestABudgetFailsOnlyWhenExceeded(t *testing.T) {
	var bounds []int
	b := Budget{Positions: 10, Moves: 3, Proven: func(n int) { bounds = append(bounds, n) }}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	got := []error{b.Check(t.Context(), 10), b.Check(t.Context(), 11), b.Check(cancelled, 1), b.Prove(3), b.Prove(4)}
	if !slices.EqualFunc(got, []error{nil, ErrLimit, context.Canceled, nil, ErrLimit}, errors.Is) || !slices.Equal(bounds, []int{3, 4}) {
		t.Errorf("got %v, with the bounds %v", got, bounds)
	}
}
