package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// readJam reads one of Princeton's: a name, the size, "column row h|v length" from 0 for
// each vehicle, and a dot. The first is the player, who leaves by the right or the bottom.
func (t *Text) readJam(first line) bool {
	size := numbersIn(first.text)
	if len(size) != 1 {
		return false
	}
	if next := t.next(); !isJamLine(next.text) && (countNumbers(words(next.text)) < 2 || !isJamLine(t.after(next).text)) {
		return false
	}
	l := lot{line: first.Line, tag: t.beginForm(), rows: size[0], cols: size[0], player: "1", nameless: true}
	vehicles, number, err := t.jamVehicles()
	if err == nil {
		number, err = l.park(vehicles)
	}
	if err != nil {
		t.refuse(number, err)
		return true
	}
	l.exit = exitAt("right", vehicles[0].row)
	if vehicles[0].vertical {
		l.exit = exitAt("down", vehicles[0].col)
	}
	t.addLot(l, "")
	return true
}

func isJamLine(s string) bool {
	w := words(s)
	return len(w) == 4 && countNumbers(w) == 3 && (strings.EqualFold(w[2], "h") || strings.EqualFold(w[2], "v"))
}

// jamVehicles takes all the lines, even after a fault.
func (t *Text) jamVehicles() (vehicles []vehicle, number int, err error) {
	for range longestForm {
		next := t.next()
		w := words(next.text)
		ends := len(w) == 1 && w[0] == "."
		if !ends && (len(w) < 2 || countNumbers(w) == 0) || !t.take(next) {
			break
		}
		switch {
		case ends:
			return vehicles, number, err
		case isJamLine(next.text):
			n := func(i int) int { n, _ := strconv.Atoi(w[i]); return n } // they are numbers
			vehicles = append(vehicles, vehicle{strconv.Itoa(len(vehicles) + 1), t.Number(), n(1), n(0), n(3), strings.EqualFold(w[2], "v")})
		case err == nil:
			number, err = t.Number(), fmt.Errorf(`%s is not a jam's vehicle, which is a column, a row, "h" or "v", and a length`, quoteStart(strings.TrimSpace(next.text)))
		}
	}
	if err != nil {
		return nil, number, err
	}
	return nil, t.Number(), errors.New(`the jam may be cut short; end it with a line that has only "."`)
}
