package mistake

import (
	"slices"
	"strings"

	"gridlock/internal/base/lists"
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

// joinWalls makes a car of a lot's walls, if they are two and side by side.
func joinWalls(pieces []model.Piece) []model.Piece {
	isWall := func(p model.Piece) bool { return p.Letter == model.WallLetter }
	walls := lists.Filter(pieces, isWall)
	if len(walls) != 2 {
		return pieces
	}
	car := model.Piece{Letter: model.WallLetter, At: walls[0].At, Length: 2, Vertical: walls[0].At.Col == walls[1].At.Col}
	if car.End() != walls[1].At {
		return pieces
	}
	return append([]model.Piece{car}, slices.DeleteFunc(pieces, isWall)...)
}

func overlooks(letters string) misreading {
	return func(v model.Piece) model.Piece {
		if strings.ContainsRune(letters, v.Letter) {
			return model.Piece{}
		}
		return v
	}
}
