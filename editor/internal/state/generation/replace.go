package generation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/pack"
	"gridlock/generator"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/pacing"
	"gridlock/internal/design/table"
	"gridlock/model"
	"gridlock/solver"
)

// Kinds names the groups of candidates, in the order of [Candidates.Found].
var Kinds = [...]string{"Easier", "Alike", "Harder"}

const (
	// PerKind is how many candidates of each kind are searched for.
	PerKind = 2
	// Each kind has a time limit, so that a hard one does not delay the others. The limit grows with each round.
	firstRound, rounds = 750 * time.Millisecond, 4
)

// Candidates are boards that could replace one level.
type Candidates struct {
	Level     pack.ID
	Keeps     generator.Request // what they share with the level; zero until that is known
	Found     [len(Kinds)][]solver.Solution
	Searching bool
}

// A Replacement offers other boards for one level at a time. None is a twin of any in the pack,
// or overlaps a level near it.
type Replacement struct {
	feed *change.Feed
	pack *pack.Pack
	job  *job.Job

	candidates Candidates
	revision   int
}

func NewReplacement(feed *change.Feed, jobs *job.Group, open *pack.Pack) *Replacement {
	return &Replacement{feed: feed, pack: open, job: jobs.New()}
}

func (r *Replacement) Candidates() Candidates { return r.candidates }

// Start searches for a level's candidates, and cancels any earlier search.
func (r *Replacement) Start(id pack.ID) error {
	row, avoid := r.pack.Row(id), r.pack.Boards()
	if row.Status != analysis.Solvable {
		return fmt.Errorf("%s has no known solution, so no similar board can be found", r.pack.Name(id))
	}
	var neighbours []model.Board
	for place := max(r.pack.Place(id)-pacing.Near, 0); place <= min(r.pack.Place(id)+pacing.Near, r.pack.Len()-1); place++ {
		if other := r.pack.At(place); other != id {
			neighbours = append(neighbours, r.pack.Puzzle(other).Board)
		}
	}
	r.candidates, r.revision = Candidates{Level: id, Searching: true}, r.pack.Revision()
	r.job.Start(func(ctx context.Context, deliver func(func())) {
		request := requestLike(ctx, row)
		request.Avoid, request.Neighbours = avoid, neighbours
		findCandidates(ctx, request, func(update func(*Candidates)) {
			deliver(func() {
				update(&r.candidates)
				r.feed.Announce(change.Candidates)
			})
		})
	})
	r.feed.Announce(change.Candidates)
	return nil
}

func (r *Replacement) Stop() {
	r.job.Cancel()
	r.candidates.Searching = false
}

// Take gives the level a candidate's board. The notes and caption describe the old board, so they are cleared
// unless keepWords is set.
func (r *Replacement) Take(b model.Board, keepWords bool) error {
	if r.Stop(); r.pack.Revision() != r.revision {
		return errors.New("nothing was replaced: the pack has changed")
	}
	r.pack.Alter("replace", []pack.ID{r.candidates.Level}, func(_ int, p *model.Puzzle) {
		if p.Board, p.Trick = b, (model.Trick{}); !keepWords {
			p.Notes, p.Caption = "", ""
		}
	})
	return nil
}

// requestLike asks for a board with the level's pins, ideas and gaps, and about as many pieces. It asks for a
// crafted board unless the level has idle pieces.
func requestLike(ctx context.Context, r table.Row) generator.Request {
	facts, helpers := r.Facts, 0
	if !r.Surveyed {
		facts = analysis.Of(ctx, r.Board, r.Metric, solver.Limit{}).Survey(ctx, analysis.OneOfMany).Facts()
	}
	request := generator.Request{
		Game: r.Game, Metric: r.Metric, Moves: generator.Exactly(r.Moves), Needs: facts.Ideas.Proven, Varied: true, Crafted: facts.Idle == 0,
		Keep: cmp.Or(r.Pinned, r.Board.Cleared()),
	}
	for _, p := range r.Board.Pieces() {
		switch role := r.Board.Role(p); {
		case role == model.Player:
			request.Pods++
		case role == model.Helper:
			helpers++
		case r.Game == model.Rush:
			request.Walls++
		case request.Keep.At(p.At) == model.Vacant:
			request.Keep, _ = request.Keep.Place(p) // the square is free
		}
	}
	leeway := max(helpers/5, 1)
	request.Pieces = generator.Range{Min: max(helpers-leeway, 0), Max: helpers + leeway}
	return request
}

// countsAround returns each kind's range of counts: up to a quarter fewer, the same, and up to a quarter more.
func countsAround(moves int) [len(Kinds)]generator.Range {
	near, far := max(moves/8, 1), max(moves/4, 1)
	return [...]generator.Range{{Min: moves - far, Max: moves - near}, generator.Exactly(moves), {Min: moves + near, Max: moves + far}}
}

func findCandidates(ctx context.Context, like generator.Request, tell func(func(*Candidates))) {
	tell(func(c *Candidates) { c.Keeps = like })
	request, lacking := like, [len(Kinds)]int{PerKind, PerKind, PerKind}
	for round := range rounds {
		// A crafted level may be near the fewest pieces that its count allows. A judge's board stays one.
		if request.Pieces.Max = like.Pieces.Max + min(round, 1); like.Keep.Standard() && like.Pieces.Min < len(like.Game.Letters(model.Helper)) {
			request.Pieces.Max = min(request.Pieces.Max, len(like.Game.Letters(model.Helper)))
		}
		for _, kind := range [...]int{1, 0, 2} {
			if lacking[kind] == 0 {
				continue
			}
			request.Moves, request.Count, request.Seed = countsAround(like.Moves.Min)[kind], lacking[kind], rand.Uint64()
			request.OnPuzzle = func(s solver.Solution) {
				tell(func(c *Candidates) { c.Found[kind] = append(c.Found[kind], s) })
			}
			limited, stop := context.WithTimeout(ctx, firstRound<<(3*round/2))
			result, err := generator.Generate(limited, request)
			stop()
			if lacking[kind] -= result.Found; !errors.Is(err, context.DeadlineExceeded) { // then no more can be found
				lacking[kind] = 0
			}
			for _, s := range result.Puzzles {
				request.Avoid = append(slices.Clip(request.Avoid), s.Board)
			}
		}
	}
	tell(func(c *Candidates) { c.Searching = false })
}
