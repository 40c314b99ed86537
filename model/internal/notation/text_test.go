package notation_test

import (
	"strings"
	"testing"

	"gridlock/model"
)

const (
	tight = "bbbcde/fghcde/fghxxe/iijjkk/llmmnn/ppqqrr" // no dot shows that these are rows
	seven = "......./.A.C.../......./......./...X.../......./.B....."
	nine  = "aa......./........./........./........./xx....b../......b../........./........./......ccc"
)

func TestBoardsAreSplitWhereTheWriterMeant(t *testing.T) {
	doubleSpaced := func(b string) string { return strings.ReplaceAll(rows(b), "\n", "\n\n") }
	readings := []reading{
		{rows(tight) + rows(tight), tight + " | " + tight},
		{rows(seven) + rows(nine) + rows(lunar), "game=lunar size=7x7 " + seven + " | game=rush size=9x9 exit=right:5 " + nine + " | " + lunar},
		{rows(lunar) + "\n" + doubleSpaced(rush) + rows(lunar), lunar + " | " + rush + " | " + lunar},
		{rows(lunar[:23]) + "\n" + rows(lunar), "1: a row is missing | " + lunar},
		{rows(lunar[:11]) + "\n" + rows(lunar[12:]), "4: the blank line above this row splits a board"},
		{rows(lunar[:11]) + "---\n" + rows(lunar[12:]), "1: a row is missing | 4: a row is missing"},
		// Ten rows make two boards, but the gaps say that they are not those two.
		{rows(lunar[:23]) + "\n" + rows(lunar+"/....."), "1: a row is missing | 6: there are 6 rows"},
		{rows(strings.ReplaceAll(lunar, ".", "-")) + rows(strings.ReplaceAll(lunar, ".", "_")), lunar + " | " + lunar},
		{cells(rush) + cells(tight), rush + " | " + tight},
		{cells(lunar) + ",,,,\n" + cells(lunar), lunar + " | " + lunar},
		{",,,,,\n,,,,,\n" + cells(rush) + ",,,,,\n", rush},
		{",,,,,\n\n" + cells(rush) + ",,,\n", rush},
		{strings.ReplaceAll(cells(rush), ",", "\t"), rush},
		{strings.ReplaceAll(strings.ReplaceAll(cells(tight), ",", ";"), "\n", ";;;;\n"), tight},
		{rows(".,.,.,.,.,/A,.,C,.,.,/.,.,D,.,.,/.,.,X,.,.,/B,.,.,.,.,"), lunar},
		{rows(`"....."/"A.C.."/"..D.."/"..X.."/"B...."`), lunar},
		{strings.ReplaceAll(cells(rush), "\n", ",")[:len(cells(rush))-1], rush},
		{strings.ReplaceAll(rush, "/", "|") + "\n" + strings.ReplaceAll(tight, "/", ", ") + "\n" + strings.ReplaceAll(tight, "/", ""), rush + " | " + tight + " | " + tight},
		{rows(lunar[:11]) + "# a remark\n// another\n; a third\n" + rows(lunar[12:]), lunar},
		{rows("ABCDE/..X../...../...../....."), "ABCDE/..X../"},
		{rows("...../...../..X../...../ABCDE") + rows("EDCBA/..X../...../...../....."), "...../...../..X../...../ABCDE | EDCBA/"},
		{"abcdef/abcdef/ghijkl/ghijkl/mnpqrx/mnpqrx\nabcdefabcdefghijklghijklmnpqrxmnpqrx", "~1 | abcdef/abcdef/ | ~2 | abcdef/abcdef/"},
		{"ab#d#fab#d#fg#i#k.g#i#k.m#p#.xm#p#.x", "~1 | ab#d#f/ab#d#f/"},
		{"sep=,\n" + cells(rush), rush},
		{rows(strings.ReplaceAll(lunar, "C..", "C.. # bots")), lunar},
		{strings.NewReplacer("/", "", ".", "-").Replace(lunar) + "\n" + strings.Repeat("-", 25), lunar + " | ...../...../"},
		{rows(rush) + rows(strings.Replace(rush, "aa...o", "aa...o top", 1)) + "\n" + rows(lunar), rush + " | 7: there is text beside this row | " + lunar},
		{rows(rush) + rows(strings.Replace(rush, "p..q.o", "p..q.o next", 1)) + rows(lunar), rush + " | 8: there is text beside this row | " + lunar},
		{"Seven\n" + rows(strings.Replace(lunar, "B....", "B.... end", 1)) + "\n" + lunar, "6: there is text beside this row | " + lunar},
		{rows("A....../......./...X.../......./......."), "1: there are 5 rows of 7 squares"},
		{rows("ab.../ab.../.xx../...../....."), "1: there are 5 rows of 5 squares; if none is lost"},
		{rows("…../A.\u200bC../..D../..X../B…."), lunar},
	}
	for _, rule := range []string{"---", "----", "-------", "===", "***", "~~~", "_______", "------------", "************", strings.Repeat("_", 20), strings.Repeat("-", 20)} {
		readings = append(readings, reading{rule + "\n" + rows(rush) + rule + "\n" + rows(lunar) + rule, rush + " | " + lunar})
	}
	want(t, readings)
}

