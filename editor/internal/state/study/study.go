// Package study is the one place that keeps what is known of a board, by board and metric.
// It searches in the background, and hands out copies.
package study

import (
	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/twins"
	"gridlock/model"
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
	survey     Survey
	surveyJob  *job.Job
}

type record struct {
	analysis.Analysis     // which keeps no graph
	searched          int // the budget of its search
	facts             analysis.Facts
	seconds           float64
	likeness          *twins.Likeness
	copies            int  // in the pack
	wanted            bool // for its count, though it may not be in the pack
}

func (r *record) learn(a analysis.Analysis, searched int) {
	if !r.Decided() && searched > r.searched {
		r.Analysis, r.searched = a, searched
	}
}

func New(feed *change.Feed, jobs *job.Group) *Study {
	s := &Study{feed: feed, verdictJob: jobs.New(), surveyJob: jobs.New()}
	s.queue.job, s.twins.job = jobs.New(), jobs.New()
	s.Forget()
	return s
}

// Forget starts afresh, for another pack.
func (s *Study) Forget() {
	for _, j := range [...]*job.Job{s.queue.job, s.twins.job, s.verdictJob, s.surveyJob} {
		j.Cancel()
	}
	*s = Study{
		feed: s.feed, records: map[Key]*record{}, verdictJob: s.verdictJob, surveyJob: s.surveyJob,
		queue: queue{job: s.queue.job, waiting: make([][]*record, len(tasks))}, twins: twinCounts{job: s.twins.job},
	}
}

func (s *Study) record(key Key) *record {
	r := s.records[key]
	if r == nil {
		r = &record{Analysis: analysis.Unsearched(key.Board, key.Metric)}
		s.records[key] = r
	}
	return r
}

func (s *Study) Of(key Key) analysis.Row {
	r := s.record(key)
	return analysis.Row{Summary: r.Summary, Seconds: r.seconds, Facts: r.facts}
}

// Analysis is what is known so far, with the solution.
func (s *Study) Analysis(key Key) analysis.Analysis { return s.record(key).Analysis }

// Want asks for the count of a board that need not be in the pack.
func (s *Study) Want(key Key) {
	if r := s.record(key); !r.wanted {
		r.wanted = true
		s.enqueue(r)
		s.next()
	}
}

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
