package editor

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/confine"
	"gridlock/model"
)

const (
	fiveSteps   = "....../....../xx..a./....a./....../......"
	deadLot     = "....../....../xx..aa/....../....../......"
	smallLot    = "size=4x4 ..../.xx./..../...."
	oneMove     = "..X../...../...../..A../....."
	lotsField   = "6x6, or several, such as 6x6, 5x7 down:4"
	secondsHint = "to suit the cases"
)

func launchJudge(t *testing.T, boards ...string) *user {
	u := launchWith(t, boards...)
	u.tab("Judge")
	return u
}

func TestTheProblemFormShowsTheFieldsAndPromisesThatApply(t *testing.T) {
	u := launchJudge(t, fiveSteps)
	u.wantSeen("The published problem · Rush Hour 6×6 · in steps", "!limit")
	u.press("Problem…")
	const homework = "Weights|Credit, in %||Your words"
	for _, step := range []struct {
		do              func()
		fields, promise string
	}{
		{func() {}, "For|", "vehicles up to six long, and x anywhere"},
		{func() { u.choose("A contest") }, "For|Game|Counts|Lots||Most positions|Seconds|Your words", "x anywhere"},
		{func() { u.entry(lotsField).SetText("7x7,") }, "For|Game|Counts|Lots||Most positions|Seconds|Your words", "any lengths, with x in the exit's lane"},
		{func() { u.choose("Homework") }, "For|Game|Counts|Lots||Most positions|Seconds|" + homework, "promises cars and trucks"},
		{func() { u.choose("Lunar Lockout") }, "For|Game||Seconds|" + homework, "promises letters without gaps"},
		{func() { test.Tap(u.check("Keep to the published")) }, "For|Game||Seconds|" + homework, "lets the bots' letters skip"},
	} {
		if step.do(); u.fields() != step.fields {
			t.Errorf("the fields are %q, want %q", u.fields(), step.fields)
		}
		u.wantSeen(step.promise)
	}
	u.wantSeen("Every case is worth the same")
	u.press("Apply")
	u.wantSeen("Homework · Lunar Lockout 5×5", "! · in ")
}

// launchWithHomework states a problem that uses every field. Its first puzzle is a sample.
func launchWithHomework(t *testing.T) (*user, model.Problem) {
	u := launchJudge(t, boardtest.EmptyLots...)
	u.state.Pack.Alter("chapters", u.state.Pack.All(), func(i int, p *model.Puzzle) {
		p.Chapter, p.Sample = []string{"Samples", "Easy", "Easy", "Hard"}[i], i == 0
	})
	odd, _ := model.ParseLot("5x7 down:4")
	problem := model.Problem{
		Purpose: model.Homework, Game: model.Rush, Metric: model.Slides, Lots: []model.Variant{model.Rush.Variant(), odd},
		Walls: 2, Positions: 5000, TimeLimit: 1500 * time.Millisecond, MemoryMiB: 256,
		Weights: map[string]int{"Easy": 2, "Gone": 1}, Credit: &model.Credit{Slip: 0.9, Longer: 0.5}, Secret: true, Words: "Due on Friday.",
	}
	u.state.Pack.SetProblem(new(problem), true)
	return u, problem
}

func (u *user) wantProblem(want *model.Problem) {
	u.t.Helper()
	if got := u.state.Pack.Settings().Problem; !reflect.DeepEqual(got, want) || u.shell.InDialog() {
		u.t.Errorf("the problem is %+v, want %+v; the window says %q", got, want, u.texts())
	}
}

func TestAProblemIsShownWholeAndAppliedUnchanged(t *testing.T) {
	u, problem := launchWithHomework(t)
	u.wantSeen("reaches at most 5,000 positions")
	u.press("Problem…")
	got := lists.Map(all[*widgets.Entry](u), func(e *widgets.Entry) string { return e.Text })
	if want := []string{"6x6, 5x7 down:4", "2", "5000", "1.5", "256", "2", "", "1", "90", "50", "Due on Friday."}; !slices.Equal(got, want) {
		t.Errorf("the fields hold %q, want %q", got, want)
	}
	u.wantSeen("Easy", "Hard", "Gone", "!Samples", "!worth the same")
	u.press("Apply")
	u.wantProblem(&problem)
}

