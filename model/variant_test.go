package model_test

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

const (
	lot5x7 = "game=rush size=5x7 exit=down:4 .aaxbb./cd.xeee/cdf.ggh/.dfiiih/.jj.kk."
	lot7x7 = "abccdee/ab..dff/aghiijk/lghxxjk/lgmnnok/ppm..oq/rrssttq"
	deck7  = "##...##/##..A##/B...C../..X..../.D..Y../##...##/##...##"
)

func TestPodsLeaveAndGapsStopNobody(t *testing.T) {
	const tag = "game=lunar size=5x5 "
	for _, c := range []struct{ before, move, want string }{
		{"...../...../Y..A./...../X....", "YR", "...../...../...A./...../X...."},
		{"...../...../Y..A./...../.....", "YR", tag + "...../...../..YA./...../....."},
		{"...../...../B..A./...../X...Y", "BR", tag + "...../...../..BA./...../X...Y"},
		{"...../...../X...A/...../....Y", "XR", tag + "...../...../...XA/...../....Y"},
		{"X..#A/...../...../...../.....", "XR", "nothing would stop X from falling into the gap"},
		{"X..A#/...../...../...../.....", "XR", tag + "..XA#/...../...../...../....."},
	} {
		after, err := board(t, tag+c.before).Apply(model.Move{Piece: rune(c.move[0]), Direction: model.Right})
		got := after.String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want || after.Solved() != strings.Contains(c.want, "..YA") {
			t.Errorf("%s, %s: got %s, want %s", c.before, c.move, got, c.want)
		}
	}
}

func TestWithKeepsToTheJudgesPieces(t *testing.T) {
	for _, letter := range "YF#" {
		p := model.Piece{Letter: letter, Length: 1}
		_, refused := board(t, lunar).With(p)
		if placed, err := board(t, lunar).Place(p); refused == nil || err != nil || placed.Standard() || placed.Without(p) != board(t, lunar) {
			t.Errorf("%c: With gives %v, and Place %s, %v", letter, refused, placed, err)
		}
	}
}

func TestEveryVariantReadsBackInEverySpelling(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.AnyBoards().Draw(t, "board")
		tag, quoted := b.Variant().String(), `"`+strings.Join(b.Rows(), `","`)+`"`
		shouted := b.Grid()
		if max(b.Variant().Rows, b.Variant().Cols) <= 9 {
			shouted = strings.ToUpper(shouted)
		}
		for _, text := range []string{
			b.Grid(), b.String(), shouted, strings.ReplaceAll(b.Grid(), "\n", "\r\n\r\n"), strings.ReplaceAll(b.Grid(), "\n", "  # a row\n"),
			tag + " " + strings.Join(b.Rows(), ""), tag + " " + strings.Join(b.Rows(), " "), tag + "\n" + strings.Join(b.Rows(), "/"),
			tag + ",,,\n" + parted(b, ",", ""), tag + "\n" + parted(b, " ", "."), fmt.Sprintf("[%q]", b),
			fmt.Sprintf(`{"game":%q,"size":%q,"exit":%q,"board":[%s]}`, b.Game(), b.Variant().Size(), strings.TrimPrefix(strings.Join(strings.Fields(tag)[2:], ""), "exit="), quoted),
		} {
			if got := readAll(strings.NewReader(text + "\nNext\n" + rows(rush))); !slices.Equal(got, []string{b.String(), "Next=" + rush}) {
				t.Fatalf("%s\nreads as %q", text, got)
			}
		}
	})
}

