package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/model"
	"gridlock/solver"
)

// A Slip is an error in an answer's format.
type Slip string

const (
	Prompt      Slip = "there is a prompt or other text beside the answer"
	ExtraLine   Slip = "there is an extra line"
	LetterCase  Slip = "the letter case is wrong"
	CountLine   Slip = "the first line is not the number of moves"
	Distances   Slip = "a move has a distance; write one line for each square moved"
	SpelledOut  Slip = "a direction is spelled out; write only its first letter"
	MoveForm    Slip = "a move is not written as the statement shows"
	NoDistance  Slip = "a move does not give its distance"
	Backwards   Slip = "the moves are in reverse order"
	InWords     Slip = "`no solution` is written in words; write -1"
	Spacing     Slip = "the moves are not on one line"
	NoBlankLine Slip = "the blank line is missing"
	FinalGrid   Slip = "the final grid is wrong"
	OtherTie    Slip = "another shortest solution comes first in alphabetical order"
)

// An Attempt is what an answer says, whatever its format.
type Attempt struct {
	Moves    []model.Move // as written, so perhaps illegal
	SaysNone bool         // that there is no solution
	Slip     Slip         // the first format error, if there is one
}

// ReadAttempt finds the moves among whatever else a program printed.
func ReadAttempt(s solver.Solution, answer string) Attempt {
	a := problems[s.Board.Game()].attempt(s, linesOf(strings.TrimPrefix(answer, "\uFEFF")))
	reversed := Attempt{Moves: slices.Clone(a.Moves), Slip: Backwards} // as following parent links from the goal gives them
	if slices.Reverse(reversed.Moves); len(a.Moves) > 1 && !a.Solves(s) && reversed.Solves(s) {
		return reversed
	}
	return a
}

// Solves reports whether the attempt is a solution, or rightly says that there is none.
func (a Attempt) Solves(s solver.Solution) bool {
	if a.SaysNone || !s.Solvable {
		return a.SaysNone && !s.Solvable
	}
	return moves.Solve(s.Board, a.Moves)
}

// SlipIn says what is wrong with an answer that fails only by its format. It is empty for any other answer.
func SlipIn(s solver.Solution, answer string) Slip {
	a := ReadAttempt(s, answer)
	switch {
	case Check(s, answer) == nil || !a.Solves(s) || s.Solvable && a.count(s) > s.Count():
		return ""
	case len(a.Moves) == 0 && !a.SaysNone && !slices.ContainsFunc(linesOf(answer), endsInNumber.MatchString): // empty output does not count as the answer 0
		return ""
	case a.Slip != "":
		return a.Slip
	case s.Board.Game() == model.Rush:
		return Prompt // only a byte-order mark is left
	case !slices.Equal(strings.Fields(linesOf(answer)[0]), s.Notation()):
		return OtherTie
	}
	return FinalGrid
}

var (
	endsInNumber = regexp.MustCompile(`(?:^|[^\w.-])(-?\d+)$`)
	rushMove     = regexp.MustCompile(`^([a-zA-Z]) ((?i)[lrud]|left|right|up|down)(?: ([1-9]\d?))?$`)
	noneInWords  = regexp.MustCompile(`(?i)no solution|unsolvable|impossible`)
	lunarMove    = regexp.MustCompile(`^([a-exA-EX])([lrudLRUD])$`)
	lunarRow     = regexp.MustCompile(`(?i)^[.a-ex]{5}$`)
	direction    = regexp.MustCompile(`(?i)^([lrud]|left|right|up|down)$`)
	// A word includes its dots, so that a row of a grid holds no move.
	wordOrNumber = regexp.MustCompile(`[a-zA-Z.]+|\d+`)
	// A prompt with no newline is joined to the first move.
	promptEnds = strings.NewReplacer(":", ": ", ">", "> ", "?", "? ")
)

func endsIn(number string) func(string) bool {
	return func(line string) bool { m := endsInNumber.FindStringSubmatch(line); return m != nil && m[1] == number }
}

