package bitboard

import (
	"context"
	"slices"

	"gridlock/model"
)

// solved and exitIsClear rely on the player being last in the exit's lane, which
// Blocked has checked.
func (p *position) solved() bool { return p.squares[0]&exitSquare != 0 }

func (p *position) exitIsClear() bool { return p.squares[0]&exitLane > p.squares[1]&exitLane }

// Solve finds a shortest solution, counted in slides or else in single steps.
// In steps, it breaks ties by the fewest slides.
func (s *Search) Solve(ctx context.Context, lot *Lot, slides bool) (moves []model.Move, solvable bool, err error) {
	if lot.Blocked() {
		return nil, false, nil
	}
	s.load(lot)
	s.begin(s.start)
	for from, to := 0, 1; from < to; from, to = to, len(s.found) {
		for i := from; i < to; i++ {
			// Stopping one slide before the goal avoids expanding the largest level.
			switch p := &s.found[i]; {
			case slides && p.exitIsClear():
				return s.traceSlides(*p), true, nil
			case p.solved():
				return s.traceSteps(s.found[i:to]), true, nil
			}
		}
		if err := s.deepen(ctx, from, to, slides); err != nil {
			return nil, false, err
		}
	}
	return nil, false, nil
}

// forgetFrom drops the positions at a depth and beyond. Any neighbour of theirs that is
// still in seen is then one move nearer the start, so no parent pointers are needed.
func (s *Search) forgetFrom(depth int32) {
	n := len(s.found)
	for ; n > 0 && s.found[n-1].depth >= depth; n-- {
		s.seen.remove(s.found[n-1].key)
	}
	s.found = s.found[:n]
}

// traceSlides walks back to the start from a position with a clear exit.
func (s *Search) traceSlides(p position) []model.Move {
	moves := make([]model.Move, p.depth, p.depth+1)
	player := s.unpack(p).Vehicles[0]
	if rest := Size - player.offset() - player.Length; rest > 0 {
		moves = append(moves, model.Move{Piece: rune(player.Letter), Direction: model.Right, Distance: int(rest)})
	}
	for depth := p.depth; depth > 0; depth-- {
		s.forgetFrom(depth)
		for back := range s.neighbours(p, true) {
			if s.seen.has(back.to.key) {
				p, moves[depth-1] = back.to, s.move(back.way.reversed(), back.distance)
				break
			}
		}
	}
	return moves
}

// A mark is stored for each position on a shortest path.
type mark struct {
	slides int    // the fewest slides that complete such a path
	ways   uint64 // a bit for each way in which those slides can begin
}

// traceSteps marks positions from the solved ones in the last level back to the start,
// and then follows the marks forward.
func (s *Search) traceSteps(last []position) []model.Move {
	if s.marks == nil {
		s.marks = map[uint32]mark{}
	}
	clear(s.marks)
	steps := last[0].depth
	trail := slices.DeleteFunc(append(s.spare[:0], last...), func(p position) bool { return !p.solved() })
	for i := 0; i < len(trail); i++ {
		s.forgetFrom(trail[i].depth)
		here := s.marks[trail[i].key]
		for back := range s.neighbours(trail[i], false) {
			if !s.seen.has(back.to.key) {
				continue
			}
			candidate := mark{here.slides, 1 << back.way.reversed()}
			if here.ways&candidate.ways == 0 {
				candidate.slides++
			}
			switch held, marked := s.marks[back.to.key]; {
			case !marked:
				back.to.depth--
				trail = append(trail, back.to)
			case held.slides < candidate.slides:
				continue
			case held.slides == candidate.slides:
				candidate.ways |= held.ways
			}
			s.marks[back.to.key] = candidate
		}
	}
	s.spare = trail
	return s.followMarks(int(steps))
}

func (s *Search) followMarks(steps int) []model.Move {
	moves := make([]model.Move, steps)
	p, previous := s.start, uint64(0)
	for i := range moves {
		ways := s.marks[p.key].ways
		if ways&previous != 0 {
			ways = previous
		}
		for next := range s.neighbours(p, false) {
			if ways&(1<<next.way) != 0 {
				p, previous, moves[i] = next.to, 1<<next.way, s.move(next.way, 1)
				break
			}
		}
	}
	return moves
}
