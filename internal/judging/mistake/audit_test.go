package mistake

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridlock/generator"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

func solved(t testing.TB, text string) solver.Solution {
	s, err := solver.Solve(t.Context(), boardtest.Board(t, text), "")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func tryOne(t *testing.T, id, board string) Trial {
	s := solved(t, board)
	mistakes := Possible(judge.Statement{Game: s.Board.Game()})
	return Try(t.Context(), mistakes, s, 0)[slices.IndexFunc(mistakes, func(m Mistake) bool { return m.ID == id })]
}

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
		"four-bots":           "...../A.C../..D../..X../E....",
		"depth-limit":         boardtest.Published[8].Board,
		"never-backs-up":      "...dd./....c./..xxc./bbe.c./ggeff./.aaa..",
		"fewest-slides":       "....aa/bb..../..xx.e/.c...e/.c..dd/......",
		"never-minus-one":     "....../....../xx..aa/....../....../......",
		"any-car-wins":        "....../....../xx..aa/....../....../......",
		"late-goal-test":      "....../....../....xx/....../....../......",
		"counts-slides":       boardtest.RushExample,
		"any-row-wins":        "....../xx..../....../....../....../......",
		"flat-player":         "....../....../x...../x...../....../......",
		"upright-wins":        ".....x/.....x/....../....../....../......",
		"at-most-four":        "....b./....b./xx..b./aaaaa./....../......",
		"at-most-five":        ".....b/.....b/xx...b/aaaaaa/....../......",
		"stops-at-gap":        "....../....../xx..b./....b./....../......",
		"letters-end-at-x":    "....../....../xx..z./....z./....../......",
	} {
		if !tryOne(t, id, text).Caught {
			t.Errorf("%s gets past %s", id, text)
		}
	}
}

func TestACatchThatDependsOnTieBreakingIsNotSure(t *testing.T) {
	// a goes up 2 or down 1, in one slide either way, and the wrong solver tries up first.
	const lucky = "....../....../xx..a./....a./....../......"
	if trial := tryOne(t, "fewest-slides", "....../....a./xx..a./....../....../......"); trial.Caught {
		t.Errorf("one step up gives %+v", trial)
	}
	if trial := tryOne(t, "fewest-slides", lucky); !trial.Caught || trial.Sure {
		t.Errorf("a tie gives %+v", trial)
	}
	if trial := tryOne(t, "fewest-slides", ".yyaa./....hb/xxx.hb/....pp/....../ooooo."); !trial.Sure {
		t.Errorf("no tie gives %+v", trial)
	}
}

// Otherwise a mistake could be caught for some other fault than its own.
func TestTheWrongSolversAreRightWithoutTheirMistakes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for game, right := range map[model.Game][]Mistake{
		model.Lunar: {{program: lunarSolver{}}, {program: lunarSolver{directions: alphabetical}}}, // the second searches only the shortest routes
		model.Rush:  {{program: rushSolver{}}},
	} {
		for range 60 {
			s := solved(t, boardtest.Random(game, rng).String())
			if (judge.Statement{Game: game}).Covers(s) == nil && slices.ContainsFunc(Try(t.Context(), right, s, 0), func(t Trial) bool { return t.Caught }) {
				t.Errorf("the plain solver fails %s", s.Board)
			}
		}
	}
}

func BenchmarkAudit(b *testing.B) {
	for game, hardest := range map[model.Game]int{model.Lunar: 14, model.Rush: 40} {
		result, err := generator.Generate(b.Context(), generator.Request{Game: game, Moves: generator.Range{Min: 1, Max: hardest}, Count: 100, Seed: 1})
		if err != nil {
			b.Fatal(err)
		}
		var cases []judge.Case
		for _, s := range result.Puzzles {
			cases = append(cases, judge.Case{Solution: s})
		}
		b.Run(string(game), func(b *testing.B) {
			for b.Loop() {
				if _, err := Audit(b.Context(), judge.Statement{Game: game}, cases); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
