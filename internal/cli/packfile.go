package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/base/source"
	"gridlock/internal/design/pacing"
	"gridlock/model"
)

// openPack reads the pack at path, if there is one. It fails before any search starts
// if the file cannot be written, or if rewriting it would lose something.
func openPack(path string) (model.Pack, error) {
	if path == "-" {
		return model.Pack{}, nil
	}
	if err := safefile.Check(path); err != nil {
		return model.Pack{}, err
	}
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		return model.Pack{}, nil
	}
	pack, err := source.Load(path, model.ReadOptions{KeepComments: true})
	if err != nil {
		return pack, fmt.Errorf("%w\n%s was left as it is", err, path)
	}
	if !model.IsPack(path) && !startsAsPack(path) {
		return pack, fmt.Errorf("%s exists and is not a %s file; choose another name", path, model.PackExtension)
	}
	return pack, nil
}

func startsAsPack(path string) bool {
	text, _ := os.ReadFile(path) // it has just been read
	return bytes.HasPrefix(text, []byte("format = "))
}

// store locks the pack at path, lets prepare change it, and adds the puzzles that were found.
// If that fails it prints the puzzles, so that they are not lost.
func store(cmd *cobra.Command, path string, found model.Pack, prepare func(*model.Pack)) error {
	if path == "-" {
		return outputError(found.Write(cmd.OutOrStdout()))
	}
	err := addToFile(cmd, path, func(pack *model.Pack) []model.Puzzle {
		prepare(pack)
		return newPuzzles(pack.Puzzles, found.Puzzles)
	})
	if err != nil && found.Write(cmd.OutOrStdout()) == nil {
		note(cmd, "the puzzles went to standard output instead of %s", path)
	}
	return err
}

// addToFile adds the puzzles that choose returns. It may also change the pack.
func addToFile(cmd *cobra.Command, path string, choose func(*model.Pack) []model.Puzzle) error {
	// If Ctrl-C stopped the search, still wait briefly for the lock, to save what was found.
	ctx := cmd.Context()
	if ctx.Err() != nil {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		defer stop()
	}
	unlock, err := safefile.Lock(ctx, path, func() { note(cmd, "waiting for another program to finish with %s", path) })
	if err != nil {
		return cmd.Context().Err()
	}
	defer unlock()
	pack, err := openPack(path) // again, since it may have grown
	if err != nil {
		return err
	}
	fresh := choose(&pack)
	pack.Puzzles = pacing.Join(pack.Puzzles, fresh, func(p model.Puzzle) string { return p.Chapter })
	if err = safefile.Write(path, pack.Write); err == nil {
		note(cmd, "added %s to %s", phrase.Count(len(fresh), "puzzle"), path)
	}
	return err
}

// newPuzzles lists the found puzzles that a pack lacks, and numbers those that have
// no name.
func newPuzzles(pack, found []model.Puzzle) (fresh []model.Puzzle) {
	had := map[model.Board]bool{}
	for _, p := range pack {
		had[p.Board.Canonical()] = true
	}
	for _, p := range found {
		if !had[p.Board.Canonical()] {
			p.Name = cmp.Or(p.Name, fmt.Sprintf("%s %d", p.Board.Game().Title(), len(pack)+len(fresh)+1))
			fresh = append(fresh, p)
		}
	}
	return fresh
}

func boardsOf(puzzles []model.Puzzle) (boards []model.Board) {
	return lists.Map(puzzles, func(p model.Puzzle) model.Board { return p.Board })
}
