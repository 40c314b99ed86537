package file

import (
	"errors"
	"fmt"
	"strings"

	"gridlock/model"
)

// copied remembers the names and notes that went with the boards on the clipboard.
type copied struct {
	text    string
	puzzles []model.Puzzle
}

// Copy formats the selected puzzles for the clipboard, or only shown if that differs from the design.
func (f *File) Copy(shown model.Board, write func(model.Board) (string, bool)) (text string, boards int, err error) {
	puzzles := f.pack.Puzzles(f.pack.Selection())
	if shown != f.pack.Design() {
		puzzles = []model.Puzzle{{Board: shown}}
	}
	texts := make([]string, len(puzzles))
	for i, p := range puzzles {
		var ok bool
		if texts[i], ok = write(p.Board); !ok {
			return "", 0, fmt.Errorf("a %s board cannot be written in that notation", p.Board.Game().Title())
		}
	}
	f.copied = copied{strings.Join(texts, "\n"), puzzles}
	return f.copied.text, len(puzzles), nil
}

// Paste fills an empty board, and otherwise adds to the pack, so that it never overwrites a design. It returns
// what it read.
func (f *File) Paste(text string) (Opened, error) {
	if strings.TrimSpace(text) == "" {
		return Opened{}, errors.New("the clipboard holds no text")
	}
	o, err := collect(func(opts model.ReadOptions) (model.Pack, error) { return model.ReadPack(strings.NewReader(text), opts) })
	if err != nil {
		return o, fmt.Errorf("cannot paste: %w", err)
	}
	switch puzzles := o.Pack.Puzzles; {
	case len(puzzles) == 1 && puzzles[0].Name == "" && len(o.Faults) == 0 && len(f.pack.Design().Pieces()) == 0:
		f.pack.SetBoard("paste", puzzles[0].Board)
	case text == f.copied.text:
		f.pack.Add("paste", f.copied.puzzles...)
	default:
		f.pack.Add("paste", puzzles...)
	}
	return o, nil
}
