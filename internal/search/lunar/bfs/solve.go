package bfs

import (
	"context"
	"slices"
	"sync"

	"gridlock/internal/search"
	"gridlock/model"
)

// A visit is a position and how it was first reached.
type visit struct {
	placement placement
	parent    int32
	token     uint8
	square    uint8 // the square where the moved token stopped
}

// A scratch holds a search's buffers. They are pooled, because allocating them takes longer than solving a small board.
type scratch struct {
	seen   search.Set
	visits search.List[visit]
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

const mostReused = 1 << 16 // positions

// Solve searches breadth first, trying moves in alphabetical order. If two positions differ only in
// their letters, it skips the later one, which is no nearer to the goal and whose path sorts later.
// So in slides it returns the alphabetically first shortest solution.
func Solve(ctx context.Context, b model.Board, metric model.Metric, budget search.Budget) (moves []model.Move, solvable bool, err error) {
	var d deck
	var stops []stop
	d.load(b)
	d.ban, d.lettered = budget.Ban, budget.Ban.Lettered
	memory := scratches.Get().(*scratch)
	seen, visits := &memory.seen, &memory.visits
	defer func() {
		if visits.Len() <= mostReused {
			scratches.Put(memory)
		}
	}()
	seen.Reset(ctx)
	visits.Reset()
	seen.Add(d.key(&d.start, d.shape(&d.start)))
	visits.Append(visit{placement: d.start})
	if d.solved(d.shape(&d.start)) {
		return nil, true, nil
	}
	for i, depth, levelEnd := 0, 0, 0; i < visits.Len(); i++ {
		if i == levelEnd {
			depth, levelEnd = depth+1, visits.Len()
			err = budget.Prove(depth)
		}
		if err == nil && i%256 == 0 {
			err = budget.Check(ctx, visits.Len())
		}
		if err != nil {
			return nil, false, err
		}
		c := visits.At(i).placement
		shape := d.shapeAt(&c, seen.At(i))
		for token, from := range c[:len(d.tokens)] {
			stops = d.stops(stops[:0], shape, token, from, metric == model.Runs) // a pod that has left has no stops
			for _, s := range stops {
				next, square := d.moved(shape, token, from, s.square)
				if c[token] = square; seen.Add(d.key(&c, next)) < visits.Len() {
					continue
				}
				v := visit{c, int32(i), uint8(token), s.square}
				visits.Append(v)
				if d.solved(next) {
					return d.trace(visits, &v), true, nil
				}
			}
			c[token] = from
		}
	}
	return nil, false, nil
}

func (d *deck) trace(visits *search.List[visit], v *visit) (moves []model.Move) {
	for ; v != visits.At(0); v = visits.At(int(v.parent)) {
		moves = append(d.route(&visits.At(int(v.parent)).placement, int(v.token), v.square), moves...)
	}
	return moves
}

// route gives the fewest slides that take a token to a square while the others stand still.
func (d *deck) route(before *placement, token int, to uint8) (moves []model.Move) {
	stops := d.stops(nil, d.shape(before), token, before[token], true) // the single slides come first
	for i := slices.IndexFunc(stops, func(s stop) bool { return s.square == to }); i >= 0; i = stops[i].after {
		from := before[token]
		if stops[i].after >= 0 {
			from = stops[stops[i].after].square
		}
		moves = append(moves, d.modelMove(token, from, stops[i].square, stops[i].way))
	}
	slices.Reverse(moves)
	return moves
}
