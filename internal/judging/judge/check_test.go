package judge

import (
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/solver"
)

func solved(t testing.TB, text string) solver.Solution {
	t.Helper()
	s, err := solver.Solve(t.Context(), boardtest.Board(t, text), "")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func lines(text string) string { return strings.ReplaceAll(text, "/", "\n") }

const statementAnswer = "16/a r/p u/b u/r l/r l/c l/c l/c l/q d/q d/o d/o d/o d/x r/x r/x r"

func TestCheckSaysWhereAnAnswerGoesWrong(t *testing.T) {
	const (
		rush, lunar = boardtest.RushExample, boardtest.LunarExample
		grid        = "...../A.C../BDX../...../....."
		open, shut  = "....../....../..xx../....../....../......", "....../....../xx..aa/....../....../......"
	)
	for _, c := range []struct{ board, answer, want string }{
		{rush, statementAnswer, ""},
		{rush, strings.ReplaceAll(statementAnswer, "/", " \r/") + "//", ""},
		{rush, "16/a r/p u/b u/c l/c l/c l/q d/q d", "move 8, `q d`: q is blocked by r"},
		{rush, "16/a u", "move 1, `a u`: a moves only left and right"},
		{rush, "16/z r", "move 1, `z r`: there is no piece z on the board"},
		{rush, "16/A R", "move 1, `A R`: a move is written like `a r`"},
		{rush, "sixteen", "line 1, `sixteen`: it must be the number of moves, or -1"},
		{rush, "-1", "the answer is -1, but the board is solvable in 16 moves"},
		{rush, " \n", "the answer is empty"},
		{open, "2/x r", "line 1 says 2, but the answer lists 1 move"},
		{open, "1/x r", "after the last move x is not at the exit"},
		{open, "4/x l/x r/x r/x r", "the answer takes 4 moves, but the shortest takes 2"},
		{shut, "-1", ""},
		{shut, "-1/x r", "there is more output after -1"},
		{shut, "0", "the board has no solution, so the answer is -1"},
		{lunar, "BU DL XU//" + grid, ""},
		{lunar, "BU DL XU/" + grid, "line 2 must be blank"},
		{lunar, "BU DL XU", "the answer ends before row 1 of the final grid"},
		{lunar, "BU DL XU//" + lunar, "row 3 of the final grid is `..D..`, but the moves leave `BDX..`"},
		{lunar, "BU DL XU//" + grid + "/done", "there is more output after the final grid"},
		{lunar, "BU XL", "move 2, `XL`: nothing would stop X from flying off the grid"},
		{lunar, "BU DL", "after the last move the pod is not on the centre"},
		{lunar, "bu", "move 1, `bu`: a move is written like `XU`"},
		{"...../..D.E/.C.../.A..X/...B.", "XU XL", "`XU XL` is shortest, but `XL XU` comes first in alphabetical order"},
	} {
		got := ""
		if err := Check(solved(t, c.board), lines(c.answer)); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.answer, got, c.want)
		}
	}
}

func TestAFormatErrorIsDistinguishedFromWrongMoves(t *testing.T) {
	const (
		lunar, grid     = boardtest.LunarExample, "...../A.C../BDX../...../....."
		out, open, shut = "....../....../....xx/....../....../......", "....../....../..xx../....../....../......", "....../....../xx..aa/....../....../......"
	)
	for _, c := range []struct {
		board, answer string
		want          Slip
	}{
		{open, "2/x r/x r", ""}, {open, "4/x l/x r/x r/x r/done", ""}, {open, "2/x r/x u/done", ""}, {open, "2", ""}, {open, "Board:-1", ""}, {out, "", ""}, {out, "-1", ""}, {shut, "1/x r/-1", ""},
		{open, "Board: 2/x r/x r", Prompt}, {shut, "Board:-1", Prompt}, {open, "\uFEFF2/x r/x r", Prompt},
		{open, "2/x r/x r/Time: 0.1s", ExtraLine}, {shut, "Thinking/-1", ExtraLine},
		{open, "2/X R/X R", LetterCase}, {open, "1/x r 2", Distances},
		{open, "3/x r/x r", CountLine}, {open, "x r/x r", CountLine}, {open, "x r/x r/2", CountLine}, {out, "1", CountLine},
		{lunar, "BU DL XU//" + grid, ""}, {lunar, "BU DL/" + grid, ""}, {lunar, "none", ""},
		{lunar, "BU DL XU/" + grid, NoBlankLine}, {lunar, "Moves: BU DL XU//" + grid, Prompt}, {lunar, "bu dl xu//" + grid, LetterCase},
		{lunar, "BU/DL/XU//" + grid, Spacing}, {lunar, "3/BU DL XU//" + grid, ExtraLine}, {lunar, "BU DL XU//" + grid + "/done", ExtraLine},
		{lunar, "BU DL XU", FinalGrid}, {lunar, "BU DL XU//" + lunar, FinalGrid},
		{"...../..D.E/.C.../.A..X/...B.", "XU XL//...../..D.E/.CX../.A.../...B.", OtherTie},
	} {
		if got := SlipIn(solved(t, c.board), lines(c.answer)); got != c.want {
			t.Errorf("%q: got %q, want %q", c.answer, got, c.want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	solutions := []solver.Solution{solved(f, boardtest.RushExample), solved(f, boardtest.LunarExample)}
	f.Add(lines(statementAnswer))
	f.Add(solutions[1].Answer())
	f.Fuzz(func(t *testing.T, answer string) {
		for _, s := range solutions {
			// Whatever is accepted is as long as a right answer.
			if Check(s, answer) == nil && len(strings.Fields(answer)) != len(strings.Fields(s.Answer())) {
				t.Fatalf("%q was accepted", answer)
			}
			if a := ReadAttempt(s, answer); Check(s, answer) == nil && (a.Slip != "" || !a.Solves(s)) {
				t.Fatalf("%q was accepted, and reads as %+v", answer, a)
			}
		}
	})
}
