package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/playtest"
	"gridlock/model"
)

const (
	// It takes 19 slides, and 8 without f.
	nineteen = "hhia../..ia.b/.xxa.b/gge..b/f.ecc./f.ddd."
	twoPlans = "...../..D.E/.C.../.A..X/...B."
)

func TestTheOptionsDialogHasTheFieldsOfTheFormsGame(t *testing.T) {
	u := launchWith(t, oneMove)
	u.tab("Generate")
	u.wantSeen("!Options: ")
	if u.press("Options…"); u.fields() != "Pods|Bots|Gaps|Seed|Seconds allowed" || !u.sees("Crafted puzzles have") {
		t.Errorf("it has the fields %q, and says %q", u.fields(), u.texts())
	}
	u.entry("random").SetText("7")
	test.Tap(u.check("Detour: take a pod"))
	u.press("Done")
	u.wantSeen("Options: needs detour · seed 7")

	u.choose("Rush Hour 6×6")
	test.Tap(u.check("Crafted"))
	if u.press("Options…"); u.fields() != "Vehicles|Walls|Seed|Seconds allowed" || !u.check("Detour: move x").Checked {
		t.Errorf("it has the fields %q", u.fields())
	}
	test.Tap(u.check("No twins"))
	u.press("Done")
	u.wantSeen("Options: needs detour · twins allowed · seed 7")
}

func TestGenerateListsEarlierResultsAndPreviewsOnAClick(t *testing.T) {
	u := launchWith(t, oneMove)
	u.tab("Generate")
	clear := u.button("Clear the results")
	u.wantButtons("Make a whole game", "!Keep all", "!Cancel")
	if !clear.Disabled() || len(all[*widgets.Check](u)) != 1 {
		t.Error("with no results and no pins, it offers to clear or to keep them")
	}
	u.entry(generation.UsualCount).SetText("1")
	for _, moves := range []string{"2", "3"} {
		u.entry("8 or 5..9").SetText(moves)
		u.press("Generate")
		if u.wantButtons("!Make a whole game"); !clear.Disabled() {
			t.Error("the results can be cleared during a search")
		}
		u.await("Found 1 of 1")
	}
	cards := lists.Filter(all[*widgets.Card](u), func(c *widgets.Card) bool { return c.Action != nil })
	if len(cards) != 2 || strings.Contains(cards[0].Extra.String(), "·") || !strings.HasSuffix(cards[1].Extra.String(), " · from an earlier search") {
		t.Fatalf("the window says %q", u.texts())
	}
	u.wantButtons("Keep all", "!Make a whole game")
	cards[1].MouseDown(nil)
	u.wantSeen("A generated puzzle of 2 moves", "Up and Down show the others")
	u.keys(fyne.KeyUp)
	u.wantSeen("A generated puzzle of 3 moves")
	if u.keys(fyne.KeyReturn); cards[0].Action.Text != "Kept" || cards[1].Action.Text != "Keep" {
		t.Errorf("the buttons say %q and %q", cards[0].Action.Text, cards[1].Action.Text)
	}
	u.wantButtons("!Keep all")
	test.Tap(clear)
	u.wantSeen("Cleared.", "!earlier search")
}

func TestGeneratesReportIsColouredByHowTheSearchEnded(t *testing.T) {
	u := launchWith(t, oneMove)
	u.tab("Generate")
	u.entry("8 or 5..9").SetText("few")
	u.press("Generate")
	u.wantColour("Moves: ", theme.ColorNameError)
	u.press("Make a whole game")
	u.press("Cancel")
	u.await("Cancelled.")
	if u.wantColour("Cancelled.", theme.ColorNameWarning); u.entry("8 or 5..9").Text != "2..11" || u.entry("none").Text != "4" {
		t.Errorf("a whole game has %s moves, in %s chapters", u.entry("8 or 5..9").Text, u.entry("none").Text)
	}
}

// facts lists the values in the Assist tab's table.
func (u *user) facts() string {
	texts := u.texts()
	return strings.Join(lists.Map([]string{"Reachable positions", "Dead ends", "Idle pieces", "Ideas"}, func(name string) string { return texts[slices.Index(texts, name)+1] }), "|")
}

func TestAssistShowsTheFactsThatAreKnown(t *testing.T) {
	u := launchWith(t, model.Lunar.Empty().String(), "..X../...../...../..A../B....", deadLot, nineteen)
	u.tab("Assist")
	for place, want := range []struct {
		facts        string
		chart, ideas bool
	}{{"–|–|–|–", true, false}, {"3|1|B|none", true, false}, {"6|all|–|–", false, false}, {"4,641|0|none|detour, return, stages", true, true}} {
		if u.pick(place); place > 0 {
			u.loop.Until(t, func() bool { return u.state.Assist.Facts().Board == u.state.Hand.Board() })
			if !strings.HasPrefix(u.facts(), "searching…|") {
				t.Errorf("during the survey it shows %q", u.facts())
			}
			u.loop.Until(t, func() bool { return u.state.Assist.Facts().Done })
		}
		if u.facts() != want.facts || u.sees("Positions by count") != want.chart || u.sees("Every shortest solution must") != want.ideas {
			t.Errorf("puzzle %d has the facts %q, among %q", place+1, u.facts(), u.texts())
		}
	}
}

