package generator

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/pacing"
	"gridlock/internal/search/lunar/retrograde"
	"gridlock/model"
)

// A lunarSearch draws without replacement from every shape that fits a request.
type lunarSearch struct {
	*run
	rng      *rand.Rand
	spaces   [retrograde.MaxBots + 1]*retrograde.Space
	byMoves  []shapes // those that hold the kept pieces and are not yet drawn
	keptPod  int      // its square, or -1
	keptBots uint32
	slot     slot // that is being filled
	index    int  // of that slot
}

// shapes has a list for each number of bots in a crafted set. Otherwise all are in the first list.
type shapes [retrograde.MaxBots + 1][]retrograde.Shape

func (r *run) drawFromTable(ctx context.Context) error {
	s := &lunarSearch{run: r, rng: rand.New(rand.NewPCG(r.Seed, 0)), keptPod: -1}
	for _, p := range r.Keep.Pieces() {
		if r.Keep.Role(p) == model.Player {
			s.keptPod = retrograde.Number(p.At)
		} else {
			s.keptBots |= 1 << retrograde.Number(p.At)
		}
	}
	if err := s.gather(ctx); err != nil {
		return err
	}
	moves := Range{r.Moves.Min, min(r.Moves.Max, len(s.byMoves)-1)}
	if r.Crafted {
		r.slots = r.plan(s.record)
	}
	order := fillingOrder(r.slots)
	for n := 0; !r.done(); n++ {
		if r.Crafted {
			s.index, s.slot = order[n], r.slots[order[n]]
		} else {
			s.slot.moves = spread(moves, r.Count, n, s.rng.IntN)
		}
		b, count, err := s.drawNearest(ctx, moves, Exactly(s.slot.moves))
		if err == nil && count == 0 {
			r.result.Exhausted = true
			b, count, err = s.drawNearest(ctx, Range{1, len(s.byMoves) - 1}, r.Moves)
			r.missed(b, count)
			return err
		} else if err == nil {
			err = r.keep(ctx, b, count, s.index)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *lunarSearch) gather(ctx context.Context) error {
	most := min(s.Pieces.Max, retrograde.MaxBots)
	for bots := max(s.Pieces.Min-1, 0); bots <= most; bots++ { // the space with one bot fewer shows which bots are idle
		space, err := retrograde.Measure(ctx, bots)
		if err != nil {
			return err
		}
		s.spaces[bots] = space
		for moves, level := range space.Levels {
			if moves == len(s.byMoves) {
				s.byMoves = append(s.byMoves, shapes{})
			}
			for _, shape := range level {
				switch {
				case moves == 0 || bots < s.Pieces.Min || shape.Bots()&s.keptBots != s.keptBots || s.keptPod >= 0 && shape.Pod() != s.keptPod:
				case !s.Crafted:
					s.byMoves[moves][0] = append(s.byMoves[moves][0], shape)
				case s.suits(shape, moves): // now, so that a sample has enough to choose from
					s.byMoves[moves][bots] = append(s.byMoves[moves][bots], shape)
				}
			}
		}
	}
	if limit := len(s.spaces[most].Levels) - 1; s.Moves.Min > limit {
		verb := "allow"
		if most == 1 {
			verb = "allows"
		}
		return impossible("%s %s at most %s", phrase.Count(most, "bot"), verb, phrase.Count(limit, "move"))
	}
	return nil
}

// drawNearest draws a puzzle whose count is in among, and as near to goal as any that is left.
// The count is 0 if none is left.
func (s *lunarSearch) drawNearest(ctx context.Context, among, goal Range) (model.Board, int, error) {
	var counts []int
	for n := among.Min; n <= among.Max; n++ {
		counts = append(counts, n)
	}
	slices.SortStableFunc(counts, func(a, b int) int { return goal.distance(a) - goal.distance(b) })
	for _, count := range counts {
		if b, found, err := s.draw(ctx, count); found {
			return b, count, nil
		} else if err != nil {
			return b, 0, err
		}
	}
	return model.Board{}, 0, nil
}

// draw takes a random new puzzle of so many moves, if any is left.
func (s *lunarSearch) draw(ctx context.Context, moves int) (model.Board, bool, error) {
	for refused := 0; ; refused++ {
		shapes, i := s.pick(&s.byMoves[moves], refused)
		if s.report(); len(*shapes) == 0 {
			return model.Board{}, false, nil
		}
		if err := ctx.Err(); err != nil {
			return model.Board{}, false, err
		}
		shape, last := (*shapes)[i], len(*shapes)-1
		(*shapes)[i], *shapes = (*shapes)[last], (*shapes)[:last]
		s.result.Tried++
		if !s.suits(shape, moves) {
			continue
		}
		if b := s.board(shape); s.hasIdeas(context.WithoutCancel(ctx), b, moves) && s.admit(ctx, b, s.index) {
			return b, true, nil
		}
	}
}

// hasIdeas is true for a board outside the range, which can only be the nearest miss.
func (s *lunarSearch) hasIdeas(ctx context.Context, b model.Board, moves int) bool {
	if len(s.Needs) == 0 || !s.Moves.contains(moves) {
		return true
	}
	solution, _ := candidateLimit.Solve(ctx, b, s.Metric) // no limit applies to the judge's board
	return s.lackingIdeas(ctx, solution) == 0
}

// record is the highest count of the shapes with at most so many bots.
func (s *lunarSearch) record(bots int) (moves int) {
	for count, shapes := range s.byMoves {
		if slices.ContainsFunc(shapes[:min(bots, retrograde.MaxBots)+1], func(list []retrograde.Shape) bool { return len(list) > 0 }) {
			moves = count
		}
	}
	return moves
}

// pick chooses a shape at random, or for a crafted set the best of a sample from each number of
// bots. The sample shrinks as more are refused. The list is empty if none is left.
func (s *lunarSearch) pick(from *shapes, refused int) (list *[]retrograde.Shape, index int) {
	const sampleSize = 20
	if list = &from[0]; !s.Crafted && len(*list) > 0 {
		return list, s.rng.IntN(len(*list))
	}
	most := math.Inf(-1)
	for bots, shapes := range from {
		if s.slot.opening && bots >= pacing.OpeningPieces && len(*list) > 0 {
			break
		}
		for range min(len(shapes), max(sampleSize-refused, 1)) {
			i := s.rng.IntN(len(shapes))
			if merit := s.spaces[bots].Choice(shapes[i]) - s.slot.costs.Piece*float64(bots); merit > most {
				list, index, most = &from[bots], i, merit
			}
		}
	}
	return list, index
}

func (s *lunarSearch) suits(shape retrograde.Shape, moves int) bool {
	bots, spare := bits.OnesCount32(shape.Bots()), shape.Bots()
	if !s.Lean {
		spare &^= s.keptBots
	}
	for rest := spare; rest != 0 && (s.Lean || s.Crafted); rest &= rest - 1 {
		if s.spaces[bots-1].Distance(shape.Without(bits.TrailingZeros32(rest))) == moves {
			return false
		}
	}
	return !s.Unique || s.spaces[bots].HasOneSolution(shape)
}

func (s *lunarSearch) board(shape retrograde.Shape) model.Board {
	b := s.Keep
	if s.keptPod < 0 {
		b = retrograde.Place(b, 'X', shape.Pod())
	}
	for rest := shape.Bots() &^ s.keptBots; rest != 0; rest &= rest - 1 {
		letter, _ := b.FreeLetter(model.Helper)
		b = retrograde.Place(b, letter, bits.TrailingZeros32(rest))
	}
	return b
}
