package mistake

import (
	"context"
	"errors"
	"slices"

	"gridlock/model"
)

// A search is the textbook one that contestants write, with options for their mistakes.
type search[State comparable] struct {
	start      State
	moves      func(s State, visit func(model.Move, State))
	solved     func(State) bool
	key        func(State) uint64        // what the visited set keeps of a state
	allowed    func(from, to State) bool // nil allows every move
	depthFirst bool
	depthLimit int  // 0 for none
	lateGoal   bool // the start is never tested
	most       int  // states that it may visit; 0 for any number
	// listVisited keeps the visited states in a list. The search then counts the
	// comparisons that scanning it takes, and runs out of time past a budget.
	listVisited bool
}

const fixedDepth = "The search stops at a fixed depth"

// These diagnoses describe what a search does, since its answers cannot show why.
const (
	givesUp     = "The search gives up before it reaches a long solution"
	notShortest = "The search finds a solution, but not a shortest one"
)

// listBudget is several seconds of comparing boards in a compiled language.
const listBudget = 5_000_000_000

var (
	errTimeLimit = errors.New("time limit exceeded")
	errOverran   = errors.New("unknown: the search exceeded its limit")
)

func (s search[State]) run(ctx context.Context) (moves []model.Move, final State, found bool, err error) {
	type node struct {
		state         State
		move          model.Move
		parent, depth int
	}
	if s.solved(s.start) && !s.lateGoal {
		return nil, s.start, true, nil
	}
	nodes, open := []node{{state: s.start}}, []int{0}
	visited := map[uint64]int{s.key(s.start): 0}
	var comparisons int64
	last := 0
	for len(open) > 0 {
		if s.depthFirst {
			last, open = open[len(open)-1], open[:len(open)-1]
		} else {
			last, open = open[0], open[1:]
		}
		if found = last > 0 && s.solved(nodes[last].state); found {
			break
		} else if s.depthLimit > 0 && nodes[last].depth == s.depthLimit {
			continue
		}
		waiting := len(open)
		s.moves(nodes[last].state, func(m model.Move, next State) {
			if s.allowed != nil && !s.allowed(nodes[last].state, next) {
				return
			}
			key := s.key(next)
			place, seen := visited[key]
			if seen {
				comparisons += int64(place + 1)
				return
			}
			comparisons += int64(len(nodes))
			visited[key], open = len(nodes), append(open, len(nodes))
			nodes = append(nodes, node{next, m, last, nodes[last].depth + 1})
		})
		if s.depthFirst {
			slices.Reverse(open[waiting:]) // the first move is followed first
		} else if i := slices.IndexFunc(open[waiting:], func(n int) bool { return s.solved(nodes[n].state) }); i >= 0 && !s.listVisited {
			open = open[waiting+i:] // nothing before it is solved, so skip a whole layer
		}
		if s.listVisited && comparisons > listBudget {
			return nil, final, false, errTimeLimit
		} else if s.most > 0 && len(nodes) > s.most {
			return nil, final, false, errOverran
		}
		if err := ctx.Err(); err != nil {
			return nil, final, false, err
		}
	}
	for i := last; found && i > 0; i = nodes[i].parent {
		moves = append(moves, nodes[i].move)
	}
	slices.Reverse(moves)
	return moves, nodes[last].state, found, nil
}
