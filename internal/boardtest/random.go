package boardtest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"gridlock/model"
)

// Boards draws finished boards of any game.
func Boards() *rapid.Generator[model.Board] {
	return rapid.Custom(func(t *rapid.T) model.Board {
		game := rapid.SampledFrom(model.Games()).Draw(t, "game")
		return Random(game, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
	})
}

// Random makes a finished board. It may have skipped letters, long vehicles,
// walls, or a player that does not face the exit.
func Random(game model.Game, rng *rand.Rand) model.Board {
	b := game.Empty()
	rows, cols := b.Size()
	shortest, longest := game.Lengths()
	place := func(letter rune, adjust func(*model.Piece)) {
		p := model.Piece{Letter: letter, At: model.Square{Row: rng.IntN(rows), Col: rng.IntN(cols)}, Length: shortest, Vertical: rng.IntN(2) == 0}
		for p.Length < longest && rng.IntN(4) == 0 {
			p.Length++
		}
		adjust(&p)
		b, _ = b.With(p) // a piece that does not fit is left out
	}
	for b.Finished() != nil {
		place(rune(game.Letters(model.Player)[0]), func(p *model.Piece) {
			if longest > 1 && rng.IntN(10) > 0 {
				p.At.Row, p.Vertical = b.Goal()[0].Row, false
			}
		})
	}
	for _, letter := range game.Letters(model.Helper) {
		place(letter, func(p *model.Piece) {
			// A vehicle in the exit's lane nearly always leaves no solution.
			p.Vertical = p.Vertical || p.At.Row == b.Goal()[0].Row && rng.IntN(10) > 0
		})
	}
	if rng.IntN(4) == 0 {
		place(model.WallLetter, func(p *model.Piece) { p.Length = 1 })
	}
	return b
}

// AnyBoards draws finished boards of any variant.
func AnyBoards() *rapid.Generator[model.Board] {
	return rapid.Custom(func(t *rapid.T) model.Board {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		if rapid.Bool().Draw(t, "lunar") {
			return anyLunar(rng)
		}
		return AnyLot(rng)
	})
}

// scattered tries each letter on a few squares. A piece that never fits is left out.
func scattered(b model.Board, rng *rand.Rand, letters string, adjust func(*model.Piece)) model.Board {
	rows, cols := b.Size()
	for _, letter := range letters {
		for range 40 {
			p := model.Piece{Letter: letter, At: model.Square{Row: rng.IntN(rows), Col: rng.IntN(cols)}, Length: 1}
			adjust(&p)
			if with, err := b.Place(p); err == nil {
				b = with
				break
			}
		}
	}
	return b
}

func anyLunar(rng *rand.Rand) model.Board {
	side := 5 + 2*rng.IntN(3)
	b, _ := model.Variant{Game: model.Lunar, Rows: side, Cols: side}.Empty()
	letters := "YXWZ"[:1+rng.IntN(3)] + "ABIDFC"[:3+rng.IntN(3)] + "###"[:max(rng.IntN(8)-4, 0)]
	// Near the port's lines, more of them have a solution.
	return scattered(b, rng, letters, func(p *model.Piece) {
		if rng.IntN(2) == 0 {
			p.At.Row = side/2 + rng.IntN(3) - 1
		}
	})
}

// AnyLot is crowded, so that the plain search can go through most.
func AnyLot(rng *rand.Rand) model.Board {
	v := model.Variant{Game: model.Rush, Rows: 4 + rng.IntN(6), Cols: 4 + rng.IntN(6)}
	if rng.IntN(8) == 0 {
		v.Rows, v.Cols = 4+rng.IntN(9), 4+rng.IntN(9)
	}
	v.Exit.Side, v.Exit.Lane = model.Direction(rng.IntN(4)), rng.IntN(v.Rows)
	if v.Exit.Vertical() {
		v.Exit.Lane = rng.IntN(v.Cols)
	}
	b, _ := v.Empty()
	lane := func(p *model.Piece) *int {
		if v.Exit.Vertical() {
			return &p.At.Col
		}
		return &p.At.Row
	}
	b = scattered(b, rng, "x", func(p *model.Piece) { p.Length, p.Vertical, *lane(p) = 2, v.Exit.Vertical(), v.Exit.Lane })
	b = scattered(b, rng, v.Letters(model.Helper)[:v.Rows*v.Cols/4+rng.IntN(3)], func(p *model.Piece) {
		p.Length, p.Vertical = 2+rng.IntN(2)*(1+rng.IntN(8)/7*rng.IntN(6)), rng.IntN(2) == 0
		if *lane(p) == v.Exit.Lane && rng.IntN(10) > 0 {
			p.Vertical = !v.Exit.Vertical()
		}
	})
	return scattered(b, rng, "###"[:rng.IntN(4)], func(p *model.Piece) {
		if *lane(p) == v.Exit.Lane {
			p.Length = 0
		}
	})
}

// ValidBoards draws any board that the model allows: of any variant, with any letters,
// from empty to full, and perhaps unfinished. It favours the judge's variants, and the
// letters that other notations give another meaning.
func ValidBoards() *rapid.Generator[model.Board] {
	return rapid.Custom(func(t *rapid.T) model.Board {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		b := [...]model.Board{model.Lunar.Empty(), model.Rush.Empty(), model.Rush.Empty(), anyLunar(rng), AnyLot(rng), AnyLot(rng)}[rng.IntN(6)].Cleared()
		v := b.Variant()
		all, judges := v.Letters(model.Player)+v.Letters(model.Helper), v.Game.Letters(model.Player)+v.Game.Letters(model.Helper)
		alphabet := [...]string{all, all + "#####", judges, judges + "###", "Ax", "AxoBO#", "xXKPkpv#", "#"}[rng.IntN(8)]
		letters := make([]byte, rng.IntN(1+min(3*len(alphabet)+40, v.Rows*v.Cols)))
		for i := range letters {
			letters[i] = alphabet[rng.IntN(len(alphabet))]
		}
		shortest, longest := v.Lengths()
		return scattered(b, rng, string(letters), func(p *model.Piece) {
			if p.Letter != model.WallLetter {
				p.Length, p.Vertical = shortest+rng.IntN(2)*rng.IntN(1+longest-shortest), rng.IntN(2) == 0
			}
		})
	})
}
