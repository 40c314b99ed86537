package export

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/pergame"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A card is a puzzle to show, solved in the pack's metric. Unlike a judge's case it
// may be any board.
type card struct {
	model.Puzzle
	index    int
	solution solver.Solution
	verdict  analysis.Summary
}

// maxCards keeps level data within what Gridlock reads back, and a PDF within memory.
const maxCards = 5000

func (j *job) cards(ctx context.Context) ([]card, error) {
	if len(j.pack.Puzzles) > maxCards && j.Format != PNG && j.Format != SVG {
		return nil, fmt.Errorf("this format holds at most %s; export fewer", phrase.Count(maxCards, "puzzle"))
	}
	cards := make([]card, len(j.pack.Puzzles))
	parallel.Each(ctx, len(cards), func(i int) {
		p := j.pack.Puzzles[i]
		a := analysis.OfEach(ctx, p.Board, j.pack.Metric(p.Board.Game()))
		cards[i] = card{p, i, a.Solution, a.In(j.pack)}
	})
	return cards, ctx.Err()
}

func (c card) title() string { return phrase.Name(c.Puzzle, c.index) }

// par is the count, or why there is none.
func (c card) par() string { return strings.ToLower(c.verdict.Count()) }

func (c card) hasPar() bool { return c.verdict.Status == analysis.Solvable }

// rulesFor gives one line of rules for each game among the cards.
func rulesFor(cards []card) (lines []string) {
	for _, game := range model.Games() {
		own := lists.Filter(cards, func(c card) bool { return c.Board.Game() == game })
		if len(own) > 0 {
			lines = append(lines, game.Title()+": "+rulesInBrief[game](own)+countInBrief[own[0].verdict.Metric])
		}
	}
	return lines
}

var rulesInBrief = pergame.Table(map[model.Game]func([]card) string{
	model.Lunar: func(cards []card) string {
		if slices.ContainsFunc(cards, func(c card) bool { return strings.ContainsAny(c.Board.String(), "YZW#") }) {
			return "Stop each pod on the centre, where it leaves. Any piece slides until another stops it, never off the grid or into a gap."
		}
		return "Stop the pod X on the centre. Any piece slides up, down, left or right until another stops it, and never off the grid."
	},
	model.Rush: func([]card) string { return "Drive the car x to the exit. Vehicles go only forwards and backwards." },
})

var countInBrief = map[model.Metric]string{
	model.Steps: " Each square driven is one step.",
	model.Runs:  " One piece's slides in a row are one run.",
}

// levels is like cards, but refuses any puzzle that has no par.
func (j *job) levels(ctx context.Context) ([]card, error) {
	cards, err := j.cards(ctx)
	if err != nil {
		return nil, err
	}
	var refusals []judge.Refusal
	for _, c := range cards {
		if !c.hasPar() {
			refusals = append(refusals, judge.Refusal{Index: c.index, Puzzle: c.Puzzle, Reason: fmt.Errorf("a level needs a par, but this board's verdict is %q", c.par())})
		}
	}
	return cards, refuse(refusals)
}
