package textio

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesAreReadHoweverTheyWereSaved(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "",
		"a":                           "a",
		"a\r\n\r\nb\rc\n\nd\n":        "a||b|c||d",
		"\uFEFFa\n\uFEFFb\tc\x1b\x1a": "a|b\tc\x1b",
		"\xff\xfea\x00\n\x00\xe9\x00": "a|é",
		"a\x00\n\x00\xe9\x00":         "1: this is a binary file",
		"\xfe\xff\x00a":               "a",
		"é\n\xe9":                     "é|é?",
		"a\nb\x08":                    "a|2: this is a binary file",
		"a\nb\x0e":                    "a|2: this is a binary file",
	} {
		// A slow pipe may part a CR from its LF.
		s := NewScanner(iotest.OneByteReader(strings.NewReader(text)))
		var got []string
		for s.Scan() {
			got = append(got, s.Text()+map[bool]string{true: "?"}[s.Guessed()])
		}
		if s.Err() != nil {
			reason, _, _ := strings.Cut(s.Err().Error(), ",")
			got = append(got, fmt.Sprint(s.Number(), ": ", reason))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPeekDoesNotConsumeALine(t *testing.T) {
	s := NewScanner(strings.NewReader("a\nb\nc"))
	s.Scan()
	third, _ := s.Peek(2)
	_, fourth := s.Peek(3)
	got := []string{third, s.Text()}
	for s.Scan() {
		got = append(got, fmt.Sprint(s.Number(), s.Text()))
	}
	if fourth || !slices.Equal(got, []string{"c", "a", "2b", "3c"}) {
		t.Errorf("got %q, and a fourth line: %v", got, fourth)
	}
}

func TestALineMayExceedTheLimitOnlyIfLongestAllowsIt(t *testing.T) {
	long := strings.Repeat("a", MaxLine)
	s := NewScanner(strings.NewReader(long[1:] + "\n{" + long + "\nb" + long + "\n"))
	s.Longest = func(start []byte) int { return map[bool]int{true: 2 * MaxLine, false: MaxLine}[start[0] == '{'] }
	for s.Scan() {
	}
	if s.Number() != 3 || s.Err() == nil || !strings.Contains(s.Err().Error(), "longer than 1 MiB") {
		t.Errorf("line %d: %v", s.Number(), s.Err())
	}
}

func TestAWholeNumberMayBeWrittenAnyWayAndFaultsAreInTheFilesTerms(t *testing.T) {
	for text, want := range map[string]string{
		`{"A": {"N": 3.0}}`: "3 <nil>", `{"A": {"N": -3e1}}`: "-30 <nil>", `[]`: "0 it is not an object",
		`{"A": {"N": 3.5}}`: `0 "n" needs a whole number`, `{"A": {"N": "3"}}`: `0 "n" needs a whole number`, `{"A": {"N": 1e10}}`: `0 "n" needs a whole number`,
	} {
		var v struct{ A struct{ N Whole } }
		if err := Unmarshal([]byte(text), &v); fmt.Sprint(v.A.N, err) != want {
			t.Errorf("%s: got %d, %v", text, v.A.N, err)
		}
	}
}
