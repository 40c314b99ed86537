package model

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"gridlock/internal/base/lists"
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

// Tier gives the tier of a board that takes the given number of moves in the judge's metric.
func (g Game) Tier(moves int) Tier { return g.TierIn("", moves) }

// TierIn gives the tier of a count in any metric. Every size has the same tiers.
func (g Game) TierIn(metric Metric, moves int) Tier {
	return g.book().tierStarts[g.Metric(metric)].tier(moves)
}

// TierRange gives the move counts of a tier. The top tier ends at math.MaxInt,
// and an unknown one is 0, 0.
func (g Game) TierRange(t Tier) (least, most int) { return g.TierRangeIn("", t) }

// TierRangeIn is like [Game.TierRange], in any metric.
func (g Game) TierRangeIn(metric Metric, t Tier) (least, most int) {
	return g.book().tierStarts[g.Metric(metric)].Range(t)
}

// TierStarts are the counts at which the tiers after the first begin.
type TierStarts [len(tiers) - 1]int

func (s TierStarts) tier(moves int) Tier {
	return tiers[lists.Count(s[:], func(start int) bool { return start <= moves })]
}

// Range is like [Game.TierRange].
func (s TierStarts) Range(t Tier) (least, most int) {
	switch i, starts := slices.Index(tiers[:], t), append([]int{1}, s[:]...); i {
	case -1:
		return 0, 0
	case len(s):
		return starts[i], math.MaxInt
	default:
		return starts[i], starts[i+1] - 1
	}
}

// A counting is a game in one metric.
type counting struct {
	Game
	Metric
}

// TierStarts gives the tier starts that the pack sets for a game in its metric, or else the game's defaults.
func (p Pack) TierStarts(g Game) TierStarts {
	return cmp.Or(p.tierStarts[counting{g, p.Metric(g)}], g.book().tierStarts[p.Metric(g)])
}

// Tier gives the tier of a count in the pack's metric.
func (p Pack) Tier(g Game, moves int) Tier { return p.TierStarts(g).tier(moves) }

// SetTierStarts sets a game's tier starts for the pack's current metric only.
func (p *Pack) SetTierStarts(g Game, starts TierStarts) error {
	return p.setTierStarts(counting{g, p.Metric(g)}, starts[:])
}

func (p *Pack) setTierStarts(c counting, starts []int) error {
	const highest = 1_000_000
	if len(starts) != len(TierStarts{}) || starts[0] < 2 || starts[1] <= starts[0] || starts[2] <= starts[1] || starts[2] > highest {
		return errors.New("tiers need three rising counts from 2 to 1,000,000: where intermediate, advanced and expert start")
	}
	own := map[counting]TierStarts{} // copies of the pack share the old map
	maps.Copy(own, p.tierStarts)
	if own[c] = TierStarts(starts); own[c] == c.book().tierStarts[c.Metric] {
		delete(own, c)
	}
	p.tierStarts = own
	return nil
}

func (p *Pack) readTiers(game, metric string, starts []int) error {
	c, err := parseCounting(game, metric)
	if err != nil {
		return err
	}
	return p.setTierStarts(c, starts)
}
