package export

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestALongCaptionOffersItsWholeTextFromTheStart(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)}
	pack.Puzzles[0].Caption, pack.Puzzles[1].Caption = strings.Repeat("One line.\n", 60), strings.Repeat("Another line.\n", 60)
	pack.Puzzles[2].Caption = strings.Repeat("It fits a wide page. ", 12)
	b := openPage(t, pack)
	for i, p := range pack.Puzzles[:2] {
		b.open(i + 1)
		b.click("read")
		b.eventually(`byId("reading").open`)
		if text, scroll := evaluate[string](b, `byId("whole-caption").textContent`), evaluate[int](b, `byId("whole-caption").scrollTop`); text != p.Caption || scroll != 0 {
			t.Errorf("level %d shows %q, scrolled by %d", i+1, text, scroll)
		}
		evaluate[int](b, `byId("whole-caption").scrollTop = 200`)
	}
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.Escape))
	if b.eventually(`!byId("reading").open`); !evaluate[bool](b, `game?.moves.length === 0`) {
		t.Error("keys for the caption reach the level")
	}
	b.open(3)
	b.await("Read all")
	b.do(chromedp.EmulateViewport(1280, 800))
	b.eventually(`byId("read").hidden`)
}

func TestLongMessagesNeitherOverprintTheRulesNorResizeTheBoard(t *testing.T) {
	b := openPage(t, variedPack(t))
	b.open(1)
	b.do(chromedp.KeyEvent("a" + kb.ArrowRight))
	b.await("Dead end")
	for _, size := range [][2]int64{{320, 480}, {360, 640}, {450, 700}, {1280, 800}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		const boardHeight = `byId("board").getBoundingClientRect().height`
		before := evaluate[float64](b, `game.say("");`+boardHeight)
		after := evaluate[float64](b, `game.say("Bot A cannot move. It needs room to slide, and a piece to stop it.");`+boardHeight)
		if over := evaluate[float64](b, `byId("message").lastChild.getBoundingClientRect().bottom - byId("help").getBoundingClientRect().top`); over > 0 || after != before {
			t.Errorf("at %v the message overlaps the rules by %g, and the board's height goes from %g to %g", size, over, before, after)
		}
	}
}

func TestARightToLeftAuthorLeavesTheTallyInOrder(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)}
	b := openPage(t, pack)
	path, _ := write(t, "page.html", pack, Options{Format: HTML, Author: "מחבר"})
	b.do(chromedp.Navigate("file://" + path))
	if !evaluate[bool](b, `{
		const author = new Range(), tally = byId("tally");
		author.selectNode(tally.parentNode.firstChild);
		author.getBoundingClientRect().right <= tally.getBoundingClientRect().left;
	}`) {
		t.Error("a part of the tally comes before the author")
	}
}

// contrastOf is WCAG's ratio between an element's text and a colour of the theme.
const contrastOf = `((selector, ground) => {
	const luminance = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((n) => n / 255)
		.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)).reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
	document.body.style.borderColor = "var(" + ground + ")";
	const pair = [getComputedStyle(document.querySelector(selector)).color, getComputedStyle(document.body).borderTopColor].map(luminance);
	return Math.max(...pair) / Math.min(...pair);
})(%q, %q)`

func TestStarsHaveAContrastOfThreeToOneInBothThemes(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1:]...)}
	b := openPage(t, pack)
	b.solve(pack, 0)
	evaluate[string](b, `location.hash = ""`)
	b.await("1 of 3 levels")
	for _, dark := range []bool{false, true} {
		evaluate[bool](b, fmt.Sprintf("paint(data.art, %t); true", dark))
		for _, star := range []string{".tile .won", ".tile .stars i:not(.won)", "#stars .won"} {
			for _, ground := range []string{"--card", "--raised"} {
				if ratio := evaluate[float64](b, fmt.Sprintf(contrastOf, star, ground)); ratio < 3 {
					t.Errorf("%s on %s has %.1f to 1; dark is %t", star, ground, ratio, dark)
				}
			}
		}
	}
}
