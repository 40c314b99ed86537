package level

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"gridlock/internal/phrase"
	"gridlock/internal/safefile"
	"gridlock/internal/textio"
	"gridlock/model"
)

// ID names a board in level data and in play-test results.
func ID(b model.Board) string {
	sum := sha256.Sum256([]byte(b.String()))
	return hex.EncodeToString(sum[:6])
}

// The playable page marks its results with this key.
const resultsKey = `"gridlock_results"`

// MaxResults is the size, in bytes, of the largest file of results.
const MaxResults = 4 << 20

// AreResults reports whether a text holds play-test results, damaged or not.
func AreResults(text string) bool { return strings.Contains(text, resultsKey) }

// ParseResults reads what testers saved or copied from the page: one tester's, or
// several in a row. The words of a message around them are passed over.
func ParseResults(text string) (plays []model.Play, err error) {
	if len(text) > MaxResults {
		return nil, errors.New("the results are larger than 4 MiB")
	} else if !AreResults(text) {
		return nil, errors.New("these are not results from a playable page")
	}
	for strings.ContainsAny(text, "{}") {
		text = text[strings.IndexAny(text, "{}"):]
		in := json.NewDecoder(strings.NewReader(text))
		var results struct {
			Format int          `json:"gridlock_results"`
			Plays  []model.Play `json:"plays"`
		}
		if err := in.Decode(&results); results.Format > 1 {
			return nil, errors.New("the results are from a newer Gridlock; update it")
		} else if err != nil {
			return nil, fmt.Errorf("the results are damaged: %w", err)
		}
		if results.Plays == nil || slices.ContainsFunc(results.Plays, isDamaged) {
			return nil, errors.New("the results are damaged: each play needs a board, a player, a par and sound numbers")
		}
		plays, text = append(plays, results.Plays...), text[in.InputOffset():]
	}
	if strings.Contains(text, resultsKey) {
		return nil, errors.New("the results are damaged: their start is missing")
	}
	return plays, nil
}

var token = regexp.MustCompile(`^\w{1,40}$`)

func isDamaged(p model.Play) bool {
	return !token.MatchString(p.Board) || !token.MatchString(p.Player) || p.Par < 1 || min(p.Moves, p.Restarts, p.Hints) < 0 ||
		p.Seconds < 0 || p.Seconds > 1e7 || p.Solved && (p.Moves < p.Par || p.Seconds == 0)
}

// A Receipt tells what became of some results.
type Receipt struct{ Added, Known, SetAside int }

func (r Receipt) String() string {
	text := "added " + phrase.Count(r.Added, "play-test result")
	if r.Known > 0 {
		text += "; " + phrase.Number(r.Known) + " had been counted before"
	}
	if r.SetAside > 0 {
		text += "; set aside " + phrase.Number(r.SetAside) + " for levels that have changed or are not in the pack"
	}
	return text
}

// AddResults gives each puzzle the plays of its board. Of one tester's, the one that
// got furthest counts, so a file may be given twice, or again after more play.
func AddResults(puzzles []model.Puzzle, plays []model.Play) (r Receipt) {
	byID := map[string][]int{}
	for i, p := range puzzles {
		id := ID(p.Board)
		byID[id] = append(byID[id], i)
	}
	for _, play := range plays {
		play.Seconds = math.Round(play.Seconds*10) / 10
		added := false
		for _, i := range byID[play.Board] {
			before := puzzles[i].Plays
			puzzles[i].Plays = with(before.List(), play)
			added = added || puzzles[i].Plays != before
		}
		switch {
		case added:
			r.Added++
		case byID[play.Board] != nil:
			r.Known++
		default:
			r.SetAside++
		}
	}
	return r
}

func with(plays []model.Play, play model.Play) model.Plays {
	switch i := slices.IndexFunc(plays, func(p model.Play) bool { return p.Player == play.Player && p.Board == play.Board }); {
	case i < 0:
		plays = append(plays, play)
	case !plays[i].Solved && (play.Solved || play.Seconds >= plays[i].Seconds):
		plays[i] = play
	}
	return model.NewPlays(plays...)
}

// ReadResults reads a file of them. The error names it.
func ReadResults(path string) ([]model.Play, error) {
	text, err := textio.ReadText(path, MaxResults+1)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, safefile.Cause(err))
	}
	plays, err := ParseResults(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return plays, nil
}

// HoldsResults reports whether a file is named as results are, or holds some.
func HoldsResults(path string) bool {
	text, _ := textio.ReadText(path, MaxResults) // whoever reads it next will say why it cannot be
	return strings.HasSuffix(path, ".results.json") || AreResults(text)
}
