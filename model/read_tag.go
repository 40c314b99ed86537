package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridlock/internal/base/sides"
	"gridlock/model/internal/notation"
	"gridlock/model/internal/packfile"
)

// exactBoard reads a lot as Gridlock writes it: with its size and exit, and in Gridlock's own
// letters. No letter then changes its case or meaning. Packs before format 3 had no
// vehicles in capitals, so their capitals were typed by hand.
func exactBoard(e packfile.Table, declared Game) (Board, bool) {
	if e.Tag.Size == "" || e.Tag.Exit == "" || e.Tag.Fault != "" || e.Tag.Game == "" && declared == "" || e.Format == 1 || e.Format == 2 {
		return Board{}, false
	}
	v, err := ParseVariant(cmp.Or(Game(e.Tag.Game), declared), e.Tag.Size, e.Tag.Exit)
	if err != nil || len(e.Grid) != v.Rows || isRagged(e.Grid) || len(e.Grid[0].Cells) != v.Cols {
		return Board{}, false
	}
	b, err := checkedBoard(v, []rune(e.Grid.Squares()), false)
	return b, err == nil
}

// taggedBoard checks a grid against its tag. What the tag leaves out must be clear
// from the grid.
func taggedBoard(g notation.Grid, tag notation.Tag, declared Game) (b Board, line int, err error) {
	line = tag.Line
	if len(g) == 0 {
		return b, line, errors.New("the board has no rows")
	}
	line = cmp.Or(line, g[0].Line)
	if tag.Fault != "" {
		return b, line, errors.New(tag.Fault)
	}
	games := Games()
	if game := cmp.Or(Game(tag.Game), declared); game != "" {
		games = []Game{game}
	}
	if side := g.Side(); tag.Size == "" && side == len(g) && side > standardLot.Rows {
		tag.Size = fmt.Sprintf("%dx%[1]d", side)
	}
	var variants []Variant
	for _, game := range games {
		var v Variant
		if v, err = ParseVariant(game, tag.Size, tag.Exit); err == nil {
			variants = append(variants, v)
		}
	}
	if len(variants) == 0 {
		return b, line, err
	}
	b, line, err = likeliest(g, variants)
	if player, ok := b.Piece(playerCar); ok && tag.Exit == "" {
		b.variant.Exit.Lane = player.At.Row
	}
	return b, line, err
}

// likeliest reads a grid as the one variant whose game its letters belong to.
func likeliest(g notation.Grid, variants []Variant) (Board, int, error) {
	if len(variants) == 1 {
		return gridOf(g, variants[0], false)
	}
	game := gameOfPieces(g)
	if game == "" {
		return Board{}, g[0].Line, errors.New(`no piece shows which game this is; put a tag such as "game=rush" above it`)
	}
	return gridOf(g, variants[slices.Index(Games(), game)], false)
}

// gameOfPieces is empty for a grid with no pieces.
func gameOfPieces(g notation.Grid) Game {
	if g.HasVehicles() {
		return Rush
	} else if strings.Trim(g.Squares(), string(Vacant)+string(WallLetter)) != "" {
		return Lunar
	}
	return ""
}

// largeSquare reads a square of 7 or more that has no tag, if nothing else could
// have been meant.
func largeSquare(g notation.Grid, declared Game) (Board, int, error) {
	size := fmt.Sprintf("%dx%[1]d", len(g))
	b, line, err := taggedBoard(g, notation.Tag{Size: size}, declared)
	if err != nil {
		return Board{}, line, err
	}
	doubt := ""
	switch player, _ := b.Piece(playerCar); {
	case isFramed(b):
		doubt = "the walls around this board may be only a border; leave them out, or"
	case b.Game() == Rush && len(g) <= sides.Caseless && strings.ContainsFunc(b.cells, isUpper):
		doubt = "a letter is used in both cases; if it is one vehicle, write it in one case, or"
	case b.Finished() != nil && b.Game() == Rush:
		doubt = "there is no x to show where the exit is; add it, or"
	case player.Vertical:
		doubt = "x is upright, so the exit may be above or below;"
		b.variant.Exit = Exit{Down, player.At.Col}
	default:
		return b, line, nil
	}
	return Board{}, line, boardErrorf(Square{}, "%s put a tag such as %q above the board", doubt, b.variant)
}

// isFramed reports whether the outer squares are all walls, except for at most two.
func isFramed(b Board) bool {
	rows, cols := b.Size()
	open := 0
	for i, c := range b.cells {
		if s := b.square(i); c != WallLetter && (s.Row%(rows-1) == 0 || s.Col%(cols-1) == 0) {
			open++
		}
	}
	return open <= 2
}
