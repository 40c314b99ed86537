package testset

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gridlock/internal/judging/judge"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/rush/lanes"
	"gridlock/model"
)

// A lotMaker searches one kind of lot for cases. Unlike the generator, it limits their positions so
// that a plain search can solve them, and it returns the best board that a fixed amount of work finds.
type lotMaker struct {
	judge.Statement
	rng            *rand.Rand
	lot            model.Variant
	most           int  // positions
	unconventional bool // it may use long vehicles and skip letters
	carsOnly       bool
	explorer       lanes.Explorer
}

// An objective scores a lot's graph, and picks the position to start from. A score of 0 rejects the lot.
type objective func(graph.Explorer) (score float64, start int)

// scoreCount rewards a longer solution, up to so many moves.
func scoreCount(moves int) objective {
	return func(g graph.Explorer) (float64, int) {
		order := g.ByDistance()
		end, _ := slices.BinarySearchFunc(order, moves+1, func(i int32, n int) int { return g.Distance(int(i)) - n })
		return float64(1 + g.Distance(int(order[end-1]))), int(order[end-1])
	}
}

// perDoubling is the score for doubling the positions. One more move scores 1.
const perDoubling = 6

// scoreSearchSize rewards the positions that a breadth-first search visits before it finds a solution.
func scoreSearchSize(g graph.Explorer) (float64, int) {
	start := int(g.ByDistance()[len(g.ByDistance())-1])
	visited, seen, buf := []int{start}, make([]bool, g.Len()), []int(nil)
	seen[start] = true
	for next := 0; g.Distance(visited[next]) > 0; next++ {
		buf = g.Neighbours(buf[:0], visited[next])
		for _, i := range buf {
			if !seen[i] {
				visited, seen[i] = append(visited, i), true
			}
		}
	}
	return 1 + perDoubling*math.Log2(float64(len(visited))), start
}

// scoreUnsolvable rewards the positions of a lot that has no solution.
func scoreUnsolvable(g graph.Explorer) (float64, int) {
	if len(g.ByDistance()) > 0 {
		return 0, 0
	}
	return 1 + perDoubling*math.Log2(float64(g.Len())), 0
}

// sizeGoal is the score of nine tenths of the positions that are allowed.
func (m *lotMaker) sizeGoal() float64 { return 1 + perDoubling*math.Log2(0.9*float64(m.most)) }

// anneal varies a full lot around some fixed pieces, until it scores enough or has visited work
// positions. If it has found nothing by then it does some extra work, and at last returns the zero Board.
func (m *lotMaker) anneal(ctx context.Context, fixed model.Board, rate objective, enough float64, work int) (best model.Board) {
	const temperature, changeWork, extraWork = 1.2, 400, 20_000_000
	current, fewestMoves := model.Board{}, math.MaxInt
	for score, top := 0.0, 0.0; (top < enough && work > 0 || top == 0 && work > -extraWork) && ctx.Err() == nil; work -= changeWork {
		b := m.changed(current, fixed)
		m.explorer.Load(b)
		err := m.explorer.Explore(ctx, m.Metric(), 4*m.most)
		if work -= m.explorer.Weight(); err != nil || m.explorer.Len() > m.most {
			// A large lot filled at random has far too many positions, so first reduce its legal moves.
			if moves := len(b.Moves(model.Steps)); top == 0 && moves <= fewestMoves {
				current, fewestMoves = b, moves
			}
			continue
		}
		got, start := rate(&m.explorer)
		if got > 0 && got >= score+temperature*math.Log(m.rng.Float64()) {
			current, score = b, got
		}
		if got > top {
			best, top = graph.Arranged(b, m.explorer.Pieces(start)), got
		}
	}
	return m.lettered(best)
}

// changed swaps a few vehicles of a lot, or fills a first one.
func (m *lotMaker) changed(b, fixed model.Board) model.Board {
	if b == (model.Board{}) {
		return m.filled(m.walled(fixed), m.lot.Rows*m.lot.Cols)
	}
	removed := 0
	for range m.rng.IntN(4) {
		if p, ok := b.PieceAt(m.anySquare()); ok && b.Role(p) == model.Helper && fixed.At(p.At) == model.Vacant {
			b, removed = b.Without(p), removed+1
		}
	}
	return m.filled(b, removed+m.rng.IntN(3)-1)
}

