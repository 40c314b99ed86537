// Package mistake has a wrong solver for each classic mistake, and finds the cases
// that catch it.
package mistake

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"gridlock/internal/judge"
	"gridlock/internal/parallel"
	"gridlock/model"
	"gridlock/solver"
)

// A Mistake is a solver with one classic fault.
type Mistake struct {
	ID          string
	Description string
	program     program
}

type program interface {
	answer(ctx context.Context, b model.Board) (string, error)
}

// All lists the known mistakes for a game.
func All(g model.Game) []Mistake { return lists[g]() }

var lists = map[model.Game]func() []Mistake{
	model.Lunar: lunarMistakes,
	model.Rush:  rushMistakes,
}

// CaughtBy runs the wrong solver on a board and reports whether the judge would
// fail it. The result means nothing if ctx has ended.
func (m Mistake) CaughtBy(ctx context.Context, s solver.Solution) bool {
	answer, err := m.program.answer(ctx, s.Board)
	return err != nil || judge.Check(s, answer) != nil
}

// A Finding is a mistake and the cases that catch it.
type Finding struct {
	Mistake
	Cases []judge.Case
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

// Audit runs every mistake of a game on every case.
func Audit(ctx context.Context, g model.Game, cases []judge.Case) ([]Finding, error) {
	mistakes := All(g)
	findings := make([]Finding, len(mistakes))
	parallel.Each(ctx, len(mistakes), func(i int) {
		findings[i].Mistake = mistakes[i]
		for _, c := range cases {
			if ctx.Err() == nil && mistakes[i].CaughtBy(ctx, c.Solution) {
				findings[i].Cases = append(findings[i].Cases, c)
			}
		}
	})
	return findings, ctx.Err()
}

// Missed lists the mistakes that no case catches.
func Missed(findings []Finding) []Mistake {
	var missed []Mistake
	for _, f := range findings {
		if len(f.Cases) == 0 {
			missed = append(missed, f.Mistake)
		}
	}
	return missed
}
