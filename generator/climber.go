package generator

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/design/analysis"
	"gridlock/internal/search/graph"
	"gridlock/model"
	"gridlock/solver"
)

// A mutator makes and varies the boards of one game. Its boards hold the kept
// pieces and a player, but may have too many or too few of the others.
type mutator interface {
	scatter() model.Board
	mutate(b model.Board) model.Board
	// effort gives the settings for an attempt. A exploreLimit of 0 asks for each
	// board to be solved instead of measured whole.
	effort(target, attempt int) effort
}

// A climber makes attempts on any board.
type climber struct {
	attemptState
	mutator    mutator
	explorer   graph.Explorer
	keptPieces []model.Piece
	solveLimit int  // for one candidate
	solving    bool // it starts from a full lot, and solves each candidate
}

type plainCandidate = candidate[model.Board]

// What a candidate costs before any search, and one search, in positions.
const mutationWork, solveWork = 60, 6_000

func newClimber(r *Request, t *counters, explorer graph.Explorer) *climber {
	return &climber{attemptState: attemptState{Request: r, counters: t}, explorer: explorer, keptPieces: r.Keep.Pieces()}
}

// record is unknown for these boards.
func (c *climber) record(int) int { return math.MaxInt }

func (c *climber) attempt(ctx context.Context, b task) outcome {
	c.begin(b, c.aimedAt())
	c.solveLimit = analysis.Candidate
	c.effort = c.mutator.effort(c.target, b.number)

	if c.slot.opening { // there are few boards with so few pieces
		c.work /= 8
	}

	var best plainCandidate
	if c.Crafted {
		best = c.crafted(ctx)
	} else {
		best = climb(ctx, &c.attemptState, c, mutationWork)
	}
	return outcome{b, c.lettered(best.lot), best.moves}
}

// crafted first reaches a large lot's count with full lots, since lean ones have too many
// positions to explore.
func (c *climber) crafted(ctx context.Context) (none plainCandidate) {
	area := c.Variant.Rows * c.Variant.Cols
	if c.Game == model.Lunar || area <= smallLot {
		return craft(ctx, &c.attemptState, c, mutationWork, none)
	}
	asked, rough := c.Request, *c.Request
	rough.Crafted, rough.Lean = false, false
	c.Request = &rough
	best := climb(ctx, &c.attemptState, c, mutationWork)
	c.Request, c.exploreLimit = asked, 0
	c.refinement = c.refinement * smallLot * smallLot / (2 * area * area) // each search is much more expensive
	if best.moves == 0 {
		return none
	}
	best, suits := finish(ctx, &c.attemptState, c, best)
	if !suits {
		return none
	}
	return craft(ctx, &c.attemptState, c, mutationWork, best)
}

func (c *climber) vary(current plainCandidate) (b model.Board, ok bool) {
	if current.moves == 0 {
		b = c.mutator.scatter()
	} else {
		b = c.mutator.mutate(current.lot)
	}
	return b, b != current.lot && c.fits(b)
}

func (c *climber) board(b model.Board) model.Board { return b }

func (c *climber) countPieces(b model.Board) (pieces, trucks int) {
	across := func(p model.Piece) bool { return p.Length >= truckLength && p.Vertical != c.Variant.Exit.Vertical() }
	return len(b.Pieces()), len(lists.Filter(b.Pieces(), across))
}

// choice is an estimate from one solution, since a sparse board has too many positions to
// measure. A legal move counts as right if it is its piece's next move in the solution.
func (c *climber) choice(ctx context.Context, b model.Board) (bits float64) {
	c.work -= solveWork / 8
	s, _ := solver.Limit{Positions: c.solveLimit}.Solve(ctx, b, model.Slides) // an undecided board has no moves
	for i, position := range moves.Positions(b, s.Moves)[:len(s.Moves)] {
		legal, right := position.Moves(model.Slides), 0
		for j, m := range s.Moves[i:] {
			if slices.Contains(legal, m) && !moves.Use(s.Moves[i:i+j], m.Piece) {
				right++
			}
		}
		bits += math.Log2(float64(len(legal))/float64(right)) / float64(len(s.Moves))
	}
	return bits
}

func (c *climber) fits(b model.Board) bool {
	var counts [model.Wall + 1]int
	for _, p := range b.Pieces() {
		counts[b.Role(p)]++
	}
	return counts[model.Player] == c.Pods && c.Pieces.contains(counts[model.Helper]) && counts[model.Wall] == c.Walls
}

// isStart reports whether a position of these pieces can be a result: no pod has
// left, and the kept pieces are on their squares.
func (c *climber) isStart(pieces []model.Piece, all int) bool {
	return len(pieces) == all && !slices.ContainsFunc(c.keptPieces, func(p model.Piece) bool {
		return p.Letter != model.WallLetter && !slices.Contains(pieces, p)
	})
}

