package packfile

import (
	"maps"
	"slices"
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
