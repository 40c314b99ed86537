package level

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

func TestSolvingTimeAgreesWithRecordedPlay(t *testing.T) {
	var wanderingError, residual, total, sum, sumOfSquares float64
	rows := boardtest.Shared(t, "rush-human.txt")
	for _, row := range rows {
		b := boardtest.Board(t, row[0])
		w, _ := strconv.ParseFloat(row[2], 64)
		observed, _ := strconv.ParseFloat(row[3], 64)
		wanderingError = max(wanderingError, math.Abs(wandering(b)-w))
		y := math.Log(observed)
		residual += math.Pow(math.Log(Estimate(t.Context(), b))-y, 2)
		sum, sumOfSquares = sum+y, sumOfSquares+y*y
	}
	n := float64(len(rows))
	total = sumOfSquares - sum*sum/n
	fit := 1 - residual/total
	t.Logf("%d boards: R² %.3f, typical error ×%.2f, W off by at most %.2f", len(rows), fit, math.Exp(math.Sqrt(residual/n)), wanderingError)
	if fit < 0.82 || wanderingError > 0.3 {
		t.Fail()
	}
}

func TestOnlyTheJudgesLotHasATime(t *testing.T) {
	for text, want := range map[string]string{
		"....../....../xx..../....../....../......": "1 s",
		"....../....../xx..aa/....../....../......": "",
		boardtest.LunarExample:                      "",
		"game=rush size=4x4 ..../xx../..../....":    "",
	} {
		if got := Duration(Estimate(t.Context(), boardtest.Board(t, text))); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestTwins(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want Resemblance
	}{
		{"....../....../xx..a./....a./....../......", "bb..../....../.xx.c./....c./....../dd....", PlayAlike},
		{"....../....../xx..a./....a./....../......", "....../....../xx.a../...a../....../......", Unlike},
		{"bb..../cc..../xx..a./....a./dd..../......", "bb..../cc..../xx.a../...a../dd..../......", LookAlike},
		{"..X../...../...../..A../.....", "B..../...../.A..X/...../....C", Unlike},
		{"..X../...../...../..A../.....", "...../...../.B..X/...../.....", PlayAlike},
		{"..X../...../...../..A../B....", "...../...../.B..X/A..../.....", LookAlike},
		{"....../....../xx..a./....a./....../......", "game=rush size=6x7 ......./......./xx..a../....a../......./.......", Unlike},
	} {
		if got := LikenessOf(t.Context(), boardtest.Board(t, c.a)).Resembles(LikenessOf(t.Context(), boardtest.Board(t, c.b))); got != c.want {
			t.Errorf("%s and %s: got %q, want %q", c.a, c.b, got, c.want)
		}
	}
}

func TestTheDigestRulesOutNoTwin(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		var pair [2]traits
		for i := range pair {
			for _, trait := range rapid.SliceOfN(rapid.IntRange(0, 8), 0, 40).Draw(t, "traits") {
				add(&pair[i], trait)
			}
		}
		if most, common := pair[0].mostShared(&pair[1]), longestCommonSubsequence(pair[0].list, pair[1].list); most < common {
			t.Fatalf("at most %d, but %d in common", most, common)
		}
	})
}

func TestChaptersShareEvenlyAndCountFromOne(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		puzzles := make([]model.Puzzle, rapid.IntRange(1, 40).Draw(t, "puzzles"))
		n := rapid.IntRange(1, len(puzzles)).Draw(t, "chapters")
		Number(puzzles, n, model.Pack{Puzzles: []model.Puzzle{{Chapter: "Earlier"}}})
		chapters := ChaptersOf(puzzles)
		for i, c := range chapters {
			size := c.To - c.From
			if len(chapters) != n || size < len(puzzles)/n || size > len(puzzles)/n+1 || puzzles[c.To-1].Name != strconv.Itoa(i+2)+"-"+strconv.Itoa(size) {
				t.Fatalf("got %v, and the last of %v is %q", chapters, c, puzzles[c.To-1].Name)
			}
		}
	})
}

func TestNamesSortByTheirNumbers(t *testing.T) {
	var rows []Row
	for _, name := range []string{"2-10", "b", "10-1", "2-9", "A"} {
		rows = append(rows, Row{Puzzle: &model.Puzzle{Name: name}})
	}
	if got := Columns[1].Order(rows, false); !slices.Equal(got, []int{3, 0, 2, 4, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestARampGoesByCountAndThenByTime(t *testing.T) {
	var solutions []solver.Solution
	for _, row := range boardtest.Shared(t, "rush-human.txt")[:30] {
		s, _ := solver.Solve(t.Context(), boardtest.Board(t, row[0]), model.Slides)
		solutions = slices.Insert(solutions, 0, s)
	}
	ramp := Ramp(solutions)
	for i, s := range ramp[1:] {
		if before := ramp[i]; s.Count() < before.Count() || s.Count() == before.Count() && Estimate(t.Context(), s.Board) < Estimate(t.Context(), before.Board) {
			t.Errorf("%s follows %s", s.Board, before.Board)
		}
	}
}

func BenchmarkEstimate(b *testing.B) {
	board := boardtest.Board(b, boardtest.Records()[1][0])
	for b.Loop() {
		Estimate(b.Context(), board)
	}
}
