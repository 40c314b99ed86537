package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/boardtest"
	"gridlock/internal/document"
	"gridlock/model"
)

// A user drives an editor through its widgets, menus and keys.
type user struct {
	*Editor
	t      testing.TB
	loop   boardtest.Loop
	folder string
	chosen string // the answer to the next file chooser
}

func launch(t testing.TB) *user { return launchIn(t, t.TempDir()) }

func launchIn(t testing.TB, folder string) *user {
	u := &user{t: t, loop: boardtest.NewLoop(), folder: folder}
	u.Editor = New(test.NewTempApp(t), Host{
		Post: u.loop.Post, DraftFolder: filepath.Join(folder, "drafts"),
		Choose: func(_ Choice, done func(string, error)) { done(filepath.Join(folder, u.chosen), nil) },
	}, "")
	t.Cleanup(func() {
		if err := u.Close(); err != nil {
			t.Error(err)
		}
	})
	return u
}

func (u *user) menu(label string) {
	u.t.Helper()
	for _, m := range u.window.MainMenu().Items {
		for _, item := range m.Items {
			if item.Label == label {
				item.Action()
				return
			}
		}
	}
	u.t.Fatalf("no menu item %q", label)
}

// walk visits what can be seen and used: the top dialog, or else the window.
func (u *user) walk(visit func(fyne.CanvasObject)) {
	var walk func(fyne.CanvasObject)
	walk = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		visit(o)
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if top := u.window.Canvas().Overlays().Top(); top != nil {
		walk(top)
	} else {
		walk(u.window.Content())
	}
}

func (u *user) find(label string) (found *button) {
	u.walk(func(o fyne.CanvasObject) {
		if b, ok := o.(*button); ok && b.Text == label && !b.Disabled() && found == nil {
			found = b
		}
	})
	return found
}

func (u *user) press(label string) {
	u.t.Helper()
	u.loop.Until(u.t, func() bool { return u.find(label) != nil })
	test.Tap(u.find(label))
}

func (u *user) texts() (texts []string) {
	u.walk(func(o fyne.CanvasObject) {
		if t, ok := o.(*text); ok {
			texts = append(texts, t.segment.Text)
		}
	})
	return texts
}

func (u *user) sees(want string) bool {
	return slices.ContainsFunc(u.texts(), func(s string) bool { return strings.Contains(s, want) })
}

func (u *user) await(want string) {
	u.t.Helper()
	seen := false
	defer func() {
		if !seen {
			u.t.Logf("waited for %q, and the window says %q", want, u.texts())
		}
	}()
	u.loop.Until(u.t, func() bool { seen = u.sees(want); return seen })
}

func (u *user) mouse(row, col int, button desktop.MouseButton) *desktop.MouseEvent {
	origin, square := u.stage.board.geometry()
	return &desktop.MouseEvent{Button: button, PointEvent: fyne.PointEvent{Position: origin.AddXY((float32(col)+0.5)*square, (float32(row)+0.5)*square)}}
}

func (u *user) click(row, col int) {
	u.stage.board.MouseDown(u.mouse(row, col, desktop.MouseButtonPrimary))
	u.stage.board.MouseUp(nil)
}

func (u *user) keys(names ...fyne.KeyName) {
	for _, name := range names {
		typed := u.window.Canvas().OnTypedKey()
		if focused := u.window.Canvas().Focused(); focused != nil {
			typed = focused.TypedKey
		}
		typed(&fyne.KeyEvent{Name: name})
	}
}

func (u *user) paste(text string) {
	u.app.Clipboard().SetContent(text)
	u.menu("Paste boards")
}

func (u *user) startWith(text string) {
	u.menu("New pack")
	u.paste(text)
}

func (u *user) write(name, text string) string {
	path := filepath.Join(u.folder, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		u.t.Fatal(err)
	}
	return path
}

func TestTheVerdictFollowsEveryEdit(t *testing.T) {
	u := launch(t)
	u.menu("New pack")
	u.await("Place the pod")
	u.click(0, 2)
	u.await("No solution")
	u.click(3, 2)
	u.await("Solvable in 1 move")
	u.stage.board.MouseDown(u.mouse(3, 2, desktop.MouseButtonSecondary))
	if u.sees("Solvable") {
		t.Error("the old verdict is still shown")
	}
	u.menu("Undo")
	u.await("Solvable in 1 move")
	if u.window.Title() != "*Untitled - Gridlock" {
		t.Errorf("the title is %q", u.window.Title())
	}
}

