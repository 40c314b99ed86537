package model

import (
	"encoding/json"

	"gridlock/internal/base/lists"
	"gridlock/model/internal/packfile"
)

// A Play is one tester's result on one board.
type Play struct {
	Board    string  `json:"board"`  // the id of the board as it was then
	Player   string  `json:"player"` // a random name that their browser chose
	Solved   bool    `json:"solved"`
	GaveUp   bool    `json:"gave_up"`
	Moves    int     `json:"moves"` // of their first solution
	Par      int     `json:"par"`
	Seconds  float64 `json:"seconds"` // of active play, up to that solution
	Restarts int     `json:"restarts"`
	Hints    int     `json:"hints"`
}

// Plays are a puzzle's play-test results. The zero value is none, and equal lists
// are ==.
type Plays struct{ encoded string }

// NewPlays keeps the plays in order. A time must be a finite number.
func NewPlays(plays ...Play) Plays {
	if len(plays) == 0 {
		return Plays{}
	}
	encoded, _ := json.Marshal(plays)
	return Plays{string(encoded)}
}

// List returns the plays.
func (p Plays) List() (plays []Play) {
	if p.encoded != "" {
		_ = json.Unmarshal([]byte(p.encoded), &plays) // NewPlays wrote it
	}
	return plays
}

func playsOf(stored []packfile.Play) Plays {
	return NewPlays(lists.Map(stored, func(p packfile.Play) Play { return Play(p) })...)
}

func (p Plays) stored() (stored []packfile.Play) {
	return lists.Map(p.List(), func(play Play) packfile.Play { return packfile.Play(play) })
}
