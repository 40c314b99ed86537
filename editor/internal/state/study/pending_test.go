package study_test

import (
	"slices"
	"testing"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/file"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

// openPending opens a pack whose first board never gets its verdict.
func openPending(t *testing.T, boards ...string) (state.Parts, boardtest.Loop) {
	loop := boardtest.NewLoop()
	jobs := job.NewGroup(loop.Post)
	t.Cleanup(jobs.End)
	parts := state.New(jobs, t.TempDir())
	parts.Study.HoldVerdicts()
	parts.File.Replace(file.Opened{Pack: model.Pack{Puzzles: boardtest.Puzzles(t, boards...)}})
	return parts, loop
}

func TestASlowBoardDoesNotDelayTheOthers(t *testing.T) {
	const huge = "aabbc..d./efffcggd./e.hhij.kk/..lmijnnn/xxlm...../.o.mppqqr/sottuvvvr/s.wwuyy.r/szzzu...."
	p, loop := openPending(t, huge, huge[:len(huge)-2]+"##", boardtest.RushExample)
	loop.Until(t, func() bool {
		return p.Pack.Summary(p.Pack.At(1)).Status != analysis.Pending && p.Pack.Summary(p.Pack.At(2)).Status != analysis.Pending
	})
	if v, second, third := p.Hand.Verdict(), p.Pack.Summary(p.Pack.At(1)), p.Pack.Summary(p.Pack.At(2)); v.Status != analysis.Pending || second.Status != analysis.Undecided || !third.Decided() {
		t.Errorf("the first is %q, the second %q and the third %q", v.Headline(), second, third)
	}
}

func TestAnUnprovenSolutionCanBePlayedBack(t *testing.T) {
	p, _ := openPending(t, boardtest.EmptyLots[3])
	short, _ := solver.Solve(t.Context(), p.Hand.Board(), model.Steps)
	long := short
	long.Moves = slices.Concat([]model.Move{{Piece: 'x', Direction: model.Left, Distance: 1}, short.Moves[0]}, short.Moves)
	p.Study.Narrow(2, long)
	if v := p.Hand.Verdict(); v.Headline() != "Solvable in 2 to 5" || v.Solution.Solvable || v.Doubt() != "Proving the fewest steps…" {
		t.Errorf("got %q and %q", v.Headline(), v.Doubt())
	}
	if err := p.Playback.Seek(5); err != nil || !p.Playback.Shown().Solved() {
		t.Errorf("playing it gives %v, %v", p.Playback.Shown(), err)
	}
	if p.Study.Narrow(2, short); p.Playback.Played() != 0 || model.Steps.Count(p.Playback.Moves()) != 3 || p.Hand.Verdict().AtMost != 3 {
		t.Errorf("a shorter solution is at move %d of %v", p.Playback.Played(), p.Playback.Moves())
	}
}
