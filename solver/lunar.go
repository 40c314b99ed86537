package solver

import (
	"context"
	"slices"

	"gridlock/internal/packed/lunar"
	"gridlock/model"
)

type lunarEngine struct{}

func (lunarEngine) solve(ctx context.Context, b model.Board, _ model.Metric) ([]model.Move, bool, error) {
	return lunar.Solve(ctx, b)
}

// survey keeps each position's predecessors, since a move cannot be taken back.
func (lunarEngine) survey(ctx context.Context, b model.Board, _ model.Metric, use func(atlas)) error {
	crew, start := lunar.FromBoard(b)
	a := &lunarAtlas{crew: crew, positions: []lunar.Position{start}, index: map[lunar.Position]int{start: 0}}
	origins := [][]int{nil}
	for i := 0; i < len(a.positions); i++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		crew.EachMove(a.positions[i], func(_ model.Move, next lunar.Position) {
			j, seen := a.index[next]
			if !seen {
				j, a.index[next] = len(a.positions), len(a.positions)
				a.positions, origins = append(a.positions, next), append(origins, nil)
			}
			origins[j] = append(origins[j], i)
		})
	}
	a.measure(origins)
	use(a)
	return nil
}

type lunarAtlas struct {
	crew      lunar.Crew
	positions []lunar.Position
	index     map[lunar.Position]int
	distances []int
}

func (a *lunarAtlas) measure(origins [][]int) {
	a.distances = slices.Repeat([]int{-1}, len(a.positions))
	var queue []int
	for i, p := range a.positions {
		if a.crew.Solved(p) {
			a.distances[i], queue = 0, append(queue, i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, i := range origins[queue[0]] {
			if a.distances[i] < 0 {
				a.distances[i], queue = a.distances[queue[0]]+1, append(queue, i)
			}
		}
	}
}

func (a *lunarAtlas) Len() int                { return len(a.positions) }
func (a *lunarAtlas) Start() int              { return 0 }
func (a *lunarAtlas) Distance(i int) int      { return a.distances[i] }
func (a *lunarAtlas) board(i int) model.Board { return a.crew.Board(a.positions[i]) }

func (a *lunarAtlas) neighbours(buf []int, i int) []int {
	a.crew.EachMove(a.positions[i], func(_ model.Move, next lunar.Position) { buf = append(buf, a.index[next]) })
	return buf
}
