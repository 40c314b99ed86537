package model_test

import (
	"bytes"
	_ "embed"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// Every release must open this file. Never change it.
//
//go:embed testdata/format1.gridlock
var format1 string

func readPack(text string) (model.Pack, error) {
	pack, err := model.ReadPack(strings.NewReader(text), model.ReadOptions{File: "p.gridlock"})
	for i := range pack.Puzzles {
		pack.Puzzles[i].Source = ""
	}
	return pack, err
}

func samePack(a, b model.Pack) bool { return a.Title == b.Title && slices.Equal(a.Puzzles, b.Puzzles) }

func format1Pack(t *testing.T) model.Pack {
	return model.Pack{Title: "Format 1: 50% & $x_1$ <b>", Puzzles: []model.Puzzle{
		{Name: "Étape 1", Board: board(t, lunar), Sample: true, Notes: "Two lines, with \"quotes\"\nand a back\\slash."},
		{Name: "関卡", Board: board(t, "#aa.../...b../xxxb../....../cccccc/.....#")},
		{Board: board(t, "E..../...../...../...../....."), Notes: "Unfinished."},
	}}
}

func TestFormat1Opens(t *testing.T) {
	if got, err := readPack(format1); err != nil || !samePack(got, format1Pack(t)) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestPacksAreWrittenForPeople(t *testing.T) {
	var out strings.Builder
	if err := format1Pack(t).Write(&out); err != nil || out.String() != format1 {
		t.Errorf("got %v and\n%s", err, out.String())
	}
}

func TestPacksEditedByHand(t *testing.T) {
	for name, text := range map[string]string{
		"CRLF and a mark": "\uFEFF" + strings.ReplaceAll(format1, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(format1, "\n", "\r"),
		"fence":           "```toml\n" + format1 + "```\n",
		"no-break spaces": strings.ReplaceAll(format1, " = ", "\u00a0=\u00a0"),
		"ellipses":        strings.ReplaceAll(format1, "...", "…"),
		"indented rows":   strings.ReplaceAll(format1, "\n..", "\n    .."),
		"comments":        "# mine\n" + strings.ReplaceAll(format1, "[[puzzle]]", "[[puzzle]] # next [["),
		"no game":         strings.ReplaceAll(format1, "game = \"rush\"\n", ""),
		"game's title":    strings.ReplaceAll(format1, `"rush"`, `"Rush Hour"`),
	} {
		if got, err := readPack(text); err != nil || !samePack(got, format1Pack(t)) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAPacksFaultsStayInTheirPuzzle(t *testing.T) {
	for _, c := range []struct {
		old, with, want string
		left            int
	}{
		{"xxxb..", "xxxbb.", `p.gridlock:25: vehicle "b" is bent at column 5`, 2},
		{"cccccc\n", "", "p.gridlock:23: a row is missing", 2},
		{`"関卡"`, `“関卡”`, "p.gridlock:20: this is not valid TOML", 2},
		{"sample = true", `sample = "yes"`, `p.gridlock:7: "sample" has the wrong kind of value`, 2},
		{`"rush"`, `"chess"`, `p.gridlock:19: unknown game "chess"`, 2},
		{`notes = "Unf`, `nots = "Unf`, `p.gridlock:34: unknown key "nots"`, 3},
		{"B....\n\"\"\"", "B....", "p.gridlock:1", 2},
		{"[[puzzle]]", "[[puzzles]]", `p.gridlock:4: unknown key "puzzles"`, 2},
		{"format = 1", "format = 5", "p.gridlock:1: this pack is format 5, from a newer Gridlock", 0},
		{"format = 1", "format = 5\nnew syntax", "p.gridlock:1: this pack is format 5", 0},
	} {
		pack, err := readPack(strings.Replace(format1, c.old, c.with, 1))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) || len(pack.Puzzles) != c.left {
			t.Errorf("%q: got %d puzzles and %v; want %d and %q", c.with, len(pack.Puzzles), err, c.left, c.want)
		}
	}
}

func wantRoundTrip(t rapid.TB, pack model.Pack) {
	var file bytes.Buffer
	if err := pack.Write(&file); err != nil {
		t.Fatal(err)
	}
	if back, err := readPack(file.String()); err != nil || !samePack(back, pack) {
		t.Fatalf("%+v is written\n%s\nand read as %+v, %v", pack, file.String(), back, err)
	}
}

func TestANoteThatLooksLikeAPastedPackIsKept(t *testing.T) {
	wantRoundTrip(t, model.Pack{Puzzles: []model.Puzzle{{Board: board(t, rush), Notes: "As in:\n```toml\n[[puzzle]]\n```"}}})
}

func TestAnyPackReadsBack(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"\n", "\r", `"""`, "'''", `\`, "\n[[puzzle]]\n", "\nboard = 1", "\uFEFF", "\u00a0", "#", "```", "\x00", "…", "[[[[[[[[[["})
	text := rapid.Map(rapid.SliceOfN(rapid.OneOf(awkward, rapid.String()), 0, 5), func(parts []string) string { return strings.Join(parts, "") })
	puzzle := rapid.Custom(func(t *rapid.T) model.Puzzle {
		return model.Puzzle{Name: text.Draw(t, "name"), Notes: text.Draw(t, "notes"), Caption: text.Draw(t, "caption"), Sample: rapid.Bool().Draw(t, "sample"),
			Board: rapid.OneOf(boardtest.Boards(), boardtest.AnyBoards()).Draw(t, "board"), Chapter: text.Draw(t, "chapter"), Tags: model.NewTags(text.Draw(t, "tag"))}
	})
	boardtest.Check(t, func(t *rapid.T) {
		wantRoundTrip(t, model.Pack{Title: text.Draw(t, "title"), Puzzles: rapid.SliceOfN(puzzle, 0, 4).Draw(t, "puzzles")})
	})
}

func TestTheLongestTextsReadBack(t *testing.T) {
	longest := strings.Repeat("\x01", model.MaxText)
	pack := model.Pack{Title: longest, Puzzles: []model.Puzzle{{Name: longest, Notes: longest, Board: model.Rush.Empty()}}}
	wantRoundTrip(t, pack)
	pack.Puzzles[0].Notes += "!"
	if err := pack.Write(&bytes.Buffer{}); err == nil {
		t.Error("a pack that cannot be read was written")
	}
}

func TestWarningsGoToTheCaller(t *testing.T) {
	var warnings []error
	_, err := model.ReadPack(strings.NewReader(format1+"colour = 3\n"), model.ReadOptions{Warn: func(w *model.ReadError) { warnings = append(warnings, w) }})
	if err != nil || len(warnings) != 1 || !strings.Contains(errors.Join(warnings...).Error(), `line 42: unknown key "colour"`) {
		t.Errorf("got %v and the warnings %v", err, warnings)
	}
}

func FuzzReadPack(f *testing.F) {
	f.Add(format1)
	f.Add(format2)
	f.Add(format3)
	f.Add("title = 'a'\npuzzle = [{board = '" + rush + "'}]")
	f.Fuzz(func(t *testing.T, text string) {
		pack, _ := readPack(text) // what was sound must survive
		wantRoundTrip(t, pack)
		commented, _ := model.ReadPack(strings.NewReader(text), model.ReadOptions{File: "p.gridlock", KeepComments: true})
		var file strings.Builder
		_ = commented.Write(&file) // a failure shows below
		if back, err := readPack(file.String()); err != nil || !samePack(back, pack) {
			t.Fatalf("with its comments it is written\n%s\nand read as %+v, %v", &file, back, err)
		}
	})
}

func BenchmarkReadPackOf100000(b *testing.B) {
	var file strings.Builder
	if err := (model.Pack{Puzzles: slices.Repeat(boardtest.Puzzles(b, lunar, rush), 50_000)}).Write(&file); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if pack, err := readPack(file.String()); err != nil || len(pack.Puzzles) != 100_000 {
			b.Fatal(len(pack.Puzzles), err)
		}
	}
}

func rewritten(t *testing.T, text string) string {
	t.Helper()
	pack, err := model.ReadPack(strings.NewReader(text), model.ReadOptions{File: "p.gridlock", KeepComments: true})
	var out strings.Builder
	if err := errors.Join(err, pack.Write(&out)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestCommentsStayWhereTheyStood(t *testing.T) {
	const grid = "board = \"\"\"\n.....\nA.C..\n..D..\n..X..\nB....\n\"\"\""
	const commented = "#!mine\n\n# the head\nformat = 1 # as ever\ntitle = \"a # b\" # beside\n# under the title\n" +
		"\n# --- part one ---\n\n# about it\n[[puzzle]] # first\n# above\nname = \"\"\ngame = \"lunar\"\n" + grid + " # after\n# sample = true\n" +
		"\n[[puzzle]]\nname = \"\"\ngame = \"lunar\"\n" + grid + "\n\n# the end\n"
	if got := rewritten(t, commented); got != commented {
		t.Errorf("got\n%s\nwant\n%s", got, commented)
	}
}

func TestNoCommentIsLost(t *testing.T) {
	const board = "board = '" + lunar + "'"
	for _, text := range []string{
		"[[puzzle]] # c1\n" + board,
		"# c1\nformat = 1\ntitle = 'Week 1' # c2",
		"// c1\n  [[puzzle]]\n  # c2\n  sample = false # c3\n  notes = '' # c4\n  " + board + "\n  # c5\n  [[puzzle]]\n" + board,
		"[[puzzle]]\nboard = '''\n.....  # c1\nA.C.. // c2\n# c3\n..D..\n..X..\nB....'''",
		"title = ''\npuzzle = [ # c1\n  # c2\n  {" + board + "}, # c3\n  # c4\n] # c5",
	} {
		got := rewritten(t, text)
		for _, comment := range regexp.MustCompile(`c\d`).FindAllString(text, -1) {
			if strings.Count(got, comment) != 1 {
				t.Errorf("%s is not kept once from\n%s\nin\n%s", comment, text, got)
			}
		}
		if again := rewritten(t, got); again != got {
			t.Errorf("%s\nchanges again, to\n%s", got, again)
		}
	}
}

func TestFaultsAreInTheDeclaredGamesTerms(t *testing.T) {
	const small = "aa.../..b../xxb../...../....."
	for _, c := range []struct {
		text string
		game model.Game
		want string
	}{
		{small, model.Rush, "there are 5 rows of 5 squares; a board is 6×6 (Rush Hour)"},
		{`{"game": "rush", "board": "` + small + `"}`, "", "a board is 6×6 (Rush Hour)"},
		{"[[puzzle]]\ngame = 'rush'\nboard = '" + small + "'", "", "a board is 6×6 (Rush Hour)"},
		{"A...../....../..X.../....../....../......", model.Lunar, "a board is 5×5 (Lunar Lockout)"},
	} {
		if _, err := model.ReadPack(strings.NewReader(c.text), model.ReadOptions{Game: c.game}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.text, err, c.want)
		}
	}
}
