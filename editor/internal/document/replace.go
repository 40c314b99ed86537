package document

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"gridlock/generator"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/model"
)

const replaceTime = time.Minute

// Replacement prepares to swap each selected puzzle's board for a fresh one of the
// same kind, which is no twin of any in the pack. It has the same count, or if easier
// a quarter less. The search may run on any goroutine, and returns the edit to make.
func (d *Document) Replacement(easier bool) (search func(context.Context) (apply func() error), err error) {
	if d.preview != nil {
		return nil, ErrNotInPack
	}
	ids, avoid := d.Selection(), d.boards()
	requests := make([]generator.Request, len(ids))
	for i, id := range ids {
		if d.Summary(id).Status != level.Solvable {
			return nil, fmt.Errorf("%s has no count to match", d.Name(id))
		}
		row := d.Row(id)
		if easier {
			row.Moves -= max(row.Moves/4, 1)
			if row.Moves < 1 {
				return nil, fmt.Errorf("nothing is easier than %s", d.Name(id))
			}
		}
		requests[i] = requestLike(row)
	}
	return func(ctx context.Context) func() error {
		var found []model.Board
		for _, request := range requests {
			request.Avoid = slices.Concat(avoid, found)
			b, err := generateOne(ctx, request)
			if err != nil {
				return func() error { return fmt.Errorf("nothing was replaced: %w", err) }
			}
			found = append(found, b)
		}
		return func() error {
			if !slices.Equal(ids, d.Selection()) {
				return errors.New("nothing was replaced: the selection has changed")
			}
			return d.alterSelected("replace", func(p *model.Puzzle) { p.Board, found = found[0], found[1:] })
		}
	}, nil
}

func (d *Document) boards() []model.Board {
	boards := make([]model.Board, d.Len())
	for i, e := range d.entries {
		boards[i] = e.Board
	}
	return boards
}

// requestLike keeps the pinned pieces, and the gaps that give a board its shape.
func requestLike(r level.Row) generator.Request {
	request := generator.Request{
		Game: r.Game, Metric: r.Metric, Moves: generator.Exactly(r.Moves), Varied: true, Seed: rand.Uint64(),
		Keep: cmp.Or(r.Pinned, r.Board.Cleared()),
	}
	for _, p := range r.Board.Pieces() {
		switch role := r.Board.Role(p); {
		case role == model.Player:
			request.Pods++
		case role == model.Wall && r.Game == model.Rush:
			request.Walls++
		case role == model.Wall && request.Keep.At(p.At) == model.Vacant:
			request.Keep, _ = request.Keep.Place(p) // the square is free
		}
	}
	return request
}

func generateOne(ctx context.Context, request generator.Request) (model.Board, error) {
	ctx, stop := context.WithTimeout(ctx, replaceTime)
	defer stop()
	result, err := generator.Generate(ctx, request)
	moves := phrase.Moves(request.Game, request.Metric, request.Moves.Min)
	switch {
	case result.Found > 0:
		return result.Puzzles[0].Board, nil
	case err == nil:
		err = fmt.Errorf("every puzzle of %s that was found is a twin of one in the pack", moves)
	case errors.Is(err, context.DeadlineExceeded):
		err = fmt.Errorf("no other puzzle of %s was found in a minute", moves)
	}
	return model.Board{}, err
}
