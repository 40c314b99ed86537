package model_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestATrickAndVersionsReadBackInFormat4(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		versions := rapid.SliceOfN(boardtest.ValidBoards(), 0, 3).Draw(t, "versions")
		p := model.Puzzle{Board: model.Rush.Empty(), Versions: model.NewVersions(versions...)}
		if rapid.Bool().Draw(t, "trick") {
			p.Trick = model.Trick{Piece: rapid.SampledFrom([]rune("azAZx")).Draw(t, "piece"), Direction: model.Direction(rapid.IntRange(0, 3).Draw(t, "way"))}
		}
		var text strings.Builder
		_ = model.Pack{Puzzles: []model.Puzzle{p}}.Write(&text)
		back, err := model.ReadPack(strings.NewReader(text.String()), model.ReadOptions{})
		if err != nil || back.Puzzles[0].Trick != p.Trick || !slices.Equal(back.Puzzles[0].Versions.List(), versions) {
			t.Fatalf("%v in\n%s", err, &text)
		}
		if strings.HasPrefix(text.String(), "format = 4") != (len(versions) > 0 || p.Trick.Piece != 0) {
			t.Fatalf("the wrong format:\n%s", &text)
		}
	})
}

func TestATrickTurnsWithItsBoard(t *testing.T) {
	b := boardtest.Board(t, boardtest.LunarExample)
	for _, m := range b.Moves("") {
		for _, sym := range []model.Symmetry{model.TurnLeft, model.TurnRight, model.FlipLeftRight, model.FlipUpDown} {
			trick := model.Trick{Piece: m.Piece, Direction: m.Direction}.Turned(sym)
			if got, _ := b.Turned(sym).Apply(model.Move{Piece: trick.Piece, Direction: trick.Direction}); got != boardtest.Play(b, m).Turned(sym) {
				t.Errorf("%v turned by %v is not %v", m, sym, trick)
			}
		}
	}
	if got := (model.Trick{}).Turned(model.TurnLeft); got != (model.Trick{}) {
		t.Errorf("no trick turns into %v", got)
	}
}

func TestATrickIsPlayedByItsPieceGoingItsWay(t *testing.T) {
	trick := model.Trick{Piece: 'f', Direction: model.Up}
	for m, want := range map[model.Move]bool{{Piece: 'f', Direction: model.Up, Distance: 2}: true, {Piece: 'f', Direction: model.Down}: false, {Piece: 'g', Direction: model.Up}: false} {
		if trick.Is(m) != want {
			t.Errorf("%v: got %v", m, !want)
		}
	}
}

func TestADamagedTrickOrVersionCostsNothingElse(t *testing.T) {
	for key, warning := range map[string]string{
		"trick = 'ab up'": `! the trick "ab up" is left out`,
		"trick = '1 up'":  `! the trick "1 up" is left out`,
		"versions = ['" + lunar + "', '" + lunar[1:] + "']": "! version 2 is left out: row 1 has 4 squares",
	} {
		wantForm(t, "f", "format = 4\n[[puzzle]]\nboard = '"+lunar+"'\n"+key, warning, lunar)
	}
}