// tidyMoves rewrites moves such as `fd1`, `(f, d, 1)` or `Move f down by 1` in the statement's form, and drops
// all else. Unless anyForm is set, it takes only those whose direction is spelled out.
func tidyMoves(game model.Game, answer string, anyForm bool) string {
	isDirection := func(word string) bool { return direction.MatchString(word) && (anyForm || len(word) > 1) }
	gap := map[model.Game]string{model.Rush: " "}[game]
	var out strings.Builder
	for line := range strings.Lines(answer) {
		piece, moved := "", false
		for _, word := range wordOrNumber.FindAllString(line, -1) {
			switch word = strings.TrimSuffix(word, "."); {
			case word == "":
			case unicode.IsDigit(rune(word[0])):
				if moved {
					out.WriteString(" " + word)
				}
				piece, moved = "", false
			case piece != "" && isDirection(word):
				out.WriteString("\n" + piece + gap + word[:1])
				piece, moved = "", true
			case len(word) == 1:
				piece, moved = word, false
			case isDirection(word[1:]):
				out.WriteString("\n" + word[:1] + gap + word[1:2])
				piece, moved = "", true
			}
		}
	}
	return out.String()
}

func directionOf(word string) model.Direction {
	return model.Direction(strings.Index("dlru", strings.ToLower(word[:1])))
}

func (a *Attempt) note(slip Slip, when bool) {
	if a.Slip == "" && when {
		a.Slip = slip
	}
}

func (rushProblem) attempt(s solver.Solution, lines []string) (a Attempt) {
	var others []string
	for _, line := range lines {
		match := rushMove.FindStringSubmatch(line)
		if match == nil {
			others = append(others, line)
			continue
		}
		distance, _ := strconv.Atoi(match[3]) // 0 if it is not given
		letter := rune(line[0])
		if _, has := s.Board.Piece(letter); !has {
			letter = unicode.ToLower(letter)
		}
		a.Moves = append(a.Moves, model.Move{Piece: letter, Direction: directionOf(match[2]), Distance: distance})
		a.note(SpelledOut, len(match[2]) > 1)
		a.note(LetterCase, line != string(letter)+strings.ToLower(line[1:]))
		a.note(Distances, distance > 0 && s.Metric == model.Steps)
		a.note(NoDistance, distance == 0 && s.Metric == model.Slides)
	}
	others = slices.DeleteFunc(others, func(line string) bool { return line == "" })
	count := strconv.Itoa(len(a.Moves))
	if a.SaysNone = len(a.Moves) == 0 && slices.ContainsFunc(others, endsIn("-1")); a.SaysNone {
		count = "-1"
	} else if len(a.Moves) == 0 && slices.ContainsFunc(others, noneInWords.MatchString) {
		return Attempt{SaysNone: true, Slip: InWords}
	}
	a.note(CountLine, !slices.ContainsFunc(others, endsIn(count)))
	a.note(Prompt, !slices.Contains(others, count))
	a.note(ExtraLine, len(others) > 1)
	a.note(CountLine, slices.IndexFunc(lines, rushMove.MatchString) == 0)
	return a
}

func (lunarProblem) attempt(_ solver.Solution, lines []string) (a Attempt) {
	var moveLines []int
	for i, line := range lines {
		before, words := len(a.Moves), strings.FieldsFunc(promptEnds.Replace(line), isSpace)
		for _, word := range words {
			if match := lunarMove.FindStringSubmatch(word); match != nil {
				a.Moves = append(a.Moves, model.Move{Piece: rune(strings.ToUpper(match[1])[0]), Direction: directionOf(match[2])})
				a.note(LetterCase, word != strings.ToUpper(word))
			}
		}
		if len(a.Moves) > before {
			moveLines = append(moveLines, i)
			a.note(Prompt, len(a.Moves)-before < len(words))
		}
	}
	if len(moveLines) == 0 {
		return Attempt{Slip: FinalGrid}
	}
	a.note(Spacing, len(moveLines) > 1)
	a.note(ExtraLine, moveLines[0] > 0)
	a.note(NoBlankLine, len(lines) > 1 && lunarRow.MatchString(lines[1]))
	rows := lists.Count(lines, lunarRow.MatchString)
	a.note(FinalGrid, rows != model.Lunar.Variant().Rows)
	a.note(ExtraLine, len(lines) > rows+2 || len(lines) > 1 && lines[1] != "")
	return a
}
