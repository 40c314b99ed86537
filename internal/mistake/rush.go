package mistake

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/packed/rush"
	"gridlock/model"
)

const rushPlayer = 'x'

// A rushSolver is correct in its zero value. Each field is one mistake.
type rushSolver struct {
	neverBacksUp   bool
	searchesSlides bool
	countsSlides   bool
	neverMinusOne  bool
	lateGoal       bool
	drivesOff      bool
	drivesOut      bool
	anyCarWins     bool
	shortPlayer    bool
	oIsEmpty       bool
	longest        int // longer vehicles are cut to this; 0 for any length
	depthFirst     bool
	depthLimit     int
	listVisited    bool
}

func rushMistakes() []Mistake {
	return []Mistake{
		{"never-backs-up", "x never backs up", rushSolver{neverBacksUp: true}},
		{"fewest-slides", "Minimises slides, then prints steps", rushSolver{searchesSlides: true}},
		{"never-minus-one", "Never answers -1", rushSolver{neverMinusOne: true}},
		{"late-goal-test", "Tests the goal only after a move", rushSolver{lateGoal: true}},
		{"counts-slides", "Counts slides", rushSolver{searchesSlides: true, countsSlides: true}},
		{"drives-off", "Vehicles may drive off the board", rushSolver{drivesOff: true}},
		{"depth-first", "Depth-first search", rushSolver{depthFirst: true}},
		{"depth-limit", "The search stops at 64 steps", rushSolver{depthLimit: 64}},
		{"slow-visited-set", "The visited set is a list, and too slow", rushSolver{listVisited: true}},
		{"drives-out", "x takes one more step, through the exit", rushSolver{drivesOut: true}},
		{"any-car-wins", "Any car at the exit wins", rushSolver{anyCarWins: true}},
		{"short-player", "x is taken to be two squares long", rushSolver{shortPlayer: true}},
		{"short-vehicles", "Vehicles are taken to be at most three long", rushSolver{longest: 3}},
		{"o-is-empty", "The letter o is taken for an empty square", rushSolver{oIsEmpty: true}},
	}
}

// offsets tell how far each vehicle has gone from its start.
type offsets [rush.MaxVehicles]int8

func (w rushSolver) answer(ctx context.Context, b model.Board) (string, error) {
	vehicles := w.read(b)
	moves, _, found, err := search[offsets]{
		moves:       func(o offsets, visit func(model.Move, offsets)) { w.moves(vehicles, o, visit) },
		solved:      func(o offsets) bool { return w.solved(vehicles, o) },
		depthFirst:  w.depthFirst,
		depthLimit:  w.depthLimit,
		lateGoal:    w.lateGoal,
		listVisited: w.listVisited,
	}.run(ctx)
	if !found && (err != nil || !w.neverMinusOne) {
		return "-1\n", err
	}
	if w.drivesOut {
		moves = append(moves, model.Move{Piece: rushPlayer, Direction: model.Right, Distance: 1})
	}
	var lines []string
	for _, m := range moves {
		if w.countsSlides {
			m.Distance = 1
		}
		lines = append(lines, slices.Repeat([]string{b.Game().FormatMove(m, model.Steps)}, m.Distance)...)
	}
	return strconv.Itoa(len(lines)) + "\n" + strings.Join(lines, "\n"), nil
}

func (w rushSolver) read(b model.Board) []model.Piece {
	vehicles := slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return w.oIsEmpty && p.Letter == 'o' })
	for i, v := range vehicles {
		if w.shortPlayer && v.Letter == rushPlayer {
			vehicles[i].Length = 2
		} else if w.longest > 0 {
			vehicles[i].Length = min(v.Length, w.longest)
		}
	}
	return vehicles
}

func (w rushSolver) solved(vehicles []model.Piece, o offsets) bool {
	for i, v := range vehicles {
		if (v.Letter == rushPlayer || w.anyCarWins) && !v.Vertical && v.At.Row == rush.ExitRow && v.At.Col+int(o[i])+v.Length == rush.Size {
			return true
		}
	}
	return false
}

func (w rushSolver) moves(vehicles []model.Piece, o offsets, visit func(model.Move, offsets)) {
	// A margin of one square lets a vehicle hang over the edge.
	var taken [rush.Size + 2][rush.Size + 2]bool
	for i, v := range vehicles {
		for n := range v.Length {
			s := v.At.Step(axis(v)[1], int(o[i])+n)
			taken[s.Row+1][s.Col+1] = true
		}
	}
	for i, v := range vehicles {
		for end, d := range axis(v) {
			if w.neverBacksUp && v.Letter == rushPlayer && d == model.Left {
				continue
			}
			front, next := v.At.Step(axis(v)[1], int(o[i])+end*(v.Length-1)), o
			for distance := 1; distance == 1 || w.searchesSlides; distance++ {
				s, margin := front.Step(d, distance), 0
				if w.drivesOff && end == 1 {
					margin = 1 // the classic "<=" for "<"
				}
				if min(s.Row, s.Col) < 0 || max(s.Row, s.Col) >= rush.Size+margin || taken[s.Row+1][s.Col+1] {
					break
				}
				next[i] += int8(2*end - 1)
				visit(model.Move{Piece: v.Letter, Direction: d, Distance: distance}, next)
			}
		}
	}
}

// axis gives a vehicle's two directions, backward and forward.
func axis(v model.Piece) [2]model.Direction {
	if v.Vertical {
		return [...]model.Direction{model.Up, model.Down}
	}
	return [...]model.Direction{model.Left, model.Right}
}
