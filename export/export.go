package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

// Options control [Write]. Only Format is needed.
type Options struct {
	Format Format
	// Overwrite allows replacing files, and removing those left by an earlier
	// export. Without it, either fails with an error that matches fs.ErrExist.
	Overwrite bool

	Title   string // in place of the pack's
	Author  string // Kattis, PDF and HTML
	License string // Kattis: one of [Licenses]; empty for the first
	// TimeLimit is for one case, in Kattis, Gradescope and Polygon. Zero picks one that suits the cases.
	TimeLimit time.Duration

	Solution bool   // PNG and SVG: draw each move
	Bare     bool   // PNG and SVG: leave out the name and count
	Paper    string // PDF: one of [Papers]; empty for the first
	Layout   string // PDF: one of [Layouts]; empty for the first
	HidePar  bool   // PDF: leave the count off the puzzles
	Hints    bool   // PDF: print each puzzle's notes with it
	Notes    bool   // JSON: include the designer's private notes
	Final    bool   // HTML: record no play-test results; in a zip, name the page index.html

	// Warn, if set, receives messages about problems that do not stop the export.
	Warn func(message string)
	// Weak, if set, receives the classic mistakes that a judge's cases miss, if there are any.
	Weak func(message string)
}

// A RefusedError lists the puzzles that a format cannot hold, such as those that a
// judge's statement does not cover. Nothing was written.
type RefusedError struct {
	Puzzles []Refusal
}

// A Refusal is one refused puzzle.
type Refusal struct {
	Index  int // in the pack
	Puzzle model.Puzzle
	Reason error
}

func (e *RefusedError) Error() string {
	lines := lists.Map(e.Puzzles, func(r Refusal) string { return phrase.Where(r.Puzzle, r.Index) + ": " + r.Reason.Error() })
	return strings.Join(lines, "\n")
}

// Write exports a pack to path. The pack's title names a problem or booklet.
func Write(ctx context.Context, path string, pack model.Pack, opts Options) error {
	write := writers[opts.Format]
	switch {
	case write == nil:
		return fmt.Errorf("unknown format %q; choose one of %s", opts.Format, phrase.Commas(Formats()))
	case path == "":
		return errors.New("there is no path to export to")
	case len(pack.Puzzles) == 0:
		return errors.New("there are no puzzles to export")
	case slices.ContainsFunc(pack.Puzzles, func(p model.Puzzle) bool { return p.Board == model.Board{} }):
		return errors.New("a puzzle has no board")
	}
	j := &job{Options: opts, path: path, pack: pack}
	var licenseErr, paperErr, layoutErr error
	j.License, licenseErr = choose("licence", opts.License, Licenses())
	j.Paper, paperErr = choose("paper", opts.Paper, Papers())
	j.Layout, layoutErr = choose("layout", opts.Layout, Layouts())
	if err := errors.Join(licenseErr, paperErr, layoutErr, j.checkPath()); err != nil {
		return err
	}
	return write(j, ctx)
}

func choose(kind, name string, choices []string) (string, error) {
	for _, choice := range choices {
		if name == "" || strings.EqualFold(name, choice) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("unknown %s %q; choose one of %s", kind, name, phrase.Commas(choices))
}

type job struct {
	Options
	path string
	pack model.Pack
}

func (j *job) warnf(format string, args ...any) {
	if j.Warn != nil {
		j.Warn(fmt.Sprintf(format, args...))
	}
}

// title is the chosen title, or else the pack's, or else the names of its games.
func (j *job) title() string {
	if title := strings.TrimSpace(phrase.OneLine(cmp.Or(j.Title, j.pack.Title))); title != "" {
		return title
	}
	games := lists.Filter(model.Games(), func(g model.Game) bool {
		return slices.ContainsFunc(j.pack.Puzzles, func(p model.Puzzle) bool { return p.Board.Game() == g })
	})
	return phrase.List(lists.Map(games, model.Game.Title))
}

// refuse returns a [*RefusedError], or nil if there are no refusals.
func refuse(refusals []judge.Refusal) error {
	if len(refusals) == 0 {
		return nil
	}
	return &RefusedError{lists.Map(refusals, func(r judge.Refusal) Refusal { return Refusal(r) })}
}

func (j *job) cases(ctx context.Context) ([]judge.Case, error) {
	cases, refusals, err := judge.Cases(ctx, j.pack)
	if err != nil {
		return nil, err
	}
	if len(refusals) == 0 && j.Format != Statement {
		j.audit(ctx, cases)
	}
	return cases, cmp.Or(ctx.Err(), refuse(refusals))
}

// audit tells Weak of the first few kinds of mistake that the cases miss.
func (j *job) audit(ctx context.Context, cases []judge.Case) {
	const shown = 6
	if j.Weak == nil {
		return
	}
	missed := mistake.Uncaught(ctx, judge.StatementOf(j.pack), cases)
	rows := lists.Map(mistake.ByKind(missed), func(kind []mistake.Finding) string {
		title, _ := mistake.Row(kind, "")
		return title
	})
	if len(rows) > shown {
		rows = append(rows[:shown], "and others")
	}
	if len(missed) > 0 {
		j.Weak(fmt.Sprintf("these cases miss %s, so wrong programs can pass:\n  %s", phrase.Count(len(missed), "classic mistake"), strings.Join(rows, "\n  ")))
	}
}

// A Format is a kind of export.
type Format string

// The formats. Where a path ends in .zip, a zip takes the place of a folder.
const (
	Judge     Format = "judge"     // a folder of NN-name.in and NN-name.ans
	Kattis    Format = "kattis"    // a folder that holds a problem package
	CodinGame Format = "codingame" // a JSON file of tests and validators; Lunar Lockout only
	PNG       Format = "png"       // a file ending in .png for one puzzle, or a folder
	SVG       Format = "svg"       // likewise
	PDF       Format = "pdf"       // a booklet of cards, with solutions at the back
	HTML      Format = "html"      // one page that plays the levels
	JSON      Format = "json"      // level data for a game's programmer

	Gradescope Format = "gradescope" // a folder that holds an autograder
	Polygon    Format = "polygon"    // a folder that holds a package with a testlib checker
	Statement  Format = "statement"  // the problem's statement, as one page
)

var writers = map[Format]func(*job, context.Context) error{
	Judge: (*job).writeJudge, Kattis: (*job).writeKattis, CodinGame: (*job).writeCodinGame, Gradescope: (*job).writeGradescope, Polygon: (*job).writePolygon,
	Statement: (*job).writeStatement, PNG: (*job).writePNG, SVG: (*job).writeSVG, PDF: (*job).writePDF, HTML: (*job).writeHTML, JSON: (*job).writeJSON,
}

// Formats lists every format, in the order of their releases.
func Formats() []Format {
	return []Format{Judge, Kattis, CodinGame, PNG, SVG, PDF, HTML, JSON, Gradescope, Polygon, Statement}
}
