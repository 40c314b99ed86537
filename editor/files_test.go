package editor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/playtest"
	"gridlock/model"
)

func (u *user) writePack(name, board string) string {
	return u.write(name, "format = 1\n[[puzzle]]\nboard = '"+board+"'\n")
}

func (u *user) awaitTitle(want string) {
	u.t.Helper()
	u.loop.Until(u.t, func() bool { return u.Window().Title() == want+" - Gridlock" })
}

func (u *user) recentMenu() *fyne.MenuItem { return u.Window().MainMenu().Items[0].Items[2] }

func TestALaunchOpensTheGivenFileOrElseTheLastOneUsed(t *testing.T) {
	u := launchWith(t)
	older, newer := u.writePack("older.gridlock", oneMove), u.writePack("newer.gridlock", fiveSteps)
	u.files.Open(older)
	u.awaitTitle("older.gridlock")
	start(t, u.folder, newer).awaitTitle("newer.gridlock")
	start(t, u.folder, "").awaitTitle("newer.gridlock")
	if err := os.Remove(newer); err != nil {
		t.Fatal(err)
	}
	if last := start(t, u.folder, ""); last.state.Pack.Len() != examples || last.sees("without saving") {
		t.Errorf("with that file gone, it shows %d puzzles and says %q", last.state.Pack.Len(), last.texts())
	}
}

func TestOpenRecentListsTheLastEightPacksOnce(t *testing.T) {
	u := launchWith(t, oneMove)
	if !u.recentMenu().Disabled || u.recentMenu().ChildMenu != nil {
		t.Error("a first launch has recent files")
	}
	for _, name := range "abcdefghicc" {
		u.chosen = string(name) + ".gridlock"
		u.menu("Save as…")
	}
	u.chosen = filepath.Base(u.write("boards.txt", fiveSteps))
	u.menu("Open…")
	u.awaitTitle("boards")
	items := u.recentMenu().ChildMenu.Items
	if got := lists.Map(items, func(item *fyne.MenuItem) string { return item.Label[:1] }); strings.Join(got, "") != "cihgfedb" || u.recentMenu().Disabled {
		t.Errorf("it lists %q", got)
	}
	items[1].Action()
	u.awaitTitle("i.gridlock")
}

func TestADropOpensOnlyAPackThatComesAlone(t *testing.T) {
	u := launchWith(t, oneMove)
	a, b := u.writePack("a.gridlock", fiveSteps), u.writePack("b.gridlock", deadLot)
	u.drop(a)
	u.awaitTitle("a.gridlock")
	u.wantSeen("!How it was read")
	u.drop(b, a)
	u.await("Added 2 puzzles to the pack.")
	u.menu("Tiers…")
	if u.drop(b); u.sees("Save your changes?") {
		t.Error("a drop acts behind a dialog")
	}
}

func TestWhatCannotBeOpenedWholeIsExplained(t *testing.T) {
	u := launchWith(t, oneMove)
	for _, c := range []struct{ name, text, want string }{
		{"letter.txt", "Dear all", "Cannot open letter.txt"},
		{"part.txt", fiveSteps + "\n" + oneMove[1:], "The rest is open as a new pack"},
		{"lettered.txt", "4 4\n1\n..A.\nPPA.K\n....\n....\n", "How it was read"},
	} {
		u.files.Open(u.write(c.name, c.text))
		u.await(c.want)
		u.press("Close")
	}
}

func TestAPasteReportsOnlyWhatItAddedOrCouldNotRead(t *testing.T) {
	u := launchWith(t, model.Lunar.Empty().String())
	u.paste(oneMove)
	u.wantSeen("!Added")
	u.paste(fiveSteps)
	u.wantSeen("Added 1 puzzle to the pack.")
	u.paste(`{"gridlock_results": 2, "plays": []}`)
	if u.wantSeen("from a newer Gridlock"); u.shell.InDialog() {
		t.Error("results that cannot be read at all open a dialog")
	}
	u.paste(fmt.Sprintf(`{"gridlock_results": 1, "plays": [{"board": %q, "player": "a", "gave_up": true, "par": 1}, 7]}`, playtest.ID(u.puzzle(0).Board)))
	u.wantSeen("Left out 1 damaged play")
}

