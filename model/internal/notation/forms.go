package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// readForm tries the forms that other programs use. Each is known by a signature of its
// own, and then takes all its lines and reads them strictly. It reports whether one did.
func (t *Text) readForm(l line) bool {
	if l.kind == jsonLine || l.kind == tagLine || l.kind == blankLine || l.kind == wordLine && isPlainRow(l.text) {
		return false
	}
	if l.kind == boardLine && len(l.rows) == 1 && sideOfArea(len(l.rows[0])) > 0 && strangeMarks(l.rows[0]) == 0 {
		return t.readDatabaseLine(l) // no other form has such a line
	}
	return t.readDatabaseLine(l) || t.readTable(l) || t.readJam(l) || t.readSizedGrid(l) || t.readArrowGrid(l) || t.refuseNotes(l) || t.refuseTextBeside(l) || t.refuseForeign(l)
}

// isPlainRow spares most lines of most files every signature.
func isPlainRow(s string) bool {
	return !strings.ContainsFunc(s, func(c rune) bool { return c != vacant && !isLetter(c) })
}

func isLetter(c rune) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c rune) bool  { return '0' <= c && c <= '9' }

// beginForm ends what came before a form. It returns the tag that holds for the form.
func (t *Text) beginForm() Tag {
	tag := t.tagged.Tag
	if len(t.tagged.rows) == 0 {
		t.tagged = tagged{}
	} else {
		tag = t.Assumed
	}
	if t.word != nil && len(t.run) == 0 { // a row would have others with it
		word := *t.word
		t.word = nil
		t.setTitle(word)
	}
	t.Finish()
	t.gap = 0
	return tag
}

// A FormError is a fault in text that has the signature of a form.
type FormError struct{ error }

func (e FormError) Unwrap() error { return e.error }

// refuse ends a form that makes no board.
func (t *Text) refuse(number int, err error) {
	t.Fail(number, FormError{err})
	t.title = line{}
}

// An upcoming is a line that has not been taken yet.
type upcoming struct {
	text     string
	distance int // from the current line; 0 if there is none
}

// longestForm bounds the lines that one board may take, blank ones included.
const longestForm = 1000

// after finds the first line below another that is neither blank nor a comment.
func (t *Text) after(u upcoming) upcoming {
	for distance := u.distance + 1; distance <= u.distance+longestForm; distance++ {
		text, ok := t.Peek(distance)
		if !ok {
			break
		}
		s := strings.Trim(PlainForm(text), partings)
		isComment := otherComment.MatchString(s) || isHashComment(s) && !(isVehicleLine(s) && slices.ContainsFunc(words(s), isOrientation)) // "#" may be the player
		if s != "" && !isComment {
			return upcoming{PlainForm(text), distance}
		}
	}
	return upcoming{}
}

func (t *Text) next() upcoming { return t.after(upcoming{}) }

// take moves to an upcoming line, and reports whether reading goes on.
func (t *Text) take(u upcoming) bool {
	for range u.distance {
		if !t.Scan() {
			return false
		}
	}
	return u.distance > 0
}

// partings are what a person or a spreadsheet puts between words.
const partings = ",; \t\""

func words(s string) []string { return splitAtAny(PlainForm(s), partings) }

var wholeNumber = regexp.MustCompile(`^-?\d{1,6}$`)

func countNumbers(words []string) (n int) {
	for _, word := range words {
		if wholeNumber.MatchString(word) {
			n++
		}
	}
	return n
}

// numbersIn reads a line of just so many numbers, or returns nil.
func numbersIn(s string, count int) (numbers []int) {
	if s = strings.TrimLeft(s, partings); s == "" || !isDigit(rune(s[0])) || len(words(s)) != count || countNumbers(words(s)) != count {
		return nil
	}
	for _, word := range words(s) {
		n, _ := strconv.Atoi(word) // it is one
		numbers = append(numbers, n)
	}
	return numbers
}