func TestWhatATagLeavesOut(t *testing.T) {
	wantRead(t, rows(lot7x7), "game=rush size=7x7 exit=right:4 abcc")
	wantRead(t, strings.ReplaceAll(lot7x7, "/", ""), "game=rush size=7x7 exit=right:4 abcc")
	wantRead(t, "Cross\n"+rows(deck7)+"\n"+rows(deck7), "Cross=game=lunar size=7x7 ##", "game=lunar size=7x7 ##")
	wantRead(t, "size=4x5 xx.../...../...../.....", "game=rush size=4x5 exit=right:1 xx")
	wantRead(t, "game=rush size=4x4 aa../..../..../....", "game=rush size=4x4 exit=right:2 aa")
	wantRead(t, "game=rush size=6x6 "+rush, rush)
	wantRead(t, "game=lunar\n"+rows("Y..../A.C../..D../..X../B...."), "game=lunar size=5x5 Y")
	wantRead(t, "One: "+lot5x7+"\n"+lot5x7+"\t9\t6\tTwo", "One="+lot5x7, "Two="+lot5x7)

	_, bare, _ := strings.Cut(lot5x7, ":4 ")
	pack, err := model.ReadPack(strings.NewReader("First\n"+rows(bare)+rows(bare)+"\n"+bare+"\ngame=rush "+rush), model.ReadOptions{Size: "5x7", Exit: "down:4"})
	if err != nil || len(pack.Puzzles) != 4 || pack.Puzzles[0].Name != "First" || pack.Puzzles[2].Board.String() != lot5x7 || pack.Puzzles[3].Board.String() != rush {
		t.Errorf("got %v, %v", pack, err)
	}
}

func TestAShapeIsNeverGuessed(t *testing.T) {
	for text, want := range map[string]string{
		rows("Y..../A.C../..D../..X../B...."):                            `f:1: "Y" at column 1 is not allowed`,
		rows(lot7x7[8:]):                                                 "f:1: there are 6 rows of 7 squares",
		"#######/#.....#/#A.C..#/#..D..#/#..X..#/#B....#/#######":        "f:1: the walls around this board may be only a border",
		rows("......./......./......./......./......./......./......."):  "f:1: no piece shows which game",
		rows("x....../x....../......./......./......./......./......."):  "f:1: x is upright",
		rows("aa...../......./......./......./......./......./......."):  "f:1: there is no x",
		rows("......./.AA..../......./..xx.../......./......./......."):  `f:4: both "A" and "x"`,
		"game=rush size=5x7\n" + rows(".aaxbb./cd.xeee/cdf.ggh/.dfiiih"): "f:2: the size is 5×7, but the number of rows is 4",
		"game=rush size=4x4\n" + rows("xx../..../..../..../...."):        "f:2: the size is 4×4, but the number of rows is 5",
		"game=rush size=4x4\n" + rows("xx../.../..../...."):              "f:3: row 2 has 3 squares; a 4×4 row has 4",
		"game=rush size=13x13 xx..":                                      "f:1: a Rush Hour lot has 4 to 12 rows",
		"game=lunar size=6x6 " + rush:                                    "f:1: a Lunar Lockout board is 5×5, 7×7 or 9×9",
		"game=rush exit=down:7 " + rush:                                  "f:1: the exit down:7 is outside the lot, whose columns are 1 to 6",
		"game=rush exit=top " + rush:                                     `f:1: the exit "top" is not a side`,
		"game=rush colour=red " + rush:                                   `f:1: a tag has game, size and exit, but not "colour"`,
		"game=rush size=6x6":                                             "f:1: no board follows this tag",
		"game=lunar ...../...../..#../..X../.....":                       "f:1: row 3: the port cannot be a gap",
		"game=lunar ...../...../..Y../..X../.....":                       "f:1: row 3: pod Y cannot start on the port",
	} {
		wantRead(t, text, want)
	}
}

func TestTurningABoardTakesItsExitAlong(t *testing.T) {
	if got := board(t, "game=rush size=4x5 exit=right:1 xx.../...../...../...aa").Turned(model.TurnRight).String(); got != "game=rush size=5x4 exit=down:4 ...x/...x/..../a.../a..." {
		t.Errorf("got %s", got)
	}
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.AnyBoards().Draw(t, "board")
		for sym, back := range map[model.Symmetry]model.Symmetry{model.TurnLeft: model.TurnRight, model.FlipUpDown: model.FlipUpDown, model.FlipLeftRight: model.FlipLeftRight} {
			turned := b.Turned(sym)
			if turned.Turned(back) != b || turned.Solved() != b.Solved() || len(turned.Moves("")) != len(b.Moves("")) {
				t.Fatalf("%s turns to %s", b, turned)
			}
		}
	})
}

