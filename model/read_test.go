package model_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// readAll describes what a text yields: "name=board", or the error.
func readAll(in io.Reader) (got []string) {
	for p, err := range model.Read(in, model.ReadOptions{File: "f"}) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, strings.TrimPrefix(p.Name+"="+p.Board.String(), "="))
		}
	}
	return got
}

func wantRead(t *testing.T, text string, want ...string) {
	t.Helper()
	got := readAll(strings.NewReader(text))
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("reading\n%s\ngot  %q\nwant %q", text, got, want)
	}
}

func rows(oneLine string) string { return strings.ReplaceAll(oneLine, "/", "\n") + "\n" }

func parted(b model.Board, comma, vacant string) string {
	var text string
	for _, row := range b.Rows() {
		text += strings.ReplaceAll(strings.Join(strings.Split(row, ""), comma), ".", vacant) + "\n"
	}
	return text
}

func replacing(old, with string) func(model.Board) string {
	return func(b model.Board) string { return strings.ReplaceAll(b.Grid(), old, with) }
}

func utf16(order unicode.Endianness) func(model.Board) string {
	return func(b model.Board) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(b.Grid())
		return text
	}
}

var spellings = map[string]func(model.Board) string{
	"grid":              model.Board.Grid,
	"slashes":           model.Board.String,
	"one line":          replacing("\n", ""),
	"rows by spaces":    replacing("\n", " "),
	"CRLF":              replacing("\n", "\r\n"),
	"CR":                replacing("\n", "\r"),
	"trailing spaces":   replacing("\n", " \t\n"),
	"no-break spaces":   replacing("\n", "\u00a0\n\u00a0"),
	"Windows-1252":      replacing("...", "\x85"),
	"indented":          replacing("\n", "\n\t  "),
	"double spaced":     replacing("\n", "\n\n"),
	"comments between":  replacing("\n", "\n# a comment\n"),
	"comments after":    replacing("\n", "  # a row\n"),
	"slashed comments":  replacing("\n", " // a row\n"),
	"hyphens":           replacing(".", "-"),
	"underscores":       replacing(".", "_"),
	"ellipses":          replacing("...", "…"),
	"UTF-16LE":          utf16(unicode.LittleEndian),
	"UTF-16BE":          utf16(unicode.BigEndian),
	"upper case":        func(b model.Board) string { return strings.ToUpper(b.Grid()) },
	"lower case":        func(b model.Board) string { return strings.ToLower(b.Grid()) },
	"no final newline":  func(b model.Board) string { return strings.TrimSpace(b.Grid()) },
	"byte-order mark":   func(b model.Board) string { return "\uFEFF" + b.Grid() },
	"blank lines":       func(b model.Board) string { return "\n \n" + b.Grid() + "\n\n" },
	"fence":             func(b model.Board) string { return "```text\n" + b.Grid() + "```\n" },
	"cells by spaces":   func(b model.Board) string { return parted(b, " ", ".") },
	"cells by tabs":     func(b model.Board) string { return parted(b, "\t", "") },
	"cells by commas":   func(b model.Board) string { return parted(b, ",", "") },
	"commas and spaces": func(b model.Board) string { return parted(b, ", ", ".") },
	"semicolons":        func(b model.Board) string { return "sep=;\n" + parted(b, ";", "") },
	"quoted cells":      func(b model.Board) string { return parted(b, ",", `""`) },
	"JSON":              func(b model.Board) string { return `["` + strings.Join(b.Rows(), `","`) + `"]` },
	"pretty JSON":       func(b model.Board) string { return "[\n \"" + strings.Join(b.Rows(), "\",\n \"") + "\"\n]" },
	"JSON object": func(b model.Board) string {
		return fmt.Sprintf(`{"game":%q,"board":["%s"],"moves":3}`, b.Game(), strings.Join(b.Rows(), `","`))
	},
}

func TestEverySpellingGivesTheSameBoard(t *testing.T) {
	for name, spell := range spellings {
		t.Run(name, func(t *testing.T) {
			boardtest.Check(t, func(t *rapid.T) {
				b := boardtest.Boards().Draw(t, "board")
				if got := readAll(iotest.OneByteReader(strings.NewReader(spell(b)))); !slices.Equal(got, []string{b.String()}) {
					t.Fatalf("%q reads as %q, want %s", spell(b), got, b)
				}
			})
		})
	}
}

