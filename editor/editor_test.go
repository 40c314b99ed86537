package editor

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/confine"
	"gridlock/model"
)

func TestTheVerdictFollowsEveryEdit(t *testing.T) {
	u := launchOnFirstExample(t)
	u.menu("New pack")
	u.press("Levels")
	u.await("Place the pod")
	u.click(0, 2)
	u.await("No solution")
	u.click(3, 2)
	u.await("Solvable in 1 move")
	u.board().MouseDown(u.mouse(3, 2, desktop.MouseButtonSecondary))
	if u.sees("Solvable") {
		t.Error("the old verdict is still shown")
	}
	u.menu("Undo")
	u.await("Solvable in 1 move")
	if u.Window().Title() != "*Untitled - Gridlock" {
		t.Errorf("the title is %q", u.Window().Title())
	}
}

func TestItFitsASmallScreen(t *testing.T) {
	if testing.Short() {
		t.Skip("lays out every tab")
	}
	u := launch(t)
	for i, id := range u.state.Pack.All() {
		u.state.Pack.Select(id)
		u.menu("Next tab")
		u.Window().Resize(fyne.NewSize(900, 570)) // the menu bar takes the rest
		for _, b := range all[*widgets.Button](u) {
			corner := u.shell.App.Driver().AbsolutePositionForObject(b).Add(b.Size())
			if corner.X > 900 || b.Size().Width < b.MinSize().Width {
				t.Errorf("puzzle %d: the button %q ends at %v, and is %v", i, b.Text, corner, b.Size())
			}
		}
		if i%2 == 1 {
			u.menu("Library or board")
		}
		if least := u.Window().Content().MinSize(); least.Width > 900 || least.Height > 570 {
			t.Errorf("puzzle %d: the window needs %v", i, least)
		}
	}
}

func TestARefusalIsExplained(t *testing.T) {
	u := launchWith(t, boardtest.RushExample)
	u.menu("Turn the piece")
	u.menu("Lengthen the piece")
	u.await("Select a piece first")
	u.menu("Play or edit")
	u.keys(fyne.KeyRight)
	u.await("x is blocked by q.")
	u.keys(fyne.KeyEscape)
	u.paste("aa...o\np..q.o\npxxq.\np..q..\nb...cc\nb.rrr.")
	u.await("Cannot paste: line 3: row 3 has 5 squares")
}

func TestPlayingByKeysDoesNotChangeTheDesign(t *testing.T) {
	u := launchOnFirstExample(t)
	u.await("Solvable in 2 moves")
	u.press("Play")
	if u.sees("XU") || u.sees("X↑") {
		t.Error("play shows the solution")
	}
	u.keys(fyne.KeyUp, fyne.KeyRight)
	u.await("That is par")
	u.press("Edit")
	if u.state.File.Unsaved() || u.state.Playback.Shown().Solved() {
		t.Error("winning changed the design")
	}
}

func TestPlayGoesOnToTheNextPuzzle(t *testing.T) {
	u := launch(t)
	u.press("Play")
	u.keys(fyne.KeyUp, fyne.KeyRight)
	if u.press("Next"); !u.state.Play.On() || u.state.Play.Board() != u.puzzle(1).Board {
		t.Error("the second puzzle is not in play")
	}
}

func TestKeysFollowAClickInTheList(t *testing.T) {
	u := launch(t)
	all[row](u)[0].MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary})
	if u.keys(fyne.KeyDown, fyne.KeyDelete); u.state.Pack.Len() != examples-1 || u.puzzle(1).Name != "Slingshot" {
		t.Errorf("%d puzzles are left, the second being %s", u.state.Pack.Len(), u.puzzle(1).Name)
	}
	u.keys(fyne.KeyReturn, fyne.KeyDown)
	if cursor, _ := u.state.Sketch.Cursor(); u.state.Pack.Current() != u.state.Pack.At(1) || cursor.Row != 1 {
		t.Error("Enter did not give the keys back to the board")
	}
}

