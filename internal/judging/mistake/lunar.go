package mistake

import (
	"context"
	"slices"
	"strings"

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
}

var alphabetical = []model.Direction{model.Down, model.Left, model.Right, model.Up}

func lunarMistakes(judge.Statement) []Mistake {
	mistakes := []Mistake{
		newMistake("pod-cannot-cross", "The pod may not cross the centre", lunarSolver{podCannotCross: true}),
		newMistake("bots-fly-off", "Bots may fly off the grid", lunarSolver{botsFlyOff: true}),
		newMistake("forgets-pod", "The visited set forgets which token is the pod", lunarSolver{forgetsPod: true}),
		newMistake("pod-is-no-blocker", "The pod does not block bots", lunarSolver{podIsNoBlocker: true}),
		newMistake("pod-first", "The pod is tried first", lunarSolver{podFirst: true}),
		newMistake("pod-stops-on-centre", "The pod stops when passing the centre", lunarSolver{podStopsOnPort: true}),
		newMistake("scan-order", "Tokens are tried in scan order", lunarSolver{scanOrder: true}),
		newMistake("edges-are-walls", "Edges act as walls", lunarSolver{edgesAreWalls: true}),
		newMistake("depth-first", "Depth-first search", lunarSolver{depthFirst: true}).shownBy(notShortest, wanders),
		newMistake("bot-wins", "A bot on the centre wins", lunarSolver{anyTokenWins: true}),
		newMistake("depth-limit", "The search stops at 13 moves", lunarSolver{depthLimit: 13}).ofKind(fixedDepth).shownBy(givesUp, stopsEarly),
		newMistake("direction-first", "Moves are sorted by direction, then by token", lunarSolver{directionFirst: true}),
		newMistake("only-pod-moves", "Only the pod moves", lunarSolver{onlyPodMoves: true}),
		newMistake("bots-avoid-centre", "Bots may not stop on the centre", lunarSolver{botsAvoidPort: true}),
		newMistake("stops-at-gap", "Bots after a skipped letter never move", lunarSolver{stopsAtGap: true}).ofFreedom(),
		newMistake("prints-first-grid", "Prints the starting grid", lunarSolver{printsFirstGrid: true}),
		newMistake("four-bots", "Bot E never moves", lunarSolver{fourBots: true}),
	}
	for _, order := range permutations(alphabetical)[1:] {
		initials := make([]string, len(order))
		for i, d := range order {
			initials[i] = d.String()[:1]
		}
		mistakes = append(mistakes, newMistake("order-"+strings.Join(initials, ""),
			"Directions are tried "+strings.ToUpper(strings.Join(initials, ", ")), lunarSolver{directions: order}).ofKind("Directions are tried in another order"))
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

func gridOf(b model.Board) lunarGrid { return lunarGrid([]byte(strings.Join(b.Rows(), ""))) }

// keepsRules reports whether it finds a shortest solution, if not the first.
func (w lunarSolver) keepsRules() bool {
	return w.directions != nil || w.podFirst || w.scanOrder || w.directionFirst || w.printsFirstGrid || w.depthLimit > 0
}

func (w lunarSolver) answer(ctx context.Context, b *trialBoard) string {
	s := search[lunarGrid]{
		start:      gridOf(b.Board),
		moves:      w.moves,
		key:        w.key,
		solved:     func(g lunarGrid) bool { return g[port] == lunarPod || w.anyTokenWins && g[port] != model.Vacant },
		depthFirst: w.depthFirst,
		depthLimit: w.depthLimit,
	}
	if w.keepsRules() {
		s.within = b.shortestRoutes()
	}
	moves, final, found, _ := s.run(ctx)
	if !found {
		return ""
	}
	if w.printsFirstGrid {
		final = s.start
	}
	var out strings.Builder
	for _, m := range moves {
		out.WriteString(model.Lunar.FormatMove(m, "") + " ")
	}
	out.WriteString("\n\n")
	for row := range slices.Chunk(final[:], retrograde.Size) {
		out.WriteString(string(row) + "\n")
	}
	return out.String()
}

// key tells bots apart only where that could change the answer. Breadth first, the first
// grid of each shape is the one with the earliest moves.
func (w lunarSolver) key(g lunarGrid) (key uint64) {
	lettered := w.depthFirst || w.stopsAtGap || w.fourBots
	for i, c := range g {
		switch {
		case c == model.Vacant:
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
