package analysis

import (
	"fmt"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/model"
)

type Status int

const (
	Pending Status = iota
	Unfinished
	Undecided
	NoSolution
	AlreadySolved
	Solvable
)

// A Summary is a verdict without the moves.
type Summary struct {
	Status Status
	Game   model.Game
	Metric model.Metric
	Moves  int        // while Pending or Undecided, the least that there could be
	AtMost int        // then also the count of the best solution that is known, or 0
	Tier   model.Tier // if Solvable, once it is In a pack
}

// In adds the tier that a pack gives such a count.
func (s Summary) In(p model.Pack) Summary {
	if s.Status == Solvable {
		p.Metrics = map[model.Game]model.Metric{s.Game: s.Metric}
		s.Tier = p.Tier(s.Game, s.Moves)
	}
	return s
}

// Decided reports whether a search has come to an end.
func (s Summary) Decided() bool { return s.Status > Undecided }

// Count states the number of moves, or why there is none.
func (s Summary) Count() string {
	switch s.Status {
	case Solvable:
		return phrase.Moves(s.Game, s.Metric, s.Moves)
	case Undecided:
		return phrase.Capital(s.Bounds())
	}
	return map[Status]string{Pending: "…", Unfinished: "Unfinished", NoSolution: "No solution", AlreadySolved: "Already solved"}[s.Status]
}

// Brief is the count alone, where there is little room.
func (s Summary) Brief() string {
	if !s.Decided() {
		return Unknown
	} else if s.Status == NoSolution {
		return "none"
	}
	return fmt.Sprint(s.Moves)
}

// Bounds states a count that is not proven, such as "22 to 27 slides" or "at least 22 slides".
func (s Summary) Bounds() string {
	if s.AtMost > 0 {
		return fmt.Sprintf("%d to %s", max(s.Moves, 1), phrase.Moves(s.Game, s.Metric, s.AtMost))
	}
	return "at least " + phrase.Moves(s.Game, s.Metric, s.Moves)
}

func (s Summary) String() string {
	return strings.TrimSuffix(s.Count()+" · "+phrase.Capital(string(s.Tier)), " · ")
}