func TestCopiesKeepTheirNamesAndPuzzlesTheirPins(t *testing.T) {
	u := launch(t)
	u.click(3, 0)
	u.press("Pin")
	u.menu("Copy as text")
	if u.keys(fyne.KeyPageDown, fyne.KeyPageUp); len(u.state.Pack.Pinned().Pieces()) != 1 {
		t.Error("the pin is gone")
	}
	if u.menu("Paste boards"); u.puzzle(examples) != u.puzzle(0) {
		t.Errorf("pasted %+v", u.puzzle(examples))
	}
}

func TestGeneratedPuzzlesAreNotLost(t *testing.T) {
	if testing.Short() {
		t.Skip("runs several searches")
	}
	u := launch(t)
	u.menu("Generate or cancel")
	u.await("Found 5 of 5")
	results, _ := u.state.Generation.Results()
	second := results[1].Board
	u.state.Generation.Preview(0)
	u.menu("Delete")
	u.await("This is a preview")
	u.keys(fyne.KeyDown, fyne.KeyReturn)
	if got := u.puzzle(1).Board; u.state.Pack.Len() != examples+1 || got != second {
		t.Errorf("kept %s, of %d puzzles", got, u.state.Pack.Len())
	}
	u.menu("Undo")
	u.menu("Quit")
	again := launchIn(t, u.folder)
	again.menu("Recover unsaved work…")
	if again.press("Recover"); again.state.Pack.Len() != 5 || again.state.Pack.Puzzle(1).Board != second {
		t.Errorf("recovered %d puzzles", again.state.Pack.Len())
	}
}

func TestTheSolutionAnimatesAndJumps(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the animation")
	}
	u := launch(t)
	u.await("2 moves left")
	test.Type(u.board(), "/")
	u.await("0 moves left")
	lists := all[*widgets.List](u)
	lists[len(lists)-1].Select(2) // the second move, after a heading
	u.await("1 move left")
	u.menu("Show or hide the solution")
	if u.sees("XU") || u.sees("X↑") || u.state.Playback.Played() != 0 {
		t.Error("the hidden solution shows")
	}
}

func TestShortcutsGoToATextFieldWhenItHasTheFocus(t *testing.T) {
	u := launch(t)
	u.keys(fyne.KeyF2)
	u.paste("<b>50%</b>")
	if got := u.puzzle(0).Name; got != "<b>50%</b>" || u.state.Pack.Len() != examples {
		t.Errorf("the name is %q", got)
	}
	u.menu("Undo")
	if u.entry("Puzzle 1").Text != "First landing" {
		t.Errorf("the field shows %q", u.entry("Puzzle 1").Text)
	}
	u.keys(fyne.KeyReturn)
	u.menu("Copy as one line")
	if got := u.shell.App.Clipboard().Content(); got != u.state.Hand.Board().String() {
		t.Errorf("copied %q", got)
	}
}