func (c *climber) measure(ctx context.Context, b model.Board, threshold float64) plainCandidate {
	if !c.explorer.Load(b) {
		return plainCandidate{}
	}
	c.counters.tried.Add(1)
	if c.exploreLimit == 0 {
		return c.solve(ctx, b, threshold)
	}
	err := c.explorer.Explore(ctx, c.Metric, c.exploreLimit)
	g := c.explorer
	c.work -= g.Weight()
	if err != nil {
		return plainCandidate{}
	}
	// Try the positions from the target count downwards.
	order, all := g.ByDistance(), len(c.explorer.Pieces(0))
	end, _ := slices.BinarySearchFunc(order, c.target+1, func(i int32, moves int) int { return g.Distance(int(i)) - moves })
	for _, i := range slices.Backward(order[:end]) {
		moves := g.Distance(int(i))
		if moves == 0 || float64(moves) < threshold {
			break
		}
		if pieces := c.explorer.Pieces(int(i)); c.isStart(pieces, all) {
			return plainCandidate{lot: graph.Arranged(b, pieces), moves: moves}
		}
	}
	return plainCandidate{lot: b, moves: max(g.Distance(0), 0)}
}

// solve measures only b, and the positions along its solution.
func (c *climber) solve(ctx context.Context, b model.Board, threshold float64) plainCandidate {
	c.work -= solveWork
	ctx, tooEasy := context.WithCancel(ctx)
	defer tooEasy()
	s, err := solver.Limit{Positions: c.solveLimit, OnSolution: func(s solver.Solution) {
		if float64(s.Count()) < threshold {
			tooEasy()
		}
	}}.Solve(ctx, b, c.Metric)
	if err != nil || !s.Solvable {
		return plainCandidate{}
	}
	made := 0
	for c.Metric.Count(s.Moves[made:]) > c.target {
		made++
	}
	if later := moves.Positions(b, s.Moves[:made])[made]; c.isStart(later.Pieces(), len(b.Pieces())) {
		return plainCandidate{lot: later, moves: min(s.Count(), c.target)}
	}
	return plainCandidate{lot: b, moves: s.Count()}
}

func (c *climber) finalize(ctx context.Context, o plainCandidate) (plainCandidate, bool) {
	limit := solver.Limit{Positions: c.solveLimit, Moves: o.moves}
	var needed []model.Move // without a vehicle that moves, a solution is shorter
	if c.Crafted && c.Game == model.Rush {
		c.work -= solveWork / 8
		s, _ := limit.Solve(ctx, o.lot, c.Metric)
		needed = s.Moves
	}
	for again := c.removesIdle(); again; {
		again = false
		for _, p := range o.lot.Pieces() {
			if o.lot.Role(p) != model.Helper || !c.Lean && slices.Contains(c.keptPieces, p) || moves.Use(needed, p.Letter) {
				continue
			}
			c.work -= solveWork / 8
			s, err := limit.Solve(ctx, o.lot.Without(p), c.Metric)
			undecided, _ := errors.AsType[*solver.UndecidedError](err)
			switch {
			case err == nil && s.Count() != o.moves, undecided != nil && undecided.AtLeast > o.moves:
			case err != nil || slices.Contains(c.keptPieces, p):
				return o, false
			default:
				o.lot, again = s.Board, needed == nil
			}
		}
	}
	if c.Unique {
		c.work -= solveWork
		a, err := limit.Analyze(ctx, o.lot, c.Metric)
		if err != nil || a.TooMany || a.ShortestSolutions.Cmp(big.NewInt(1)) != 0 {
			return o, false
		}
	}
	return o, c.fits(o.lot)
}

// unkept lists the pieces of b in a role that are not kept.
func (c *climber) unkept(b model.Board, role model.Role) []model.Piece {
	return lists.Filter(b.Pieces(), func(p model.Piece) bool { return b.Role(p) == role && !slices.Contains(c.keptPieces, p) })
}

// lettered gives the new pieces their letters in reading order.
func (c *climber) lettered(b model.Board) model.Board {
	if b == (model.Board{}) {
		return b
	}
	lettered := c.Keep
	for role := model.Player; role <= model.Wall; role++ {
		pieces := c.unkept(b, role)
		slices.SortFunc(pieces, func(p, q model.Piece) int { return cmp.Or(p.At.Row-q.At.Row, p.At.Col-q.At.Col) })
		for _, p := range pieces {
			p.Letter, _ = lettered.FreeLetter(role)
			lettered, _ = lettered.Place(p) // it fitted before
		}
	}
	return lettered
}

func vacantSquares(b model.Board) (squares []model.Square) {
	rows, cols := b.Size()
	for i := range rows * cols {
		if s := (model.Square{Row: i / cols, Col: i % cols}); b.At(s) == model.Vacant {
			squares = append(squares, s)
		}
	}
	return squares
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// place puts a new piece on b, if a letter is free and the piece fits.
func place(b model.Board, role model.Role, p model.Piece) model.Board {
	var free bool
	if p.Letter, free = b.FreeLetter(role); free {
		b, _ = b.Place(p)
	}
	return b
}