// Every later release must open this file. Never change it.
//
//go:embed testdata/format2.gridlock
var format2 string

func TestFormat2OpensAndIsWrittenForPeople(t *testing.T) {
	pack, err := readPack(format2)
	if err != nil || len(pack.Puzzles) != 3 || pack.Metric(model.Lunar) != model.Runs || pack.Metric(model.Rush) != model.Slides {
		t.Fatalf("got %+v, %v", pack, err)
	}
	const tag = "game=rush size=5x7 exit=down:4 "
	want := model.Puzzle{
		Name: "Way down", Chapter: "Morning", Tags: model.NewTags("two  words", "star", "star"),
		Board: board(t, tag+"#aaxbb./cd.xeee/cdf.ggh/.dfiiih/#######"), Pinned: board(t, tag+"#..x.../...x.../......./......./......."),
		Plays: model.NewPlays(model.Play{Board: "9f2c41d07ab3", Player: "k3x9a1b2", Solved: true, Moves: 8, Par: 6, Seconds: 41.5, Restarts: 1}),
	}
	if got := rewritten(t, format2); pack.Puzzles[0] != want || got != format2 {
		t.Errorf("the first is %+v, and the pack is written\n%s", pack.Puzzles[0], got)
	}
}

func TestAPackIsFormat1WheneverThatHoldsIt(t *testing.T) {
	plain := model.Puzzle{Board: board(t, rush)}
	for i, change := range []func(*model.Pack, *model.Puzzle){
		func(pack *model.Pack, _ *model.Puzzle) {
			pack.Metrics = map[model.Game]model.Metric{model.Rush: model.Steps}
		},
		func(pack *model.Pack, _ *model.Puzzle) {
			pack.Metrics = map[model.Game]model.Metric{model.Rush: model.Slides}
		},
		func(_ *model.Pack, p *model.Puzzle) { p.Board = board(t, lot7x7) },
		func(_ *model.Pack, p *model.Puzzle) { p.Chapter = "One" },
		func(_ *model.Pack, p *model.Puzzle) { p.Tags = model.NewTags("star") },
		func(_ *model.Pack, p *model.Puzzle) { p.Pinned = p.Board },
	} {
		pack := model.Pack{Puzzles: []model.Puzzle{plain}}
		change(&pack, &pack.Puzzles[0])
		var out strings.Builder
		if err := pack.Write(&out); err != nil || !strings.HasPrefix(out.String(), fmt.Sprintf("format = %d\n", min(i+1, 2))) {
			t.Errorf("change %d gives %v and\n%s", i, err, &out)
		}
		wantRoundTrip(t, pack)
	}
}

//go:embed testdata/format3.gridlock
var format3 string

func TestFormat3OpensAndIsWrittenForPeople(t *testing.T) {
	pack, err := readPack(format3)
	if err != nil || pack.Puzzles[0].Caption != "Drag the red car out." || pack.Puzzles[0].Notes != "Private." || rewritten(t, format3) != format3 {
		t.Fatalf("got %+v, %v", pack, err)
	}
	got := []model.TierStarts{pack.TierStarts(model.Rush), pack.TierStarts(model.Lunar)}
	pack.Metrics = nil
	if got = append(got, pack.TierStarts(model.Rush), pack.TierStarts(model.Lunar)); !slices.Equal(got, []model.TierStarts{{8, 15, 24}, {5, 8, 11}, {10, 20, 30}, {5, 8, 11}}) {
		t.Errorf("the tiers start at %v", got)
	}
	for moves, want := range map[int]model.Tier{9: model.Beginner, 10: model.Intermediate, 29: model.Advanced, 30: model.Expert} {
		if got := pack.Tier(model.Rush, moves); got != want {
			t.Errorf("%d steps are %s", moves, got)
		}
	}
}

