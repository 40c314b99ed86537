package export

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gridlock/internal/boardtest"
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

func TestUndoTakesBackASlideAndARepeatedHintCountsOnce(t *testing.T) {
	b := openPage(t, countedIn(model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[3])}, model.Slides))
	b.open(1)
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight + kb.Backspace + "??"))
	b.await("goes right 3 squares")
	if plays := b.plays(); len(plays) != 1 || plays[0].Hints != 1 {
		t.Errorf("got %+v", plays)
	}
}

// tapTwice clicks one place twice. The events carry their own times, so a busy machine changes nothing.
func (b browser) tapTwice(selector string, apart time.Duration) {
	b.t.Helper()
	at := evaluate[[2]float64](b, fmt.Sprintf(`(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(%q).getBoundingClientRect())`, selector))
	for _, wait := range []time.Duration{time.Minute, apart} {
		evaluate[bool](b, fmt.Sprintf(`{
			const tap = new MouseEvent("click", {clientX: %g, clientY: %g, detail: 1, bubbles: true, cancelable: true});
			Object.defineProperty(tap, "timeStamp", {value: (window.tapTime = (window.tapTime ?? 1e9) + %d)});
			document.elementFromPoint(tap.x, tap.y).dispatchEvent(tap);
		}`, at[0], at[1], wait.Milliseconds()))
		b.eventually(`(game ? "#" + (game.index + 1) : "") === location.hash`)
	}
}

func TestTheSecondTapOfADoubleTapPressesNothing(t *testing.T) {
	const quickly = 200 * time.Millisecond
	b := openPage(t, model.Pack{Puzzles: slices.Repeat(boardtest.Puzzles(t, boardtest.EmptyLots[3]), 20)})
	// The list is scrolled until a tile is where Skip will be.
	evaluate[float64](b, `byId("menu").scrollTop += (r => r.y + r.height / 2)(byId("t11").getBoundingClientRect()) - (innerHeight - 40)`)
	b.tapTwice("#t11", quickly)
	if at, plays := evaluate[string](b, "location.hash"), b.plays(); at != "#12" || len(plays) > 0 {
		t.Errorf("a double tap on level 12 leads to %s, with %+v", at, plays)
	}
	b.open(1)
	for _, c := range []struct {
		apart time.Duration
		want  string
	}{{quickly, "#2"}, {time.Second, "#4"}} {
		if b.tapTwice("#skip", c.apart); evaluate[string](b, "location.hash") != c.want {
			t.Errorf("two taps on Skip, %v apart, lead to %s", c.apart, evaluate[string](b, "location.hash"))
		}
	}
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight))
	if b.tapTwice("#undo", quickly); evaluate[int](b, "game.moves.length") != 0 {
		t.Error("two quick taps on Undo take back one move")
	}
}

func TestCopyGivesAllResultsInAFrameWithNoClipboardRights(t *testing.T) {
	pack := model.Pack{}
	for i := range 20 {
		pack.Puzzles = append(pack.Puzzles, boardtest.Puzzles(t, fmt.Sprintf("game=rush size=%dx%d exit=right:1 xx%s", 4+i/5, 4+i%5, strings.Repeat(".", 2+i%5)+strings.Repeat("/"+strings.Repeat(".", 4+i%5), 3+i/5)))...)
	}
	b := openPage(t, pack)
	evaluate[bool](b, `for (const level of data.levels) progress.update(level, (_, play) => (play.moves = 1)); true`)
	want := evaluate[string](b, "progress.results()")
	page, err := os.ReadFile(strings.TrimPrefix(evaluate[string](b, "location.href"), "file://"))
	if err != nil {
		t.Fatal(err)
	}
	// A frame of the same origin lets the test look inside.
	evaluate[bool](b, fmt.Sprintf(`document.body.innerHTML = '<textarea id="mail"></textarea><iframe id="site" height="500" allow="clipboard-write &apos;none&apos;"></iframe>';
		byId("site").srcdoc = %q; true`, page))
	const inFrame = `byId("site").contentDocument.getElementById`
	b.eventually(inFrame + `("tally")?.textContent > ""`)
	pressCopy := func() {
		evaluate[bool](b, inFrame+`("copy").focus(); true`)
		b.do(chromedp.KeyEvent(kb.Enter))
	}
	pressCopy()
	b.eventually(inFrame + `("saved").textContent === "Copied."`)
	b.click("mail")
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}}); err != nil {
		t.Fatal(err)
	}
	if got := evaluate[string](b, `byId("mail").value`); got != want || len(want) < 2000 {
		t.Errorf("pasted %d characters of %d", len(got), len(want))
	}

	evaluate[bool](b, `byId("site").contentDocument.execCommand = () => false; true`)
	pressCopy()
	b.eventually(inFrame + `("results-text").offsetHeight > 0`)
	if got := evaluate[string](b, `(box => box.value.slice(box.selectionStart, box.selectionEnd))(`+inFrame+`("results-text"))`); got != want {
		t.Errorf("where copying is refused, it selects %q", got)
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

func TestDraggingOnTheBoardDoesNotScrollThePage(t *testing.T) {
	b := openPage(t, model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)})
	if evaluate[bool](b, `byId("board").dispatchEvent(new Event("touchmove", {cancelable: true}))`) {
		t.Error("the touchmove event was not cancelled")
	}
}

func TestThePageWarnsWhenItCannotStoreProgress(t *testing.T) {
	b := openPage(t, model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)})
	const warned = `!byId("unkept").hidden`
	if evaluate[bool](b, warned) {
		t.Error("the page warns while storage still works")
	}
	evaluate[bool](b, `Storage.prototype.setItem = () => { throw new Error("full") }; true`)
	b.click("continue")
	b.await("Level 1 of")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.eventually(warned)
}
