package export

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/scene"
	"gridlock/model"
	"gridlock/solver"
)

// A browser is a phone-sized Chromium with a pack's page open.
type browser struct {
	t   testing.TB
	ctx context.Context
}

func writePage(t testing.TB, pack model.Pack) (address string) {
	path, _ := write(t, "page.html", pack, Options{Format: HTML})
	return "file://" + path
}

// openTab opens another page in the same browser.
func (b browser) openTab(address string) browser {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	tab := browser{b.t, ctx}
	tab.do(chromedp.Navigate(address))
	return tab
}

func openPage(t testing.TB, pack model.Pack) browser {
	if testing.Short() {
		t.Skip("needs Chromium")
	}
	if err := startChromium(); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(chromium, 5*time.Minute)
	ctx, quit := chromedp.NewContext(ctx, chromedp.WithNewBrowserContext()) // which has storage of its own
	t.Cleanup(func() { quit(); stop() })
	b := browser{t, ctx}
	b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(writePage(t, pack)))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b browser, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		b.t.Fatal(expression, err)
	}
	return value
}

func (b browser) await(text string) {
	b.t.Helper()
	b.eventually(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func (b browser) eventually(condition string) {
	b.t.Helper()
	for began := time.Now(); !evaluate[bool](b, condition); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			b.t.Fatalf("waited for %s in %q", condition, evaluate[string](b, "document.body.innerText"))
		}
	}
}

func (b browser) click(id string) {
	b.t.Helper()
	// A button that is still moving into place can be missed.
	b.eventually(`document.getAnimations().every((a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`)
	evaluate[bool](b, "firstTap = undefined; true") // a test is quicker than a player, and means no double tap
	b.do(chromedp.Click(chromedp.CSS("#" + id)))
}

func (b browser) at(s model.Square) (x, y float64) {
	p := scene.Middle(s)
	xy := evaluate[[2]float64](b, fmt.Sprintf("(p => [p.x, p.y])(new DOMPoint(%g, %g).matrixTransform(board.getScreenCTM()))", p.X*svgScale, p.Y*svgScale))
	return xy[0], xy[1]
}

func (b browser) touch(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}); err != nil {
		b.t.Fatal(err)
	}
}

var arrowKeys = map[model.Direction]string{model.Up: kb.ArrowUp, model.Down: kb.ArrowDown, model.Left: kb.ArrowLeft, model.Right: kb.ArrowRight}

func (b browser) play(hand string, board model.Board, moves ...model.Move) {
	for _, m := range moves {
		p, _ := board.Piece(m.Piece)
		x, y := b.at(p.At)
		toX, toY := b.at(p.At.Step(m.Direction, m.Distance))
		switch presses := m.Distance; hand {
		case "mouse":
			b.do(chromedp.DragAndDropXY(x, y, toX, toY, 2))
		case "finger":
			b.touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
			b.touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: toX, Y: toY})
			b.touch(input.DispatchTouchEventTypeTouchEnd)
		default:
			if board.Game() == model.Lunar {
				presses = 1
			}
			b.do(chromedp.KeyEvent(string(m.Piece) + strings.Repeat(arrowKeys[m.Direction], presses)))
		}
		board = boardtest.Play(board, m)
	}
}

