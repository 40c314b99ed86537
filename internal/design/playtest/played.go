package playtest

import (
	"math"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/model"
)

// Played summarizes the plays of a puzzle's current board.
type Played struct {
	Players, Solved, GaveUp, Hints, Restarts int
	Median, OverPar                          float64 // medians of the seconds and the extra moves of those who solved it
	Outdated                                 int     // plays of earlier versions of the board
}

// PlayedOf is zero for a puzzle that has no results.
func PlayedOf(p model.Puzzle) (sum Played) {
	var seconds, overPar []float64
	if p.Plays == (model.Plays{}) {
		return sum
	}
	id := ID(p.Board)
	for _, play := range p.Plays.List() {
		switch {
		case play.Board != id:
			sum.Outdated++
			continue
		case play.Solved:
			sum.Solved++
			seconds, overPar = append(seconds, play.Seconds), append(overPar, float64(play.Moves-play.Par))
		case play.GaveUp:
			sum.GaveUp++
		}
		sum.Players, sum.Hints, sum.Restarts = sum.Players+1, sum.Hints+play.Hints, sum.Restarts+play.Restarts
	}
	sum.Median, sum.OverPar = median(seconds), median(overPar)
	return sum
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}

// A Surprise is how a level's results stand out from its neighbours'.
type Surprise string

const (
	TooHard Surprise = "too hard"
	TooEasy Surprise = "too easy"
)

const (
	neighbours   = 3 // on each side
	surpriseRate = 2.5
	leastSeconds = 10 // a smaller difference may be noise
)

// Surprises compares each level's median time with those of the nearest solved levels. A level
// is too hard if it took much longer, or if more testers gave up than solved it. Its time never
// flags the first level as too easy or the last as too hard, since they are meant to be so.
func Surprises(levels []Played) []Surprise {
	solved := lists.Where(levels, func(l Played) bool { return l.Solved > 0 })
	surprises := make([]Surprise, len(levels))
	for n, i := range solved {
		nearest := slices.Concat(solved[max(n-neighbours, 0):n], solved[n+1:min(n+1+neighbours, len(solved))])
		around := lists.Map(nearest, func(j int) float64 { return levels[j].Median })
		switch own, usual := levels[i].Median, median(around); {
		case len(around) < 2 || math.Abs(own-usual) < leastSeconds:
		case own > usual*surpriseRate && i < len(levels)-1:
			surprises[i] = TooHard
		case own*surpriseRate < usual && i > 0:
			surprises[i] = TooEasy
		}
	}
	for i, l := range levels {
		if l.GaveUp > l.Solved {
			surprises[i] = TooHard
		}
	}
	return surprises
}
