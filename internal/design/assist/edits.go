// Package assist answers a designer's questions about edits not yet made.
package assist

import (
	"cmp"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

// A Proposal is a changed board, how it was changed, and the moves it takes.
type Proposal struct {
	Board model.Board
	Edits []Edit
	Moves int  // -1 for no solution
	Skips bool // of a suggestion: see [Count]
}

// An Edit is one piece put elsewhere. From is zero for an added piece, and To for
// a removed one.
type Edit struct{ From, To model.Piece }

// Piece is the piece as it was, or as added.
func (e Edit) Piece() model.Piece { return cmp.Or(e.From, e.To) }

// like reports whether two edits are one idea: they move the same piece, or fill a square in the same way.
func (e Edit) like(other Edit) bool {
	return e.From == other.From && e.From.Length > 0 ||
		e.To.Vertical == other.To.Vertical && slices.ContainsFunc(e.To.Squares(), func(s model.Square) bool { return slices.Contains(other.To.Squares(), s) })
}

// Describe says what is done to a piece of b, such as "add a truck at C4", and how the piece then lies.
func (e Edit) Describe(b model.Board) (what, lie string) {
	if e.To.Length > 1 {
		lie = map[bool]string{false: "across", true: "upright"}[e.To.Vertical]
	}
	switch name := phrase.Piece(b, e.Piece()); {
	case e.To == model.Piece{}:
		return "remove " + name, ""
	case e.From != model.Piece{}:
		return "move " + name + " to " + phrase.Square(e.To.At), lie
	}
	return "add a " + [...]string{1: "bot", 2: "car", 3: "truck"}[e.To.Length] + " at " + phrase.Square(e.To.At), lie
}

// An edited is a board one edit away from another.
type edited struct {
	Edit
	board model.Board
}

// A Design is a board to propose changes to.
type Design struct {
	Board  model.Board
	Metric model.Metric
	Pinned []model.Piece // no proposal moves or removes these
	Trick  model.Trick
}

// loose lists the pieces of b, in some roles, that are not pinned.
func (d Design) loose(b model.Board, roles ...model.Role) []model.Piece {
	return slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool {
		return !slices.Contains(roles, b.Role(p)) || slices.Contains(d.Pinned, p)
	})
}

// placements lists every place where piece fits on b, facing as it does.
func placements(b model.Board, piece model.Piece) (all []edited) {
	rows, cols := b.Size()
	for i := range rows * cols {
		piece.At = model.Square{Row: i / cols, Col: i % cols}
		if with, err := b.Place(piece); err == nil {
			all = append(all, edited{Edit{To: piece}, with})
		}
	}
	return all
}

// turnedPlacements lists them facing both ways.
func turnedPlacements(b model.Board, piece model.Piece) []edited {
	all := placements(b, piece)
	if piece.Length > 1 {
		piece.Vertical = !piece.Vertical
		all = append(all, placements(b, piece)...)
	}
	return all
}

func (d Design) removals(b model.Board) (edits []edited) {
	return lists.Map(d.loose(b, model.Helper, model.Wall), func(p model.Piece) edited { return edited{Edit{From: p}, b.Without(p)} })
}

func (d Design) relocations(b model.Board, roles ...model.Role) (edits []edited) {
	for _, p := range d.loose(b, roles...) {
		for _, to := range turnedPlacements(b.Without(p), p) {
			if to.board != b {
				edits = append(edits, edited{Edit{p, to.To}, to.board})
			}
		}
	}
	return edits
}

func additions(b model.Board) (edits []edited) {
	letter, ok := b.FreeLetter(model.Helper)
	shortest, longest := b.Game().Lengths()
	for length := shortest; ok && length <= min(longest, shortest+1); length++ {
		edits = append(edits, turnedPlacements(b, model.Piece{Letter: letter, Length: length})...)
	}
	return lists.Filter(edits, func(e edited) bool { return e.board.Standard() == b.Standard() }) // no aid takes a board away from the judge
}

func (d Design) allEdits(b model.Board) []edited {
	return slices.Concat(d.relocations(b, model.Helper, model.Wall, model.Player), additions(b), d.removals(b))
}
