package mistake

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
)

// UsuallyWanted is how many secret cases should catch a mistake, unless very few boards do.
const UsuallyWanted = 2

// Wanted is how many secret cases should catch the mistake.
func (m Mistake) Wanted() int {
	if m.rare {
		return 1
	}
	return UsuallyWanted
}

// A Finding is a mistake and the cases that catch it.
type Finding struct {
	Mistake
	Cases []judge.Case

	trials []Trial // one for each case of the audit
}

// Lacking is how many more secret cases should catch the mistake.
func (f Finding) Lacking() int {
	return max(f.Wanted()-lists.Count(f.Cases, func(c judge.Case) bool { return !c.Sample }), 0)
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

// Uncaught is like Missed of an Audit, but quicker, since it tries a mistake only until a case catches it.
func Uncaught(ctx context.Context, st judge.Statement, cases []judge.Case) []Finding {
	left := All(st)
	for _, c := range cases {
		passes := lists.Where(Try(ctx, left, c.Solution, 0), func(t Trial) bool { return !t.Caught })
		left = lists.Map(passes, func(i int) Mistake { return left[i] })
	}
	return lists.Map(left, func(m Mistake) Finding { return Finding{Mistake: m} })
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

// Row describes the findings of one kind as a row of a table. notCaught is what it says of a mistake with no case.
func Row(kind []Finding, notCaught string) (title, caughtBy string) {
	weakest := slices.MinFunc(kind, func(f, g Finding) int { return len(f.Cases) - len(g.Cases) })
	if len(kind) == 1 {
		return weakest.Description, cmp.Or(weakest.Summary(), notCaught)
	}
	title = fmt.Sprintf("%s (%d ways)", weakest.Kind, len(kind))
	if missed := len(Missed(kind)); missed > 0 {
		return title, fmt.Sprintf("%s: %d of %d", notCaught, missed, len(kind))
	}
	return title, "Each by " + phrase.Count(len(weakest.Cases), "case") + " or more"
}
