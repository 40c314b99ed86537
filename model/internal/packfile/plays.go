package packfile

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Play is model.Play, as a pack stores it.
type Play struct {
	Board    string
	Player   string
	Solved   bool
	GaveUp   bool `toml:"gave_up"`
	Moves    int
	Par      int
	Seconds  float64
	Restarts int
	Hints    int
}

func (p Play) damaged() bool { return !(p.Seconds >= 0) || math.IsInf(p.Seconds, 0) }

func playList(plays []Play) string {
	var lines strings.Builder
	for _, p := range plays {
		fmt.Fprintf(&lines, "  { board = %s, player = %s, solved = %t, gave_up = %t, moves = %d, par = %d, seconds = %s, restarts = %d, hints = %d },\n",
			quote(p.Board), quote(p.Player), p.Solved, p.GaveUp, p.Moves, p.Par, strconv.FormatFloat(p.Seconds, 'f', 1, 64), p.Restarts, p.Hints)
	}
	return valueIf(len(plays) > 0, "[\n"+lines.String()+"]")
}
