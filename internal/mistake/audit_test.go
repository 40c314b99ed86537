package mistake

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judge"
	"gridlock/model"
	"gridlock/solver"
)

func TestEachMistakeIsCaughtByItsKnownBoard(t *testing.T) {
	for id, text := range map[string]string{
		"order-uldr":          "...../..D.E/.C.../.A..X/...B.",
		"pod-cannot-cross":    "...../A.XB./...../...../..C..",
		"bots-fly-off":        "...../..B.C/..A../....D/..X..",
		"forgets-pod":         "....B/...../.C..A/...../....X",
		"pod-is-no-blocker":   "C..../...../.DA.X/...../...B.",
		"pod-first":           ".X.C./...../...../.B..A/.....",
		"pod-stops-on-centre": "..X../...../...../A..C./..B..",
		"scan-order":          ".B.../.C.A./...../..X../.....",
		"edges-are-walls":     "...C./..A../...../..D.B/..X..",
		"depth-first":         ".BX.C/...../...E./..D../..A..",
		"bot-wins":            "....B/...../.A.X./...C./.....",
		"depth-limit":         boardtest.Published[8].Board,
		"never-backs-up":      "...dd./....c./..xxc./bbe.c./ggeff./.aaa..",
		"fewest-slides":       "....aa/bb..../..xx.e/.c...e/.c..dd/......",
		"never-minus-one":     "....../....../xx..aa/....../....../......",
		"late-goal-test":      "....../....../....xx/....../....../......",
		"counts-slides":       boardtest.RushExample,
	} {
		s := solved(t, text)
		mistakes := All(s.Board.Game())
		if m := mistakes[slices.IndexFunc(mistakes, func(m Mistake) bool { return m.ID == id })]; !m.CaughtBy(t.Context(), s) {
			t.Errorf("%s gets past %s", id, text)
		}
	}
}

// Otherwise a mistake could be caught for some other fault than its own.
func TestTheWrongSolversAreRightWithoutTheirMistakes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for game, right := range map[model.Game]program{model.Lunar: lunarSolver{}, model.Rush: rushSolver{}} {
		for range 60 {
			s := solved(t, boardtest.Random(game, rng).String())
			if judge.Covers(s) == nil && (Mistake{program: right}).CaughtBy(t.Context(), s) {
				t.Errorf("the plain solver fails %s", s.Board)
			}
		}
	}
}

func solved(t *testing.T, text string) solver.Solution {
	s, err := solver.Solve(t.Context(), boardtest.Board(t, text), "")
	if err != nil {
		t.Fatal(err)
	}
	return s
}