const (
	lunar = boardtest.LunarExample
	rush  = boardtest.RushExample
	tight = "bbbcde/fggcde/f.xxde/hhi.../.ji.kk/.jllmm"
)

func TestDatabaseNotation(t *testing.T) {
	const want = "ibb#../i..ldd/jxxl../j.keem/ffk..m/gghhhm"
	wantRead(t, "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", want)
	wantRead(t, "IBBx..I..LDDJAAL..J.KEEMFFK..MGGHHHM", want)
	wantRead(t, "60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332", want)
	wantRead(t, "60,IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM,2332", want)
	wantRead(t, rows("IBBxoo/IooLDD/JAALoo/JoKEEM/FFKooM/GGHHHM"), want)
	// The cards' A is an ordinary car, and without X the board is only unfinished.
	wantRead(t, "AA...O/P..Q.O/PXXQ.O/P..Q../B...CC/B.RRR.", rush)
	wantRead(t, "AA...O/P..Q.O/PxxQ.O/P..Q../B...CC/B.RRR.", rush)
	wantRead(t, "AA..../....../....../....../....../......", "aa..../")
	wantRead(t, "....../....../AA.xx./....../....../......", `f:1: row 3: both "A" and "x" could be the player's car`)
	wantRead(t, ".....o/.....o/AA..../....../....../......", `f:1: row 1: "o" at column 6 could be a vehicle or empty`)
	wantRead(t, "aaAA../....../xx..../....../....../......", `f:1: row 1: "A" at column 3 and "a" are both used`)

	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.Boards().Draw(t, "board")
		if row, ok := b.Database(); ok {
			if back, err := model.ParseBoard(row); err != nil || back.Canonical() != b.Canonical() {
				t.Fatalf("%s is written %s and read as %s, %v", b, row, back, err)
			}
		}
	})
}

func TestManyBoardsAndTheirTitles(t *testing.T) {
	wantRead(t, rows(lunar)+rows(rush)+rows(lunar), lunar, rush, lunar)
	wantRead(t, rows(lunar)+"---\n"+rows(rush), lunar, rush)
	wantRead(t, lunar+"\n"+rush+"\n", lunar, rush)
	wantRead(t, rows(lunar)+"-----\n"+rows(rush)+"\n------\n\n"+rows(lunar), lunar, rush, lunar)
	wantRead(t, "Level\n-----\n"+rows(lunar), "Level="+lunar)
	wantRead(t, "Level 1: "+lunar, "Level 1="+lunar)
	wantRead(t, "Level 1: "+strings.ReplaceAll(lunar, "/", " "), "Level 1="+lunar)
	wantRead(t, rows(lunar)+format1, lunar, "Étape 1=", "関卡=", "E")
	wantRead(t, `[{"name":"one","board":"`+lunar+`"},["`+strings.ReplaceAll(rush, "/", `","`)+`"]]`, "one="+lunar, rush)
	for _, title := range []string{"Level 1", "expert", "Level", "Easy.", "warm-up", "関卡", "Étape 1", "<b>", "../a b=c", "50% & $x_1$", "7", "these words every count fives", "[hard]", "the-longest-level-of-them-all",
		"Added", "Hmm...", "1.2.3", "Mississippi bookkeeper", "--- Level 1 ---", "https://example.org/a/b", "Set 1: warm-up round", "Wait... what is this one?", "25/12/2026", "TheLongWayRound", "level_01_final.txt", "St.Petersburg"} {
		wantRead(t, title+"\n"+rows(tight)+title+"\n"+rows(lunar)+"\n"+title+"\n\n"+rows(rush), title+"="+tight, title+"="+lunar, title+"="+rush)
	}
	doubleSpaced := func(b string) string { return strings.ReplaceAll(rows(b), "\n", "\n\n") }
	wantRead(t, doubleSpaced(rush)+doubleSpaced(tight), rush, tight)
	wantRead(t, doubleSpaced(rush)+"\n"+doubleSpaced(rush[:34]), rush, "f:14: a row is missing")
}

