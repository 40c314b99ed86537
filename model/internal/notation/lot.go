package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A lot is a Rush Hour board as another program's form gives it.
type lot struct {
	line         int
	tag          Tag // above the form, or the caller's
	rows, cols   int
	exit         string // as in a tag; empty for the right of the player's row
	player       string
	squares      [][]string // each vehicle's name, or else what the form has for the square
	lines        []int      // of each row
	names        []string   // of the vehicles
	nameless     bool       // the text gives no names, so new letters need no remark
	remark       error      // says what was assumed
	oneLine      bool
	statedSlides int
}

// A vehicle is one line of a table or a jam. Its row and column count from 0.
type vehicle struct {
	name             string
	line             int
	row, col, length int
	vertical         bool
}

// extent is the rows and columns that a lot needs to hold v.
func (v vehicle) extent() (rows, cols int) {
	if v.vertical {
		return v.row + v.length, v.col + 1
	}
	return v.row + 1, v.col + v.length
}

// clashes finds the faults of a list that do not depend on the lot's size, and gives the line.
func (l *lot) clashes(vehicles []vehicle) (int, error) {
	for i, v := range vehicles {
		if v.length < 2 {
			return v.line, fmt.Errorf("vehicle %s has the length %d; a vehicle covers at least two squares", l.called(v.name), v.length)
		}
		rows, cols := v.extent()
		for _, other := range vehicles[:i] {
			if other.name == v.name {
				return v.line, fmt.Errorf("there is a second vehicle %s; each has its own name", l.called(v.name))
			} else if down, across := other.extent(); v.row < down && other.row < rows && v.col < across && other.col < cols {
				return v.line, fmt.Errorf("vehicle %s overlaps vehicle %s of line %d", l.called(v.name), l.called(other.name), other.line)
			}
		}
	}
	return 0, nil
}

// park fills the lot from a list. With an error, it gives the line at fault.
func (l *lot) park(vehicles []vehicle) (int, error) {
	if line, err := l.clashes(vehicles); err != nil {
		return line, err
	}
	if err := CheckLot(l.rows, l.cols); err != nil {
		return l.line, err
	}
	for range l.rows {
		l.squares, l.lines = append(l.squares, slices.Repeat([]string{""}, l.cols)), append(l.lines, l.line)
	}
	for _, v := range vehicles {
		rows, cols := v.extent()
		if min(v.row, v.col) < 0 || rows > l.rows || cols > l.cols {
			return v.line, fmt.Errorf("vehicle %s sticks out of the %d×%d lot", l.called(v.name), l.rows, l.cols)
		}
		for row := v.row; row < rows; row++ {
			for col := v.col; col < cols; col++ {
				l.squares[row][col] = v.name
			}
		}
		l.names = append(l.names, v.name)
	}
	return 0, nil
}

func (l *lot) called(name string) string {
	if l.nameless {
		return name
	}
	return quoteStart(name)
}

// draw fills the lot from a grid, in which each letter or digit is a vehicle.
func (l *lot) draw(g Grid) {
	for _, row := range g {
		l.squares, l.lines = append(l.squares, strings.Split(string(row.Cells), "")), append(l.lines, row.Line)
		for _, c := range row.Cells {
			if (unicode.IsLetter(c) || isDigit(c) && c != '0') && !slices.Contains(l.names, string(c)) {
				l.names = append(l.names, string(c))
			}
		}
	}
}

// HelperLetters are those of the vehicles other than the player's.
// The judge knows only the first half.
const HelperLetters = "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ"

// letters keeps each name that is one of our letters, and lists those that change.
func (l *lot) letters() (letters map[string]string, changes []string) {
	letters, free := map[string]string{l.player: string(player)}, HelperLetters
	for _, name := range l.names {
		if lower := strings.ToLower(name); name != l.player && len(name) == 1 && strings.Contains(free, lower) {
			letters[name], free = lower, strings.Replace(free, lower, "", 1)
		}
	}
	for _, name := range l.names {
		if letters[name] == "" {
			letters[name], free = free[:1], free[1:]
		}
		if letters[name] != strings.ToLower(name) {
			changes = append(changes, quoteStart(name)+" is now "+letters[name])
		}
	}
	return letters, changes
}

// check makes sure that there are enough letters, and that the lot agrees with its tag.
func (l lot) check() error {
	switch rows, cols := l.tag.size(); {
	case l.tag.Fault != "":
		return errors.New(l.tag.Fault)
	case len(l.names) > len(HelperLetters)+1:
		return fmt.Errorf("there are %d vehicles, and a lot holds at most %d", len(l.names), len(HelperLetters)+1)
	case l.tag.Size != "" && (rows != l.rows || cols != l.cols):
		return fmt.Errorf("this lot is %d×%d, and the size %s was given", l.rows, l.cols, l.tag.Size)
	case l.tag.Exit != "" && !strings.EqualFold(l.tag.Exit, l.exit):
		return fmt.Errorf("this lot's exit is %s, and %s was given", l.exit, l.tag.Exit)
	case l.tag.Game != "" && !strings.HasPrefix(strings.ToLower(l.tag.Game), "rush"):
		return fmt.Errorf("this is a lot with vehicles, and the game %s was given", quoteStart(l.tag.Game))
	}
	return nil
}

func (t *Text) addLot(l lot, name string) {
	if err := l.check(); err != nil {
		t.refuse(l.line, err)
		return
	}
	if l.remark != nil {
		t.Remark(l.line, l.remark)
	}
	letters, changes := l.letters()
	if changes != nil && !l.nameless {
		t.Remark(l.line, errors.New(strings.Join(changes, ", ")+"; in Gridlock the player is x, and each other vehicle has another letter"))
	}
	g := make(Grid, len(l.squares))
	for i, row := range l.squares {
		g[i].Line = l.lines[i]
		for _, square := range row {
			g[i].Cells = append(g[i].Cells, []rune(cmp.Or(letters[square], square, string(vacant)))...)
		}
	}
	t.Add(Entry{Grid: g, Line: l.line, Name: cmp.Or(name, t.takeTitle(l.oneLine)), StatedSlides: l.statedSlides, Tag: Tag{Game: "rush", Size: fmt.Sprintf("%dx%d", l.rows, l.cols), Exit: l.exit, Line: l.line}})
}

func exitAt(side string, lane int) string { return side + ":" + strconv.Itoa(lane+1) }
