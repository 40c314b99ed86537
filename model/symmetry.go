package model

import "slices"

// A Symmetry flips or turns a board.
type Symmetry int

// Each symmetry is some of these three, applied in this order.
const (
	transpose Symmetry = 1 << iota
	flipCols
	flipRows
)

// The symmetries that an editor offers.
const (
	FlipLeftRight = flipCols
	FlipUpDown    = flipRows
	TurnRight     = transpose | flipCols
	TurnLeft      = transpose | flipRows
)

var symmetries = []Symmetry{FlipLeftRight, FlipUpDown, TurnLeft, TurnRight, transpose, flipCols | flipRows, transpose | flipCols | flipRows}

// square is where s goes, on a board whose size is rows by cols afterwards.
func (sym Symmetry) square(s Square, rows, cols int) Square {
	if sym&transpose != 0 {
		s.Row, s.Col = s.Col, s.Row
	}
	if sym&flipCols != 0 {
		s.Col = cols - 1 - s.Col
	}
	if sym&flipRows != 0 {
		s.Row = rows - 1 - s.Row
	}
	return s
}

func (v Variant) turned(sym Symmetry) Variant {
	turned := v
	if sym&transpose != 0 {
		turned.Rows, turned.Cols = v.Cols, v.Rows
	}
	if v.Game != Rush {
		return turned
	}
	switch outside := sym.square(v.exitSquare().Step(v.Exit.Side, 1), turned.Rows, turned.Cols); {
	case outside.Row < 0:
		turned.Exit = Exit{Up, outside.Col}
	case outside.Col < 0:
		turned.Exit = Exit{Left, outside.Row}
	case outside.Row == turned.Rows:
		turned.Exit = Exit{Down, outside.Col}
	default:
		turned.Exit = Exit{Right, outside.Row}
	}
	return turned
}

// Turned returns b flipped or turned, together with its exit.
func (b Board) Turned(sym Symmetry) Board {
	turned := Board{variant: b.variant.turned(sym)}
	cells := make([]byte, len(b.cells))
	for i := range cells {
		cells[turned.index(sym.square(b.square(i), turned.variant.Rows, turned.variant.Cols))] = b.cells[i]
	}
	turned.cells = string(cells)
	return turned
}

// Transform is like [Board.Turned], but returns b and false if that would not
// leave the goal where it is.
func (b Board) Transform(sym Symmetry) (Board, bool) {
	if b.cells == "" || !slices.Contains(symmetries, sym) || b.variant.turned(sym) != b.variant {
		return b, false
	}
	return b.Turned(sym), true
}

// Canonical returns one board for all that are the same puzzle as b: those that
// differ only by their letters, or by a symmetry that leaves the goal where it is.
func (b Board) Canonical() Board {
	best := b.relettered()
	for _, sym := range symmetries {
		if turned, ok := b.Transform(sym); ok {
			best.cells = min(best.cells, turned.relettered().cells)
		}
	}
	return best
}

// relettered gives the players and the helpers their letters in reading order.
func (b Board) relettered() Board {
	unused := b.book().allLetters
	var renamed [128]byte
	renamed[Vacant], renamed[WallLetter] = Vacant, WallLetter
	cells := []byte(b.cells)
	for i, letter := range cells {
		if renamed[letter] == 0 {
			role := b.Role(Piece{Letter: rune(letter)})
			renamed[letter], unused[role] = unused[role][0], unused[role][1:]
		}
		cells[i] = renamed[letter]
	}
	b.cells = string(cells)
	return b
}
