package notation_test

import (
	"strings"
	"testing"

	"gridlock/model"
)

func TestATableEndsWhereItsVehiclesDo(t *testing.T) {
	const header = "car,orientation,col,row,length\n"
	const table, remark = header + "X,H,1,2,2\nA,V,3,1,2\n", "size=4x4 exit=right:2\n"
	readings := []reading{
		{remark + "Size,Y,X,Dir,Vehicle_ID\n2,2,1,horizontal,red\n2,1,3,V,a,,\n", `~2: "red" is now x | ` + small},
		{remark + header + "X,H,1,2,2\n\n\nA,V,3,1,2\n", small},
		{remark + header + "X,H,0,1,2\nA,V,2,0,2\n", small},
		{remark + header + "X,H,1,2,2\nA,V,3,1,2\nB,H,1,4,2\nC,H,3,4,2\nD,V,4,1,3\nE,H,1,1,2\n", "game=rush size=4x4 exit=right:2 eead/xxad/...d/bbcc"},
		{remark + header + "X,H,1,2,2\n7,V,3,1,2\nA,H,1,4,2\n", `~2: "7" is now b | game=rush size=4x4 exit=right:2 ..b./xxb./..../aa..`},
		{"size=4x5\n" + header + "X,H,4,4,2\n", "game=rush size=4x5 exit=right:4 ...../...../...../...xx"},
		{"exit=right:1\n" + header + "X,H,0,0,2\nA,V,3,2,2\n", `2: two readings fit this table: put the tag "size=4x4 exit=right:1" above it for 4×4 counted from 0, or "size=5x5 exit=right:1"`},
		{"exit=down:1\n" + header + "X,V,1,1,2\n", `2: two readings fit this table: put the tag "size=4x4 exit=down:1" above it for 4×4 counted from 1, or "size=5x5 exit=down:1"`},
		{header + "X,H,0,1,2\nA,V,2,0,2\n", "~1: the table does not give the lot's size, and is read as 4×4 counted from 0 | " + small},
		{remark + header + "X,H,0,1,2\nA,V,-1,2,2\n", `4: vehicle "A" sticks out`},
		{remark + table + ",H,1,4,2\n", `5: "" in the column "car" is not a name`},
		{remark + table + "B,H,1.5,4,2\n", `5: "1.5" in the column "col" is not a whole number`},
		{remark + table + "B,?,1,4,2\nC,H,1,4\n", `5: "?" in the column "orientation"`},
		{remark + table + "oops\nB,H,1,4,2\n", `5: "" in the column "orientation"`},
		{remark + table + "B,H,4,4,2\n", "2: the vehicles need 4 rows and 5 columns"},
		{"size=4 \n" + table, `2: the size "4" is not`},
		{"size=4x4 par=1\n" + table, "2: a tag has game, size and exit"},
		{"name row length\n" + rows(lunar), "name row length=" + lunar},
	}
	for after, yields := range map[string]string{
		strings.ReplaceAll(lunar, "/", ""): lunar, "---\n" + rows(lunar): lunar, "\n" + rows(lunar): lunar, small: small, "Next\n" + small: "Next=" + small, remark + table: small,
	} {
		readings = append(readings, reading{remark + table + after, small + " | " + yields})
	}
	want(t, readings)
}

func TestAJamIsCheckedAgainstItsLotAndTag(t *testing.T) {
	const jam = "4\n0 1 h 2\n2 0 V 2\n.\n"
	want(t, []reading{
		{jam + lunar, small + " | " + lunar},
		{"game=Rush size=4x4 exit=RIGHT:2\n" + jam, small},
		{"size=4x5\n" + jam, "2: this lot is 4×4, and the size 4x5 was given"},
		{"size=5x4\n" + jam, "2: this lot is 4×4, and the size 5x4 was given"},
		{"game=rush par=1\n" + jam, "2: a tag has game, size and exit"},
		{"size=4x4\n..a.\nxxa.\n....\n....\n5\n0 1 h 2\n.", small + " | game=rush size=5x5 exit=right:2"},
		{"4\n0 1 h 2\n2 3 v 2\n.", "3: vehicle 2 sticks out"},
		{"4\n0 1 h 2\n2 0 d 2\n3 0 e 2\n.\n" + lunar, `3: "2 0 d 2" is not a jam's vehicle | ` + lunar},
		{"4\n0 1 h 2\n2 0 d 2\n" + lunar, `3: "2 0 d 2" is not a jam's vehicle | ` + lunar},
		{"4\n" + rows(rush), "4=" + rush},
	})
}

