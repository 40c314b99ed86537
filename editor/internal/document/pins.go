package document

import (
	"cmp"
	"slices"

	"gridlock/model"
)

// TogglePin pins the selected piece, or unpins it. Pins steer the generator and
// the aids, and are not part of the pack.
func (s *Sketch) TogglePin() error {
	p, ok := s.Selected()
	if !ok {
		return cmp.Or(s.ready(), errNoPiece)
	}
	pins := s.Pinned().Pieces()
	if i := slices.Index(pins, p); i >= 0 {
		pins = slices.Delete(pins, i, i+1)
	} else {
		pins = append(pins, p)
	}
	s.pins[s.doc.current] = pins
	s.changed()
	return nil
}

// Pinned is the design with only its pinned pieces.
func (s *Sketch) Pinned() model.Board {
	design := s.doc.Design()
	pinned := design.Game().Empty()
	for _, pin := range s.pins[s.doc.current] {
		if p, ok := find(design, pin); ok {
			pinned, _ = pinned.With(p) // it fits on a fuller board
		}
	}
	return pinned
}

// swapPins follows two pieces that exchange their letters.
func (s *Sketch) swapPins(a, b rune) {
	pins := s.pins[s.doc.current]
	for i, pin := range pins {
		switch pin.Letter {
		case a:
			pins[i].Letter = b
		case b:
			pins[i].Letter = a
		}
	}
}
