package model_test

import (
	"fmt"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestATwelveByTwelveNeedsNoTag(t *testing.T) {
	b := boardtest.Board(t, boardtest.Crowded)
	grid := strings.Join(b.Rows(), "\n") + "\n"
	for _, text := range []string{grid, strings.Join(b.Rows(), "/"), strings.Join(b.Rows(), ""), parted(b, ",", ""), parted(b, " ", "."), "game=rush\n" + grid, strings.ReplaceAll(grid, "x", "X")} {
		wantRead(t, text, b.String())
	}
	wantRead(t, "Large\n"+grid+"\n"+grid+grid, "Large="+b.String(), b.String(), b.String())
	wantRead(t, grid[13:], `f:1: there are 11 rows of 12 squares; if none is lost and this is a lot, put the tag "game=rush size=11x12"`)
}

func TestCaseTellsVehiclesApartOnlyWhereItMust(t *testing.T) {
	const rest = "/......./......./xx...../......./......./......."
	tag := "game=rush size=7x7 exit=right:4 "
	wantRead(t, tag+"aaAA.BB"+rest, tag+"aaAA.BB")
	wantRead(t, tag+"aaCC.BB"+rest, tag+"aaCC.BB")
	wantRead(t, "size=7x7 aaCC.BB"+rest, tag+"aacc.bb")
	wantRead(t, tag+"ooOO.bb"+rest, tag+"ooOO.bb")
	wantRead(t, tag+"aaAA.XX"+rest, `f:1: row 1: "X" at column 6 and "x" are both used`)
	wantRead(t, rows("aaAA.BB"+rest), "f:1: a letter is used in both cases")
	b := boardtest.Board(t, "game=rush aaAA../....../xx..../....../....../......")
	if _, ok := b.Database(); ok || b.Standard() || boardtest.Board(t, b.String()) != b {
		t.Errorf("%v is taken for the judge's", b)
	}
}

func TestATableOfFiftyOneVehicles(t *testing.T) {
	table := "car,orientation,col,row,length\nX,H,1,6,2\n"
	for n := range 51 {
		name := string(rune('A' + n%23))
		if n >= 23 {
			name = string(rune('A'+n/23-1)) + name
		}
		if n == 50 {
			pack, _ := model.ReadPack(strings.NewReader(table), model.ReadOptions{})
			if len(pack.Puzzles) != 1 || len(pack.Puzzles[0].Board.Pieces()) != 51 || pack.Puzzles[0].Board.Variant().String() != "game=rush size=12x12 exit=right:6" {
				t.Fatalf("got %v", pack.Puzzles)
			}
		}
		table += fmt.Sprintf("%s,H,%d,%d,2\n", name, 3+n%5*2, 12-n/5)
	}
	wantRead(t, table, "f:1: there are 52 vehicles, and a lot holds at most 51")
}
