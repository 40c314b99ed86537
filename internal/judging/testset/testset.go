// Package testset builds sets of test cases that catch the classic mistakes.
package testset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

const (
	DefaultCases = 20 // for the published problem
	StatedCases  = 30 // the default for a stated problem
	LeastStated  = 20
	MaxCases     = 1000
)

var errTooFew = errors.New("too few different cases were found for this problem; allow a larger lot")

// A Request asks for cases that a statement covers.
type Request struct {
	judge.Statement
	Seed uint64
	// Progress, if set, is called as the work advances.
	Progress func(done, total int, doing string)
}

// A Set is a pack of cases, with the number of mistakes that it is too small to catch.
type Set struct {
	model.Pack
	Missed int // mistakes that no case catches
	Thin   int // mistakes that too few secret cases catch
}

// Build makes count cases. In order of priority they are the samples, the edge cases and large
// cases, the traps that catch each mistake twice, and a ramp of difficulty. If ctx ends, it
// returns the error, and for the published problem the cases so far.
func Build(ctx context.Context, r Request, count int) (Set, error) {
	if count < 1 || count > MaxCases {
		return Set{}, errors.New("the number of cases must be from 1 to 1,000")
	}
	minRamp := 0
	if r.Problem != nil {
		if err := r.Problem.Check(); err != nil {
			return Set{}, err
		} else if count < LeastStated {
			return Set{}, fmt.Errorf("a problem needs at least %d cases, to have some of every kind", LeastStated)
		}
		if minRamp = 3; r.Homework() { // its marks are mostly for the ramp
			minRamp = 6
		}
	}
	b := newBuilder(r, mistake.All(r.Statement), nil)
	b.report(0, "Finding the samples")
	if b.cases = b.buildCases(ctx, b.samples()); b.cases == nil {
		return Set{}, cmp.Or(ctx.Err(), errTooFew)
	}
	samples := len(b.cases)
	for _, c := range b.buildFixed(ctx) {
		// The published problem's sets may be small, so they repeat a kind of case only to catch a mistake.
		repeat := r.Problem == nil && slices.ContainsFunc(b.cases, func(d testCase) bool { return d.Name == c.Name })
		if len(b.cases) < count && !repeat && c.Name != "" {
			b.take(c)
		} else {
			b.addToPool(c)
		}
	}
	ramp := b.buildRamp(ctx, count-len(b.cases))
	b.addTraps(ctx, count-minRamp)
	b.takeRamp(ramp, count)
	if r.Problem != nil && (ctx.Err() != nil || len(b.cases) < LeastStated) {
		return Set{}, cmp.Or(ctx.Err(), errTooFew)
	}
	set := Set{Pack: b.pack(ctx, samples)}
	// The builder does not try every case on every mistake, so an audit may find fewer lacking.
	findings, err := mistake.Find(ctx, b.mistakes(lists.Where(b.targets, func(t target) bool { return t.lacking > 0 })), lists.Map(b.cases, testCase.judgeCase))
	set.Missed, set.Thin = len(mistake.Missed(findings)), len(mistake.Thin(findings))
	return set, err
}

// pack sorts the secret cases, and fills in the limits and weights that a stated problem leaves open.
func (b *builder) pack(ctx context.Context, samples int) model.Pack {
	const homeworkTime, contestMemory = 5 * time.Second, 1024
	pack, secrets := model.Pack{Title: b.Game.Title(), Conventional: b.Conventional}, b.cases[samples:]
	largeLast := map[kind]int{largeCase: 1}
	slices.SortStableFunc(secrets, func(c, d testCase) int {
		return cmp.Or(largeLast[c.kind]-largeLast[d.kind], judge.ByMoves(c.Case, d.Case))
	})
	if b.Problem != nil {
		p := *b.Problem
		pack.Problem, pack.Metrics = &p, map[model.Game]model.Metric{b.Game: b.Metric()}
		p.Positions = cmp.Or(p.Positions, promisedPositions(b.Statement))
		if b.Homework() {
			p.Credit = cmp.Or(p.Credit, model.DefaultCredit())
			p.Weights, p.Secret, p.TimeLimit = putInGroups(b.cases), true, cmp.Or(p.TimeLimit, homeworkTime)
		} else {
			p.TimeLimit, p.MemoryMiB = b.TimeLimit(ctx, lists.Map(b.cases, testCase.judgeCase)), cmp.Or(p.MemoryMiB, contestMemory)
		}
	}
	pack.Puzzles = lists.Map(b.cases, testCase.puzzle)
	return pack
}

// Strengthen finds the cases that an audit shows to be lacking.
func Strengthen(ctx context.Context, r Request, findings []mistake.Finding, audited []judge.Case) ([]model.Puzzle, error) {
	b := newBuilder(r, nil, judge.Boards(audited))
	for _, f := range slices.Concat(mistake.Missed(findings), mistake.Thin(findings)) {
		b.targets = append(b.targets, target{Mistake: f.Mistake, lacking: f.Lacking()})
	}
	b.addToPool(b.buildFixed(ctx)...)
	if slices.ContainsFunc(b.targets, func(t target) bool { return t.needsSearch() && t.MissesShortest() }) {
		b.buildRamp(ctx, 12) // random boards seldom mislead a search
	}
	b.addTraps(ctx, MaxCases)
	for i, c := range b.cases {
		if name := groups[groupOf(c)].name; r.Stated().Weights[name] > 0 {
			b.cases[i].Chapter = name
		}
	}
	return lists.Map(b.cases, testCase.puzzle), ctx.Err()
}

// Samples makes sample cases for a pack that has none. They differ from the boards to avoid.
func Samples(ctx context.Context, st judge.Statement, avoid []model.Board) ([]judge.Case, error) {
	b := newBuilder(Request{Statement: st}, nil, slices.Clone(avoid))
	for try := 0; try < 3 && b.cases == nil; try++ {
		b.cases = b.buildCases(ctx, b.samples())
	}
	if b.cases == nil {
		return nil, cmp.Or(ctx.Err(), errTooFew)
	}
	for i := range b.cases {
		if b.cases[i].Name, b.cases[i].Notes = "sample", ""; st.Problem != nil {
			b.cases[i].Name = fmt.Sprint("sample ", i+1)
		}
	}
	return lists.Map(b.cases, testCase.judgeCase), ctx.Err()
}
