package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"gridlock/internal/textio"
)

// readJSON reads the JSON value that starts on line first.
func (t *textReader) readJSON(first line) {
	var value bytes.Buffer
	var syntax nesting
	for text := first.text; ; text = t.lines.Text() {
		text = syntax.scan(text)
		value.WriteString(text + "\n")
		if syntax.deepest > maxNesting {
			t.stop(first.number, errors.New("the JSON is nested more than 8 deep"))
		} else if value.Len() > textio.MaxLine {
			t.stop(first.number, errors.New("the JSON is longer than 1 MiB; write one board a line"))
		}
		// A line that was cut off must not swallow the ones after it.
		cutOff := t.lines.Number() == first.number && !strings.ContainsAny(text[len(text)-1:], ",[{")
		if syntax.depth <= 0 || cutOff || !t.scan() {
			break
		}
	}
	for values := json.NewDecoder(&value); !t.stopped; {
		var raw json.RawMessage
		if err := values.Decode(&raw); err == io.EOF {
			return
		} else if err != nil {
			t.fail(first.number, fmt.Errorf("the JSON is broken: %w", err))
			return
		}
		t.readJSONValue(raw, first.number, "")
	}
}

// readJSONValue reads a board, an object with a board, or a list of either.
// Faults are placed by the value's first line, and by the item within it.
func (t *textReader) readJSONValue(raw json.RawMessage, number int, item string) {
	fail := func(err error) { t.fail(number, fmt.Errorf("%s%w", item, err)) }
	var object struct {
		Name, Notes, Game string
		Sample            bool
		Board             json.RawMessage
	}
	object.Board = raw
	if raw[0] == '{' {
		object.Board = nil
		if err := json.Unmarshal(raw, &object); err != nil || object.Board == nil {
			fail(errors.New(`a JSON object needs "board", a list of rows, and text for "name" and "game"`))
			return
		}
	}
	var list []json.RawMessage
	switch rows, ok := jsonRows(object.Board); {
	case ok:
		if object.Name == "" {
			object.Name = t.title.text
		}
		t.title = line{}
		b, _, err := oneLineBoard(rows, number).board(t.Game)
		if err == nil {
			err = checkGame(b, object.Game)
		}
		if err != nil {
			fail(err)
			return
		}
		t.emit(Puzzle{Name: object.Name, Notes: object.Notes, Sample: object.Sample, Board: b}, number)
	case json.Unmarshal(object.Board, &list) == nil && len(list) > 0:
		for i, value := range list {
			t.readJSONValue(value, number, fmt.Sprintf("%sitem %d: ", item, i+1))
		}
	default:
		fail(fmt.Errorf(`%s is not a board; write a list of rows, such as ["..X..", …]`, quoteStart(string(object.Board))))
	}
}

// jsonRows reads one board: a string, a list of rows, or a list of lists of cells.
func jsonRows(raw json.RawMessage) ([]string, bool) {
	var text string
	var rows []string
	var cells [][]string
	switch {
	case json.Unmarshal(raw, &text) == nil:
		return splitAtAny(plainForm(text), "/ \r\n"), text != ""
	case json.Unmarshal(raw, &rows) == nil:
		for i, row := range rows {
			if rows[i] = strings.TrimSpace(plainForm(row)); len(rows[i]) >= shortestBoard {
				return nil, false // a list of one-line boards
			}
		}
		return rows, len(rows) > 0
	case json.Unmarshal(raw, &cells) == nil:
		rows = make([]string, len(cells))
		for i, row := range cells {
			for _, cell := range row {
				if cell = strings.TrimSpace(cell); cell == "" {
					cell = string(Vacant)
				} else if utf8.RuneCountInString(cell) > 1 {
					return nil, false // a list of lists of rows
				}
				rows[i] += cell
			}
		}
		return rows, true
	}
	return nil, false
}

// checkGame compares a board with the game that its file declares, if any.
func checkGame(b Board, declared string) error {
	if declared == "" {
		return nil
	}
	game, err := ParseGame(declared)
	if err == nil && game != b.game {
		err = fmt.Errorf("the game is %q, but the board is %s's size; correct one of them", declared, b.game.Title())
	}
	return err
}
