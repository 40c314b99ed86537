package model_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// readForm gives each board or fault, and each warning after "! ". Remarks start with "~ ".
func readForm(text string, opts model.ReadOptions) (got []string) {
	opts.Warn = func(w *model.ReadError) {
		got = append(got, map[bool]string{true: "~ ", false: "! "}[w.Remark]+w.Err.Error())
	}
	for p, err := range model.Read(strings.NewReader(text), opts) {
		if err != nil {
			got = append(got, strings.TrimPrefix(err.Error(), opts.File+":"))
		} else {
			got = append(got, strings.TrimPrefix(p.Name+"="+p.Board.String(), "="))
		}
	}
	return got
}

func wantForm(t *testing.T, file, text string, want ...string) {
	t.Helper()
	if got := readForm(text, model.ReadOptions{File: file}); !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("reading %s\n%s\ngot  %q\nwant %q", file, text, got, want)
	}
}

func form(t testing.TB, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata/forms", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

const course = ".bb.d./..a.d./xxa.d./gccc../g..e../...eff"

const assumed = "~ the table does not give the lot's size, and is read as 6×6"

var forms = map[string][]string{
	"arrow.txt":           {`~ "R" is now x;`, course},
	"five-numbers.txt":    {"1: there are 8 rows of 5 squares, and this is not a form that Gridlock reads"},
	"fuel.txt":            {`! "B0" looks like limits`, "....../...b../xx.b../....../....../......"},
	"jam.txt":             {"Mine-1=" + course},
	"line-8x8.txt":        {"game=rush size=8x8 exit=right:4 ......../...cc.../...k..d./xx.k..d./...k.eee/..bbb.../......../........"},
	"marked-bottom.txt":   {`~ "P" is now x, "X" is now d;`, "game=rush size=6x6 exit=down:3 ..x.../..x..b/.aaa.b/c...../c.dd../......"},
	"marked-right.txt":    {`~ "P" is now x;`, course},
	"notes-column.csv":    {" there is no board here"},
	"vehicles-9x9.csv":    {"game=rush size=9x9 exit=right:5 ........./.....fff./...cc.d../...a..d../xx.a..d.g/...a.eeeg/..bbb..../........./........."},
	"vehicles-from-0.csv": {assumed, `~ "#" is now x;`, course},
	"vehicles.csv":        {assumed, course},
}

func TestEachFormAsPeopleSaveIt(t *testing.T) {
	replacing := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	for name, want := range forms {
		for _, save := range []func(string) string{
			replacing(), replacing("\n", "\r\n"), replacing("\n", "\r"), replacing("\n", "  \n"), replacing(",", ";"), replacing(",", "\t"), replacing(",", ", "),
			replacing("\n", ",,\n"), replacing("\n", "\n\n"), strings.TrimSpace,
			func(s string) string { return "\uFEFF" + s + "\n\n" },
			func(s string) string { return "```\n" + s + "```\n" },
			func(s string) string {
				s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
				return s
			},
		} {
			text, want := save(form(t, name)), slices.Clone(want)
			if strings.HasPrefix(text, "`") && want[0][0] == '1' {
				want[0] = "2" + want[0][1:]
			}
			wantForm(t, name, text, want...)
		}
		if len(want) > 1 || !strings.Contains(want[0], "Gridlock reads") && want[0][0] != ' ' { // among other boards, and twice
			wantForm(t, name, rows(lunar)+"\n"+form(t, name)+"\n"+form(t, name)+"\n"+rush, slices.Concat([]string{lunar}, want, want, []string{rush})...)
		}
	}
}

func tableOf(b model.Board, first int) string {
	text := "Length;ROW;Car ID;Orientation;Column\n"
	for _, p := range b.Pieces() {
		text += fmt.Sprintf("%d;%d;%c;%s;%d\n", p.Length, p.At.Row+first, p.Letter, map[bool]string{true: "Vertical", false: "h"}[p.Vertical], p.At.Col+first)
	}
	return text
}

func TestATableIsReadRightOrRefused(t *testing.T) {
	settled := 0
	boardtest.Check(t, func(t *rapid.T) {
		side, first := rapid.IntRange(4, 9).Draw(t, "side"), rapid.IntRange(0, 1).Draw(t, "first")
		v, _ := model.ParseVariant(model.Rush, fmt.Sprintf("%dx%[1]d", side), "")
		b, _ := v.Empty()
		b, _ = b.With(model.Piece{Letter: 'x', At: model.Square{Row: v.Exit.Lane, Col: rapid.IntRange(0, side-2).Draw(t, "x")}, Length: 2})
		for _, letter := range "abcdefgh"[:rapid.IntRange(0, 8).Draw(t, "vehicles")] {
			at := model.Square{Row: rapid.IntRange(0, side-1).Draw(t, "row"), Col: rapid.IntRange(0, side-1).Draw(t, "col")}
			b, _ = b.With(model.Piece{Letter: letter, At: at, Length: 2, Vertical: rapid.Bool().Draw(t, "vertical")})
		}
		table := tableOf(b, first)
		if got := readForm(table, model.ReadOptions{Size: v.Size(), Exit: v.Exit.String()}); !slices.Equal(got, []string{b.String()}) {
			t.Fatalf("%s\ngives %q, want %s", table, got, b)
		}
		touchesEdge := slices.ContainsFunc(b.Pieces(), func(p model.Piece) bool {
			return first == 0 && min(p.At.Row, p.At.Col) == 0 || first == 1 && max(p.End().Row, p.End().Col) == side-1
		})
		for _, got := range [][]string{
			readForm(table, model.ReadOptions{Size: v.Size()}), readForm(table, model.ReadOptions{File: "4x4/lot" + v.Size() + "_1.csv"}), readForm("size="+v.Size()+"\n"+table, model.ReadOptions{}),
		} {
			if len(got) != 1 || got[0] != b.String() && (touchesEdge || !strings.Contains(got[0], `"size=`+v.Size()+" exit="+v.Exit.String())) {
				t.Fatalf("%s\ngives %q, want %s or the tag that gives it", table, got, b)
			}
		}
		// The manual admits the one case: a large lot from 0, with an empty first row and column.
		unanchored := first == 0 && side > 6 && !strings.Contains(table, ";0")
		if got := readForm(table, model.ReadOptions{}); got[len(got)-1] == b.String() && len(got) == 2 {
			settled++
		} else if !strings.Contains(got[0], `put the tag "size=`) && !unanchored {
			t.Fatalf("%s\ngives %q, want %s or a refusal", table, got, b)
		}
	})
	if settled < 20 && !testing.Short() {
		t.Errorf("only %d tables were read without a size", settled)
	}
}

func TestATablesFaults(t *testing.T) {
	const header = "car,orientation,col,row,length\n"
	table := form(t, "vehicles.csv")
	for text, want := range map[string]string{
		table + "H,V,3,3,2\n":                         `10: vehicle "H" overlaps vehicle "A" of line 3`,
		table + "A,H,1,6,2\n":                         `10: there is a second vehicle "A"`,
		table + "H,D,1,6,2\n":                         `10: "D" in the column "orientation" is not H or V`,
		table + "H,H,1,6\n":                           `10: "" in the column "length" is not a whole number`,
		table + "H,H,1,6,2,5\n":                       "10: the line has 6 cells, and the header has 5",
		table + "H,H,1,6,1\n":                         `10: vehicle "H" has the length 1`,
		table + "H,H,12,13,2\n":                       "1: the vehicles need 13 rows and 13 columns, and do not fit in 12×12",
		table + "#,H,1,6,2\n":                         `1: both "X" and "#" could be the player's car`,
		table + "H,H,6,4,2\n":                         "1: the table does not give the lot's size; if it is 7×7 counted from 1",
		header + "A,H,1,3,2\n":                        `1: no vehicle is called "X"`,
		header + "X,V,3,1,2\n":                        "1: the player is upright",
		header + "X,H,1,3,2\nA,V,4,2,2\n":             `1: two readings fit this table: put the tag "size=5x5 exit=right:3" above it for 5×5 counted from 1, or "size=6x6 exit=right:3" for 6×6`,
		header + "X,H,0,0,2\nA,V,5,4,2\n":             "1: the table does not give the lot's size",
		"car,orientation,x,length\nX,H,1,2\n":         `1: this table of vehicles has no column "row"`,
		"car,dir,x,col,row,length\nX,H,1,1,3,2\n":     `1: the columns "x" and "col" mean the same`,
		"size=4x4\n" + table:                          "2: the vehicles need 6 rows and 6 columns, and do not fit in 4×4",
		"size=4x4 exit=up:3\n" + header + "X,V,3,2,2": "game=rush size=4x4 exit=up:3 ..../..x./..x./....",
	} {
		wantForm(t, "f", text, want)
	}
	wantForm(t, "Rushhour13x13_7.csv", table, "1: a Rush Hour lot has 4 to 12 rows and 4 to 12 columns, not 13×13, the size in the file's name")
	wantForm(t, "f", strings.NewReplacer("1", "1.0", "2", "2.00", "3", "3E+00").Replace(table), assumed, course)
	wantForm(t, "f", table+"H,V,4\n\n"+table, `10: "" in the column "row"`, assumed, course)
	wantForm(t, "f", strings.Replace(table, "B,", "# checked 3 4 2020\nB,", 1)+"\nLevel 2 of 3\n"+table, assumed, course, assumed, "Level 2 of 3="+course)
	wantForm(t, "f", "game=lunar\n"+table, `2: this is a lot with vehicles, and the game "lunar"`)
	wantForm(t, "f", "exit=left:3\n"+form(t, "marked-right.txt"), "2: this lot's exit is right:3, and left:3 was given")
	wantForm(t, "f", "First\n"+table+"Second\n"+table, assumed, "First="+course, assumed, "Second="+course)
	wantForm(t, "f", strings.NewReplacer("A,", "AB,", "length", "length,fuel").Replace(table), `! nothing is read from the column "fuel"`, assumed, `~ "AB" is now a;`, course)
	wantForm(t, "f", "| "+strings.NewReplacer("length\n", "length |\n|---|---|\n| ", ",", " | ", "\n", " |\n| ").Replace(strings.TrimSpace(table))+" |", assumed, course)
	wantForm(t, "f", strings.ReplaceAll(form(t, "vehicles-from-0.csv"), ",", " "), assumed, `~ "#"`, course)
}

func TestJams(t *testing.T) {
	jam := form(t, "jam.txt")
	wantForm(t, "f", jam+strings.Replace(jam, "Mine-1", "111", 1), "Mine-1="+course, "111="+course)
	wantForm(t, "f", strings.ReplaceAll(jam, " ", ","), "Mine-1="+course)
	wantForm(t, "f", "Down\n5\n1 0 v 2\n0 3 h 2\n.", "Down=game=rush size=5x5 exit=down:2 .x.../.x.../...../aa.../.....")
	for text, want := range map[string]string{
		strings.Replace(jam, "0 3 v", "1 2 v", 1):   "10: vehicle 8 overlaps vehicle 1 of line 3",
		strings.Replace(jam, "4 5 h", "5 5 h", 1):   "9: vehicle 7 sticks out of the 6×6 lot",
		strings.Replace(jam, "0 2 h 2", "0 2 2", 1): `3: "0 2 2" is not a jam's vehicle`,
		strings.Replace(jam, "\n6\n", "\n13\n", 1):  "2: a Rush Hour lot has 4 to 12 rows and 4 to 12 columns, not 13×13",
		strings.TrimSuffix(jam, ".\n"):              "10: the jam may be cut short",
	} {
		wantForm(t, "f", text+jam, want, "Mine-1="+course)
	}
}

func TestAMarkedExitOnEachSide(t *testing.T) {
	for want, grid := range map[string]string{
		"right:2 ..a./xxa./..../....": "..A./PPA.>/..../....",
		"left:2 .a../.axx/..../....":  " .A../<.APP/ ..../ ....",
		"up:3 ..../.aa./..x./..x.":    "  ^/..../.AA./..P./..P.",
		"down:1 x.../x.../aa../....":  "P.../P.../AA../..../v",
		"down:2 .x../.x../aa../....":  ". P . ./. P . ./A A . ./. . . ./  v",
		"down:3 ..x./..x./.aa./....":  ".,.,P,./.,.,P,./.,A,A,./.,.,.,./,,v,",
	} {
		wantForm(t, "f", rows(grid), `~ "P" is now x`, "game=rush size=4x4 exit="+want)
		wantForm(t, "f", rows("4 4/1/"+strings.NewReplacer("<", "K", ">", "K", "^", "K", "v", "K").Replace(grid)), `~ "P" is now x`, "game=rush size=4x4 exit="+want)
	}
	wantForm(t, "f", "Level\n"+strings.NewReplacer("R", "x", ">", " →").Replace(strings.ToLower(strings.ReplaceAll(form(t, "arrow.txt"), "R", "X"))), "Level="+course)
	wantForm(t, "f", rows(",b,b,,d,,/,,a,,d,,/x,x,a,,d,,>/g,c,c,c,,,/g,,,e,,,/,,,e,f,f,"), course)
	wantForm(t, "f", rows("size=4x5/..a../xxa..>/...../....."), "game=rush size=4x5 exit=right:2 ")
	right, bottom, arrow := form(t, "marked-right.txt"), form(t, "marked-bottom.txt"), form(t, "arrow.txt")
	for _, mark := range []string{" ->", " =>", " EXIT", " <- exit"} {
		wantForm(t, "f", "Fire exit\n"+strings.Replace(arrow, ">", mark, 1), "~", "Fire exit="+course)
	}
	wantForm(t, "f", "Hidden exit\n"+rows(rush), "Hidden exit="+rush)
	wantForm(t, "f", strings.Replace(right, "7", "3", 1), "! this counts 3 other vehicles, and the grid has 7", "~", course)
	for text, want := range map[string]string{
		strings.Replace(right, "K", "", 1):          `3: no "K" outside the grid marks the exit`,
		right + "K\n":                               "9: this marks a second exit",
		strings.Replace(right, "G..E..\n", "", 1):   "1: the size is 6×6, but the number of rows is 5",
		strings.Replace(right, "6 6", "13 13", 1):   "1: a Rush Hour lot has 4 to 12 rows and 4 to 12 columns, not 13×13",
		strings.Replace(bottom, "  K", "K", 1):      `9: "P" does not lie in the lane of this "K"`,
		strings.Replace(arrow, "G..E..\n", "", 1):   "1: the grid is 5×6, and may have lost",
		arrow + "......\n":                          "1: the grid is 7×6",
		strings.ReplaceAll(arrow, "F", "x"):         `3: the arrow is in the lane of "R", and not of "x"`,
		right[len("6 6\n7\n"):]:                     `3: row 3 has 7 squares; if "K" marks the exit`,
		strings.Replace(arrow, "RRA", "..A", 1):     "3: no car lies in the arrow's lane",
		strings.Replace(arrow, "A.D.>", "A.ZZ>", 1): `3: both "R" and "Z" lie in the arrow's lane`,
	} {
		wantForm(t, "f", text, want)
	}
}

func TestAStrayMarkIsNeverPassedOver(t *testing.T) {
	grid := rows("..P.../..P..B/.AAA.B/C...../C.XX../......")
	for _, text := range []string{grid + "  K\n", "  K\n" + grid, grid + "K", grid + "  E\n\n" + rush, grid + "  exit\n", grid + "^\n", "6 six\n4\n" + grid + "  K\n", "size=6x6\n" + grid + "  K\n", "  *\n" + grid} {
		got := readForm(text, model.ReadOptions{File: "f"})
		if !slices.ContainsFunc(got, func(s string) bool { return strings.Contains(s, "beside the grid may mark an exit") }) || strings.Contains(strings.Join(got, ""), "c.xx..") {
			t.Errorf("%s\ngives %q", text, got)
		}
	}
	// These are names.
	wantForm(t, "f", "J\n"+rows(rush)+"K\n"+rows(tight)+"v\n"+rows(rush)+"Exit\n"+rows(lunar)+"  V\n"+rows(lunar), "J="+rush, "K="+tight, "v="+rush, "Exit="+lunar, "V="+lunar)
	wantForm(t, "f", rush+" Q1\n"+lunar+" A1", "Q1="+rush, "A1="+lunar)
}

func TestTheDatabaseAtOtherSizes(t *testing.T) {
	wantForm(t, "f", "02 ooBoAABoooooxooo 9", "game=rush size=4x4 exit=right:2 ..b./xxb./..../#...")
	wantForm(t, "f", "oooooooBooAABooooooooooox", "game=rush size=5x5 exit=right:3 ...../..b../xxb../...../....#")
	wantForm(t, "f", "2 .......B..AAB...........x 9", "game=rush size=5x5 exit=right:3 ...../..b../xxb../...../....#")
	wantForm(t, "f", "AAXX"+strings.Repeat("o", 45), `~ "A" is now x, "X" is now a`, "game=rush size=7x7 exit=right:1 xxaa.../")
	wantForm(t, "f", "AA"+strings.Repeat("o", 167), "1: a Rush Hour lot has 4 to 12 rows and 4 to 12 columns, not 13×13")
}

func TestATextThatIsRefusedGetsOneTrueMessage(t *testing.T) {
	framed := func(edge, side string) string {
		return edge + "\n" + side + strings.ReplaceAll(rush, "/", side+"\n"+side) + side + "\n" + edge + "\n"
	}
	for text, want := range map[string]string{
		rows("X H 1 3 2/A V 3 2 2/B H 2 1 2/C H 2 4 3/D V 5 1 3"):                            "form that Gridlock reads",
		rows("(0, 2, 2, 'h')/(2, 1, 2, 'v')/(1, 0, 2, 'h')"):                                 "form that Gridlock reads",
		rows("0 2 2 0 4 0/0 0 3 0 4 0/1 1 3 0 4 0/5 6 6 6 0 0/5 0 0 7 0 0/0 0 0 7 8 8"):      "form that Gridlock reads",
		rows("022040/003040/113040/566600/500700/000788"):                                    "form that Gridlock reads",
		rows("00000/20300/00400/00100/50000"):                                                "form that Gridlock reads",
		"<?xml version=\"1.0\"?>\n<level>\n  <car x=\"1\" y=\"2\"/>\n</level>\n":             "form that Gridlock reads",
		framed("+------+", "|"):                                                              "leave out the border",
		framed("┌──────┐", "│"):                                                              "leave out the border",
		framed("########", "#"):                                                              "leave out the border",
		strings.Repeat("aab..........\n", 13):                                                "the board is 13×13",
		strings.Repeat("a,a,b,,,,,,,,,,\n", 13):                                              "the board is 13×13",
		"xx" + strings.Repeat(".", 167):                                                      "the board is 13×13, and Gridlock's go up to 12×12",
		rows("aa.../..b../xxb../...../....."):                                                `put the tag "game=rush size=5x5"`,
		rows("a,a,,,,o,/p,,,q,,o,/p,x,x,q,,o,/p,,,q,,,/b,,,,c,c,/b,,r,r,r,,too easy"):        "line 6: there is text beside this row",
		rows("aabb/c..d/cxxd/....."):                                                         "differ in length",
		strings.Repeat("aa.......\n", 4) + "xx........\n" + strings.Repeat("bb.......\n", 4): "row 5 has 10 squares",
	} {
		got := readForm(text, model.ReadOptions{})
		if len(got) != 1 || !strings.Contains(got[0], want) || strings.Contains(got[0], "Lunar") || strings.Contains(got[0], "Rush Hour") {
			t.Errorf("%s\ngives %q, want only %q", text, got, want)
		}
	}
}

func fuzzForm(f *testing.F, names ...string) {
	for _, name := range names {
		f.Add(form(f, name), name)
	}
	f.Fuzz(func(t *testing.T, text, name string) {
		for p, err := range model.Read(strings.NewReader(text), model.ReadOptions{File: name, Warn: func(*model.ReadError) {}}) {
			if back, _ := model.ParseBoard(p.Board.String()); err == nil && back != p.Board {
				t.Fatalf("%s reads back as %s", p.Board, back)
			}
		}
	})
}

func FuzzTable(f *testing.F)    { fuzzForm(f, "vehicles.csv", "vehicles-9x9.csv", "vehicles-from-0.csv") }
func FuzzJam(f *testing.F)      { fuzzForm(f, "jam.txt") }
func FuzzMarked(f *testing.F)   { fuzzForm(f, "marked-bottom.txt", "marked-right.txt", "arrow.txt") }
func FuzzDatabase(f *testing.F) { fuzzForm(f, "line-8x8.txt", "fuel.txt") }
func FuzzForeign(f *testing.F)  { fuzzForm(f, "five-numbers.txt", "notes-column.csv") }

func BenchmarkReadText(b *testing.B) {
	for name, text := range map[string]string{"database": "60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332\n", "grids": "Level 1\n" + rows(rush) + "\n"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := model.ReadPack(strings.NewReader(strings.Repeat(text, 10_000)), model.ReadOptions{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestJSONPassesOverNothingThatCouldChangeABoard(t *testing.T) {
	const board, upright = `"board": "..x.../..x.../....../.aaa../....../......"`, "..x.../..x.../....../.aaa../....../......"
	const down, lane = "game=rush size=6x6 exit=down:3 " + upright, "~ x is not in the lane"
	for keys, want := range map[string][]string{
		`"exit": "down:3"`:           {down},
		`"exit": null, "walls": []`:  {lane, upright},
		`"exit": "right", "size": 6`: {lane, upright},
		`"name": 7`:                  {lane, "7=" + upright},
		`"author": "me"`:             {`~ nothing is read from the key "author"`, lane, upright},
		`"exit": [6, 3]`:             {`1: "exit" is "[6, 3]", which Gridlock does not read`},
		`"exit": "down"`:             {`1: "exit" is`},
		`"exitRow": 4`:               {`1: "exitRow" may change what the board means`},
		`"walls": [[0, 0]]`:          {`1: "walls" may change`},
		`"name": {}, "notes": 1`:     {`1: "notes" needs text in quotes`},
	} {
		wantForm(t, "f", "{"+board+", "+keys+"}", want...)
	}
	wantForm(t, "f", `{"exit": "down:3", "board": [{`+board+`}, "`+upright+`"]}`, down, down)
	wantForm(t, "f", `{"exit": "up:3", "board": "`+down+`"}`, "1: both up:3 and down:3 are given")
	wantForm(t, "f", `{"gridlock_results": 1, "plays": []}`, "1: these are play-test results")
	wantForm(t, "f", "exit: down 3\n"+rows(upright), `1: "exit: down 3" beside the grid may mark an exit`)
}

func TestLevelDataAsOtherProgramsSaveIt(t *testing.T) {
	const level = `{"game": "rush", "rows": 4.0, "cols": 4.0, "exit": {"side": "left", "lane": 1.0}, "board": ["....", "..xx", "....", "...."], "notes": "%s"}`
	data := func(levels ...string) string { return `{"format": 1.0, "levels": [` + strings.Join(levels, ",") + "]}" }
	const want = "game=rush size=4x4 exit=left:2 ..../..xx/..../...."
	wantForm(t, "f", data(slices.Repeat([]string{fmt.Sprintf(level, strings.Repeat("n", 90_000))}, 13)...), slices.Repeat([]string{want}, 13)...)
	wantForm(t, "f", data(strings.Replace(level, "4.0", "4.5", 1), strings.Replace(level, `, "lane": 1.0`, "", 1), level),
		`1: level 1: "rows" needs a whole number`, `1: level 2: "exit" needs its "lane"`, want)
	wantForm(t, "f", data(`{"game": "lunar", "rows": 5, "cols": 5, "port": {"row": 0, "col": 2}, "board": ["X...A"]}`), `1: level 1: "port" is not the centre`)
}

// Each text gets one message, and reads once its advice has been followed.
func TestAdviceWorks(t *testing.T) {
	const lot = "....../...a../xx.a../...b../...b../......"
	for _, c := range []struct{ text, advice, old, new, want string }{
		{rows(strings.ReplaceAll(lot, "b", "A")), "give one another letter", "A", "b", lot},
		{rows("..X../...../.....   depth 0/..A../....."), `3: there is text beside this row; remove it, or start it with "# "`, "depth", "# depth", "..X../...../...../..A../....."},
		{rows(strings.Replace(lot, "......", "...... top", 1)), "1: there is text beside this row", " top", "", lot},
		{rows(lot + " the end"), "6: there is text beside this row", " the end", "", lot},
		{rows("....../....../AA.xx./....../....../......"), `write the player as "x", any wall as "#"`, "AA.xx.", "xx.##.", "....../....../xx.##./....../....../......"},
		{"exit=right:3 size=6x6\ncar,orientation,col,row,length\nX,H,1,3,2\nA,V,4,2,3\nB,H,3,4,2\n", `5: vehicle "B" overlaps vehicle "A" of line 4`, "B,H,3,4", "B,H,5,6", "....../...a../xx.a../...a../....../....bb"},
	} {
		if got := readForm(c.text, model.ReadOptions{File: "f"}); len(got) != 1 || !strings.Contains(got[0], c.advice) {
			t.Errorf("%s\ngives %q, want %q", c.text, got, c.advice)
		}
		wantForm(t, "f", strings.ReplaceAll(c.text, c.old, c.new), c.want)
	}
	if err := boardtest.Board(t, strings.ReplaceAll(lot, "x", "r")).Finished(); !strings.Contains(err.Error(), "if r in the exit's lane is the player's car, rename it") {
		t.Error(err)
	}
	wantForm(t, "f", strings.Repeat("q1: 2: oooooo oooBoo AAoBoo oooooo oooooo oooooo  # 2 cars\n", 3), slices.Repeat([]string{"q1: 2=....../...b../xx.b../"}, 3)...)
}

func TestATextWithNoBoardGetsOneMessage(t *testing.T) {
	code, _ := os.ReadFile("reader.go")
	for _, text := range []string{string(code), "(define (problem tiny) (:domain lot)\n  (:objects red blue - car)\n  (:init\n    (at red r3 c1))\n  (:goal (at red r3 c5)))\n"} {
		wantForm(t, "f", text, " there is no board here")
	}
	wantForm(t, "f", "Dear all,\nhere is\nmy first try\nat a level\n"+rows(rush), `! 3 lines from "Dear all" on are not boards`, "at a level="+rush)
	wantForm(t, "f", "Dear all,\nhere is\nmy try\n"+rows("aa...o/p..q.o/pxxq.o/p..qq./b...cc/b.rrr."), "! 2 lines", `7: vehicle "q" is bent`)
}