func TestAPackIsFormat3OnlyIfItMustBe(t *testing.T) {
	for i, change := range []func(*model.Pack, *model.Puzzle){
		func(pack *model.Pack, _ *model.Puzzle) {
			_ = errors.Join(pack.SetTierStarts(model.Rush, model.TierStarts{2, 3, 4}), pack.SetTierStarts(model.Rush, model.TierStarts{25, 45, 62}))
		},
		func(pack *model.Pack, _ *model.Puzzle) { _ = pack.SetTierStarts(model.Rush, model.TierStarts{2, 3, 4}) },
		func(_ *model.Pack, p *model.Puzzle) { p.Caption = "Go." },
		func(_ *model.Pack, p *model.Puzzle) {
			p.Board = board(t, "game=rush size=4x10 ........../xx......../........../..........")
		},
		func(_ *model.Pack, p *model.Puzzle) { p.Board = board(t, "game=rush size=4x4 aaAA/xx../..../....") },
	} {
		pack := model.Pack{Puzzles: []model.Puzzle{{Board: board(t, rush)}}}
		change(&pack, &pack.Puzzles[0])
		var out strings.Builder
		if err := pack.Write(&out); err != nil || !strings.HasPrefix(out.String(), fmt.Sprintf("format = %d\n", min(2*i+1, 3))) {
			t.Errorf("change %d gives %v and\n%s", i, err, &out)
		}
	}
}

func TestFaultsOfFormat3(t *testing.T) {
	const tiers, how = "{ rush.slides = [8, 15, 24], rush.steps = [10, 20, 30] }", "p.gridlock:4: write tiers by game and metric"
	for _, c := range []struct{ old, with, want string }{
		{"8, 15", "15, 15", "p.gridlock:4: tiers need three rising counts"},
		{"15, 24", "24, 24", "three rising counts"},
		{"8, 15", "1, 15", "three rising counts"},
		{"24]", "1000001]", "three rising counts"},
		{"[8, 15", "[2, 8, 15", "three rising counts"},
		{"rush.steps", "rush.runs", `unknown Rush Hour metric "runs"`},
		{tiers, "{ rush = [8, 15, 24] }", how},
		{tiers, "[8, 15, 24]", how},
		{"[8,", `["8",`, how},
		{`"Drag the red car out."`, "3", `"caption" has the wrong kind of value`},
		{"format = 3", "format = 2", `p.gridlock:4: unknown key "tiers"; it needs format = 3`},
	} {
		if _, err := readPack(strings.Replace(format3, c.old, c.with, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.with, err, c.want)
		}
	}
}

func TestFaultsOfFormat2(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{`"runs"`, `"steps"`, `p.gridlock:3: unknown Lunar Lockout metric "steps"`},
		{`"1,1"`, `"2,2"`, `the pin "2,2" is not`},
		{`["star", "two words"]`, `"star"`, `p.gridlock:9: "tags" has the wrong kind of value`},
		{"format = 2", "format = 1", `p.gridlock:3: unknown key "metrics"; it needs format = 2`},
	} {
		if _, err := readPack(strings.Replace(format2, c.old, c.with, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.with, err, c.want)
		}
	}
}

func FuzzTag(f *testing.F) {
	for _, text := range []string{lot5x7, deck7, rows(lot7x7), "size=7x7\n" + rows(deck7), "game=lunar;size=5x5;;\nX;;;;\n;Y;;;\n;;;;\n;;;#;\n;;;;I"} {
		f.Add(text, "", "")
	}
	f.Add(rows(rush), "6x6", "up:2")
	f.Fuzz(func(t *testing.T, text, size, exit string) {
		for p, err := range model.Read(strings.NewReader(text), model.ReadOptions{Size: size, Exit: exit}) {
			if err != nil {
				continue
			}
			if _, err := p.Board.Variant().Empty(); err != nil {
				t.Fatal(err)
			}
			for _, written := range []string{p.Board.Grid(), p.Board.String()} {
				if back, err := model.ParseBoard(written); back != p.Board {
					t.Fatalf("%q reads back as %s, %v", written, back, err)
				}
			}
		}
	})
}
