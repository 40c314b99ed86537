package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Board is one position of a game. Get one from [ParseBoard], [Read] or
// [Variant.Empty]; the zero Board belongs to no game and cannot be played.
type Board struct {
	variant Variant
	cells   string // row by row, in the judge's letters
}

// A BoardError says why some squares are not a board, or why a piece cannot be
// put on one.
type BoardError struct {
	Square Square
	Reason string
}

func (e *BoardError) Error() string { return e.Reason }

func boardErrorf(s Square, format string, args ...any) error {
	return &BoardError{Square: s, Reason: fmt.Sprintf(format, args...)}
}

// An UnfinishedError says what a board needs before it can be played.
type UnfinishedError struct {
	Missing string // such as "pod X"

	inLane rune // the only vehicle that could be meant as the player's car
}

func (e *UnfinishedError) Error() string {
	if e.inLane != 0 {
		return fmt.Sprintf("the board has no %s; place it, or if %c in the exit's lane is the player's car, rename it", e.Missing, e.inLane)
	}
	return fmt.Sprintf("the board has no %s; place it to finish the board", e.Missing)
}

// newBoard checks a grid of the variant's size, typed in any notation's letters.
// With standard, it takes only the pieces that the judge knows.
func newBoard(v Variant, cells []rune, standard bool) (Board, error) {
	if err := v.Game.book().fold(v, cells, standard); err != nil {
		return Board{}, err
	}
	return checkedBoard(v, cells, standard)
}

// checkedBoard is like newBoard, for cells that are in Gridlock's own letters.
func checkedBoard(v Variant, cells []rune, standard bool) (Board, error) {
	book, b := v.Game.book(), Board{variant: v}
	var checked [128]bool
	var squares []Square
	for i, letter := range cells {
		if letter == Vacant || letter < 128 && checked[letter] {
			continue
		}
		squares = squares[:0]
		for j := i; j < len(cells); j++ {
			if cells[j] == letter {
				squares = append(squares, b.square(j))
			}
		}
		if err := book.checkPiece(letter, squares, standard); err != nil {
			return Board{}, err
		}
		checked[letter] = true
	}
	b.cells = string(cells)
	if err := book.checkBoard(b); err != nil {
		return Board{}, err
	}
	return b, nil
}

// Game is the game that b belongs to.
func (b Board) Game() Game { return b.variant.Game }

// Variant is b's size and exit.
func (b Board) Variant() Variant { return b.variant }

// Standard reports whether b is one of the judge's boards: of its size, with its
// exit, with no vehicle in capitals, and in Lunar Lockout with no pod but X, no bot past E
// and no gap.
func (b Board) Standard() bool {
	book := b.book()
	if b.variant != book.standard {
		return false
	}
	known := string(Vacant) + book.letters[Player] + book.letters[Helper] + book.letters[Wall]
	return strings.Trim(b.cells, known) == ""
}

func (b Board) book() *rulebook { return b.variant.Game.book() }

// Size gives the number of rows and columns.
func (b Board) Size() (rows, cols int) { return b.variant.Rows, b.variant.Cols }

// Contains reports whether s is on the board.
func (b Board) Contains(s Square) bool {
	return s.Row >= 0 && s.Col >= 0 && s.Col < b.variant.Cols && b.index(s) < len(b.cells)
}

// At gives the letter on s, which is [Vacant] for an empty square and 0 for one
// off the board.
func (b Board) At(s Square) rune {
	if !b.Contains(s) {
		return 0
	}
	return rune(b.cells[b.index(s)])
}

func (b Board) index(s Square) int  { return s.Row*b.variant.Cols + s.Col }
func (b Board) square(i int) Square { return Square{i / b.variant.Cols, i % b.variant.Cols} }

// Rows gives the board in the judge's letters.
func (b Board) Rows() []string {
	n, cols := b.Size()
	rows := make([]string, n)
	for i := range rows {
		rows[i] = b.cells[i*cols : (i+1)*cols]
	}
	return rows
}