func TestItFitsASmallScreen(t *testing.T) {
	u := launch(t)
	for i := range u.doc.Len() {
		u.doc.Select(i)
		u.tabs.SelectIndex(i % len(u.tabs.Items))
		u.window.Resize(fyne.NewSize(900, 570)) // the menu bar takes the rest
		for _, column := range []fyne.CanvasObject{u.list.content, u.stage.content, u.tabs, u.stage.tools.content} {
			if size, least := column.Size(), column.MinSize(); size.Width < least.Width || size.Height < least.Height {
				t.Errorf("puzzle %d: a %T has %v and needs %v", i, column, size, least)
			}
		}
	}
}

func TestARefusalIsExplained(t *testing.T) {
	u := launch(t)
	u.startWith(boardtest.RushExample)
	u.menu("Turn clockwise")
	u.await("A Rush Hour board cannot be flipped or turned")
	u.menu("Play or edit")
	u.keys(fyne.KeyRight)
	u.await("x is blocked by q.")
	u.keys(fyne.KeyEscape)
	u.paste("aa...o\np..q.o\npxxq.\np..q..\nb...cc\nb.rrr.")
	u.await("Cannot paste: line 3: row 3 has 5 squares")
}

func TestPlayingByKeysLeavesTheDesign(t *testing.T) {
	u := launch(t)
	u.await("Solvable in 2 moves")
	u.press("Play")
	if u.sees("XU") || u.sees("X↑") {
		t.Error("play shows the solution")
	}
	u.keys(fyne.KeyUp, fyne.KeyRight)
	u.await("That is par")
	u.press("Edit")
	if u.doc.Unsaved() || u.doc.Shown().Solved() {
		t.Error("winning changed the design")
	}
}

func TestPlayGoesOnToTheNextPuzzle(t *testing.T) {
	u := launch(t)
	u.press("Play")
	u.keys(fyne.KeyUp, fyne.KeyRight)
	if u.press("Next"); u.doc.Play == nil || u.doc.Play.Board() != u.doc.Puzzle(1).Board {
		t.Error("the second puzzle is not in play")
	}
}

func TestKeysFollowAClickInTheList(t *testing.T) {
	u := launch(t)
	u.list.live[0].MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary})
	if u.keys(fyne.KeyDown, fyne.KeyDelete); u.doc.Len() != 7 || u.doc.Puzzle(1).Name != "Slingshot" {
		t.Errorf("%d puzzles are left, the second being %s", u.doc.Len(), u.doc.Puzzle(1).Name)
	}
	if u.keys(fyne.KeyReturn, fyne.KeyDown); u.doc.Current() != 1 || u.doc.Sketch.Cursor().Row != 1 {
		t.Error("Enter did not give the keys back to the board")
	}
}

func TestCopiesKeepTheirNamesAndPuzzlesTheirPins(t *testing.T) {
	u := launch(t)
	u.click(3, 0)
	u.press("Pin")
	u.menu("Copy as text")
	if u.keys(fyne.KeyPageDown, fyne.KeyPageUp); len(u.doc.Sketch.Pinned().Pieces()) != 1 {
		t.Error("the pin is gone")
	}
	if u.menu("Paste boards"); u.doc.Puzzle(8) != u.doc.Puzzle(0) {
		t.Errorf("pasted %+v", u.doc.Puzzle(8))
	}
}

func TestGeneratedPuzzlesAreNotLost(t *testing.T) {
	u := launch(t)
	u.menu("Generate or cancel")
	u.await("Found 5 of 5")
	u.generate.preview(0)
	u.menu("Delete")
	u.await("A preview is not in the pack")
	u.keys(fyne.KeyDown, fyne.KeyReturn)
	if got := u.doc.Puzzle(u.doc.Len() - 1).Board; u.doc.Len() != 9 || got != u.generate.results[1].Board {
		t.Errorf("kept %s, of %d puzzles", got, u.doc.Len())
	}
	u.menu("Undo")
	u.menu("Quit")
	again := launchIn(t, u.folder)
	again.menu("Recover unsaved work…")
	if again.press("Recover"); again.doc.Len() != 5 || again.doc.Puzzle(1).Board != u.generate.results[1].Board {
		t.Errorf("recovered %d puzzles", again.doc.Len())
	}
}

