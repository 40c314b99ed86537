package mistake

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/judging/judge"
	"gridlock/internal/search/lunar/retrograde"
	"gridlock/model"
)

const lunarPod = 'X'

// A lunarSolver is correct in its zero value. Each field is one mistake.
type lunarSolver struct {
	directions      []model.Direction
	podFirst        bool
	scanOrder       bool
	directionFirst  bool
	onlyPodMoves    bool
	stopsAtGap      bool
	fourBots        bool
	podCannotCross  bool
	podStopsOnPort  bool
	botsFlyOff      bool
	podIsNoBlocker  bool
	edgesAreWalls   bool
	forgetsPod      bool
	anyTokenWins    bool
	botsAvoidPort   bool
	depthFirst      bool
	depthLimit      int
	printsFirstGrid bool
	forgetsBot      bool
	heuristic       *heuristic // of the pod's Manhattan distance from the centre
}

var alphabetical = []model.Direction{model.Down, model.Left, model.Right, model.Up}

func lunarMistakes(st judge.Statement) []Mistake {
	aStar, nearest := lunarSolver{heuristic: &heuristic{cost: 1, distance: 1}}, lunarSolver{heuristic: &heuristic{distance: 1}}
	mistakes := []Mistake{
		{ID: "pod-cannot-cross", Description: "The pod may not cross the centre", program: lunarSolver{podCannotCross: true}},
		{ID: "bots-fly-off", Description: "Bots may fly off the grid", program: lunarSolver{botsFlyOff: true}},
		{ID: "forgets-pod", Description: "The visited set forgets which token is the pod", program: lunarSolver{forgetsPod: true}},
		{ID: "pod-is-no-blocker", Description: "The pod does not block bots", program: lunarSolver{podIsNoBlocker: true}},
		{ID: "pod-first", Description: "The pod is tried first", program: lunarSolver{podFirst: true}},
		{ID: "pod-stops-on-centre", Description: "The pod stops when passing the centre", program: lunarSolver{podStopsOnPort: true}},
		{ID: "scan-order", Description: "Tokens are tried in the grid's order, not by letter", program: lunarSolver{scanOrder: true}},
		{ID: "edges-are-walls", Description: "Edges act as walls", program: lunarSolver{edgesAreWalls: true}},
		{ID: "depth-first", Description: "Depth-first search", program: lunarSolver{depthFirst: true}, symptom: givesLongerSolutions, diagnosis: notShortest},
		{ID: "bot-wins", Description: "A bot on the centre wins", program: lunarSolver{anyTokenWins: true}},
		{ID: "depth-limit", Description: "The search stops at 13 moves", program: lunarSolver{depthLimit: 13}, Kind: fixedDepth, symptom: stopsEarly, diagnosis: givesUp},
		{ID: "direction-first", Description: "Moves are sorted by direction, then by token", program: lunarSolver{directionFirst: true}},
		{ID: "only-pod-moves", Description: "Only the pod moves", program: lunarSolver{onlyPodMoves: true}},
		{ID: "bots-avoid-centre", Description: "Bots may not stop on the centre", program: lunarSolver{botsAvoidPort: true}},
		{ID: "stops-at-gap", Description: "Bots after a skipped letter never move", program: lunarSolver{stopsAtGap: true}, untested: st.Conventional},
		{ID: "prints-first-grid", Description: "Prints the starting grid", program: lunarSolver{printsFirstGrid: true}},
		{ID: "four-bots", Description: "Bot E never moves", program: lunarSolver{fourBots: true}},
		{ID: "forgets-bot", Description: "The visited set leaves out bot A", program: lunarSolver{forgetsBot: true}},
		missesShortest("overestimates-distance", "A* overestimates, with the pod's Manhattan distance", aStar, aStar),
		missesShortest("greedy", greedy, nearest, nearest),
	}
	for _, order := range permutations(alphabetical)[1:] {
		initials := lists.Map(order, func(d model.Direction) string { return d.String()[:1] })
		mistakes = append(mistakes, Mistake{
			ID: "order-" + strings.Join(initials, ""), Description: "Directions are tried " + strings.ToUpper(strings.Join(initials, ", ")),
			Kind: "Directions are tried in another order", program: lunarSolver{directions: order},
		})
	}
	return mistakes
}

// permutations lists every order of the directions, the given one first.
func permutations(directions []model.Direction) (all [][]model.Direction) {
	if len(directions) == 0 {
		return [][]model.Direction{nil}
	}
	for i, first := range directions {
		for _, rest := range permutations(slices.Delete(slices.Clone(directions), i, i+1)) {
			all = append(all, append([]model.Direction{first}, rest...))
		}
	}
	return all
}

// A lunarGrid holds a letter or "." for each square.
type lunarGrid [retrograde.Squares]byte

const port = retrograde.Squares / 2

func (g lunarGrid) shape() retrograde.Shape {
	var occupied uint32
	for i, c := range g {
		if c != model.Vacant {
			occupied |= 1 << i
		}
	}
	return retrograde.ShapeOf(occupied, slices.Index(g[:], lunarPod))
}

