//go:build linux

package test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func waitFor(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A screen is an X server with a window manager and a home folder.
type screen struct {
	t    *testing.T
	home string
	env  []string
}

func newScreen(t *testing.T) *screen {
	if testing.Short() {
		t.Skip("needs an X server")
	}
	s := &screen{t: t, home: t.TempDir()}
	// Xvfb picks a free display, and writes its number once it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	must(t, err)
	s.start(server)
	display, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	s.env = []string{"DISPLAY=:" + strings.TrimSpace(display), "HOME=" + s.home, "PATH=" + os.Getenv("PATH"),
		"LANG=C.UTF-8", "FYNE_SCALE=1", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory"}
	ready := filepath.Join(s.home, "ready")
	s.start(exec.Command("openbox", "--startup", "touch "+ready))
	waitFor(t, "the window manager", func() bool { _, err := os.Stat(ready); return err == nil })
	return s
}

func (s *screen) start(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = s.env
	must(s.t, cmd.Start())
	s.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have ended
		_ = cmd.Wait()
	})
	return cmd
}

func (s *screen) xdotool(args ...string) string {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = s.env
	out, _ := cmd.Output() // a search that finds nothing fails; callers wait on the result
	return strings.TrimSpace(string(out))
}

func (s *screen) find(title string) string {
	id, _, _ := strings.Cut(s.xdotool("search", "--onlyvisible", "--name", "^"+title+"$"), "\n")
	return id
}

// window waits for a window with a title, and gives it the keyboard.
func (s *screen) window(title string) (id string) {
	s.t.Helper()
	waitFor(s.t, "a window called "+title, func() bool {
		if id = s.find(title); id != "" {
			s.xdotool("windowactivate", id)
		}
		return id != "" && s.xdotool("getwindowfocus") == id
	})
	return id
}

func (s *screen) launch(args ...string) *exec.Cmd {
	return s.start(exec.Command(fullBinary(s.t), args...))
}

// point moves the pointer to a square of a Rush Hour board in a new window.
func (s *screen) point(window string, row, col int) {
	const left, top, square = 371, 230, 77
	s.xdotool("mousemove", "--sync", "--window", window, fmt.Sprint(left+col*square), fmt.Sprint(top+row*square))
}

func (s *screen) drag(window string, row, col, toRow, toCol int) {
	s.point(window, row, col)
	s.xdotool("mousedown", "1")
	s.point(window, toRow, toCol)
	s.xdotool("mouseup", "1")
}

// choose answers a native file chooser, which drops an Enter that comes while it
// is still completing the name.
func (s *screen) choose(title, path string) {
	s.t.Helper()
	id := s.window(title)
	s.xdotool("key", "ctrl+l", "ctrl+a")
	s.xdotool("type", "--delay", "25", path)
	pressed := time.Now()
	waitFor(s.t, "the chooser to close", func() bool {
		if time.Since(pressed) > time.Second && s.xdotool("getwindowfocus") == id {
			s.xdotool("key", "Return")
			pressed = time.Now()
		}
		return s.find(title) == ""
	})
}

// holds reports whether a file that matches a pattern holds a board.
func (s *screen) holds(pattern, board string) bool {
	paths, _ := filepath.Glob(filepath.Join(s.home, pattern))
	return slices.ContainsFunc(paths, func(path string) bool {
		text, _ := os.ReadFile(path)
		return strings.Contains(string(text), strings.ReplaceAll(board, "/", "\n"))
	})
}

func (s *screen) awaitBoard(pattern, board string) {
	s.t.Helper()
	waitFor(s.t, board+" in "+pattern, func() bool { return s.holds(pattern, board) })
}

func TestTheRealWindow(t *testing.T) {
	const drafts = ".config/gridlock/drafts/*.gridlock"
	s := newScreen(t)
	app := s.launch()
	s.window("Examples - Gridlock")
	s.xdotool("key", "ctrl+n", "shift+Tab", "Return", "ctrl+2") // a pack for judge tests
	window := s.window(`\*Untitled - Gridlock`)

	t.Log("draw, drag and undo")
	s.drag(window, 2, 0, 2, 1)
	s.awaitBoard(drafts, "....../....../xx..../....../....../......")
	s.drag(window, 0, 4, 2, 4)
	s.awaitBoard(drafts, "....a./....a./xx..a./....../....../......")
	s.drag(window, 1, 4, 4, 3)
	s.awaitBoard(drafts, "....../....../xx..../...a../...a../...a..")
	s.xdotool("key", "ctrl+z")
	const saved = "....a./....a./xx..a./....../....../......"
	s.awaitBoard(drafts, saved)

	t.Log("save, and reopen")
	s.xdotool("key", "ctrl+s")
	s.choose("Save File", filepath.Join(s.home, "level"))
	s.awaitBoard("level.gridlock", saved)
	s.window("level.gridlock - Gridlock")
	s.xdotool("key", "ctrl+n", "Return")
	s.window("Untitled - Gridlock")
	s.xdotool("key", "ctrl+o")
	s.choose("Open File", filepath.Join(s.home, "level.gridlock"))
	window = s.window("level.gridlock - Gridlock")

	t.Log("export for the judge")
	must(t, os.Mkdir(filepath.Join(s.home, "cases"), 0o777))
	s.xdotool("key", "ctrl+e", "Return")
	s.choose("Open Folder", filepath.Join(s.home, "cases"))
	s.awaitBoard("cases/01-rush.in", saved)
	s.window("level.gridlock - Gridlock")

	t.Log("edit, kill and recover")
	const edited = "....a./....a./xx..a./....../....../bbbb.."
	// One case misses most mistakes, so the window offers more, and nothing outside it shows when.
	// Once the truck is drawn, the same drag is refused.
	waitFor(t, "an edit after the export's dialog", func() bool {
		s.xdotool("key", "Escape")
		s.drag(window, 5, 0, 5, 3)
		s.xdotool("sleep", "1") // for the draft
		return s.holds(drafts, edited)
	})
	must(t, app.Process.Kill())
	waitFor(t, "the window to go", func() bool { return s.find(".*Gridlock") == "" })
	app = s.launch(filepath.Join(s.home, "level.gridlock"))
	s.window("level.gridlock - Gridlock")
	s.xdotool("key", "Return")
	s.window(`\*level.gridlock - Gridlock`)
	s.xdotool("key", "ctrl+s")
	s.awaitBoard("level.gridlock", edited)

	t.Log("a polite signal keeps even the newest work")
	s.window("level.gridlock - Gridlock")
	s.xdotool("key", "ctrl+l")
	s.window(`\*level.gridlock - Gridlock`)
	must(t, app.Process.Signal(syscall.SIGTERM))
	must(t, app.Wait())
	s.awaitBoard(drafts, "....../....../....../....../....../......")
}

func TestLeavingTheWindowWithAltHeldOpensNoMenu(t *testing.T) {
	s := newScreen(t)
	s.launch()
	var window string
	waitFor(t, "the window", func() bool { window = s.find("Examples - Gridlock"); return window != "" })
	s.xdotool("windowfocus", "--sync", window)
	s.xdotool("keydown", "alt", "sleep", "1", "search", "--maxdepth", "0", "--name", "", "windowfocus", "%1", "sleep", "1")
	s.xdotool("keyup", "alt") // after a search in the same command, only the found window would get this
	waitFor(t, "a key that an open menu would swallow", func() bool {
		s.xdotool("windowfocus", window, "key", "asterisk") // which stars the puzzle
		return s.find(`\*Examples - Gridlock`) != ""
	})
}
