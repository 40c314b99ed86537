package export

import (
	"context"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/pergame"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

// A verdict is the one that a judge should give a solution.
type verdict int

const (
	right verdict = iota
	wrong
	tooSlow
)

// A solution is a program that a package holds.
type solution struct {
	name, text string
	verdict
}

// publishedMistakes get a wrong solution each when the pack states no problem.
var publishedMistakes = strings.Fields(`never-backs-up never-minus-one late-goal-test drives-out stops-one-short any-row-wins
	pod-cannot-cross pod-first pod-stops-on-centre edges-are-walls bot-wins prints-first-grid order-uldr`)

// solutions lists the right ones first. A judge rejects a package whose wrong solutions pass, so
// a wrong one is included only if a case catches it.
func (p *problem) solutions(ctx context.Context) []solution {
	var none mistake.Mistake
	all := []solution{{"bfs.cpp", p.fillTemplate("solution.cpp", none), right}, {"search.py", p.fillTemplate("solution.py", none), right}}
	addFaulty := func(m mistake.Mistake, v verdict) {
		all = append(all, solution{strings.ReplaceAll(m.ID, "-", "_") + ".py", p.fillTemplate("solution.py", m), v})
	}
	if p.Problem != nil {
		all = append(all, solution{"Search.java", p.fillTemplate("Search.java", none), right})
		p.warnOfHugeCases(ctx)
	}
	mistakes := slices.DeleteFunc(mistake.Possible(p.Statement), func(m mistake.Mistake) bool {
		return m.OnlySlow || p.Problem == nil && !slices.Contains(publishedMistakes, m.ID)
	})
	caught := make([]bool, len(mistakes))
	parallel.Each(ctx, len(mistakes), func(i int) { caught[i] = p.catches(ctx, mistakes[i]) })
	for i, m := range mistakes {
		if caught[i] {
			addFaulty(m, wrong)
		}
	}
	if p.Problem == nil || p.Homework() {
		return all
	}
	if m, isSlow := slowSolvers[p.Game](ctx, p); isSlow {
		addFaulty(m, tooSlow)
	} else {
		p.warnf("no case is large enough to fail a slow solution, so the package has none; Audit adds such cases")
	}
	return all
}

// catches reports whether a solution with this mistake fails a case. It is false if the solution
// could run out of time on an earlier case, since a judge would then give another verdict.
func (p *problem) catches(ctx context.Context, m mistake.Mistake) bool {
	for _, c := range p.allCases() {
		if trial := mistake.Try(ctx, []mistake.Mistake{m}, c.Solution, 0)[0]; trial.Unknown || trial.Sure {
			return !trial.Unknown
		}
	}
	return false
}

// slowSolvers gives each game's right but slow solution, and whether the cases make it exceed the time limit.
var slowSolvers = pergame.Table(map[model.Game]func(context.Context, *problem) (mistake.Mistake, bool){
	model.Lunar: func(_ context.Context, p *problem) (mistake.Mistake, bool) {
		const tooManyMoves = 14
		long := slices.ContainsFunc(p.secrets, func(c judge.Case) bool { return c.Solution.Count() >= tooManyMoves })
		return mistake.Mistake{ID: "no-visited-set", Description: "Iterative deepening with no visited set, which is too slow"}, long
	},
	model.Rush: func(ctx context.Context, p *problem) (mistake.Mistake, bool) {
		all := mistake.Possible(p.Statement)
		m := all[slices.IndexFunc(all, func(m mistake.Mistake) bool { return m.OnlySlow })]
		return m, p.catches(ctx, m)
	},
})

func (p *problem) warnOfHugeCases(ctx context.Context) {
	huge := lists.Filter(p.allCases(), func(c judge.Case) bool {
		return !c.Board.Standard() && p.Problem.Positions == 0 && judge.CountPositions(ctx, c.Board, analysis.TestCase) > analysis.TestCase
	})
	if huge != nil {
		p.warnf("the package's solutions search breadth first, and may run out of time on %s, where there are more than %s", phrase.Several(lists.Map(huge, judge.Case.Title)), phrase.Count(analysis.TestCase, "position"))
	}
}
