package graph

import (
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/model"
)

// A Plan gives, for each piece, the directions in which it moves, in order, with repeats merged.
// It is pairs of bytes, a letter and a direction, sorted by letter.
type Plan string

// PlanOf gives the plan of some moves.
func PlanOf(moves []model.Move) Plan { return Plan("").after(moves) }

// after is the plan of some moves followed by those of p.
func (p Plan) after(moves []model.Move) Plan {
	for _, m := range slices.Backward(moves) {
		pair, at := Plan([]byte{byte(m.Piece), byte(m.Direction)}), 0
		for at < len(p) && p[at] < pair[0] {
			at += 2
		}
		if !strings.HasPrefix(string(p[at:]), string(pair)) {
			p = p[:at] + pair + p[at:]
		}
	}
	return p
}

// Of is the part of the plan that is about one piece.
func (p Plan) Of(piece rune) (part Plan) {
	for at := 0; at < len(p); at += 2 {
		if p[at] == byte(piece) {
			part += p[at : at+2]
		}
	}
	return part
}

// Plans counts those of the shortest solutions up to a number, and gives a solution for each of
// the first few. The count is 0 if finding it would take too long.
func (s *Shortest) Plans(most, examples int) (count int, solutions [][]model.Move) {
	const mostWork = 5_000_000
	// Two plans from a position can become one with an earlier move, so more are kept than are asked for.
	kept, dropped, work := 4*most, false, 0
	plans := make([][]Plan, len(s.nodes))
	for i, n := range slices.Backward(s.nodes) {
		if n.next == nil {
			plans[i] = []Plan{""}
		}
		for _, e := range n.next {
			moves := s.graph.Edge(n.position, int(e.nth))
			for _, rest := range plans[e.to] {
				plans[i] = append(plans[i], rest.after(moves))
			}
		}
		if work += len(plans[i]); work > mostWork {
			return 0, nil
		}
		slices.Sort(plans[i])
		distinct := slices.Compact(plans[i])
		plans[i], dropped = slices.Clone(distinct[:min(len(distinct), kept)]), dropped || len(distinct) > kept
	}
	if count = min(len(plans[0]), most); dropped && count < most {
		return 0, nil
	}
	return count, lists.Map(plans[0][:min(count, examples)], func(plan Plan) []model.Move { return s.following(plan, plans) })
}

// following finds a solution with one of the start's plans.
func (s *Shortest) following(plan Plan, plans [][]Plan) (solution []model.Move) {
	for n := s.nodes[0]; n.next != nil; {
		for _, e := range n.next {
			moves := s.graph.Edge(n.position, int(e.nth))
			if i := slices.IndexFunc(plans[e.to], func(rest Plan) bool { return rest.after(moves) == plan }); i >= 0 {
				n, plan, solution = s.nodes[e.to], plans[e.to][i], append(solution, moves...)
				break
			}
		}
	}
	return solution
}
