package mistake

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/moves"
	"gridlock/internal/base/sides"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
	"gridlock/solver"
)

const rushPlayer = 'x'

// A rushSolver is correct in its zero value. Each field is one mistake.
type rushSolver struct {
	misreads       misreading
	neverBacksUp   bool
	stopsAtGap     bool
	searchesSlides bool
	countsSlides   bool
	searchesSteps  bool
	countsSteps    bool
	toTheEnd       bool
	jumps          bool
	ignoresWalls   bool
	assumesSize    model.Variant
	assumesExit    *model.Exit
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
	heuristic      *heuristic // makes the search best-first
	closesOnPush   bool
	earlyGoal      bool
	clearLaneWins  bool
	oneShort       bool
	keeps          func(*misreadLot, offsets) uint64 // the key of the visited set
	room           int                               // for vehicles
	needsOwnLane   bool
	wallsMove      bool
	slideCap       int
	lastFirst      bool // no mistake: it tries the vehicles in the other order
}

// offsets tell how far each vehicle has gone from its start.
type offsets [lot.MostVehicles]int8

// squares has a margin of one square, which lets a vehicle hang over the edge.
type squares [sides.Largest + 2][sides.Largest + 2]bool

// A misreadLot is a lot as a wrong solver reads it.
type misreadLot struct {
	rushSolver
	model.Variant
	vehicles []model.Piece
	stuck    string  // the letters that it never moves
	taken    squares // the walls
	slides   bool    // it searches slides, and not steps
}

func (w rushSolver) read(s solver.Solution) *misreadLot {
	b := s.Board
	r := &misreadLot{rushSolver: w, Variant: b.Variant(), slides: w.searchesSlides || s.Metric == model.Slides && !w.searchesSteps}
	pieces := b.Pieces()
	if w.wallsMove {
		pieces = joinWalls(pieces)
	} else if w.lastFirst {
		slices.Reverse(pieces)
	}
	for _, p := range pieces {
		if b.Role(p) == model.Wall && p.Length == 1 {
			r.taken[p.At.Row+1][p.At.Col+1] = !w.ignoresWalls
		} else if w.misreads == nil {
			r.vehicles = append(r.vehicles, p)
		} else if p := w.misreads(p); p.Length > 0 {
			r.vehicles = append(r.vehicles, p)
		}
	}
	if gap, free := b.FreeLetter(model.Helper); w.stopsAtGap && free {
		_, r.stuck, _ = strings.Cut(r.Letters(model.Helper), string(gap))
	}
	if w.assumesSize.Rows > 0 {
		r.Rows, r.Cols = min(r.Rows, w.assumesSize.Rows), min(r.Cols, w.assumesSize.Cols)
	}
	r.Exit = *cmp.Or(w.assumesExit, &r.Exit)
	return r
}

// key is a hash, since fifty offsets do not fit in 64 bits. A million positions have a collision with a chance of 3 in 10⁸.
func (r *misreadLot) key(o offsets) (key uint64) {
	if r.keeps != nil {
		return r.keeps(r, o)
	}
	for _, offset := range o[:len(r.vehicles)] {
		key = (key ^ uint64(uint8(offset)) ^ key>>29) * 0x9E3779B97F4A7C15
	}
	return key
}

// isSolution reports whether some moves are a solution by the wrong solver's rules.
func (r *misreadLot) isSolution(written []model.Move) bool {
	if last := len(written) - 1; r.drivesOut && (last < 0 || written[last].Piece != rushPlayer || written[last].Direction != r.Exit.Side) {
		return false
	} else if r.drivesOut {
		out := written[last]
		if written, out.Distance = written[:last:last], out.Distance-1; out.Distance > 0 {
			written = append(written, out)
		}
	}
	reached := map[offsets]bool{{}: true} // several, where slides are written without their distances
	for _, wanted := range written {
		next := map[offsets]bool{}
		for o := range reached {
			r.moves(o, func(m model.Move, after offsets) {
				if m.Piece == wanted.Piece && m.Direction == wanted.Direction && cmp.Or(wanted.Distance, m.Distance) == m.Distance {
					next[after] = true
				}
			})
		}
		reached = next
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(reached)), r.solved)
}

func (w rushSolver) answer(ctx context.Context, b *trialBoard) string {
	r := w.read(b.Solution)
	if w.neverMinusOne && !b.Solvable {
		return ""
	} else if w.room > 0 && len(r.vehicles) > w.room || w.needsOwnLane && r.sharesLane() {
		return "-1\n"
	} else if w.neverMinusOne || w.room > 0 || w.needsOwnLane || r.makesNoDifference(b.Solution) {
		return b.Answer()
	}
	s := search[offsets]{moves: r.moves, key: r.key, solved: r.solved, depthFirst: w.depthFirst, depthLimit: w.depthLimit, lateGoal: w.lateGoal, listVisited: w.listVisited}
	if w.heuristic != nil {
		s.priority, s.weighted, s.reopens, s.earlyGoal = r.priority, b.Metric == model.Steps, !w.closesOnPush, w.earlyGoal
	}
	if !w.listVisited { // that solver exceeds its time first
		s.most = b.limit(ctx)
	}
	moves, final, found, err := s.run(ctx)
	if b.overran = err == errOverran; err != nil {
		return ""
	} else if !found {
		return "-1\n"
	}
	if distance, _ := r.ahead(final); w.clearLaneWins && distance > 0 {
		moves = append(moves, model.Move{Piece: rushPlayer, Direction: r.Exit.Side, Distance: distance})
	}
	return r.written(moves, b.Metric)
}

