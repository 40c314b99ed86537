package table

import (
	"fmt"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/timing"
)

// BySurprise is the column that flags levels.
var BySurprise = &Column{Name: "flag", Text: func(r Row) string {
	if r.Players == 0 && r.Outdated > 0 {
		return "changed"
	}
	return string(r.Surprise)
}}

// PlayColumns follow Columns where a pack has results.
var PlayColumns = []*Column{
	played("players", func(p playtest.Played) int { return p.Players }),
	played("solved", func(p playtest.Played) int { return p.Solved }),
	played("gave up", func(p playtest.Played) int { return p.GaveUp }),
	ofSolvers("median", func(p playtest.Played) float64 { return p.Median }, func(s float64) string { return fmt.Sprintf("%d:%02d", int(s+0.5)/60, int(s+0.5)%60) }),
	ofSolvers("over par", func(p playtest.Played) float64 { return p.OverPar }, func(n float64) string { return fmt.Sprintf("%+g", n) }),
	played("restarts", func(p playtest.Played) int { return p.Restarts }),
	played("hints", func(p playtest.Played) int { return p.Hints }),
	BySurprise,
}

func played(name string, number func(playtest.Played) int) *Column {
	return counted(name, func(r Row) int {
		if r.Players == 0 {
			return -1
		}
		return number(r.Played)
	})
}

func ofSolvers(name string, value func(playtest.Played) float64, write func(float64) string) *Column {
	return &Column{name, func(r Row) string {
		if r.Solved == 0 {
			return ""
		}
		return write(value(r.Played))
	}, func(r Row) float64 { return known(value(r.Played), r.Solved > 0) }}
}

// Report describes a puzzle's play-test results in one line.
func (r Row) Report() string {
	text := fmt.Sprintf("solved by %d of %s", r.Solved, phrase.Count(r.Players, "tester"))
	if r.Solved > 0 {
		text += ", in " + timing.Duration(r.Median)
	}
	if r.Surprise != "" {
		text += ": " + string(r.Surprise) + " for its place"
	}
	return text
}
