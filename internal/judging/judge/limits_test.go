package judge

import (
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

const xAlone = "....../....../xx..../....../....../......"

func TestPositionsAreCountedUpToOneMoreThanTheLimit(t *testing.T) {
	for _, c := range []struct {
		board      string
		most, want int
	}{
		{xAlone, 5, 5}, {xAlone, 4, 5}, {xAlone, 2, 3},
		{"size=5x5 aa.../...../xx.../...../.....", 16, 16}, {"size=5x5 aa.../...../xx.../...../.....", 9, 10},
		{"size=7x7 aa...../bb...../cc...../xx...../dd...../......./.......", 2, 3},
	} {
		if got := CountPositions(t.Context(), boardtest.Board(t, c.board), c.most); got != c.want {
			t.Errorf("%s within %d has %d, want %d", c.board, c.most, got, c.want)
		}
	}
}

func TestTheDefaultTimeLimitGrowsWithTheLargestCase(t *testing.T) {
	const six = "aa..../bb..../xx..../cc..../dd..../ee...."                          // 15,625 positions
	const seven = "size=7x7 aa...../bb...../cc...../xx...../dd...../......./......." // 7,776, each twice the work
	for _, c := range []struct {
		board string
		model.Problem
		want time.Duration
	}{
		{six, model.Problem{}, 2 * time.Second},
		{six, model.Problem{Metric: model.Slides}, 3 * time.Second},
		{seven, model.Problem{}, 2 * time.Second},
		{seven, model.Problem{Metric: model.Slides}, 3 * time.Second},
		{six, model.Problem{TimeLimit: time.Millisecond}, time.Millisecond},
	} {
		cases := []Case{{Puzzle: model.Puzzle{Board: boardtest.Board(t, c.board)}}, {Puzzle: model.Puzzle{Board: boardtest.Board(t, xAlone)}}}
		if got := (Statement{Game: model.Rush, Problem: &c.Problem}).TimeLimit(t.Context(), cases); got != c.want {
			t.Errorf("%s in %q gets %v, want %v", c.board, c.Metric, got, c.want)
		}
	}
}

func TestTheMemoryLimitIs512MiBUnlessStated(t *testing.T) {
	if usual, stated := (Statement{}).Memory(), (Statement{Problem: &model.Problem{MemoryMiB: 128}}).Memory(); usual != 512<<20 || stated != 128<<20 {
		t.Errorf("got %d and %d", usual, stated)
	}
}
