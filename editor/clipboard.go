package editor

import (
	"errors"
	"fmt"
	"strings"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/model"
)

func (e *Editor) copyText(s, what string) {
	e.app.Clipboard().SetContent(s)
	e.status.tell("Copied %s.", what)
}

// boardsToCopy is the selection, or the one position on show.
func (e *Editor) boardsToCopy() []model.Board {
	var boards []model.Board
	for _, p := range e.doc.Selected() {
		boards = append(boards, p.Board)
	}
	if len(boards) == 1 || e.doc.Preview() != nil {
		return []model.Board{e.doc.Shown()}
	}
	return boards
}

func (e *Editor) copyAs(write func(model.Board) (string, bool)) error {
	var texts []string
	for _, b := range e.boardsToCopy() {
		text, ok := write(b)
		if !ok {
			return fmt.Errorf("a %s board has no such form", b.Game().Title())
		}
		texts = append(texts, text)
	}
	e.copyText(strings.Join(texts, "\n"), phrase.Count(len(texts), "board"))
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
	} else {
		e.addRead("paste", opened)
	}
	return nil
}
