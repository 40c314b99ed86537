//go:build platforms && linux

package test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A player uses the playable page in a browser other than Chromium.
type player struct {
	*testing.T
	send driver
}

func (p player) do(c command, parameters string) json.RawMessage {
	p.Helper()
	reply, err := p.send(c, parameters)
	if err != nil {
		p.Fatalf("%s %s: %v", c.name, parameters, err)
	}
	return reply
}

func (p player) open(address string) { p.do(navigate, fmt.Sprintf(`{"url": %q}`, address)) }

func (p player) evaluate(expression string) string {
	p.Helper()
	return string(p.do(execute, fmt.Sprintf(`{"script": %q, "args": []}`, "return "+expression)))
}

func (p player) eventually(condition string) {
	p.Helper()
	for began := time.Now(); p.evaluate(condition) != "true"; time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			p.Fatalf("waited for %s in %s", condition, p.evaluate("document.body.innerText"))
		}
	}
}

func (p player) await(text string) {
	p.Helper()
	p.eventually(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// middle gives a place, as WebDriver takes one, once nothing is moving.
func (p player) middle(selector string) (x, y int) {
	p.Helper()
	p.eventually(`document.getAnimations().every((a) => a.playState !== "running")`)
	var at [2]int
	must(p, json.Unmarshal([]byte(p.evaluate(fmt.Sprintf(
		"((r) => [r.x + r.width / 2, r.y + r.height / 2].map(Math.round))(document.querySelector(%q).getBoundingClientRect())", selector))), &at))
	return at[0], at[1]
}

// drag presses an element, and lets go some pixels away.
func (p player) drag(selector string, dx, dy int) {
	p.Helper()
	x, y := p.middle(selector)
	p.do(perform, fmt.Sprintf(`{"actions": [{"type": "pointer", "id": "mouse", "actions": [
		{"type": "pointerMove", "x": %d, "y": %d}, {"type": "pointerDown", "button": 0},
		{"type": "pointerMove", "x": %d, "y": %d}, {"type": "pointerUp", "button": 0}]}]}`, x, y, x+dx, y+dy))
}

func (p player) click(selector string) { p.Helper(); p.drag(selector, 0, 0) }

const backspace, arrowUp, arrowRight = "\uE003", "\uE013", "\uE014"

func (p player) press(keys string) {
	p.Helper()
	var actions []string
	for _, key := range keys {
		actions = append(actions, fmt.Sprintf(`{"type": "keyDown", "value": %[1]q}, {"type": "keyUp", "value": %[1]q}`, string(key)))
	}
	p.do(perform, `{"actions": [{"type": "key", "id": "keys", "actions": [`+strings.Join(actions, ",")+`]}]}`)
}

func (p player) newTab(address string) (returnTo func()) {
	var tab struct{ Handle string }
	must(p, json.Unmarshal(p.do(newWindow, `{"type": "tab"}`), &tab))
	returnTo = func() { p.do(switchWindow, fmt.Sprintf(`{"handle": %q}`, tab.Handle)) }
	returnTo()
	p.open(address)
	return returnTo
}

// writeGame gives a folder with a page of 30 levels, and a games site's page that frames it.
func writeGame(t *testing.T) (folder string) {
	here := platform{t, t.TempDir(), []string{commandBinary(t)}, os.Environ()}
	levels := "....../....../..xx../....../....../......\n\n...../.A.../..B.X/.CD../...E.\n\n" + strings.Repeat("....../....../xx..a./....a./....../......\n\n", 28)
	must(t, os.WriteFile(filepath.Join(here.folder, "levels.txt"), []byte(levels), 0o666))
	here.run("export", "levels.txt", "--format", "html", "--metric", "slides", "-o", "game.html")
	must(t, os.WriteFile(filepath.Join(here.folder, "site.html"), []byte(`<iframe src="game.html" width="320" height="480" scrolling="no"></iframe>`), 0o666))
	return here.folder
}

func TestPlatformBrowsers(t *testing.T) {
	folder := writeGame(t)
	for name, start := range map[string]func(*testing.T) driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			site := httptest.NewServer(http.FileServer(http.Dir(folder)))
			t.Cleanup(site.Close)
			p := player{t, start(t)}
			t.Log(p.evaluate("navigator.userAgent"))
			p.open("file://" + filepath.Join(folder, "game.html"))
			p.playTheOpening()
			p.playInAFrame(site.URL + "/site.html")
			p.playInTwoTabs(site.URL + "/game.html")
		})
	}
}

func (p player) driveOut() {
	p.Helper()
	from, _ := p.middle(`[aria-label^="Your car"]`)
	var width int
	must(p, json.Unmarshal([]byte(p.evaluate("innerWidth")), &width))
	p.drag(`[aria-label^="Your car"]`, width-from-4, 0)
	p.await("Nobody can do better")
}

func (p player) playTheOpening() {
	p.click("#continue")
	p.await("Level 1 of 30")
	p.driveOut()
	p.click("#next")
	p.await("Level 2 of 30")
	p.press("b" + arrowRight)
	p.do(refresh, "{}")
	p.eventually(`document.getElementById("moves").textContent === "1"`)
	p.click("#undo")
	p.press("x" + arrowUp)
	p.await("no piece would stop it")
	p.click("#hint")
	p.await(" goes ")
}

func (p player) playInAFrame(site string) {
	p.open(site)
	p.do(switchFrame, `{"id": 0}`)
	p.await("0 of 30 levels solved")
	p.eventually(`document.documentElement.scrollWidth <= 320 && document.querySelector("#t0 svg").childElementCount > 0`)
	p.click("#continue")
	p.driveOut()
	p.click("#next")
	p.click(`#game [href="#"]`)
	p.await("1 of 30 levels solved")
	x, y := p.middle("#menu")
	p.do(perform, fmt.Sprintf(`{"actions": [{"type": "wheel", "id": "wheel", "actions": [{"type": "scroll", "x": %d, "y": %d, "deltaX": 0, "deltaY": 400}]}]}`, x, y))
	p.eventually(`document.getElementById("menu").scrollTop > 300`)
}

func (p player) playInTwoTabs(game string) {
	first := p.newTab(game)
	p.await("1 of 30 levels solved")
	p.newTab(game + "#3")
	p.await("Level 3 of 30")
	p.press("a" + arrowUp + arrowUp + backspace + arrowUp + arrowUp + "x" + strings.Repeat(arrowRight, 4))
	p.await("Nobody can do better")
	first()
	// WebKit's driver leaves this tab hidden, so it has not caught up. Its next write must lose nothing.
	p.evaluate(`location.hash = "2"`)
	p.await("Level 2 of 30")
	p.evaluate(`location.hash = ""`)
	p.await("29 of 30 levels solved") // the last 28 are one board
}
