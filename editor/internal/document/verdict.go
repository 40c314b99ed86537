package document

import (
	"context"
	"errors"
	"fmt"

	"gridlock/internal/judge"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A Status is the kind of a verdict.
type Status int

// The statuses.
const (
	Pending Status = iota
	Unfinished
	NoSolution
	AlreadySolved
	Solvable
)

// A Summary is a verdict in the judge's metric, without the moves.
type Summary struct {
	Status Status
	Moves  int
	Tier   model.Tier // if Solvable
}

// summarize describes a count, where -1 means no solution.
func summarize(g model.Game, moves int) Summary {
	switch moves {
	case -1:
		return Summary{Status: NoSolution}
	case 0:
		return Summary{Status: AlreadySolved}
	}
	return Summary{Solvable, moves, g.Tier(moves)}
}

// Describe words a summary for a card or a chart.
func (s Summary) Describe(g model.Game) string {
	if s.Status == Solvable {
		return phrase.Moves(g, "", s.Moves) + " · " + phrase.Capital(string(s.Tier))
	}
	return map[Status]string{Pending: "…", Unfinished: "Unfinished", NoSolution: "No solution", AlreadySolved: "Already solved"}[s.Status]
}

// A Verdict is what is known about the board in hand.
type Verdict struct {
	Summary
	Board     model.Board
	Solutions []solver.Solution // one for each of the game's metrics, or none yet
}

// Verdict is always about the board in hand, if only to say that it is Pending.
func (d *Document) Verdict() Verdict { return d.verdict }

// Solution is the board in hand's, in the chosen metric. It is the zero value
// until there is a verdict.
func (d *Document) Solution() solver.Solution {
	for _, s := range d.verdict.Solutions {
		if s.Metric == d.Metric() {
			return s
		}
	}
	return solver.Solution{}
}

func (d *Document) findVerdict(b model.Board) {
	d.verdict = Verdict{Board: b}
	if b.Finished() != nil {
		d.verdict.Status = Unfinished
		d.verdictJob.Cancel()
		return
	}
	d.verdictJob.Start(func(ctx context.Context, deliver func(func())) {
		v := Verdict{Board: b}
		for _, metric := range b.Game().Metrics() {
			s := solver.Solution{Board: b, Metric: metric}
			if len(v.Solutions) == 0 || v.Solutions[0].Solvable {
				s, _ = solver.Solve(ctx, b, metric) // after a cancel, nothing is delivered
			}
			v.Solutions = append(v.Solutions, s)
		}
		v.Summary = summarize(b.Game(), v.Solutions[0].Count())
		deliver(func() {
			d.verdict, d.index.counts[b] = v, v.Solutions[0].Count()
			d.announce(VerdictChanged | CountsChanged | ViewChanged)
		})
	})
}

// Headline is the verdict in a few words.
func (v Verdict) Headline() string {
	switch game := v.Board.Game(); v.Status {
	case Unfinished:
		return "Place the " + playerName(game)
	case NoSolution:
		return "No solution"
	case AlreadySolved:
		return "Already solved"
	case Solvable:
		return "Solvable in " + phrase.Moves(game, "", v.Moves)
	}
	return "Searching…"
}

func playerName(g model.Game) string { return g.Noun(model.Player) + " " + g.Letters(model.Player)[:1] }

// Detail is the count in the other metrics, or a plain reason for no solution.
func (v Verdict) Detail() string {
	game := v.Board.Game()
	switch v.Status {
	case Solvable:
		var counts []string
		for _, s := range v.Solutions[1:] {
			counts = append(counts, phrase.Moves(game, s.Metric, s.Count()))
		}
		return phrase.List(counts)
	case NoSolution:
		// A long piece keeps to its lane for good.
		p, _ := v.Board.Piece(rune(game.Letters(model.Player)[0]))
		if goal := v.Board.Goal()[0]; p.Vertical {
			return fmt.Sprintf("%c is upright; it must lie along row %d.", p.Letter, goal.Row+1)
		} else if p.Length > 1 && p.At.Row != goal.Row {
			return fmt.Sprintf("%c must be in row %d, the exit's row.", p.Letter, goal.Row+1)
		}
	}
	return ""
}

// JudgeRefusal says why the judge would not take the board. It is nil if the
// judge would, or if the verdict is Pending.
func (v Verdict) JudgeRefusal() error {
	switch v.Status {
	case Pending:
		return nil
	case Unfinished:
		return errors.New("it is unfinished")
	}
	return judge.Covers(v.Solutions[0])
}