func TestClosingUnsavedWorkAsksFirst(t *testing.T) {
	u := launch(t)
	u.menu("Duplicate")
	for _, label := range []string{"New pack", "Open…", "Quit"} {
		u.menu(label)
		u.menu("Delete") // nothing acts behind a dialog
		u.await("Save your changes?")
		if u.keys(fyne.KeyEscape); u.state.Pack.Len() != examples+1 || u.jobs.Ended() {
			t.Fatalf("%s went ahead", label)
		}
	}
	u.write("mine.gridlock", "something else")
	u.chosen = "mine"
	u.menu("Save")
	u.press("Replace")
	if u.Window().Title() != "mine.gridlock - Gridlock" {
		t.Errorf("the title is %q", u.Window().Title())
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
	if again.press("Recover"); again.state.Pack.Len() != examples+1 || !again.state.File.Unsaved() {
		t.Errorf("got %d puzzles", again.state.Pack.Len())
	}
}

func TestDroppedFilesAreAddedAndDamageIsNamed(t *testing.T) {
	u := launch(t)
	u.files.Drop(fyne.Position{}, []fyne.URI{storage.NewFileURI(u.write("boards.txt", boardtest.RushExample+"\nX..../X..../...../...../....."))})
	u.await("boards.txt:2: row 2: there is a second pod")
	if u.state.Pack.Len() != examples+1 {
		t.Errorf("got %d puzzles", u.state.Pack.Len())
	}
}

func TestGenerateKeepsPins(t *testing.T) {
	u := launchOnFirstExample(t)
	u.click(3, 0)
	u.press("Pin")
	u.tab("Generate")
	u.entry("8 or 5..9").SetText("9")
	u.menu("Generate or cancel")
	u.await("Found 5 of 5")
	u.press("Keep all")
	if len(u.state.Pack.Selection()) != 1 {
		t.Error("the next command would act on all that were kept")
	}
	for _, p := range u.state.Pack.Contents().Puzzles[1:6] {
		if p.Board.At(model.Square{Row: 3}) != 'X' || boardtest.Count(p.Board, "") != 9 || u.state.Pack.Len() != 6 {
			t.Errorf("kept %s, of %d puzzles", p.Board, u.state.Pack.Len())
		}
	}
}

func TestGenerateRefusesAnImpossibleCount(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.tab("Generate")
	u.entry("8 or 5..9").SetText("15")
	u.press("Generate")
	u.await("5 bots allow at most 14 moves.")
}

func TestGenerateCanBeCancelled(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.tab("Generate")
	all[*widgets.Select](u)[0].SetSelected("Rush Hour 6×6")
	u.entry("8 or 5..9").SetText("51")
	u.entry(generation.UsualCount).SetText("10000") // so that it cannot end first
	u.press("Generate")
	u.await("boards tried")
	u.press("Cancel")
	u.await("Cancelled.")
}

func TestAssistShowsACountBeforeApplyingIt(t *testing.T) {
	u := launchWith(t, boardtest.RushExample)
	u.tab("Assist")
	u.await("Make hardest")
	want := u.state.Assist.Facts().HardestMoves
	u.press("Apply")
	u.loop.Until(t, func() bool { return u.state.Hand.Verdict().Moves == want })
	if u.menu("Undo"); u.state.Hand.Board().String() != boardtest.RushExample || want <= 16 {
		t.Errorf("undo from %d steps gives %s", want, u.state.Hand.Board())
	}
}

func TestWhatIfCoversEveryEmptySquare(t *testing.T) {
	u := launchOnFirstExample(t)
	u.press("What if")
	u.loop.Until(t, func() bool { return len(u.state.WhatIf.Answers()) == 22 })
	u.click(1, 0)
	u.loop.Until(t, func() bool { return len(u.state.WhatIf.Answers()) == 23 })
	if u.click(0, 0); u.state.Hand.Board().At(model.Square{}) != 'A' {
		t.Errorf("the click did not move the selected bot: %s", u.state.Hand.Board())
	}
}

func TestTheExportFormsControlsFollowItsFormat(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.menu("Print…")
	all[*widgets.Select](u)[0].SetSelected("Playable page (HTML)")
	if checks := all[*widgets.Check](u); len(checks) != 1 || !strings.Contains(checks[0].Text, "final page") {
		t.Errorf("its boxes are %+v", checks)
	}
}

func TestF3LeavesAField(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.entry("Caption, for players").Edit()
	if u.keys(fyne.KeyF3); !u.state.Screen.InLibrary() {
		t.Error("the library stays shut")
	}
}

func TestExportOffersToLeaveOutAndAsksToReplace(t *testing.T) {
	u := launch(t)
	u.chosen = "cases"
	u.menu("Add Lunar Lockout 5×5")
	for round := range 2 {
		u.menu("Export…")
		u.press("Export…")
		u.await("The board has no pod X; place it to finish the board.\nNo. 2")
		if u.press("Continue without them"); round > 0 {
			u.press("Replace")
		}
		u.await("Exported 4 puzzles")
		u.press("Close")
	}
	if _, err := os.Stat(filepath.Join(u.folder, "cases", "04-the-long-way-round.ans")); err != nil {
		t.Error(err)
	}
}

func TestAnExportOfWeakCasesOffersToAddTheRest(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for a trap for every mistake")
	}
	u := launch(t)
	u.chosen = "cases"
	u.menu("Export…")
	u.press("Export…")
	u.press("Continue without them")
	u.await("so wrong programs can pass")
	u.press("Add cases that catch the rest")
	u.await("catches 43 of 43 mistakes")
}

