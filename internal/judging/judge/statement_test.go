package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestAStatementSaysWhyItDoesNotCoverABoard(t *testing.T) {
	// Each board has the reason under the usual statement, and under the conventional one.
	for board, want := range map[string][2]string{
		boardtest.LunarExample: {},
		shutLot:                {},
		solvedLot:              {},
		"aaa.../....b./xx..b./....b./....../......": {},
		"aaaa../....../xx..../....../....../......": {"", "a is 4 long, which the conventional statement does not allow"},
		"....../....../xxx.../....../....../......": {"", "x is 3 long"},
		"xx..../....../....../....../....../......": {"", "x does not lie along the third row"},
		"....../....../x...../x...../....../......": {"", "x does not lie along the third row"},
		"aa.cc./....../xx..../....../....../......": {"", "its letters skip b"},
		"..X../...../...../..B../.....":             {"", "its letters skip A"},
		"#...../....../xx..../....../....../......": {"it has walls", "it has walls"},
		stuck:                                      {"it has no solution", "it has no solution"},
		"A..../...../..X../...../.....":            {"it is already solved", "it is already solved"},
		"size=4x4 ..../xx../..../....":             {"it is 4×4, and the statement's board is 6×6", "it is 4×4"},
		"exit=left:3 " + openLot:                   {"its exit is left:3, and the statement's is right:3", "its exit"},
		"game=lunar ..X../...../...../..F../.....": {"the statement has one pod X", "the statement has one pod X"},
	} {
		s := solved(t, board)
		for i, want := range want {
			if err := (Statement{Game: s.Board.Game(), Conventional: i == 1}).Covers(s); (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%s, conventional %v: got %v, want %q", board, i == 1, err, want)
			}
		}
		if cases := []Case{{Puzzle: model.Puzzle{Board: s.Board}}}; want[0] == "" && AllConventional(cases) != (want[1] == "") {
			t.Errorf("%s: all conventional is %v", board, AllConventional(cases))
		}
	}
}

func TestAProblemHasTheGameOfMostOfItsPuzzles(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, oneMove, shutLot, openLot, model.Rush.Empty().String(), "size=4x4 ..../xx../..../....", solvedLot)}
	cases, refusals, err := Cases(t.Context(), pack)
	slices.SortFunc(cases, ByMoves)
	var got []string
	for _, c := range cases {
		got = append(got, c.Title())
	}
	for _, r := range refusals {
		got = append(got, fmt.Sprint(r.Index, ": ", r.Reason))
	}
	want := []string{"Puzzle 6", "Puzzle 3", "Puzzle 2", "0: it is Lunar Lockout, and a problem has one game, here Rush Hour", "3: the board has no car x", "4: it is 4×4"}
	if err != nil || !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Fatalf("got %q, %v", got, err)
	}
	if _, input, output := cases[1].Fields(); input != lines(openLot) || output != "2\nx r\nx r" {
		t.Errorf("the fields are %q and %q", input, output)
	}
	if got := MainGame(pack.Puzzles[:2]); got != model.Lunar {
		t.Errorf("of equals it takes %s", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if cases, _, err := Cases(ctx, pack); cases != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("a cancel gives %v, %v", cases, err)
	}
}

func TestAStatedProblemDecidesTheGameAndTheLots(t *testing.T) {
	for _, c := range []struct {
		lots     []string
		smallest int
		capitals bool
	}{{[]string{"8x8", "5x5", "6x6"}, 1, false}, {[]string{"6x6", "8x9", "4x5"}, 2, true}} {
		lots := lists.Map(c.lots, func(text string) model.Variant { lot, _ := model.ParseLot(text); return lot })
		st := StatementOf(model.Pack{Problem: &model.Problem{Game: model.Rush, Lots: lots}, Puzzles: boardtest.Puzzles(t, oneMove)})
		if st.Game != model.Rush || st.Smallest() != lots[c.smallest] || st.Capitals() != c.capitals {
			t.Errorf("%v: the game is %s, the smallest lot %v, and capitals %v", c.lots, st.Game, st.Smallest(), st.Capitals())
		}
	}
}