func TestAProblemDropsTheSettingsThatNoLongerApply(t *testing.T) {
	u, want := launchWithHomework(t)
	u.press("Problem…")
	u.choose("A contest")
	u.entry(lotsField).SetText("")
	u.entry("none").SetText("")
	u.press("Apply")
	want.Purpose, want.Weights, want.Credit, want.Secret, want.Lots, want.Walls = model.Contest, nil, nil, false, nil, 0
	u.wantProblem(&want) // the judge's lot can have a limit on positions too

	u.press("Problem…")
	if u.choose("Homework"); u.entry("80").Text == "" || u.entry("none").Text != "" {
		t.Errorf("new homework has the credit %q and the walls %q", u.entry("80").Text, u.entry("none").Text)
	}
	u.choose("A contest")
	u.choose("Lunar Lockout")
	u.press("Apply")
	want.Game, want.Metric, want.Positions = model.Lunar, "", 0
	u.wantProblem(&want)

	u.press("Problem…")
	u.choose("The published problem")
	u.press("Apply")
	u.wantProblem(nil)
}

func TestTheProblemFormNamesTheFieldThatIsWrong(t *testing.T) {
	u, problem := launchWithHomework(t)
	u.press("Problem…")
	for placeholder, want := range map[string]string{
		"none": "The walls must be a whole number", "any number": "The positions must be a whole number", secondsHint: "Write a time",
		"512": "The memory must be a whole number", "": `The weight of "Easy" must be a whole number`, "80": "two percentages", "70": "two percentages",
	} {
		field := u.entry(placeholder)
		before := field.Text
		field.SetText("lots")
		u.wantColour(want, theme.ColorNameError)
		field.SetText(before)
	}
	u.entry("any number").SetText(" 5,000 ")
	u.press("Apply")
	u.wantProblem(&problem)
}

func TestBuildTestsTakesOnlyANumberOfCasesThatItCanBuild(t *testing.T) {
	u := launchJudge(t, oneMove)
	u.press("Build tests…")
	if purposes := u.dropDown("Homework"); len(purposes.Options) != 2 || purposes.Selected != "Homework" || !u.check("Keep to the published").Checked {
		t.Errorf("it offers %q, and starts at %q", purposes.Options, purposes.Selected)
	}
	for typed, refused := range map[string]bool{"19": true, "20": false, "1,000": false, "1001": true, "": true} {
		if u.entry("").SetText(typed); u.sees("The cases must be from 20 to 1,000.") != refused {
			t.Errorf("for %q the dialog says %q", typed, u.texts())
		}
	}
}

func TestTheJudgeTabSaysWhetherThePuzzleIsATestCase(t *testing.T) {
	u := launchJudge(t, fiveSteps, deadLot, smallLot)
	u.wantSeen("!A judge would take it")
	u.await("A judge would take it as a test case.")
	u.wantSeen("!Answer in")
	test.Tap(u.button("Copy this text"))
	if got := u.shell.App.Clipboard().Content(); got != u.state.Hand.Statement().Input(u.puzzle(0).Board) {
		t.Errorf("copied %q", got)
	}
	u.state.Pack.SetMetric(model.Rush, model.Slides)
	u.wantSeen("Answer in steps")
	if test.Tap(u.check("Sample case")); !u.puzzle(0).Sample {
		t.Error("the puzzle is not a sample")
	}
	u.pick(1)
	u.await("a test case whose answer is -1.")
	u.state.Pack.SetBoard("edit", boardtest.Board(t, boardtest.RushExample))
	u.wantSeen("!whose answer is -1") // the new board is not solved yet
	u.pick(2)
	u.wantSeen("Not a test case for a judge: it is 4×4", "!Input")
}