func TestTheSolutionAnimatesAndJumps(t *testing.T) {
	u := launch(t)
	u.await("0 / 2")
	test.Type(u.stage.board, "/")
	u.await("2 / 2")
	u.solution.moves.Select(0)
	u.await("1 / 2")
	u.menu("Show or hide the solution")
	if u.sees("XU") || u.sees("X↑") || u.doc.Playback.Step() != 0 {
		t.Error("the hidden solution shows")
	}
}

func TestShortcutsGoToATextFieldWhenItHasTheFocus(t *testing.T) {
	u := launch(t)
	u.keys(fyne.KeyF2)
	u.paste("<b>50%</b>")
	if got := u.doc.Puzzle(0).Name; got != "<b>50%</b>" || u.doc.Len() != 8 {
		t.Errorf("the name is %q", got)
	}
	u.menu("Undo")
	if u.stage.name.Text != "First landing" {
		t.Errorf("the field shows %q", u.stage.name.Text)
	}
	u.keys(fyne.KeyEscape)
	u.menu("Copy as one line")
	if got := u.app.Clipboard().Content(); got != u.doc.Board().String() {
		t.Errorf("copied %q", got)
	}
}

func TestUnsavedWorkIsGuarded(t *testing.T) {
	u := launch(t)
	u.menu("Duplicate")
	for _, label := range []string{"New pack", "Open…", "Quit"} {
		u.menu(label)
		u.menu("Delete") // nothing acts behind a dialog
		u.await("Save your changes?")
		if u.keys(fyne.KeyEscape); u.doc.Len() != 9 || u.closed {
			t.Fatalf("%s went ahead", label)
		}
	}
	u.write("mine.gridlock", "something else")
	u.chosen = "mine"
	u.menu("Save")
	u.press("Replace")
	if u.window.Title() != "mine.gridlock - Gridlock" {
		t.Errorf("the title is %q", u.window.Title())
	}
	u.write("mine.gridlock", "changed by somebody")
	u.menu("Save")
	u.await("has been changed by something else")
	u.chosen = "no/folder.gridlock"
	u.press("Save as…")
	u.await("does not exist")
}

func TestWorkClosedByAccidentComesBack(t *testing.T) {
	u := launch(t)
	u.menu("Duplicate")
	u.menu("Quit")
	u.press("Don't save")
	again := launchIn(t, u.folder)
	again.await("Recover unsaved work brings it back")
	again.menu("Recover unsaved work…")
	if again.press("Recover"); again.doc.Len() != 9 || !again.doc.Unsaved() {
		t.Errorf("got %d puzzles", again.doc.Len())
	}
}

func TestDroppedFilesAreAddedAndDamageIsNamed(t *testing.T) {
	u := launch(t)
	u.onDropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(u.write("boards.txt", boardtest.RushExample+"\nX..../X..../...../...../....."))})
	u.await("boards.txt:2: row 2: there is a second pod")
	if u.doc.Len() != 9 {
		t.Errorf("got %d puzzles", u.doc.Len())
	}
}

func TestGenerateKeepsPinsAndCanBeCancelled(t *testing.T) {
	u := launch(t)
	u.click(3, 0)
	u.press("Pin")
	u.generate.form.moves.SetText("9")
	u.menu("Generate or cancel")
	u.await("Found 5 of 5")
	u.press("Keep all")
	for _, p := range u.doc.Selected() {
		if p.Board.At(model.Square{Row: 3}) != 'X' || boardtest.Count(p.Board, "") != 9 || u.doc.Len() != 13 {
			t.Errorf("kept %s, of %d puzzles", p.Board, u.doc.Len())
		}
	}
	u.generate.form.moves.SetText("15")
	u.press("Generate")
	u.await("5 bots allow at most 14 moves.")
	u.generate.form.game.SetSelected(model.Rush.Title())
	u.generate.form.moves.SetText("93")
	u.press("Generate")
	u.await("boards tried")
	u.press("Cancel")
	u.await("Cancelled.")
}

