package export

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/playtest"
	"gridlock/model"
)

// open goes to a level by its number.
func (b browser) open(number int) {
	b.t.Helper()
	evaluate[string](b, fmt.Sprintf(`location.hash = "%d"`, number))
	b.await(fmt.Sprintf("Level %d of", number))
}

// solve opens a level and plays its shortest solution.
func (b browser) solve(pack model.Pack, i int) {
	b.t.Helper()
	b.open(i + 1)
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

func TestPagesWithTheSameTitleKeepSeparateProgress(t *testing.T) {
	one, other := model.Pack{Title: "Set", Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:3]...)}, model.Pack{Title: "Set", Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[3])}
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

// visit opens an untitled pack of these boards, and checks how many of them are solved.
func (b browser) visit(t *testing.T, solved int, boards ...string) model.Pack {
	t.Helper()
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boards...)}
	b.do(chromedp.Navigate(writePage(t, pack)))
	if tally := evaluate[string](b, `byId("tally").textContent`); !strings.HasPrefix(tally, fmt.Sprint(solved, " of")) || len(b.plays()) != solved {
		t.Errorf("%s, with %d plays; want %d", tally, len(b.plays()), solved)
	}
	return pack
}

func TestAnUntitledPackKeepsItsProgressWhenItsGamesChange(t *testing.T) {
	rush, lunar := boardtest.EmptyLots[1], boardtest.LunarExample
	b := openPage(t, variedPack(t))
	b.solve(b.visit(t, 0, rush), 0)
	b.solve(b.visit(t, 1, rush, lunar), 1)
	b.visit(t, 1, lunar)
	b.visit(t, 1, rush)
}

func TestNewPlayerDoesNotClearAnotherUntitledPacksStars(t *testing.T) {
	shared, ours, theirs, added := boardtest.EmptyLots[1], boardtest.EmptyLots[2], boardtest.EmptyLots[3], boardtest.LunarExample
	b := openPage(t, variedPack(t))
	b.solve(b.visit(t, 0, shared, theirs), 0)
	b.visit(t, 1, shared, ours)
	evaluate[bool](b, newPlayer)
	b.visit(t, 1, shared, theirs)
	b.visit(t, 1, shared, theirs, added)
	b.visit(t, 0, shared, ours)
}

func TestANewEditionOfAnUntitledPackKeepsItsNewPlayer(t *testing.T) {
	boards := boardtest.EmptyLots[1:]
	b := openPage(t, variedPack(t))
	pack := b.visit(t, 0, boards[:2]...)
	b.solve(pack, 0)
	b.solve(pack, 1)
	evaluate[bool](b, newPlayer)
	records := evaluate[int](b, "localStorage.length")
	if evaluate[bool](b, newPlayer); evaluate[int](b, "localStorage.length") != records {
		t.Error("each new player leaves a record behind")
	}
	b.solve(pack, 0)
	b.visit(t, 1, boards...)
}

// Each file holds all that a release's page stored in Chromium. In a titled and an untitled pack of
// these boards, the player chose the dark theme, solved the first level on par and the second with a
// hint, restarted the third and left it after one move, and skipped the fourth at once.
func TestProgressStoredByEachReleaseCarriesOverWhole(t *testing.T) {
	boards := []string{boardtest.EmptyLots[1], boardtest.EmptyLots[2], "....../....../xx..a./....a./....../......", boardtest.EmptyLots[3]}
	b := openPage(t, variedPack(t))
	for _, release := range []string{"1.1", "1.2"} {
		stored, err := os.ReadFile("testdata/progress-" + release + ".json")
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range []struct {
			title, key string
			added      []string
		}{{"Old", "gridlock Old", nil}, {"", "gridlock Rush Hour", nil}, {"", "gridlock Rush Hour", []string{boardtest.LunarExample}}} {
			evaluate[bool](b, fmt.Sprintf("localStorage.clear(); Object.assign(localStorage, %s); true", stored))
			want := evaluate[[]model.Play](b, fmt.Sprintf("Object.values(JSON.parse(localStorage[%q]).levels).map(({play}) => play)", c.key))
			slices.SortFunc(want, func(a, b model.Play) int { return strings.Compare(a.Board, b.Board) })
			for i := range want {
				want[i].Seconds, want[i].GaveUp = max(math.Round(want[i].Seconds*10), 1)/10, want[i].Moves == 0
			}
			b.do(chromedp.Navigate(writePage(t, model.Pack{Title: c.title, Puzzles: boardtest.Puzzles(t, slices.Concat(boards, c.added)...)})), chromedp.Reload())
			got := b.plays()
			slices.SortFunc(got, func(a, b model.Play) int { return strings.Compare(a.Board, b.Board) })
			shown := evaluate[string](b, `[isDark(), ...[...document.querySelectorAll(".tile small")].slice(0, 4).map((tile) => tile.textContent)].join(" ")`)
			if len(got) != 4 || !slices.Equal(got, want) || shown != "true 1★★★ 2★★☆ 3☆☆☆ 4skipped" {
				t.Errorf("%s, %+v: it shows %s\ngot  %+v\nwant %+v", release, c, shown, got, want)
			}
			if b.open(3); evaluate[string](b, "game.view.describe(game.moves[0].piece)") != "Car a, rows 2 to 3, column 5" {
				t.Errorf("%s, %+v: the level in progress has the moves %s", release, c, evaluate[string](b, "JSON.stringify(game.moves)"))
			}
			b.do(chromedp.KeyEvent(kb.Escape))
			b.await("levels solved")
		}
	}
}

func TestProgressOfRelease11CarriesOverIntoAnotherMetric(t *testing.T) {
	pack := countedIn(model.Pack{Title: "Old", Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)}, model.Slides)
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