func TestAnOfferShowsHowFarItMovesTheCount(t *testing.T) {
	u := launchWith(t, "size=4x4 ..../.xx./.a../.a..")
	u.tab("Assist")
	u.loop.Until(t, func() bool { return !u.state.Assist.Changes().Searching && !u.state.Assist.Suggestions().Searching })
	got := lists.Map(all[*widgets.Card](u)[:2], func(c *widgets.Card) string { return c.Title.String() + ": " + c.Subtitle.String() })
	if want := []string{"Make hardest: 2 steps (+1)", "Remove idle pieces: 1 step"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAClickOnABarPreviewsItsPositions(t *testing.T) {
	u := launchWith(t, smallLot)
	u.tab("Assist")
	u.await("Make hardest")
	chart := u.area(46)
	for _, x := range []float32{3.5 * 28, 2.5 * 28} { // just past the last bar, and on it
		a := fyne.PointEvent{Position: fyne.NewPos(x, 5)}
		chart.MouseIn(&desktop.MouseEvent{PointEvent: a})
		chart.Tapped(&a)
	}
	u.await("Position 1 of 1, at 2 steps from the goal")
}

func TestTheVerdictRemarksOnCopiesTwinsAndResults(t *testing.T) {
	u := launchWith(t, threeTwins[0], threeTwins[1], oneMove, oneMove)
	u.await("It has 1 twin in the pack.")
	u.await("A player takes about")
	u.state.Hand.SetPreview(&hand.Preview{Board: u.puzzle(2).Board})
	u.wantSeen("!It has 1 twin", "!A player takes")
	u.pick(2)
	u.wantSeen("It is the same puzzle as number 4.", "!results are ignored", "No. 3 · same as 4", "No. 1 · 1 twin")
	u.menu("Delete")
	u.state.Curation.AddResults([]model.Play{{Board: playtest.ID(u.puzzle(2).Board), Player: "a", GaveUp: true, Par: 1}})
	u.wantSeen("of 1 tester", "!results are ignored", "a ring marks a flagged level")
	u.click(0, 0)
	u.wantSeen("Its play-test results are ignored", "!of 1 tester")
}

func TestTheVerdictWarnsOfATrickThatIsNotNeeded(t *testing.T) {
	u := launchWith(t, "....../..a.../xxa.../....../....../......")
	for _, c := range []struct {
		trick     model.Trick
		want      string
		colour    fyne.ThemeColorName
		avoidable bool
	}{
		{model.Trick{Piece: 'a', Direction: model.Up}, "Trick: avoiding a↑ costs 1 step.", theme.ColorNamePlaceHolder, true},
		{model.Trick{Piece: 'x', Direction: model.Right}, "Trick: x→ is needed", theme.ColorNamePlaceHolder, false},
		{model.Trick{Piece: 'a', Direction: model.Down}, "Trick: a↓", theme.ColorNameWarning, true},
		{model.Trick{Piece: 'q', Direction: model.Down}, "Trick: q↓", theme.ColorNameWarning, false},
	} {
		u.state.Pack.SetTrick(c.trick)
		u.await(c.want)
		u.wantColour(c.want, c.colour)
		if got := slices.ContainsFunc(all[*widgets.Button](u), func(b *widgets.Button) bool { return strings.Contains(b.Hint, "avoids the trick") }); got != c.avoidable {
			t.Errorf("%s can be avoided: %v", c.trick, got)
		}
	}
	u.wantSeen("!→ 5")
}

func (u *user) solutionList() *widgets.List {
	shown := all[*widgets.List](u)
	return shown[len(shown)-1]
}

func (u *user) wantSolution(want string) {
	u.t.Helper()
	if got := strings.Join(drawn(u.solutionList()), "|"); got != want {
		u.t.Errorf("the solution is %q, want %q", got, want)
	}
}

func TestTheSolutionMarksWhatIsNewDifferentOrTheTrick(t *testing.T) {
	u := launchWith(t, twoPlans, boardtest.EmptyLots[2])
	u.await("Plan 1 of 2")
	u.wantSolution("Move X|1|X←|lines up X↑|differs|2|X↑|reaches the port|differs")
	test.Tap(u.button("Show another plan"))
	u.wantSeen("Plan 2 of 2")
	u.pick(1)
	u.await("The only plan")
	u.state.Pack.SetBoard("edit", boardtest.Board(t, "....../....../..xxa./....a./....../......"))
	u.await("2 → 3")
	u.wantSeen("!Gone since")
	const moves = "Get a out of x's way|1|a↓1|makes way for x→|new|2|x→2|reaches the exit"
	u.wantSolution(moves)
	menu := u.dropDown("Mark a trick")
	if menu.SetSelected("Trick: x right"); menu.Options[0] != "No trick" {
		t.Errorf("with a trick marked, the menu offers %q", menu.Options)
	}
	u.wantSolution(moves + "|trick")
	u.solutionList().Select(1)
	u.wantSeen("Showing the solution")
}

func TestTheSolutionTabSaysWhyItShowsNoMoves(t *testing.T) {
	u := launchWith(t, oneMove, "A..../...../..X../...../.....", deadLot, "X..../...../...../...../.....")
	u.await("The only plan")
	test.Tap(u.check("Show"))
	u.wantSeen("The solution is hidden.", "!The only plan")
	test.Tap(u.check("Show"))
	u.press("Play")
	u.wantSeen("The solution is hidden while you play.")
	u.pick(1)
	u.await("To build a level from this goal")
	u.pick(2)
	u.await("The Assist tab offers edits")
	u.wantSeen("The ringed vehicles block x")
	u.pick(3)
	u.await("The Assist tab offers edits")
	u.wantSeen("!The ringed vehicles", "The tinted squares show how far the pod can get.")
}
