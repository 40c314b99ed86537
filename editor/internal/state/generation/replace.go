package generation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"gridlock/editor/internal/state/pack"
	"gridlock/generator"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/level"
	"gridlock/internal/design/table"
	"gridlock/model"
)

const replaceTime = time.Minute

// Replacement prepares to swap each selected puzzle's board for a fresh one of the
// same kind, which is no twin of any in the pack. It has the same count, or if easier
// a quarter less. The search may run on any goroutine, and returns the edit to make.
func Replacement(open *pack.Pack, easier bool) (search func(context.Context) (apply func() error), err error) {
	ids, avoid, revision := open.Selection(), open.Boards(), open.Revision()
	requests := make([]generator.Request, len(ids))
	for i, id := range ids {
		row := open.Row(id)
		if row.Status != level.Solvable {
			return nil, fmt.Errorf("%s has no count to match", open.Name(id))
		} else if easier && row.Moves == 1 {
			return nil, fmt.Errorf("nothing is easier than %s", open.Name(id))
		} else if easier {
			row.Moves -= max(row.Moves/4, 1)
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
			if open.Revision() != revision {
				return errors.New("nothing was replaced: the pack has changed")
			}
			open.SetBoards("replace", ids, found)
			return nil
		}
	}, nil
}

// requestLike keeps the pinned pieces, and the gaps that give a board its shape.
func requestLike(r table.Row) generator.Request {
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