func TestANameIsNotMistakenForARow(t *testing.T) {
	readings := []reading{
		{`"Say ""hi"", twice",,,,,` + "\n" + cells(rush), `Say "hi", twice=` + rush},
		{`"One";"";"";"";"";""` + "\n" + cells(rush) + "Two , , , , , \n" + cells(rush), "One=" + rush + " | Two=" + rush},
		{rows(tight[:13]) + "# a comment\n" + rows(tight[14:]) + "Next\n" + rows(rush), tight + " | Next=" + rush},
		{`"Half` + "\n" + rows(rush), `"Half=` + rush},
		{`Half"` + "\n" + rows(rush), `Half"=` + rush},
		{"12 " + rush + " Level 3", "Level 3=" + rush},
		{`-1,"` + rush + `",First`, "First=" + rush},
		{"Above\n" + rush + " Beside it\n" + lunar, "Beside it=" + rush + " | " + lunar},
		{"#hard\n" + rows(rush) + "#easier\n" + rows(lunar), rush + " | " + lunar},
		{rush + " p1 q12\n" + rush + " p1 z1\n" + "p1 " + rush, `!1: "p1 q12" looks like limits | ` + rush + " | p1 z1=" + rush + " | p1=" + rush},
		{rush + "\n" + strings.Repeat("Long ", 20), rush + ` | !2: "Long Long Long Long Long Long Long Long …" is not a board`},
		{rush + "\nOne line\nTwo lines\nThree lines\n" + lunar, rush + ` | !2: 2 lines from "One line" on | Three lines=` + lunar},
	}
	for _, name := range []string{"abc", "easy", "basic", "Five", "puzzles", "hardest", "number-9", "a, b, c", "Level 2.1", "v1.2", "Day 1/2", "IMPOSSIBLE", "Counterrevolutionaries", "A long, long way", "12 of 40", "Q: why?", "car park", "Row 3 exit",
		"board.6x6.txt", "level_01_easy", "v1.0.2-final", "**Level-10**", "Bookkeeper", "2026-03-01", "ab.cd.ef.gh.ijklm"} {
		readings = append(readings, reading{name + "\n" + rows(rush) + name + "\n" + rows(tight) + name + "\n" + lunar, name + "=" + rush + " | " + name + "=" + tight + " | " + name + "=" + lunar})
	}
	want(t, readings)
}

func TestADamagedBoardIsNamedAndItsNeighboursAreRead(t *testing.T) {
	var readings []reading
	for text, fault := range map[string]string{
		rows(strings.Replace(tight, "iijjkk", "iijzkk", 1)):                             `6: vehicle "j" at column 3 is one square long`,
		rows(strings.Replace(rush, "aa...o", "aa.zzo", 1)[:35] + "bzrrr."):              `8: the letter "z"`,
		rows(strings.Replace(nine, "xx....b..", "xx....b...", 1)):                       "7: row 5 has 10 squares",
		rows(strings.Replace(seven, "...X...", "...X..", 1)):                            "7: row 5 has 6 squares",
		rows(strings.Replace(lunar, "..D..", "..D", 1)):                                 "5: row 3 has 3 squares",
		rows(strings.Replace(rush, "p..q../", "p..q.. so far/", 1)):                     "6: there is text beside this row",
		strings.Replace(rush, "q", "?", 3):                                              `3: row 2: unexpected "?"`,
		strings.ReplaceAll(tight, "/", "")[:33]:                                         "3: the line has 33 squares",
		strings.ReplaceAll(tight, "/", " ")[:16]:                                        "3: row 3 has 2 squares",
		rush + " " + rush:                                                               "3: 12 rows run together",
		rush[:15] + rush[16:]:                                                           "3: row 3 has 5 squares",
		rush[:13] + rush[14:]:                                                           "3: row 2 has 12 squares",
		"..../..":                                                                       "3: the line has 7 squares",
		rows("a,a,,,,o,easy/p,,,q,,o,/p,x,x,q,,o,/p,,,q,,,/b,,,,c,c,/b,,r,r,r,,"):       "3: there is text beside this row",
		rows("a,a,,,,o,/p,,,q,,o,/p,x,x,q,,o,the car/p,,,q,,,/b,,,,c,c,too/b,,r,r,r,,"): "5: there is text beside this row",
	} {
		readings = append(readings, reading{lunar + "\n\n" + text + "\n\n" + lunar, lunar + " | " + fault + " | " + lunar})
	}
	want(t, readings)
}

