package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/lists"
)

// readForm tries the forms that other programs use, and reports whether one took the line.
// Each form is recognised by its first lines, and then reads all its lines strictly.
func (t *Text) readForm(l line) bool {
	if l.kind == jsonLine || l.kind == tagLine || l.kind == blankLine {
		return false
	} else if l.kind == boardLine && len(l.rows) == 1 && countTypos(l.rows[0]) == 0 && len(l.rows[0]) >= shortestBoard {
		return t.readDatabaseLine(l) // no other form has such a line
	}
	return t.readTable(l) || t.readJam(l) || t.readSizedGrid(l) || t.readArrowGrid(l)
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
	t.takeWaiting()
	t.gap, t.spaced = 0, false
	return tag
}

// refuse reports a board's fault, and drops its title.
func (t *Text) refuse(number int, err error) {
	t.Fail(number, err)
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
		s := strings.Trim(PlainForm(text), separators)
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

// separators are what a person or a spreadsheet puts between words.
const separators = ",; \t\""

func words(s string) []string { return splitAtAny(PlainForm(s), separators) }

var wholeNumber = regexp.MustCompile(`^-?\d{1,6}$`)

func countNumbers(words []string) int { return lists.Count(words, wholeNumber.MatchString) }

// numbersIn reads a line of nothing but numbers, or returns nil.
func numbersIn(s string) (numbers []int) {
	for _, word := range words(s) {
		if !isDigit(rune(word[0])) || !wholeNumber.MatchString(word) {
			return nil
		}
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	return numbers
}
