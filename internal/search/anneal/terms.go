package anneal

import (
	"context"
	"math"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// mostGained is the most merit that one change adds, apart from its pieces' costs, with rare exceptions.
const mostGained = 0.2

// evaluate scores some pieces that were changed from current. If that shows them to be below
// threshold, it may return nil or an incomplete candidate.
func (t *attempt) evaluate(ctx context.Context, pieces []model.Piece, current *candidate, threshold float64) *candidate {
	if !t.refining {
		return t.measure(ctx, pieces, threshold)
	}
	mostMerit := -t.cost(pieces)
	if t.Crafted {
		mostMerit += current.merit + t.cost(current.pieces) + mostGained
	}
	if movesPerBit*mostMerit < threshold {
		return &candidate{pieces: pieces, moves: t.Moves, merit: mostMerit}
	}
	c := t.measure(ctx, pieces, threshold-movesPerBit*mostMerit)
	if c == nil || c.unfit > 0 {
		return nil
	}
	c.merit = mostMerit
	return t.addTerms(ctx, c, threshold)
}

// again measures a candidate whose count is known, for its graph. If that cannot be had, it keeps the candidate.
func (t *attempt) again(ctx context.Context, c *candidate) *candidate {
	if t.method != bySolving {
		if same := t.measure(ctx, c.pieces, float64(c.moves-t.Moves)); same != nil && same.moves == c.moves {
			return same
		}
	}
	if t.graph = nil; c.solution == nil {
		if r := t.prove(ctx, t.board(c.pieces), c.moves, 0); r.Decided {
			c.solution = r.Moves
		}
	}
	return c
}

// addTerms adds the second phase's terms to the candidate that was measured last, the cheapest first.
// It leaves the candidate incomplete as soon as its score is below threshold.
func (t *attempt) addTerms(ctx context.Context, c *candidate, threshold float64) *candidate {
	if c.complete = false; t.score(c) < threshold {
		return c
	}
	var g graph.Graph
	start, solution := 0, c.solution
	if t.graph != nil {
		if g, start = t.graph(); t.Lean || t.Crafted {
			solution, t.work = graph.Path(g, start), t.work+g.Len()/4
		}
	}
	if t.Lean {
		pieces, decided := t.withoutIdle(ctx, c, solution)
		if len(pieces) < len(c.pieces) && t.count(pieces, model.Helper) >= t.Fewest {
			if t.Game == model.Lunar { // without a bot, the solution may differ
				solution = nil
			}
			return t.addTerms(ctx, t.again(ctx, &candidate{pieces: pieces, moves: c.moves, solution: solution}), math.Inf(-1))
		}
		if c.lacks = len(c.pieces) - len(pieces); !decided {
			c.lacks++
		}
	}
	switch c.merit = -t.cost(c.pieces); {
	case t.Large && g != nil:
		c.merit += min(math.Log2(float64(visited(g, start))/(0.9*float64(t.Positions))), 0)
	case t.Crafted && g != nil && t.Metric != model.Steps:
		c.merit += graph.Choice(start, g.Distance, g.Neighbours)
	case t.Crafted:
		c.merit += estimateChoice(t.board(c.pieces), moves.Slides(solution))
	}
	if t.Lacks != nil {
		if t.score(c) < threshold {
			return c
		}
		const lacksWork = 2000
		c.lacks, t.work = c.lacks+t.Lacks(ctx, t.lettered(c.pieces)), t.work+lacksWork
	}
	c.complete = ctx.Err() == nil
	return c
}

func (t *attempt) cost(pieces []model.Piece) (bits float64) {
	for _, p := range pieces {
		if bits += t.Costs.Piece; p.Length >= lot.TruckLength && p.Vertical != t.Exit.Vertical() {
			bits += t.Costs.Truck
		}
	}
	return bits
}

// withoutIdle removes the added helpers that the count does not need. It reports false if a search gave up.
func (t *attempt) withoutIdle(ctx context.Context, c *candidate, solution []model.Move) (pieces []model.Piece, decided bool) {
	pieces, decided = c.pieces, true
	var try func(group []model.Piece)
	try = func(group []model.Piece) {
		rest := lists.Filter(pieces, func(p model.Piece) bool { return !slices.Contains(group, p) })
		r := t.prove(ctx, t.board(rest), c.moves, float64(c.moves))
		t.work += t.idleWork
		switch count := t.Metric.Count(r.Moves); {
		case r.Decided && r.Solvable && count == c.moves:
			pieces = rest
		case len(group) > 1:
			try(group[:len(group)/2])
			try(group[len(group)/2:])
		case !r.Decided && r.AtLeast <= c.moves && (!r.Solvable || count >= c.moves):
			decided = false
		}
	}
	// A vehicle only hinders, so without one that the solution moves, the solution would be shorter.
	if suspects := lists.Filter(pieces, func(p model.Piece) bool {
		return t.Keep.Role(p) == model.Helper && !t.isFixed(p) && (t.Game == model.Lunar || !moves.Use(solution, p.Letter))
	}); suspects != nil {
		try(suspects)
	}
	return pieces, decided
}

// estimateChoice goes by one solution. A legal slide counts as right if it is its piece's next in that solution.
func estimateChoice(b model.Board, solution []model.Move) (bits float64) {
	for i, position := range moves.Positions(b, solution)[:len(solution)] {
		legal, right := position.Moves(model.Slides), 0
		for j, m := range solution[i:] {
			if slices.Contains(legal, m) && !moves.Use(solution[i:i+j], m.Piece) {
				right++
			}
		}
		bits += math.Log2(float64(len(legal))/float64(right)) / float64(len(solution))
	}
	return bits
}

// visited counts the positions that a breadth-first search visits before it finds a solution, or gives up.
func visited(g graph.Graph, start int) int {
	queue, seen, buf := []int{start}, make([]bool, g.Len()), []int(nil)
	seen[start] = true
	for next := 0; next < len(queue) && g.Distance(queue[next]) != 0; next++ {
		buf = g.Neighbours(buf[:0], queue[next])
		for _, i := range buf {
			if !seen[i] {
				queue, seen[i] = append(queue, i), true
			}
		}
	}
	return len(queue)
}