// Grid is the board as the judge's input: one row a line, each ended by "\n". One
// that is not [Board.Standard] has its tag on a line above.
func (b Board) Grid() string { return b.tag("\n") + b.bareGrid() }

func (b Board) bareGrid() string { return strings.Join(b.Rows(), "\n") + "\n" }

func (b Board) tag(after string) string {
	if b.Standard() {
		return ""
	}
	return b.variant.String() + after
}

// String is the board on one line, rows separated by "/", after its tag if it needs one.
func (b Board) String() string { return b.tag(" ") + strings.Join(b.Rows(), "/") }

// MarshalText writes b as [Board.String] does.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a board as [ParseBoard] does, and empty text as the zero Board.
func (b *Board) UnmarshalText(text []byte) (err error) {
	*b = Board{}
	if len(text) > 0 {
		*b, err = ParseBoard(string(text))
	}
	return err
}

// Role tells the part that p plays in b's game.
func (b Board) Role(p Piece) Role {
	switch {
	case p.Letter == WallLetter:
		return Wall
	case strings.ContainsRune(b.variant.Letters(Player), p.Letter):
		return Player
	}
	return Helper
}

// Pieces lists the pieces by letter, walls first.
func (b Board) Pieces() []Piece {
	pieces := make([]Piece, 0, len(b.cells)/2)
	var seen [128]bool
	for i, letter := range b.cells {
		if letter != Vacant && !seen[letter] {
			pieces = append(pieces, b.pieceFrom(i))
			seen[letter] = letter != WallLetter
		}
	}
	slices.SortStableFunc(pieces, func(p, q Piece) int { return cmp.Compare(p.Letter, q.Letter) })
	return pieces
}

// Piece finds the piece that has a letter. Walls have none.
func (b Board) Piece(letter rune) (Piece, bool) {
	i := strings.IndexRune(b.cells, letter)
	if i < 0 || letter == Vacant || letter == WallLetter {
		return Piece{}, false
	}
	return b.pieceFrom(i), true
}

// PieceAt finds the piece that covers s.
func (b Board) PieceAt(s Square) (Piece, bool) {
	if b.At(s) == WallLetter {
		return b.pieceFrom(b.index(s)), true
	}
	return b.Piece(b.At(s))
}

// pieceFrom reads the piece whose first square has index i.
func (b Board) pieceFrom(i int) Piece {
	p := Piece{Letter: rune(b.cells[i]), At: b.square(i), Length: 1}
	if p.Letter == WallLetter {
		return p
	}
	p.Vertical = b.At(p.At.Step(Down, 1)) == p.Letter
	for b.At(p.At.Step(p.forward(), p.Length)) == p.Letter {
		p.Length++
	}
	return p
}

// Finished returns an [*UnfinishedError] if b lacks the player's piece.
func (b Board) Finished() error {
	if b.variant.Game == "" {
		return errors.New("there is no board")
	}
	if letters := b.variant.Letters(Player); !strings.ContainsAny(b.cells, letters) {
		return &UnfinishedError{Missing: b.variant.Game.Noun(Player) + " " + letters[:1], inLane: b.aloneInLane()}
	}
	return nil
}

// aloneInLane is the letter of the only vehicle that could drive to the exit, or 0.
func (b Board) aloneInLane() rune {
	exit := b.variant.Exit
	inLane := slices.DeleteFunc(b.Pieces(), func(p Piece) bool {
		return p.Length == 1 || p.Vertical != exit.Vertical() || p.Vertical && p.At.Col != exit.Lane || !p.Vertical && p.At.Row != exit.Lane
	})
	if len(inLane) != 1 {
		return 0
	}
	return inLane[0].Letter
}

// Solved reports whether the player's piece is on its goal.
func (b Board) Solved() bool { return b.book().solved(b) }

// Goal lists the squares that the player must reach: the port, or the square
// beside the exit.
func (b Board) Goal() []Square { return b.book().goal(b) }
