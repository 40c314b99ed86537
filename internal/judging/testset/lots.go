package testset

import (
	"context"
	"math/rand/v2"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/judging/judge"
	"gridlock/internal/search/anneal"
	"gridlock/internal/search/graph"
	"gridlock/model"
	"gridlock/solver"
)

// A feature narrows the boards that a search may try, so that they reach one of the statement's bounds.
// A piece that does not fit is left out.
type feature func(*anneal.Space, *rand.Rand)

// usualPositions keeps a case that is not meant to be large quick for any program.
const usualPositions = 3000

// onLot searches all of the problem's lot of some index.
func (r rushPlanner) onLot(index int, objective anneal.Objective, features ...feature) finder {
	return r.in(wholeLot, r.lot(index)).search(objective, features...)
}

// search settles for a lower count than the objective's.
func (a area) search(objective anneal.Objective, features ...feature) finder {
	const tries = 6
	rows, cols := a.inside.Size()
	lot, fillers := a.whole.Variant(), filledAround(a.inside, a.corner, a.whole).Pieces()
	objective.Settle = min(objective.Moves, 1)
	return func(ctx context.Context, rng *rand.Rand, _ []model.Board) []model.Board {
		var annealer anneal.Annealer
		for range tries {
			space := anneal.Space{Keep: a.inside, Metric: a.Metric(), Players: 1, Walls: min(a.Stated().Walls, rows*cols/4),
				Most: a.mostHelpers(lot) - len(fillers), Positions: a.MostPositions(lot)}
			if !objective.Large {
				space.Positions = min(space.Positions, usualPositions)
			}
			for _, narrow := range features {
				narrow(&space, rng)
			}
			if b, _ := annealer.Attempt(ctx, space, objective, rng); b != (model.Board{}) { // even if it lacks something
				return a.caseOf(b, rng)
			}
		}
		return nil
	}
}

func (r rushPlanner) mostHelpers(lot model.Variant) int {
	if r.Capitals() {
		return len(lot.Letters(model.Helper))
	}
	return len(model.Rush.Letters(model.Helper))
}

// inExitLane keeps a vehicle in the exit's lane, with so many squares behind it.
func inExitLane(letter rune, length, behind int) feature {
	return func(s *anneal.Space, _ *rand.Rand) {
		lot := s.Keep.Variant()
		fromExit := judge.LaneLength(lot) - behind - 1 // of its end that is farther from the exit
		if lot.Exit.Side == model.Left || lot.Exit.Side == model.Up {
			fromExit -= length - 1
		}
		s.Keep, _ = s.Keep.Place(model.Piece{Letter: letter, At: s.Keep.Goal()[0].Step(lot.Exit.Side, -fromExit), Length: length, Vertical: lot.Exit.Vertical()})
	}
}

var farFromExit, carBehind, wallBehind = inExitLane('x', 2, 0), inExitLane('a', 2, 0), inExitLane(model.WallLetter, 1, 0)

// shutIn puts another car between x and the exit, one step from the exit if there is room.
func shutIn(s *anneal.Space, rng *rand.Rand) {
	farFromExit(s, rng)
	inExitLane('a', 2, max(judge.LaneLength(s.Keep.Variant())-3, 2))(s, rng)
}

// strayPlayer puts x where it can never reach the judge's exit: in another row, or upright beside the exit.
// Another car is one step from the exit.
func strayPlayer(s *anneal.Space, rng *rand.Rand) {
	x := model.Piece{Letter: 'x', At: model.Square{Row: []int{0, 1, 3, 4, 5}[rng.IntN(5)], Col: 3 + rng.IntN(2)}, Length: 2}
	if rng.IntN(2) == 0 {
		x.At, x.Vertical = s.Keep.Goal()[0], true
	}
	s.Keep, _ = s.Keep.Place(x)
	inExitLane('a', 2, 3)(s, rng)
}

// packed asks for as many vehicles as leave one of them room to move.
func packed(s *anneal.Space, _ *rand.Rand) {
	rows, cols := s.Keep.Size()
	if s.Walls = strings.Count(s.Keep.String(), string(model.WallLetter)); rows*cols/2-2 <= s.Most {
		s.Longest = 2
	}
	s.Fewest = min(rows*cols/2-2, s.Most)
}

// walledIn puts two walls side by side before the exit, across its lane.
func walledIn(s *anneal.Space, rng *rand.Rand) {
	farFromExit(s, rng)
	s.Walls = 2 // a third would show that they are no car
	across := map[bool]model.Direction{false: model.Down, true: model.Right}[s.Keep.Variant().Exit.Vertical()]
	for _, by := range [...]int{0, 1 - 2*rng.IntN(2)} {
		s.Keep, _ = s.Keep.Place(model.Piece{Letter: model.WallLetter, At: s.Keep.Goal()[0].Step(across, by), Length: 1})
	}
}

func fewerWalls(s *anneal.Space, rng *rand.Rand) { s.Walls = rng.IntN(s.Walls + 1) }

func longVehicles(s *anneal.Space, _ *rand.Rand) { s.Longest = max(s.Keep.Size()) }

func fewPositions(s *anneal.Space, _ *rand.Rand) { s.Positions = min(s.Positions, 600) }

func sparse(s *anneal.Space, rng *rand.Rand) { s.Most = min(s.Most, rng.IntN(9)) }

// lettered gives a board's vehicles random letters, if the statement allows that and they are few enough.
func (r rushPlanner) lettered(b model.Board, rng *rand.Rand) model.Board {
	letters := []rune(b.Variant().Letters(model.Helper))[:r.mostHelpers(b.Variant())]
	pieces := lists.Filter(b.Pieces(), func(p model.Piece) bool { return b.Role(p) != model.Wall })
	if r.Conventional || len(pieces) > len(letters) {
		return b
	}
	for i, n := range rng.Perm(len(letters))[:len(pieces)] {
		if b.Role(pieces[i]) == model.Helper {
			pieces[i].Letter = letters[n]
		}
	}
	return graph.Arranged(b, pieces)
}

// knownLot is for a lot that takes too long to find. It starts so many moves into the lot's solution.
// One with no solution starts after some random moves, so that each seed gives another input.
func (r rushPlanner) knownLot(text string, made int) finder {
	return func(ctx context.Context, rng *rand.Rand, _ []model.Board) []model.Board {
		b, _ := model.ParseBoard(text)           // a test reads each
		s, _ := solver.Solve(ctx, b, r.Metric()) // only a cancel fails it
		for i := 0; !s.Solvable && i < 500; i++ {
			legal := b.Moves(model.Slides)
			b, _ = b.Apply(legal[rng.IntN(len(legal))])
		}
		made := s.Moves[:min(made, len(s.Moves))]
		return []model.Board{r.lettered(moves.Positions(b, made)[len(made)].Canonical(), rng)}
	}
}
