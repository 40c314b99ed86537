package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A jsonObject is a board and what is said of it, as --json prints them.
type jsonObject struct {
	Notes, Caption, Game    string
	Sample                  bool
	Name, Board, Size, Exit json.RawMessage
	Levels                  json.RawMessage
}

var (
	exitForm = regexp.MustCompile(`^\w+:\d+$`)
	// Keys that other programs use for a part of the board.
	meaningfulKey = regexp.MustCompile(`(?i)exit|goal|target|wall|obstacle|blocked|player($|[^s])|(^|_)(port|gap|hole)s?($|_)`)
	// The keys that Gridlock writes. Each is either read or can be worked out from the board.
	knownKeys = strings.Fields(`name notes caption game sample board size exit id number chapter tags rows cols pieces metric par tier solution
		solvable moves at_least at_most best positions by_distance shortest_solutions idle hardest choice ideas twins seconds results
		plans first_moves blockers trick without_trick`)
)

// describe adds what the object says to an entry.
func (o jsonObject) describe(e *Entry) error {
	if o.Board == nil {
		return errors.New(`a JSON object needs "board", a list of rows`)
	}
	tag, exit := Tag{}, jsonText(o.Exit)
	if size := jsonText(o.Size); sizeForm.MatchString(size) { // a bare number is ignored, since the rows show the size
		tag.Size = size
	}
	switch {
	case exitForm.MatchString(exit):
		tag.Exit = exit
	case !isNothing(o.Exit) && !strings.EqualFold(exit, "right"):
		return fmt.Errorf(`"exit" is %s, which Gridlock does not read; write a side and a row or column from 1, such as "down:3"`, quoteStart(string(o.Exit)))
	}
	var number json.Number
	if json.Unmarshal(o.Name, &e.Name) != nil && json.Unmarshal(o.Name, &number) != nil && !isNothing(o.Name) {
		return errors.New(`"name" needs text in quotes`)
	}
	e.Name, e.Game, e.Tag = cmp.Or(e.Name, number.String()), cmp.Or(o.Game, e.Game), e.Tag.joined(tag)
	e.Notes, e.Caption, e.Sample = o.Notes, o.Caption, o.Sample
	return nil
}

func isNothing(raw json.RawMessage) bool {
	return slices.Contains([]string{"", "null", "false", "[]", "{}", `""`}, strings.Join(strings.Fields(string(raw)), ""))
}

// checkKeys refuses an unknown key that may change what the board means. It remarks once
// on each other unknown key.
func (t *Text) checkKeys(raw json.RawMessage, number int, read ...string) error {
	var object map[string]json.RawMessage
	_ = json.Unmarshal(raw, &object) // it is one
	for _, key := range slices.Sorted(maps.Keys(object)) {
		switch lower := strings.ToLower(key); {
		case slices.Contains(knownKeys, lower) || slices.Contains(read, lower) || isNothing(object[key]) || slices.Contains(t.unreadKeys, key):
		case key == "gridlock_results":
			return errors.New(`these are play-test results, not boards; give them to "gridlock list PACK --results"`)
		case meaningfulKey.MatchString(key):
			return fmt.Errorf(`%s may change what the board means, and Gridlock does not read it; draw that in the board or give it as "exit", and take the key out`, quoteStart(key))
		case object["board"] != nil && len(t.unreadKeys) < longestForm:
			t.unreadKeys = append(t.unreadKeys, key)
			t.Remark(number, fmt.Errorf("nothing is read from the key %s", quoteStart(key)))
		}
	}
	return nil
}
