package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridlock/internal/phrase"
	"gridlock/internal/safefile"
	"gridlock/internal/source"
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
	game := s.Board.Game()
	r := record{Name: name, Game: game, Board: s.Board.Rows(), Metric: s.Metric, Solvable: s.Solvable}
	if !s.Solvable {
		return r, nil
	}
	r.Moves, r.Solution = new(s.Count()), s.Notation()
	var err error
	if s.Metric != game.Metric("") { // tiers go by the judge's count
		s, err = solver.Solve(ctx, s.Board, "")
	}
	r.Tier = game.Tier(s.Count())
	return r, err
}

func jsonLine[T record | analysisRecord | findingRecord](value T) (string, error) {
	var line strings.Builder
	out := json.NewEncoder(&line)
	out.SetEscapeHTML(false)
	err := out.Encode(value)
	return line.String(), err
}

// A packFile is a pack that a command adds puzzles to.
type packFile struct {
	path string
	model.Pack
}

// openPack reads the pack at path, if there is one. It refuses whatever writing
// the pack again would lose, and finds out early if the folder is missing.
func openPack(path string) (*packFile, error) {
	file := &packFile{path: path}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("cannot write %s: the folder %s does not exist", path, filepath.Dir(path))
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.Mode().IsRegular() && info.Size() == 0:
		return file, nil
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", path, safefile.Cause(err))
	case !info.Mode().IsRegular() || !strings.EqualFold(filepath.Ext(path), model.PackExtension):
		return nil, fmt.Errorf("%s exists and is not a %s file; choose another name", path, model.PackExtension)
	}
	if file.Pack, err = source.Load([]string{path}, model.ReadOptions{}); err != nil {
		return nil, fmt.Errorf("%w\n%s was left as it is", err, path)
	}
	return file, nil
}

// addOrPrint adds puzzles to the file as it is now, since a search may take
// minutes. If that fails it prints them, so that they are not lost.
func (f *packFile) addOrPrint(cmd *cobra.Command, title string, puzzles []model.Puzzle) error {
	found := model.Pack{Title: title, Puzzles: puzzles}
	now, err := openPack(f.path)
	if err == nil {
		source.Merge(&now.Pack, found)
		err = safefile.Write(f.path, now.Write)
	}
	if err != nil {
		if found.Write(cmd.OutOrStdout()) == nil {
			err = fmt.Errorf("%w; the puzzles went to standard output instead", err)
		}
		return err
	}
	note(cmd, "added %s to %s", phrase.Count(len(puzzles), "puzzle"), f.path)
	return nil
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
