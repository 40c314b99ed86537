package level

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A Status is the kind of a verdict.
type Status int

// The statuses.
const (
	Pending Status = iota
	Unfinished
	Undecided
	NoSolution
	AlreadySolved
	Solvable
)

// A Summary is a verdict without the moves.
type Summary struct {
	Status Status
	Game   model.Game
	Metric model.Metric
	Moves  int        // while Pending or Undecided, the least that there could be
	AtMost int        // then also the count of the best solution that is known, or 0
	Tier   model.Tier // if Solvable, once it is In a pack
}

// Search is the one way to a verdict, so that no search that gave up is
// taken for "no solution". After a cancel its result means nothing.
func Search(ctx context.Context, limit solver.Limit, b model.Board, metric model.Metric) (solver.Solution, Summary) {
	return Proven(SearchBest(ctx, limit, b, metric))
}

// Proven drops a solution that may not be a shortest one.
func Proven(best solver.Solution, summary Summary) (solver.Solution, Summary) {
	if !summary.Decided() {
		best = solver.Solution{}
	}
	return best, summary
}

// SearchBest is like Search, but gives an undecided board the best solution that was found.
func SearchBest(ctx context.Context, limit solver.Limit, b model.Board, metric model.Metric) (solver.Solution, Summary) {
	s, err := limit.Solve(ctx, b, metric)
	summary := Unsearched(b, metric)
	switch undecided, ok := errors.AsType[*solver.UndecidedError](err); {
	case ok:
		summary.Status, summary.Moves = Undecided, undecided.AtLeast
		if undecided.Best != nil {
			s, summary.AtMost = *undecided.Best, undecided.Best.Count()
		}
	case err == nil:
		summary = Summarize(s)
	}
	return s, summary
}

// Unsearched is what is known of a board at sight.
func Unsearched(b model.Board, metric model.Metric) Summary {
	s := Summary{Game: b.Game(), Metric: metric}
	if b.Finished() != nil {
		s.Status = Unfinished
	}
	return s
}

// Summarize drops a solution's moves.
func Summarize(s solver.Solution) Summary {
	summary := Summary{Game: s.Board.Game(), Metric: s.Metric}
	switch moves := s.Count(); moves {
	case -1:
		summary.Status = NoSolution
	case 0:
		summary.Status = AlreadySolved
	default:
		summary.Status, summary.Moves = Solvable, moves
	}
	return summary
}

// In adds the tier that a pack gives such a count.
func (s Summary) In(p model.Pack) Summary {
	if s.Status == Solvable {
		p.Metrics = map[model.Game]model.Metric{s.Game: s.Metric}
		s.Tier = p.Tier(s.Game, s.Moves)
	}
	return s
}

// Decided reports whether a search has come to an end.
func (s Summary) Decided() bool { return s.Status > Undecided }

// Count words the number of moves, or why there is none.
func (s Summary) Count() string {
	switch s.Status {
	case Solvable:
		return phrase.Moves(s.Game, s.Metric, s.Moves)
	case Undecided:
		return phrase.Capital(s.Bounds())
	}
	return map[Status]string{Pending: "…", Unfinished: "Unfinished", NoSolution: "No solution", AlreadySolved: "Already solved"}[s.Status]
}

// Bounds words a count that is not proven, such as "22 to 27 slides" or "at least 22 slides".
func (s Summary) Bounds() string {
	if s.AtMost > 0 {
		return fmt.Sprintf("%d to %s", max(s.Moves, 1), phrase.Moves(s.Game, s.Metric, s.AtMost))
	}
	return "at least " + phrase.Moves(s.Game, s.Metric, s.Moves)
}

// String adds the tier.
func (s Summary) String() string {
	return strings.TrimSuffix(s.Count()+" · "+phrase.Capital(string(s.Tier)), " · ")
}
