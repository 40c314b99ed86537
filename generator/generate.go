// Package generator searches for boards that take a chosen number of moves.
//
// For the judge's Lunar Lockout board, with one pod, no gaps and moves counted in slides, it
// draws from a table of every position. If it returns fewer such puzzles than were asked for,
// no more exist. Every other request, Lunar Lockout in runs included, is searched by simulated
// annealing until the context ends, so give it a deadline.
//
// A seed gives the same puzzles within one release, with any number of jobs.
package generator

import (
	"context"
	"fmt"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/pergame"
	"gridlock/internal/design/twins"
	"gridlock/internal/search/lunar/retrograde"
	"gridlock/model"
	"gridlock/solver"
)

// gameRules are what the generator knows of one game.
type gameRules struct {
	check  func(context.Context, Request) error
	family func(model.Board) string // is the same for boards that must not both be results
}

var rulesOf = pergame.Table(map[model.Game]gameRules{
	model.Lunar: {checkLunar, func(b model.Board) string { return b.Canonical().String() }},
	model.Rush:  {checkRush, rushFamily},
})

// Progress tells how a search is going.
type Progress struct {
	Tried   int // boards looked at
	Found   int
	Nearest int // the move count nearest to the request so far, or 0
}

// A Result is what a search found, complete or not.
type Result struct {
	Progress
	Puzzles []solver.Solution
	// Exhausted is set when Puzzles is short because no more exist.
	Exhausted bool
	// OnlyTwins is set when a Varied search gave up, after finding many twins in a row.
	OnlyTwins bool
	// NearestMiss is the board that came closest without being kept. It is the
	// zero Board if there was none, and is set only when Puzzles is short.
	NearestMiss solver.Solution
}

// Generate searches for the requested puzzles, and has the solver confirm each.
//
// When ctx ends first, it returns what it has found together with ctx's error.
// A request known to be impossible fails with an [*ImpossibleError].
func Generate(ctx context.Context, request Request) (Result, error) {
	request, err := request.normalized()
	if err != nil {
		return Result{}, err
	}
	r := &run{Request: request, gameRules: rulesOf[request.Game], taken: map[string]bool{}}
	if err := r.check(ctx, request); err != nil {
		return Result{}, err
	}
	for _, b := range r.Avoid {
		r.taken[r.family(b)] = true
	}
	if r.Varied {
		r.known = twins.Likenesses(ctx, r.avoided(ctx))
	}
	if r.given = twins.Likenesses(ctx, r.Neighbours); r.hasJudgesDeck() && r.Metric == model.Slides && r.Pieces.Max <= retrograde.MaxBots {
		err = r.drawFromTable(ctx)
	} else {
		err = r.anneal(ctx)
	}
	if r.isPaced() {
		r.result.Puzzles = lists.Map(lists.Filter(r.slots, slot.isFilled), func(s slot) solver.Solution { return s.puzzle })
	}
	if !r.done() && r.miss != (model.Board{}) {
		r.result.NearestMiss, _ = solver.Solve(context.WithoutCancel(ctx), r.miss, r.Metric) // it has been solved before
	}
	return r.result, err
}

// A run is one request being answered.
type run struct {
	Request
	gameRules
	result     Result
	taken      map[string]bool // the families of Avoid and of the results
	miss       model.Board
	missMoves  int
	lastReport time.Time
	known      []*twins.Likeness // of Avoid and the results, if Varied
	given      []*twins.Likeness // of Neighbours
	slots      []slot            // if Crafted
}

func (r *run) done() bool { return len(r.result.Puzzles) == r.Count }

// keep adds a board that has just been admitted, and that the search says takes so many moves. The
// check runs to its end even after a cancel, so that nothing found is lost.
func (r *run) keep(ctx context.Context, b model.Board, moves, slot int) error {
	solution, err := solver.Solve(context.WithoutCancel(ctx), b, r.Metric)
	if err != nil {
		return err
	}
	if solution.Count() != moves {
		return fmt.Errorf("generator: %s takes %d moves, not %d; this is a bug", b, solution.Count(), moves)
	}
	r.result.Puzzles = append(r.result.Puzzles, solution)
	if r.result.Found++; r.Crafted {
		r.slots[slot].puzzle, r.slots[slot].likeness = solution, r.known[len(r.known)-1]
	}
	r.reached(moves)
	if r.OnPuzzle != nil {
		r.OnPuzzle(solution)
	}
	r.report()
	return nil
}

// missed notes a board that is outside the range of moves.
func (r *run) missed(b model.Board, moves int) {
	if r.Moves.prefers(moves, r.missMoves) {
		r.miss, r.missMoves = b, moves
	}
	r.reached(moves)
}

func (r *run) reached(moves int) {
	if r.Moves.prefers(moves, r.result.Nearest) {
		r.result.Nearest = moves
	}
}

const reportEvery = 100 * time.Millisecond

func (r *run) report() {
	if r.OnProgress != nil && time.Since(r.lastReport) >= reportEvery/2 {
		r.lastReport = time.Now()
		r.OnProgress(r.result.Progress)
	}
}
