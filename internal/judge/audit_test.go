package judge

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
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
		mistakes := Mistakes(s.Board.Game())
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
			if Covers(s) == nil && (Mistake{program: right}).CaughtBy(t.Context(), s) {
				t.Errorf("the plain solver fails %s", s.Board)
			}
		}
	}
}

func missedBy(t *testing.T, puzzles []model.Puzzle) []Mistake {
	t.Helper()
	cases, refusals, err := Cases(t.Context(), puzzles)
	if err != nil || len(refusals) > 0 {
		t.Fatal(err, refusals)
	}
	findings, err := Audit(t.Context(), MainGame(puzzles), cases)
	if err != nil {
		t.Fatal(err)
	}
	return Missed(findings)
}

func published(t *testing.T) (puzzles []model.Puzzle) {
	for _, c := range boardtest.Published {
		puzzles = append(puzzles, boardtest.Puzzles(t, c.Board)...)
	}
	return puzzles
}

func TestWhatThePublishedCasesMiss(t *testing.T) {
	missed := missedBy(t, published(t))
	orders, others := 0, ""
	for _, m := range missed {
		if strings.HasPrefix(m.ID, "order-") {
			orders++
		} else {
			others += m.ID + " "
		}
	}
	// No case has two best moves for one token, so every wrong order passes.
	if orders != 23 || others != "pod-cannot-cross stops-at-gap " {
		t.Errorf("they miss %d orders and %s", orders, others)
	}
	more, err := CatchMissed(t.Context(), model.Lunar, missed, 1)
	if still := missedBy(t, append(published(t), more...)); err != nil || len(still) > 0 {
		t.Errorf("%d more cases still miss %v: %v", len(more), still, err)
	}
}

func TestATestSetCatchesEverything(t *testing.T) {
	for game, edges := range map[model.Game][]int{model.Lunar: {1, 14}, model.Rush: {-1, 0, 70}} {
		puzzles, missed, err := TestSet(t.Context(), game, DefaultCases, 1)
		if err != nil || len(missed) > 0 || len(puzzles) != DefaultCases || !puzzles[0].Sample {
			t.Fatalf("%s: got %d cases, missing %v: %v", game, len(puzzles), missed, err)
		}
		if missed := missedBy(t, puzzles); len(missed) > 0 {
			t.Errorf("%s: an audit finds %v missed", game, missed)
		}
		var counts []int
		for _, p := range puzzles {
			if counts = append(counts, solved(t, p.Board.String()).Count()); p.Notes == "" {
				t.Errorf("%s has no note", p.Name)
			}
		}
		ramp := slices.DeleteFunc(slices.Clone(counts[1:]), func(n int) bool { return n < 0 })
		if !slices.IsSorted(ramp) || slices.ContainsFunc(edges, func(n int) bool { return !slices.Contains(counts, n) }) {
			t.Errorf("%s: the counts are %v", game, counts)
		}
	}
}

func TestPairsAreAlikeButDiffer(t *testing.T) {
	// The published counts are 1, 1, 3, 3, 4, 5, 6, 6, 10, 10, 14 and 14.
	for generated, puzzles := range map[int][]model.Puzzle{2: published(t), 3: published(t)[1:]} {
		pairs, _, err := Pairs(t.Context(), puzzles)
		if err != nil || len(pairs) != 7 || pairs[0].Test.Solution.Count() != 1 {
			t.Fatalf("got %d pairs: %v", len(pairs), err)
		}
		for _, p := range pairs {
			if p.Generated {
				generated--
			}
			if p.Test.Board == p.Validator.Board || p.Test.Solution.Count() != p.Validator.Solution.Count() {
				t.Errorf("%s is paired with %s", p.Test.Board, p.Validator.Board)
			}
		}
		if generated != 0 {
			t.Errorf("%d puzzles got the wrong number of generated validators", len(puzzles))
		}
	}
}
