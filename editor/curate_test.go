package editor

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/table"
	"gridlock/model"
)

var threeTwins = []string{boardtest.RushExample, "aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rr..", "aa...o/p..q.o/pxxq.o/p..q../b...cc/b..rr."}

// launchWithTwins opens puzzles named a to d, of which all but the first are twins.
func launchWithTwins(t *testing.T) *user {
	u := launchWith(t, append([]string{oneMove}, threeTwins...)...)
	u.name("abcd")
	u.loop.Until(t, func() bool { return u.state.Study.TwinsUnknown() == nil })
	return u
}

func TestTheTagDialogNamesTheTagsInUse(t *testing.T) {
	u := launchWith(t, oneMove, fiveSteps)
	u.menu("Tags…")
	u.wantSeen("Tags of 1 puzzle", "!The pack uses")
	u.answer("easy, bonus")
	u.pick(1)
	u.menu("Tags…")
	u.wantSeen("Separate tags with commas. The pack uses: bonus, easy")
}

func TestAPuzzleIsPutInANewChapterOrAnExistingOne(t *testing.T) {
	u := launchWith(t, oneMove, fiveSteps)
	if u.menu("Put in a chapter…"); u.shell.Typing().Text != "Chapter 1" || len(all[*widgets.Select](u)) > 0 {
		t.Errorf("the first chapter is offered as %q", u.shell.Typing().Text)
	}
	u.answer("Dawn")
	u.pick(1)
	u.menu("Put in a chapter…")
	u.choose("Dawn")
	u.choose("Or choose an existing chapter")
	if u.press("Move"); u.puzzle(1).Chapter != "Dawn" {
		t.Errorf("the chapter is %q", u.puzzle(1).Chapter)
	}
}

func TestSplitTakesTheSelectionOrElseEveryPuzzleInView(t *testing.T) {
	u := launchWith(t, boardtest.EmptyLots...)
	u.menu("Split into chapters…")
	u.wantSeen("Split 4 puzzles into chapters")
	u.press("Cancel")
	u.pick(0, 1)
	u.menu("Split into chapters…")
	u.wantSeen("Split 2 puzzles into chapters")
}

func TestRenameShowsTheNamesThatAPatternGives(t *testing.T) {
	u := launchWith(t, boardtest.EmptyLots...)
	u.name("abcd")
	for want, places := range map[string][]int{"1-1, 1-2, 1-3": {0, 1, 2}, "1-1, 1-2, …, 1-4": {0, 1, 2, 3}} {
		u.pick(places...)
		u.menu("Rename")
		u.wantSeen(want)
		u.press("Cancel")
	}
	u.pick(1)
	if u.keys(fyne.KeyF3, fyne.KeyF2); u.shell.Typing().Text != "b" {
		t.Errorf("one puzzle starts at %q", u.shell.Typing().Text)
	}
	u.shell.Typing().SetText("{what}")
	u.wantColour("is not one of the fields", theme.ColorNameError)
}

func TestRemovingIdlePiecesReportsWhatItDid(t *testing.T) {
	u := launchWith(t, "..X../...../...../..A../B....")
	u.menu("Remove idle pieces")
	u.await("Removed 1 idle piece from 1 puzzle.")
	u.menu("Remove idle pieces")
	u.await("Found no idle piece that can be removed.")
	u.wantSeen("!Passed over")
}

func TestTiersCountOnlyTheSolvablePuzzlesOfOneGame(t *testing.T) {
	u := launchWith(t, fiveSteps, deadLot, "X..../...../...../...../.....")
	u.awaitCounts()
	u.menu("Tiers…")
	u.wantSeen("This pack's Rush Hour tiers, in steps", "That makes 1 beginner, 0 intermediate")
	if got := u.fields(); got != "Intermediate from|Advanced from|Expert from" {
		t.Errorf("the fields are %q", got)
	}
	u.entry("").SetText("5")
	u.wantSeen("That makes 0 beginner, 1 intermediate")
	u.entry("").SetText("999")
	u.wantColour("three rising counts", theme.ColorNameError)
	u.press("Use the defaults")
	u.wantSeen("That makes 1 beginner")
	u.press("Cancel")
	u.pick(2)
	u.menu("Tiers…")
	u.wantSeen("That makes 0 beginner")
	u.wantButtons("!Share evenly")
}

func TestComparingVisitsEachPairOfTwinsUntilNoneIsLeft(t *testing.T) {
	u := launchWithTwins(t)
	u.state.Pack.Alter("star", u.state.Pack.All()[3:], func(_ int, p *model.Puzzle) { p.Tags = model.NewTags(table.Star) })
	u.menu("Compare twins…")
	u.wantSeen("No. 2 · 16 steps", "No. 3", "!starred")
	u.press("Next pair")
	u.wantSeen("No. 2", "No. 4", " · starred")
	u.press("Next pair")
	u.wantSeen("No. 3", "No. 2", "!No. 4")
	u.press("Delete this one")
	u.wantNames(u.state.Pack.All(), "abd")
	u.press("Delete this one")
	u.wantSeen("No two puzzles in view are twins.")
	u.loop.Until(t, func() bool { return u.state.Study.TwinsUnknown() == nil })
	for _, command := range []string{"Compare twins…", "Thin twins…"} {
		if u.menu(command); !u.sees("No two puzzles in view are twins.") || u.shell.InDialog() {
			t.Errorf("%s says %q", command, u.texts())
		}
	}
}

func TestThinningTheStarredViewUnstarsAndDeletesNothing(t *testing.T) {
	u := launchWithTwins(t)
	u.menu("Select all")
	u.menu("Star or unstar")
	u.state.Listing.SetView(listing.View{Filter: listing.Filter{Tag: table.Star}})
	u.menu("Thin twins…")
	u.wantSeen("To be removed: c", "the starred one is kept")
	u.press("Unstar 2 puzzles")
	u.wantNames(u.state.Listing.IDs(), "ab")
	u.wantNames(u.state.Pack.All(), "abcd")
}

func TestTheReplaceDialogSaysWhatIsKeptAndWhatWasNotFound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := launchWith(t, oneMove, boardtest.LunarExample)
		u.name("ab")
		u.click(0, 2)
		u.press("Pin")
		u.menu("Select all")
		u.awaitCounts()
		u.menu("Replace…")
		u.wantSeen("Replace a, and then 1 more", "Searching…", "!None found", "!Each has", "!are deleted")
		u.wantButtons("!Use this")
		u.loop.Until(t, func() bool { return !u.state.Replacement.Candidates().Searching })
		u.wantSeen("None found", "!Searching…", "Each has about as many pieces and its 1 pinned piece, and is no twin of any in the pack. The level keeps")
		u.press("Skip")
		u.loop.Until(t, func() bool { return !u.state.Replacement.Candidates().Searching })
		u.wantSeen("Replace b", "!and then", "!pinned")
		u.wantButtons("!Skip")

		test.Tap(u.button("See it on the board"))
		found := u.state.Replacement.Candidates().Found
		n := len(slices.Concat(found[:]...))
		u.wantSeen(fmt.Sprintf("Candidate 1 of %d for b", n))
		u.keys(fyne.KeyUp)
		u.wantSeen(fmt.Sprintf("Candidate %d of %[1]d for b", n))
		u.keys(fyne.KeyReturn)
		u.wantSeen("Replaced b.")
	})
}
