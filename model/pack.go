package model

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"gridlock/model/internal/notation"
	"gridlock/model/internal/packfile"
)

// PackExtension ends the names of pack files.
const PackExtension = ".gridlock"

// IsPack reports whether a path is named as a pack file.
func IsPack(path string) bool { return strings.EqualFold(filepath.Ext(path), PackExtension) }

// MaxText is the length, in bytes, of the longest title, name or notes that a
// pack holds.
const MaxText = packfile.MaxText

// A Pack is an ordered set of puzzles, of any games.
type Pack struct {
	Title   string
	Puzzles []Puzzle

	comments *packfile.Comments
}

// A Puzzle is a board and what its designer says about it.
type Puzzle struct {
	Name   string
	Board  Board
	Notes  string
	Sample bool   // shown to contestants, rather than kept secret
	Source string // the file and line it was read from; not stored

	comments *packfile.Comments
}

func checkText(texts ...string) error {
	for _, text := range texts {
		if len(text) > MaxText {
			return packfile.ErrLongText
		}
	}
	return nil
}

// Write writes the pack file. It refuses a pack that could not be read back.
func (p Pack) Write(w io.Writer) error {
	if err := checkText(p.Title); err != nil {
		return err
	}
	if len(p.Puzzles) > maxPackPuzzles {
		return errors.New("a pack holds at most 1,000,000 puzzles; split it")
	}
	out := bufio.NewWriter(w)
	head := packfile.Head{Title: p.Title, Comments: p.comments}
	size, _ := out.WriteString(head.Text())
	for i, puzzle := range p.Puzzles {
		table, err := puzzle.table()
		if err != nil {
			return fmt.Errorf("puzzle %d: %w", i+1, err)
		}
		size += len(table)
		if size > maxPackBytes {
			return errors.New("a pack file holds at most 256 MiB; split it")
		}
		out.WriteString(table) // Flush reports any failure
	}
	out.WriteString(head.End())
	return out.Flush()
}

func (p Puzzle) table() (string, error) {
	if p.Board.game == "" {
		return "", errors.New("it has no board")
	}
	if err := checkText(p.Name, p.Notes); err != nil {
		return "", err
	}
	entry := notation.Entry{Name: p.Name, Game: string(p.Board.Game()), Notes: p.Notes, Sample: p.Sample}
	return packfile.Table{Entry: entry, Board: p.Board.Grid(), Comments: p.comments}.Text(), nil
}
