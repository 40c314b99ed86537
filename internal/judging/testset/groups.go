package testset

import (
	"slices"
	"strings"

	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// The groups of a homework, in order. Only the first two can be earned without a search.
var groups = [...]struct {
	name   string
	weight int
}{{"Edge cases", 5}, {"No solution", 10}, {"Short", 25}, {"Long", 25}, {"Traps", 20}, {"Large", 15}}

const (
	edgeGroup = iota
	deadGroup
	shortGroup
	longGroup
	trapGroup
	largeGroup
)

// groupOf goes by what a case is, whatever it was made for. It leaves the ramp in one piece.
func groupOf(c judge.Case) int {
	helps := func(m model.Move) bool { return c.Board.Role(model.Piece{Letter: m.Piece}) == model.Helper }
	switch {
	case !c.Solution.Solvable:
		return deadGroup
	case !slices.ContainsFunc(c.Solution.Moves, helps):
		return edgeGroup
	case isLarge(c):
		return largeGroup
	case strings.HasPrefix(c.Name, trapPrefix):
		return trapGroup
	}
	return shortGroup
}

// putInGroups sorts cases that are in order of their counts into chapters, and gives those their
// weights. What a group with no case would have goes to the short ones.
func putInGroups(cases []judge.Case) (weights map[string]int) {
	slices.SortStableFunc(cases, func(c, d judge.Case) int { return groupOf(c) - groupOf(d) })
	ramp := len(slices.DeleteFunc(slices.Clone(cases), func(c judge.Case) bool { return groupOf(c) != shortGroup }))
	weights, short, spare := map[string]int{}, 0, 100
	for i, c := range cases {
		g := groupOf(c)
		if g == shortGroup {
			if short++; 2*short > ramp+1 {
				g = longGroup
			}
		}
		if cases[i].Chapter = groups[g].name; weights[groups[g].name] == 0 {
			weights[groups[g].name], spare = groups[g].weight, spare-groups[g].weight
		}
	}
	if ramp > 0 {
		weights[groups[shortGroup].name] += spare
	}
	return weights
}
