package study

import (
	"gridlock/editor/internal/job"
	"gridlock/solver"
)

// HoldVerdicts keeps every later verdict pending, as if its search took for ever.
func (s *Study) HoldVerdicts() {
	ended := job.NewGroup(nil)
	ended.End()
	s.verdictJob = ended.New()
}

// Narrow reports what such a search has found so far.
func (s *Study) Narrow(atLeast int, best solver.Solution) { s.narrow(atLeast, &best) }
