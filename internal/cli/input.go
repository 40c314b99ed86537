package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/settings"
	"gridlock/internal/base/source"
	"gridlock/internal/judging/grade"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

const stdinName = "stdin"

// files expands the FILE arguments. Windows shells leave patterns such as *.in for the
// program to expand, and a Windows file name cannot contain * or ?.
func files(paths []string) (expanded []string) {
	if len(paths) == 0 {
		return []string{"-"}
	} else if runtime.GOOS != "windows" {
		return paths
	}
	for _, path := range paths {
		matches, _ := filepath.Glob(strings.ReplaceAll(path, "[", "[[]")) // Windows has no [ ] patterns
		if len(matches) == 0 || !strings.ContainsAny(path, "*?") {
			matches = []string{path}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// readOptions follows --game, --size and --exit, where the command has them.
func readOptions(cmd *cobra.Command) model.ReadOptions {
	flag := func(name string) string {
		if f := cmd.Flags().Lookup(name); f != nil {
			return f.Value.String()
		}
		return ""
	}
	return model.ReadOptions{
		File: stdinName, Game: model.Game(flag("game")), Size: flag("size"), Exit: flag("exit"),
		Warn: func(w *model.ReadError) {
			if w.Remark {
				note(cmd, "%v", w)
			} else {
				note(cmd, "warning: %v", w)
			}
		},
	}
}

// stdin tells a user at a terminal how to end the input.
func stdin(cmd *cobra.Command) *os.File {
	if term.IsTerminal(int(os.Stdin.Fd())) {
		end := "Ctrl-D"
		if runtime.GOOS == "windows" {
			end = "Ctrl-Z and Enter"
		}
		note(cmd, "reading from the keyboard; end with %s", end)
	}
	return os.Stdin
}

// A question is a puzzle to answer, with the settings that are in force for its file.
type question struct {
	model.Puzzle
	settings *model.Pack
}

func (q question) metric() model.Metric { return q.settings.Metric(q.Board.Game()) }

// stream yields the puzzles of the FILE arguments, each with the settings of its own file.
func stream(cmd *cobra.Command, paths []string, chosen model.Metric) iter.Seq2[question, error] {
	return func(yield func(question, error) bool) {
		var inForce *model.Pack
		in := source.Reader{ReadOptions: readOptions(cmd)}
		in.OnSettings = func(p model.Pack) {
			p, _ = settings.ForJudge(chosen, settings.File{Pack: p}) // only several files can conflict
			inForce = &p
		}
		for _, path := range files(paths) {
			in.OnSettings(model.Pack{})
			puzzles := in.Stream(path)
			if path == "-" {
				in.File = stdinName
				puzzles = model.Read(stdin(cmd), in.ReadOptions)
			}
			var first question
			for p, err := range puzzles {
				if first.settings == nil && err == nil {
					first = question{p, inForce}
				}
				if !yield(question{p, inForce}, err) {
					return
				}
			}
			if first.settings != nil && first.metric() != inForce.Metric(first.Board.Game()) &&
				!yield(question{}, fmt.Errorf("%s: the puzzles above the [problem] table were answered in another metric; move the table above the first puzzle", path)) {
				return
			}
		}
	}
}

// A joiner is [settings.ForLevels] or [settings.ForJudge].
type joiner func(chosen model.Metric, files ...settings.File) (model.Pack, error)

// load reads the FILE arguments as one pack, and fails if any part is damaged.
func load(cmd *cobra.Command, paths []string, join joiner, chosen model.Metric) (model.Pack, error) {
	return interruptibly(cmd.Context(), func() (_ model.Pack, faults error) {
		var all []settings.File
		in := source.Reader{ReadOptions: readOptions(cmd)}
		for _, path := range files(paths) {
			f := settings.File{Name: path}
			var err error
			if path == "-" {
				f.Name = stdinName
				f.Pack, err = model.ReadPack(stdin(cmd), readOptions(cmd))
			} else {
				f.Pack, err = in.Load(path)
			}
			all, faults = append(all, f), errors.Join(faults, err)
		}
		pack, err := join(chosen, all...)
		return pack, cmp.Or(faults, err)
	})
}

// interruptibly lets Ctrl-C end a wait for input, which no context can cancel.
func interruptibly[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value, zero T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return zero, ctx.Err()
	}
}

// loadOne reads a file that must hold one board.
func loadOne(cmd *cobra.Command, path string, chosen model.Metric) (question, error) {
	pack, err := load(cmd, []string{path}, settings.ForJudge, chosen)
	if err != nil {
		return question{}, err
	} else if len(pack.Puzzles) != 1 {
		return question{}, fmt.Errorf("%s holds %s; it must hold one", path, phrase.Count(len(pack.Puzzles), "board"))
	}
	return question{pack.Puzzles[0], &pack}, nil
}

// loadCases reads the FILE arguments as the tests of one problem.
func loadCases(cmd *cobra.Command, paths []string) (judge.Statement, []judge.Case, error) {
	pack, err := load(cmd, paths, settings.ForJudge, "")
	if err != nil {
		return judge.Statement{}, nil, err
	}
	if len(pack.Puzzles) == 0 {
		return judge.Statement{}, nil, errors.New("there are no test cases")
	}
	pack = withConventions(cmd, pack)
	cases, refusals, err := judge.Cases(cmd.Context(), pack)
	for _, r := range refusals {
		err = errors.Join(err, fmt.Errorf("%s: %w", phrase.Where(r.Puzzle, r.Index), r.Reason))
	}
	return judge.StatementOf(pack), cases, err
}

// loadAssignment reads the tests. If no time limit was chosen, it takes the longest of any
// package among them, or else the problem's.
func loadAssignment(cmd *cobra.Command, paths []string, a *grade.Assignment) (err error) {
	if a.Statement, a.Cases, err = loadCases(cmd, paths); err != nil || a.TimeLimit > 0 {
		return err
	}
	for _, path := range files(paths) {
		stated, err := source.TimeLimit(path)
		if err != nil {
			return err
		}
		a.TimeLimit = max(a.TimeLimit, stated)
	}
	if a.TimeLimit == 0 && a.Statement.Problem != nil {
		a.TimeLimit = a.Statement.TimeLimit(cmd.Context(), a.Cases)
	}
	a.TimeLimit = cmp.Or(a.TimeLimit, judge.DefaultTime)
	return nil
}
