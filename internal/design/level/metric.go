package level

import (
	"slices"

	"gridlock/model"
)

// Slides makes one slide of the moves in a row that carry a piece the same way.
func Slides(moves []model.Move) (slides []model.Move) {
	for _, m := range moves {
		if n := len(slides) - 1; n >= 0 && slides[n].Piece == m.Piece && slides[n].Direction == m.Direction {
			slides[n].Distance += m.Distance
		} else {
			slides = append(slides, m)
		}
	}
	return slides
}

// NextMetric is the one that follows another among a game's, or after the last the first.
func NextMetric(g model.Game, metric model.Metric) model.Metric {
	metrics := g.Variant().Metrics()
	return metrics[(slices.Index(metrics, metric)+1)%len(metrics)]
}

// CountedIn returns the pack with a metric for each game that has it.
func CountedIn(p model.Pack, metric model.Metric) model.Pack {
	metrics := map[model.Game]model.Metric{}
	for _, g := range model.Games() {
		metrics[g] = p.Metric(g)
		if g.Metric(metric) == metric {
			metrics[g] = metric
		}
	}
	p.Metrics = metrics
	return p
}