// findsShortest reports whether the solver finds a shortest solution, though perhaps not the alphabetically first.
func (w lunarSolver) findsShortest() bool {
	return w.directions != nil || w.podFirst || w.scanOrder || w.directionFirst || w.printsFirstGrid || w.depthLimit > 0
}

func (w lunarSolver) answer(ctx context.Context, b *trialBoard) string {
	s := search[lunarGrid]{
		start:      lunarGrid([]byte(strings.Join(b.Board.Rows(), ""))),
		moves:      w.moves,
		key:        w.key,
		solved:     func(g lunarGrid) bool { return g[port] == lunarPod || w.anyTokenWins && g[port] != model.Vacant },
		depthFirst: w.depthFirst,
		depthLimit: w.depthLimit,
	}
	if w.findsShortest() { // it gives the same answer sooner if it makes only the moves that get nearer
		space, err := retrograde.Measure(ctx, len(b.Board.Pieces())-1)
		if err != nil {
			return ""
		}
		s.allowed = func(g, next lunarGrid) bool { return space.Distance(next.shape()) == space.Distance(g.shape())-1 }
	}
	if h := w.heuristic; h != nil {
		s.reopens, s.priority = h.cost > 0, func(g lunarGrid, cost int) int {
			pod, centre := retrograde.SquareAt(slices.Index(g[:], lunarPod)), retrograde.SquareAt(port)
			return h.cost*cost + h.distance*(max(pod.Row-centre.Row, centre.Row-pod.Row)+max(pod.Col-centre.Col, centre.Col-pod.Col))
		}
	}
	moves, final, found, _ := s.run(ctx)
	if !found {
		return ""
	}
	if w.printsFirstGrid {
		final = s.start
	}
	written := lists.Map(moves, func(m model.Move) string { return model.Lunar.FormatMove(m, "") + " " })
	rows := bytes.Join(slices.Collect(slices.Chunk(final[:], retrograde.Size)), []byte("\n"))
	return strings.Join(written, "") + "\n\n" + string(rows) + "\n"
}

// key tells bots apart only where that could change the answer. Of the grids that differ only in
// their bots' letters, a breadth-first search first reaches the one with the earliest moves.
func (w lunarSolver) key(g lunarGrid) (key uint64) {
	lettered := w.depthFirst || w.stopsAtGap || w.fourBots || w.forgetsBot || w.heuristic != nil
	for i, c := range g {
		switch {
		case c == model.Vacant, c == 'A' && w.forgetsBot:
		case c == lunarPod && !w.forgetsPod:
			key |= uint64(i) << retrograde.Squares
		case lettered:
			key |= uint64(i+1) << (5 * (c - 'A'))
		default:
			key |= 1 << i
		}
	}
	return key
}

func (w lunarSolver) moves(g lunarGrid, visit func(model.Move, lunarGrid)) {
	tokens, directions := w.tokens(g), w.directions
	if directions == nil {
		directions = alphabetical
	}
	for n := range len(tokens) * len(directions) {
		token, d := tokens[n/len(directions)], directions[n%len(directions)]
		if w.directionFirst {
			token, d = tokens[n%len(tokens)], directions[n/len(tokens)]
		}
		if next := w.slide(g, token, d); next != g {
			visit(model.Move{Piece: rune(token), Direction: d}, next)
		}
	}
}

func (w lunarSolver) tokens(g lunarGrid) []byte {
	tokens := slices.DeleteFunc(g[:], func(c byte) bool { return c == model.Vacant })
	if !w.scanOrder {
		slices.Sort(tokens)
	}
	switch last := len(tokens) - 1; {
	case w.podFirst:
		return append([]byte{lunarPod}, tokens[:last]...)
	case w.onlyPodMoves:
		return tokens[last:]
	case w.fourBots:
		return slices.DeleteFunc(tokens, func(c byte) bool { return c == 'E' })
	case w.stopsAtGap:
		n := 0
		for tokens[n] == byte('A'+n) {
			n++
		}
		return append(tokens[:n], lunarPod)
	}
	return tokens
}

// slide returns the grid after a move, which is unchanged if there is none.
func (w lunarSolver) slide(g lunarGrid, token byte, d model.Direction) lunarGrid {
	from, isPod := slices.Index(g[:], token), token == lunarPod
	next, to := g, from
	next[from] = model.Vacant
	for ahead := retrograde.SquareAt(from).Step(d, 1); ; ahead = ahead.Step(d, 1) {
		if min(ahead.Row, ahead.Col) < 0 || max(ahead.Row, ahead.Col) >= retrograde.Size {
			if w.botsFlyOff && !isPod {
				return next
			} else if !w.edgesAreWalls {
				return g
			}
			break
		}
		if c := g[retrograde.Number(ahead)]; c == lunarPod && w.podIsNoBlocker {
			continue
		} else if c != model.Vacant {
			break
		}
		if isPod && to == port && w.podCannotCross {
			return g
		}
		to = retrograde.Number(ahead)
		if isPod && to == port && w.podStopsOnPort {
			break
		}
	}
	if !isPod && to == port && w.botsAvoidPort {
		return g
	}
	next[to] = token
	return next
}