func TestAHiddenAnswerCannotBeCopied(t *testing.T) {
	u := launchJudge(t, oneMove)
	u.await("Solvable")
	u.menu("Show or hide the solution")
	copies := lists.Filter(all[*widgets.Button](u), func(b *widgets.Button) bool { return b.Hint == "Copy this text." })
	test.Tap(copies[1])
	u.wantSeen("There is nothing to copy.")
}

func TestACheckedAnswerEarnsPartialCreditOnlyInHomework(t *testing.T) {
	u := launchJudge(t, boardtest.EmptyLots[1])
	u.await("Solvable")
	right := u.state.Hand.Verdict().Solution
	longer := right
	longer.Moves = slices.Concat([]model.Move{{Piece: 'x', Direction: model.Left, Distance: 1}}, right.Moves, right.Moves)
	for purpose, credit := range map[model.Purpose]string{model.Homework: "It earns 30% of the case.", model.Contest: "!It earns"} {
		problem := model.Problem{Purpose: purpose, Game: model.Rush}
		if purpose == model.Homework {
			problem.Credit = &model.Credit{Slip: 0.9, Longer: 0.9}
		}
		u.state.Pack.SetProblem(&problem, false)
		u.press("Check an answer…")
		for answer, want := range map[string][]string{right.Answer(): {"Accepted."}, longer.Answer(): {"Wrong answer: ", credit}, "-1": {"Wrong answer: ", "!It earns"}} {
			u.shell.Typing().SetText(answer)
			u.wantSeen(want...)
		}
		u.press("Close")
	}
}

func TestTheJudgeTabExportsThePackageThatSuitsTheProblem(t *testing.T) {
	u := launchJudge(t, oneMove)
	for purpose, want := range map[model.Purpose]string{model.Homework: "Gradescope autograder", model.Contest: "Kattis or DOMjudge package"} {
		u.state.Pack.SetProblem(&model.Problem{Purpose: purpose, Game: model.Lunar}, false)
		if u.press("Export…"); u.dropDown(want).Selected != want {
			t.Errorf("%s starts at %q", purpose, u.dropDown(want).Selected)
		}
		u.press("Cancel")
	}
}

func TestAnAuditListsTheMissedMistakesFirst(t *testing.T) {
	u := launchJudge(t, boardtest.LunarExample, fiveSteps)
	u.press("Audit")
	u.await("this pack catches")
	u.wantSeen("With 1 Lunar Lockout case (1 other puzzle left out, such as Puzzle 2: ", "catches 6 of 43 mistakes. For 6 of those, it has fewer than two secret cases.")
	u.wantColour("Not caught", theme.ColorNameError)
	u.wantColour("(too few)", theme.ColorNameWarning)
	u.wantButtons("Add cases that catch the rest")
	verdicts := lists.Filter(u.texts(), func(s string) bool { return strings.HasPrefix(s, "Not caught") || strings.HasSuffix(s, "(too few)") })
	if !slices.IsSortedFunc(verdicts, func(a, b string) int { return strings.Count(a, "too few") - strings.Count(b, "too few") }) {
		t.Errorf("the rows are %q", verdicts)
	}
}

func TestCodinGameFieldsAreCopiedFromEachTestAndItsValidator(t *testing.T) {
	u := launchJudge(t, oneMove, boardtest.LunarExample, fiveSteps)
	u.press("CodinGame…")
	u.await("1 puzzle cannot be used")
	u.press("Continue without them")
	u.await("Paste these into the form")
	roles := lists.Filter(u.texts(), regexp.MustCompile(`^(Test|Validator) \d`).MatchString)
	if want := []string{"Test 1", "Validator 1", "Test 2", "Validator 2"}; !slices.Equal(roles, want) {
		t.Errorf("the rows are %q", roles)
	}
	var inputs []string
	for _, b := range lists.Filter(all[*widgets.Button](u), func(b *widgets.Button) bool { return b.Text == "Input" }) {
		test.Tap(b)
		inputs = append(inputs, u.shell.App.Clipboard().Content())
	}
	if boardtest.Board(t, inputs[0]) != u.puzzle(0).Board || boardtest.Board(t, inputs[2]) != u.puzzle(1).Board || inputs[1] == inputs[0] {
		t.Errorf("the inputs are %q", inputs)
	}
}

