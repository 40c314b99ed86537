package anneal

import (
	"cmp"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/sides"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// A site is what an attempt knows of its empty board and its kept pieces.
type site struct {
	model.Variant
	kept      []model.Piece
	floor     lot.Squares
	goal      lot.Squares   // the port, or the exit's lane
	freeLanes []int         // those with no fixed vehicle
	vehicles  []model.Piece // the shapes that a new one may have
}

func newSite(keep model.Board, longest int) site {
	s := site{Variant: keep.Variant(), kept: keep.Pieces()}
	for row := range s.Rows {
		s.floor = s.floor.Or(s.line(model.Square{Row: row}, false))
	}
	if s.goal = lot.Of(keep.Goal()[0]); s.Game == model.Rush {
		s.goal = s.line(keep.Goal()[0], s.Exit.Vertical())
	}
	for lane := range lot.Lanes {
		if lane%sides.Largest < s.Rows && lane != s.Exit.Lane && !slices.ContainsFunc(s.kept, inLane(lane)) {
			s.freeLanes = append(s.freeLanes, lane)
		}
	}
	for _, vertical := range []bool{false, true} {
		for length := lot.CarLength; length <= cmp.Or(longest, lot.TruckLength); length++ {
			s.vehicles = append(s.vehicles, model.Piece{Length: length, Vertical: vertical})
		}
	}
	return s
}

// line returns the row or the column of a square.
func (s *site) line(at model.Square, vertical bool) lot.Squares {
	if vertical {
		return lot.Under(model.Piece{At: model.Square{Col: at.Col}, Length: s.Rows, Vertical: true})
	}
	return lot.Under(model.Piece{At: model.Square{Row: at.Row}, Length: s.Cols})
}

func (t *attempt) count(pieces []model.Piece, role model.Role) int {
	return lists.Count(pieces, func(p model.Piece) bool { return t.Keep.Role(p) == role })
}

// isFixed reports whether a piece is never taken out.
func (t *attempt) isFixed(p model.Piece) bool {
	return p.Letter == 'x' && t.Game == model.Rush || slices.Contains(t.kept, p)
}

// mutate takes a few pieces out of a candidate and puts a few in, or makes a first board.
// It reports false if the pieces do not suit the space.
func (t *attempt) mutate(c *candidate) (pieces []model.Piece, ok bool) {
	var near []lot.Squares // where some of the new pieces must be
	var helpers int
	if c == nil {
		pieces, helpers = t.withPlayer(), t.startWith
	} else if t.method == byLayout && t.freeLanes != nil && t.rng.IntN(10) > 0 {
		pieces = t.changeLayout(slices.Clone(c.pieces))
		helpers = t.count(pieces, model.Helper)
		return pieces, t.Fewest <= helpers && helpers <= min(t.Most, bitboard.MaxVehicles-1)
	} else {
		pieces = append(make([]model.Piece, 0, len(c.pieces)+2), c.pieces...)
		helpers = t.count(pieces, model.Helper) + t.growth[t.rng.IntN(len(t.growth))]
		for range t.rng.IntN(t.mostChanged + 1) {
			i := t.rng.IntN(len(pieces))
			if p := pieces[i]; !t.isFixed(p) {
				// A piece that stays in its row or column keeps much of its effect on the others.
				if pieces = slices.Delete(pieces, i, i+1); t.Game == model.Lunar || t.rng.IntN(4) == 0 {
					near = append(near, t.line(p.At, p.Vertical || p.Length == 1 && t.rng.IntN(2) == 0))
				}
			}
		}
		if t.Game == model.Rush && !t.refining { // only a new vehicle can raise the count
			helpers = max(helpers, t.count(pieces, model.Helper)+1)
			if c.solution != nil { // and only one that is in the solution's way
				near = append(near, swept(c))
			}
		}
	}
	for role, wanted := range [...]int{model.Player: t.Players, model.Helper: min(max(helpers, t.Fewest), t.Most), model.Wall: t.Walls} {
		for range wanted - t.count(pieces, model.Role(role)) {
			where := t.floor
			if n := len(near) - 1; n >= 0 {
				where, near = near[n], near[:n]
			}
			pieces = t.add(pieces, model.Role(role), where)
		}
	}
	return pieces, t.count(pieces, model.Player) == t.Players && t.count(pieces, model.Wall) == t.Walls
}

// withPlayer returns the kept pieces, with a car x if they need one.
func (t *attempt) withPlayer() []model.Piece {
	if t.Game != model.Rush || t.Keep.Finished() == nil {
		return slices.Clone(t.kept)
	}
	starts := PlayerPlaces(t.Keep)
	if t.method == bySolving || t.Moves < 0 { // nothing will move x back
		return starts[len(starts)-1].Pieces()
	}
	return starts[0].Pieces()
}

// PlayerPlaces lists a lot with a car x on each place in the exit's lane, the nearest to the exit first.
func PlayerPlaces(b model.Board) (boards []model.Board) {
	exit := b.Variant().Exit
	for front := b.Goal()[0]; b.Contains(front); front = front.Step(exit.Side, -1) {
		back := front.Step(exit.Side, -1)
		x := model.Piece{Letter: 'x', At: model.Square{Row: min(front.Row, back.Row), Col: min(front.Col, back.Col)}, Length: lot.CarLength, Vertical: exit.Vertical()}
		if with, err := b.Place(x); err == nil {
			boards = append(boards, with)
		}
	}
	return boards
}

// add picks evenly among the places where a piece fits and meets where, if there are any.
func (t *attempt) add(pieces []model.Piece, role model.Role, where lot.Squares) []model.Piece {
	vacant := t.floor
	for _, p := range pieces {
		vacant = vacant.Without(lot.Under(p))
	}
	shapes := []model.Piece{{Length: 1}}
	if t.Game == model.Rush && role == model.Helper {
		shapes = t.vehicles
	}
	starts, total := make([]lot.Squares, len(shapes)), 0
	for i, shape := range shapes {
		starts[i] = t.starts(shape, role, vacant, where)
		total += starts[i].Count()
	}
	letter := t.freeLetter(pieces, role)
	if total == 0 || letter == 0 {
		return pieces
	}
	i, n := 0, t.rng.IntN(total)
	for ; n >= starts[i].Count(); i++ {
		n -= starts[i].Count()
	}
	return append(pieces, model.Piece{Letter: letter, At: starts[i].Nth(n), Length: shapes[i].Length, Vertical: shapes[i].Vertical})
}

// starts returns the squares from which a piece of some shape covers only vacant ones, and meets where.
func (s *site) starts(shape model.Piece, role model.Role, vacant, where lot.Squares) lot.Squares {
	// Along the exit's lane a vehicle or wall would do nothing, or block x for ever.
	offGoal, alongLane := vacant.Without(s.goal), shape.Length > 1 && shape.Vertical == s.Exit.Vertical()
	if alongLane || role != model.Helper && !offGoal.Empty() {
		vacant = offGoal
	}
	shift := lot.Squares.Left
	if shape.Vertical {
		shift = lot.Squares.Up
	}
	for range shape.Length - 1 {
		vacant, where = vacant.And(shift(vacant)), where.Or(shift(where))
	}
	return vacant.And(where)
}

// freeLetter returns 0 if every letter is taken.
func (t *attempt) freeLetter(pieces []model.Piece, role model.Role) rune {
	var used [128]bool
	for _, p := range pieces {
		used[p.Letter] = p.Letter != model.WallLetter
	}
	if i := strings.IndexFunc(t.Letters(role), func(letter rune) bool { return !used[letter] }); i >= 0 {
		return rune(t.Letters(role)[i])
	}
	return 0
}

// swept returns the squares that a candidate's solution passes over.
func swept(c *candidate) (squares lot.Squares) {
	pieces := slices.Clone(c.pieces)
	for _, m := range c.solution {
		p := &pieces[slices.IndexFunc(pieces, func(p model.Piece) bool { return p.Letter == m.Piece })]
		for range m.Distance {
			p.At = p.At.Step(m.Direction, 1)
			squares = squares.Or(lot.Under(*p))
		}
	}
	return squares
}

// lettered makes a board, and gives the new pieces their letters in reading order.
func (t *attempt) lettered(pieces []model.Piece) model.Board {
	b := t.Keep
	for _, p := range slices.SortedFunc(slices.Values(pieces), func(p, q model.Piece) int { return lot.Number(p.At) - lot.Number(q.At) }) {
		if !slices.Contains(t.kept, p) {
			p.Letter, _ = b.FreeLetter(b.Role(p))
			b, _ = b.Place(p) // it fitted before
		}
	}
	return b
}

// offDensity tells how far the number of vacant squares is from what suits the phase.
func (t *attempt) offDensity(pieces []model.Piece) int {
	vacant := t.Rows*t.Cols - lists.Sum(pieces, func(p model.Piece) int { return p.Length })
	return max(t.fewestVacant-vacant, vacant-t.mostVacant, 0)
}