func TestATagHoldsForOneBoard(t *testing.T) {
	const tag, grid = "game=rush size=4x4", "..a./xxa./..../...."
	want(t, []reading{
		{tag + "\n" + rows(grid) + "\n" + rows(lunar), small + " | " + lunar},
		{tag + "\n" + rows(grid) + "Seventh\n" + rows(lunar), small + " | Seventh=" + lunar},
		{tag + "\n" + rows(grid) + tag + "\n" + grid + "\n" + lunar, small + " | " + small + " | " + lunar},
		{tag + "\n\n" + strings.ReplaceAll(rows(grid), "\n", "\n\n") + rows(lunar), small + " | " + lunar},
		{tag + "\n```\n" + rows(grid) + "```\n", small},
		{tag + "\n" + rows("..a./xxa./# a remark/..../.... # another"), small},
		{tag + "\n" + cells(grid), small},
		{tag + "\n" + rows("####/xxa./..a./#..#"), "game=rush size=4x4 exit=right:2 ####/"},
		{"Above\n" + tag + "\n" + rows(grid), "Above=" + small},
		{"Before: " + tag + "\n" + rows(grid), "Before=" + small},
		{tag + " " + grid + " 12 -1 After 2", "After 2=" + small},
		{tag + " ..a.xxa......... After", "After=" + small},
		{tag + "\n" + grid + " Beside it", "Beside it=" + small},
		{tag + " ..a. xxa. .... ....", small},
		{`"GAME=rush","Size=4×4",` + grid + " # a remark", small},
		{tag + "\n" + rows("..a./xxa.//..../....") + "\n" + lunar, "2: the size is 4×4, but the number of rows is 2 | 5: there are 2 rows | " + lunar},
		{tag + "\n" + rows(grid+"/"+grid), "2: the size is 4×4, but the number of rows is 8"},
		{tag + "\n" + rows(grid+"/....."), "6: row 5 has 5 squares"},
		{tag + "\n" + rows("..a/xxa./..../...."), "2: row 1 has 3 squares"},
		{tag + "\n" + rows("..a./xxa/..../...."), "3: row 2 has 3 squares"},
		{"Lost\n" + tag + "\nNext one\n" + lunar, "2: no board follows this tag | Next one=" + lunar},
		{tag + " size=4x4 " + grid, "1: the tag must give one size"},
		{tag + " exit= " + grid, "1: the tag must give one exit"},
		{tag + " par=3 " + grid, `1: a tag has game, size and exit, but not "par"`},
		{"game=rush size=4 " + grid, `1: the size "4" is not rows by columns`},
		{"game=rush size=3x4 ..a./xxa./....", "1: a Rush Hour lot has 4 to"},
	})
}

func TestTheCallersSizeHoldsForEveryBoardWithNoTag(t *testing.T) {
	const grid = "..a./xxa./..../...."
	wantReadings(t, model.ReadOptions{Size: "4x4"}, []reading{
		{rows(grid) + rows(grid) + "\n" + grid + "\n..a.xxa.........", strings.Repeat(small+" | ", 3) + small},
		{"First\n" + rows(grid) + "Second\n" + rows(grid), "First=" + small + " | Second=" + small},
		{"game=lunar " + lunar + "\n" + rows(grid), lunar + " | " + small},
		{rows(grid) + rows(grid[5:]), "1: the size is 4×4, but the number of rows is 7"},
		{`["..a.", "xxa.", "....", "...."]`, small},
		{rows(grid) + "\n" + rows("..A./PPA.>/..../...."), small + ` | ~6: "P" is now x | ` + small},
	})
}

func TestALineThatIsLikeABoardIsNeverKeptAsAName(t *testing.T) {
	var readings []reading
	for text, fault := range map[string]string{
		"aabbccddeeffxxgghhii":                 "the line has 20 squares",
		"aabbccddeeffxxgghh1i2":                "the line has 21 squares",
		"abcdefabcdefghijklghijklmnpqrm":       "the line has 30 squares",
		"abcd#eabcd#efgxxh#fgijh#klij##klmm#Z": `row 6: vehicle "z"`,
		"-----A----------X----":                "the line has 21 squares",
		"....................":                 "the line has 20 squares",
		"aabbcc/ddeeff/xxgghh":                 "a row is missing",
		"abcdef abcdef ghijkl":                 "a row is missing",
		"aabb/ccdd/xxee/ffgg":                  "there are 4 rows of 4 squares",
		"abcd/efgh/ijkl/mnpq":                  "there are 4 rows of 4 squares",
		"abcd|efgh|ijkl|mnpq":                  "there are 4 rows of 4 squares",
		"ab.cd.ef.gh.ijkl":                     "the line has 16 squares",
		"aa..bb..cc 12":                        "the line has 10 squares",
		"Level aa..bb..cc":                     "the line has 10 squares",
	} {
		readings = append(readings, reading{text + "\n" + lunar, "1: " + fault + " | " + lunar})
	}
	want(t, readings)
}

