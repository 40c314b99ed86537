// Package packfile reads and writes the TOML of a pack, with its comments. It
// leaves the boards to package model.
package packfile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"gridlock/model/internal/notation"
)

// Format is the newest pack format.
const Format = 4

// MaxText is the length, in bytes, of the longest title, name or notes.
const MaxText = 100_000

// ErrLongText is the error for a text longer than MaxText.
var ErrLongText = errors.New("a name or note is longer than 100,000 bytes; shorten it")

// MaxTable bounds the text of one [[puzzle]] table.
const MaxTable = 2 << 20

// A Head is a pack's title and settings.
type Head struct {
	Format       int
	Title        string
	Metrics      map[string]string // by game
	MetricsLine  int
	Tiers        []Tiers
	TiersLine    int
	Problem      *Problem
	ProblemLine  int
	Conventional bool
	Comments     *Comments
}

// Tiers holds the counts at which one game's tiers start, in one metric.
type Tiers struct {
	Game, Metric string
	Starts       []int
}

// A Table is one puzzle. Reading gives its Grid, and writing takes its Board.
type Table struct {
	notation.Entry
	Format   int // of the pack that it was read from, or 0
	Board    string
	Pins     []string
	Plays    []Play
	Trick    string
	Versions []string
	Comments *Comments
}

// A Stream gives lines and takes faults.
type Stream interface {
	notation.Source
	notation.Sink
	// Err is the fault that cut the lines short, if any.
	Err() error
}

var (
	packStart   = regexp.MustCompile(`(?i)^(["']?format["']?\s*=\s*\d|\[\[\s*["']?puzzle)`)
	packKey     = regexp.MustCompile(`(?i)^["']?(format|title|puzzle)["']?\s*=`)
	tomlStart   = regexp.MustCompile(`^([\w"'.-]+\s*=|\[+\s*\w)`)
	tableHeader = regexp.MustCompile(`^\[\[\s*["']?\w+["']?\s*\]\]`)
)

// Starts reports whether a line begins a pack. The test is looser for a text's first line
// than for a later one.
func Starts(text string, first, namedAsPack bool) bool {
	if !strings.ContainsAny(text, "=[") {
		return false
	}
	text = strings.TrimSpace(notation.PlainForm(text))
	return packStart.MatchString(text) || first && (packKey.MatchString(text) || namedAsPack && tomlStart.MatchString(text))
}

func isTableHeader(text string) bool {
	return strings.Contains(text, "[[") && tableHeader.MatchString(strings.TrimSpace(notation.PlainForm(text)))
}

type reader struct {
	Stream
	set     func(Head)
	add     func(Table)
	head    Head   // its format, comments and problem
	waiting string // comments for whatever comes next
}

// Read reads a pack from the stream's current line on. The lines before that are
// its preamble. Each [[puzzle]] table is decoded by itself, which bounds memory
// and keeps a fault from affecting other puzzles. It passes settings to set as it finds them,
// and returns the comments that belong to no puzzle.
func Read(in Stream, preamble []string, set func(Head), add func(Table)) *Comments {
	r := reader{Stream: in, set: set, add: add, head: Head{Format: 1}, waiting: preambleComments(preamble)}
	s := &section{first: in.Number()}
	for more := true; more; more = in.Scan() {
		// A header is text only inside a name or note, so an unclosed board costs no other puzzle.
		if isTableHeader(in.Text()) && !s.endsInString() {
			r.read(s, true)
			s = &section{first: in.Number()}
		}
		s.addLine(in.Text())
		if len(s.text) > MaxTable {
			r.refuseLarge(s)
			return r.head.Comments
		}
	}
	if in.Err() != nil {
		in.Fail(in.Number(), in.Err())
		return r.head.Comments
	}
	r.read(s, false)
	return r.head.Comments.with(endOfFile, r.waiting)
}

var errDeep = errors.New("the TOML is nested more than 8 deep")

func (r *reader) refuseLarge(s *section) {
	if errors.Is(s.parse(), errDeep) {
		r.Stop(s.faultLine, errDeep)
	} else {
		r.Stop(r.Number(), errors.New("the table is larger than 2 MiB; give each puzzle a [[puzzle]] table of its own"))
	}
}

func (r *reader) read(s *section, headerFollows bool) {
	var v values
	err := s.parse()
	if s.format != nil { // known even where the rest of a newer file does not parse
		r.head.Format = *s.format
	}
	if err == nil {
		s.hideKeysNewerThan(r.head.Format)
		err = s.decode(&v)
	}
	switch format := r.head.Format; {
	case format > Format:
		r.Stop(s.lineOf("format"), fmt.Errorf("this pack is format %d, from a newer Gridlock; this one reads up to format %d, so update it", format, Format))
	case format < 1:
		r.Stop(s.lineOf("format"), fmt.Errorf("there is no pack format %d; write format = 1", format))
	case errors.Is(err, errDeep):
		r.Stop(s.faultLine, err)
	case err != nil:
		r.Fail(s.faultLine, err)
	case len(v.Title) > MaxText:
		r.Fail(s.lineOf("title"), ErrLongText)
	default:
		r.reportUnknown(s)
		r.take(s, v, headerFollows)
	}
}

