package generator

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"gridlock/internal/packed/wide"
	"gridlock/model"
	"gridlock/solver"
)

// A breeder makes and varies the boards of one game. Its boards hold the kept
// pieces and a player, but may have too many or too few of the others.
type breeder interface {
	scatter() model.Board
	mutate(b model.Board) model.Board
	// effort gives the settings for an attempt. A floodLimit of 0 asks for each
	// board to be solved instead of measured whole.
	effort(target, attempt int) effort
}

// A climber makes attempts on any board, by simulated annealing as an annealer does.
type climber struct {
	*Request
	breeder breeder
	tally   *tally
	survey  wide.Survey
	pinned  []model.Piece // the kept pieces
	rng     *rand.Rand

	target int
	effort
}

const (
	// quickLimit bounds the search of one candidate. A harder one is passed over.
	quickLimit = 60_000
	// What a candidate costs before any search, and one search, in positions.
	mutationWork, solveWork = 60, 6_000
)

func newClimber(r *Request, t *tally, survey wide.Survey) *climber {
	return &climber{Request: r, tally: t, survey: survey, pinned: r.Keep.Pieces()}
}

func (c *climber) attempt(ctx context.Context, number int) outcome {
	c.rng = rand.New(rand.NewPCG(c.Seed, uint64(number)))
	moves := c.Moves
	if moves.Max == math.MaxInt { // nobody knows the record
		moves.Max = moves.Min + moves.Min/4
	}
	c.target = spread(moves, c.Count, number, c.rng.IntN)
	c.effort = c.breeder.effort(c.target, number)

	var current, best outcome
	for ; c.work > 0 && best.moves != c.target && ctx.Err() == nil; c.work -= mutationWork {
		var b model.Board
		if current.moves == 0 {
			b = c.breeder.scatter()
		} else {
			b = c.breeder.mutate(current.board)
		}
		if b == current.board || !c.fits(b) {
			continue
		}
		bar := float64(c.score(current)) + c.temperature*math.Log(c.rng.Float64())
		next := c.measure(ctx, b, bar)
		if len(c.Needs) > 0 && float64(c.score(next)) >= bar && next.moves > 0 {
			next.penalty = c.penalty(ctx, c.Request, next.board)
		}
		if next.moves == 0 || float64(c.score(next)) < bar {
			continue
		}
		current = next
		if c.score(next) > c.score(best) && c.polish(ctx, &next) {
			best = next
			c.tally.reached(best.moves)
		}
	}
	return outcome{attempt: number, board: c.lettered(best.board), moves: best.moves}
}

func (c *climber) score(o outcome) int { return scoreOf(o.moves, c.target) - o.penalty }

func (c *climber) fits(b model.Board) bool {
	var counts [model.Wall + 1]int
	for _, p := range b.Pieces() {
		counts[b.Role(p)]++
	}
	return counts[model.Player] == c.Pods && c.Pieces.contains(counts[model.Helper]) && counts[model.Wall] == c.Walls
}

// isStart reports whether a position of these pieces can be a result: no pod has
// left, and the kept pieces are at home.
func (c *climber) isStart(pieces []model.Piece, all int) bool {
	return len(pieces) == all && !slices.ContainsFunc(c.pinned, func(p model.Piece) bool {
		return p.Letter != model.WallLetter && !slices.Contains(pieces, p)
	})
}

// measure picks the position of b that is nearest to the target, unless none can
// score as high as bar.
func (c *climber) measure(ctx context.Context, b model.Board, bar float64) outcome {
	if !c.survey.Load(b) {
		return outcome{}
	}
	c.tally.tried.Add(1)
	if c.floodLimit == 0 {
		return c.solve(ctx, b)
	}
	err := c.survey.Flood(ctx, c.Metric, c.floodLimit)
	g := c.survey.Found()
	c.work -= g.Weight()
	if err != nil {
		return outcome{}
	}
	// Among equals the last comes first, and the walk from there is towards the goal.
	order, all := g.Solvable(), len(c.survey.Pieces(0))
	end, _ := slices.BinarySearchFunc(order, c.target+1, func(i int32, moves int) int { return g.Distance(int(i)) - moves })
	for _, i := range slices.Backward(order[:end]) {
		moves := g.Distance(int(i))
		if moves == 0 || float64(moves) < bar {
			break
		}
		if pieces := c.survey.Pieces(int(i)); c.isStart(pieces, all) {
			return outcome{board: wide.Arranged(b, pieces), moves: moves}
		}
	}
	return outcome{board: b, moves: max(g.Distance(0), 0)}
}

// solve measures only b, and the positions along its solution.
func (c *climber) solve(ctx context.Context, b model.Board) outcome {
	c.work -= solveWork
	s, err := solver.Limit{Positions: quickLimit}.Solve(ctx, b, c.Metric)
	if err != nil || !s.Solvable {
		return outcome{}
	}
	later := b
	for i := 0; c.Metric.Count(s.Moves[i:]) > c.target; i++ {
		later, _ = later.Apply(s.Moves[i]) // the solver's moves are legal
	}
	if c.isStart(later.Pieces(), len(b.Pieces())) {
		return outcome{board: later, moves: min(s.Count(), c.target)}
	}
	return outcome{board: b, moves: s.Count()}
}

// polish makes a board lean if that is asked for, and reports whether it then suits
// the request.
func (c *climber) polish(ctx context.Context, o *outcome) bool {
	limit := solver.Limit{Positions: quickLimit, Moves: o.moves}
	for again := c.Lean; again; {
		again = false
		for _, p := range o.board.Pieces() {
			if o.board.Role(p) != model.Helper {
				continue
			}
			c.work -= solveWork / 8
			s, err := limit.Solve(ctx, o.board.Without(p), c.Metric)
			undecided, _ := errors.AsType[*solver.UndecidedError](err)
			switch {
			case err == nil && s.Count() != o.moves, undecided != nil && undecided.AtLeast > o.moves:
			case err != nil || slices.Contains(c.pinned, p):
				return false
			default:
				o.board, again = s.Board, true
			}
		}
	}
	if c.Unique {
		c.work -= solveWork
		a, err := limit.Analyze(ctx, o.board, c.Metric)
		if err != nil || a.TooMany || a.ShortestSolutions.Cmp(big.NewInt(1)) != 0 {
			return false
		}
	}
	return c.fits(o.board) && c.hasIdeas(ctx, o.board, o.moves)
}

// loose lists the pieces of b in a role that are not kept.
func (c *climber) loose(b model.Board, role model.Role) []model.Piece {
	return slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return b.Role(p) != role || slices.Contains(c.pinned, p) })
}

// lettered gives the new pieces their letters in reading order.
func (c *climber) lettered(b model.Board) model.Board {
	if b == (model.Board{}) {
		return b
	}
	lettered := c.Keep
	for role := model.Player; role <= model.Wall; role++ {
		pieces := c.loose(b, role)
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

// place puts a new piece on b, if it has a letter for it and it fits.
func place(b model.Board, role model.Role, p model.Piece) model.Board {
	var free bool
	if p.Letter, free = b.FreeLetter(role); free {
		b, _ = b.Place(p)
	}
	return b
}
