package satplan

import (
	"slices"

	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// A plan is a solution, which need not be a shortest one.
type plan []slide

type slide struct{ vehicle, to int }

// moves plays a plan until the player is at the exit. It reports false if the plan breaks a
// rule first, or never gets there.
func (p plan) moves(l *lot.Lot, metric model.Metric) (moves []model.Move, solves bool) {
	var offsets [lot.MostVehicles]int
	vacant := l.Floor
	for i, v := range l.Vehicles {
		offsets[i], vacant = v.Start, vacant.Without(v.Squares[v.Start])
	}
	for _, s := range p {
		v, at := &l.Vehicles[s.vehicle], &offsets[s.vehicle]
		if *at == s.to {
			continue
		}
		sign, way := 1, 0
		if s.to < *at {
			sign, way = -1, 1
		}
		if vacant = vacant.Or(v.Squares[*at]); metric != model.Steps {
			moves = append(moves, v.Move(s.to-*at))
		}
		for ; *at != s.to; *at += sign {
			if v.Banned[way] || !v.Squares[*at+sign].Without(vacant).Empty() {
				return nil, false
			} else if metric == model.Steps {
				moves = append(moves, v.Move(sign))
			}
		}
		if vacant = vacant.Without(v.Squares[*at]); offsets[0] == l.Goal {
			return moves, true
		}
	}
	return nil, false
}

// shortened drops every unnecessary slide. The first plan found has many, because the formula
// does not penalize moves.
func (p plan) shortened(l *lot.Lot) plan {
	var trial plan
	for before := len(p) + 1; len(p) < before; {
		before = len(p)
		for i := len(p) - 1; i >= 0; i-- {
			trial = slices.Delete(append(trial[:0], p...), i, i+1)
			if _, solves := trial.moves(l, model.Slides); solves {
				p, trial = trial, p
			}
		}
	}
	return p
}