func solutionOf(t testing.TB, pack model.Pack, i int) solver.Solution {
	b := pack.Puzzles[i].Board
	s, err := solver.Solve(t.Context(), b, pack.Metric(b.Game()))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func variedPack(t *testing.T) model.Pack {
	pack := model.Pack{Title: "</title><b>Set", Puzzles: boardtest.Puzzles(t,
		boardtest.LunarExample, "....../..#.../xx..a./....a./....../......",
		"game=rush size=5x7 exit=down:4 .aaxbb./cd.xeee/cdf.ggh/.dfiiih/.jj.kk.", "game=rush size=4x4 exit=left:2 a.../a.xx/..../....",
		"game=lunar ##...##/##..A##/B...C../..X..../.D..Y../##...##/##...##",
	)}
	pack.Puzzles[0].Name, pack.Puzzles[0].Notes, pack.Puzzles[1].Chapter = "</script><b>", "a secret", "<i>Two"
	pack.Puzzles[1].Tags = model.NewTags("star")
	return pack
}

func TestThePageKnowsCapitalsAndSlidesOfTenSquares(t *testing.T) {
	pack := countedIn(model.Pack{Puzzles: boardtest.Puzzles(t, "game=rush size=4x12 exit=right:1 xx.........A/...........A/..........aa/............")}, model.Slides)
	b, s := openPage(t, pack), solutionOf(t, pack, 0)
	b.click("continue")
	b.await("Par 3 ")
	if got := evaluate[[]int](b, "game.rules.solution().map((move) => move.distance)"); len(got) != 3 || got[2] != 10 {
		t.Errorf("the distances are %v", got)
	}
	b.play("keys", s.Board, s.Moves...)
	b.await("Nobody can do better")
}

func TestThePagePlaysToTheEndAndItsResultsComeBack(t *testing.T) {
	for hand, metric := range map[string]model.Metric{"mouse": model.Slides, "finger": model.Runs, "keys": model.Slides} {
		pack := countedIn(variedPack(t), metric)
		b := openPage(t, pack)
		b.await("</script><b>")
		b.await("<i>Two")
		if strings.Contains(evaluate[string](b, "document.documentElement.outerHTML"), "a secret") || evaluate[int](b, "document.documentElement.scrollWidth") > 360 {
			t.Error("the page has the notes, or is wider than the phone")
		}
		b.click("continue")
		for i, p := range pack.Puzzles {
			s := solutionOf(t, pack, i)
			b.await(fmt.Sprintf("Par %d ", s.Count()))
			b.play(hand, p.Board, s.Moves[0])
			b.do(chromedp.Reload())
			b.play(hand, boardtest.Play(p.Board, s.Moves[0]), s.Moves[1:]...)
			b.await("Nobody can do better")
			b.click("next")
		}
		b.await("5 of 5 levels solved")
		plays, err := playtest.ParseResults(evaluate[string](b, "progress.results()"))
		receipt := playtest.AddResults(pack.Puzzles, plays)[0]
		if played := playtest.PlayedOf(pack.Puzzles[4]); err != nil || receipt != (playtest.Receipt{Added: 5}) || played.Solved != 1 || played.OverPar != 0 || played.Median == 0 {
			t.Errorf("by %s: %v, %+v, %v", hand, receipt, played, err)
		}
	}
}

func TestHintsDeadEndsRestartsAndSkips(t *testing.T) {
	pack := countedIn(variedPack(t), model.Slides)
	b := openPage(t, pack)
	b.click("continue")
	b.await("Par 3")
	if got := evaluate[string](b, `board.querySelector("[role=button]").ariaLabel`); got != "Bot A, row 2, column 1" {
		t.Errorf("the first piece is called %q", got)
	}
	b.do(chromedp.KeyEvent("a" + kb.ArrowRight))
	b.await("Dead end")
	b.do(chromedp.KeyEvent(kb.ArrowUp))
	b.await("no piece would stop it. Dead end")
	b.await("Stop the pod X")
	b.click("undo")
	b.click("hint")
	b.await("Bot B goes up 2 squares")
	b.do(chromedp.KeyEvent(kb.ArrowUp))
	b.click("restart")
	b.click("skip")
	b.await("Par 2")
	b.do(chromedp.KeyEvent("x" + kb.ArrowRight + "?"))
	b.await("Car a goes")
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.await("Car a cannot go left: it goes only forwards")
	b.do(chromedp.KeyEvent("?"))
	b.await("Car a goes")
	b.do(chromedp.KeyEvent(kb.Home))
	b.play("keys", pack.Puzzles[1].Board, solutionOf(t, pack, 1).Moves...)
	b.await("without a hint")
	b.click("next")
	b.await("Par 6")
	b.click("skip") // at once, and untouched
	b.await("Puzzle 4")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.await("skipped")
	plays, _ := playtest.ParseResults(evaluate[string](b, "progress.results()"))
	first := plays[slices.IndexFunc(plays, func(p model.Play) bool { return p.Board == playtest.ID(pack.Puzzles[0].Board) })]
	if len(plays) != 3 || !plays[2].GaveUp || !first.GaveUp || first.Solved || first.Hints != 1 || first.Restarts != 1 {
		t.Errorf("got %+v", plays)
	}
}

// walkInPage gives for each position of a walk its moves, count and whether it is solved.
const walkInPage = `((level, walk) => {
	const rules = new Rules({...level, solution: walk}), moves = rules.solution();
	return [...moves, 0].map((_, n) => {
		const made = moves.slice(0, n), position = rules.after(made);
		const legal = rules.moves(position).map(m => level.letters[m.piece] + m.way + m.distance);
		return [...legal.sort(), rules.count(made), rules.solved(position)].join(" ");
	});
})(%s, %q)`

func TestThePagesRulesMatchTheModel(t *testing.T) {
	b := openPage(t, variedPack(t))
	written := func(m model.Move) string { return fmt.Sprintf("%c%c%d", m.Piece, m.Direction.String()[0], m.Distance) }
	boardtest.Check(t, func(rt *rapid.T) {
		board := boardtest.AnyBoards().Draw(rt, "board")
		metric := rapid.SampledFrom(board.Variant().Metrics()).Draw(rt, "metric")
		if x, ok := board.Piece('x'); board.Finished() != nil || ok && x.Vertical != board.Variant().Exit.Vertical() {
			return // no page holds such a level
		}
		data, _ := json.Marshal(new(pageData).level(card{Puzzle: model.Puzzle{Board: board}, solution: solver.Solution{Metric: metric}}))
		var made []model.Move
		var want []string
		walk := ""
		for {
			moves, legal := board.Moves(metric), []string{}
			for _, m := range moves {
				legal = append(legal, written(m))
			}
			slices.Sort(legal)
			want = append(want, strings.Join(append(legal, fmt.Sprint(metric.Count(made), board.Solved())), " "))
			if len(moves) == 0 || len(made) == 20 {
				break
			}
			m := rapid.SampledFrom(moves).Draw(rt, "move")
			board, made, walk = boardtest.Play(board, m), append(made, m), walk+written(m)
		}
		if got := evaluate[[]string](b, fmt.Sprintf(walkInPage, data, walk)); !slices.Equal(got, want) {
			rt.Fatalf("after %s\ngot  %q\nwant %q", walk, got, want)
		}
	})
}

func TestAPageOf120LevelsIsSmall(t *testing.T) {
	if testing.Short() {
		t.Skip("solves 120 levels")
	}
	var pack model.Pack
	for _, row := range boardtest.Shared(t, "rush-known.txt") {
		if b := boardtest.Board(t, row[0]); len(pack.Puzzles) < 120 && len(row[1]) == 2 && row[1][0] != '-' {
			pack.Puzzles = append(pack.Puzzles, model.Puzzle{Board: b})
		}
	}
	path := filepath.Join(t.TempDir(), "page.html")
	err := Write(t.Context(), path, pack, Options{Format: HTML})
	if page, _ := os.ReadFile(path); err != nil || len(pack.Puzzles) < 120 || len(page) > 300_000 {
		t.Errorf("%d levels take %d bytes: %v", len(pack.Puzzles), len(page), err)
	}
}
