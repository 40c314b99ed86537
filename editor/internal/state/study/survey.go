package study

import (
	"context"

	"gridlock/editor/internal/state/change"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/timing"
	"gridlock/solver"
)

// A Survey is all that can be said of the board in hand. It has only its Solution until it is Done.
type Survey struct {
	analysis.Survey
	Done bool

	budget int
}

// Partial reports whether a longer search could say more.
func (s Survey) Partial() bool {
	return s.Done && (s.TooMany || s.MaybeIdle != nil || !s.Ideas.Complete)
}

// Further is the memory, in GB, that the next such search may take.
func (s Survey) Further() int { return max(2*s.budget/analysis.Verdict, 1) }

// Survey is the last that was started.
func (s *Study) Survey() Survey { return s.survey }

func (s *Study) StopSurvey() {
	s.surveyJob.Cancel()
	s.survey = Survey{}
}

// Ideas are those that the window shows. Most good levels have Everyone, which tells a designer little.
var Ideas = lists.Filter(analysis.AllIdeas, func(idea solver.Idea) bool { return idea != solver.Everyone })

// StartSurvey needs a decided verdict. A graph that exceeds the budget InHand is not kept.
func (s *Study) StartSurvey(budget int) {
	a := s.verdict.Analysis
	s.survey = Survey{Survey: analysis.Survey{Solution: a.Solution}}
	s.surveyJob.Start(func(ctx context.Context, deliver func(func())) {
		survey, seconds := a.Survey(ctx, budget, solver.Everyone), timing.Estimate(ctx, a)
		deliver(func() {
			r := s.record(Key{a.Board, a.Metric})
			s.survey, r.facts, r.seconds = Survey{survey, true, budget}, survey.Facts(), seconds
			s.feed.Announce(change.Assist | change.Counts)
		})
	})
}
