package model

import (
	"fmt"
	"strings"

	"gridlock/internal/base/lists"
)

// A Game names one of the puzzles. Its methods describe the judge's board, and
// those of a [Variant] any other. They panic for a name that is not in
// [Games]; use [ParseGame] on names from outside the program.
type Game string

// The games, as the command line and pack files name them.
const (
	Lunar Game = "lunar"
	Rush  Game = "rush"
)

var games = []*rulebook{&lunarRulebook, &rushRulebook}

// noGame lets the zero Board's methods be called. It has no squares, so any rules will do.
var noGame = rulebook{rules: lunarRules{}, metrics: []Metric{Slides}, allMetrics: []Metric{Slides}}

// A rulebook is everything that differs between games.
type rulebook struct {
	rules
	title      string
	nouns      [Wall + 1]string // by role
	allLetters [Wall + 1]string
	allMetrics []Metric
	tierStarts map[Metric]TierStarts

	// What the judge knows.
	standard          Variant
	letters           [Wall + 1]string
	shortest, longest int // squares in a player or helper
	metrics           []Metric
}

type rules interface {
	checkVariant(v Variant) error
	// fold rewrites a grid, as somebody typed it, in our letters.
	fold(v Variant, cells []rune, standard bool) error
	// checkPiece says why the squares with one letter are not a piece. With
	// standard, it must be one that the judge knows.
	checkPiece(letter rune, squares []Square, standard bool) error
	// checkBoard says why valid pieces do not make a board.
	checkBoard(b Board) error
	// leaves reports whether a piece that has just stopped goes off the board.
	leaves(b Board, p Piece) bool
	// reach gives the distances that p may travel, or the reason it cannot.
	reach(b Board, p Piece, d Direction) (least, most int, err error)
	goal(b Board) []Square
	solved(b Board) bool
	formatMove(m Move, metric Metric) string
	formatAnswer(moves []string, final Board) string
}

func (g Game) book() *rulebook {
	for _, book := range games {
		if book.standard.Game == g {
			return book
		}
	}
	if g == "" {
		return &noGame
	}
	panic(fmt.Sprintf("model: unknown game %q", string(g)))
}

// Games lists every game.
func Games() []Game {
	return lists.Map(games, func(book *rulebook) Game { return book.standard.Game })
}

// ParseGame finds a game by its name or title, in either letter case.
func ParseGame(name string) (Game, error) {
	for _, book := range games {
		if strings.EqualFold(strings.TrimSpace(name), book.title) {
			return book.standard.Game, nil
		}
	}
	return parseChoice("game", name, Games())
}

// Title is the game's full name.
func (g Game) Title() string { return g.book().title }

// Empty returns the game's standard board with nothing on it.
func (g Game) Empty() Board { return g.Variant().empty() }

// Letters lists the letters that pieces of a role may have. It is empty if the
// game has no such pieces.
func (g Game) Letters(r Role) string { return g.book().letters[r] }

// Noun is what the game calls pieces of a role, such as "pod" or "vehicle".
func (g Game) Noun(r Role) string { return g.book().nouns[r] }

// Lengths gives the fewest and most squares that a moving piece covers.
func (g Game) Lengths() (shortest, longest int) { return g.book().shortest, g.book().longest }

func parseChoice[T ~string](kind, name string, choices []T) (T, error) {
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(name), string(choice)) {
			return choice, nil
		}
	}
	names := lists.Map(choices, func(choice T) string { return string(choice) })
	return "", fmt.Errorf("unknown %s %q; choose one of %s", kind, name, strings.Join(names, ", "))
}
