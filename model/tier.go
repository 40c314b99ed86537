package model

import (
	"math"
	"slices"
)

// A Tier is a band of difficulty, set by the move count.
type Tier string

// The tiers, easiest first.
const (
	Beginner     Tier = "beginner"
	Intermediate Tier = "intermediate"
	Advanced     Tier = "advanced"
	Expert       Tier = "expert"
)

var tiers = [...]Tier{Beginner, Intermediate, Advanced, Expert}

// Tiers lists every tier, easiest first.
func Tiers() []Tier { return slices.Clone(tiers[:]) }

// ParseTier finds a tier by name.
func ParseTier(name string) (Tier, error) { return parseChoice("difficulty", name, tiers[:]) }

// Tier gives the tier of a board that takes so many moves in the judge's metric.
func (g Game) Tier(moves int) Tier { return g.TierIn("", moves) }

// TierIn gives the tier of a count in any metric. Every size has the same tiers.
func (g Game) TierIn(metric Metric, moves int) Tier {
	tier := Beginner
	for i, start := range g.book().tierStarts[g.Metric(metric)] {
		if moves >= start {
			tier = tiers[i]
		}
	}
	return tier
}

// TierRange gives the move counts of a tier. The top tier ends at math.MaxInt,
// and an unknown one is 0, 0.
func (g Game) TierRange(t Tier) (least, most int) { return g.TierRangeIn("", t) }

// TierRangeIn gives them in any metric.
func (g Game) TierRangeIn(metric Metric, t Tier) (least, most int) {
	starts := g.book().tierStarts[g.Metric(metric)]
	switch i := slices.Index(tiers[:], t); i {
	case -1:
		return 0, 0
	case len(tiers) - 1:
		return starts[i], math.MaxInt
	default:
		return starts[i], starts[i+1] - 1
	}
}
