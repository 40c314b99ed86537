package export

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/level"
	"gridlock/internal/design/playtest"
	"gridlock/model"
)

// solve opens a level and plays its shortest solution.
func (b browser) solve(pack model.Pack, i int) {
	b.t.Helper()
	evaluate[string](b, fmt.Sprintf(`location.hash = "%d"`, i+1))
	b.await(fmt.Sprintf("Level %d of", i+1))
	b.play("keys", pack.Puzzles[i].Board, solutionOf(b.t, pack, i).Moves...)
	b.eventually(fmt.Sprintf("progress.of(data.levels[%d]).stars === 3", i))
}

func (b browser) plays() []model.Play {
	b.t.Helper()
	plays, err := playtest.ParseResults(evaluate[string](b, "progress.results()"))
	if err != nil {
		b.t.Fatal(err)
	}
	return plays
}

const newPlayer = `window.confirm = () => true; byId("forget").click(); true`

func TestTabsShareProgressAndLoseNone(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)}
	first := openPage(t, pack)
	second := first.openTab(evaluate[string](first, "location.href"))
	first.solve(pack, 0)
	second.eventually("progress.results().includes('solved\":true')")
	second.solve(pack, 1)
	second.solve(pack, 2)
	first.eventually("progress.results().split('solved\":true').length === 4")
	first.do(chromedp.Reload())
	before := first.plays()
	if len(before) != 3 || before[0].Player != before[2].Player {
		t.Errorf("after a reload: %+v", before)
	}
	evaluate[bool](second, newPlayer)
	first.eventually("!progress.results().includes('board')")
	first.do(chromedp.Reload())
	first.solve(pack, 1)
	if after := first.plays(); len(after) != 1 || after[0].Player == before[0].Player {
		t.Errorf("after New player: %+v", after)
	}
}

func TestGamesOfOneTitleKeepApart(t *testing.T) {
	one, other := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:3]...)}, model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[3])}
	b := openPage(t, one)
	address := evaluate[string](b, "location.href")
	b.solve(one, 0)
	b.do(chromedp.Navigate(writePage(t, other)))
	b.solve(other, 0)
	if plays := b.plays(); len(plays) != 1 {
		t.Errorf("the other game's results are %+v", plays)
	}
	evaluate[bool](b, newPlayer)
	b.do(chromedp.Navigate(address))
	b.solve(one, 1)
	if plays := b.plays(); len(plays) != 2 || plays[0].Player != plays[1].Player {
		t.Errorf("the first game's results are %+v", plays)
	}
}

func TestProgressOfRelease11CarriesOverIntoAnotherMetric(t *testing.T) {
	pack := level.CountedIn(model.Pack{Title: "Old", Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)}, model.Slides)
	stored := func(i int, solved bool, moves, par int) string {
		return fmt.Sprintf(`%q:{"play":{"board":%[1]q,"player":"p1","solved":%t,"gave_up":false,"moves":%d,"par":%d,"seconds":4.2,"restarts":0,"hints":0},"stars":%d,"moves":[],"hinted":false}`,
			playtest.ID(pack.Puzzles[i].Board), solved, moves, par, 3*moves)
	}
	b := openPage(t, pack)
	// The second was opened in steps and solved in slides, and the third only opened.
	evaluate[bool](b, fmt.Sprintf(`localStorage.setItem("gridlock Old", '{"player":"p1","dark":true,"levels":{%s,%s,%s}}'); true`, stored(0, true, 1, 1), stored(1, true, 1, 2), stored(2, false, 0, 3)))
	b.do(chromedp.Reload())
	b.await("2 of 3 levels solved")
	b.solve(pack, 2)
	plays := b.plays()
	for _, p := range plays {
		if len(plays) != 3 || !p.Solved || p.Moves != 1 || p.Par != 1 || p.Player != "p1" || p.Seconds < 4.2 {
			t.Errorf("got %+v", p)
		}
	}
}