func TestAOneLineLotMayBeMostlyWalls(t *testing.T) {
	const walled = "###a#b/###a#b/xx.a#b/##.###/ccddee/######"
	want(t, []reading{{"Walls: " + walled, "Walls=" + walled}, {"12 " + strings.ReplaceAll(walled, "/", "") + " Walls", "Walls=" + walled}})
}

func TestEmptyCellsAtTheEndOfARowFollowTheSize(t *testing.T) {
	want(t, []reading{
		{"size=4x6\n" + rows("a,a,.,.,.,/x,x,.,.,.,/.,.,.,.,.,/.,.,.,.,.,"), "game=rush size=4x6 exit=right:2 aa..../xx..../"},
		{"size=5x5\n" + rows("a,a,.,.,.,,/x,x,.,.,.,,/.,.,.,.,.,,/.,.,.,.,.,,/.,.,.,.,.,,"), "game=rush size=5x5 exit=right:2 aa.../xx.../"},
	})
}

// Six spaced boards have as many rows as seven with no spacing.
func TestManySpreadsheetBoardsAreSplitWithOrWithoutSpacing(t *testing.T) {
	for _, spacing := range []string{"", ",,,,\n"} {
		for _, n := range []int{5, 6, 7} {
			want(t, []reading{{strings.Repeat(cells(lunar)+spacing, n-1) + cells(lunar), strings.Repeat(lunar+" | ", n-1) + lunar}})
		}
	}
}

func TestAFaultyBoardIsDescribedInItsOwnTerms(t *testing.T) {
	const exact = "game=rush size=4x4 exit=right:2 "
	want(t, []reading{
		{exact + "..a./xxa./....", "1: the size is 4×4, but the number of rows is 3"},
		{exact + "..a./xxa/...../....", "1: row 2 has 3 squares"},
		{exact + "..a../xxa../...../.....", "1: row 1 has 5 squares"},
		{"size=4x4 ..a.xxa..........", "1: row 1 has 17 squares"},
		{"[[puzzle]]\nboard = '" + exact + "'", "2: the board has no rows"},
		{"game=lunar " + strings.Replace(lunar, "C", "?", 1), `1: row 2: unexpected "?" at column 3`},
		{"game=lunar " + strings.Replace(lunar, "C", "Q", 1), `1: row 2: "Q" at column 3 is not allowed`},
		{`["X"]`, "1: the line has 1 square,"},
		{rows(strings.Replace(rush, "p..q.o", "PP.q.oK", 1)), `2: row 2 has 7 squares; if "K" marks the exit`},
		{rows(strings.Replace(rush, "p..q.o", "KPPq.o.", 1)), `2: row 2 has 7 squares; if "K" marks the exit`},
		{rows(strings.Replace(rush, "p..q.o", "PP.q.o.", 1)), "2: row 2 has 7 squares; a Rush Hour row has 6"},
		{strings.Repeat("xx...........\n", 12), "1: there are 12 rows of 13 squares"},
		{rows("#######/#....../#xx..../#....../#....../#....../#######"), "2: there are 5 rows of 7 squares"},
		{rows("....../....../..x.../..x.../....../......"), `~1: x is not in the lane of the exit, right:3, so there is no solution; for another exit, put a tag such as "exit=down:3" | ....../`},
	})
}

func TestTheWidestLotMayStartWithARowOfHyphens(t *testing.T) {
	const empty = "------------\n"
	want(t, []reading{{empty + "xx----------\n" + strings.Repeat(empty, 9) + "----------aa", "game=rush size=12x12 exit=right:2"}})
}

func TestANameBeforeAColonIsNotARow(t *testing.T) {
	for _, name := range []string{"A", "Level", "Easy one", "Level 1"} {
		for _, board := range []string{lunar, rush, tight} {
			for _, between := range []string{"/", " ", ""} {
				want(t, []reading{{name + ": " + strings.ReplaceAll(board, "/", between), name + "=" + board}})
			}
		}
	}
}