func TestEditsMadeWhileAChooserIsOpenAreNotLost(t *testing.T) {
	u := launchWith(t, oneMove)
	var answer func(string, error)
	u.shell.Chooser = func(_ widgets.Choice, done func(string, error)) { answer = done }
	u.menu("Open…")
	u.menu("Duplicate")
	answer(u.writePack("other.gridlock", fiveSteps), nil)
	u.wantSeen("Save your changes?")
	u.files.Quit() // as the window's close button does
	u.press("Save")
	saved := filepath.Join(u.folder, "mine.gridlock")
	answer(saved, nil)
	u.awaitTitle("other.gridlock")
	if mine, err := file.Read(saved); err != nil || len(mine.Pack.Puzzles) != 2 || u.shell.InDialog() {
		t.Errorf("saved %v, %v; the window says %q", mine.Pack, err, u.texts())
	}
}

func TestSaveAsSavesNothingIfItsChooserFailsOrItsPackHasGone(t *testing.T) {
	u := launchWith(t, oneMove)
	var answer func(string, error)
	u.shell.Chooser = func(_ widgets.Choice, done func(string, error)) { answer = done }
	u.menu("Save as…")
	answer("", errors.New("there is no chooser"))
	u.wantSeen("There is no chooser.")
	u.menu("Save as…")
	answer("", nil)
	u.wantSeen("!Saved")
	u.menu("Save as…")
	u.open(fiveSteps)
	answer(filepath.Join(u.folder, "mine.gridlock"), nil)
	u.wantSeen("Another pack was opened meanwhile")
}

func TestACrashsWorkIsOfferedAtLaunchUntilItIsDismissed(t *testing.T) {
	u := launchWith(t, oneMove)
	u.menu("Recover unsaved work…")
	u.wantSeen("There is no unsaved work to recover.")
	u.menu("Duplicate")
	if err := u.Close(); err != nil {
		t.Fatal(err)
	}
	next := launchIn(t, u.folder)
	next.wantSeen("Gridlock was closed before this work was saved.", "2 puzzles, ")
	next.wantButtons("Recover", "!Recover the newest")
	next.press("Don't ask again")
	next.menu("Duplicate")
	next.open(oneMove)

	last := launchIn(t, u.folder)
	last.wantSeen("Closed something without saving?")
	last.menu("Recover unsaved work…")
	last.wantButtons("Recover the newest")
	last.press("Recover")
	last.wantSeen("It is not saved yet.")
}

func TestExportStartsAtAPageForLevelsAndAtCasesForTests(t *testing.T) {
	const page, cases = "Playable page (HTML)", "Judge test cases"
	u := launchWith(t)
	slides := map[model.Game]model.Metric{model.Rush: model.Slides}
	for name, c := range map[string]struct {
		pack model.Pack
		want string
	}{
		"the judge's boards": {model.Pack{Puzzles: boardtest.Puzzles(t, fiveSteps)}, cases},
		"another lot":        {model.Pack{Puzzles: boardtest.Puzzles(t, smallLot)}, page},
		"slides":             {model.Pack{Puzzles: boardtest.Puzzles(t, fiveSteps), Metrics: slides}, page},
		"chapters":           {model.Pack{Puzzles: []model.Puzzle{{Board: boardtest.Board(t, oneMove), Chapter: "One"}}}, page},
		"a stated problem":   {model.Pack{Puzzles: boardtest.Puzzles(t, smallLot), Problem: &model.Problem{Purpose: model.Contest, Game: model.Rush}}, cases},
	} {
		u.state.File.Replace(file.Opened{Pack: c.pack})
		if u.menu("Export…"); u.dropDown(page).Selected != c.want || u.sees("Print to a PDF") {
			t.Errorf("with %s it starts at %q", name, u.dropDown(page).Selected)
		}
		u.press("Cancel")
	}
}

