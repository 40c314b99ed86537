package mistake

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/search/rush"
	"gridlock/model"
	"gridlock/solver"
)

const rushPlayer, lastLetter = 'x', 'z'

// A rushSolver is correct in its zero value. Each field is one mistake.
type rushSolver struct {
	misreads       misreading
	neverBacksUp   bool
	stopsAtGap     bool
	searchesSlides bool
	countsSlides   bool
	neverMinusOne  bool
	lateGoal       bool
	drivesOff      bool
	drivesOut      bool
	anyCarWins     bool
	anyRowWins     bool
	uprightWins    bool
	depthFirst     bool
	depthLimit     int
	listVisited    bool
}

func rushMistakes() []Mistake {
	const short, fewestSlides, never = "Long vehicles are cut short", "Minimises slides, then prints steps", "Never answers -1"
	slides := newMistake("fewest-slides", fewestSlides, rushSolver{searchesSlides: true}).shownBy(fewestSlides, takesFewestSlides)
	slides.couldPass = shortestInBoth
	return []Mistake{
		newMistake("never-backs-up", "x never backs up", rushSolver{neverBacksUp: true}),
		slides,
		newMistake("never-minus-one", never, rushSolver{neverMinusOne: true}).shownBy(never, neverSaysNone),
		newMistake("late-goal-test", "Tests the goal only after a move", rushSolver{lateGoal: true}),
		newMistake("counts-slides", "Counts slides", rushSolver{searchesSlides: true, countsSlides: true}),
		newMistake("drives-off", "Vehicles may drive off the board", rushSolver{drivesOff: true}),
		newMistake("depth-first", "Depth-first search", rushSolver{depthFirst: true}).shownBy(notShortest, wanders),
		newMistake("depth-limit", "The search stops at 64 steps", rushSolver{depthLimit: 64}).ofKind(fixedDepth).shownBy(givesUp, stopsEarly),
		newMistake("slow-visited-set", "The visited set is a list, and too slow", rushSolver{listVisited: true}).shownBy("", unseen),
		newMistake("drives-out", "x takes one more step, through the exit", rushSolver{drivesOut: true}),
		newMistake("any-car-wins", "Any car at the exit wins", rushSolver{anyCarWins: true}),
		newMistake("short-player", "x is taken to be two squares long", rushSolver{misreads: shortPlayer}).ofFreedom(),
		newMistake("short-vehicles", "Vehicles are taken to be at most three long", rushSolver{misreads: atMost(3)}).ofKind(short).ofFreedom(),
		newMistake("o-is-empty", "The letter o is taken for an empty square", rushSolver{misreads: overlooks("o")}),
		newMistake("at-most-four", "Vehicles are taken to be at most four long", rushSolver{misreads: atMost(4)}).ofKind(short).ofFreedom(),
		newMistake("at-most-five", "Vehicles are taken to be at most five long", rushSolver{misreads: atMost(5)}).ofKind(short).ofFreedom(),
		newMistake("any-row-wins", "Any row's right edge is taken for the exit", rushSolver{anyRowWins: true}).ofFreedom(),
		newMistake("flat-player", "x is taken to be horizontal", rushSolver{misreads: flatPlayer}).ofFreedom(),
		newMistake("upright-wins", "An upright x wins on the exit's square", rushSolver{uprightWins: true}).ofFreedom(),
		newMistake("stops-at-gap", "Vehicles after a skipped letter never move", rushSolver{stopsAtGap: true}).ofFreedom(),
		newMistake("letters-end-at-x", "The letters y and z are not read", rushSolver{misreads: overlooks("yz")}).ofFreedom(),
	}
}

// offsets tell how far each vehicle has gone from its start.
type offsets [rush.MaxVehicles]int8

// key has three bits for each, since no vehicle has more than six places.
func (o offsets) key() (key uint64) {
	for _, offset := range o {
		key = key<<3 | uint64(offset&7)
	}
	return key
}

// read gives the vehicles as w takes them, and the last letter that it moves.
func (w rushSolver) read(b model.Board) (vehicles []model.Piece, last rune) {
	vehicles, last = b.Pieces(), lastLetter
	if w.stopsAtGap {
		last, _ = b.FreeLetter(model.Helper)
	}
	if w.misreads != nil {
		vehicles = w.misreads.all(vehicles)
	}
	return vehicles, last
}

