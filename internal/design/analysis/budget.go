package analysis

import (
	"runtime/debug"
	"sync"

	"gridlock/model"
	"gridlock/solver"
)

// The budgets: how many positions one search of a large board may meet. A search, and a graph
// that is kept, takes up to about 125 bytes for each. The judge's boards are small enough to need none.
const (
	Trap       = 10_000                  // a random lot that every wrong solver is tried on
	Glance     = 20_000                  // a first try at each of many boards
	Candidate  = 60_000                  // a board that the generator or a test builder may as well drop
	OneOfMany  = 1 << 19                 // a row's facts, a twin, an edit to propose, or a search beside others
	TestCase   = 600_000                 // the most that a contestant's plain search is taken to manage
	Background = 1_000_000               // a count that nobody is waiting for
	InHand     = 2_000_000               // the graphs of the board in hand, which are the only ones kept
	Verdict    = solver.DefaultPositions // the count of the board in hand, or of one that a command is asked about
)

// AtOnce is how many searches of large boards may run together.
const AtOnce = 3

// The memory for searches that run at once: a few within OneOfMany, or one of any size.
var (
	smallSearches = make(chan struct{}, AtOnce)
	allMemory     sync.RWMutex
)

// WithMemoryBudget keeps any number of searches together within the memory of one. It calls try
// with a small limit, and if that does not suffice, again with the whole limit while no other runs.
func WithMemoryBudget(limit solver.Limit, b model.Board, try func(solver.Limit) (sufficed bool)) {
	if b.Standard() {
		try(limit)
		return
	}
	small := limit
	if small.Positions == 0 || small.Positions > OneOfMany {
		small.Positions = OneOfMany
	}
	smallSearches <- struct{}{}
	defer func() { <-smallSearches }()
	allMemory.RLock()
	sufficed := try(small)
	allMemory.RUnlock()
	if !sufficed && small.Positions != limit.Positions {
		allMemory.Lock()
		defer allMemory.Unlock()
		debug.FreeOSMemory()
		defer debug.FreeOSMemory()
		try(limit)
	}
}
