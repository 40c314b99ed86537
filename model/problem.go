package model

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/model/internal/packfile"
)

// A Purpose is what a problem is set for.
type Purpose string

// The purposes.
const (
	Homework Purpose = "homework" // a case can earn part of its credit
	Contest  Purpose = "contest"  // a case earns all or nothing
)

// A Problem is what a pack of test cases asks of a program. Its statement, checker, marks and
// packages all follow from it. Only Purpose and Game are needed. Packs share one, so change only a copy.
type Problem struct {
	Purpose Purpose
	Game    Game
	Metric  Metric // empty for the judge's

	// Only Rush Hour has these.
	Lots      []Variant // the sizes and exits that cases may have; nil for the judge's
	Walls     int       // the most that a lot has
	Positions int       // the most that a case can reach; 0 for no such promise

	TimeLimit time.Duration // for one case; 0 for one that suits the cases
	MemoryMiB int           // 0 for 512

	// Weights makes a group of each chapter that it names. Without any, each case is worth the same.
	Weights map[string]int
	// Credit is for homework. Without it, answers are marked as release 1.2 marked them.
	Credit *Credit
	Secret bool   // students' reports show only the sample cases
	Words  string // the problem setter's notes, added to the statement
}

// Credit is the part of a case, from 0 to 1, that an answer earns although it is rejected.
type Credit struct {
	Slip   float64 // for a shortest solution with a slip of form
	Longer float64 // for a longer solution; it is multiplied by the fewest moves, and divided by the answer's
}

// DefaultCredit is what new homework starts with.
func DefaultCredit() *Credit { return &Credit{Slip: 0.9, Longer: 0.5} }

// Check says why a problem cannot be set, or returns nil.
func (p Problem) Check() error {
	if _, err := parseChoice("purpose", string(p.Purpose), []Purpose{Homework, Contest}); err != nil {
		return err
	} else if !slices.Contains(Games(), p.Game) {
		return fmt.Errorf("unknown game %q", p.Game)
	}
	for _, lot := range p.Lots {
		if _, err := lot.Empty(); err != nil {
			return err
		} else if lot.Game != Rush {
			return errors.New("a Lunar Lockout problem uses the judge's board; leave out the lots, walls and positions")
		}
	}
	switch {
	case p.Metric != "" && !slices.Contains(p.Game.Metrics(), p.Metric):
		return fmt.Errorf("a %s problem cannot count %s", p.Game.Title(), p.Metric)
	case p.Game != Rush && (p.Lots != nil || p.Walls != 0 || p.Positions != 0):
		return errors.New("a Lunar Lockout problem uses the judge's board; leave out the lots, walls and positions")
	case p.Walls < 0 || p.Walls > 99:
		return errors.New("the walls must be from 0 to 99")
	case p.Positions < 0 || p.Positions > 2_000_000:
		return errors.New("the positions must be from 1 to 2,000,000, or left out")
	case p.TimeLimit != 0 && (p.TimeLimit < time.Millisecond || p.TimeLimit > time.Hour):
		return errors.New("the time limit must be from a millisecond to an hour")
	case p.MemoryMiB != 0 && (p.MemoryMiB < 128 || p.MemoryMiB > 65_536):
		return errors.New("the memory limit must be from 128 to 65,536 MiB")
	case p.Credit != nil && p.Purpose != Homework:
		return errors.New("only homework has credit; in a contest every case must pass")
	case p.Credit != nil && !(min(p.Credit.Slip, p.Credit.Longer) >= 0 && max(p.Credit.Slip, p.Credit.Longer) <= 1): // so NaN is refused too
		return errors.New("the credit must be from 0 to 1, which is 100%")
	}
	return errors.Join(p.checkWeights(), checkText(p.Words))
}

func (p Problem) checkWeights() error {
	total := 0
	for _, name := range slices.Sorted(maps.Keys(p.Weights)) {
		if total += p.Weights[name]; p.Weights[name] < 0 || p.Weights[name] > 10_000 {
			return fmt.Errorf("the weight of %q must be a whole number from 0 to 10,000", name)
		}
	}
	switch {
	case len(p.Weights) > 0 && p.Purpose != Homework:
		return errors.New("only homework has weights; in a contest every case must pass")
	case len(p.Weights) > 0 && total == 0:
		return errors.New("every weight is 0, so nothing could be earned")
	}
	return nil
}

// ParseLot reads a size and perhaps an exit, such as "7x7" or "5x7 down:4".
func ParseLot(text string) (Variant, error) {
	size, exit, _ := strings.Cut(strings.TrimSpace(text), " ")
	if size == "" {
		return Variant{}, errors.New(`a lot needs a size, such as "7x7" or "5x7 down:4"`)
	}
	return ParseVariant(Rush, size, strings.TrimSpace(exit))
}

func problemOf(stored packfile.Problem) (*Problem, error) {
	p := &Problem{Walls: stored.Walls, Positions: stored.Positions, MemoryMiB: stored.Mebibytes, Weights: stored.Weights, Secret: stored.Secret, Words: stored.Words}
	var purposeErr, gameErr, metricErr error
	p.Purpose, purposeErr = parseChoice("purpose", stored.For, []Purpose{Homework, Contest})
	p.Game, gameErr = ParseGame(stored.Game)
	p.Metric, metricErr = ParseMetric(stored.Metric)
	if stored.For == "" || stored.Game == "" {
		return nil, errors.New(`it needs for = "homework" or "contest", and game = "lunar" or "rush"`)
	} else if err := errors.Join(purposeErr, gameErr, metricErr); err != nil {
		return nil, err
	}
	if c := stored.Credit; c != nil {
		if !slices.Equal(slices.Sorted(maps.Keys(c)), []string{"longer", "slip"}) {
			return nil, errors.New("write its credit with both parts, as in credit = { slip = 0.9, longer = 0.5 }")
		}
		p.Credit = &Credit{c["slip"], c["longer"]}
	}
	if p.TimeLimit = -1; math.Abs(stored.Seconds) < 1e6 { // so NaN is refused too
		p.TimeLimit = time.Duration(math.Round(stored.Seconds * float64(time.Second)))
	}
	for _, text := range stored.Lots {
		lot, err := ParseLot(text)
		if err != nil {
			return nil, err
		}
		p.Lots = append(p.Lots, lot)
	}
	return p, p.Check()
}

func (p *Problem) stored() *packfile.Problem {
	if p == nil {
		return nil
	}
	stored := &packfile.Problem{
		For: string(p.Purpose), Game: string(p.Game), Metric: string(p.Metric), Walls: p.Walls, Positions: p.Positions,
		Seconds: p.TimeLimit.Seconds(), Mebibytes: p.MemoryMiB, Weights: p.Weights, Secret: p.Secret, Words: p.Words,
	}
	if p.Credit != nil {
		stored.Credit = map[string]float64{"slip": p.Credit.Slip, "longer": p.Credit.Longer}
	}
	stored.Lots = lists.Map(p.Lots, func(lot Variant) string { return lot.Size() + " " + lot.Exit.String() })
	return stored
}
