package generator

import (
	"slices"

	"gridlock/internal/base/phrase"
	"gridlock/internal/search/lunar/bfs"
	"gridlock/model"
)

func checkLunar(r Request) error {
	switch bots := mostBots(r); {
	case r.Pieces.Min > bots:
		return impossible("%s has at most %d bots on such a board", r.Game.Title(), bots)
	case r.Walls+r.Pods+r.Pieces.Min >= r.Variant.Rows*r.Variant.Cols:
		return impossible("the board has no room for %s", phrase.Count(r.Walls, "gap"))
	case r.Keep.Solved():
		return impossible("the kept pod is already on the port")
	}
	return nil
}

// wantsStandard reports whether nothing in a request goes beyond the judge's board.
func wantsStandard(r Request) bool { return r.Keep.Standard() && r.Pods == 1 && r.Walls == 0 }

func mostBots(r Request) int {
	if wantsStandard(r) {
		return len(r.Game.Letters(model.Helper))
	}
	return len(r.Variant.Letters(model.Helper))
}

type lunarMutator struct{ *climber }

func newLunarClimber(r *Request, t *counters) attempter {
	c := newClimber(r, t, new(bfs.Explorer))
	c.mutator = lunarMutator{c}
	return c
}

func (l lunarMutator) effort(int, int) effort {
	return effort{temperature: 3.5, exploreLimit: 10_000, work: 1e6, refinement: 1e6}
}

func (l lunarMutator) scatter() model.Board {
	b := l.Keep
	bots := min(max(6-l.Pods+l.rng.IntN(2), l.Pieces.Min), l.Pieces.Max, mostBots(*l.Request))
	for role, n := range [...]int{model.Player: l.Pods, model.Helper: bots, model.Wall: l.Walls} {
		for range n - l.kept(model.Role(role)) {
			b = l.add(b, model.Role(role))
		}
	}
	return b
}

func (l lunarMutator) add(b model.Board, role model.Role) model.Board {
	squares := vacantSquares(b)
	if role != model.Helper {
		squares = slices.DeleteFunc(squares, func(s model.Square) bool { return s == b.Goal()[0] })
	}
	if len(squares) == 0 {
		return b
	}
	return place(b, role, model.Piece{At: pick(l.rng, squares), Length: 1})
}

// mutate moves a piece, or now and then adds or removes a bot.
func (l lunarMutator) mutate(b model.Board) model.Board {
	bots := l.unkept(b, model.Helper)
	unkept := slices.Concat(bots, l.unkept(b, model.Player), l.unkept(b, model.Wall))
	switch choice := l.rng.IntN(10); {
	case choice == 0 && len(bots) > 0:
		return b.Without(pick(l.rng, bots))
	case choice == 1 && len(bots)+l.kept(model.Helper) < min(l.Pieces.Max, mostBots(*l.Request)) || len(unkept) == 0:
		return l.add(b, model.Helper)
	}
	// A piece that stays in its row or column keeps half of its effect on the others.
	p := pick(l.rng, unkept)
	moved := p
	if l.rng.IntN(2) == 0 {
		moved.At.Row = l.rng.IntN(l.Variant.Rows)
	} else {
		moved.At.Col = l.rng.IntN(l.Variant.Cols)
	}
	if with, err := b.Without(p).Place(moved); err == nil {
		return with
	}
	return b
}
