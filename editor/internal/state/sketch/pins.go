package sketch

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
		return cmp.Or(s.checkEditable(), errNoPiece)
	}
	pins := s.pack.Pinned().Pieces()
	if i := slices.Index(pins, p); i >= 0 {
		s.pack.SetDesign("unpin", s.pack.Design(), slices.Delete(pins, i, i+1), s.hand.Trick())
	} else {
		s.pack.SetDesign("pin", s.pack.Design(), append(pins, p), s.hand.Trick())
	}
	return nil
}

// pinsAfter returns the pins after old becomes changed. A pinned piece that had the new letter gets the old one.
func (s *Sketch) pinsAfter(old, changed model.Piece) []model.Piece {
	pins := s.pack.Pinned().Pieces()
	for i, pin := range pins {
		if pin == old {
			pins[i] = changed
		} else if pin.Letter == changed.Letter && old.Length > 0 {
			pins[i].Letter = old.Letter
		}
	}
	return pins
}
