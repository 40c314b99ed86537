package notation

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"gridlock/internal/base/sides"
)

// Known ends a message about text that is in no notation of ours.
const Known = "Gridlock reads grids of letters, one-line boards, tables of vehicles and more: see Notations in docs/formats.md"

// A ForeignError says what such a text looks like.
type ForeignError struct{ error }

// A foreign is a kind of text that holds a board in a way that we do not read. Telling it
// gives one true message, in place of a guess at each line.
type foreign struct {
	fewest int                        // lines in a row that must match
	like   func(first, s string) bool // reports whether s belongs with the first
	fault  func(lines []string) error
}

var foreigns = []foreign{
	{2, func(_, s string) bool { return markup.MatchString(s) }, always(looksLike("XML or HTML"))},
	{3, func(_, s string) bool { return framed.MatchString(s) }, always(looksLike(framedBoard))},
	{4, isWideRow, wideFault},
	{3, isNumeric, numbersFault},
}

var (
	markup   = regexp.MustCompile(`^<[?!/]?[\w-].*>$|^<[a-z]+ \w+=`)
	framed   = regexp.MustCompile(`^[|+─-╿].{3,}([|+─-╿][ <>=-]*|[ <>=])$|^[|│║].{5,}$`)
	digitRow = regexp.MustCompile(`^[\d.]*\d[\d.]*$`)
)

const (
	framedBoard = "a board in a frame; leave out the frame"
	numberGrid  = "a grid of numbers; write a letter for each piece, and a dot for an empty square"
)

func looksLike(what string) error { return errors.New("this looks like " + what + ". " + Known) }

func always(fault error) func([]string) error { return func([]string) error { return fault } }

// refuseForeign takes the lines of such a text. Mere words among other boards draw only a
// warning, as any stray line does.
func (t *Text) refuseForeign(l line) bool {
	first := strings.Trim(PlainForm(l.raw), " ")
	if t.tagged.Size != "" && l.kind != titleLine && !isNumeric(first, first) {
		return false
	}
	for _, f := range foreigns {
		if !f.like(first, first) || t.isPlayable(l) || !t.goesOn(f, first) {
			continue
		}
		tag := t.beginForm()
		lines, numbers, onlyWords := []string{first}, []int{l.Line}, l.kind == titleLine
		for next := t.next(); len(lines) < maxRun && t.belongs(f, first, next) && t.take(next); next = t.next() {
			lines, onlyWords = append(lines, strings.Trim(next.text, " ")), onlyWords && classify(next.text, 0).kind == titleLine
			numbers = append(numbers, t.Number())
		}
		if g := wideGrid(lines, numbers); g != nil {
			t.addWide(g, tag)
		} else if onlyWords && (t.next().distance > 0 || t.Yielded()) {
			t.Warn(l.Line, f.fault(lines))
		} else if len(lines) == maxRun {
			t.Stop(l.Line, f.fault(lines))
		} else {
			t.Fail(l.Line, ForeignError{f.fault(lines)})
			t.title = line{}
		}
		return true
	}
	return false
}

func (t *Text) goesOn(f foreign, first string) bool {
	var u upcoming
	for range f.fewest - 1 {
		u = t.after(u)
		if !t.belongs(f, first, u) {
			return false
		}
	}
	return true
}

func (t *Text) belongs(f foreign, first string, u upcoming) bool {
	return u.distance > 0 && f.like(first, strings.Trim(u.text, " ")) && !t.isPlayable(classify(u.text, 0))
}

func (t *Text) isPlayable(l line) bool {
	return l.kind == boardLine && t.Playable(oneLineBoard(l.rows, 0))
}

func numericWords(s string) []string { return splitAtAny(s, partings+"()[]:") }

func isNumeric(_, s string) bool {
	w := numericWords(s)
	if len(w) == 1 {
		return len(s) >= sides.Smallest && digitRow.MatchString(w[0]) && strings.Count(s, ".") < len(s)-1
	}
	return len(w) >= 3 && countNumbers(w) >= max(2, len(w)/3) && !slices.ContainsFunc(w, func(word string) bool { return len(word) > len("horizontal") })
}

func numbersFault(lines []string) error {
	const list = "a list of vehicles, which is read only where a header names each line's car, orientation, col, row and length"
	w := numericWords(lines[len(lines)-1])
	switch {
	case len(w) == 1 || len(w) > lotSide && countNumbers(w) == len(w) || len(w) == lotSide && len(lines) == lotSide || slices.Contains(w, "."):
		return looksLike(numberGrid)
	case len(w) == len(lines) && countNumbers(w) == len(w):
		return looksLike("a grid of numbers, or " + list)
	}
	return looksLike(list)
}
