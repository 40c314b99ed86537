package model_test

import (
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func misread(t *testing.T, name string) string { return form(t, "../misread/"+name) }

func wantWith(t *testing.T, opts model.ReadOptions, text string, want ...string) {
	t.Helper()
	if got := readForm(text, opts); !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("reading with %+v\n%s\ngot  %q\nwant %q", opts, text, got, want)
	}
}

func TestATableThatMayCountFrom0Or1NeedsItsExit(t *testing.T) {
	one, zero := misread(t, "one9x9.csv"), misread(t, "zero6.csv")
	const both = `put the tag "size=9x9 exit=right:4" above it for 9×9 counted from 1, or "size=9x9 exit=right:5" for 9×9 counted from 0; with no tag, --size and --exit`
	wantWith(t, model.ReadOptions{Size: "9x9"}, one, both)
	wantWith(t, model.ReadOptions{File: "one9x9.csv"}, one, both)
	wantWith(t, model.ReadOptions{Size: "9x9", Exit: "right:7"}, one, both)
	wantWith(t, model.ReadOptions{Size: "9x9", Exit: "right:4"}, one, "/...a...../xx.a...b./")
	wantWith(t, model.ReadOptions{Size: "6x6"}, zero, "two readings fit")
	wantWith(t, model.ReadOptions{Size: "6x6", Exit: "right:4"}, zero, "....../....a./....a./.xx.a./")
	wantWith(t, model.ReadOptions{Size: "6x6", Exit: "left:3"}, zero, "exit=left:3 ...a../...a../xx.a../")
}

func TestTwoPartsOfBoardsAreNeverJoined(t *testing.T) {
	const split = "the blank line above this row splits a board"
	halves := misread(t, "halves.txt")
	wantForm(t, "f", halves, "5: "+split)
	wantForm(t, "f", strings.Replace(halves, "\n\n", "\n\u00a0\n# the second\n", 1), "6: "+split)
	for _, b := range []string{lunar, tight, lot7x7, strings.Join(board(t, boardtest.Crowded).Rows(), "/")} {
		lines := strings.Split(b, "/")
		for at := 1; at < len(lines); at++ {
			text := strings.Join(slices.Insert(slices.Clone(lines), at, ""), "\n")
			if pack, err := model.ReadPack(strings.NewReader(text), model.ReadOptions{}); err == nil || len(pack.Puzzles) > 0 {
				t.Errorf("%s\ngives %v", text, pack.Puzzles)
			}
		}
	}
}

func TestALineOfNumbersAboveAGridIsNotAName(t *testing.T) {
	const refusal = "above a grid is not a form that Gridlock reads"
	wantForm(t, "f", misread(t, "contest-x-not-player.txt"), `! "1" is not a board`, `3: "10 10 24" `+refusal)
	wantForm(t, "f", "6 6\n"+rows(rush)+"6,6,12,,,\n\n"+rows(rush)+"7\n"+rows(rush), `1: "6 6" `+refusal, `8: "6,6,12" `+refusal, "7="+rush)
}

func TestAPlayerOutsideTheAssumedExitsLaneIsPointedOut(t *testing.T) {
	text := misread(t, "other-row.txt")
	const lot = "....../....../....../..b.../xxb..c/.....c"
	wantWith(t, model.ReadOptions{}, text, `~ x is not in the lane of the exit, right:3, so there is no solution; for another exit, put a tag such as "exit=right:5"`, "6="+lot)
	wantWith(t, model.ReadOptions{Exit: "right:5"}, text, "exit=right:5 "+lot)
	wantWith(t, model.ReadOptions{Exit: "right:3"}, text, "6="+lot)
	wantWith(t, model.ReadOptions{File: "case.in"}, text, "6="+lot)
	wantWith(t, model.ReadOptions{}, "[[puzzle]]\nboard = '"+lot+"'", lot)
}

func TestBotsWithOtherLettersAreToBeRenamed(t *testing.T) {
	text := misread(t, "colour-letters.txt")
	const advice = "name the pod X and every bot A to E"
	wantWith(t, model.ReadOptions{}, text, advice)
	wantWith(t, model.ReadOptions{}, strings.Replace(text, "G", "A", 1), advice)
	wantWith(t, model.ReadOptions{}, strings.NewReplacer("G", "A", "Y", "B").Replace(text), "...../..A../...../X..B./.....")
}

func TestOnlyADatabaseRowStatesItsSlides(t *testing.T) {
	row := misread(t, "stale-count.txt")
	for text, want := range map[string]int{row: 6, "02,ooBoAABoooooxooo,9": 2, row[3:]: 0, row[:40]: 0, row[:40] + "Name": 0, "3 " + rush + " 4": 0} {
		if pack, err := model.ReadPack(strings.NewReader(text), model.ReadOptions{}); err != nil || pack.Puzzles[0].StatedSlides != want {
			t.Errorf("%s gives %+v, %v", text, pack.Puzzles, err)
		}
	}
}

func TestABorderIsToBeLeftOut(t *testing.T) {
	wantWith(t, model.ReadOptions{}, misread(t, "walled-12x12.txt"), `! "14" is not a board`, "leave out the border")
}

func TestAFaultyFirstRowIsNotTakenForAName(t *testing.T) {
	wantForm(t, "f", misread(t, "digit-first-row.txt"), `1: "1" at column 1 is a digit, and a digit is not a bot`)
	wantForm(t, "f", rows("?!.$%&"+rush[6:]), `1: unexpected "?"`)
	wantForm(t, "f", "1-2-3\n"+rows(lunar), "1-2-3="+lunar)
	wantForm(t, "f", "Level\n"+rows(lunar[6:]), "2: a row is missing")
}

func TestManyLinesInAnUnknownFormGetOneMessage(t *testing.T) {
	wantForm(t, "f", misread(t, "ends-notation.txt"), " there is no board here in a form that Gridlock reads")
}

func TestAWideRowOfHyphensIsEmptySquares(t *testing.T) {
	const deck = "......./......./.A.C.../......./...X.../......./......."
	for _, mark := range []string{"-", "_"} {
		wantForm(t, "f", "Level\n"+rows(strings.ReplaceAll(deck, ".", mark)), "Level=game=lunar size=7x7 "+deck)
	}
	wantForm(t, "f", "Level 1\n-------\n"+rows(deck)+"-------\n", "Level 1=game=lunar size=7x7 "+deck)
}

func TestATagWithNoSizeTakesRowsThatLookLikeWords(t *testing.T) {
	wantForm(t, "f", "game=rush\n"+rows(tight)+"expert\n"+rows(rush), tight, "expert="+rush)
}

func TestARowOfCellsIsNeitherAnArrowNorAComment(t *testing.T) {
	for _, lot := range []string{"....../....../xx..../.....v/aa...v/......", "....../....../xx..../....../aa...v/.....v", "....../....../xx...e/.#...e/....../......"} {
		wantRead(t, parted(board(t, lot), "\t", ""), lot)
	}
}
