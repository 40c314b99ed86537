package mistake

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/group"
	"gridlock/internal/base/parallel"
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
	lacking := Wanted
	for _, c := range f.Cases {
		if !c.Sample {
			lacking--
		}
	}
	return max(lacking, 0)
}

// Summary numbers the first few cases, and is empty if there are none.
func (f Finding) Summary() string {
	const shown = 6
	var numbers []string
	for _, c := range f.Cases[:min(len(f.Cases), shown)] {
		numbers = append(numbers, strconv.Itoa(c.Index+1))
	}
	if len(f.Cases) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(numbers, ", "), len(f.Cases)-shown)
	}
	return strings.Join(numbers, ", ")
}

// Audit runs every mistake that tests for a statement should catch on every case.
func Audit(ctx context.Context, st judge.Statement, cases []judge.Case) ([]Finding, error) {
	return Find(ctx, All(st), cases)
}

// Find runs some mistakes on every case.
func Find(ctx context.Context, mistakes []Mistake, cases []judge.Case) ([]Finding, error) {
	trials := make([][]Trial, len(cases))
	parallel.Each(ctx, len(cases), func(i int) { trials[i] = Try(ctx, mistakes, cases[i].Solution) })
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
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return len(f.Cases) > 0 })
}

// Thin lists the findings that have a case, but too few secret ones.
func Thin(findings []Finding) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return len(f.Cases) == 0 || f.Lacking() == 0 })
}

// ByKind groups findings, in the order of each kind's first.
func ByKind(findings []Finding) [][]Finding {
	return group.By(findings, func(f Finding) string { return f.Kind })
}
