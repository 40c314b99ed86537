package packfile

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/lists"
)

// values holds what one section sets.
type values struct {
	Format       int
	Title        string
	Metrics      map[string]string
	Conventional bool
	Tiers        map[string]map[string][]int // by game and metric
	Problem      *Problem
	Puzzle       []struct {
		Name, Game, Notes, Caption, Chapter, Trick string
		Board                                      *string
		Sample                                     bool
		Tags, Pins, Versions                       []string
		Plays                                      []Play
	}
}

// ListTiers flattens tiers that are kept by game and metric.
func ListTiers(tiers map[string]map[string][]int) (all []Tiers) {
	for _, game := range slices.Sorted(maps.Keys(tiers)) {
		for _, metric := range slices.Sorted(maps.Keys(tiers[game])) {
			all = append(all, Tiers{game, metric, tiers[game][metric]})
		}
	}
	return all
}

// keyFormats gives the format that each key came with.
var keyFormats = map[string]int{
	"format": 1, "title": 1, "puzzle": 1, "puzzle.name": 1, "puzzle.game": 1, "puzzle.notes": 1, "puzzle.board": 1, "puzzle.sample": 1,
	"metrics": 2, "conventional": 2, "puzzle.chapter": 2, "puzzle.tags": 2, "puzzle.pins": 2, "puzzle.plays": 2,
	"puzzle.plays.board": 2, "puzzle.plays.player": 2, "puzzle.plays.solved": 2, "puzzle.plays.gave_up": 2, "puzzle.plays.moves": 2,
	"puzzle.plays.par": 2, "puzzle.plays.seconds": 2, "puzzle.plays.restarts": 2, "puzzle.plays.hints": 2,
	"tiers": 3, "puzzle.caption": 3, "problem": 3, "problem.for": 3, "problem.game": 3, "problem.metric": 3, "problem.lots": 3, "problem.walls": 3,
	"problem.positions": 3, "problem.seconds": 3, "problem.mebibytes": 3, "problem.weights": 3, "problem.secret": 3, "problem.words": 3,
	"puzzle.trick": 4, "puzzle.versions": 4, "problem.credit": 4,
}

// A Play is model.Play, as a pack stores it.
type Play struct {
	Board    string
	Player   string
	Solved   bool
	GaveUp   bool `toml:"gave_up"`
	Moves    int
	Par      int
	Seconds  float64
	Restarts int
	Hints    int
}

func (p Play) damaged() bool { return !(p.Seconds >= 0) || math.IsInf(p.Seconds, 0) }

func playList(plays []Play) string {
	var lines strings.Builder
	for _, p := range plays {
		fmt.Fprintf(&lines, "  { board = %s, player = %s, solved = %t, gave_up = %t, moves = %d, par = %d, seconds = %s, restarts = %d, hints = %d },\n",
			quote(p.Board), quote(p.Player), p.Solved, p.GaveUp, p.Moves, p.Par, strconv.FormatFloat(p.Seconds, 'f', 1, 64), p.Restarts, p.Hints)
	}
	return valueIf(len(plays) > 0, "[\n"+lines.String()+"]")
}

// A Problem is model.Problem, as a pack stores it.
type Problem struct {
	For, Game, Metric, Words    string
	Lots                        []string
	Walls, Positions, Mebibytes int
	Seconds                     float64
	Weights                     map[string]int
	Credit                      map[string]float64
	Secret                      bool
}

const problemKeys = "for, game, metric, lots, walls, positions, seconds, mebibytes, weights, credit, secret and words"

const problemKinds = "weights is a table of whole numbers by chapter, credit is a table such as { slip = 0.9, longer = 0.5 }, lots is a list, secret is true or false, " +
	"seconds is a number, walls, positions and mebibytes are whole numbers, and the rest is quoted text"

func (p Problem) write(w *writer) {
	number := func(n int) string { return valueIf(n != 0, strconv.Itoa(n)) }
	weights := lists.Map(slices.Sorted(maps.Keys(p.Weights)), func(name string) string { return `"` + escape(name) + `" = ` + strconv.Itoa(p.Weights[name]) })
	w.WriteByte('\n')
	w.put("problem", "[problem]")
	w.set("problem.for", quote(p.For))
	w.set("problem.game", quote(p.Game))
	w.set("problem.metric", optional(p.Metric))
	w.set("problem.lots", list(p.Lots))
	w.set("problem.walls", number(p.Walls))
	w.set("problem.positions", number(p.Positions))
	w.set("problem.seconds", valueIf(p.Seconds != 0, strconv.FormatFloat(p.Seconds, 'f', -1, 64)))
	w.set("problem.mebibytes", number(p.Mebibytes))
	w.set("problem.weights", inlineTable(weights))
	w.set("problem.credit", valueIf(p.Credit != nil, fmt.Sprintf("{ slip = %g, longer = %g }", p.Credit["slip"], p.Credit["longer"])))
	w.set("problem.secret", valueIf(p.Secret, "true"))
	w.set("problem.words", optional(p.Words))
}