func TestAGridWithAMarkIsReadStrictly(t *testing.T) {
	const renamed = `"P" is now x`
	sized, arrow := rows("4 4/1/..A./PPA.K/..../...."), rows("..A./PPA.>/..../....")
	want(t, []reading{
		{sized + sized + "Next\n" + sized + "---\n" + lunar, "~1: " + renamed + " | " + small + " | ~7 | " + small + " | ~14 | Next=" + small + " | " + lunar},
		{strings.ToLower(sized), "~1 | " + small},
		{strings.Replace(sized, "\n1\n", "\n2\n", 1), "~1 | " + small}, // many count the player too
		{strings.Replace(sized, "\n1\n", "\n0\n", 1), "!2: this counts 0 other vehicles | ~1 | " + small},
		{rows("4,4/2/,,,A,/K,P,P,A,/,.,,,/,B,B,,"), "~1 | game=rush size=4x4 exit=left:2 ..a./xxa./..../bb.."},
		{rows("4 4/1/.KK./PP..K/..../...."), `1: there is a "K" inside the grid`},
		{rows("4 4/1/..A./QQA.K/..../...."), `1: there is no "P"`},
		{rows("4 4/1/..A./PPA.K/.../...."), "5: row 3 has 3 squares"},
		{rows("4 4/1/P.../P.../AA../..../    K"), "1: the exit's mark is not in line"},
		{rows("4 4/1/K/ P.../ P.../ AA../ ...."), "1: the exit's mark is not in line"},
		{rows("P . . ./P . . ./A A . ./. . . ./ v"), "5: the exit's mark is not in line"},
		{arrow + "\n" + arrow + "Next\n" + arrow, "~1 | " + small + " | ~6 | " + small + " | ~11 | Next=" + small},
		{rows("PPA.→/..A./..../...."), "~1 | game=rush size=4x4 exit=right:1 xxa./..a./"},
		{rows("..../..../..A./PPA.>"), "~1 | game=rush size=4x4 exit=right:4"},
		{rows("↑/X.../X.../..../AA.."), "game=rush size=4x4 exit=up:1 x.../x.../..../aa.."},
		{rows("..../<- AAXX/..../...."), "game=rush size=4x4 exit=left:2 ..../aaxx/"},
		{rows("..1./221.>/..../...."), `~1: "1" is now a, "2" is now x | ` + small},
		{rows("..A./##A.>/..../...."), "2: no car lies in the arrow's lane"},
		{rows("..A./PPA.>/..../AA..>"), "4: this marks a second exit, after the one on line 2"},
		{rows("size=4x4/..A./PPA.>/..../..../...."), "3: the size is 4×4, but the number of rows is 5"},
		{rows(rush) + "v", `7: the arrow is in the lane of "p"`},
		{"6 6\n7\n" + rows(rush), `3: no "K" outside the grid`},
	})
}

func TestALineBesideALotThatMayMarkItsExitIsRefused(t *testing.T) {
	const doubt = "beside the grid may mark an exit"
	want(t, []reading{
		{rows(rush) + "-->", `7: "-->" ` + doubt + " | !7"},
		{"|\n" + rows(rush), `1: "|" ` + doubt},
		{rows(rush) + "goal", `7: "goal" ` + doubt + " | !7"},
		{"exit: left 3\n" + rows(rush), `1: "exit: left 3" ` + doubt},
		{"goal\n" + rows(rush), "goal=" + rush},
		{"  E\n\n" + rows(rush), "E=" + rush},
		{"  E\n" + rush, "E=" + rush},
		{"  E\n  " + strings.ReplaceAll(rush, "/", "\n  "), "E=" + rush},
		{"  Easy one\n" + rows(rush), "Easy one=" + rush},
		{"*\n" + rows(lunar), "*=" + lunar},
	})
}

func TestTheDatabasesLettersAreTakenOnlyFromItsOwnRows(t *testing.T) {
	want(t, []reading{
		{"ooBoAABooooooooo Name", "Name=game=rush size=4x4 exit=right:2 ..b./xxb./"},
		{"exit=left:2\noooooooooooooAAooooooooooooooooooooo", "game=rush size=6x6 exit=left:2"},
		{"12 " + strings.ReplaceAll(lunar, "/", ""), lunar},
		{"..B.AAB.........", "1: the line has 16 squares"},
		{"ooBoAABoooooooooo", "1: the line has 17 squares"},
	})
}

func TestTextInAnUnknownFormGetsOneMessage(t *testing.T) {
	for _, text := range []string{
		"<level name=\"one\">\n<car row=\"2\" col=\"1\">\n", strings.Repeat("1 2 0 0 3 3 0\n", 3), strings.Repeat("1 2 0 0 3 3\n", 6), strings.Repeat("1..2\n", 4),
		strings.Repeat("1 2 0 3 3\n", 5), strings.Repeat("1 2 0 3 3 1\n", 4), strings.Repeat("red 10 20 horizontal\n", 3), rows("Everything/Understood/Background/Particular"), rows("$$%%&/$$%%&/$$%%&"),
	} {
		_, err := model.ReadPack(strings.NewReader(text), model.ReadOptions{})
		if err == nil || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), "form that Gridlock reads") {
			t.Errorf("%s\ngives %v", text, err)
		}
	}
}

