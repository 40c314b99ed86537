package model_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestAPackThatCouldNotBeReadBackIsNotWritten(t *testing.T) {
	b, long := board(t, lunar), strings.Repeat("a", model.MaxText+1)
	second := func(p model.Puzzle) model.Pack { return model.Pack{Puzzles: []model.Puzzle{{Board: b}, p}} }
	for want, pack := range map[string]model.Pack{
		"a name or note is longer":           {Title: long},
		"puzzle 2: a name or note is longer": second(model.Puzzle{Board: b, Chapter: long}),
		"puzzle 2: it has no board":          second(model.Puzzle{}),
		"puzzle 2: it takes more than 2 MiB": second(model.Puzzle{Board: b, Plays: model.NewPlays(model.Play{Player: strings.Repeat(long, 21)})}),
	} {
		if err := pack.Write(io.Discard); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestReadingStopsAfterAThousandFaults(t *testing.T) {
	for faults, puzzles := range map[int]int{999: 2, 1000: 1} {
		pack, err := model.ReadPack(strings.NewReader(lunar+"\n"+strings.Repeat(lunar[1:]+"\n", faults)+lunar), model.ReadOptions{})
		if len(pack.Puzzles) != puzzles || strings.HasSuffix(err.Error(), "\ntoo many faults; the rest was not read") != (puzzles == 1) {
			t.Errorf("%d faults leave %d puzzles", faults, len(pack.Puzzles))
		}
	}
}

func TestTheCallerIsToldOfWhatItDidNotAskFor(t *testing.T) {
	for _, c := range []struct {
		text string
		game model.Game
		want []string
	}{
		{lunar + "\n" + rush, "Rush Hour", []string{"line 1: this is a Lunar Lockout board, but Rush Hour was asked for", rush}},
		{rows("aa../b.../xx...."), model.Rush, []string{"line 1: row 1 has 4 squares; a Rush Hour row has 6"}},
		{"\xc9tape\n" + lunar + "\n\xc9t\xe9\n" + lunar, "", []string{"! the text is not UTF-8", "Étape=" + lunar, "Été=" + lunar}},
		{"\x93One\x94\n" + lunar, "", []string{"“One”=" + lunar}}, // no letter is in doubt
	} {
		if got := readForm(c.text, model.ReadOptions{Game: c.game}); !slices.EqualFunc(got, c.want, strings.HasPrefix) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
	if _, err := model.ParseBoard(lunar + "\n" + rush); err == nil || err.Error() != "expected one board, found 2" {
		t.Errorf("got %v", err)
	}
}

func TestEachPuzzleKnowsWhereItWasRead(t *testing.T) {
	for file, want := range map[string][]string{"": {"line 2", "line 8"}, "f": {"f:2", "f:8"}} {
		pack, err := model.ReadPack(strings.NewReader("Name\n"+rows(boardtest.LunarExample)+"\n[[puzzle]]\nboard = '"+rush+"'"), model.ReadOptions{File: file})
		if err != nil || !slices.EqualFunc(pack.Puzzles, want, func(p model.Puzzle, source string) bool { return p.Source == source }) {
			t.Errorf("got %+v, %v", pack.Puzzles, err)
		}
	}
}

func TestAnUnknownGameIsAnError(t *testing.T) {
	if _, err := model.ReadPack(strings.NewReader(rush), model.ReadOptions{Game: "chess"}); err == nil || !strings.Contains(err.Error(), "chess") {
		t.Errorf("got %v", err)
	}
}

func TestTheCallerLearnsAPacksSettingsBeforeItsPuzzles(t *testing.T) {
	var seen model.Pack
	text := strings.Replace(statedPack, "\n", "\nconventional = true\n", 1)
	for range model.Read(strings.NewReader(text), model.ReadOptions{OnSettings: func(p model.Pack) { seen = p }}) {
		break
	}
	if !seen.Conventional || seen.Problem == nil {
		t.Errorf("got %+v", seen)
	}
}

func TestAPackIsWrittenInTheOldestFormatThatHoldsIt(t *testing.T) {
	lot := func(size string) model.Pack {
		v, _ := model.ParseLot(size)
		b, _ := v.Empty()
		return model.Pack{Puzzles: []model.Puzzle{{Board: b}}}
	}
	for _, c := range []struct {
		pack model.Pack
		want string
	}{{lot("6x6"), "1"}, {model.Pack{Conventional: true}, "2"}, {lot("9x9"), "2"}, {lot("9x10"), "3"}} {
		var text strings.Builder
		if err := c.pack.Write(&text); err != nil || !strings.HasPrefix(text.String(), "format = "+c.want) {
			t.Errorf("got %v and\n%s\nwant format %s", err, &text, c.want)
		}
	}
}
