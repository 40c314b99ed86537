package document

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

// Copy writes the selection, or the one position on show, for the clipboard.
func (d *Document) Copy(write func(model.Board) (string, bool)) (text string, boards int, err error) {
	puzzles, shown := d.Puzzles(d.Selection()), d.Shown()
	if d.preview != nil || len(puzzles) == 1 && puzzles[0].Board != shown {
		puzzles = []model.Puzzle{{Board: shown}}
	}
	texts := make([]string, len(puzzles))
	for i, p := range puzzles {
		var ok bool
		if texts[i], ok = write(p.Board); !ok {
			return "", 0, fmt.Errorf("a %s board has no such form", p.Board.Game().Title())
		}
	}
	d.copied = copied{strings.Join(texts, "\n"), puzzles}
	return d.copied.text, len(puzzles), nil
}

// Paste fills an empty board, and otherwise adds to the pack, so that pasting never
// covers a design. It returns what it read.
func (d *Document) Paste(text string) (Opened, error) {
	if strings.TrimSpace(text) == "" {
		return Opened{}, errors.New("the clipboard holds no text")
	}
	o, err := collect(func(opts model.ReadOptions) (model.Pack, error) { return model.ReadPack(strings.NewReader(text), opts) })
	if err != nil {
		return o, fmt.Errorf("cannot paste: %w", err)
	}
	switch puzzles := o.Pack.Puzzles; {
	case len(puzzles) == 1 && puzzles[0].Name == "" && len(o.Faults) == 0 && len(d.Design().Pieces()) == 0:
		d.SetBoard("paste", puzzles[0].Board)
	case text == d.copied.text:
		d.Add("paste", d.copied.puzzles...)
	default:
		d.Add("paste", puzzles...)
	}
	return o, nil
}
