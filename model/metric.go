package model

import "slices"

// A Metric is a way to count moves.
type Metric string

// The metrics.
const (
	Steps  Metric = "steps"  // one piece, one square
	Slides Metric = "slides" // one piece, any distance
	Runs   Metric = "runs"   // one piece, any slides in a row
)

// ParseMetric finds a metric by name. No name is the empty Metric, the judge's.
func ParseMetric(name string) (Metric, error) {
	if name == "" {
		return "", nil
	}
	return parseChoice("metric", name, []Metric{Steps, Slides, Runs})
}

// Metrics lists the ways the game counts moves, the judge's first.
// [Variant.Metrics] adds runs.
func (g Game) Metrics() []Metric { return slices.Clone(g.book().metrics) }

// Metric returns wanted if the game counts that way, and otherwise the judge's
// metric. Everything that takes a Metric does the same, so "" means the judge's.
func (g Game) Metric(wanted Metric) Metric {
	metrics := g.book().allMetrics
	if slices.Contains(metrics, wanted) {
		return wanted
	}
	return metrics[0]
}

// Count counts a list of slides or steps in this metric.
func (m Metric) Count(moves []Move) (n int) {
	for i, move := range moves {
		switch {
		case m == Steps:
			n += max(move.Distance, 1)
		case i == 0 || move.Piece != moves[i-1].Piece || m != Runs && move.Direction != moves[i-1].Direction:
			n++
		}
	}
	return n
}