func TestTheJudgeTab(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a test set")
	}
	u := launch(t)
	u.await("Solvable")
	u.tab("Judge")
	u.press("Check an answer…")
	test.Type(u.Window().Canvas().Focused(), "XR")
	u.await("move 1, `XR`: nothing would stop X")
	u.press("Close")

	u.press("CodinGame…")
	u.press("Continue without them")
	if u.press("Output"); u.shell.App.Clipboard().Content() != strings.TrimSpace(u.state.Hand.Verdict().Solution.Answer()) {
		t.Errorf("copied %q", u.shell.App.Clipboard().Content())
	}
	u.press("Close")

	u.press("Audit")
	u.press("Add cases that catch the rest")
	u.await("catches 43 of 43 mistakes")
	u.press("Close")
	u.press("Build tests…")
	game := all[*widgets.Select](u)[1]
	game.SetSelected("Rush Hour")
	if u.entry("none"); all[*widgets.Select](u)[2].Size().IsZero() {
		t.Error("the metric cannot be chosen")
	}
	game.SetSelected("Lunar Lockout")
	u.press("Build")
	u.press("Don't save")
	u.await("Built 30 cases")
}

func TestMarkingAClass(t *testing.T) {
	u := launchWith(t, boardtest.EmptyLots...)
	if err := os.Mkdir(filepath.Join(u.folder, "class"), 0o777); err != nil {
		t.Fatal(err)
	}
	u.write("class/right.c", boardtest.Programs[".c"])
	u.write("grades.csv", "the teacher's own")
	u.write("class/far.c", strings.Replace(boardtest.Programs[".c"], "5 - ", "6 - ", 1))
	u.tab("Judge")
	u.chosen = "class"
	u.press("From a folder…")
	if confine.Available() == nil {
		u.await("Each program is confined")
		u.press("Run the programs")
	} else {
		u.await("with all your rights")
		u.press("Trust them and run")
	}
	u.await("2 submissions: 1 with full marks, 1 with a classic mistake.")
	u.await("x takes one more step")
	report := func() string {
		return strings.Join(slices.DeleteFunc(u.texts(), func(s string) bool { return !strings.Contains(s, "\n") }), "")
	}
	first := report()
	u.keys(fyne.KeyDown, fyne.KeyDown)
	second := report()
	u.Window().Canvas().Unfocus() // as a click on the report does
	if u.keys(fyne.KeyUp); second == first || report() != first {
		t.Errorf("Down shows %q, and Up %q", second, report())
	}
	u.press("Close")
	u.press("Back")
	u.chosen = "grades.csv"
	u.press("Save sheet and reports…")
	u.await("was edited or was not written by Gridlock")
	u.press("Replace")
	u.await("2 reports in grades-reports")
	u.press("Close")
	for _, name := range []string{"grades.csv", "grades-reports/far.txt"} {
		if _, err := os.Stat(filepath.Join(u.folder, name)); err != nil || u.shell.InDialog() {
			t.Errorf("%v; the window says %q", err, u.texts())
		}
	}
}

func TestStressAddsACaseAndMarksAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("builds and stresses a program")
	}
	u := launchWith(t, boardtest.EmptyLots...)
	if err := os.Mkdir(filepath.Join(u.folder, "class"), 0o777); err != nil {
		t.Fatal(err)
	}
	u.write("class/straight.c", boardtest.Programs[".c"])
	u.tab("Judge")
	u.chosen = "class"
	u.press("From a folder…")
	start := map[bool]string{true: "Run the programs", false: "Trust them and run"}[confine.Available() == nil]
	u.await("will be compiled")
	u.press(start)
	u.await("1 with full marks")
	u.press("Stress those that pass")
	u.await("1 passed the tests, and 1 of those failed a new board.")
	u.press("Add and mark again")
	u.await("4 of 5")
	u.press("Close")
	if u.press("Don't save"); u.shell.InDialog() {
		t.Errorf("the old marks are still open: %q", u.texts())
	}
}

