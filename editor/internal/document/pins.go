package document

import (
	"cmp"
	"slices"

	"gridlock/model"
)

// TogglePin pins the selected piece, or unpins it. The generator and the aids leave
// a pinned piece where it is.
func (s *Sketch) TogglePin() error {
	p, ok := s.Selected()
	if !ok {
		return cmp.Or(s.ready(), errNoPiece)
	}
	pins := s.Pinned().Pieces()
	if i := slices.Index(pins, p); i >= 0 {
		s.doc.setDesign("unpin", s.doc.Design(), slices.Delete(pins, i, i+1))
	} else {
		s.doc.setDesign("pin", s.doc.Design(), append(pins, p))
	}
	return nil
}

// Pinned is the design with only its pinned pieces.
func (s *Sketch) Pinned() model.Board {
	return cmp.Or(s.doc.Puzzle(s.doc.current).Pinned, s.doc.Design().Cleared())
}

// pinnedOn finds the pinned pieces on a changed board. It is zero if none is left.
func pinnedOn(b model.Board, pins []model.Piece) (pinned model.Board) {
	for _, pin := range pins {
		if p, ok := find(b, pin); ok {
			pinned, _ = cmp.Or(pinned, b.Cleared()).Place(p) // it fits on a fuller board
		}
	}
	return pinned
}

// pinsAfter follows a piece that becomes another. One that had that letter takes
// the old one.
func (s *Sketch) pinsAfter(old, changed model.Piece) []model.Piece {
	pins := s.Pinned().Pieces()
	for i, pin := range pins {
		if pin == old {
			pins[i] = changed
		} else if pin.Letter == changed.Letter && old.Length > 0 {
			pins[i].Letter = old.Letter
		}
	}
	return pins
}
