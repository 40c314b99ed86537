package editor

import (
	"errors"
	"fmt"
	"strings"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// copied remembers the names and notes that went with the boards on the clipboard.
type copied struct {
	text    string
	puzzles []model.Puzzle
}

func (e *Editor) copyText(s, what string) {
	e.app.Clipboard().SetContent(s)
	e.status.tell("Copied %s.", what)
}

// puzzlesToCopy is the selection, or the one position on show.
func (e *Editor) puzzlesToCopy() []model.Puzzle {
	puzzles, shown := e.doc.Selected(), e.doc.Shown()
	if e.doc.Preview() != nil || len(puzzles) == 1 && puzzles[0].Board != shown {
		return []model.Puzzle{{Board: shown}}
	}
	return puzzles
}

func (e *Editor) copyAs(write func(model.Board) (string, bool)) error {
	var texts []string
	puzzles := e.puzzlesToCopy()
	for _, p := range puzzles {
		text, ok := write(p.Board)
		if !ok {
			return fmt.Errorf("a %s board has no such form", p.Board.Game().Title())
		}
		texts = append(texts, text)
	}
	e.copied = copied{strings.Join(texts, "\n"), puzzles}
	e.copyText(e.copied.text, phrase.Count(len(texts), "board"))
	return nil
}

func (e *Editor) onCopy() error {
	return e.copyAs(func(b model.Board) (string, bool) { return b.Grid(), true })
}

func (e *Editor) onCopyLine() error {
	return e.copyAs(func(b model.Board) (string, bool) { return b.String(), true })
}

// onPaste fills an empty board, and otherwise adds to the pack, so that pasting
// never covers a design.
func (e *Editor) onPaste() error {
	pasted := e.app.Clipboard().Content()
	if strings.TrimSpace(pasted) == "" {
		return errors.New("the clipboard holds no text")
	}
	opened, err := document.Parse(pasted)
	if err != nil {
		return fmt.Errorf("cannot paste: %w", err)
	}
	current, puzzles := e.doc.Puzzle(e.doc.Current()).Board, opened.Pack.Puzzles
	if len(puzzles) == 1 && puzzles[0].Name == "" && len(opened.Faults) == 0 && current == current.Game().Empty() {
		e.doc.SetBoard("paste", puzzles[0].Board)
		return nil
	}
	if pasted == e.copied.text {
		opened.Pack.Puzzles = e.copied.puzzles
	}
	e.addRead("paste", opened)
	return nil
}