func TestCancellingTheMarkingShowsTheMarksSoFar(t *testing.T) {
	u := launch(t)
	u.startWith(boardtest.EmptyLots[0])                                                                                   // with more cases, the sleeper would take every processor
	u.state.Pack.SetProblem(&model.Problem{Purpose: model.Contest, Game: model.Rush, TimeLimit: 10 * time.Minute}, false) // or it could end first
	if err := os.Mkdir(filepath.Join(u.folder, "class"), 0o777); err != nil {
		t.Fatal(err)
	}
	u.write("class/right.c", boardtest.Programs[".c"])
	u.write("class/sleeper.c", "#include <unistd.h>\nint main(void) { return sleep(600); }\n")
	u.tab("Judge")
	u.chosen = "class"
	u.press("From a folder…")
	u.await("will be compiled")
	u.press(map[bool]string{true: "Run the programs", false: "Trust them and run"}[confine.Available() == nil])
	u.await("1 of 2 submissions marked")
	u.press("Cancel")
	u.await("2 submissions: 1 with full marks, 0 with a classic mistake. No mark for sleeper: marking was cancelled.")
}

func TestAnExportsTitleNamesAnUntitledPack(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.chosen = "cards.pdf"
	for _, title := range []string{"Moon", "Sun"} {
		u.menu("Print…")
		all[*widgets.Entry](u)[0].SetText(title)
		u.press("Export…")
		u.await("Exported 1 puzzle")
		if got := u.state.Pack.Settings().Title; got != "Moon" {
			t.Errorf("after an export as %s, the pack is called %q", title, got)
		}
	}
}

func TestATasksBarStopsMovingOnceItIsOutOfSight(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	for _, end := range []string{"progress", "result", "cancel"} {
		proceed := make(chan struct{})
		u.shell.RunTask("Working", func(ctx context.Context, progress widgets.Progress) func() {
			if <-proceed; end == "progress" {
				progress(1, 2, "after "+end)
				<-ctx.Done()
			}
			return func() { u.shell.Status.Tell("after " + end) }
		})
		u.await("Working")
		bar := all[*widget.ProgressBarInfinite](u)[0]
		if end == "cancel" {
			u.press("Cancel")
		}
		if close(proceed); end != "cancel" {
			u.await("after " + end)
		}
		if bar.Running() {
			t.Errorf("it still moves after the %s", end)
		}
		u.keys(fyne.KeyEscape)
	}
}

func TestCancellingASearchShowsWhatItFound(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.shell.RunSearch("Searching", func(ctx context.Context, _ widgets.Progress) func() {
		<-ctx.Done()
		return func() { u.shell.ShowDialog("Found", widgets.Plain("one board"), widgets.Close) }
	})
	u.press("Cancel")
	u.await("one board")
}

func TestHelpHasEachGamesRules(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	for game, want := range map[model.Game]string{model.Lunar: "port in the centre", model.Rush: "exit"} {
		u.state.Pack.AddHere("add", model.Puzzle{Board: game.Empty()})
		u.keys(fyne.KeyF1)
		if !slices.ContainsFunc(all[*widget.RichText](u), func(page *widget.RichText) bool { return strings.Contains(page.String(), want) }) {
			t.Errorf("the help on %s lacks %q", game, want)
		}
		u.keys(fyne.KeyEscape)
	}
}

