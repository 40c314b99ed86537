package mistake

import (
	"strings"

	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
)

// A misreading returns a vehicle as a wrong solver reads it, or the zero Piece if the solver overlooks it.
type misreading func(model.Piece) model.Piece

func shortPlayer(v model.Piece) model.Piece {
	if v.Letter == rushPlayer {
		v.Length = 2
	}
	return v
}

func flatPlayer(v model.Piece) model.Piece {
	if v.Letter == rushPlayer {
		v.Vertical, v.At.Col = false, min(v.At.Col, bitboard.Size-v.Length)
	}
	return v
}

func atMost(length int) misreading {
	return func(v model.Piece) model.Piece {
		v.Length = min(v.Length, length)
		return v
	}
}

func overlooks(letters string) misreading {
	return func(v model.Piece) model.Piece {
		if strings.ContainsRune(letters, v.Letter) {
			return model.Piece{}
		}
		return v
	}
}
