package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/design/analysis"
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
	Size     string       `json:"size,omitempty"`
	Exit     string       `json:"exit,omitempty"`
	Board    []string     `json:"board"`
	Metric   model.Metric `json:"metric"`
	Solvable *bool        `json:"solvable,omitempty"`
	AtLeast  int          `json:"at_least,omitempty"`
	AtMost   int          `json:"at_most,omitempty"`
	Best     []string     `json:"best,omitempty"`
	Moves    *int         `json:"moves,omitempty"`
	Solution []string     `json:"solution,omitzero"`
	Tier     model.Tier   `json:"tier,omitempty"`
}

func boardRecord(p model.Puzzle, metric model.Metric) record {
	b := p.Board
	r := record{Name: p.Name, Game: b.Game(), Board: b.Rows(), Metric: b.Game().Metric(metric)}
	if !b.Standard() {
		r.Size = b.Variant().Size()
	}
	if !b.Standard() && b.Game() == model.Rush {
		r.Exit = b.Variant().Exit.String()
	}
	return r
}

func undecidedRecord(p model.Puzzle, a analysis.Analysis) record {
	r := boardRecord(p, a.Metric)
	r.AtLeast, r.AtMost, r.Best = a.Moves, a.AtMost, a.Best.Notation()
	return r
}

// newRecord takes the tier from a pack, which must have the solution's metric.
func newRecord(p model.Puzzle, s solver.Solution, in model.Pack) record {
	r := boardRecord(p, s.Metric)
	r.Solvable = &s.Solvable
	if s.Solvable {
		r.Moves, r.Solution, r.Tier = new(s.Count()), s.Notation(), in.Tier(r.Game, s.Count())
	}
	return r
}

func jsonLine[T record | listRecord | analysisRecord | findingRecord | markRecord](value T) string {
	var line strings.Builder
	out := json.NewEncoder(&line)
	out.SetEscapeHTML(false)
	_ = out.Encode(value) // these types always encode
	return line.String()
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

// A progressBar is drawn on standard error, and only if that is a terminal.
type progressBar struct{ bar *progressbar.ProgressBar }

func newProgressBar() progressBar {
	return progressBar{progressbar.NewOptions(1,
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetWidth(16),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionClearOnFinish(),
	)}
}

// A bar that cannot be drawn is no reason to stop, so its errors are dropped.

func (p progressBar) report(done, total int, text string) {
	p.bar.ChangeMax(total)
	p.bar.Describe(text)
	_ = p.bar.Set(done)
}

func (p progressBar) clear() { _ = p.bar.Clear() }