func TestSpreadsheetsWithEmptyRowsAndColumns(t *testing.T) {
	a, b := parted(board(t, rush), ",", ""), parted(board(t, tight), ",", "")
	wantRead(t, "One,,,,,\n"+a+",,,,,\nTwo,,,,,\n,,,,,\n"+b, "One="+rush, "Two="+tight)
	wantRead(t, a+",,,,,\n"+b, rush, tight)
	wantRead(t, strings.ReplaceAll(a, "\n", ",\n"), rush)
	wantRead(t, strings.ReplaceAll(parted(board(t, lunar), ";", ""), "\n", ";\n"), lunar)
	// The spare column could be on either side.
	wantRead(t, ",a,a,,,,\n,,,,,b,\n,x,x,,,b,\n,c,c,,,,\n,d,d,,,,\n,e,e,,,,\n", "f:1: there are 6 rows of 7 squares")
	// Either of the two empty rows could be the board's.
	wantRead(t, ",,,,\n"+parted(board(t, "A.C../..D../..X../B..../....."), ",", ""), "f:1: it is unclear which 5 of these 6 rows")
}

func TestFaultsNameTheLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		rows("aa...o/p..q.o/pxxq./p..q../b...cc/b.rrr."):  "f:3: row 3 has 5 squares; a Rush Hour row has 6",
		rows("aa..o/p..q.o/pxxq.o/p..q../b...cc/b.rrr."):  "f:1: row 1 has 5 squares; a Rush Hour row has 6",
		rows("aa...o/p..q.o/pxxq.o/p..q../b...cc"):        "f:1: a row is missing: the board has 5, and Rush Hour has 6",
		rows("aa...o/p..q.o/pxxq.o/p..qq./b...cc/b.rrr."): `f:4: vehicle "q" is bent at column 5; a vehicle lies in one row or one column`,
		rows("aa.z.o/p..q.o/pxxq.o/p..q../b...cc/b.rrr."): `f:1: vehicle "z" at column 4 is one square long`,
		rows("aa...o/p..q.o/pxxq.o/p..q../b...aa/b.rrr."): `f:5: the letter "a" at column 5 is also at row 1, column 1`,
		rows("aa...o/p..q.o/pxxq.o/p.?q../b...cc/b.rrr."): `f:4: unexpected "?" at column 3`,
		rows("...../A.C../..D.X/..X../B...."):             "f:4: there is a second pod at column 3",
		rows("EF.../A.C../..D../..X../B...."):             `f:1: "F" at column 2 is not allowed; name the pod X and every bot A to E`,
		rows("...../A.A../..D../..X../B...."):             `f:2: there is a second bot "A" at column 3`,
		rows("...../A.#../..D../..X../B...."):             "f:2: there is a wall at column 3; Lunar Lockout has no walls",
		rows("....../" + rush):                            "f:1: 7 rows run together here",
		"aa...op..q.opxxq.op..q..b...ccb.rrr":             "f:1: the line has 35 squares",
		rows("aa.../p..q./pxxq./p..q./b...c/b.rrr"):       "f:1: there are 6 rows of 5 squares",
		`format = "1"`:                            `f:1: "format" has the wrong kind of value`,
		"iifj.sb.xxasb.n.asblnha..l.h..":          "f:1: the line has 30 squares",
		`{"game":"lunar","board":"` + rush + `"}`: `f:1: the game is "lunar", but the board is Rush Hour's size`,
		`{"moves":3}`:                             `f:1: a JSON object needs "board"`,
		`["aa...o",`:                              "f:1: the JSON is broken",
		"\x89PNG\r\n\x1a\n\x00\x00":               "f:3: this is a binary file",
		"":                                        "f: there is no board here",
		"just some words\n":                       "f: there is no board here",
	} {
		got := readAll(strings.NewReader(text))
		if len(got) == 0 || !strings.HasPrefix(got[len(got)-1], want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAFaultIsTypedAndNamesItsSquare(t *testing.T) {
	_, err := model.ParseBoard(rows("aa...o/p..q.o/pxxq.o/p..qq./b...cc/b.rrr."))
	if fault, ok := errors.AsType[*model.BoardError](err); !ok || fault.Square != (model.Square{Row: 3, Col: 4}) {
		t.Errorf("got %#v", err)
	}
}

// Whatever one slip does to the middle board, it is never read as a board that
// was not written, and is never passed over.
func TestADamagedBoardIsNamedAndNotMerged(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		boards := rapid.SliceOfN(boardtest.Boards(), 3, 3).Draw(t, "boards")
		middle := boards[1].Rows()
		row := rapid.IntRange(0, len(middle)-1).Draw(t, "row")
		switch rapid.IntRange(0, 3).Draw(t, "slip") {
		case 0:
			middle = slices.Delete(middle, row, row+1)
		case 1:
			middle = slices.Insert(middle, row, strings.Repeat(".", len(middle)))
		case 2:
			middle[row] = middle[row][1:]
		case 3:
			middle[row] = "?" + middle[row][1:]
		}
		layout := rapid.SampledFrom([][2]string{{"\n", "\n\n"}, {"\n", "\n"}, {"\n", "\nNext one\n"}, {"/", "\n"}, {"", "\n"}, {"\n\n", "\n\n\n"}}).Draw(t, "layout")
		text := strings.Join([]string{strings.Join(boards[0].Rows(), layout[0]), strings.Join(middle, layout[0]), strings.Join(boards[2].Rows(), layout[0])}, layout[1])
		pack, err := model.ReadPack(strings.NewReader(text), model.ReadOptions{})
		if err == nil || layout != [2]string{"\n", "\n"} && len(pack.Puzzles) != 2 {
			t.Fatalf("%s\ngives %d boards and %v", text, len(pack.Puzzles), err)
		}
		for _, p := range pack.Puzzles {
			if p.Board != boards[0] && p.Board != boards[2] {
				t.Fatalf("%s\ngives %s", text, p.Board)
			}
		}
	})
}

