package model

import (
	"errors"
	"fmt"
	"slices"

	"gridlock/model/internal/notation"
)

var errNoBoard = errors.New("there is no board here, or its notation is not one of ours. " + notation.Known)

// A heldFault waits for the next board. A text with no sign of one gets a single message,
// in place of one for each line.
type heldFault struct {
	line      int
	err       error
	strays    int // how many lines in a row are neither a board nor a name; 0 for a fault
	boardLike bool
}

func (f heldFault) foreign() bool { return errors.As(f.err, new(notation.ForeignError)) }

func (r *reader) Stray(line int, text string) {
	const longestRun, longestPreface = 100, 10_000
	last := len(r.held) - 1
	if last < 0 || r.held[last].strays == 0 {
		r.held, last = append(r.held, heldFault{line: line, err: errors.New(text)}), last+1
	}
	if r.held[last].strays++; r.held[last].strays == longestPreface || r.yielded && r.held[last].strays == longestRun {
		r.settle()
	}
}

func (r *reader) fail(line int, err error, boardLike bool) {
	r.held = append(r.held, heldFault{line, err, 0, boardLike || errors.As(err, new(notation.FormError))})
	if r.yielded || len(r.held) == 1 && r.held[0].boardLike {
		r.release()
	} else if len(r.held) >= maxFaults {
		r.settle()
	}
}

// isForeign allows for the odd line of prose or code that looks like a board.
func (r *reader) isForeign() bool {
	const linesPerAccident, fewVague = 10, 3
	strays, boardLike := 0, 0
	for _, f := range r.held {
		if strays += f.strays; f.boardLike {
			boardLike++
		}
	}
	return !r.yielded && boardLike*linesPerAccident <= strays && (strays > 0 || len(r.held) > fewVague || slices.ContainsFunc(r.held, heldFault.foreign))
}

// settle reports what is held, when no more will be.
func (r *reader) settle() {
	if r.isForeign() || !r.yielded && r.held == nil {
		r.sumUp()
		r.stopped = true
	}
	r.release()
}

// sumUp names the text's kind if its start, below any heading, showed that.
func (r *reader) sumUp() {
	const heading = 3
	only := heldFault{err: errNoBoard}
	if i := slices.IndexFunc(r.held, heldFault.foreign); i == 0 || i == 1 && r.held[0].strays <= heading {
		only = r.held[i]
	}
	r.held = []heldFault{only}
	r.release()
}

func (r *reader) release() {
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
