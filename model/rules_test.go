package model_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestOnlyAnXThatLiesAlongTheExitsLaneWins(t *testing.T) {
	for text, want := range map[string]bool{
		"....../....../....xx/....../....../......":    true,
		"....../....../...xx./....../....../......":    false,
		"....../....../xx..aa/....../....../......":    false,
		"....../....xx/....../....../....../......":    false,
		"....../.....x/.....x/....../....../......":    false,
		"....../....../.....x/.....x/....../......":    false,
		"....../....../....x./....x./....../......":    false,
		"size=4x5 exit=down:2 ...../...../.x.../.x...": true,
		"size=4x5 exit=down:2 ...../...../...../xxx..": false,
	} {
		b := board(t, text)
		for range 4 {
			if b = b.Turned(model.TurnRight); b.Solved() != want {
				t.Errorf("%s: solved is %v", b, !want)
			}
		}
	}
}

func TestEveryImageThatKeepsTheGoalIsTheSamePuzzle(t *testing.T) {
	for text, images := range map[string]int{
		"XA.../...../.B.../...../.....":                       8,
		"game=lunar XA.../...Y./.B.../...../...#.":            8,
		"size=5x5 exit=right:3 aa.b./...b./xx.../...../#....": 2,
		"size=4x5 exit=up:3 aa.../..x../..x../#....":          2,
		"size=4x4 exit=left:2 aa../..xx/..../#...":            1,
		boardtest.RushExample:                                 1,
	} {
		b, same := board(t, text), 0
		for _, image := range []model.Board{b, b.Turned(model.FlipLeftRight)} {
			for range 4 {
				if image = image.Turned(model.TurnLeft); image.Canonical() == b.Canonical() {
					same++
				}
			}
		}
		if same != images {
			t.Errorf("%s is the same as %d of its images, want %d", b, same, images)
		}
	}
}

func TestEachMetricCountsTheSameMovesItsOwnWay(t *testing.T) {
	moves := []model.Move{{Piece: 'a', Direction: model.Left, Distance: 2}, {Piece: 'a', Direction: model.Left}, {Piece: 'a', Direction: model.Left}, {Piece: 'a', Direction: model.Right, Distance: 1}, {Piece: 'b', Direction: model.Right, Distance: 3}}
	for name, want := range map[string]int{"steps": 8, " Slides": 3, "runs": 2} {
		if metric, err := model.ParseMetric(name); err != nil || metric.Count(moves) != want {
			t.Errorf("%s: got %d, %v", name, metric.Count(moves), err)
		}
	}
	_, unknown := model.ParseMetric("slide")
	if none, err := model.ParseMetric(""); none != "" || err != nil || unknown == nil {
		t.Errorf("no name gives %q, %v, and a wrong one %v", none, err, unknown)
	}
}

func TestAnAnswerIsWrittenInItsMetric(t *testing.T) {
	b, move := board(t, boardtest.RushExample), model.Move{Piece: 'a', Direction: model.Right, Distance: 3}
	for metric, want := range map[model.Metric]string{model.Steps: "3\na r\na r\na r\n", model.Slides: "1\na r 3\n"} {
		if got, err := b.Answer([]model.Move{move}, metric); got != want || err != nil {
			t.Errorf("%s: got %q, %v", metric, got, err)
		}
	}
	if _, err := b.Answer([]model.Move{move, move}, ""); err == nil || err.Error() != "move 2: a is blocked by o" {
		t.Errorf("got %v", err)
	}
	if got, _ := board(t, "..X../...../...../..A../.....").Answer([]model.Move{{Piece: 'X', Direction: model.Down, Distance: 2}}, ""); got != "XD\n\n"+rows("...../...../..X../..A../.....") {
		t.Errorf("got %q", got)
	}
}

