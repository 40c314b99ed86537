package rush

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
// Of the shortest in steps, it is one with the fewest slides.
func (s *Search) Solve(ctx context.Context, lot *Lot, slides bool) (moves []model.Move, solvable bool, err error) {
	if lot.Blocked() {
		return nil, false, nil
	}
	s.load(lot)
	s.begin(0, s.start)
	for from, to := 0, 1; from < to; from, to = to, len(s.found) {
		for i := from; i < to; i++ {
			// Stopping one slide short spares the largest level.
			switch p := &s.found[i]; {
			case slides && p.exitIsClear():
				return s.traceSlides(i), true, nil
			case p.solved():
				return s.traceSteps(i, to), true, nil
			}
		}
		if err := s.deepen(ctx, from, to, slides); err != nil {
			return nil, false, err
		}
	}
	return nil, false, nil
}

// undo is the move that takes back a slide.
func (s *Search) undo(st *step, distance int) model.Move {
	v := s.lot.Vehicles[st.vehicle]
	m := model.Move{Piece: rune(v.Letter), Direction: model.Right, Distance: distance}
	switch {
	case v.Vertical && st.forward:
		m.Direction = model.Up
	case v.Vertical:
		m.Direction = model.Down
	case st.forward:
		m.Direction = model.Left
	}
	return m
}

// traceSlides walks back to the start from a position with a clear exit.
func (s *Search) traceSlides(i int) []model.Move {
	moves := make([]model.Move, s.found[i].depth, s.found[i].depth+1)
	player := s.unpack(s.found[i]).Vehicles[0]
	if rest := Size - player.offset() - player.Length; rest > 0 {
		moves = append(moves, model.Move{Piece: rune(player.Letter), Direction: model.Right, Distance: int(rest)})
	}
	for p := s.found[i]; p.depth > 0; p = s.found[i] {
		traced := false
		s.eachSlide(p, func(key uint32, st *step, distance int) bool {
			if traced {
				return false
			}
			if j := s.indexOf(key); j >= 0 && s.found[j].depth < p.depth {
				i, moves[p.depth-1], traced = j, s.undo(st, distance), true
			}
			return true
		})
	}
	return moves
}

// A crumb is a position on a shortest path, and the slide from it to the crumb
// nearer the goal.
type crumb struct {
	position, toward int32
	slide            *step
}

// traceSteps searches back from the solved positions among found[from:to], a
// slide at a time but only along shortest paths, so that the first to reach the
// start has the fewest slides.
func (s *Search) traceSteps(from, to int) []model.Move {
	s.trail = s.trail[:0]
	for i := from; i < to; i++ {
		if s.found[i].solved() {
			s.trail = append(s.trail, crumb{position: int32(i)})
		}
	}
	at := 0
	for ; s.trail[at].position != 0; at++ {
		p := s.found[s.trail[at].position]
		s.eachSlide(p, func(key uint32, st *step, distance int) bool {
			j := s.indexOf(key)
			if j < 0 || s.found[j].depth != p.depth-int32(distance) {
				return false
			}
			if s.found[j].squares[1]&onTrail == 0 {
				s.found[j].squares[1] |= onTrail
				s.trail = append(s.trail, crumb{int32(j), int32(at), st})
			}
			return true
		})
	}
	moves := make([]model.Move, 0, s.found[from].depth)
	for c := s.trail[at]; c.slide != nil; c = s.trail[c.toward] {
		steps := s.found[s.trail[c.toward].position].depth - s.found[c.position].depth
		moves = append(moves, slices.Repeat([]model.Move{s.undo(c.slide, 1)}, int(steps))...)
	}
	return moves
}

// onTrail marks a position, in a bit too far from the lot for any move to see.
const onTrail = 1 << 63
