package document

import (
	"cmp"
	"slices"

	"gridlock/model"
)

// pins mark the pieces that the generator must keep.
type pins struct {
	current []model.Piece
	shelved map[model.Board][]model.Piece // of the puzzles that were left
	away    bool                          // between leave and arrive
}

func (p *pins) swap(a, b rune) {
	for i, pin := range p.current {
		if pin.Letter == a || pin.Letter == b {
			p.current[i].Letter ^= a ^ b // the other of the two
		}
	}
}

// leave comes before another puzzle is made current, and arrive after.
func (s *Sketch) leave() {
	if len(s.pins.current) > 0 {
		s.pins.shelved[s.design()] = s.pins.current
	}
	s.pins.current, s.pins.away = nil, true
	s.drop()
}

func (s *Sketch) arrive() {
	if s.pins.away {
		s.pins.current, s.pins.away = s.pins.shelved[s.design()], false
		delete(s.pins.shelved, s.design())
	}
}

func (s *Sketch) design() model.Board { return s.doc.Puzzle(s.doc.current).Board }

// TogglePin pins the selected piece, or unpins it. Pins steer the generator and
// are not part of the pack.
func (s *Sketch) TogglePin() error {
	p, ok := s.Selected()
	if !ok {
		return cmp.Or(s.ready(), errNoPiece)
	}
	s.pins.current = s.Pinned().Pieces()
	if i := slices.Index(s.pins.current, p); i >= 0 {
		s.pins.current = slices.Delete(s.pins.current, i, i+1)
	} else {
		s.pins.current = append(s.pins.current, p)
	}
	s.changed()
	return nil
}

// Pinned is the current puzzle's board with only its pinned pieces.
func (s *Sketch) Pinned() model.Board {
	design := s.design()
	pinned := design.Game().Empty()
	for _, pin := range s.pins.current {
		if p, ok := find(design, pin); ok {
			pinned, _ = pinned.With(p) // it fits on a fuller board
		}
	}
	return pinned
}
