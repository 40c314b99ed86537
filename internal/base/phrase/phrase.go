// Package phrase writes counts and names the same way in every message.
package phrase

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridlock/internal/base/lists"
	"gridlock/model"
)

// Number writes n with commas between thousands.
func Number(n int) string { return Digits(strconv.Itoa(n)) }

// Digits puts commas into a decimal number.
func Digits(digits string) string {
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes "1 bot" or "1,200 bots".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Unit is what a game calls one move under a metric: "move" where the judge has
// only one way to count and this is it, else "step", "slide" or "run".
func Unit(g model.Game, metric model.Metric) string {
	if len(g.Metrics()) == 1 && g.Metric(metric) == g.Metric("") {
		return "move"
	}
	return strings.TrimSuffix(string(g.Metric(metric)), "s")
}

// Moves writes "14 moves" or "1 step".
func Moves(g model.Game, metric model.Metric, n int) string { return Count(n, Unit(g, metric)) }

// Size writes "7×7".
func Size(v model.Variant) string { return fmt.Sprintf("%d×%d", v.Rows, v.Cols) }

// Piece writes "bot B", "car x" or "the wall at row 1, column 2".
func Piece(b model.Board, p model.Piece) string {
	role := b.Role(p)
	if role == model.Wall {
		return "the " + b.Variant().Noun(role) + " at " + Square(p.At)
	}
	return fmt.Sprintf("%s %c", b.Game().Noun(role), p.Letter)
}

// Arrow writes a move for people, as "c←3" or, with no distance, "c←". The judge's
// "l l 1" is hard to read.
func Arrow(m model.Move) string {
	text := string([]rune{m.Piece, []rune("↓←→↑")[m.Direction]})
	if m.Distance > 0 {
		text += strconv.Itoa(m.Distance)
	}
	return text
}

// Letters writes "a", "a and b" or "a, b and c".
func Letters(letters []rune) string { return List(strings.Split(string(letters), "")) }

// Idle names the pieces that are idle, and those that may be.
func Idle(sure, maybe []rune) string {
	if len(maybe) == 0 {
		return cmp.Or(Letters(sure), "none")
	}
	return strings.TrimPrefix(Letters(sure)+"; perhaps "+Letters(maybe), "; ")
}

// List joins words with commas and a last "and".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Several is like List, but shortens a long list with "and 3 more".
func Several(words []string) string {
	const room = 120
	n, length := 0, 0
	for ; n < len(words) && (n == 0 || length+len(words[n]) <= room); n++ {
		length += len(words[n]) + len(", ")
	}
	return First(words, n)
}

// First is like List, but counts the words after the first n instead of naming them.
func First(words []string, n int) string {
	if n < len(words) {
		words = append(words[:n:n], Number(len(words)-n)+" more")
	}
	return List(words)
}

// Commas joins words with commas alone.
func Commas[T ~string](list []T) string {
	words := lists.Map(list, func(word T) string { return string(word) })
	return strings.Join(words, ", ")
}

// Capital puts the first letter of s in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// OneLine turns line breaks and other control characters into single spaces,
// so that a user's text cannot break out of a line or control a terminal.
func OneLine(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(c rune) bool {
		return unicode.IsControl(c) || c == '\u2028' || c == '\u2029'
	}), " ")
}

// Name is a puzzle's name, or "Puzzle 3" for an unnamed one at index 2.
func Name(p model.Puzzle, index int) string {
	if name := strings.TrimSpace(OneLine(p.Name)); name != "" {
		return name
	}
	return "Puzzle " + strconv.Itoa(index+1)
}

// Where identifies a puzzle in a message: by its file and line if it has them, and its
// name.
func Where(p model.Puzzle, index int) string {
	switch {
	case p.Source == "":
		return Name(p, index)
	case p.Name == "":
		return p.Source
	}
	return p.Source + " (" + Name(p, index) + ")"
}

// Progress tells how the generator is doing. A nearest count of 0 means none yet,
// and it is shown only until a puzzle is found.
func Progress(g model.Game, metric model.Metric, tried, found, nearest int) string {
	text := Count(tried, "board") + " tried"
	if nearest > 0 && found == 0 {
		text += ", best " + Moves(g, metric, nearest)
	}
	return text
}

// Sentence gives an error a capital and a full stop, for the window. It leaves alone a first word that is
// a piece's letter or a file's name.
func Sentence(s string) string {
	first, rest, _ := strings.Cut(s, " ")
	isArticle := first == "a" && !strings.HasPrefix(rest, "is ") && !strings.HasPrefix(rest, "moves ")
	isWord := len(first) > 1 && !strings.ContainsAny(first, `.:/\`)
	if isArticle || isWord {
		s = Capital(s)
	}
	return strings.TrimSuffix(s, ".") + "."
}

// Excerpt cuts a text short, so that a label need not measure all of it.
func Excerpt(s string) string {
	runes := []rune(s)
	return string(runes[:min(len(runes), 120)])
}

// Brief writes a number of more than 12 digits in scientific notation.
func Brief(digits string) string {
	if len(digits) <= 12 {
		return Digits(digits)
	}
	power := strings.Map(func(c rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[c-'0'] }, strconv.Itoa(len(digits)-1))
	return fmt.Sprintf("%s.%s × 10%s", digits[:1], digits[1:3], power)
}

// Variant writes "Rush Hour 7×7", and the exit where it is not the usual one.
func Variant(v model.Variant) string {
	name := v.Game.Title() + " " + Size(v)
	if usual, _ := model.ParseVariant(v.Game, v.Size(), ""); v != usual {
		name += fmt.Sprintf(", %s exit %d", [...]string{model.Down: "bottom", model.Left: "left", model.Right: "right", model.Up: "top"}[v.Exit.Side], v.Exit.Lane+1)
	}
	return name
}

// Square names one by its column's letter and its row's number, such as "C4".
func Square(s model.Square) string { return fmt.Sprintf("%c%d", 'A'+s.Col, s.Row+1) }