func (r *misreadLot) written(made []model.Move, metric model.Metric) string {
	if r.drivesOut {
		made = append(made, model.Move{Piece: rushPlayer, Direction: r.Exit.Side, Distance: 1})
	}
	if metric == model.Slides && (r.drivesOut || r.searchesSteps && !r.countsSteps) {
		made = moves.Slides(made)
	}
	var lines []string
	for _, m := range made {
		times := m.Distance
		if metric == model.Slides || r.countsSlides {
			times = 1
		}
		lines = append(lines, slices.Repeat([]string{model.Rush.FormatMove(m, metric)}, times)...)
	}
	return strconv.Itoa(len(lines)) + "\n" + strings.Join(lines, "\n")
}

// makesNoDifference reports a board on which the mistake plainly changes nothing, which saves a search.
func (r *misreadLot) makesNoDifference(s solver.Solution) bool {
	player, _ := s.Board.Piece(rushPlayer)
	switch right := (rushSolver{}).read(s); {
	case r.misreads != nil, r.ignoresWalls, r.wallsMove, r.assumesSize.Rows > 0, r.assumesExit != nil:
		return slices.Equal(r.vehicles, right.vehicles) && r.taken == right.taken && r.Variant == right.Variant
	case r.anyRowWins || r.uprightWins:
		return judge.InExitLane(player, r.Exit)
	case r.anyCarWins:
		return !r.sharesLane()
	case r.drivesOff, r.jumps, r.oneShort:
		return !judge.InExitLane(player, r.Exit)
	case r.lateGoal:
		return s.Count() != 0
	case r.depthLimit > 0:
		return s.Count() <= r.depthLimit
	}
	// The rest search the same positions or fewer, and so find no solution where there is none.
	return !s.Solvable && !r.listVisited
}

// sharesLane reports whether a vehicle other than x lies along the exit's lane.
func (r *misreadLot) sharesLane() bool {
	return slices.ContainsFunc(r.vehicles, func(v model.Piece) bool { return v.Letter != rushPlayer && judge.InExitLane(v, r.Exit) })
}

func (r *misreadLot) solved(o offsets) bool {
	if r.clearLaneWins || r.oneShort {
		distance, blockers := r.ahead(o)
		return r.clearLaneWins && blockers == 0 || r.oneShort && distance <= 1
	}
	for i, v := range r.vehicles {
		if v.Letter != rushPlayer && !r.anyCarWins {
			continue
		}
		v.At = v.At.Step(axis(v)[1], int(o[i]))
		atEdge := [...]bool{model.Down: v.End().Row == r.Rows-1, model.Left: v.At.Col == 0, model.Right: v.End().Col == r.Cols-1, model.Up: v.At.Row == 0}[r.Exit.Side]
		if atEdge && (judge.InExitLane(v, r.Exit) || r.anyRowWins && !v.Vertical || r.uprightWins && v.At.Row <= r.Exit.Lane && r.Exit.Lane <= v.End().Row) {
			return true
		}
	}
	return false
}

func (r *misreadLot) occupied(o offsets) squares {
	taken := r.taken
	for i, v := range r.vehicles {
		for n := range v.Length {
			s := v.At.Step(axis(v)[1], int(o[i])+n)
			taken[s.Row+1][s.Col+1] = true
		}
	}
	return taken
}

func (r *misreadLot) moves(o offsets, visit func(model.Move, offsets)) {
	taken, farthest := r.occupied(o), cmp.Or(r.slideCap, sides.Largest)
	for i, v := range r.vehicles {
		for end, d := range axis(v) {
			if r.neverBacksUp && v.Letter == rushPlayer && d == opposite[r.Exit.Side] || r.stuck != "" && strings.ContainsRune(r.stuck, v.Letter) {
				continue
			}
			front, margin := v.At.Step(axis(v)[1], int(o[i])+end*(v.Length-1)), 0
			if r.drivesOff && end == 1 {
				margin = 1 // the classic "<=" for "<"
			}
			inside := func(s model.Square) bool {
				return min(s.Row, s.Col) >= 0 && s.Row < r.Rows+margin && s.Col < r.Cols+margin
			}
			free := func(s model.Square) bool { return inside(s) && !taken[s.Row+1][s.Col+1] }
			// A vehicle that jumps needs only room to land. clear counts the free squares behind its front.
			for distance, clear := 1, v.Length-1; (distance == 1 || r.slides && distance <= farthest) && inside(front.Step(d, distance)); distance++ {
				if clear++; !free(front.Step(d, distance)) {
					if clear = 0; !r.jumps {
						break
					}
				}
				if clear >= v.Length && !(r.toTheEnd && free(front.Step(d, distance+1))) {
					next := o
					next[i] += int8((2*end - 1) * distance)
					visit(model.Move{Piece: v.Letter, Direction: d, Distance: distance}, next)
				}
			}
		}
	}
}

var opposite = [...]model.Direction{model.Down: model.Up, model.Left: model.Right, model.Right: model.Left, model.Up: model.Down}

// axis gives a vehicle's two directions, backward and forward.
func axis(v model.Piece) [2]model.Direction {
	if v.Vertical {
		return [...]model.Direction{model.Up, model.Down}
	}
	return [...]model.Direction{model.Left, model.Right}
}

// limit is how many positions a wrong solver may visit, or 0 for any number. With wrong rules,
// a lot that is not the judge's can have millions more than it should.
func (b *trialBoard) limit(ctx context.Context) int {
	if b.Board.Standard() {
		return b.most
	}
	b.positions = cmp.Or(b.positions, judge.CountPositions(ctx, b.Board, analysis.TestCase/2))
	return min(max(2*b.positions, 10_000), cmp.Or(b.most, analysis.TestCase/2))
}
