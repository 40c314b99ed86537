package anneal

import (
	"math"

	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// An effort is the settings of one phase. They were found by trial.
type effort struct {
	method      method
	temperature float64 // the loss in moves that is accepted about one time in three
	patience    int     // the work that may pass with no gain in the first phase, or all the work of the second

	// A board with a long solution has few positions at each distance, so one with many is dropped early.
	limit      int // on the positions that are measured
	perMove    int // on a layout's, for each move
	widest     int // on those that wait to be explored, or 0
	solveLimit int // on those of one search
	idleWork   int // what one search for idle pieces costs

	startWith                int   // the helpers of a first board
	mostChanged              int   // pieces or lanes, by one mutation
	growth                   []int // the changes in the number of helpers that a mutation picks from
	fewestVacant, mostVacant int   // squares; no mutation leads away from this range
}

const (
	smallLot = 7 * 7 // the most squares on which a lean lot's positions can be explored
	largeLot = 9 * 9 // and a full lot's
)

// slides estimates the count that is aimed at, in slides.
func (t *attempt) slides() int {
	if t.Metric == model.Steps {
		return t.Moves * 5 / 9
	}
	return t.Moves
}

func (t *attempt) climbingEffort() effort {
	area := t.Rows * t.Cols
	e := effort{method: byExploring, temperature: 2.7, patience: 2e6, limit: 20_000, solveLimit: 60_000, idleWork: 1000,
		startWith: (area - t.Walls) * 32 / 100, mostChanged: 3, growth: []int{-1, 0, 1}, mostVacant: math.MaxInt}
	switch roomy := lot.TruckLength*(min(t.Most, area)+1)+t.Walls < area*4/5; {
	case t.Game == model.Lunar:
		e.temperature, e.patience, e.idleWork = 2.2, 15e4, 100
		e.startWith, e.mostChanged, e.growth = 6-t.Players+t.rng.IntN(2), 1, []int{-1, 0, 0, 0, 0, 0, 0, 0, 0, 1}
	case t.Positions > 0:
		e.temperature, e.patience, e.limit, e.startWith = 1.5, 200*area*area, 4*t.Positions, area*2/5
	case t.Keep.Standard():
		e.method, e.temperature, e.patience, e.limit, e.perMove = byLayout, 2, 35e4, 12_000, 600
		if t.Metric == model.Steps {
			e.temperature, e.limit, e.perMove = 1.6, 26_000, 850
		} else if t.Moves >= 50 {
			e.limit, e.perMove = 5500, 500
		}
		if t.Walls > 0 {
			e.perMove, e.mostChanged = e.perMove*2/5, 4
		}
		if t.rng.IntN(16) == 0 || roomy { // some requests have answers only among layouts with many positions
			e.limit, e.perMove = 6*e.limit, 6*e.perMove
		}
		if t.slides() >= 35 && !roomy {
			e.fewestVacant, e.mostVacant = 6+min(t.Walls, 1), 10
		}
	case area > largeLot || roomy && t.rng.IntN(2) == 0:
		// Each candidate is expensive, so few losses are accepted, and long solutions take more proving.
		e.method, e.temperature, e.patience, e.idleWork = bySolving, 0.5, 30*solveWork, solveWork/4
		e.solveLimit *= min(1+max(t.slides()-22, 0)/2, 8)
	case !roomy:
		if e.widest = 250; t.slides() > 50 {
			e.temperature, e.patience, e.limit, e.widest = 3.3, 15e6, 50_000, 400
		}
	}
	if t.Metric == model.Steps {
		e.temperature *= 2
	}
	if t.Hurried {
		e.patience /= 16
	}
	return e
}

func (t *attempt) refiningEffort() effort {
	e := t.effort
	e.fewestVacant, e.mostVacant, e.widest = 0, math.MaxInt, 0
	switch area := t.Rows * t.Cols; {
	case t.Large:
		e.patience = min(300*t.Positions, 3e6) + 20*t.Positions
	case !t.Crafted || t.Game == model.Lunar:
		e.patience *= 3
	case area > smallLot: // past largeLot, a search is so expensive that the first lean board must do
		e.method, e.temperature, e.solveLimit, e.patience, e.idleWork = bySolving, 0.5, 500_000, 25*solveWork*(largeLot/area), solveWork/4
	default: // the easiest levels get little work, or they would all become the same few boards
		e.patience, e.temperature, e.mostChanged = min(max(115_000*(t.slides()-4), 20_000), 1_150_000), 0.8*e.temperature, 2
		e.limit, e.perMove = max(e.limit, 10_000), max(e.perMove, 1000)
	}
	return e
}
