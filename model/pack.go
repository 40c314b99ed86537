package model

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
)

// PackExtension ends the names of pack files.
const PackExtension = ".gridlock"

// IsPack reports whether a path is named as a pack file.
func IsPack(path string) bool { return strings.EqualFold(filepath.Ext(path), PackExtension) }

// MaxText is the length, in bytes, of the longest title, name or notes that a
// pack holds.
const MaxText = 100_000

const packFormat = 1

// A Pack is an ordered set of puzzles, of any games.
type Pack struct {
	Title   string
	Puzzles []Puzzle
}

// A Puzzle is a board and what its designer says about it.
type Puzzle struct {
	Name   string
	Board  Board
	Notes  string
	Sample bool   // shown to contestants, rather than kept secret
	Source string // the file and line it was read from; not stored
}

func checkText(texts ...string) error {
	for _, text := range texts {
		if len(text) > MaxText {
			return errors.New("a name or note is longer than 100,000 bytes; shorten it")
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
	size, _ := fmt.Fprintf(out, "format = %d\ntitle = %s\n", packFormat, tomlString(p.Title))
	for i, puzzle := range p.Puzzles {
		table, err := puzzle.table()
		if err != nil {
			return fmt.Errorf("puzzle %d: %w", i+1, err)
		}
		if size += len(table); size > maxPackBytes {
			return errors.New("a pack file holds at most 256 MiB; split it")
		}
		out.WriteString(table) // Flush reports any failure
	}
	return out.Flush()
}

func (p Puzzle) table() (string, error) {
	if p.Board.game == "" {
		return "", errors.New("it has no board")
	}
	if err := checkText(p.Name, p.Notes); err != nil {
		return "", err
	}
	table := fmt.Sprintf("\n[[puzzle]]\nname = %s\ngame = %q\n", tomlString(p.Name), p.Board.game)
	if p.Sample {
		table += "sample = true\n"
	}
	if p.Notes != "" {
		table += "notes = " + tomlString(p.Notes) + "\n"
	}
	return table + "board = \"\"\"\n" + p.Board.Grid() + "\"\"\"\n", nil
}

// tomlString quotes s, keeping its line breaks so that it reads and diffs well.
func tomlString(s string) string {
	lines := strings.Split(strings.ToValidUTF8(s, "\uFFFD"), "\n")
	for i, text := range lines {
		quoted, _ := toml.Marshal(text) // a string always encodes
		// The reader drops a byte-order mark at the start of a line.
		lines[i] = strings.ReplaceAll(string(quoted[1:len(quoted)-1]), "\uFEFF", `\uFEFF`)
	}
	if len(lines) == 1 {
		return `"` + lines[0] + `"`
	}
	return "\"\"\"\n" + strings.Join(lines, "\n") + `"""`
}