func TestAFilesNameGivesATablesSize(t *testing.T) {
	wantReadings(t, model.ReadOptions{File: "lot4x4.csv"}, []reading{{"id,dir,x,y,len\nX,H,0,1,2\nA,V,2,0,2\n", small}})
}

func TestAnArrowPointsAtItsLaneHoweverTheGridIsSpaced(t *testing.T) {
	const up, down = "game=rush size=4x4 exit=up:2 .x../.x../..../aa..", "game=rush size=4x4 exit=down:2 .x../.x../..../aa.."
	want(t, []reading{
		{rows("  ^/ .X../ .X../ ..../ AA.."), up},
		{rows(" ^/.X../.X../....//AA.."), up},
		{rows(" .X../ .X../ ..../ AA../  v"), down},
		{rows("  . X . ./  . X . ./  . . . ./  A A . ./    v"), down},
		{rows(" . X . ./ . X . ./ . . . ./ A A . ./   v"), down},
		{rows("XXAA>/..../..../...."), "game=rush size=4x4 exit=right:1 xxaa/"},
		{rows("AABB/CCDD/EEFF/XXGG>"), "game=rush size=4x4 exit=right:4 aabb/ccdd/eeff/xxgg"},
		{rows("AABB/XXGG>/CCDD/EEFF"), "game=rush size=4x4 exit=right:2 aabb/xxgg/ccdd/eeff"},
		{rows(",,A,,/X,X,A,,>/.,,,,/.,,,,"), small},
		{rows("size=4x4/,,A,,/X,X,A,,>/.,,,,/.,,,,"), small},
		{rows("4 4/1/P.../P.../AA../..../K"), "~1 | game=rush size=4x4 exit=down:1"},
		{rows("4 4/1/..A./PPA.K/..../..../...."), "1: the size is 4×4, but the number of rows is 5"},
		{"v\n" + rows(rush), "v=" + rush},
		{"PPA.>\nNext one\n" + lunar, `!1: "PPA.>" is not a board | Next one=` + lunar},
	})
}

func TestAListOfVehiclesNamesItsFaultyLine(t *testing.T) {
	const tag = "size=4x4 exit=right:2\n"
	const table = tag + "car,orientation,col,row,length\nX,H,1,2,2\n"
	want(t, []reading{
		{"4\n0 1\n2 0 v 2\n.", `2: "0 1" is not a jam's vehicle`},
		{"4\n0 1 h 2\n2 0\n.", `3: "2 0" is not a jam's vehicle`},
		{"4\n0 1 h 2\n2 0 v 2 9\n.", `3: "2 0 v 2 9" is not a jam's vehicle`},
		{"4\n0 1 h 2\n2 a v 2\n.", `3: "2 a v 2" is not a jam's vehicle`},
		{"4\n0 1 h 2\nNext one\n" + lunar, "2: the jam may be cut short | Next one=" + lunar},
		{tag + "car,col,row\nX,1,2\n", `2: this table of vehicles has no column "orientation"`},
		{table + "\nA,?,3,1,2\n", `5: "?" in the column "orientation"`},
		{table + "\nA,V,3\n", `5: "" in the column "row"`},
	})
}

func TestAListOfVehiclesIsReadAmongOtherText(t *testing.T) {
	const tag, header = "size=4x4 exit=right:2\n", "car,orientation,col,row,length\n"
	const table = tag + header + "X,H,1,2,2\nA,V,3,1,2\n"
	want(t, []reading{
		{tag + "| car | dir | x | y | len |\n|---|---|---|---|---|\n| X | H | 1 | 2 | 2 |\n| A | V | 3 | 1 | 2 |\n", small},
		{table + "\nH, or not\n" + lunar, small + " | H, or not=" + lunar},
		{table + "\nOne, two, three\n" + lunar, small + " | One, two, three=" + lunar},
		{table + "ooBoAABooooooooo", small + " | game=rush size=4x4 exit=right:2 ..b./xxb./"},
		{"9\n0 4 h 2\n.", "game=rush size=9x9 exit=right:5"},
		{header + "X,H,1,2,2\nA,V,5,3,3\n", "~1: the table does not give the lot's size, and is read as 6×6 counted from 0 | ....../....../.xx.../"},
		{header + "X,H,0,3,2\nA,V,6,4,3\n", `1: two readings fit this table: put the tag "size=7x7 exit=right:4" above it for 7×7 counted from 0`},
	})
}
