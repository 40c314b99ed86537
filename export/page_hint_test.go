package export

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// largeLot takes 14 slides, and has too many positions for the page's full search.
const largeLot = "game=rush size=9x9 exit=right:5 aa.b..c../ddebffcgh/iiejjjcgh/k.elm..gn/kxxlmo..n/ppp..o..n/qrs...ttt/qrsuuuvvv/.wwwyy.zz"

// followHints gives the count at which the hints solve the level, and what each of them said.
func (b browser) followHints() (count int, said []string) {
	b.t.Helper()
	said, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]string](`(async () => {
		const said = [], point = game.view.point;
		let hinted;
		game.view.point = (move) => point.call(game.view, (hinted = move));
		while (!game.solved && said.length < 40) {
			await game.hint();
			said.push(byId("message").textContent);
			game.make(hinted);
		}
		return said;
	})()`, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(err)
	}
	return evaluate[int](b, "game.rules.count(game.moves)"), said
}

func TestHintsLeadToTheLeastCountThatIsStillPossible(t *testing.T) {
	for _, c := range []struct {
		name, board, keys string
		metric            model.Metric
		want              int
	}{
		{"a run goes on for free", "...../.A.../..B.X/.CD../...E.", "b" + kb.ArrowRight, model.Runs, 3},
		{"a slide goes on for free", "....../....../xx..a./....a./....../......", "a" + kb.ArrowUp, model.Slides, 2},
		{"a right move on a large lot is kept", largeLot, "o" + kb.ArrowDown, model.Slides, 14},
		{"a right step on a large lot is kept", "game=rush size=9x9 exit=right:5 .abcddd../eabcf...g/e...fhhhg/.iijjkk.g/.xx...lmn/..oopqlmn/r..spqtmu/rv.sp.t.u/.v.wwyyzz", "m" + kb.ArrowDown, model.Steps, 21},
	} {
		b := openPage(t, countedIn(model.Pack{Puzzles: boardtest.Puzzles(t, c.board)}, c.metric))
		b.open(1)
		b.do(chromedp.KeyEvent(c.keys))
		if count, said := b.followHints(); count != c.want || strings.Contains(strings.Join(said, ""), "shorter") {
			t.Errorf("%s: the hints lead to %d: %q", c.name, count, said)
		}
	}
}

func TestAHintThatIsNotProvenShortestSaysSo(t *testing.T) {
	b := openPage(t, countedIn(model.Pack{Puzzles: boardtest.Puzzles(t, largeLot)}, model.Slides))
	b.open(1)
	b.do(chromedp.KeyEvent("z" + kb.ArrowLeft))
	const doubt = "There may be a shorter way"
	if count, said := b.followHints(); count != 15 || !strings.Contains(said[0], doubt) || strings.Contains(said[len(said)-1], doubt) {
		t.Errorf("the hints lead to %d: %q", count, said)
	}
}
