package export

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/level"
	"gridlock/model"
)

func TestPlayersSeeTheCaptionAndNotTheNotes(t *testing.T) {
	board := boardtest.Board(t, boardtest.EmptyLots[1])
	b := openPage(t, model.Pack{Puzzles: []model.Puzzle{{Board: board, Caption: "Drive <b>red</b> out.", Notes: "Private."}}})
	b.click("continue")
	b.await("Drive <b>red</b> out.")
	if evaluate[bool](b, `document.documentElement.outerHTML.includes("Private.")`) {
		t.Error("the page holds the notes")
	}
}

const followHints = `(async () => {
	while (!game.solved) game.make((await game.look(HINT_LIMIT))[0]);
	byId("spoken").textContent = window.took = game.rules.count(game.moves);
})(); true`

func TestThePagesHintsLetTheLastPieceGoOnForFree(t *testing.T) {
	for _, c := range []struct {
		board, keys string
		metric      model.Metric
		want        int
	}{
		{"...../.A.../..B.X/.CD../...E.", "b" + kb.ArrowRight, model.Runs, 3},
		{"....../....../xx..a./....a./....../......", "a" + kb.ArrowUp, model.Slides, 2},
	} {
		b := openPage(t, level.CountedIn(model.Pack{Puzzles: boardtest.Puzzles(t, c.board)}, c.metric))
		b.click("continue")
		b.await("Par ")
		b.do(chromedp.KeyEvent(c.keys))
		evaluate[bool](b, followHints)
		if b.eventually("window.took > 0"); evaluate[int](b, "took") != c.want {
			t.Errorf("%s: the hints lead to %d", c.board, evaluate[int](b, "took"))
		}
	}
}

func TestDoubleTapsCountOnceAndUndoTakesBackASlide(t *testing.T) {
	b := openPage(t, level.CountedIn(model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[3], boardtest.EmptyLots[2], boardtest.EmptyLots[1])}, model.Slides))
	b.click("continue")
	b.await("Level 1 of")
	const height = `byId("board").getBoundingClientRect().height`
	before := evaluate[float64](b, height)
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight))
	if after := evaluate[float64](b, height); after != before {
		t.Errorf("the board's height goes from %g to %g", before, after)
	}
	b.do(chromedp.KeyEvent(kb.Backspace + "??"))
	b.await("goes right 3 squares")
	evaluate[bool](b, `addEventListener("hashchange", () => { byId("skip").click(); setTimeout(() => (window.done = true), 50) }, {once: true}); byId("skip").click(); true`)
	b.eventually("window.done === true")
	if plays := b.plays(); evaluate[string](b, "location.hash") != "#2" || len(plays) != 1 || plays[0].Hints != 1 {
		t.Errorf("at %s, with %+v", evaluate[string](b, "location.hash"), plays)
	}
}

func TestALongListIsShownAPartAtATime(t *testing.T) {
	pack := model.Pack{Puzzles: slices.Repeat(boardtest.Puzzles(t, boardtest.EmptyLots[1]), 250)}
	pack.Puzzles[130].Chapter = "Odd one"
	b := openPage(t, pack)
	const shown = `[document.querySelectorAll(".tile").length, Number(document.querySelector(".tile").hash.slice(1))]`
	for _, step := range []struct {
		action string
		want   [2]int
	}{
		{``, [2]int{60, 1}},
		{`byId("to-number").value = 245; byId("jump").requestSubmit()`, [2]int{10, 241}},
		{`byId("to-number").value = "puzzle 7"; byId("jump").requestSubmit()`, [2]int{60, 1}},
		{`byId("to-chapter").selectedIndex = 2; byId("to-chapter").onchange()`, [2]int{60, 121}},
		{`byId("earlier").click()`, [2]int{60, 61}},
	} {
		if got := evaluate[[2]int](b, step.action+";"+shown); got != step.want {
			t.Errorf("after %s it shows %v", step.action, got)
		}
	}
}

func TestAFinalPageRecordsNothing(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)}
	path, _ := write(t, "game.zip", pack, Options{Format: HTML, Final: true})
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if _, err := fs.Stat(archive, "index.html"); err != nil {
		t.Error(err)
	}
	b := openPage(t, pack)
	path, _ = write(t, "game.html", pack, Options{Format: HTML, Final: true})
	b.do(chromedp.Navigate("file://" + path))
	b.await("0 of 3 levels")
	if text := evaluate[string](b, "document.body.innerText"); strings.Contains(text, "result") || strings.Contains(text, "record") {
		t.Errorf("it says %q", text)
	}
	if b.solve(pack, 0); len(b.plays()) > 0 {
		t.Errorf("it recorded %+v", b.plays())
	}
}

func (b browser) tap(s model.Square) {
	b.do(chromedp.MouseClickXY(b.at(s)))
}

func TestThePageSaysWhyNothingMoves(t *testing.T) {
	b := openPage(t, model.Pack{Puzzles: boardtest.Puzzles(t,
		"game=lunar ##.Y.##/##...##/......./X...A../...B.../##...##/##...##",

		"....../....../axx.b./a...b./ccddee/......",
	)})
	b.click("continue")
	b.await("Level 1 of")
	b.tap(model.Square{})
	b.await("This is a gap")
	b.do(chromedp.KeyEvent("x" + kb.ArrowUp))
	b.await("Pod X cannot go up: it would fall into a gap")
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.await("Pod X has left. 1 pod to go.")
	b.do(chromedp.KeyEvent("x" + kb.ArrowRight))
	if b.await("Pod X has left."); evaluate[int](b, "game.moves.length") != 1 {
		t.Error("x moves another pod")
	}
	evaluate[string](b, `location.hash = "2"`)
	b.await("Level 2 of")
	b.tap(model.Square{Row: 4, Col: 2})
	b.await("Car d is blocked both ways")
	x, y := b.at(model.Square{Row: 2, Col: 1})
	_, above := b.at(model.Square{Row: 1, Col: 1})
	b.do(chromedp.DragAndDropXY(x, y, x, above, 2))
	b.await("it goes only forwards and backwards")
}

func TestTwoStarsEndAtOneAndAHalfTimesPar(t *testing.T) {
	const toAndFro = kb.ArrowLeft + kb.ArrowRight
	// Par is 4 and 3 steps.
	b := openPage(t, model.Pack{Puzzles: boardtest.Puzzles(t, "....../....../xx..../....../....../......", "....../....../.xx.../....../....../......")})
	for i, want := range []int{2, 1} {
		evaluate[string](b, fmt.Sprintf(`location.hash = "%d"`, i+1))
		b.await(fmt.Sprintf("Level %d of", i+1))
		b.do(chromedp.KeyEvent("x" + kb.ArrowRight + toAndFro + strings.Repeat(kb.ArrowRight, 3-i)))
		b.await("Par is")
		if got := evaluate[int](b, "progress.of(game.level).stars"); got != want {
			t.Errorf("level %d wins %d stars", i+1, got)
		}
	}
}

func TestAFlickIsNoFlingAndUnkeptProgressIsTold(t *testing.T) {
	b := openPage(t, model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)})
	if evaluate[bool](b, `byId("board").dispatchEvent(new Event("touchmove", {cancelable: true}))`) {
		t.Error("a finger's move keeps its default")
	}
	const warned = `!byId("unkept").hidden`
	if evaluate[bool](b, warned) {
		t.Error("it warns with no cause")
	}
	evaluate[bool](b, `Storage.prototype.setItem = () => { throw new Error("full") }; true`)
	b.click("continue")
	b.await("Level 1 of")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.eventually(warned)
}
