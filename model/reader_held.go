package model

import (
	"errors"
	"fmt"
)

var (
	errUnknownForm = errors.New("this is not a form that Gridlock reads; see Notations in docs/formats.md")
	errNoBoard     = errors.New("there is no board here in a form that Gridlock reads; see Notations in docs/formats.md")
)

// A heldFault is not reported until the next board. A text with no sign of a board gets a
// single message, in place of one for each line.
type heldFault struct {
	line   int
	err    error
	strays int // how many lines in a row are neither a board nor a name; 0 for a fault
}

func (f heldFault) isAboutABoard() bool { return f.strays == 0 && !errors.Is(f.err, errUnknownForm) }

func (r *reader) Stray(line int, text string) {
	const longestRun, longestPreface = 100, 10_000
	last := len(r.held) - 1
	if last < 0 || r.held[last].strays == 0 {
		r.held, last = append(r.held, heldFault{line: line, err: errors.New(text)}), last+1
	}
	if r.held[last].strays++; r.held[last].strays == longestPreface || r.yielded && r.held[last].strays == longestRun {
		r.finishHeld()
	}
}

func (r *reader) Fail(line int, err error) {
	r.held = append(r.held, heldFault{line: line, err: err})
	if r.yielded || len(r.held) == 1 && r.held[0].isAboutABoard() {
		r.reportHeld()
	} else if len(r.held) >= maxFaults {
		r.finishHeld()
	}
}

// holdsNoBoards allows for the occasional line of prose or code that looks like a board.
func (r *reader) holdsNoBoards() bool {
	const linesPerLookalike = 10
	strays, boards := 0, 0
	for _, f := range r.held {
		if strays += f.strays; f.isAboutABoard() {
			boards++
		}
	}
	return !r.yielded && boards*linesPerLookalike <= strays && (strays > 0 || len(r.held) != 1)
}

// finishHeld reports the held faults, or else that the text has no board.
func (r *reader) finishHeld() {
	if r.holdsNoBoards() {
		r.send(Puzzle{}, &ReadError{File: r.opts.File, Err: errNoBoard})
		r.held, r.stopped = nil, true
	}
	r.reportHeld()
}

func (r *reader) reportHeld() {
	held := r.held
	r.held = nil
	for _, f := range held {
		switch f.strays {
		case 0:
			r.send(Puzzle{}, &ReadError{File: r.opts.File, Line: f.line, Err: f.err})
		case 1:
			r.Warn(f.line, fmt.Errorf(`%w is not a board or the title of one; start a comment with "# "`, f.err))
		default:
			r.Warn(f.line, fmt.Errorf(`%d lines from %w on are not boards or their titles; start a comment with "# "`, f.strays, f.err))
		}
	}
}
