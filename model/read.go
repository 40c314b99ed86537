package model

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
)

// Limits on what is read. docs/formats.md states them.
const (
	maxPackPuzzles = 1_000_000
	maxPackBytes   = 256 << 20
	maxFaults      = 1000
)

// ReadOptions control [Read] and [ReadPack]. The zero value detects everything.
type ReadOptions struct {
	// File names the input in errors and in each puzzle's Source.
	File string
	// Game, if set, makes a board of any other game an error.
	Game Game
	// Size and Exit, such as "7x7" and "down:4", serve as the tag of each board
	// that has none, outside a pack.
	Size, Exit string
	// Warn, if set, is called for input that was skipped, such as an unknown key
	// in a pack. Otherwise that is an error like any other.
	Warn func(*ReadError)
	// OnSettings, if set, is called with a pack's title and settings as they are read. Its argument has no puzzles.
	OnSettings func(Pack)
	// KeepComments makes a pack and its puzzles remember the comments in their
	// file, which [Pack.Write] then puts back.
	KeepComments bool
}

// A ReadError is a fault, with its place in the input. For an invalid board, Err is a
// [*BoardError].
type ReadError struct {
	File string
	Line int // from 1, or 0 for the whole file
	Err  error
	// Remark is set where nothing was lost, as when a vehicle got another letter. Only
	// [ReadOptions.Warn] receives remarks.
	Remark bool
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
		(&reader{opts: opts, yield: yield}).run(r)
	}
}

// ReadPack reads all that [Read] yields. It returns the valid puzzles even when
// it also returns the others' faults, joined into one error.
func ReadPack(r io.Reader, opts ReadOptions) (Pack, error) {
	var pack Pack
	var faults []error
	stop := func(reason string) bool {
		faults = append(faults, &ReadError{File: opts.File, Err: errors.New(reason)})
		return false
	}
	in := &reader{opts: opts, yield: func(p Puzzle, err error) bool {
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
	in.head.Puzzles = pack.Puzzles
	return in.head, errors.Join(faults...)
}

type cappedReader struct {
	r    io.Reader
	left int
}

func (c *cappedReader) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	c.left -= n
	if c.left < 0 {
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