func (m *lotMaker) anySquare() model.Square {
	return model.Square{Row: m.rng.IntN(m.lot.Rows), Col: m.rng.IntN(m.lot.Cols)}
}

func (m *lotMaker) walled(b model.Board) model.Board {
	for range m.Stated().Walls { // one that does not fit is left out
		for range 4 {
			wall := model.Piece{Letter: model.WallLetter, At: m.anySquare(), Length: 1}
			if with, err := b.Place(wall); err == nil && !judge.InExitLane(model.Piece{At: wall.At, Vertical: m.lot.Exit.Vertical()}, m.lot.Exit) {
				b = with
				break
			}
		}
	}
	return b
}

// filled adds up to n vehicles, and none along the exit's lane.
func (m *lotMaker) filled(b model.Board, n int) model.Board {
	area := m.lot.Rows * m.lot.Cols
	for _, i := range m.rng.Perm(4 * area) {
		at := model.Square{Row: i % area / m.lot.Cols, Col: i % m.lot.Cols}
		if n <= 0 || b.At(at) != model.Vacant {
			continue
		}
		letter, free := b.FreeLetter(model.Helper)
		if !free || letter < 'a' && !m.Capitals() {
			break
		}
		p := model.Piece{Letter: letter, At: at, Length: 2, Vertical: i/area%2 == 0}
		if m.rng.IntN(180) < area+20 && !m.carsOnly { // the larger the lot, the more it needs trucks to fill it
			p.Length = 3
		}
		if m.unconventional && m.rng.IntN(6) == 0 {
			p.Length = 4 + m.rng.IntN(3)
		}
		if b.At(p.End()) == model.Vacant && !judge.InExitLane(p, m.lot.Exit) {
			if with, err := b.Place(p); err == nil {
				b, n = with, n-1
			}
		}
	}
	return b
}

// along puts cars in the exit's lane. back gives each one's distance from the exit.
func (m *lotMaker) along(back map[rune]int) model.Board {
	b, _ := m.lot.Empty() // the problem has been checked
	for letter, squares := range back {
		p := model.Piece{Letter: letter, Length: 2, Vertical: m.lot.Exit.Vertical()}
		if len(back) == 1 && squares == 0 && m.unconventional {
			p.Length += m.rng.IntN(2)
		}
		if side := m.lot.Exit.Side; side == model.Right || side == model.Down {
			squares += p.Length - 1
		}
		p.At = b.Goal()[0].Step(m.lot.Exit.Side, -squares)
		b, _ = b.Place(p) // the callers leave room
	}
	return b
}

func (m *lotMaker) laneLength() int {
	if m.lot.Exit.Vertical() {
		return m.lot.Rows
	}
	return m.lot.Cols
}

// atExit has x at the exit, so that every position of the lot has a solution.
func (m *lotMaker) atExit() model.Board { return m.along(map[rune]int{'x': 0}) }

// farFromExit has x as far from the exit as it can be.
func (m *lotMaker) farFromExit() model.Board { return m.along(map[rune]int{'x': m.laneLength() - 2}) }

// shutIn has another car between x and the exit.
func (m *lotMaker) shutIn() model.Board {
	return m.along(map[rune]int{'x': m.laneLength() - 2, 'a': min(1, m.laneLength()-4)})
}

// lettered gives the letters in order, or for an unconventional lot at random.
func (m *lotMaker) lettered(b model.Board) model.Board {
	if b == (model.Board{}) {
		return b
	}
	b = b.Canonical()
	letters := []rune(model.Rush.Letters(model.Helper))
	pieces := slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return b.Role(p) == model.Wall })
	if !m.unconventional || len(pieces) > len(letters) {
		return b
	}
	for i, n := range m.rng.Perm(len(letters))[:len(pieces)] {
		if b.Role(pieces[i]) == model.Helper {
			pieces[i].Letter = letters[n]
		}
	}
	return graph.Arranged(b, pieces)
}