// chooseClass writes some submissions, and chooses their folder with a button.
func (u *user) chooseClass(button string, files map[string]string) {
	if err := os.CopyFS(filepath.Join(u.folder, "class"), os.DirFS(boardtest.Folder(u.t, files))); err != nil {
		u.t.Fatal(err)
	}
	u.chosen = "class"
	u.press(button)
}

func (u *user) runThePrograms() {
	u.press(map[bool]string{true: "Run the programs", false: "Trust them and run"}[confine.Available() == nil])
}

func TestMarkingSaysWhyItCannotStart(t *testing.T) {
	u := launchJudge(t, smallLot)
	u.chooseClass("From a folder…", map[string]string{"ann.c": boardtest.Programs[".c"], "notes.txt": ""})
	u.await("The pack has no Rush Hour case that a judge would take.")
	u.press("Close")

	u.open(boardtest.EmptyLots[1])
	u.state.Pack.SetProblem(&model.Problem{Purpose: model.Contest, Game: model.Rush, TimeLimit: 7 * time.Second}, false)
	u.press("From a folder…")
	u.await("1 submission in class will be compiled and run on 1 Rush Hour case. Left out: notes.txt")
	if got := u.entry("").Text; got != "7s" {
		t.Errorf("the time limit is %q", got)
	}
	for _, c := range []struct{ limit, command, want string }{{"soon", "cat", "Invalid time limit"}, {"2", "cat | cat", "That command cannot be run"}} {
		fields := all[*widgets.Entry](u)
		fields[0].SetText(c.limit)
		fields[1].SetText(c.command)
		u.runThePrograms()
		u.wantSeen(c.want)
		u.press("Close")
		if fields = all[*widgets.Entry](u); fields[0].Text != c.limit || fields[1].Text != c.command {
			t.Errorf("the form comes back with %q and %q", fields[0].Text, fields[1].Text)
		}
	}
}

func TestMarksShowWhoPassedAndWhoEarnedNothing(t *testing.T) {
	u := launchJudge(t, boardtest.EmptyLots[1:3]...)
	u.chooseClass("From a folder…", map[string]string{"ann.c": boardtest.Programs[".c"], "bob.c": "int main(void) { return 1; }"})
	u.await("will be compiled")
	u.wantSeen("!Left out", "!left out")
	u.runThePrograms()
	u.await("2 submissions: 1 with full marks, 0 with a classic mistake.")
	u.wantSeen("!cancelled")
	u.wantColour("2 of 2", theme.ColorNameSuccess)
	u.wantColour("0 of 2", theme.ColorNameError)
	u.chosen = "no/folder.csv"
	u.write("no", "a file")
	u.press("Save sheet and reports…")
	u.wantSeen("Cannot save the marks")
}

func TestStressFromTheTabOffersToAddTheCasesThatItFinds(t *testing.T) {
	u := launchJudge(t, boardtest.EmptyLots...)
	u.chooseClass("Stress…", map[string]string{"straight.c": boardtest.Programs[".c"]})
	u.runThePrograms()
	u.await("1 submission: 1 passed the tests, and 1 of those failed a new board.")
	u.wantButtons("Add and mark again")
	if u.press("Add 1 case"); u.state.Pack.Len() != len(boardtest.EmptyLots)+1 || u.shell.InDialog() {
		t.Errorf("the pack has %d puzzles, and the window says %q", u.state.Pack.Len(), u.texts())
	}
}
