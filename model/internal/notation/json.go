package notation

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/textio"
)

// MaxNesting is how deep JSON and TOML may nest.
const MaxNesting = 8

// Level data is one value however many levels it has, so it may be longer than others.
const maxLevelData = 64 << 20

var (
	errDeepJSON = errors.New("the JSON is nested more than 8 deep")
	errLongJSON = errors.New("the JSON is longer than 1 MiB, or 64 MiB of level data; write one board a line")

	stringOrOddSpace = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[\p{Z}\p{Cf}\x{85}]`)
)

// LongestLine is the length limit for a line that starts with these bytes.
func LongestLine(start []byte) int {
	if bytes.HasPrefix(bytes.TrimLeft(start, " \t"), []byte("{")) && bytes.Contains(start, []byte(`"levels"`)) {
		return maxLevelData
	}
	return textio.MaxLine
}

// A jsonLines gives a decoder one line at a time, so that it takes no line that
// it does not need.
type jsonLines struct {
	Source
	text   []byte // all the lines so far
	read   int
	cutOff bool
	levels bool // the text has the key of level data
}

func (j *jsonLines) add(text string) {
	if len(text) != utf8.RuneCountInString(text) {
		text = stringOrOddSpace.ReplaceAllStringFunc(text, func(s string) string {
			if s[0] == '"' {
				return s
			}
			return " "
		})
	}
	j.levels = j.levels || strings.Contains(text, `"levels"`)
	j.text = append(append(j.text, text...), '\n')
}

func (j *jsonLines) Read(p []byte) (int, error) {
	if j.read == len(j.text) {
		if j.cutOff || !j.Scan() {
			return 0, io.ErrUnexpectedEOF
		}
		j.add(j.Text())
	}
	if len(j.text) > maxLevelData || len(j.text) > textio.MaxLine && !j.levels {
		return 0, errLongJSON
	}
	n := copy(p, j.text[j.read:])
	j.read += n
	return n, nil
}

// readJSON reads the values that start on line first, and any that follow on the
// line where one ends.
func (t *Text) readJSON(first line) {
	// A line that was cut off must not take the lines after it as its own.
	lines := &jsonLines{Source: t.Source, cutOff: !strings.ContainsAny(first.text[len(first.text)-1:], ",[{")}
	lines.add(first.text)
	decoder := json.NewDecoder(lines)
	for start := 0; len(bytes.TrimSpace(lines.text[start:])) > 0; start = int(decoder.InputOffset()) {
		switch err := skipValue(decoder); {
		case errors.Is(err, errDeepJSON), errors.Is(err, errLongJSON):
			t.Stop(first.Line, err)
			return
		case err != nil:
			t.Fail(first.Line, fmt.Errorf("the JSON is broken: %w", err))
			return
		}
		t.readJSONValue(bytes.TrimSpace(lines.text[start:decoder.InputOffset()]), Entry{Line: first.Line})
	}
}

func skipValue(decoder *json.Decoder) error {
	for depth := 0; ; {
		token, err := decoder.Token()
		switch token {
		case json.Delim('['), json.Delim('{'):
			depth++
		case json.Delim(']'), json.Delim('}'):
			depth--
		}
		if depth > MaxNesting {
			return errDeepJSON
		}
		if err != nil || depth == 0 {
			return err
		}
	}
}

// readJSONValue reads a board, an object with a board, or a list of either. The entry holds
// what the enclosing objects say, and the line and item that an error names.
func (t *Text) readJSONValue(raw json.RawMessage, e Entry) {
	fail := func(err error) { t.Fail(e.Line, fmt.Errorf("%s%w", e.Item, err)) }
	board := raw
	if raw[0] == '{' {
		var object jsonObject
		err := textio.Unmarshal(raw, &object)
		if object.Board == nil && object.Levels != nil {
			t.readLevelData(raw, e.Line)
			return
		} else if err = cmp.Or(err, t.checkKeys(raw, e.Line), object.describe(&e)); err != nil {
			fail(err)
			return
		}
		board = object.Board
	}
	var list []json.RawMessage
	rows, ok := jsonRows(board)
	if l := (line{Row: Row{Line: e.Line}}); l.readTag(strings.ReplaceAll(jsonText(board), "\n", " ")) {
		e.Tag, rows = e.Tag.joined(l.tag), l.rows
	}
	switch {
	case ok:
		e.Tag, e.Name = cmp.Or(e.Tag, t.Assumed), cmp.Or(e.Name, t.title.text)
		e.Grid, t.title = e.Tag.oneLine(rows, e.Line), line{}
		t.Add(e)
	case json.Unmarshal(board, &list) == nil && len(list) > 0:
		for i, value := range list {
			t.readJSONValue(value, Entry{Line: e.Line, Item: fmt.Sprintf("%sitem %d: ", e.Item, i+1), Tag: e.Tag, Game: e.Game})
		}
	default:
		fail(fmt.Errorf(`%s is not a board; write a list of rows, such as ["..X..", …]`, quoteStart(string(board))))
	}
}

// jsonText is "" for a value that is no string.
func jsonText(raw json.RawMessage) (text string) {
	_ = json.Unmarshal(raw, &text)
	return text
}

// jsonRows reads one board: a string, a list of rows, or a list of lists of cells.
func jsonRows(raw json.RawMessage) ([]string, bool) {
	var text string
	var rows []string
	var cells [][]string
	switch {
	case json.Unmarshal(raw, &text) == nil:
		return splitAtAny(PlainForm(text), "/ \r\n"), text != ""
	case json.Unmarshal(raw, &rows) == nil:
		for i, row := range rows {
			rows[i] = strings.TrimSpace(PlainForm(row))
			if len(rows[i]) >= shortestBoard {
				return nil, false // a list of one-line boards
			}
		}
		return rows, len(rows) > 0
	case json.Unmarshal(raw, &cells) == nil:
		rows = make([]string, len(cells))
		for i, row := range cells {
			for _, cell := range lists.Map(row, strings.TrimSpace) {
				if utf8.RuneCountInString(cell) > 1 {
					return nil, false // a list of lists of rows
				}
				rows[i] += cmp.Or(cell, string(vacant))
			}
		}
		return rows, true
	}
	return nil, false
}
