package solver_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

var board = boardtest.Board

func solve(t rapid.TB, b model.Board, metric model.Metric) solver.Solution {
	t.Helper()
	s, err := solver.Solve(context.Background(), b, metric)
	if err != nil {
		t.Fatal(err)
	}
	if s.Solvable && !boardtest.Play(b, s.Moves...).Solved() {
		t.Fatalf("%v does not solve %s", s.Notation(), b)
	}
	return s
}

func wantSolution(t *testing.T, b model.Board, want string) {
	t.Helper()
	if got := strings.Join(solve(t, b, "").Notation(), " "); got != want {
		t.Errorf("%s: got %q, want %q", b, got, want)
	}
}

func wantCount(t *testing.T, b model.Board, metric model.Metric, want string) {
	t.Helper()
	if got := solve(t, b, metric).Count(); strconv.Itoa(got) != want {
		t.Errorf("%s takes %d %s, want %s", b, got, metric, want)
	}
}

func TestPublishedCasesByteForByte(t *testing.T) {
	for _, c := range boardtest.Published {
		want := c.Moves + "\n\n" + strings.ReplaceAll(c.Final, "/", "\n") + "\n"
		if got := solve(t, board(t, c.Board), "").Answer(); got != want {
			t.Errorf("%s: got %q, want %q", c.Board, got, want)
		}
	}
}

func TestTiesGoAlphabetically(t *testing.T) {
	wantSolution(t, board(t, `
		.....
		..D.E
		.C...
		.A..X
		...B.`), "XL XU")
}

func TestPodMayCrossTheCentre(t *testing.T) {
	wantSolution(t, board(t, `
		.....
		A.XB.
		.....
		.....
		..C..`), "XD AR XU")
}

func TestPodIsToldApartFromBots(t *testing.T) {
	wantSolution(t, board(t, `
		....B
		.....
		.C..A
		.....
		....X`), "AU XU XL")
}

func TestStepsAndSlidesNeedSeparateSearches(t *testing.T) {
	wantCount(t, board(t, boardtest.RushExample), model.Steps, "16")
	wantCount(t, board(t, boardtest.RushExample), model.Slides, "8")
	wantCount(t, board(t, `
		....aa
		bb....
		..xx.e
		.c...e
		.c..dd
		......`), model.Steps, "4")
}

func TestAnswersForEdgeCases(t *testing.T) {
	for name, c := range map[string]struct {
		board  string
		metric model.Metric
		want   string
	}{
		"lunar unsolvable": {"X..../...../...../...../....A", "", "-1\n"},
		"lunar solved":     {"A..../...../..X../...../.....", "", "\n\nA....\n.....\n..X..\n.....\n.....\n"},
		"car in the lane":  {"....../....../xx..aa/....../....../......", "", "-1\n"},
		"wall in the lane": {"....../....../xx..#./....../....../......", model.Slides, "-1\n"},
		"upright player":   {"....../.....x/.....x/....../....../......", "", "-1\n"},
		"wrong row":        {"xx..../....../....aa/....../....../......", "", "-1\n"},
		"rush solved":      {"....../....../....xx/....../....../......", "", "0\n"},
		"solved in slides": {"....../....../....xx/....../....../......", model.Slides, "0\n"},
		"steps":            {"....../....../..xx../....../....../......", "", "2\nx r\nx r\n"},
		"slides":           {"....../....../xxx.../....../....../......", model.Slides, "1\nx r 3\n"},
	} {
		if got := solve(t, board(t, c.board), c.metric).Answer(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestStepsOfOneVehicleStayTogether(t *testing.T) {
	moves := solve(t, board(t, boardtest.RushExample), model.Steps).Moves
	if slides := slices.Compact(moves); len(slides) != 8 {
		t.Errorf("the 16 steps make %d slides, want 8", len(slides))
	}
}

func TestUnfinishedIsNotUnsolvable(t *testing.T) {
	for _, b := range []model.Board{model.Lunar.Empty(), model.Rush.Empty()} {
		_, err := solver.Solve(t.Context(), b, "")
		if _, ok := errors.AsType[*model.UnfinishedError](err); !ok {
			t.Errorf("%q: got %v, want an UnfinishedError", b, err)
		}
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	if _, err := solver.Solve(t.Context(), model.Board{}, ""); err == nil || err.Error() != "there is no board" {
		t.Errorf("the zero board gives %v", err)
	}
	if _, err := solver.Solve(t.Context(), board(t, boardtest.RushExample), "slide"); err == nil {
		t.Error("a misspelt metric was taken for the judge's")
	}
}

// cancelledLater is a context that is cancelled only after a search has begun.
type cancelledLater struct {
	context.Context
	checks int
}

func (c *cancelledLater) Err() error {
	if c.checks++; c.checks > 2 {
		return context.Canceled
	}
	return nil
}

func TestCancelStopsASearchUnderWay(t *testing.T) {
	for _, text := range []string{boardtest.RushExample, boardtest.Published[8].Board} {
		_, err := solver.Solve(&cancelledLater{Context: t.Context()}, board(t, text), "")
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want it cancelled", text, err)
		}
	}
}

func TestAgreesWithThePlainSearch(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.Boards().Draw(t, "board")
		for _, metric := range b.Game().Metrics() {
			want, solvable := boardtest.Solve(b, metric)
			got := solve(t, b, metric)
			if got.Solvable != solvable || len(got.Moves) != len(want) || b.Game() == model.Lunar && !slices.Equal(got.Moves, want) {
				t.Fatalf("%s in %s: got %v, want %v", b, metric, got.Moves, want)
			}
		}
	})
}

func TestMoveCountsOfTheRecordLots(t *testing.T) {
	for _, row := range boardtest.Records() {
		wantCount(t, board(t, row[0]), model.Steps, row[1])
		wantCount(t, board(t, row[0]), model.Slides, row[2])
	}
}

func TestKnownCounts(t *testing.T) {
	if testing.Short() {
		t.Skip("solves all the reference boards")
	}
	for _, row := range boardtest.Shared(t, "lunar-known.txt") {
		wantCount(t, board(t, row[0]), "", row[1])
	}
	for _, row := range boardtest.Shared(t, "rush-known.txt") {
		wantCount(t, board(t, row[0]), model.Slides, row[1])
		wantCount(t, board(t, row[0]), model.Steps, row[3])
	}
}