func (r *reader) take(s *section, v values, headerFollows bool) {
	var comments *Comments
	comments, r.waiting = s.comments(r.waiting, headerFollows)
	if !isTableHeader(s.line(s.first)) {
		r.head.Comments, comments = comments, nil
		r.set(Head{Title: v.Title, Conventional: v.Conventional, Metrics: v.Metrics, MetricsLine: s.lineOf("metrics"), Tiers: ListTiers(v.Tiers), TiersLine: s.lineOf("tiers")})
	}
	if v.Problem != nil { // its table may also follow a puzzle's
		if r.head.Problem != nil {
			r.Fail(s.lineOf("problem"), errors.New("the problem is stated twice; keep one"))
		}
		r.head.Problem = v.Problem
		r.set(Head{Problem: v.Problem, ProblemLine: s.lineOf("problem")})
	}
	for _, p := range v.Puzzle {
		if p.Board == nil {
			r.Fail(s.first, errors.New(`the puzzle has no board; add board = """…"""`))
			continue
		}
		t := Table{Format: r.head.Format, Pins: p.Pins, Trick: p.Trick, Versions: p.Versions, Comments: comments.withinBoard(*p.Board)}
		t.Entry = notation.Entry{Line: s.first, Name: p.Name, Notes: p.Notes, Caption: p.Caption, Game: p.Game, Sample: p.Sample, Chapter: p.Chapter, Tags: p.Tags}
		t.Grid, t.Tag = notation.Block(*p.Board, s.boardLine())
		if t.Plays = slices.DeleteFunc(p.Plays, Play.damaged); len(t.Plays) < len(p.Plays) {
			r.Warn(s.lineOf("puzzle.plays"), errors.New("a play's seconds must be a number from 0 up"))
		}
		r.add(t)
	}
}

// reportUnknown warns of keys that mean nothing, and fails if a board is among them.
func (r *reader) reportUnknown(s *section) {
	for _, k := range s.keys {
		switch format := keyFormats[k.path]; {
		case format > r.head.Format && (k.path == "problem" || k.path == "problem.credit"):
			r.Fail(k.line, fmt.Errorf("a %s needs format = %d at the top of the pack", strings.ReplaceAll(k.path, ".", "'s "), format))
		case format > r.head.Format && k.parent == "problem":
		case format == 0 && k.parent == "problem":
			r.Fail(k.line, fmt.Errorf("unknown key %q; a problem has %s", k.name, problemKeys))
		case format > r.head.Format:
			r.Warn(k.line, fmt.Errorf("unknown key %q; it needs format = %d at the top of the pack", k.name, format))
		case format > 0:
		case k.name == "board":
			r.Fail(k.line, errors.New("this board is not in a [[puzzle]] table, and was not read"))
		case k.parent == "" || k.parent == "puzzle" || k.parent == "puzzle.plays":
			r.Warn(k.line, fmt.Errorf("unknown key %q; a pack has format, title, metrics, tiers, conventional and problem, and a puzzle has name, game, board, notes, caption, sample, chapter, tags, pins, trick, versions and plays", k.name))
		}
	}
}

// hideKeysNewerThan changes a letter of each such key, so that the decoder skips it. In an
// older format the key is only unknown, and may hold any kind of value.
func (s *section) hideKeysNewerThan(format int) {
	for _, k := range s.keys {
		if keyFormats[k.path] > format {
			s.text[k.offset+1] = '_' // the first byte may be a quotation mark
		}
	}
}

func (s *section) decode(v *values) error {
	err := toml.Unmarshal(s.text, v)
	fault, ok := errors.AsType[*toml.DecodeError](err)
	if err == nil {
		return nil
	} else if !ok {
		s.faultLine = s.first
		return err
	}
	row, _ := fault.Position()
	s.faultLine = s.first + row - 1
	k := s.keyAt(s.faultLine)
	if strings.HasPrefix(k.path, "problem") && s.lineOf(k.path) == k.line {
		return fmt.Errorf("%q has the wrong kind of value; in a problem, %s", k.name, problemKinds)
	}
	if strings.HasPrefix(k.path, "tiers") && s.lineOf(k.path) == k.line {
		return errors.New("write tiers by game and metric, as in tiers = { rush.slides = [8, 15, 24] }")
	}
	if s.lineOf(k.path) < k.line || keyFormats[k.path] == 0 && k.parent != "metrics" {
		return fmt.Errorf("this is not valid TOML: %q is set twice", k.name)
	}
	return fmt.Errorf("%q has the wrong kind of value; format is a number, sample and conventional are true or false, tags, pins, versions and plays are lists, metrics is a table, and the rest is quoted text", k.name)
}
