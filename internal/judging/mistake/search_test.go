package mistake

import (
	"slices"
	"testing"

	"gridlock/model"
)

// over searches from state 0. A move's piece is the state that it leads to, and its distance is its cost.
func over(goal int, moves func(from int) []model.Move) search[int] {
	return search[int]{solved: func(s int) bool { return s == goal }, key: func(s int) uint64 { return uint64(s) }, moves: func(from int, visit func(model.Move, int)) {
		for _, m := range moves(from) {
			visit(m, int(m.Piece))
		}
	}}
}

func to(state, cost int) model.Move { return model.Move{Piece: rune(state), Distance: cost} }

// loop leads from each state to the next, and from the last back to another.
func loop(states, back int) search[int] {
	return over(-1, func(from int) []model.Move {
		if from == states-1 {
			return []model.Move{to(back, 1)}
		}
		return []model.Move{to(from+1, 1)}
	})
}

func TestASearchMayVisitAsManyStatesAsItsLimit(t *testing.T) {
	for most, want := range map[int]error{10: nil, 9: errOverran} {
		s := loop(10, 0)
		s.most = most
		if _, _, _, err := s.run(t.Context()); err != want {
			t.Errorf("10 states within %d: got %v", most, err)
		}
	}
}

func TestAVisitedListRunsOutOfTimeOnlyPastItsBudget(t *testing.T) {
	// Listing the states takes 4,999,950,000 comparisons, and the last move 50,000 more or 50,001.
	for back, want := range map[int]error{49_999: nil, 50_000: errTimeLimit} {
		s := loop(100_000, back)
		s.listVisited = true
		if _, _, _, err := s.run(t.Context()); err != want {
			t.Errorf("going back to %d: got %v", back, err)
		}
	}
}

func TestASearchByCostIsCheapestUnlessItClosesOrTestsEarly(t *testing.T) {
	edges := [][]model.Move{{to(3, 9), to(2, 5), to(1, 1)}, {to(2, 1)}, {to(3, 5), to(4, 1)}, nil, {to(3, 4)}}
	for name, c := range map[string]struct {
		reopens, earlyGoal bool
		want               []model.Move
		expanded           []int
	}{
		"right":          {true, false, []model.Move{to(1, 1), to(2, 1), to(3, 5)}, []int{0, 1, 2, 4}},
		"closes on push": {false, false, []model.Move{to(3, 9)}, []int{0, 1, 2, 4}},
		"tests on push":  {true, true, []model.Move{to(3, 9)}, []int{0}},
	} {
		var expanded []int
		s := over(3, func(from int) []model.Move { expanded = append(expanded, from); return edges[from] })
		s.priority, s.weighted, s.reopens, s.earlyGoal = func(_, cost int) int { return cost }, true, c.reopens, c.earlyGoal
		if got, _, _, _ := s.run(t.Context()); !slices.Equal(got, c.want) || !slices.Equal(expanded, c.expanded) {
			t.Errorf("%s: got %v, after expanding %v", name, got, expanded)
		}
	}
}
