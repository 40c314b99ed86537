package export

import (
	"archive/zip"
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
		{``, [2]int{120, 1}},
		{`byId("to-number").value = 245; byId("jump").requestSubmit()`, [2]int{10, 241}},
		{`byId("to-chapter").selectedIndex = 2; byId("to-chapter").onchange()`, [2]int{120, 121}},
		{`byId("earlier").click()`, [2]int{120, 1}},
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
