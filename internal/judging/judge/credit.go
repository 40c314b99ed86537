package judge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// Rates is the problem's credit, or else the credit that all homework had before a problem could state it.
func (st Statement) Rates() model.Credit {
	return *cmp.Or(st.Stated().Credit, &model.Credit{Slip: 0.8, Longer: 0.7})
}

// Ceiling is the most points that a program can get if one of its solutions is longer than the shortest.
// Few boards mislead an A* that overestimates a little, so by its cases alone it would beat a right search with a slip.
func (st Statement) Ceiling() float64 {
	if credit := st.Stated().Credit; credit != nil {
		return max(80, 100*credit.Longer)
	}
	return 100
}

// Assess gives the part of a case that an answer earns in homework, and why: its slip, or that it is a longer solution.
// A problem that states no credit keeps its marks, so new rules apply only to those that do.
// The checkers in export/cpp give the same credit.
func (st Statement) Assess(s solver.Solution, answer string) (credit float64, slip Slip, longer bool) {
	if Check(s, answer) == nil {
		return 1, "", false
	}
	a, slip, stated := ReadAttempt(s, answer), SlipIn(s, answer), st.Stated().Credit != nil
	if game := s.Board.Game(); !a.Solves(s) && (stated || game == model.Lunar) {
		if a = ReadAttempt(s, tidyMoves(game, answer, stated)); a.Moves != nil && a.Solves(s) && a.count(s) == s.Count() {
			slip = MoveForm
		}
	}
	switch {
	case stated && s.Count() == 0 && !slices.ContainsFunc(linesOf(answer), endsIn("0")): // any number would pass for a wrong count line
	case slip != "":
		return st.Rates().Slip, slip, false
	case s.Solvable && a.Solves(s) && a.count(s) > s.Count():
		return st.Rates().Longer * float64(s.Count()) / float64(a.count(s)), "", s.Count() > 0
	}
	return 0, "", false
}

// A Group is a marking group, whose cases share its points evenly.
type Group struct {
	Name   string
	Weight int
	Points float64 // of 100
	Cases  []int   // indexes into the cases
}

// Groups shares 100 points among some cases. A problem with no weights has one group, with no name.
// The samples of a stated problem earn nothing, unless every case is a sample.
func (st Statement) Groups(cases []Case) (groups []Group, err error) {
	weights, total := st.Stated().Weights, 0
	samplesEarn := st.Problem == nil || !slices.ContainsFunc(cases, func(c Case) bool { return !c.Sample })
	for i, c := range cases {
		g := Group{Weight: 1}
		if weight, has := weights[c.Chapter]; c.Sample && !samplesEarn {
			continue
		} else if has {
			g = Group{Name: c.Chapter, Weight: weight}
		} else if len(weights) > 0 {
			err = errors.Join(err, unweighted(c))
			continue
		}
		at := slices.IndexFunc(groups, func(other Group) bool { return other.Name == g.Name })
		if at < 0 {
			at, groups, total = len(groups), append(groups, g), total+g.Weight
		}
		groups[at].Cases = append(groups[at].Cases, i)
	}
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		if !slices.ContainsFunc(groups, func(g Group) bool { return g.Name == name }) {
			err = errors.Join(err, fmt.Errorf("the chapter %q has a weight, but no secret case; add a case, or remove the weight", phrase.Excerpt(name)))
		}
	}
	for i, g := range groups {
		groups[i].Points = 100 * float64(g.Weight) / float64(total)
	}
	return groups, err
}

func unweighted(c Case) error {
	where := phrase.Where(c.Puzzle, c.Index)
	if c.Chapter == "" {
		return fmt.Errorf("%s: it has no chapter, so it has no weight; put it in a chapter", where)
	}
	return fmt.Errorf("%s: its chapter %q has no weight; give the chapter a weight, which may be 0", where, phrase.Excerpt(c.Chapter))
}

// Earned returns the group's points, given each case's credit.
func (g Group) Earned(credit func(i int) float64) float64 {
	return lists.Sum(g.Cases, credit) * g.Points / float64(len(g.Cases))
}

// count counts the moves as they were written, even if two could have been merged.
func (a Attempt) count(s solver.Solution) int {
	if s.Metric == model.Steps {
		return s.Metric.Count(a.Moves)
	}
	return len(a.Moves)
}
