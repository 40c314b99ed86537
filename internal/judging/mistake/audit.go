package mistake

import (
	"context"
	"fmt"
	"strconv"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
)

// Wanted is how many secret cases should catch each mistake.
const Wanted = 2

// A Finding is a mistake and the cases that catch it.
type Finding struct {
	Mistake
	Cases []judge.Case

	trials []Trial // one for each case of the audit
}

// Lacking is how many more secret cases should catch the mistake.
func (f Finding) Lacking() int {
	return max(Wanted-len(lists.Filter(f.Cases, func(c judge.Case) bool { return !c.Sample })), 0)
}

// Summary lists the numbers of the first few cases, and is empty if there are none.
func (f Finding) Summary() string {
	const shown = 6
	numbers := lists.Map(f.Cases, func(c judge.Case) string { return strconv.Itoa(c.Index + 1) })
	if len(numbers) > shown {
		return fmt.Sprintf("%s and %d more", phrase.Commas(numbers[:shown]), len(numbers)-shown)
	}
	return phrase.Commas(numbers)
}

// Audit tries every case against each mistake that a statement's tests should catch.
func Audit(ctx context.Context, st judge.Statement, cases []judge.Case) ([]Finding, error) {
	return Find(ctx, All(st), cases)
}

// Find tries every case against some mistakes.
func Find(ctx context.Context, mistakes []Mistake, cases []judge.Case) ([]Finding, error) {
	trials := make([][]Trial, len(cases))
	parallel.Each(ctx, len(cases), func(i int) { trials[i] = Try(ctx, mistakes, cases[i].Solution, 0) })
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	findings := make([]Finding, len(mistakes))
	for i, m := range mistakes {
		f := Finding{Mistake: m}
		for j, c := range cases {
			f.trials = append(f.trials, trials[j][i])
			if trials[j][i].Caught {
				f.Cases = append(f.Cases, c)
			}
		}
		findings[i] = f
	}
	return findings, nil
}

// Missed lists the findings that have no case.
func Missed(findings []Finding) []Finding {
	return lists.Filter(findings, func(f Finding) bool { return len(f.Cases) == 0 })
}

// Thin lists the findings that have a case, but too few secret ones.
func Thin(findings []Finding) []Finding {
	return lists.Filter(findings, func(f Finding) bool { return len(f.Cases) > 0 && f.Lacking() > 0 })
}

// ByKind groups findings by kind, in order of first appearance.
func ByKind(findings []Finding) [][]Finding {
	return lists.GroupBy(findings, func(f Finding) string { return f.Kind })
}
