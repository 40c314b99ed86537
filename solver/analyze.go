package solver

import (
	"context"
	"errors"
	"math/big"

	"gridlock/internal/search/wide"
	"gridlock/model"
)

// An Analysis is a board's solution and the facts about all that it can reach.
type Analysis struct {
	Solution
	// TooMany is set if the positions were more than a [Limit] allowed. Of the facts
	// below, only Idle and MaybeIdle are then known.
	TooMany bool
	// Positions counts the reachable positions: the board itself, solved ones
	// and those beyond them. Pieces are told apart by letter.
	Positions int
	// ByDistance counts those positions by the moves they need. Positions with
	// no solution are left out.
	ByDistance []int
	// ShortestSolutions is 0 with no solution, and 1 for a solved board.
	ShortestSolutions *big.Int
	// Idle lists the pieces that can each be removed, alone, without changing
	// the count. Walls have no letter and are never listed.
	Idle []rune
	// MaybeIdle lists those for which a [Limit] left that undecided.
	MaybeIdle []rune
	// Hardest is the reachable position that needs most moves, and is the board
	// itself where that ties. It is the zero Board if there is no solution.
	Hardest      model.Board
	HardestMoves int
	// Choice is in bits for each move: along the shortest solutions in slides, the mean of
	// log₂(legal slides ÷ slides that get nearer). It is -1 with no move to make, or too many positions.
	Choice float64
}

// A positionGraph numbers the positions that one board can reach.
type positionGraph interface {
	Len() int
	Start() int
	// Distance gives the moves to a solved position, or -1. It has meaning only
	// where the start has a solution.
	Distance(i int) int
	neighbours(buf []int, i int) []int
	board(i int) model.Board
}

// Analyze solves b and surveys the positions it can reach.
func Analyze(ctx context.Context, b model.Board, metric model.Metric) (Analysis, error) {
	return noLimit.Analyze(ctx, b, metric)
}

// Analyze is like [Analyze], within the limit.
func (l Limit) Analyze(ctx context.Context, b model.Board, metric model.Metric) (Analysis, error) {
	solution, err := l.Solve(ctx, b, metric)
	if err != nil {
		return Analysis{}, err
	}
	a := Analysis{Solution: solution, Choice: -1}
	err = engineFor(b, a.Metric).survey(ctx, b, a.Metric, l.positions(), a.read)
	if a.TooMany = errors.Is(err, wide.ErrLimit); err != nil && !a.TooMany {
		return Analysis{}, err
	}
	if a.Count() > 0 && a.Metric != model.Slides && !a.TooMany {
		_ = engineFor(b, model.Slides).survey(ctx, b, model.Slides, l.positions(), a.readChoice) // at the limit it stays unknown
	}
	for _, group := range idleGroups[b.Game()](solution) {
		a.findIdle(ctx, Limit{Positions: l.Positions, Moves: max(a.Count(), 0)}, group)
	}
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	return a, nil
}

func (a *Analysis) read(positions positionGraph) {
	a.Positions, a.ShortestSolutions = positions.Len(), new(big.Int)
	if !a.Solvable {
		return
	}
	hardest := positions.Start()
	a.ByDistance = make([]int, a.Count()+1)
	for i := range positions.Len() {
		d := positions.Distance(i)
		for d >= len(a.ByDistance) {
			a.ByDistance, hardest = append(a.ByDistance, 0), i
		}
		if d >= 0 {
			a.ByDistance[d]++
		}
	}
	a.Hardest, a.HardestMoves = positions.board(hardest), len(a.ByDistance)-1
	a.countShortest(positions)
	if a.Count() > 0 && a.Metric == model.Slides {
		a.readChoice(positions)
	}
}

func (a *Analysis) readChoice(slides positionGraph) {
	a.Choice = wide.Choice(slides.Start(), slides.Distance, slides.neighbours)
}

// countShortest carries the number of ways to reach each position from the
// start towards the goal, one distance at a time.
func (a *Analysis) countShortest(positions positionGraph) {
	ways := map[int]*big.Int{positions.Start(): big.NewInt(1)}
	var buf []int
	for d := a.Count() - 1; d >= 0; d-- {
		nearer := make(map[int]*big.Int, len(ways))
		for i, n := range ways {
			buf = positions.neighbours(buf[:0], i)
			for _, j := range buf {
				if positions.Distance(j) != d {
					continue
				}
				if nearer[j] == nil {
					nearer[j] = new(big.Int)
				}
				nearer[j].Add(nearer[j], n)
			}
		}
		ways = nearer
	}
	for _, n := range ways {
		a.ShortestSolutions.Add(a.ShortestSolutions, n)
	}
}