func TestAOneLineBoardThatIsCutShortIsNoTitle(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.Boards().Draw(t, "board")
		forms := []string{b.String(), strings.Join(b.Rows(), ""), strings.Join(b.Rows(), " ")}
		if row, ok := b.Database(); ok {
			forms = append(forms, "60 "+row)
		}
		text := rapid.SampledFrom(forms).Draw(t, "form")
		at := rapid.IntRange(15, len(text)-1).Draw(t, "at")
		for _, damaged := range []string{text[:at], text[:at] + "[" + text[at+1:]} {
			pack, err := model.ReadPack(strings.NewReader(lunar+"\n"+damaged+"\n"+rush), model.ReadOptions{})
			if last := pack.Puzzles[len(pack.Puzzles)-1]; err == nil && len(pack.Puzzles) == 2 || last.Name != "" {
				t.Fatalf("%q is passed over, or names the next board %q", damaged, last.Name)
			}
		}
	})
}

// messagesAbout gives the lines of a text that get an error, a warning or a remark.
func messagesAbout(text string) (lines []int) {
	for _, err := range model.Read(strings.NewReader(text), model.ReadOptions{Warn: func(w *model.ReadError) { lines = append(lines, w.Line) }}) {
		if fault, ok := errors.AsType[*model.ReadError](err); ok {
			lines = append(lines, fault.Line)
		}
	}
	return lines
}

func TestABoardInAListGetsAMessageHoweverShortItIsCut(t *testing.T) {
	for _, before := range []string{"", "60 ", "60,", "Level 2: "} {
		for _, board := range []string{"IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", "hhia../..ia.b/.xxa.b/gge..b/f.ecc./f.ddd.", "abcddeabcf.eaxxf.e", lunar} {
			for n := 1; n <= 16; n++ {
				if cut := before + board[:n]; !slices.Contains(messagesAbout(lunar+"\n"+cut+"\n"+rush), 2) {
					t.Errorf("%q gets no message", cut)
				}
			}
		}
	}
}

func TestACutBoardGetsAMessageAmongBoardsOfAnySize(t *testing.T) {
	for _, board := range []string{"ooooooooooAAooooooooooooo", "game=rush size=4x4 exit=right:2 ..../xx../..../...."} {
		if got := messagesAbout(board + "\nCoo\n" + board); !slices.Equal(got, []int{2}) {
			t.Errorf("among boards like %q, the lines %v get messages", board, got)
		}
	}
}

func TestAFirstLineIsQuestionedOnlyIfItIsLikeNoWord(t *testing.T) {
	for title, want := range map[string][]int{"IBBxoo": {1}, "60 ooBBoC": {1}, "hard": nil, "Book": nil, "myLevel": nil, "warm-up": nil, "Level 1": nil} {
		if got := messagesAbout(title + "\n" + rush + "\nsecond\n" + rows(lunar) + "third\n" + rush); !slices.Equal(got, want) {
			t.Errorf("under %q, the lines %v get messages, want %v", title, got, want)
		}
	}
}

