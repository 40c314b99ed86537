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