func TestExportOffersThePartsOfThePackAndKeepsTheUsersChoice(t *testing.T) {
	u := launchWith(t, oneMove, fiveSteps, deadLot)
	const whole, current = "The whole pack (3)", "The current puzzle (1)"
	want := func(selected string) {
		t.Helper()
		if got := u.dropDown(current).Selected; got != selected {
			t.Errorf("it would export %q, want %q", got, selected)
		}
	}
	u.pick(1)
	u.menu("Print…")
	if got := u.dropDown(whole).Options; !slices.Equal(got, []string{whole, "The Lunar Lockout puzzles (1)", "The Rush Hour puzzles (2)", current}) {
		t.Errorf("it offers %q", got)
	}
	u.choose("Judge test cases")
	want("The Rush Hour puzzles (2)")
	u.choose("Pictures (SVG)")
	want(whole)
	u.press("Cancel")
	u.menu("Export these…")
	want(current)
	u.press("Cancel")
	u.pick(0, 2)
	u.menu("Export these…")
	u.choose("Judge test cases")
	want("The selection (2)")
	u.press("Cancel")
	u.open(oneMove)
	if u.menu("Print…"); len(u.dropDown(current).Options) != 2 {
		t.Errorf("a pack of one game offers %q", u.dropDown(current).Options)
	}
}

func TestEachFormatAsksForAFileOrAFolder(t *testing.T) {
	u := launchWith(t, oneMove, boardtest.LunarExample)
	u.name("ab")
	u.shell.Chooser = func(choice widgets.Choice, _ func(string, error)) { u.asked = Choice(choice) }
	const one = "The current puzzle (1)"
	for _, c := range []struct {
		choices []string
		want    string // the file's name, or none for a folder
	}{
		{[]string{"Level data (JSON)"}, "lunar.json"},
		{[]string{"Pictures (SVG)"}, ""},
		{[]string{"Pictures (SVG)", one}, "a.svg"},
		{[]string{"Judge test cases", one}, ""},
		{[]string{"Problem statement (HTML)", one}, "lunar.html"},
		{[]string{"Polygon package"}, "lunar.zip"},
		{[]string{"Polygon package", "A folder"}, ""},
	} {
		u.menu("Export…")
		for _, option := range c.choices {
			u.choose(option)
		}
		if u.press("Export…"); u.asked.Name != c.want || u.asked.Folder != (c.want == "") {
			t.Errorf("%q asks for %+v", c.choices, u.asked)
		}
	}
}

func TestExportRemembersTheUsersSettingsButNotAPacksTitle(t *testing.T) {
	u := launchWith(t, oneMove, boardtest.LunarExample)
	u.shell.Chooser = func(widgets.Choice, func(string, error)) {}
	u.menu("Export these…")
	fields := all[*widgets.Entry](u)
	fields[0].SetText("One level")
	fields[1].SetText("Ann")
	test.Tap(all[*widgets.Check](u)[0])
	u.press("Export…")
	u.menu("Export these…")
	if fields = all[*widgets.Entry](u); fields[0].Text != "" || fields[1].Text != "Ann" || !all[*widgets.Check](u)[0].Checked {
		t.Errorf("it comes back with %q by %q", fields[0].Text, fields[1].Text)
	}
	fields[0].SetText("Moon")
	if u.choose("Level data (JSON)"); all[*widgets.Entry](u)[0].Text != "Moon" {
		t.Error("another format loses the title that was typed")
	}
}

func TestAnExportSaysHowItEnded(t *testing.T) {
	u := launchWith(t, oneMove)
	export := func(format, path string) {
		u.chosen = path
		u.menu("Export…")
		u.choose(format)
		u.press("Export…")
	}
	export("Level data (JSON)", "levels.json")
	if u.await("Exported 1 puzzle to "); u.shell.InDialog() {
		t.Errorf("a plain success opens a dialog: %q", u.texts())
	}
	export("Level data (JSON)", "levels.json/inside.json")
	u.await("Nothing was exported")
	u.press("Close")
	export("Problem statement (HTML)", "statement.html")
	u.await("Exported the statement, with no secret case")
	u.keys(fyne.KeyEscape)
	u.open(model.Lunar.Empty().String())
	export("Judge test cases", "cases")
	u.await("1 puzzle cannot be used")
	u.wantButtons("!Continue without them")
}
