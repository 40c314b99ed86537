package export

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridlock/internal/judge"
	"gridlock/internal/parallel"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A card is a puzzle to show, solved in the pack's metric. Unlike a judge's case it
// may be any board.
type card struct {
	model.Puzzle
	index    int
	solution solver.Solution
	fault    error // why there is no verdict
}

func (j *job) cards(ctx context.Context) ([]card, error) {
	cards := make([]card, len(j.pack.Puzzles))
	parallel.Each(ctx, len(cards), func(i int) {
		c := &cards[i]
		c.Puzzle, c.index = j.pack.Puzzles[i], i
		metric := j.pack.Metric(c.Board.Game())
		c.solution, c.fault = solver.Limit{}.Solve(ctx, c.Board, metric)
		c.solution.Metric = metric
	})
	return cards, ctx.Err()
}

func (c card) title() string { return phrase.Name(c.Puzzle, c.index) }

func (c card) tier() model.Tier { return c.Board.Game().TierIn(c.solution.Metric, c.solution.Count()) }

// par is the count, or why there is none.
func (c card) par() string {
	moves := func(n int) string { return phrase.Moves(c.Board.Game(), c.solution.Metric, n) }
	switch undecided, isUndecided := errors.AsType[*solver.UndecidedError](c.fault); {
	case isUndecided:
		return "at least " + moves(undecided.AtLeast)
	case c.fault != nil:
		return "unfinished"
	case !c.solution.Solvable:
		return "no solution"
	case c.solution.Count() == 0:
		return "already solved"
	}
	return moves(c.solution.Count())
}

// rulesFor gives a line for each game among some cards, with what their boards need.
func rulesFor(cards []card) (lines []string) {
	for _, game := range model.Games() {
		own := slices.DeleteFunc(slices.Clone(cards), func(c card) bool { return c.Board.Game() != game })
		if len(own) > 0 {
			lines = append(lines, game.Title()+": "+rulesInBrief[game](own)+countInBrief[own[0].solution.Metric])
		}
	}
	return lines
}

var rulesInBrief = map[model.Game]func([]card) string{
	model.Lunar: func(cards []card) string {
		if slices.ContainsFunc(cards, func(c card) bool { return strings.ContainsAny(c.Board.String(), "YZW#") }) {
			return "Stop each pod on the centre, where it leaves. Any piece slides until another stops it, never off the grid or into a gap."
		}
		return "Stop the pod X on the centre. Any piece slides up, down, left or right until another stops it, and never off the grid."
	},
	model.Rush: func([]card) string { return "Drive the car x to the exit. Vehicles go only forwards and backwards." },
}

var countInBrief = map[model.Metric]string{
	model.Steps: " Each square driven is one step.",
	model.Runs:  " One piece's slides in a row are one run.",
}

// maxLevels keeps level data within what Gridlock reads back.
const maxLevels = 5000

// levels are cards that can all be played.
func (j *job) levels(ctx context.Context) ([]card, error) {
	if len(j.pack.Puzzles) > maxLevels {
		return nil, fmt.Errorf("this format holds at most %s; export fewer", phrase.Count(maxLevels, "level"))
	}
	cards, err := j.cards(ctx)
	if err != nil {
		return nil, err
	}
	var refusals []judge.Refusal
	for _, c := range cards {
		if c.solution.Count() < 1 {
			refusals = append(refusals, judge.Refusal{Index: c.index, Reason: fmt.Errorf("a level needs a par, and this says %q", c.par())})
		}
	}
	return cards, j.refuse(refusals)
}
