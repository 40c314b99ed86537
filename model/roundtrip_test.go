package model_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestEveryValidBoardReadsBackFromAPack(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		var pack model.Pack
		for _, b := range rapid.SliceOfN(boardtest.ValidBoards(), 10, 10).Draw(t, "boards") {
			p := model.Puzzle{Board: b}
			if len(b.Pieces()) > 0 {
				p.Pinned = b
			}
			pack.Puzzles = append(pack.Puzzles, p)
			wantRoundTrip(t, model.Pack{Puzzles: []model.Puzzle{p}}) // alone, it may get an older format
		}
		var first, second strings.Builder
		_ = pack.Write(&first) // a failure shows below
		back, err := model.ReadPack(strings.NewReader(first.String()), model.ReadOptions{KeepComments: true})
		if _ = back.Write(&second); err != nil || second.String() != first.String() {
			t.Fatalf("%s\nis saved again as\n%s%v", &first, &second, err)
		}
	})
}

func TestEveryValidBoardReadsBackFromItsText(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		var grids, lines []string
		for _, b := range rapid.SliceOfN(boardtest.ValidBoards(), 10, 10).Draw(t, "boards") {
			grids, lines = append(grids, b.Grid()), append(lines, b.String())
			var back model.Board
			if err := back.UnmarshalText([]byte(b.String())); back != b {
				t.Fatalf("%s reads back as %s, %v", b, back, err)
			}
		}
		for _, text := range []string{strings.Join(grids, "\n"), strings.Join(lines, "\n"), "# a name\n" + strings.Join(grids, "# 5 steps\n\n# a name\n")} {
			if got := readAll(strings.NewReader(text)); !slices.Equal(got, lines) {
				t.Fatalf("%s\nreads back as\n%s", text, strings.Join(got, "\n"))
			}
		}
	})
}

func TestALargeSquareLotNeedsNoTag(t *testing.T) {
	crowded := board(t, boardtest.Crowded)
	boardtest.Check(t, func(t *rapid.T) {
		b := crowded.Turned(rapid.SampledFrom([]model.Symmetry{0, model.FlipUpDown}).Draw(t, "flip"))
		for _, p := range b.Pieces() {
			if p.Letter != 'x' && rapid.IntRange(0, 4).Draw(t, "drop") == 0 {
				b = b.Without(p)
			}
		}
		grid := strings.Join(b.Rows(), "\n") + "\n"
		if got := readAll(strings.NewReader("Large\n" + grid + "\n" + grid + grid)); !slices.Equal(got, []string{"Large=" + b.String(), b.String(), b.String()}) {
			t.Fatalf("%s\nreads as %q", grid, got)
		}
	})
}

func TestAHandWrittenPackMayUseAnyAlphabet(t *testing.T) {
	const want = "game=rush size=6x6 exit=left:3 ibb#../i..ldd/jxxl../j.keem/ffk..m/gghhhm"
	const tag = "game=rush size=6x6 exit=left:3 "
	for _, format := range []string{"1", "2", "3"} {
		for _, text := range []string{tag + "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", strings.ToUpper(want)} {
			wantRead(t, "format = "+format+"\n[[puzzle]]\nboard = '"+text+"'", want)
		}
		wantRead(t, "format = "+format+"\n[[puzzle]]\nboard = 'IBBx..I..LDDJAAL..J.KEEMFFK..MGGHHHM'", want[len(tag):])
	}
	for _, format := range []string{"1", "2"} { // no vehicle was in capitals then
		wantRead(t, "format = "+format+"\n[[puzzle]]\nboard = '"+tag+strings.ReplaceAll(strings.ToUpper(want[len(tag):]), "X", "x")+"'", want)
	}
}
