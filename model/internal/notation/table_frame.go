package notation

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/sides"
)

// A frame is one reading of a table: the lot's size, and the number of its first row and column.
type frame struct {
	rows, cols, first int
	guessed           bool // nothing gave the size
}

func (f frame) String() string { return fmt.Sprintf("%d×%d counted from %d", f.rows, f.cols, f.first) }

// exit is the end of the player's lane, on the side that a tag's exit has or else on the right.
func (f frame) exit(player vehicle, tagged string) string {
	side, _, _ := strings.Cut(cmp.Or(strings.ToLower(tagged), "right"), ":")
	if player.vertical {
		return exitAt(side, player.col-f.first)
	}
	return exitAt(side, player.row-f.first)
}

var sizeInName = regexp.MustCompile(`\d{1,2}[xX×]\d{1,2}`)

// chooseFrame sets the lot's size, exit and player, and makes the vehicles count from 0.
// It fails unless exactly one reading fits.
func (l *lot) chooseFrame(vehicles []vehicle, file string) error {
	player, err := playerAmong(vehicles)
	if err != nil {
		return err
	} else if l.tag.Fault != "" {
		return errors.New(l.tag.Fault)
	} else if player.vertical && l.tag.Exit == "" {
		return errors.New(`the player is upright, so the exit may be above or below; put a tag such as "exit=down:3" above the table`)
	}
	size := cmp.Or(l.tag.Size, sizeInName.FindString(filepath.Base(file)))
	frames, err := framesFor(vehicles, size)
	if err != nil && size != l.tag.Size {
		return fmt.Errorf("%w, the size in the file's name", err)
	} else if err != nil {
		return err
	}
	// A table that counts from 1 always fits a larger lot from 0 too, with an empty first row and column.
	hasZero := slices.ContainsFunc(vehicles, func(v vehicle) bool { return v.row == 0 || v.col == 0 })
	likely := slices.DeleteFunc(slices.Clone(frames), func(f frame) bool {
		middle := exitAt("right", (f.rows-1)/2)
		inLane := strings.EqualFold(f.exit(player, l.tag.Exit), cmp.Or(l.tag.Exit, middle))
		return !inLane && (f.guessed || l.tag.Exit != "") || f.guessed && f.first == 0 && f.rows > lotSide && !hasZero
	})
	if len(likely) > 0 {
		frames = likely
	}
	tag := func(f frame) string {
		return fmt.Sprintf("size=%dx%d exit=%s", f.rows, f.cols, f.exit(player, l.tag.Exit))
	}
	const flags = "with no tag, --size and --exit do the same"
	f := frames[0]
	switch {
	case f.guessed && len(likely) == 0:
		return fmt.Errorf("the table does not give the lot's size; if it is %s, put the tag %q above it; %s", f, tag(f), flags)
	case len(frames) > 1:
		return fmt.Errorf("two readings fit this table: put the tag %q above it for %s, or %q for %s; %s", tag(f), f, tag(frames[1]), frames[1], flags)
	case f.guessed:
		l.remark = fmt.Errorf("the table does not give the lot's size, and is read as %s; a tag or --size gives another", f)
	}
	l.rows, l.cols, l.exit, l.player = f.rows, f.cols, l.tag.Exit, player.name
	for i := range vehicles {
		vehicles[i].row -= f.first
		vehicles[i].col -= f.first
	}
	return nil
}

func playerAmong(vehicles []vehicle) (vehicle, error) {
	players := lists.Filter(vehicles, func(v vehicle) bool {
		return slices.Contains([]string{"x", "#", "red", "player"}, strings.ToLower(v.name))
	})
	if len(players) == 0 {
		return vehicle{}, errors.New(`no vehicle is called "X", "#" or "red"; give the player's car one of those names`)
	} else if len(players) > 1 {
		return vehicle{}, fmt.Errorf("both %q and %q could be the player's car; rename one", players[0].name, players[1].name)
	}
	return players[0], nil
}

// framesFor lists the readings in which the vehicles fit a lot of the size, or with no size a square lot.
func framesFor(vehicles []vehicle, size string) (frames []frame, err error) {
	first, rows, cols := 1, 0, 0
	for _, v := range vehicles {
		down, across := v.extent()
		first, rows, cols = max(min(first, v.row, v.col), 0), max(rows, down), max(cols, across)
	}
	try := func(f frame) {
		for f.first = first; f.first >= 0 && rows-f.first <= f.rows && cols-f.first <= f.cols; f.first-- {
			frames = append(frames, f)
		}
	}
	var largest frame
	if size != "" {
		largest.rows, largest.cols, err = ParseSize(size)
		err = cmp.Or(err, CheckLot(largest.rows, largest.cols))
		try(largest)
	}
	const commonSide = 9 // a 10×10 has its exit in the same row, but is far rarer
	for side := sides.Smallest; size == "" && side <= sides.Largest && (side != commonSide+1 || frames == nil); side++ {
		largest = frame{rows: side, cols: side, guessed: true}
		try(largest)
	}
	if err == nil && frames == nil {
		err = fmt.Errorf("the vehicles need %d rows and %d columns, and do not fit in %d×%d", rows-first, cols-first, largest.rows, largest.cols)
	}
	return frames, err
}
