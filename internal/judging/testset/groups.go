package testset

import (
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/model"
)

// A group is one of a homework's marking groups.
type group int

const (
	sampleGroup group = iota
	edgeGroup
	unsolvableGroup
	shortGroup
	longGroup
	trapGroup
	largeGroup
)

// A program that does not search can earn only the edge cases and those with no solution.
var groups = [...]struct {
	name   string
	weight int
}{{"Samples", 0}, {"Edge cases", 5}, {"No solution", 10}, {"Short", 25}, {"Long", 25}, {"Traps", 20}, {"Large", 15}}

// groupOf goes by a case's solution first, and then by its kind. It puts the whole ramp in shortGroup.
func groupOf(c testCase) group {
	movesHelper := func(m model.Move) bool { return c.Board.Role(model.Piece{Letter: m.Piece}) == model.Helper }
	switch {
	case c.kind == sampleCase:
		return sampleGroup
	case !c.Solution.Solvable:
		return unsolvableGroup
	case !slices.ContainsFunc(c.Solution.Moves, movesHelper):
		return edgeGroup
	case c.kind == largeCase:
		return largeGroup
	case c.kind == trapCase:
		return trapGroup
	}
	return shortGroup
}

// putInGroups sorts cases into a chapter for each group, and returns the chapters' weights. The cases
// must be sorted by their counts. The weight of an empty group goes to the short cases.
func putInGroups(cases []testCase) map[string]int {
	slices.SortStableFunc(cases, func(c, d testCase) int { return int(groupOf(c) - groupOf(d)) })
	ramp := lists.Count(cases, func(c testCase) bool { return groupOf(c) == shortGroup })
	weights, short, spare := map[string]int{}, 0, 100
	for i, c := range cases {
		g := groupOf(c)
		if g == shortGroup {
			if short++; 2*short > ramp+1 {
				g = longGroup
			}
		}
		if cases[i].Chapter = groups[g].name; g != sampleGroup && weights[groups[g].name] == 0 {
			weights[groups[g].name], spare = groups[g].weight, spare-groups[g].weight
		}
	}
	if ramp > 0 {
		weights[groups[shortGroup].name] += spare
	}
	return weights
}
