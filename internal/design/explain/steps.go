// Package explain says why a board takes the moves that it does, or has no solution. Every
// statement is proven. What a search gave up on is unknown, and is worded so.
package explain

import (
	"fmt"
	"slices"

	"gridlock/internal/base/moves"
	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A Step is one slide of a solution, with its reason.
type Step struct {
	model.Move
	Before model.Board // the position that it is made in
	// For is the later step that needs this one, or -1 for one that brings a player to the goal.
	For     int
	Stops   bool   // it stops that step, rather than making way for it
	Purpose string // of the steps from here to the next that has one

	from, to, swept []model.Square
	stopper         model.Square // the square ahead of where it ends
}

// Steps puts a solution in the order that a person would play it: what makes way for a move comes just before it.
func Steps(s solver.Solution) []Step {
	steps := stepsOf(s.Board, moves.Slides(s.Moves))
	// The new order must keep the count, which it does not if it splits a run.
	if ordered := moves.Slides(onDemand(steps)); s.Metric.Count(ordered) == s.Metric.Count(s.Moves) {
		steps = stepsOf(s.Board, ordered)
	}
	for i := range steps {
		steps[i].For, steps[i].Stops = reason(steps, i)
	}
	addPurposes(steps)
	return steps
}

// InOrder is the solution with its moves in the order of its [Steps].
func InOrder(s solver.Solution) solver.Solution {
	steps := Steps(s)
	s.Moves = nil
	for _, step := range steps {
		if s.Metric == model.Steps {
			s.Moves = append(s.Moves, slices.Repeat([]model.Move{{Piece: step.Piece, Direction: step.Direction, Distance: 1}}, step.Distance)...)
		} else {
			s.Moves = append(s.Moves, step.Move)
		}
	}
	return s
}

func stepsOf(b model.Board, slides []model.Move) []Step {
	steps := make([]Step, len(slides))
	for i, before := range moves.Positions(b, slides)[:len(slides)] {
		s := Step{Move: slides[i], Before: before, stopper: model.Square{Row: -1}}
		p, _ := before.Piece(s.Piece)
		s.from = p.Squares()
		for range s.Distance {
			s.swept, p.At = append(s.swept, p.Squares()...), p.At.Step(s.Direction, 1)
		}
		if s.to, s.swept = p.Squares(), append(s.swept, p.Squares()...); b.Game() == model.Lunar {
			s.stopper = p.At.Step(s.Direction, 1)
		}
		steps[i] = s
	}
	return steps
}

func meet(a, b []model.Square) bool {
	return slices.ContainsFunc(a, func(s model.Square) bool { return slices.Contains(b, s) })
}

// affects reports whether s empties or fills a square that the other step depends on.
func (s *Step) affects(other *Step) bool {
	needed := append(slices.Clip(other.swept), other.stopper)
	return meet(s.from, needed) || meet(s.to, needed)
}

// onDemand makes each slide as late as it can be: just before the first that depends on it.
func onDemand(steps []Step) (ordered []model.Move) {
	made := make([]bool, len(steps))
	var play func(j int)
	play = func(j int) {
		made[j] = true
		for _, own := range [...]bool{false, true} { // the piece's own earlier slide may then join this one
			for i := range j {
				if !made[i] && (steps[i].Piece == steps[j].Piece) == own && (steps[i].affects(&steps[j]) || steps[j].affects(&steps[i])) {
					play(i)
				}
			}
		}
		ordered = append(ordered, steps[j].Move)
	}
	if len(steps) > 0 {
		play(len(steps) - 1)
	}
	return ordered
}

// reason finds the first later step that i stops or makes way for, or else its piece's next.
func reason(steps []Step, i int) (later int, stops bool) {
	s := &steps[i]
	if s.scores() && (i+1 == len(steps) || steps[i+1].Before.At(s.to[0]) == model.Vacant) {
		return -1, false
	}
	left := slices.DeleteFunc(slices.Clone(s.swept), func(square model.Square) bool { return slices.Contains(s.to, square) })
	if s.Before.Game() == model.Lunar { // a bot that is passing does not block
		left = s.from
	}
	for j := i + 1; j < len(steps); j++ {
		if stops := steps[j].stopper == s.to[0]; stops || steps[j].Piece == s.Piece || meet(left, steps[j].swept) {
			return j, stops && steps[j].Piece != s.Piece
		}
	}
	return -1, false
}

func (s *Step) byPlayer() bool { return s.Before.Role(model.Piece{Letter: s.Piece}) == model.Player }
func (s *Step) scores() bool   { return s.byPlayer() && meet(s.to, s.Before.Goal()) }

// Reason is such as "makes way for a↓".
func Reason(steps []Step, i int) string {
	switch s := &steps[i]; {
	case s.For < 0 && !s.byPlayer(): // the solution is not a shortest one
		return ""
	case s.For < 0 && s.Before.Game() == model.Lunar:
		return "reaches the port"
	case s.For < 0:
		return "reaches the exit"
	case s.Stops:
		return "stops " + Way(steps[s.For].Move)
	case steps[s.For].Piece == s.Piece:
		return "lines up " + Way(steps[s.For].Move)
	}
	return "makes way for " + Way(steps[steps[i].For].Move)
}

// Written gives a move's distance only where the player chooses it: "a↓2", but "B↑".
func Written(g model.Game, m model.Move) string {
	if g == model.Lunar {
		return Way(m)
	}
	return phrase.Arrow(m)
}

// Way writes a move without its distance, such as "a↓".
func Way(m model.Move) string {
	return phrase.Arrow(model.Move{Piece: m.Piece, Direction: m.Direction})
}

// addPurposes groups the steps. A group ends once a helper has done something for a player and
// the player has used it, or once it is long and a helper has made the move that it prepared.
func addPurposes(steps []Step) {
	const long = 5
	first, lead := 0, -1 // the group's first step, and its last one by a helper
	for i := range steps {
		if !steps[i].byPlayer() {
			lead = i
		}
		serves := lead >= first && steps[lead].For >= 0 && steps[steps[lead].For].byPlayer()
		if i+1 < len(steps) && (steps[i+1].byPlayer() || !serves && (i-first+1 < long || lead != i || steps[i-1].For != i)) {
			continue
		}
		switch s := steps[max(lead, first)]; {
		case lead < first:
			steps[first].Purpose = fmt.Sprintf("Move %c", s.Piece)
		case serves && s.Stops:
			steps[first].Purpose = fmt.Sprintf("Place %c to stop %c", s.Piece, steps[s.For].Piece)
		case serves:
			steps[first].Purpose = fmt.Sprintf("Get %c out of %c's way", s.Piece, steps[s.For].Piece)
		default:
			steps[first].Purpose = fmt.Sprintf("Move %c %s", s.Piece, s.Direction)
		}
		first = i + 1
	}
}

// Unmatched lists the places of the slides that another solution lacks, by piece and direction.
func Unmatched(slides, other []model.Move) (places []int) {
	spare := map[string]int{}
	for _, m := range other {
		spare[Way(m)]++
	}
	for i, m := range slides {
		if spare[Way(m)]--; spare[Way(m)] < 0 {
			places = append(places, i)
		}
	}
	return places
}
