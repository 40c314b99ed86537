package packfile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"gridlock/internal/base/lists"
)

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
