package packfile_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// Package model checks a pack's boards, so these tests read through it.

const (
	board  = "board = '" + boardtest.LunarExample + "'\n"
	puzzle = "[[puzzle]]\n" + board
)

// read gives the name of each puzzle after "=", and each fault, or warning after "!".
func read(in io.Reader, file string) (got []string) {
	warn := func(w *model.ReadError) { got = append(got, fmt.Sprint("!", w.Line, ": ", w.Err)) }
	for p, err := range model.Read(in, model.ReadOptions{File: file, Warn: warn}) {
		if err != nil {
			got = append(got, strings.TrimPrefix(err.Error(), file+":"))
		} else {
			got = append(got, "="+p.Name+".")
		}
	}
	return got
}

func wantRead(t *testing.T, file, text, want string) {
	t.Helper()
	if got := read(strings.NewReader(text), file); !slices.EqualFunc(got, strings.Split(want, " | "), strings.HasPrefix) {
		t.Errorf("reading %.300q\ngot  %.500s\nwant %s", text, strings.Join(got, " | "), want)
	}
}

func TestAFaultNamesItsLineAndCostsNoOtherPuzzle(t *testing.T) {
	const two, bad = "format = 2\n", ".....\nA.A..\n..D..\n..X..\nB....\n"
	nested := func(depth int) string {
		return "x = " + strings.Repeat("[", depth) + "1" + strings.Repeat("]", depth) + "\n"
	}
	for text, want := range map[string]string{
		"[[puzzle]]\nname = 'a'\n":                                             "1: the puzzle has no board | =.",
		puzzle + "name = 'a'\nname = 'b'\n":                                    `4: this is not valid TOML: "name" is set twice | =.`,
		puzzle + "x = 1\nx = 2\n":                                              `4: this is not valid TOML: "x" is set twice | =.`,
		puzzle + "name = 1\nnotes = ''\n":                                      `3: "name" has the wrong kind of value | =.`,
		two + "metrics = { rush = 1 }\n":                                       `2: "rush" has the wrong kind of value | =.`,
		two + "\nmetrics = { rush = 'runs' }\n":                                `!3: unknown Rush Hour metric "runs"; choose one of steps, slides | =.`,
		two + puzzle + "tags = 'a'\n":                                          `4: "tags" has the wrong kind of value | =.`,
		puzzle + "tags = 'a'\n":                                                `!3: unknown key "tags"; it needs format = 2 | =. | =.`,
		"format = 1\n" + board:                                                 "2: this board is not in a [[puzzle]] table | =.",
		"format = 1\n[extra]\na = 1\nb = { c = 2 }\n":                          `!2: unknown key "extra" | =.`,
		two + puzzle + "plays = [{ fun = 1 }]\n":                               `!4: unknown key "fun" | =. | =.`,
		two + puzzle + "plays = [{ seconds = 0.0 }]\n":                         "=. | =.",
		two + puzzle + "plays = [{ seconds = -0.1 }]\n":                        "!4: a play's seconds must be | =. | =.",
		two + puzzle + "plays = [{ seconds = inf }]\n":                         "!4: a play's seconds must be | =. | =.",
		two + puzzle + "pins = ['A', 'Q']\n":                                   `!2: the pin "Q" is not | =. | =.`,
		"[[puzzle]]\nboard = ''\n":                                             "1: the board has no rows | =.",
		"[[puzzle]]\nboard = '''\n" + bad + "'''\n":                            "4: there is a second bot | =.",
		"[[puzzle]]\nboard = '''" + bad + "'''\n":                              "3: there is a second bot | =.",
		"[[puzzle]]\n\nboard = \"\"\"\n" + bad + `"""` + "\n":                  "5: there is a second bot | =.",
		"[[puzzle]]\nboard = '''X.X......................'''\n":                "2: row 1: there is a second pod | =.",
		"[[puzzle]]\nboard = \"\"\"X.X......................\"\"\"\n":          "2: row 1: there is a second pod | =.",
		"[[puzzle]]\nboard = '''\n" + bad:                                      "7: this is not valid TOML | =.",
		puzzle + "name = é\n":                                                  "3: this is not valid TOML | =.",
		puzzle + "name\u200b =\u2003'a'\n":                                     "=a. | =.",
		puzzle + "format = 3\nbroken\n":                                        "4: this is not valid TOML | =.",
		"format = 1\ntitle = '" + strings.Repeat("a", model.MaxText+1) + "'\n": "2: a name or note is longer | =.",
		"format = 1\n" + nested(8):                                             `!2: unknown key "x" | =.`,
		"format = 1\n" + strings.Repeat("a.", 8) + "a = 1\n":                   `!2: unknown key "a" | =.`,
		"format = 3\n[problem]\nfor = 'contest'\ngame = 'rush'\nfun = 1\n":     `5: unknown key "fun"; a problem has | =.`,
		// These end the reading.
		"format = 1\n" + nested(9):                            "2: the TOML is nested more than 8 deep",
		"format = 1\n" + strings.Repeat("a.", 20) + "a = 1\n": "2: the TOML is nested more than 8 deep",
		"# mine\nformat = 0\n":                                "2: there is no pack format 0",
		"title = ''\nformat = 5\n":                            "2: this pack is format 5",
	} {
		wantRead(t, "p.gridlock", text+puzzle, want)
	}
}

