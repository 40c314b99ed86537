package judge

import (
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

const (
	openLot, shutLot = "....../....../..xx../....../....../......", "....../....../xx..aa/....../....../......"
	solvedLot        = "....../....../....xx/....../....../......"
	oneMove, stuck   = "..X../...../...../..A../B...C", "X..../...../...../...../....A"
	afterOneMove     = "...../...../..X../..A../B...C"
)

func TestAnAnswerThatIsNearlyRightIsRefused(t *testing.T) {
	for _, c := range []struct{ board, answer, want string }{
		{oneMove, "XD//" + afterOneMove, ""},
		{oneMove, "BR XD//...../...../..X../..A../...BC", "the answer takes 2 moves, but the shortest takes 1"},
		{oneMove, "XD//...../...../..X../..A..", "the answer ends before row 5 of the final grid"},
		{oneMove, "XD/.", "line 2 must be blank"},
		{oneMove, "-1", "the answer is -1, but the board is solvable in 1 move"},
		{oneMove, "XD", "the answer ends before row 1 of the final grid"},
		{stuck, "-1", ""},
		{stuck, "-1/-1", "the board has no solution, so the answer is -1"},
		{stuck, "XD", "the board has no solution, so the answer is -1"},
		{"aa..../....../..xx../....../....../......", "3/a r/x r/x r", "the answer takes 3 moves, but the shortest takes 2"},
		{"aa..../....../....xx/....../....../......", "1/a r", "the answer takes 1 move, but the shortest takes 0"},
		{solvedLot, "0", ""},
		{openLot, "/2//x r//x  r", ""},
		{openLot, "1/x r/x r", "line 1 says 1, but the answer lists 2 moves"},
		{openLot, "02/x r/x r", "line 1, `02`: it must be the number of moves, or -1"},
		{shutLot, "-2", "line 1, `-2`: it must be the number of moves, or -1"},
		{openLot, "2/x r 1/x r 1", "move 1, `x r 1`: a move is written like `a r`"},
		{openLot, "2/# r/x r", "move 1, `# r`: a move is written like `a r`"},
		{"....../....../.....x/.....x/....../......", "0", "the board has no solution, so the answer is -1"},
		{openLot, "\uFEFF2/x r/x r", "the answer has a byte-order mark, or is UTF-16 or binary; print it as plain ASCII"},
		{openLot, "2\x00/x r/x r", "the answer has a byte-order mark, or is UTF-16 or binary; print it as plain ASCII"},
	} {
		got := ""
		if err := Check(solved(t, c.board), lines(c.answer)); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s, %q: got %q, want %q", c.board, c.answer, got, c.want)
		}
	}
}

func TestALongAnswerIsQuotedBriefly(t *testing.T) {
	if got := Check(solved(t, openLot), strings.Repeat("é", 10_000)).Error(); !strings.Contains(got, "é…`") || len(got) > 500 {
		t.Errorf("got %.600q", got)
	}
}

func TestAnAttemptIsReadWhateverItsForm(t *testing.T) {
	for _, c := range []struct {
		board, answer string
		solves        bool
		slip          Slip
	}{
		{shutLot, "-1", true, ""},
		{shutLot, "0", false, ""},
		{openLot, "-1", false, ""},
		{openLot, "2//x r/x r", true, ""},
		{openLot, "3/x u/x r/x r", false, ""},
		{oneMove, "XD//" + afterOneMove, true, ""},
		{oneMove, "XD/done/" + afterOneMove, true, ExtraLine},
		{oneMove, "XD///" + afterOneMove, true, ExtraLine},
		{oneMove, "XD/" + afterOneMove[:5], true, NoBlankLine},
		{oneMove, afterOneMove, false, FinalGrid},
		{oneMove, "BR/then XD//" + afterOneMove, true, Prompt},
	} {
		s := solved(t, c.board)
		if a := ReadAttempt(s, lines(c.answer)); a.Solves(s) != c.solves || a.Slip != c.slip {
			t.Errorf("%s, %q: got %+v, which solves it: %v", c.board, c.answer, a, a.Solves(s))
		}
	}
	// One move too many is no slip of form.
	if got := SlipIn(solved(t, boardtest.RushExample), lines(statementAnswer+"/a l")); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestALineOfFiftyCharactersIsQuotedWhole(t *testing.T) {
	line := strings.Repeat("é", 50)
	if got := Check(solved(t, openLot), line).Error(); !strings.Contains(got, "`"+line+"`") {
		t.Errorf("got %q", got)
	}
}

func TestASlideWithoutItsDistanceIsASlip(t *testing.T) {
	s, _ := solver.Solve(t.Context(), boardtest.Board(t, boardtest.EmptyLots[1]), model.Slides)
	for answer, want := range map[string]Slip{"1/x r": NoDistance, "1/x r 1": ""} {
		if got := ReadAttempt(s, lines(answer)).Slip; got != want {
			t.Errorf("%q: got %q, want %q", answer, got, want)
		}
	}
}
