package notation

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/sides"
)

// A frame is what a table leaves open: the lot's size, and the number of its first row.
type frame struct{ rows, cols, first int }

func (f frame) String() string { return fmt.Sprintf("%d×%d counted from %d", f.rows, f.cols, f.first) }

var sizeInName = regexp.MustCompile(`\d{1,2}[xX×]\d{1,2}`)

// frame settles the lot's size, exit and player, and makes the vehicles count from 0.
func (l *lot) frame(vehicles []vehicle, file string) error {
	tag := l.tag
	player, err := playerAmong(vehicles)
	if err != nil {
		return err
	} else if tag.Fault != "" {
		return errors.New(tag.Fault)
	} else if player.vertical && tag.Exit == "" {
		return errors.New(`the player is upright, so the exit may be above or below; put a tag such as "exit=down:3" above the table`)
	}
	size, origin := tag.Size, ""
	if size == "" {
		size, origin = sizeInName.FindString(filepath.Base(file)), ", the size in the file's name"
	}
	frames, err := framesFor(vehicles, size, origin)
	if err != nil {
		return err
	}
	if inLane := slices.DeleteFunc(slices.Clone(frames), func(f frame) bool { return !f.hasInLane(player, tag.Exit) }); size == "" {
		inLane = slices.DeleteFunc(inLane, func(f frame) bool { return f.farFetched(vehicles) })
		if len(inLane) == 0 {
			return fmt.Errorf("the table does not give the lot's size. Its vehicles need %s, which does not suit the player's row; mend any slip, or %s", frames[0], howToSettle(frames[0], player))
		}
		frames = inLane
	} else if len(inLane) > 0 {
		frames = inLane
	}
	if len(frames) > 1 {
		return fmt.Errorf("the lot could be %s or %s; mend any slip, or %s", frames[0], frames[1], howToSettle(frames[1], player))
	}
	if size == "" && frames[0].rows != lotSide {
		l.remark = fmt.Errorf("the table does not give the lot's size, and is read as %s", frames[0])
	}
	l.rows, l.cols, l.exit, l.player = frames[0].rows, frames[0].cols, tag.Exit, player.name
	for i := range vehicles {
		vehicles[i].row -= frames[0].first
		vehicles[i].col -= frames[0].first
	}
	return nil
}

func howToSettle(f frame, player vehicle) string {
	exit := exitAt("right", player.row-f.first)
	if player.vertical {
		exit = exitAt("down", player.col-f.first)
	}
	return fmt.Sprintf(`put a tag such as "size=%dx%d exit=%s" above the table, or give --size and --exit`, f.rows, f.cols, exit)
}

func playerAmong(vehicles []vehicle) (vehicle, error) {
	players := slices.DeleteFunc(slices.Clone(vehicles), func(v vehicle) bool {
		return !slices.Contains([]string{"x", "#", "red", "player"}, strings.ToLower(v.name))
	})
	switch {
	case len(players) == 0:
		return vehicle{}, errors.New(`no vehicle is called "X", "#" or "red"; give the player's car one of those names`)
	case len(players) > 1 && players[0].name != players[1].name:
		return vehicle{}, fmt.Errorf("both %q and %q could be the player's car; rename one", players[0].name, players[1].name)
	}
	return players[0], nil
}

// framesFor lists those that hold the vehicles: of a size if there is one, or else square.
func framesFor(vehicles []vehicle, size, origin string) (frames []frame, err error) {
	least, rows, cols := 1, 0, 0
	for _, v := range vehicles {
		down, across := v.extent()
		least, rows, cols = min(least, v.row, v.col), max(rows, down), max(cols, across)
	}
	var sizes []frame
	for side := sides.Smallest; side <= sides.Largest; side++ {
		sizes = append(sizes, frame{rows: side, cols: side})
	}
	if size != "" {
		sizes = sizes[:1]
		if sizes[0].rows, sizes[0].cols, err = ParseSize(size); err != nil {
			return nil, err
		} else if err := CheckLot(sizes[0].rows, sizes[0].cols); err != nil {
			return nil, fmt.Errorf("%w%s", err, origin)
		}
	}
	least = max(least, 0)
	for _, f := range sizes {
		if f.rows == widestRow+1 && frames != nil { // a 9×9 has its exit where a 10×10 does, and is far commoner
			break
		}
		for f.first = least; f.first >= 0; f.first-- {
			if rows-f.first <= f.rows && cols-f.first <= f.cols {
				frames = append(frames, f)
			}
		}
	}
	switch {
	case frames != nil:
		return frames, nil
	case size == "":
		return nil, fmt.Errorf("these vehicles need more room: %w", CheckLot(max(rows-least, sides.Smallest), max(cols-least, sides.Smallest)))
	}
	return nil, fmt.Errorf("the vehicles need %d rows and %d columns, and the lot is %d×%d%s", rows-least, cols-least, sizes[0].rows, sizes[0].cols, origin)
}

// hasInLane takes no exit for the usual one, in the middle row or the one above.
func (f frame) hasInLane(player vehicle, exit string) bool {
	_, number, _ := strings.Cut(exit, ":")
	lane, _ := strconv.Atoi(number) // the tag's reader names a wrong one
	if player.vertical {
		return player.col-f.first == lane-1
	}
	return player.row-f.first == cmp.Or(lane, (f.rows+1)/2)-1
}

// farFetched reports a large lot from 0 with nothing in its first row or column. Every table
// from 1 makes one, even if a slip has pushed a vehicle off its own lot.
func (f frame) farFetched(vehicles []vehicle) bool {
	return f.first == 0 && f.rows > lotSide && !slices.ContainsFunc(vehicles, func(v vehicle) bool { return v.row == 0 || v.col == 0 })
}
