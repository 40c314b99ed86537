package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/source"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

const stdinName = "stdin"

// files gives what the FILE arguments stand for. Windows's shells leave patterns such as
// *.in to the program, and no name there has those marks.
func files(paths []string) (expanded []string) {
	if len(paths) == 0 {
		return []string{"-"}
	} else if runtime.GOOS != "windows" {
		return paths
	}
	for _, path := range paths {
		matches, _ := filepath.Glob(strings.ReplaceAll(path, "[", "[[]")) // a bracket is no pattern there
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

func stdin(cmd *cobra.Command) io.Reader {
	if term.IsTerminal(int(os.Stdin.Fd())) {
		end := "Ctrl-D"
		if runtime.GOOS == "windows" {
			end = "Ctrl-Z and Enter"
		}
		note(cmd, "reading from the keyboard; end with %s", end)
	}
	return cmd.InOrStdin()
}

// stream yields the puzzles of the FILE arguments.
func stream(cmd *cobra.Command, paths []string) iter.Seq2[model.Puzzle, error] {
	return func(yield func(model.Puzzle, error) bool) {
		for _, path := range files(paths) {
			puzzles := source.Stream(path, readOptions(cmd))
			if path == "-" {
				puzzles = model.Read(stdin(cmd), readOptions(cmd))
			}
			for p, err := range puzzles {
				if !yield(p, err) {
					return
				}
			}
		}
	}
}

// load reads the FILE arguments as one pack, and fails if any part is damaged.
func load(cmd *cobra.Command, paths []string) (model.Pack, error) {
	return interruptibly(cmd.Context(), func() (all model.Pack, faults error) {
		for _, path := range files(paths) {
			var pack model.Pack
			var err error
			if path == "-" {
				pack, err = model.ReadPack(stdin(cmd), readOptions(cmd))
			} else {
				pack, err = source.Load(path, readOptions(cmd))
			}
			source.Merge(&all, pack)
			faults = errors.Join(faults, err)
		}
		return all, faults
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
func loadOne(cmd *cobra.Command, path string) (model.Puzzle, error) {
	pack, err := load(cmd, []string{path})
	if err != nil {
		return model.Puzzle{}, err
	}
	return onlyPuzzle(path, pack)
}

func onlyPuzzle(path string, pack model.Pack) (model.Puzzle, error) {
	if len(pack.Puzzles) != 1 {
		return model.Puzzle{}, fmt.Errorf("%s holds %s; it must hold one", path, phrase.Count(len(pack.Puzzles), "board"))
	}
	return pack.Puzzles[0], nil
}

// loadCases reads the FILE arguments as the tests of one problem.
func loadCases(cmd *cobra.Command, paths []string) (judge.Statement, []judge.Case, error) {
	pack, err := load(cmd, paths)
	if err != nil {
		return judge.Statement{}, nil, err
	}
	if len(pack.Puzzles) == 0 {
		return judge.Statement{}, nil, errors.New("there are no test cases")
	}
	pack = withConventions(cmd, pack)
	cases, refusals, err := judge.Cases(cmd.Context(), pack)
	for _, r := range refusals {
		err = errors.Join(err, fmt.Errorf("%s: %w", phrase.Where(pack.Puzzles[r.Index], r.Index), r.Reason))
	}
	return judge.StatementOf(pack), cases, err
}
