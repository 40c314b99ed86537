package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"gridlock/internal/phrase"
	"gridlock/internal/safefile"
	"gridlock/model"
	"gridlock/solver"
)

func outputError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write the output: %w", safefile.Cause(err))
}

// A record is a board and its verdict, as --json prints it.
type record struct {
	Name     string       `json:"name,omitempty"`
	Game     model.Game   `json:"game"`
	Board    []string     `json:"board"`
	Metric   model.Metric `json:"metric"`
	Solvable bool         `json:"solvable"`
	Moves    *int         `json:"moves,omitempty"`
	Solution []string     `json:"solution,omitzero"`
	Tier     model.Tier   `json:"tier,omitempty"`
}

func newRecord(ctx context.Context, name string, s solver.Solution) (record, error) {
	r := record{Name: name, Game: s.Board.Game(), Board: s.Board.Rows(), Metric: s.Metric, Solvable: s.Solvable}
	if !s.Solvable {
		return r, nil
	}
	r.Moves, r.Solution = new(s.Count()), s.Notation()
	var err error
	r.Tier, err = s.Tier(ctx)
	return r, err
}

func jsonLine[T record | analysisRecord | findingRecord](value T) (string, error) {
	var line strings.Builder
	out := json.NewEncoder(&line)
	out.SetEscapeHTML(false)
	err := out.Encode(value)
	return line.String(), err
}

// commented writes a board so that it is valid input. Everything else goes in
// comments, since a name could itself look like a row.
func commented(name string, b model.Board, facts ...string) string {
	text := b.Grid()
	if name != "" {
		text = "# " + phrase.OneLine(name) + "\n" + text
	}
	for _, fact := range facts {
		text += "# " + fact + "\n"
	}
	return text
}
