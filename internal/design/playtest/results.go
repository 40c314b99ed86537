// Package playtest reads testers' results, and summarizes them.
package playtest

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/base/textio"
	"gridlock/model"
)

// ID names a board in level data and in play-test results.
func ID(b model.Board) string {
	sum := sha256.Sum256([]byte(b.String()))
	return hex.EncodeToString(sum[:6])
}

// MaxResults is the size, in bytes, of the largest file of results.
const MaxResults = 4 << 20

// resultsKey is the first key of the JSON object that the page writes.
const resultsKey = `"gridlock_results"`

var (
	// A mail or chat program may wrap any line, and put ">" before it.
	lineBreak = regexp.MustCompile(`[\r\n]+[>\s\p{Z}]*|\p{Z}`)
	token     = regexp.MustCompile(`^\w{1,40}$`)
)

// AreResults reports whether a text holds play-test results, damaged or not.
func AreResults(text string) bool {
	return strings.Contains(lineBreak.ReplaceAllString(text, ""), resultsKey+":")
}

// ParseResults reads what testers saved or copied from the page. The text may hold several
// testers' results, with other words around them. It returns the valid plays even with an error.
func ParseResults(text string) (plays []model.Play, err error) {
	if len(text) > MaxResults {
		return nil, errors.New("the results are larger than 4 MiB; split them")
	}
	objects := strings.Split(lineBreak.ReplaceAllString(text, ""), resultsKey+":")[1:]
	if len(objects) == 0 {
		return nil, errors.New("these are not results from a playable page")
	}
	var faults []error
	for _, rest := range objects {
		var results struct {
			Format textio.Whole `json:"gridlock_results"`
			Plays  []json.RawMessage
		}
		broken := json.NewDecoder(strings.NewReader("{" + resultsKey + ":" + rest)).Decode(&results)
		if results.Format > 1 {
			return nil, errors.New("the results are from a newer Gridlock; update it")
		} else if broken != nil || results.Plays == nil {
			err = errors.New("a tester's results are cut short or damaged; ask for the file that the page saves")
		}
		for _, written := range results.Plays {
			if play, err := parsePlay(written); err != nil {
				faults = append(faults, fmt.Errorf("play %d %w", len(plays)+len(faults)+1, err))
			} else {
				plays = append(plays, play)
			}
		}
	}
	if faults != nil {
		err = errors.Join(fmt.Errorf("left out %s: %w", phrase.Count(len(faults), "damaged play"), faults[0]), err)
	}
	return plays, err
}

func parsePlay(text []byte) (model.Play, error) {
	var p struct {
		model.Play
		Moves    textio.Whole `json:"moves"`
		Par      textio.Whole `json:"par"`
		Restarts textio.Whole `json:"restarts"`
		Hints    textio.Whole `json:"hints"`
	}
	err := textio.Unmarshal(text, &p)
	p.Play.Moves, p.Play.Par, p.Play.Restarts, p.Play.Hints = int(p.Moves), int(p.Par), int(p.Restarts), int(p.Hints)
	switch {
	case err != nil:
		return p.Play, fmt.Errorf("cannot be read: %w", err)
	case !token.MatchString(p.Board) || !token.MatchString(p.Player) || p.Par < 1:
		return p.Play, errors.New("lacks its board, its player or its par")
	case min(p.Moves, p.Restarts, p.Hints) < 0 || p.Seconds < 0 || p.Seconds > 1e7 || p.Solved && p.Seconds == 0:
		return p.Play, errors.New("has a count or a time that is impossible")
	case p.Solved && p.Moves < p.Par:
		return p.Play, errors.New("is solved in fewer moves than its par")
	}
	return p.Play, nil
}

// A Receipt counts the plays that were added, were already known, or fit no puzzle.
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

// AddResults adds each play to the puzzles that have its board, and returns a receipt for each
// batch. Only a tester's furthest play of a board counts, so the same file may be added twice,
// or again after the tester has played more.
func AddResults(puzzles []model.Puzzle, batches ...[]model.Play) []Receipt {
	byID := map[string][]*playLog{}
	logs := make([]playLog, len(puzzles))
	for i, p := range puzzles {
		id := ID(p.Board)
		logs[i].places, byID[id] = map[[2]string]int{}, append(byID[id], &logs[i])
		for _, play := range p.Plays.List() {
			logs[i].add(play)
		}
	}
	receipts := make([]Receipt, len(batches))
	for i, plays := range batches {
		for _, play := range plays {
			play.Seconds = math.Round(play.Seconds*10) / 10
			added := false
			for _, log := range byID[play.Board] {
				added = log.add(play) || added
			}
			switch {
			case added:
				receipts[i].Added++
			case byID[play.Board] != nil:
				receipts[i].Known++
			default:
				receipts[i].SetAside++
			}
		}
	}
	for i, log := range logs {
		puzzles[i].Plays = model.NewPlays(log.plays...)
	}
	return receipts
}

// A playLog is one puzzle's plays, with one for each board and player.
type playLog struct {
	plays  []model.Play
	places map[[2]string]int
}

// add reports whether the play changed the log.
func (l *playLog) add(play model.Play) bool {
	key := [2]string{play.Board, play.Player}
	i, known := l.places[key]
	switch {
	case !known:
		l.places[key], l.plays = len(l.plays), append(l.plays, play)
	case l.plays[i] == play || l.plays[i].Solved || !play.Solved && play.Seconds < l.plays[i].Seconds:
		return false
	default:
		l.plays[i] = play
	}
	return true
}

// ReadResults reads a file as [ParseResults] does, and names the file in any error.
func ReadResults(path string) ([]model.Play, error) {
	text, err := textio.ReadText(path, MaxResults+1)
	if err != nil {
		return nil, safefile.ReadError(path, err)
	}
	plays, err := ParseResults(text)
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return plays, err
}

// HoldsResults reports whether a file has the name or the contents of results. It never
// reads from a pipe.
func HoldsResults(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || model.IsPack(path) {
		return false // the caller reports any error when it reads the file
	}
	const start = 64 << 10 // allows for an email's text before the results
	text, _ := textio.ReadText(path, start)
	return strings.HasSuffix(path, ".results.json") || AreResults(text)
}
