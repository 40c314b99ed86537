package mistake

import (
	"context"
	"errors"
	"slices"

	"gridlock/model"
)

// A search is the textbook one that contestants write, with options for their mistakes.
type search[State comparable] struct {
	start   State
	moves   func(s State, visit func(model.Move, State))
	solved  func(State) bool
	key     func(State) uint64        // what the visited set keeps of a state
	allowed func(from, to State) bool // nil allows every move
	// priority makes it a best-first search, which takes the lowest first. It must not be negative.
	priority   func(s State, cost int) int
	depthFirst bool // of states with one priority, it takes the newest
	weighted   bool // a move costs its distance, and not 1
	reopens    bool // a cheaper way to a visited state replaces the old one
	earlyGoal  bool // a state is tested when it is pushed
	depthLimit int  // 0 for none
	lateGoal   bool // the start is never tested
	most       int  // states that it may visit; 0 for any number
	// listVisited keeps the visited states in a list. The search then counts the
	// comparisons that scanning it takes, and runs out of time past a budget.
	listVisited bool
}

const (
	fixedDepth = "The search stops at a fixed depth"
	greedy     = "Greedy best-first search"
)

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
		state        State
		move         model.Move
		parent, cost int
	}
	if s.solved(s.start) && !s.lateGoal {
		return nil, s.start, true, nil
	}
	// This changes no answer of a breadth-first search, and saves it a layer.
	s.earlyGoal = s.earlyGoal || s.priority == nil && !s.depthFirst && !s.listVisited
	nodes, open := []node{{state: s.start}}, [][]int{{0}} // a queue for each priority
	visited := map[uint64]int{s.key(s.start): 0}
	var comparisons int64
	last := 0
	for !found {
		lowest := slices.IndexFunc(open, func(queue []int) bool { return len(queue) > 0 })
		if lowest < 0 {
			break
		} else if queue := open[lowest]; s.depthFirst {
			last, open[lowest] = queue[len(queue)-1], queue[:len(queue)-1]
		} else {
			last, open[lowest] = queue[0], queue[1:]
		}
		from, parent, pushed := nodes[last], last, len(nodes)
		if s.reopens && visited[s.key(from.state)] != last {
			continue
		} else if found = last > 0 && s.solved(from.state); found || s.depthLimit > 0 && from.cost == s.depthLimit {
			continue
		}
		s.moves(from.state, func(m model.Move, next State) {
			if found || s.allowed != nil && !s.allowed(from.state, next) {
				return
			}
			key, cost := s.key(next), from.cost+1
			if s.weighted {
				cost = from.cost + m.Distance
			}
			if place, seen := visited[key]; seen && (!s.reopens || nodes[place].cost <= cost) {
				comparisons += int64(place + 1)
				return
			}
			comparisons += int64(len(nodes))
			if found = s.earlyGoal && s.solved(next); found {
				last = len(nodes)
			}
			visited[key], nodes = len(nodes), append(nodes, node{next, m, parent, cost})
		})
		for i := range len(nodes) - pushed {
			n, priority := pushed+i, 0
			if s.depthFirst {
				n = len(nodes) - 1 - i // the first move is followed first
			}
			if s.priority != nil {
				priority = s.priority(nodes[n].state, nodes[n].cost)
			}
			open = append(open, make([][]int, max(priority+1-len(open), 0))...)
			open[priority] = append(open[priority], n)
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
