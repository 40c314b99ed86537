package model

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"gridlock/internal/textio"
)

// Limits on what is read. docs/formats.md states them.
const (
	maxPackPuzzles = 1_000_000
	maxPackBytes   = 256 << 20
	maxFaults      = 1000
	maxNesting     = 8
)

// ReadOptions steer [Read] and [ReadPack]. The zero value detects everything.
type ReadOptions struct {
	// File names the input in errors and in each puzzle's Source.
	File string
	// Game, if set, makes a board of any other game an error.
	Game Game
	// Warn, if set, hears of input that was passed over, such as an unknown key
	// in a pack. Otherwise that is an error like any other.
	Warn func(*ReadError)
}

// A ReadError places a fault in the input. For an invalid board, Err is a
// [*BoardError].
type ReadError struct {
	File string
	Line int // from 1, or 0 for the whole file
	Err  error
}

func (e *ReadError) Error() string {
	if place := placeOf(e.File, e.Line); place != "" {
		return place + ": " + e.Err.Error()
	}
	return e.Err.Error()
}

func (e *ReadError) Unwrap() error { return e.Err }

func placeOf(file string, line int) string {
	switch {
	case line == 0:
		return file
	case file == "":
		return fmt.Sprintf("line %d", line)
	}
	return fmt.Sprintf("%s:%d", file, line)
}

// Read streams the puzzles of a pack, or of text in any notation that
// docs/formats.md lists. A damaged board yields a [*ReadError], and reading goes
// on with the next. Text with no board in it is an error too.
func Read(r io.Reader, opts ReadOptions) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		(&reader{ReadOptions: opts, yield: yield}).run(r)
	}
}

// ReadPack reads all that [Read] yields. It returns the sound puzzles even when
// it also returns the faults, joined, of the others.
func ReadPack(r io.Reader, opts ReadOptions) (Pack, error) {
	var pack Pack
	var faults []error
	stop := func(reason string) bool {
		faults = append(faults, &ReadError{File: opts.File, Err: errors.New(reason)})
		return false
	}
	in := &reader{ReadOptions: opts, yield: func(p Puzzle, err error) bool {
		switch {
		case err != nil:
			faults = append(faults, err)
			return len(faults) < maxFaults || stop("too many faults; the rest was not read")
		case len(pack.Puzzles) == maxPackPuzzles:
			return stop("there are more than 1,000,000 puzzles; split the file")
		}
		pack.Puzzles = append(pack.Puzzles, p)
		return true
	}}
	in.run(&cappedReader{r: r, left: maxPackBytes})
	pack.Title = in.packTitle
	return pack, errors.Join(faults...)
}

type cappedReader struct {
	r    io.Reader
	left int
}

func (c *cappedReader) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	if c.left -= n; c.left < 0 {
		return n, errors.New("the input is larger than 256 MiB; split it")
	}
	return n, err
}

// ParseBoard reads text that holds exactly one board, in any notation.
func ParseBoard(text string) (Board, error) {
	var boards []Board
	for p, err := range Read(strings.NewReader(text), ReadOptions{}) {
		if err != nil {
			return Board{}, err
		}
		boards = append(boards, p.Board)
	}
	if len(boards) != 1 {
		return Board{}, fmt.Errorf("expected one board, found %d", len(boards))
	}
	return boards[0], nil
}

// A reader is the state that the text, JSON and pack notations share.
type reader struct {
	ReadOptions
	yield     func(Puzzle, error) bool
	lines     *textio.Scanner
	packTitle string
	yielded   bool
	stopped   bool
	guessed   bool
}

func (r *reader) run(in io.Reader) {
	if r.Game != "" {
		var err error
		if r.Game, err = ParseGame(string(r.Game)); err != nil {
			r.fail(0, err)
			return
		}
	}
	r.lines = textio.NewScanner(in)
	text := textReader{reader: r}
	first := true
	for r.scan() {
		l := classify(r.lines.Text(), r.lines.Number())
		if startsPack(r.lines.Text(), first, IsPack(r.File)) {
			if !first { // or else all that it holds is comments
				text.finish()
			}
			r.readPack()
			return
		}
		text.add(l)
		first = first && !r.yielded && (l.kind == blankLine || l.kind == ruleLine || strings.HasPrefix(l.text, "#"))
	}
	text.finish()
	if !r.failedToScan() && !r.yielded {
		r.fail(0, errors.New(`there is no board here; write one row a line, with "." for an empty square`))
	}
}

func (r *reader) scan() bool {
	if r.stopped || !r.lines.Scan() {
		return false
	}
	if r.lines.Guessed() && !r.guessed && r.Warn != nil && hasForeignLetter(r.lines.Text()) {
		r.guessed = true
		r.warn(r.lines.Number(), errors.New("the text is not UTF-8 and was read as Windows-1252; check the names"))
	}
	return true
}

// failedToScan reports the fault that cut the input short, if there was one.
func (r *reader) failedToScan() bool {
	err := r.lines.Err()
	if err != nil {
		r.fail(r.lines.Number(), err)
	}
	return err != nil
}

func (r *reader) emit(p Puzzle, line int) {
	if g := p.Board.game; r.Game != "" && g != r.Game {
		r.fail(line, fmt.Errorf("this is a %s board, but %s was asked for", g.Title(), r.Game.Title()))
		return
	}
	if err := checkText(p.Name, p.Notes); err != nil {
		r.fail(line, err)
		return
	}
	p.Source = placeOf(r.File, line)
	r.send(p, nil)
}

func (r *reader) fail(line int, err error) {
	r.send(Puzzle{}, &ReadError{File: r.File, Line: line, Err: err})
}

// stop reports a fault that reading cannot go on from.
func (r *reader) stop(line int, err error) {
	r.fail(line, err)
	r.stopped = true
}

func (r *reader) warn(line int, err error) {
	if r.Warn == nil {
		r.fail(line, err)
	} else if !r.stopped {
		r.Warn(&ReadError{File: r.File, Line: line, Err: err})
	}
}

func (r *reader) send(p Puzzle, err error) {
	r.yielded = true
	r.stopped = r.stopped || !r.yield(p, err)
}
