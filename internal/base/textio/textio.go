// Package textio reads text files line by line, however they were saved, in
// bounded memory.
package textio

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the length of the longest line, in bytes.
const MaxLine = 1 << 20

var errBinary = errors.New("this is a binary file, not text; save it as UTF-8 text or CSV")

// A Scanner yields lines as UTF-8. It reads UTF-8, Windows-1252, and UTF-16 that has a
// byte-order mark. Lines may end in LF, CRLF or CR.
type Scanner struct {
	// Longest, if set, is given the start of a line that exceeds MaxLine, and returns its limit.
	Longest func(start []byte) int

	checked int // bytes of the unfinished line that split has seen
	limit   int
	lines   *bufio.Scanner
	current line
	ahead   []line // lines that Peek has read
	number  int
	afterCR bool
	err     error
}

type line struct {
	text    string
	guessed bool
}

// NewScanner decodes r as its byte-order mark says, if it has one.
func NewScanner(r io.Reader) *Scanner {
	s := &Scanner{lines: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop))), limit: MaxLine}
	s.lines.Buffer(nil, math.MaxInt) // split enforces the limit
	s.lines.Split(s.split)
	return s
}

// split ends a line at CR without waiting to see whether LF follows, so that a
// slow pipe is answered at once.
func (s *Scanner) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if s.afterCR && len(data) > 0 && data[0] == '\n' {
		advance, data = 1, data[1:]
	}
	for i := s.checked; i < len(data); i++ {
		if i == MaxLine && s.Longest != nil {
			s.limit = s.Longest(data[:i])
		}
		switch c := data[i]; {
		case i >= s.limit:
			return 0, nil, fmt.Errorf("the line is longer than %d MiB; break it into shorter lines", s.limit>>20)
		case c == '\n' || c == '\r':
			s.afterCR, s.checked, s.limit = c == '\r', 0, MaxLine
			return advance + i + 1, data[:i], nil
		case c < '\t' || c > '\r' && c < ' ' && c != dosEnd && c != escape:
			return 0, nil, errBinary
		}
	}
	s.checked = len(data)
	if atEOF && len(data) > 0 {
		s.checked = 0
		return advance + len(data), bytes.TrimSuffix(data, []byte{dosEnd}), nil
	}
	return 0, nil, nil
}

const (
	dosEnd = 0x1A // closes files written by old Windows tools
	escape = 0x1B
)

// Scan moves to the next line and reports whether there is one.
func (s *Scanner) Scan() (more bool) {
	s.number++
	if len(s.ahead) > 0 {
		s.current, s.ahead = s.ahead[0], s.ahead[1:]
		return true
	}
	if s.current, more = s.read(); !more {
		s.err = s.lines.Err()
	}
	return more
}

// Peek gives the line that is n after the current one, if there is one.
func (s *Scanner) Peek(n int) (string, bool) {
	for len(s.ahead) < n {
		l, more := s.read()
		if !more {
			return "", false
		}
		s.ahead = append(s.ahead, l)
	}
	return s.ahead[n-1].text, true
}

func (s *Scanner) read() (line, bool) {
	if s.lines.Err() != nil || !s.lines.Scan() {
		return line{}, false
	}
	text := s.lines.Bytes()
	guessed := !utf8.Valid(text)
	if guessed {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a mapping
	}
	// Files joined by cat have byte-order marks in the middle.
	return line{strings.TrimPrefix(string(text), "\uFEFF"), guessed}, true
}

// Text is the current line, without its ending.
func (s *Scanner) Text() string { return s.current.text }

// Number is the current line's number, from 1.
func (s *Scanner) Number() int { return s.number }

// Guessed reports whether the current line was not UTF-8 and was taken for
// Windows-1252.
func (s *Scanner) Guessed() bool { return s.current.guessed }

// Err is the fault that ended the scan, or nil at the end of the input.
func (s *Scanner) Err() error { return s.err }

// ReadText returns the text of a file, up to a limit in bytes.
func ReadText(path string, limit int) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(unicode.UTF8.NewDecoder())), int64(limit)))
	return string(text), err
}
