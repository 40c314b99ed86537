package document

import (
	"context"
	"fmt"
	"slices"

	"gridlock/internal/level"
	"gridlock/solver"
)

// A chore is one thing to find out about every board.
type chore struct {
	doing  string
	needed func(*Document) bool // nil for always
	// A slow chore gives way to the board in hand and to every quicker chore.
	slow  bool
	lacks func(*study) bool
	// work runs on another goroutine, on a copy, and returns how to record its result.
	work func(context.Context, study) func(*study)
}

// The chores, most urgent first. Every board gets a glance before any gets more.
var chores = []*chore{counting(20_000, false), likening, counting(sideLimit, true), surveying}

func counting(positions int, slow bool) *chore {
	return &chore{
		doing: "Solving",
		slow:  slow,
		lacks: func(s *study) bool {
			return (s.Status == level.Pending || s.Status == level.Undecided) && s.searched < positions
		},
		work: func(ctx context.Context, s study) func(*study) {
			_, summary := level.Search(ctx, solver.Limit{Positions: positions}, s.board, s.Metric)
			return func(s *study) { s.learn(summary, positions) }
		},
	}
}

var likening = &chore{
	doing:  "Finding twins",
	needed: func(d *Document) bool { return d.Len() <= level.MostForTwins },
	lacks:  func(s *study) bool { return s.likeness == nil },
	work: func(ctx context.Context, s study) func(*study) {
		likeness := level.LikenessOf(ctx, s.board)
		return func(s *study) { s.likeness = likeness }
	},
}

var surveying = &chore{
	doing:  "Finding times, facts and ideas",
	needed: func(d *Document) bool { return d.InLibrary() || d.View() != View{} },
	slow:   true,
	lacks:  func(s *study) bool { return s.Facts == nil && s.Decided() },
	work: func(ctx context.Context, s study) func(*study) {
		solution, _ := solver.Solve(ctx, s.board, s.Metric) // it has been decided before
		seconds, facts := level.Estimate(ctx, s.board), level.FactsOf(ctx, solution)
		return func(s *study) { s.Seconds, s.Facts = seconds, facts }
	},
}

// Busy says what is still being found out about the pack, if anything is.
func (d *Document) Busy() string {
	x := &d.index
	if x.running == nil {
		return ""
	}
	return fmt.Sprintf("%s… %d%%", x.running.doing, 100*x.cursors[slices.Index(chores, x.running)]/d.Len())
}
