package timing

import (
	"math"
	"strconv"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
)

func TestSolvingTimeAgreesWithRecordedPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("the fit needs every recorded board")
	}
	var meanLogError, residual, total, sum, sumOfSquares float64
	rows := boardtest.Shared(t, "rush-human.txt")
	for _, row := range rows {
		b := boardtest.Board(t, row[0])
		w, _ := strconv.ParseFloat(row[2], 64)
		observed, _ := strconv.ParseFloat(row[3], 64)
		meanLogError = max(meanLogError, math.Abs(meanLogSlides(b)-w))
		y := math.Log(observed)
		residual += math.Pow(math.Log(estimate(t, b))-y, 2)
		sum, sumOfSquares = sum+y, sumOfSquares+y*y
	}
	n := float64(len(rows))
	total = sumOfSquares - sum*sum/n
	fit := 1 - residual/total
	t.Logf("%d boards: R² %.3f, typical error ×%.2f, W off by at most %.2f", len(rows), fit, math.Exp(math.Sqrt(residual/n)), meanLogError)
	if fit < 0.82 || meanLogError > 0.3 {
		t.Fail()
	}
}

func TestOnlyTheJudgesLotHasATime(t *testing.T) {
	for text, want := range map[string]string{
		"....../....../xx..../....../....../......": "1 s",
		"....../....../xx..aa/....../....../......": "",
		"hhia../..ia.b/.xxa.b/gge..b/f.ecc./f.ddd.": "2 min",
		boardtest.LunarExample:                      "",
		"game=rush size=4x4 ..../xx../..../....":    "",
	} {
		if got := Duration(estimate(t, boardtest.Board(t, text))); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAMirroredOrTurnedLotKeepsItsTime(t *testing.T) {
	b := boardtest.Board(t, boardtest.RushExample)
	want := estimate(t, b)
	for i := range 8 {
		if b = b.Turned(model.TurnRight); i == 4 {
			b = b.Turned(model.FlipLeftRight)
		}
		if got := estimate(t, b); got != want || got == 0 {
			t.Errorf("%s takes %v, not %v", b, got, want)
		}
	}
	if got := estimate(t, boardtest.Board(t, "exit=right:1 xx..../....../....../....../....../......")); got != 0 {
		t.Errorf("a lot with another exit takes %v", got)
	}
}

func BenchmarkEstimate(b *testing.B) {
	board := boardtest.Board(b, boardtest.Records()[1][0])
	for b.Loop() {
		estimate(b, board)
	}
}

func estimate(t testing.TB, b model.Board) float64 {
	return Estimate(t.Context(), analysis.Unsearched(b, model.Steps))
}

// The long test holds the estimate to recorded play. These values keep it from drifting between runs of that.
func TestEstimatesStayAsTheyWereFitted(t *testing.T) {
	for board, want := range map[string]float64{
		boardtest.RushExample:                       23.27,
		"hhia../..ia.b/.xxa.b/gge..b/f.ecc./f.ddd.": 135.54,
		"ibb#../i..ldd/jxxl../j.keem/ffk..m/gghhhm": 715.07,
	} {
		if got := estimate(t, boardtest.Board(t, board)); math.Abs(got-want) > 0.01 {
			t.Errorf("%s takes %.2f s, want %v", board, got, want)
		}
	}
}

func TestALongerTimeIsRoundedMore(t *testing.T) {
	for seconds, want := range map[float64]string{0.2: "1 s", 12.4: "12 s", 12.5: "15 s", 87.4: "85 s", 87.5: "2 min", 400: "7 min"} {
		if got := Duration(seconds); got != want {
			t.Errorf("%v: got %q, want %q", seconds, got, want)
		}
	}
}
