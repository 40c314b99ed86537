package level

import (
	"context"
	"runtime/debug"
	"sync"

	"gridlock/model"
	"gridlock/solver"
)

// modestPositions takes about 100 MB.
const modestPositions = 1 << 19

// The room for searches that run side by side: a few modest ones, or one of any size.
var (
	modestSlots = make(chan struct{}, 3)
	allRoom     sync.RWMutex
)

// InCrowd keeps any number of searches, together, within the memory of one. It calls try
// with a modest limit, and if that does not suffice, alone with the whole.
func InCrowd(limit solver.Limit, b model.Board, try func(solver.Limit) (sufficed bool)) {
	if b.Standard() {
		try(limit)
		return
	}
	modest := limit
	if modest.Positions == 0 || modest.Positions > modestPositions {
		modest.Positions = modestPositions
	}
	modestSlots <- struct{}{}
	defer func() { <-modestSlots }()
	allRoom.RLock()
	sufficed := try(modest)
	allRoom.RUnlock()
	if !sufficed && modest.Positions != limit.Positions {
		allRoom.Lock()
		defer allRoom.Unlock()
		debug.FreeOSMemory()
		defer debug.FreeOSMemory()
		try(limit)
	}
}

// SearchInCrowd is SearchBest for one of many boards, with the usual limit.
func SearchInCrowd(ctx context.Context, b model.Board, metric model.Metric) (s solver.Solution, summary Summary) {
	InCrowd(solver.Limit{}, b, func(limit solver.Limit) bool {
		s, summary = SearchBest(ctx, limit, b, metric)
		return summary.Status != Undecided
	})
	return s, summary
}
