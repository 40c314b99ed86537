// Package settings works out which metric, tiers and problem are in force for some files.
// The user's choice of metric comes first, then a stated problem's, then a pack's own.
// A file that says nothing takes the settings of the others.
package settings

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"gridlock/model"
)

// A File is a pack and the name to call it by.
type File struct {
	Name string
	model.Pack
}

// ForLevels joins files whose puzzles are to be listed, drawn or played. The pack states no problem.
func ForLevels(chosen model.Metric, files ...File) (model.Pack, error) {
	all := joined(files)
	for _, g := range model.Games() {
		metric, err := agreed(files, "count "+g.Title()+" differently; choose with --metric", func(p model.Pack) model.Metric { return metricOf(p, g, chosen) })
		if err != nil {
			return all, err
		}
		all = CountedIn(all, g, metric)
		usual := model.Pack{Metrics: all.Metrics}.TierStarts(g)
		starts, err := agreed(files, "set different tiers; give one at a time", func(p model.Pack) (own model.TierStarts) {
			if starts := CountedIn(p, g, metric).TierStarts(g); starts != usual {
				return starts
			}
			return own
		})
		if err := cmp.Or(err, all.SetTierStarts(g, cmp.Or(starts, usual))); err != nil {
			return all, err
		}
	}
	all.Problem = nil
	return all, nil
}

// ForJudge joins files whose puzzles are a judge's cases. Without a stated problem, the judge's
// metric applies, and not the pack's.
func ForJudge(chosen model.Metric, files ...File) (all model.Pack, err error) {
	all = joined(files)
	all.Problem, err = agreed(files, "state different problems; give one at a time", func(p model.Pack) *model.Problem {
		if p.Problem == nil {
			return nil
		}
		problem := *p.Problem
		if slices.Contains(problem.Game.Metrics(), chosen) {
			problem.Metric = chosen
		}
		return &problem
	})
	all.Metrics = nil
	for _, g := range model.Games() {
		all = CountedIn(all, g, metricOf(all, g, chosen))
	}
	return all, err
}

// CountedIn returns a copy of a pack that counts one game in a metric.
func CountedIn(p model.Pack, g model.Game, metric model.Metric) model.Pack {
	metrics := map[model.Game]model.Metric{}
	maps.Copy(metrics, p.Metrics)
	metrics[g], p.Metrics = metric, metrics
	return p
}

// metricOf is empty if nothing says how to count the game.
func metricOf(p model.Pack, g model.Game, chosen model.Metric) model.Metric {
	switch {
	case g.Metric(chosen) == chosen:
		return chosen
	case p.Problem != nil && p.Problem.Game == g:
		return g.Metric(p.Problem.Metric)
	}
	return p.Metrics[g]
}

func joined(files []File) (all model.Pack) {
	for i, f := range files {
		if i == 0 {
			all = f.Pack
			continue
		}
		all.Title, all.Conventional = cmp.Or(all.Title, f.Title), all.Conventional || f.Conventional
		all.Puzzles = append(all.Puzzles, f.Puzzles...)
	}
	return all
}

// agreed gives the one value, other than zero, that the files have for a setting.
func agreed[T comparable](files []File, disagreement string, setting func(model.Pack) T) (value T, err error) {
	var none T
	first := ""
	for _, f := range files {
		switch own := setting(f.Pack); {
		case own == none:
		case value == none:
			value, first = own, f.Name
		case !reflect.DeepEqual(own, value):
			return none, fmt.Errorf("%s and %s %s", first, f.Name, disagreement)
		}
	}
	return value, nil
}

// NextMetric cycles through a game's metrics.
func NextMetric(g model.Game, metric model.Metric) model.Metric {
	metrics := g.Variant().Metrics()
	return metrics[(slices.Index(metrics, metric)+1)%len(metrics)]
}
