package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Board is one position of a game. Get one from [ParseBoard], [Read] or
// [Game.Empty]; the zero Board belongs to no game and cannot be played.
type Board struct {
	game  Game
	cols  int
	cells string // row by row, in the judge's letters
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
}

func (e *UnfinishedError) Error() string {
	return fmt.Sprintf("the board has no %s; place it to finish the board", e.Missing)
}

// newBoard checks a grid of the game's size, typed in any notation's letters.
func newBoard(g Game, cells []rune) (Board, error) {
	book, b := g.book(), g.Empty()
	if err := book.fold(cells); err != nil {
		return Board{}, err
	}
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
		if err := book.checkPiece(letter, squares); err != nil {
			return Board{}, err
		}
		checked[letter] = true
	}
	b.cells = string(cells)
	return b, nil
}

// Game is the game that b belongs to.
func (b Board) Game() Game { return b.game }

// Size gives the number of rows and columns.
func (b Board) Size() (rows, cols int) { return len(b.cells) / max(b.cols, 1), b.cols }

// Contains reports whether s is on the board.
func (b Board) Contains(s Square) bool {
	return s.Row >= 0 && s.Col >= 0 && s.Col < b.cols && b.index(s) < len(b.cells)
}

// At gives the letter on s, which is [Vacant] for an empty square and 0 for one
// off the board.
func (b Board) At(s Square) rune {
	if !b.Contains(s) {
		return 0
	}
	return rune(b.cells[b.index(s)])
}

func (b Board) index(s Square) int  { return s.Row*b.cols + s.Col }
func (b Board) square(i int) Square { return Square{i / b.cols, i % b.cols} }

// Rows gives the board in the judge's letters.
func (b Board) Rows() []string {
	n, cols := b.Size()
	rows := make([]string, n)
	for i := range rows {
		rows[i] = b.cells[i*cols : (i+1)*cols]
	}
	return rows
}

// Grid is the board as the judge's input: one row a line, each ended by "\n".
func (b Board) Grid() string { return strings.Join(b.Rows(), "\n") + "\n" }

// String is the board on one line, rows parted by "/".
func (b Board) String() string { return strings.Join(b.Rows(), "/") }

// MarshalText writes b as [Board.String] does.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a board as [ParseBoard] does, and no text as the zero Board.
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
	case strings.ContainsRune(b.game.Letters(Player), p.Letter):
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

// Piece finds the piece that bears a letter. Walls have none.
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

// With returns b with p added, or a [*BoardError] if p does not fit.
func (b Board) With(p Piece) (Board, error) {
	if _, taken := b.Piece(p.Letter); taken {
		return b, boardErrorf(p.At, "the letter %c is already on the board", p.Letter)
	}
	if p.Length < 1 || p.Length > len(b.cells) {
		return b, boardErrorf(p.At, "a piece cannot be %d squares long", p.Length)
	}
	squares := p.Squares()
	for _, s := range squares {
		switch letter := b.At(s); letter {
		case Vacant:
		case 0:
			return b, boardErrorf(s, "it would stick out of the board")
		default:
			return b, boardErrorf(s, "%s is in the way at %s", nameOf(letter), s)
		}
	}
	if err := b.game.book().checkPiece(p.Letter, squares); err != nil {
		return b, err
	}
	return b.painted(squares, p.Letter), nil
}

// Without returns b with the piece that covers p.At taken off.
func (b Board) Without(p Piece) Board {
	found, _ := b.PieceAt(p.At)
	return b.painted(found.Squares(), Vacant)
}

func (b Board) painted(squares []Square, letter rune) Board {
	cells := []byte(b.cells)
	for _, s := range squares {
		cells[b.index(s)] = byte(letter)
	}
	b.cells = string(cells)
	return b
}

func nameOf(letter rune) string {
	if letter == WallLetter {
		return "a wall"
	}
	return string(letter)
}

// Finished returns an [*UnfinishedError] if b lacks the player's piece.
func (b Board) Finished() error {
	if b.game == "" {
		return errors.New("there is no board")
	}
	if letters := b.game.Letters(Player); !strings.ContainsAny(b.cells, letters) {
		return &UnfinishedError{Missing: b.game.Noun(Player) + " " + letters[:1]}
	}
	return nil
}

// Solved reports whether the player's piece is on its goal.
func (b Board) Solved() bool { return b.game.book().solved(b) }

// Goal lists the squares that the player must reach: the port, or the square
// beside the exit.
func (b Board) Goal() []Square { return b.game.book().goal(b) }