func TestAKeyOfANewerFormatIsNotReadWhateverItHolds(t *testing.T) {
	for _, text := range []string{
		puzzle + "chapter = 3\n'caption' = 'a'\n", puzzle + "\"chapter\" = 'a'\n[[puzzle.plays]]\nmoves = 'few'\n",
		"tiers.rush = 1\ntiers.lunar = 2\npuzzle = [{ chapter = 'a', tags = 1, " + strings.TrimSpace(board) + " }]\n",
	} {
		warnings := 0
		pack, err := model.ReadPack(strings.NewReader("format = 1\n"+text), model.ReadOptions{Warn: func(*model.ReadError) { warnings++ }})
		if err != nil || warnings < 2 || len(pack.Puzzles) != 1 || pack.Puzzles[0].Chapter+pack.Puzzles[0].Caption != "" {
			t.Errorf("%s\ngives %+v, %v and %d warnings", text, pack.Puzzles, err, warnings)
		}
	}
}

func TestOnlyProseMayHoldAHeader(t *testing.T) {
	for _, quotes := range []string{`"""`, "'''"} {
		prose := quotes + "\n[[puzzle]]\n\n[[puzzle]]\n" + quotes + "\n"
		wantRead(t, "p", "title = "+prose+puzzle+"name = "+prose+"notes = "+prose+puzzle, "=[[puzzle]]\n\n[[puzzle]]\n. | =.")
		wantRead(t, "p", puzzle+"name = "+quotes+"a"+quotes+" broken\n"+puzzle, "3: this is not valid TOML | =.")
	}
}

func TestAPackIsKnownByItsStartOrItsName(t *testing.T) {
	const list = "puzzle = [{ name = 'a', board = '" + boardtest.LunarExample + "' }]\n"
	wantRead(t, "p.txt", "# mine\n\n"+list, "=a.")
	wantRead(t, "p.GRIDLOCK", "by = 'me'\n"+puzzle, `!1: unknown key "by" | =.`)
	wantRead(t, "p.txt", "by = me\n"+boardtest.LunarExample, "=by = me.")
	wantRead(t, "p.txt", boardtest.LunarExample+"\ntitle = mine\n"+boardtest.LunarExample+"\n"+puzzle, "=. | =title = mine. | =.")
}

func TestATableThatIsCutShortOrEndlessIsNotTaken(t *testing.T) {
	broken := io.MultiReader(strings.NewReader(puzzle+puzzle), iotest.ErrReader(io.ErrClosedPipe))
	if got := read(broken, "p"); !slices.Equal(got, []string{"=.", "5: " + io.ErrClosedPipe.Error()}) {
		t.Errorf("got %q", got)
	}
	filler := strings.Repeat("# "+strings.Repeat("a", 1<<19)+"\n", 4)
	wantRead(t, "p", puzzle+puzzle+filler+puzzle, "=. | 8: the table is larger than 2 MiB")
	wantRead(t, "p", puzzle+"x = [[[[[[[[[[\n"+filler, "7: the TOML is nested more than 8 deep")
}
