package export

import (
	"context"
	"slices"
	"strings"

	"gridlock/internal/base/parallel"
	"gridlock/internal/base/pergame"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

// A fate is what a judge should make of a solution.
type fate int

const (
	right fate = iota
	wrong
	tooSlow
)

// A solution is a program that a package holds.
type solution struct {
	name, text string
	fate
}

// publishedMistakes are those that the package of a pack with no problem has.
var publishedMistakes = strings.Fields(`never-backs-up never-minus-one late-goal-test drives-out o-is-empty any-row-wins
	pod-cannot-cross pod-first pod-stops-on-centre edges-are-walls bot-wins prints-first-grid order-uldr`)

// solutions lists the right ones first. A judge fails a package whose wrong solutions pass, so
// each is there only if a case catches it.
func (p *problem) solutions(ctx context.Context) []solution {
	var none mistake.Mistake
	all := []solution{{"bfs.cpp", p.written("solution.cpp", none), right}, {"search.py", p.written("solution.py", none), right}}
	faulty := func(m mistake.Mistake, f fate) {
		all = append(all, solution{strings.ReplaceAll(m.ID, "-", "_") + ".py", p.written("solution.py", m), f})
	}
	if p.Problem != nil {
		all = append(all, solution{"Search.java", p.written("Search.java", none), right})
		p.warnOfVastCases(ctx)
	}
	mistakes := slices.DeleteFunc(mistake.Possible(p.Statement), func(m mistake.Mistake) bool {
		return m.OfSpeed() || p.Problem == nil && !slices.Contains(publishedMistakes, m.ID)
	})
	caught := make([]bool, len(mistakes))
	parallel.Each(ctx, len(mistakes), func(i int) { caught[i] = p.catches(ctx, mistakes[i]) })
	for i, m := range mistakes {
		if caught[i] {
			faulty(m, wrong)
		}
	}
	if p.Problem == nil || p.Homework() {
		return all
	}
	if m, isSlow := slowSolvers[p.Game](ctx, p); isSlow {
		faulty(m, tooSlow)
	} else {
		p.warnf("no case is large enough to fail a slow solution, so the package has none; Audit adds such cases")
	}
	return all
}

// catches stops at a case that would take the wrong solver too long, where a judge would too.
// Homework is run on every case, and a score that depends on the clock draws a judge's warning.
func (p *problem) catches(ctx context.Context, m mistake.Mistake) (caught bool) {
	most := 0 // positions
	if p.Homework() {
		most = 40_000
	}
	for _, c := range p.allCases() {
		trial := mistake.TryWithin(ctx, []mistake.Mistake{m}, c.Solution, most)[0]
		if trial.Unknown {
			return false
		} else if caught = caught || trial.Sure; caught && !p.Homework() {
			break
		}
	}
	return caught
}

// slowSolvers gives a solution that is right, and whether it is too slow for the cases.
var slowSolvers = pergame.Table(map[model.Game]func(context.Context, *problem) (mistake.Mistake, bool){
	model.Lunar: func(_ context.Context, p *problem) (mistake.Mistake, bool) {
		const hopeless = 14 // moves
		long := slices.ContainsFunc(p.secrets, func(c judge.Case) bool { return c.Solution.Count() >= hopeless })
		return mistake.Mistake{ID: "no-visited-set", Description: "Each depth is searched with no visited set, and too slowly"}, long
	},
	model.Rush: func(ctx context.Context, p *problem) (mistake.Mistake, bool) {
		all := mistake.Possible(p.Statement)
		m := all[slices.IndexFunc(all, mistake.Mistake.OfSpeed)]
		return m, p.catches(ctx, m)
	},
})

func (p *problem) warnOfVastCases(ctx context.Context) {
	var vast []string
	for _, c := range p.allCases() {
		if !c.Board.Standard() && p.Problem.Positions == 0 && judge.Reach(ctx, c.Board, judge.Searchable) > judge.Searchable {
			vast = append(vast, c.Title())
		}
	}
	if vast != nil {
		p.warnf("the package's solutions search breadth first, and may not finish %s, with more than %s", phrase.Several(vast), phrase.Count(judge.Searchable, "position"))
	}
}
