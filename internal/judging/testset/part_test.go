package testset

import (
	"math/rand/v2"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/search/anneal"
	"gridlock/model"
)

func TestFillingALotAroundABoardChangesNoMove(t *testing.T) {
	b := boardtest.Board(t, boardtest.RushExample)
	for lot, corner := range map[string]model.Square{"7x8 right:3": {Col: 2}, "9x9 right:5": {Row: 2, Col: 3}, "12x11 right:9": {Row: 6, Col: 5}} {
		empty, _ := stated(model.Problem{Game: model.Rush}, lot).Lots()[0].Empty()
		filled := filledAround(b, corner, empty)
		if boardtest.Count(filled, model.Steps) != boardtest.Count(b, model.Steps) ||
			judge.CountPositions(t.Context(), filled, analysis.TestCase) != judge.CountPositions(t.Context(), b, analysis.TestCase) {
			t.Errorf("%s does not play as %s", filled, b)
		}
	}
}

func TestAPartOfALargeLotGivesACaseOfTheWholeLot(t *testing.T) {
	for _, lot := range []string{"8x8 left:1", "12x12", "10x8 up:8", "5x12 down:7"} {
		for _, p := range []part{nearExit, alongLane} {
			r := rushPlanner{stated(model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: model.Slides}, lot)}
			b := r.in(p, r.lot(0)).search(takes(3), fewPositions)(t.Context(), rand.New(rand.NewPCG(1, 1)), nil)[0]
			if s, err := r.Solve(t.Context(), b); err != nil || s.Count() != 3 || judge.CountPositions(t.Context(), b, 600) > 600 {
				t.Errorf("%v of %s gives %s, which takes %d: %v", p, lot, b, s.Count(), err)
			}
		}
	}
}

func TestOnlyALotThatIsSlowToSearchIsCutDown(t *testing.T) {
	for lot, want := range map[string]string{"7x7": "7x7", "8x8": "4x8", "10x8 up:8": "10x4"} {
		r := rushPlanner{stated(model.Problem{Game: model.Rush}, lot)}
		if got := r.in(alongLane, r.lot(0)).inside.Variant().Size(); got != want {
			t.Errorf("%s is searched as %s, want %s", lot, got, want)
		}
	}
}

func TestThePiecesAroundAPartLeaveItFewerLetters(t *testing.T) {
	r := rushPlanner{stated(model.Problem{Game: model.Rush}, "12x12")}
	a, most := r.in(nearExit, r.lot(0)), 0
	a.search(takes(0), fewPositions, func(s *anneal.Space, _ *rand.Rand) { most = s.Most })(t.Context(), rand.New(rand.NewPCG(1, 1)), nil)
	if around := len(filledAround(a.inside, a.corner, a.whole).Pieces()); most+around != len(r.lot(0).Letters(model.Helper)) {
		t.Errorf("it may have %d vehicles, with %d around it", most, around)
	}
}