// plays reports whether some moves are a solution by w's rules.
func (w rushSolver) plays(b model.Board, written []model.Move) bool {
	if last := len(written) - 1; w.drivesOut && (last < 0 || written[last] != model.Move{Piece: rushPlayer, Direction: model.Right}) {
		return false
	} else if w.drivesOut {
		written = written[:last]
	}
	vehicles, gap := w.read(b)
	reached := map[offsets]bool{{}: true} // several, where slides are written without their distances
	for _, wanted := range written {
		next := map[offsets]bool{}
		for o := range reached {
			w.moves(vehicles, gap, o, func(m model.Move, after offsets) {
				if m.Piece == wanted.Piece && m.Direction == wanted.Direction && cmp.Or(wanted.Distance, m.Distance) == m.Distance {
					next[after] = true
				}
			})
		}
		reached = next
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(reached)), func(o offsets) bool { return w.solved(vehicles, o) })
}

func (w rushSolver) answer(ctx context.Context, b *trialBoard) string {
	vehicles, gap := w.read(b.Board)
	if w.neverMinusOne && !b.Solvable {
		return ""
	} else if w.neverMinusOne || w.harmless(b.Solution, vehicles) {
		return b.Answer()
	}
	moves, _, found, err := search[offsets]{
		moves:       func(o offsets, visit func(model.Move, offsets)) { w.moves(vehicles, gap, o, visit) },
		key:         offsets.key,
		solved:      func(o offsets) bool { return w.solved(vehicles, o) },
		depthFirst:  w.depthFirst,
		depthLimit:  w.depthLimit,
		lateGoal:    w.lateGoal,
		listVisited: w.listVisited,
	}.run(ctx)
	if err != nil {
		return ""
	} else if !found {
		return "-1\n"
	}
	if w.drivesOut {
		moves = append(moves, model.Move{Piece: rushPlayer, Direction: model.Right, Distance: 1})
	}
	var lines []string
	for _, m := range moves {
		if w.countsSlides {
			m.Distance = 1
		}
		lines = append(lines, slices.Repeat([]string{model.Rush.FormatMove(m, model.Steps)}, m.Distance)...)
	}
	return strconv.Itoa(len(lines)) + "\n" + strings.Join(lines, "\n")
}

// harmless spares a search where the mistake plainly makes no difference.
func (w rushSolver) harmless(s solver.Solution, read []model.Piece) bool {
	inLane := func(v model.Piece) bool { return !v.Vertical && v.At.Row == rush.ExitRow }
	player, _ := s.Board.Piece(rushPlayer)
	switch {
	case w.misreads != nil:
		return slices.Equal(read, s.Board.Pieces())
	case w.anyRowWins || w.uprightWins:
		return inLane(player)
	case w.anyCarWins:
		return !slices.ContainsFunc(read, func(v model.Piece) bool { return v != player && inLane(v) })
	case w.drivesOff:
		return !inLane(player)
	case w.lateGoal:
		return s.Count() != 0
	case w.depthLimit > 0:
		return s.Count() <= w.depthLimit
	}
	// These search the same positions or fewer, and so find no solution where there is none.
	return !s.Solvable && (w.neverBacksUp || w.stopsAtGap || w.searchesSlides || w.depthFirst || w.drivesOut)
}

func (w rushSolver) solved(vehicles []model.Piece, o offsets) bool {
	for i, v := range vehicles {
		if v.Letter != rushPlayer && !w.anyCarWins {
			continue
		}
		v.At = v.At.Step(axis(v)[1], int(o[i]))
		if !v.Vertical && (v.At.Row == rush.ExitRow || w.anyRowWins) && v.At.Col+v.Length == rush.Size ||
			w.uprightWins && slices.Contains(v.Squares(), model.Square{Row: rush.ExitRow, Col: rush.Size - 1}) {
			return true
		}
	}
	return false
}

// moves leaves alone the vehicles with letters after last, other than x.
func (w rushSolver) moves(vehicles []model.Piece, last rune, o offsets, visit func(model.Move, offsets)) {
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
			if isPlayer := v.Letter == rushPlayer; w.neverBacksUp && isPlayer && d == model.Left || v.Letter > last && !isPlayer {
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