func TestWallsAreNotComments(t *testing.T) {
	const walled = "##...o/p..q.o/pxxq.o/p..q../b...cc/b.rrr."
	wantRead(t, walled+" # hard\n"+rush, walled, rush)
	wantRead(t, parted(board(t, walled), " ", "."), walled)
	wantRead(t, "###### "+strings.ReplaceAll(walled[7:], "/", " "), "######/p")
	wantRead(t, walled+"12?\n"+rush, "f:1: row 6 has 9 squares", rush)
	for _, comment := range []string{"#todo", "#####", "#--------------------", "# - - - - - - -", "# 1 2 3 4 5", "# A B C", "## Part two", "# " + rush} {
		wantRead(t, comment+"\n"+rows(lunar), lunar)
		wantRead(t, comment+"\n#v2.0\nformat = 5\n[[puzzle]]\nboard = '"+rush+"'", "f:3: this pack is format 5")
	}
}

func TestJSONLosesNoBoard(t *testing.T) {
	wantRead(t, `["`+lunar+`"]],["`+rush+`"]`, lunar, "f:1: the JSON is broken")
	wantRead(t, `["aa...o"`+"\n"+`["`+rush+`"]`, "f:1: the JSON is broken", rush)
	wantRead(t, "[\n\""+rush+"\",\n\""+lunar[1:]+"\"]", rush, "f:1: item 2: row 1 has 4 squares")
}

func TestStrayTextIsReported(t *testing.T) {
	wantRead(t, "My levels\nThe first\n"+rows(lunar)+"the end\n", `f:1: "My levels" is not a board`, "The first="+lunar, `f:8: "the end" is not a board`)
	wantRead(t, `{"board":["aa...o"`+"\n"+lunar, "f:1: the JSON is broken", lunar)
}

// endless repeats a text, and counts what has been taken.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefusedEarly(t *testing.T) {
	for _, c := range []struct{ start, repeated, want string }{
		{"", ".", "longer than 1 MiB"},
		{"", "\x00", "binary file"},
		{"", "......\n", "more than 100,000 rows run together"},
		{"", "a.>...\n", "more than 100,000 rows run together"},
		{"", "[\n", "nested more than 8 deep"},
		{"[\n", `"......",` + "\n", "longer than 1 MiB"},
		{"format = 1\nx = ", "[\n", "nested more than 8 deep"},
		{"format = 1\n" + strings.Repeat("a.", 5000) + "b = 1\n", "\n", "nested more than 8 deep"},
		{"format = 1\ntitle = \"\"\"", "words\n", "larger than 2 MiB"},
		{"", "some words\n", "there is no board here"},
		{rush + "\n", "some words\n", "too many faults"},
		{`{"format": 1, "title": "`, "words ", "longer than 1 MiB"},
	} {
		if testing.Short() && strings.Contains(c.repeated, "\n") && !strings.Contains(c.want, "nested") {
			continue // each takes some 100,000 lines
		}
		in := &endless{text: c.repeated}
		_, err := model.ReadPack(io.MultiReader(strings.NewReader(c.start), in), model.ReadOptions{})
		if err == nil || !strings.Contains(err.Error(), c.want) || in.read > 4<<20 {
			t.Errorf("%q: read %d bytes, then %.200v; want %q", c.repeated, in.read, err, c.want)
		}
	}
}

func TestReadStreams(t *testing.T) {
	for _, text := range []string{lunar + "\n", rows(tight) + "\n", "[[puzzle]]\nboard = '" + rush + "'\n"} {
		in, n := &endless{text: text}, 0
		for _, err := range model.Read(in, model.ReadOptions{}) {
			if err != nil {
				t.Fatal(err)
			}
			if n++; n == 1000 {
				break
			}
		}
		if in.read > 2000*len(text) {
			t.Errorf("%q: read %d bytes for %d boards", text, in.read, n)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, spell := range spellings {
		f.Add(spell(board(f, rush)))
		f.Add("Title\n" + spell(board(f, lunar)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for p, err := range model.Read(strings.NewReader(text), model.ReadOptions{}) {
			if err != nil {
				continue
			}
			for _, written := range []string{p.Board.Grid(), p.Board.String()} {
				if back, err := model.ParseBoard(written); back != p.Board {
					t.Fatalf("%q reads back as %s, %v", written, back, err)
				}
			}
		}
	})
}
