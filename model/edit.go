package model

import "strings"

// With returns b with p added, or a [*BoardError] if p does not fit. A
// [Board.Standard] board stays standard; [Board.Place] takes any of the game's pieces.
func (b Board) With(p Piece) (Board, error) { return b.with(p, b.Standard()) }

// Place is like [Board.With], but also takes the pods, bots and gaps that the judge
// does not know.
func (b Board) Place(p Piece) (Board, error) { return b.with(p, false) }

func (b Board) with(p Piece, standard bool) (Board, error) {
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
			return b, boardErrorf(s, "%s is in the way at %s", b.nameOf(letter), s)
		}
	}
	if err := b.book().checkPiece(p.Letter, squares, standard); err != nil {
		return b, err
	}
	with := b.painted(squares, p.Letter)
	if err := b.book().checkBoard(with); err != nil {
		return b, err
	}
	return with, nil
}

// Without returns b with the piece that covers p.At taken off.
func (b Board) Without(p Piece) Board {
	found, _ := b.PieceAt(p.At)
	return b.painted(found.Squares(), Vacant)
}

// Cleared returns b with nothing on it.
func (b Board) Cleared() Board { return b.variant.empty() }

func (b Board) painted(squares []Square, letter rune) Board {
	cells := []byte(b.cells)
	for _, s := range squares {
		cells[b.index(s)] = byte(letter)
	}
	b.cells = string(cells)
	return b
}

func (b Board) nameOf(letter rune) string {
	if letter == WallLetter {
		return "a " + b.variant.Noun(Wall)
	}
	return string(letter)
}

// FreeLetter is the letter for a new piece of a role, if any is left. There is no
// limit to walls.
func (b Board) FreeLetter(r Role) (rune, bool) {
	for _, letter := range b.variant.Letters(r) {
		if r == Wall || !strings.ContainsRune(b.cells, letter) {
			return letter, true
		}
	}
	return 0, false
}
