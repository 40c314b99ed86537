package model

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// maxTable bounds the text of one [[puzzle]] table.
const maxTable = 2 << 20

var (
	packStart   = regexp.MustCompile(`(?i)^(["']?format["']?\s*=\s*\d|\[\[\s*["']?puzzle)`)
	packKey     = regexp.MustCompile(`(?i)^["']?(format|title|puzzle)["']?\s*=`)
	proseKey    = regexp.MustCompile(`(?i)^\s*["']?(title|name|notes)["']?\s*=`)
	tomlStart   = regexp.MustCompile(`^([\w"'.-]+\s*=|\[+\s*\w)`)
	tableHeader = regexp.MustCompile(`^\[\[\s*["']?\w+["']?\s*\]\]`)
	typeFault   = regexp.MustCompile(`^toml: line (\d+) \(last key "(?:puzzle\.)?(.*)"\): (.*)`)
)

// startsPack asks less of the first line than of one that follows other text.
func startsPack(text string, first, namedAsPack bool) bool {
	if !strings.ContainsAny(text, "=[") {
		return false
	}
	text = strings.TrimSpace(plainForm(text))
	return packStart.MatchString(text) || first && (packKey.MatchString(text) || namedAsPack && tomlStart.MatchString(text))
}

// A section is the head of a pack file or one [[puzzle]] table. Sections are
// decoded one by one, which keeps memory flat and a fault within its puzzle.
type section struct {
	first int // the number of lines[0]
	lines []string
	size  int
}

type packFile struct {
	Format *int
	Title  string
	Puzzle []struct {
		Name, Game, Notes string
		Board             *string
		Sample            bool
	}
}

// readPack reads a pack from the current line on.
func (r *reader) readPack() {
	s := section{first: r.lines.Number()}
	var syntax nesting
	inProse := false
	for more := true; more; more = r.scan() {
		// Only prose may hold a header, so a board left unclosed swallows no others.
		if !inProse && isTableHeader(r.lines.Text()) {
			syntax.quote = ""
		}
		inString := syntax.quote != ""
		text := syntax.scan(r.lines.Text())
		switch trimmed := strings.TrimSpace(text); {
		case inString:
		case strings.HasPrefix(trimmed, "```"):
			text = ""
		case isTableHeader(text):
			r.readSection(s)
			s, syntax.depth = section{first: r.lines.Number(), lines: s.lines[:0]}, 0
		}
		s.lines, s.size = append(s.lines, text), s.size+len(text)+1
		inProse = syntax.quote != "" && (inString && inProse || !inString && proseKey.MatchString(text))
		if syntax.deepest > maxNesting {
			r.stop(r.lines.Number(), errors.New("the TOML is nested more than 8 deep"))
			return
		} else if s.size > maxTable {
			r.stop(r.lines.Number(), errors.New("the table is larger than 2 MiB; give each puzzle a [[puzzle]] table of its own"))
			return
		}
	}
	if !r.failedToScan() {
		r.readSection(s)
	}
}

func isTableHeader(text string) bool {
	return strings.Contains(text, "[[") && tableHeader.MatchString(strings.TrimSpace(text))
}

func (r *reader) readSection(s section) {
	var file packFile
	meta, err := toml.Decode(strings.Join(s.lines, "\n"), &file)
	if format := s.format(file, err == nil); format != packFormat {
		r.stop(s.lineOf("format"), formatError(format))
		return
	}
	if err == nil {
		err = checkText(file.Title)
	}
	if err != nil {
		line, cause := explainTOML(err)
		r.fail(s.first+line-1, cause)
		return
	}
	if file.Title != "" {
		r.packTitle = file.Title
	}
	r.reportUnknown(s, meta.Undecoded())
	for _, table := range file.Puzzle {
		if table.Board == nil {
			r.fail(s.first, errors.New(`the puzzle has no board; add board = """…"""`))
			continue
		}
		b, line, err := s.board(*table.Board)
		if err == nil {
			line, err = s.first, checkGame(b, table.Game)
		}
		if err != nil {
			r.fail(line, err)
			continue
		}
		r.emit(Puzzle{Name: table.Name, Board: b, Notes: table.Notes, Sample: table.Sample}, line)
	}
}

// reportUnknown warns of keys that mean nothing, and fails if a board is among them.
func (r *reader) reportUnknown(s section, keys []toml.Key) {
	for _, key := range keys {
		switch name := key[len(key)-1]; {
		case name == "board":
			r.fail(s.lineOf(name), errors.New("this board is not in a [[puzzle]] table, and was not read"))
		case len(key) == 1 || strings.EqualFold(key[0], "puzzle"):
			r.warn(s.lineOf(name), fmt.Errorf("unknown key %q; a pack has format and title, and a puzzle has name, game, board, notes and sample", name))
		}
	}
}

var formatLine = regexp.MustCompile(`^\s*format\s*=\s*(\d+)`)

// format finds the version even where the rest of a newer file does not decode.
func (s section) format(file packFile, decoded bool) int {
	if file.Format != nil && decoded {
		return *file.Format
	}
	if len(s.lines) > 0 && !decoded {
		if match := formatLine.FindStringSubmatch(s.lines[s.lineOf("format")-s.first]); match != nil {
			format, _ := strconv.Atoi(match[1]) // too large a number is the largest int
			return format
		}
	}
	return packFormat
}

func formatError(format int) error {
	if format > packFormat {
		return fmt.Errorf("this pack is format %d, from a newer Gridlock; this one reads format %d, so update it", format, packFormat)
	}
	return fmt.Errorf("there is no pack format %d; write format = %d", format, packFormat)
}

// explainTOML returns a decoding fault's line within its section, and its cause.
func explainTOML(err error) (line int, cause error) {
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return max(fault.Position.Line, 1), fmt.Errorf("this is not valid TOML: %s", fault.Message)
	}
	if match := typeFault.FindStringSubmatch(err.Error()); match != nil {
		line, _ = strconv.Atoi(match[1])
		return line, fmt.Errorf("%q has the wrong kind of value; format is a number, sample is true or false, and the rest is quoted text", match[2])
	}
	return 1, err
}

// lineOf finds the line that sets a key, or else the section's first.
func (s section) lineOf(key string) int {
	return s.first + max(0, slices.IndexFunc(s.lines, func(text string) bool {
		name, _, _ := strings.Cut(text, "=")
		return strings.EqualFold(strings.Trim(name, " \t\"'[]"), key)
	}))
}

// board reads a table's board. With a fault it returns the line in the file.
func (s section) board(text string) (Board, int, error) {
	at := s.lineOf("board")
	if opening := strings.TrimSpace(s.lines[at-s.first]); strings.HasSuffix(opening, `"""`) || strings.HasSuffix(opening, "'''") {
		if strings.Contains(text, "\n") && strings.TrimLeft(text, " \t")[0] != '\n' {
			at++ // TOML drops the line break after the opening quotes
		}
	}
	var rows grid
	for i, row := range strings.Split(text, "\n") {
		switch l := classify(row, at+i); l.kind {
		case blankLine:
		case boardLine:
			rows = append(rows, oneLineBoard(l.rows, l.number)...)
		case rowLine, wordLine:
			rows = append(rows, l)
		default:
			rows = append(rows, line{number: l.number, cells: foldVacant(l.text)})
		}
	}
	b, line, err := rows.board("")
	return b, max(line, s.first), err
}
