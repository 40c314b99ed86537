package level

import (
	"fmt"
	"math"
	"slices"

	"gridlock/internal/phrase"
	"gridlock/model"
)

// Played sums up the plays of a puzzle's present board.
type Played struct {
	Players, Solved, GaveUp, Hints, Restarts int
	Median, OverPar                          float64 // medians of the seconds and the extra moves of those who solved it
	Outdated                                 int     // plays of boards that it had before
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

// The surprises.
const (
	TooHard Surprise = "too hard"
	TooEasy Surprise = "too easy"
)

const (
	neighbours   = 3 // on each side
	surpriseRate = 2.5
	leastSeconds = 10 // a smaller difference is chance
)

// Surprises compares each level, in the pack's order, with the nearest that have been
// solved. A level is too hard if more gave up than solved it, or if it took much
// longer than they did. The first is meant to be easiest, and the last hardest.
func Surprises(levels []Played) []Surprise {
	var solved []int
	for i, l := range levels {
		if l.Solved > 0 {
			solved = append(solved, i)
		}
	}
	surprises := make([]Surprise, len(levels))
	for n, i := range solved {
		var around []float64
		for _, j := range slices.Concat(solved[max(n-neighbours, 0):n], solved[n+1:min(n+1+neighbours, len(solved))]) {
			around = append(around, levels[j].Median)
		}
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

// BySurprise is the column that flags levels.
var BySurprise = &Column{Name: "flag", Text: func(r Row) string {
	if r.Players == 0 && r.Outdated > 0 {
		return "changed"
	}
	return string(r.Surprise)
}}

// PlayColumns follow Columns where a pack has results.
var PlayColumns = []*Column{
	played("players", func(p Played) int { return p.Players }),
	played("solved", func(p Played) int { return p.Solved }),
	played("gave up", func(p Played) int { return p.GaveUp }),
	ofSolvers("median", func(p Played) float64 { return p.Median }, func(s float64) string { return fmt.Sprintf("%d:%02d", int(s+0.5)/60, int(s+0.5)%60) }),
	ofSolvers("over par", func(p Played) float64 { return p.OverPar }, func(n float64) string { return fmt.Sprintf("%+g", n) }),
	played("restarts", func(p Played) int { return p.Restarts }),
	played("hints", func(p Played) int { return p.Hints }),
	BySurprise,
}

func played(name string, number func(Played) int) *Column {
	return counted(name, func(r Row) int {
		if r.Players == 0 {
			return -1
		}
		return number(r.Played)
	})
}

func ofSolvers(name string, value func(Played) float64, write func(float64) string) *Column {
	return &Column{name, func(r Row) string {
		if r.Solved == 0 {
			return ""
		}
		return write(value(r.Played))
	}, func(r Row) float64 { return known(value(r.Played), r.Solved > 0) }}
}

// Report words a puzzle's results.
func (r Row) Report() string {
	text := fmt.Sprintf("solved by %d of %s", r.Solved, phrase.Count(r.Players, "tester"))
	if r.Solved > 0 {
		text += ", in " + Duration(r.Median)
	}
	if r.Surprise != "" {
		text += ": " + string(r.Surprise) + " for its place"
	}
	return text
}
