// Package study is the one place that keeps what is known of a board, by board and metric.
// It searches in the background, and hands out copies.
package study

import (
	"context"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/internal/design/level"
	"gridlock/internal/design/timing"
	"gridlock/internal/design/twins"
	"gridlock/model"
	"gridlock/solver"
)

// A Key is a board and how it is counted.
type Key struct {
	Board  model.Board
	Metric model.Metric
}

// A Study has all that has been found out since the pack was opened.
type Study struct {
	feed    *change.Feed
	records map[Key]*record
	held    int // puzzles in the pack

	queue
	twins twinCounts

	verdict    Verdict
	verdictJob *job.Job
	analysis   Analysis
	analyser   *job.Job
}

type record struct {
	key Key
	level.Study
	searched int // the positions that its search was allowed
	likeness *twins.Likeness
	copies   int // in the pack
}

func (r *record) learn(summary level.Summary, searched int) {
	if !r.Decided() && searched > r.searched {
		r.Summary, r.searched = summary, searched
	}
}

// New knows nothing yet.
func New(feed *change.Feed, jobs *job.Group) *Study {
	s := &Study{feed: feed, verdictJob: jobs.New(), analyser: jobs.New()}
	s.queue.job, s.twins.job = jobs.New(), jobs.New()
	s.Forget()
	return s
}

// Forget starts afresh, for another pack.
func (s *Study) Forget() {
	for _, j := range [...]*job.Job{s.queue.job, s.twins.job, s.verdictJob, s.analyser} {
		j.Cancel()
	}
	*s = Study{
		feed: s.feed, records: map[Key]*record{}, verdictJob: s.verdictJob, analyser: s.analyser,
		queue: queue{job: s.queue.job, waiting: make([][]*record, len(tasks))}, twins: twinCounts{job: s.twins.job},
	}
}

func (s *Study) record(key Key) *record {
	r := s.records[key]
	if r == nil {
		r = &record{key: key, Study: level.Study{Summary: level.Unsearched(key.Board, key.Metric)}}
		s.records[key] = r
	}
	return r
}

// Of is what is known so far.
func (s *Study) Of(key Key) level.Study { return s.record(key).Study }

// Exchange tells which boards have left the pack, and which have joined it.
func (s *Study) Exchange(left, joined []Key) {
	gained := map[*record]int{}
	for _, key := range left {
		gained[s.record(key)]--
	}
	for _, key := range joined {
		r := s.record(key)
		if gained[r]++; r.copies == 0 && gained[r] == 1 {
			s.enqueue(r)
		}
	}
	for r, n := range gained {
		r.copies += n
		s.twins.stale = s.twins.stale || n != 0
	}
	s.held += len(joined) - len(left)
	s.giveWay()
}

// An Analysis is all that can be said of the one board that was last asked about.
type Analysis struct {
	solver.Analysis
	Ideas level.Ideas
	Done  bool

	positions int // that its searches may meet
}

// Partial reports whether a longer search could say more.
func (a Analysis) Partial() bool {
	return a.Done && (a.TooMany || a.MaybeIdle != nil || !a.Ideas.Complete)
}

// Further is the memory, in GB, that the next such search may take.
func (a Analysis) Further() int { return max(2*a.positions/solver.DefaultPositions, 1) }

// Analyse starts on a solved board, or with the zero Solution stops.
func (s *Study) Analyse(solution solver.Solution) { s.analyse(solution, 2*SideLimit) }

// AnalyseFurther starts again with the room that the command line has, and then with twice as much.
func (s *Study) AnalyseFurther() {
	s.analyse(s.analysis.Solution, s.analysis.Further()*solver.DefaultPositions)
}

func (s *Study) analyse(solution solver.Solution, positions int) {
	key := Key{solution.Board, solution.Metric}
	s.analyser.Cancel()
	if s.analysis = (Analysis{Analysis: solver.Analysis{Solution: solution}}); key == (Key{}) {
		return
	}
	s.analyser.Start(func(ctx context.Context, deliver func(func())) {
		limit := solver.Limit{Positions: positions}
		a, err := limit.Analyze(ctx, key.Board, key.Metric)
		if err != nil { // after a cancel, nothing is delivered
			a = level.Unanalysed(solution)
		}
		ideas, seconds := level.IdeasWithin(ctx, limit, solution), timing.Estimate(ctx, key.Board)
		deliver(func() {
			r := s.record(key)
			s.analysis, r.Facts, r.Seconds = Analysis{a, ideas, true, positions}, level.FactsIn(a, ideas), seconds
			s.feed.Announce(change.Assist | change.Counts)
		})
	})
}

// Analysis has only its Solution until it is Done.
func (s *Study) Analysis() Analysis { return s.analysis }
