package assist

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// Crowded boards keep the plain search quick.
var samples = []string{
	boardtest.LunarExample,
	"A.D../B..../....E/C..X./.....",
	"aa#b#c/#d.b.c/.dxxe./ffgge#/#.hii./#.h###",
}

// plainEdits lists the boards one edit away, by trying every piece everywhere.
func plainEdits(b model.Board) (boards []model.Board) {
	rows, cols := b.Size()
	everywhere := func(on model.Board, p model.Piece) {
		for i := range 2 * rows * cols {
			p.At, p.Vertical = model.Square{Row: i / 2 / cols, Col: i / 2 % cols}, i%2 == 0
			if with, err := on.With(p); err == nil && with != b {
				boards = append(boards, with)
			}
		}
	}
	for _, p := range b.Pieces() {
		if everywhere(b.Without(p), p); b.Role(p) != model.Player {
			boards = append(boards, b.Without(p))
		}
	}
	if letter, ok := FreeLetter(b, model.Helper); ok {
		for length := 1; length <= 3; length++ {
			everywhere(b, model.Piece{Letter: letter, Length: length})
		}
	}
	return boards
}

func TestWhatIfAgreesWithThePlainSearch(t *testing.T) {
	for _, text := range samples {
		b := boardtest.Board(t, text)
		for _, piece := range b.Pieces() {
			base, got, want := b.Without(piece), map[model.Square]int{}, map[model.Square]int{}
			if err := WhatIf(t.Context(), base, piece, "", func(at model.Square, moves int) { got[at] = moves }); err != nil {
				t.Fatal(err)
			}
			for i := range 36 {
				piece.At = model.Square{Row: i / 6, Col: i % 6}
				if with, err := base.With(piece); err == nil {
					want[piece.At] = boardtest.Count(with, "")
				}
			}
			if !maps.Equal(got, want) {
				t.Errorf("%s, %c: got %v, want %v", b, piece.Letter, got, want)
			}
		}
	}
}

func TestRemoveIdleKeepsTheCountAndLeavesNoneIdle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	boards := []model.Board{boardtest.Board(t, "aa#b##/##.b##/xx.b../##.#cc/###.##/dd####")}
	for range 200 {
		boards = append(boards, boardtest.Random(model.Lunar, rng))
	}
	for _, b := range boards {
		p, changed, err := RemoveIdle(t.Context(), b, "")
		if want := boardtest.Count(b, ""); err != nil || p.Moves != want || boardtest.Count(p.Board, "") != want || changed != (p.Board != b) {
			t.Fatalf("%s: got %+v, %v", b, p, err)
		}
		for _, piece := range p.Board.Pieces() {
			if b.Role(piece) == model.Helper && boardtest.Count(p.Board.Without(piece), "") == p.Moves {
				t.Errorf("%s: %c is still idle in %s", b, piece.Letter, p.Board)
			}
		}
	}
}

func TestMakeSolvableUsesTheFewestEdits(t *testing.T) {
	for _, text := range []string{
		"X..../...../...../...../.....",
		"X..../...../...../...../....A",
		"..X../...../...../...../....A",
		"######/######/xx..aa/######/######/######",
		"xx####/######/#.###./######/######/######",
		"######/######/xx###./######/######/######",
	} {
		b := boardtest.Board(t, text)
		proposals, err := MakeSolvable(t.Context(), b, "", 3)
		if err != nil || len(proposals) == 0 {
			t.Fatalf("%s: got %v, %v", b, proposals, err)
		}
		fewest := 0
		for level := []model.Board{b}; !slices.ContainsFunc(level, func(b model.Board) bool { return boardtest.Count(b, "") > 0 }); fewest++ {
			next := map[model.Board]bool{}
			for _, from := range level {
				for _, to := range plainEdits(from) {
					next[to] = true
				}
			}
			level = slices.Collect(maps.Keys(next))
		}
		for _, p := range proposals {
			if len(p.Edits) != fewest || p.Moves < 1 || p.Moves != boardtest.Count(p.Board, "") {
				t.Errorf("%s: got %+v, want %d edits", b, p, fewest)
			}
		}
	}
}

func TestSuggestFindsTheNearestEdit(t *testing.T) {
	for _, text := range samples {
		b := boardtest.Board(t, text)
		target := boardtest.Count(b, "") + 3
		gap := func(moves int) int { return max(moves-target, target-moves) }
		edits, nearest := plainEdits(b), 3
		for _, edited := range edits {
			if moves := boardtest.Count(edited, ""); moves > 0 {
				nearest = min(nearest, gap(moves))
			}
		}
		proposals, err := Suggest(t.Context(), b, "", target, 4)
		if err != nil || len(proposals) == 0 || gap(proposals[0].Moves) != nearest {
			t.Fatalf("%s: got %+v, %v; want one %d from %d", b, proposals, err, nearest, target)
		}
		for _, p := range proposals {
			if !slices.Contains(edits, p.Board) || p.Moves != boardtest.Count(p.Board, "") {
				t.Errorf("%s: %+v is wrong", b, p)
			}
		}
	}
}

func TestAidsCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	b := boardtest.Board(t, boardtest.RushExample)
	_, _, idleErr := RemoveIdle(ctx, b, "")
	_, solvableErr := MakeSolvable(ctx, b, "", 1)
	_, suggestErr := Suggest(ctx, b, "", 20, 1)
	whatIfErr := WhatIf(ctx, b, model.Piece{Letter: 'z', Length: 2}, "", func(model.Square, int) {})
	if errs := []error{idleErr, solvableErr, suggestErr, whatIfErr}; slices.Contains(errs, nil) {
		t.Errorf("got %v", errs)
	}
}

// BenchmarkWhatIf fills the overlay for each piece of a board in turn.
func BenchmarkWhatIf(b *testing.B) {
	boards := map[string]string{"lunar": boardtest.Published[8].Board}
	for _, row := range boardtest.Records() {
		boards[row[4]] = row[0]
	}
	for _, name := range slices.Sorted(maps.Keys(boards)) {
		b.Run(name, func(b *testing.B) {
			start := boardtest.Board(b, boards[name])
			for i := 0; b.Loop(); i++ {
				piece := start.Pieces()[i%len(start.Pieces())]
				if err := WhatIf(b.Context(), start.Without(piece), piece, "", func(model.Square, int) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