func TestAVariantIsCheckedAndKnowsItsPieces(t *testing.T) {
	for tag, want := range map[[3]string]string{
		{"rush", "5x7", ""}:       "game=rush size=5x7 exit=right:3, 2 to 7, wall",
		{"rush", "4x7", "UP:7"}:   "game=rush size=4x7 exit=up:7, 2 to 7, wall",
		{"rush", "4x7", "down:1"}: "game=rush size=4x7 exit=down:1",
		{"lunar", "7x7", ""}:      "game=lunar size=7x7, 1 to 1, gap",
		{"rush", "4x7", "left:5"}: "the exit left:5 is outside the lot, whose rows are 1 to 4",
		{"rush", "4x7", "up:0"}:   "the exit up:0 is outside the lot, whose columns are 1 to 7",
		{"rush", "", "up"}:        `the exit "up" is not a side`,
		{"rush", "", "north:1"}:   `the exit "north:1" is not a side`,
		{"lunar", "", "up:1"}:     "Lunar Lockout has no exit",
		{"lunar", "5x7", ""}:      "a Lunar Lockout board is",
		{"lunar", "6x6", ""}:      "a Lunar Lockout board is",
		{"chess", "", ""}:         `unknown game "chess"`,
	} {
		v, err := model.ParseVariant(model.Game(tag[0]), tag[1], tag[2])
		got := fmt.Sprint(err)
		if shortest, longest := v.Lengths(); err == nil {
			got = fmt.Sprintf("%s, %d to %d, %s", v, shortest, longest, v.Noun(model.Wall))
		}
		if _, refused := v.Empty(); !strings.HasPrefix(got, want) || (refused == nil) != (err == nil) {
			t.Errorf("%q: got %q, and %v for its board", tag, got, refused)
		}
	}
}

func TestANewPieceGetsTheFirstFreeLetter(t *testing.T) {
	b := board(t, "game=lunar XAC#./YZW../...../...../.....")
	for role, want := range map[model.Role]rune{model.Player: 0, model.Helper: 'B', model.Wall: '#'} {
		if got, free := b.FreeLetter(role); got != want || free != (want != 0) {
			t.Errorf("role %d: got %q, %v", role, got, free)
		}
	}
}

func TestAnUnfinishedLotNamesTheOneCarThatCouldBeX(t *testing.T) {
	for text, want := range map[string]bool{
		"aa..../b...../brr.#./....../....../......": true,
		"aa..../....../rr.ss./....../....../......": false,
		"aa..../r...../r...../....../....../......": false,
		"size=4x4 exit=up:2 ar../ar../.#../.bb.":    true,
	} {
		if err := board(t, text).Finished(); strings.Contains(err.Error(), "in the exit's lane") != want || want && !strings.Contains(err.Error(), "if r in") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestEachTierEndsWhereTheNextBegins(t *testing.T) {
	for _, game := range model.Games() {
		for _, metric := range game.Variant().Metrics() {
			var tiers []model.Tier
			for moves := 1; moves < 100; moves++ {
				tier := game.TierIn(metric, moves)
				if least, most := game.TierRangeIn(metric, tier); moves < least || moves > most || game.TierIn(metric, most) != tier {
					t.Errorf("%s: %d %s is %s, which has %d to %d", game, moves, metric, tier, least, most)
				}
				tiers = append(tiers, tier)
			}
			if !slices.Equal(slices.Compact(tiers), model.Tiers()) {
				t.Errorf("%s in %s has the tiers %v", game, metric, tiers)
			}
		}
	}
}

func TestMovesAreListedInTheMetric(t *testing.T) {
	b := board(t, "size=4x5 #..../.xx../...../.....")
	left, right := model.Move{Piece: 'x', Direction: model.Left, Distance: 1}, model.Move{Piece: 'x', Direction: model.Right, Distance: 1}
	for metric, want := range map[model.Metric][]model.Move{"": {left, right}, model.Slides: {left, right, {Piece: 'x', Direction: model.Right, Distance: 2}}} {
		if got := b.Moves(metric); !slices.Equal(got, want) {
			t.Errorf("%q: got %v", metric, got)
		}
	}
}

func TestTagsAreTidied(t *testing.T) {
	if got := model.NewTags("b", " ", "a \n c", "b ", ""); got != model.NewTags("a c", "b") || !slices.Equal(got.List(), []string{"a c", "b"}) {
		t.Errorf("got %q", got.List())
	}
}

func TestAnExitMustBeOnOneOfTheFourSides(t *testing.T) {
	v := model.Rush.Variant()
	v.Exit.Side = model.Up + 1
	if _, err := v.Empty(); err == nil {
		t.Error("a fifth side is accepted")
	}
}
