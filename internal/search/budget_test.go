package search

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestABudgetMayBeSpentToTheLast(t *testing.T) {
	var heard []int
	b := Budget{Positions: 10, Moves: 3, Proven: func(n int) { heard = append(heard, n) }}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	got := []error{b.Check(t.Context(), 10), b.Check(t.Context(), 11), b.Check(cancelled, 1), b.Prove(3), b.Prove(4)}
	if !slices.EqualFunc(got, []error{nil, ErrLimit, context.Canceled, nil, ErrLimit}, errors.Is) || !slices.Equal(heard, []int{3, 4}) {
		t.Errorf("got %v, and heard %v", got, heard)
	}
}