func TestAssistShowsACountBeforeApplyingIt(t *testing.T) {
	u := launch(t)
	u.startWith(boardtest.RushExample)
	u.showTab(u.assist.content)
	u.await("207,936")
	u.await("Make hardest")
	want := u.assist.facts.HardestMoves
	u.press("Apply")
	u.loop.Until(t, func() bool { return u.doc.Verdict().Moves == want })
	if u.menu("Undo"); u.doc.Board().String() != boardtest.RushExample || want <= 16 {
		t.Errorf("undo from %d steps gives %s", want, u.doc.Board())
	}
}

func TestWhatIfCoversEveryEmptySquare(t *testing.T) {
	u := launch(t)
	u.press("What if")
	u.loop.Until(t, func() bool { return len(u.whatIf.sprites()) == 22 })
	u.click(1, 0)
	u.loop.Until(t, func() bool { return len(u.whatIf.counts) == 23 })
	if u.click(0, 0); u.doc.Board().At(model.Square{}) != 'A' {
		t.Errorf("the click did not move the selected bot: %s", u.doc.Board())
	}
}

func TestClickingABarOpensItsPuzzle(t *testing.T) {
	u := launch(t)
	_, pitch := u.list.overview.columns()
	if test.TapAt(u.list.overview, fyne.NewPos(5.5*pitch, 10)); u.doc.Current() != 5 {
		t.Errorf("puzzle %d is current", u.doc.Current())
	}
}

func TestExportOffersToLeaveOutAndAsksToReplace(t *testing.T) {
	u := launch(t)
	u.chosen = "cases"
	u.menu("Add a Lunar Lockout puzzle")
	for round := range 2 {
		u.menu("Export…")
		u.press("Export…")
		u.await("The board has no pod X; place it to finish the board.\nNo. 9")
		if u.press("Leave them out"); round > 0 {
			u.press("Replace")
		}
		u.await("Exported 4 puzzles")
	}
	if _, err := os.Stat(filepath.Join(u.folder, "cases", "04-the-long-way-round.ans")); err != nil {
		t.Error(err)
	}
}

func TestTheJudgeTab(t *testing.T) {
	u := launch(t)
	u.await("Solvable")
	u.tabs.SelectIndex(3)
	u.press("Check an answer…")
	test.Type(u.window.Canvas().Focused(), "XR")
	u.await("move 1, `XR`: nothing would stop X")
	u.press("Close")

	u.press("CodinGame…")
	u.press("Leave them out")
	if u.press("Output"); u.app.Clipboard().Content() != strings.TrimSpace(u.doc.Solution().Answer()) {
		t.Errorf("copied %q", u.app.Clipboard().Content())
	}
	u.press("Close")

	u.press("Audit")
	u.press("Add cases that catch the rest")
	u.await("catches 39 of 39 mistakes")
	u.press("Close")
	u.press("Build tests…")
	u.press("Build")
	u.press("Don't save")
	u.await("Built 20 cases")
}

func TestHelpHasEachGamesRules(t *testing.T) {
	u := launch(t)
	u.keys(fyne.KeyF1)
	var tabs []string
	u.walk(func(o fyne.CanvasObject) {
		if body, ok := o.(*widget.RichText); ok {
			tabs = append(tabs, body.String())
		}
	})
	if !slices.ContainsFunc(tabs, func(s string) bool { return strings.Contains(s, "port in the centre") }) {
		t.Errorf("help shows %q", tabs)
	}
	for _, game := range model.Games() {
		if _, err := rules.ReadFile("rules/" + string(game) + ".md"); err != nil || len(document.Tools(game)) > 5 {
			t.Errorf("%s: its rules or its tools' keys are not in the help: %v", game, err)
		}
	}
}

// BenchmarkEditToVerdict covers the search and every widget's update, but not painting.
func BenchmarkEditToVerdict(b *testing.B) {
	boards := [][]string{{boardtest.Published[8].Board, 4: "lunar"}}
	for _, row := range append(boards, boardtest.Records()...) {
		b.Run(row[4], func(b *testing.B) {
			u, board := launch(b), boardtest.Board(b, row[0])
			for b.Loop() {
				b.StopTimer()
				u.doc.SetBoard("edit", board.Without(board.Pieces()[0]))
				u.loop.Until(b, func() bool { return u.doc.Verdict().Status != document.Pending })
				b.StartTimer()
				u.doc.SetBoard("edit", board)
				u.loop.Until(b, func() bool { return u.doc.Verdict().Status != document.Pending })
			}
		})
	}
}
