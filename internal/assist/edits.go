// Package assist answers a designer's questions about edits not yet made.
package assist

import (
	"fmt"
	"slices"

	"gridlock/internal/phrase"
	"gridlock/model"
)

// A Proposal is a changed board, how it was changed, and the moves it takes.
type Proposal struct {
	Board model.Board
	Edits []string
	Moves int // -1 for no solution
}

// An edit is one piece added, removed or put elsewhere.
type edit struct {
	board       model.Board
	description string
	piece       model.Piece // as it was, or as added
}

// FreeLetter is the letter for a new piece of a role, if any is left. There is
// no limit to walls.
func FreeLetter(b model.Board, role model.Role) (rune, bool) {
	for _, letter := range b.Game().Letters(role) {
		if _, taken := b.Piece(letter); !taken {
			return letter, true
		}
	}
	return 0, false
}

type placement struct {
	piece model.Piece
	board model.Board
}

// placements lists every place where piece fits on b, facing as it does.
func placements(b model.Board, piece model.Piece) (all []placement) {
	rows, cols := b.Size()
	for i := range rows * cols {
		piece.At = model.Square{Row: i / cols, Col: i % cols}
		if with, err := b.With(piece); err == nil {
			all = append(all, placement{piece, with})
		}
	}
	return all
}

// turnedPlacements lists them facing both ways.
func turnedPlacements(b model.Board, piece model.Piece) []placement {
	all := placements(b, piece)
	if piece.Vertical = !piece.Vertical; piece.Length > 1 {
		all = append(all, placements(b, piece)...)
	}
	return all
}

func place(p model.Piece) string {
	switch {
	case p.Length == 1:
		return p.At.String()
	case p.Vertical:
		return p.At.String() + ", upright"
	}
	return p.At.String() + ", across"
}

func removals(b model.Board) (edits []edit) {
	for _, p := range b.Pieces() {
		if b.Role(p) != model.Player {
			edits = append(edits, edit{b.Without(p), "Remove " + phrase.Piece(b, p), p})
		}
	}
	return edits
}

func relocations(b model.Board, roles ...model.Role) (edits []edit) {
	for _, p := range b.Pieces() {
		if !slices.Contains(roles, b.Role(p)) {
			continue
		}
		for _, to := range turnedPlacements(b.Without(p), p) {
			if to.board != b {
				edits = append(edits, edit{to.board, fmt.Sprintf("Move %s to %s", phrase.Piece(b, p), place(to.piece)), p})
			}
		}
	}
	return edits
}

func additions(b model.Board) (edits []edit) {
	letter, ok := FreeLetter(b, model.Helper)
	shortest, longest := b.Game().Lengths()
	for length := shortest; ok && length <= min(longest, shortest+1); length++ {
		for _, to := range turnedPlacements(b, model.Piece{Letter: letter, Length: length}) {
			edits = append(edits, edit{to.board, fmt.Sprintf("Add %s at %s", phrase.Piece(b, to.piece), place(to.piece)), to.piece})
		}
	}
	return edits
}

func allEdits(b model.Board) []edit {
	return slices.Concat(relocations(b, model.Helper, model.Wall, model.Player), additions(b), removals(b))
}

// repairs gives the edits worth combining to make a dead board solvable.
var repairs = map[model.Game]func(model.Board) []edit{
	model.Lunar: allEdits,
	// Wherever moving another vehicle helps, removing it does too, and adding one
	// never does.
	model.Rush: func(b model.Board) []edit { return append(relocations(b, model.Player), removals(b)...) },
}
