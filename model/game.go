package model

import (
	"fmt"
	"slices"
	"strings"
)

// A Game names one of the puzzles. Its methods panic for a name that is not in
// [Games]; use [ParseGame] on names from outside the program.
type Game string

// The games, as the command line and pack files name them.
const (
	Lunar Game = "lunar"
	Rush  Game = "rush"
)

var games = []*rulebook{&lunarRulebook, &rushRulebook}

// noGame lets the zero Board answer questions. With no squares, any rules do.
var noGame = rulebook{rules: lunarRules{}, metrics: []Metric{Slides}}

// A rulebook is everything that differs between games.
type rulebook struct {
	rules
	game           Game
	title          string
	rows, cols     int
	letters, nouns [Wall + 1]string // by role
	shortest       int              // squares in a player or helper
	longest        int
	metrics        []Metric
	symmetries     []Symmetry
	tierStarts     [len(tiers)]int
}

type rules interface {
	// fold rewrites a grid, as somebody typed it, in the judge's letters.
	fold(cells []rune) error
	// checkPiece says why the squares that bear one letter are not a piece.
	checkPiece(letter rune, squares []Square) error
	// reach gives the distances that p may travel, or the reason it cannot.
	reach(b Board, p Piece, d Direction) (least, most int, err error)
	goal(b Board) []Square
	solved(b Board) bool
	formatMove(m Move, metric Metric) string
	formatAnswer(moves []string, final Board) string
}

func (g Game) book() *rulebook {
	for _, book := range games {
		if book.game == g {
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
	all := make([]Game, len(games))
	for i, book := range games {
		all[i] = book.game
	}
	return all
}

// ParseGame finds a game by its name or title, in either letter case.
func ParseGame(name string) (Game, error) {
	for _, book := range games {
		if strings.EqualFold(strings.TrimSpace(name), book.title) {
			return book.game, nil
		}
	}
	return parseChoice("game", name, Games())
}

// Title is the game's full name.
func (g Game) Title() string { return g.book().title }

// Empty returns the game's standard board with nothing on it.
func (g Game) Empty() Board {
	book := g.book()
	return Board{game: g, cols: book.cols, cells: strings.Repeat(string(Vacant), book.rows*book.cols)}
}

// Letters lists the letters that pieces of a role may bear. It is empty if the
// game has no such pieces.
func (g Game) Letters(r Role) string { return g.book().letters[r] }

// Noun is what the game calls pieces of a role, such as "pod" or "vehicle".
func (g Game) Noun(r Role) string { return g.book().nouns[r] }

// Lengths gives the fewest and most squares that a moving piece covers.
func (g Game) Lengths() (shortest, longest int) { return g.book().shortest, g.book().longest }

// A Metric is a way to count moves.
type Metric string

// The metrics.
const (
	Steps  Metric = "steps"  // one piece, one square
	Slides Metric = "slides" // one piece, any distance
)

// ParseMetric finds a metric by name. No name is the empty Metric, the judge's.
func ParseMetric(name string) (Metric, error) {
	if name == "" {
		return "", nil
	}
	return parseChoice("metric", name, []Metric{Steps, Slides})
}

// Metrics lists the ways the game counts moves, the judge's first.
func (g Game) Metrics() []Metric { return slices.Clone(g.book().metrics) }

// Metric returns wanted if the game counts that way, and otherwise the judge's
// metric. Everything that takes a Metric does the same, so "" means the judge's.
func (g Game) Metric(wanted Metric) Metric {
	metrics := g.book().metrics
	if slices.Contains(metrics, wanted) {
		return wanted
	}
	return metrics[0]
}

func parseChoice[T ~string](kind, name string, choices []T) (T, error) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(name), string(choice)) {
			return choice, nil
		}
		names[i] = string(choice)
	}
	return "", fmt.Errorf("unknown %s %q; choose one of %s", kind, name, strings.Join(names, ", "))
}