func TestEscapeClosesADialogWhateverHasTheFocus(t *testing.T) {
	if testing.Short() {
		t.Skip("opens every dialog")
	}
	u := launch(t)
	u.state.Pack.Select(u.state.Pack.At(4))
	for name, open := range map[string]func(){
		"export":  func() { u.menu("Print…") },
		"options": func() { u.tab("Generate"); u.press("Options…") },
		"CodinGame": func() {
			u.tab("Judge")
			u.press("CodinGame…")
			u.press("Continue without them")
			u.await("Validator 1")
		},
	} {
		for tabs := range 8 {
			open()
			for range tabs {
				u.Window().Canvas().FocusNext()
			}
			focused := u.Window().Canvas().Focused()
			u.keys(fyne.KeyEscape)
			if u.shell.InDialog() {
				t.Fatalf("%s stays open while a %T has the focus", name, focused)
			}
		}
	}
}

func TestEscapeCancelsARename(t *testing.T) {
	u := launchOnFirstExample(t)
	u.keys(fyne.KeyF2)
	test.Type(u.shell.Typing(), "Another")
	u.keys(fyne.KeyEscape)
	if name := u.puzzle(0).Name; name != "First landing" || u.state.File.Unsaved() || u.shell.Typing() != nil {
		t.Errorf("the name is %q", name)
	}
}

func TestTabVisitsGeneratesFormBeforeItsResults(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.menu("Generate or cancel")
	u.await("Found 5 of 5")
	stops := all[fyne.Focusable](u)
	if form, keep := slices.Index(stops, fyne.Focusable(u.find("Options…"))), slices.Index(stops, fyne.Focusable(u.find("Keep"))); form > keep {
		t.Errorf("the form is stop %d and the first result stop %d", form, keep)
	}
}

// BenchmarkEditToVerdict covers the search and every widget's update, but not painting.
func BenchmarkEditToVerdict(b *testing.B) {
	boards := [][]string{{boardtest.Published[8].Board, 4: "lunar"}}
	boards = append(boards, boardtest.Records()...)
	for _, row := range append(boardtest.Shared(b, "lunar-any-size.txt"), boardtest.Shared(b, "rush-any-size.txt")...) {
		if !strings.HasPrefix(row[3], "amsterdam") {
			boards = append(boards, []string{row[0], 4: row[3]})
		}
	}
	for _, row := range boards {
		b.Run(row[4], func(b *testing.B) {
			u, board := launch(b), boardtest.Board(b, row[0])
			for b.Loop() {
				b.StopTimer()
				u.state.Pack.SetBoard("edit", board.Without(board.Pieces()[0]))
				u.loop.Until(b, func() bool { return u.state.Hand.Verdict().Status != analysis.Pending })
				b.StartTimer()
				u.state.Pack.SetBoard("edit", board)
				u.loop.Until(b, func() bool { return u.state.Hand.Verdict().Status != analysis.Pending })
			}
		})
	}
}

func TestStatingAProblem(t *testing.T) {
	u := launchWith(t, "....../....../xx..a./....a./....../......")
	u.state.Pack.SetProblem(&model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: model.Slides}, true)
	u.tab("Judge")
	u.press("Problem…")
	lots := u.entry("6x6, or several, such as 6x6, 5x7 down:4")
	lots.SetText("6x6, 13x13")
	u.press("Apply")
	u.await("4 to 12 rows")
	lots.SetText("6x6, 5x7 down:4")
	u.entry("to suit the cases").SetText("3")
	u.press("Apply")
	u.await("Homework · Rush Hour 6×6 and 5×7 · in slides · 3-second limit")
	u.await("6 6 right 3")
}

func TestAProblemHasCreditOnlyOnceItIsTyped(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.state.Pack.SetProblem(&model.Problem{Purpose: model.Homework, Game: model.Lunar}, true)
	u.tab("Judge")
	u.press("Problem…")
	if u.press("Apply"); u.state.Hand.Statement().Stated().Credit != nil {
		t.Error("a stored problem's marks have changed")
	}
	u.press("Problem…")
	u.entry("80").SetText("57%")
	u.await("two percentages")
	u.entry("70").SetText("12.5")
	if u.press("Apply"); u.state.Hand.Statement().Rates() != (model.Credit{Slip: 0.57, Longer: 0.125}) {
		t.Errorf("got %+v", u.state.Hand.Statement().Rates())
	}
}
