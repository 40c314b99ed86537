// Package sketch draws on the current puzzle's board, with the pointer or the keys.
package sketch

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/curation"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/state/play"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

var (
	errPlaying = errors.New("stop playing (Esc) to edit the design")
	errNoPiece = errors.New("select a piece first")
)

// A Sketch edits the current puzzle's board. A method that refuses changes
// nothing and returns the reason.
type Sketch struct {
	feed     *change.Feed
	pack     *pack.Pack
	curation *curation.Curation
	hand     *hand.Hand
	play     *play.Play
	playback *play.Playback

	puzzle   pack.ID
	variant  model.Variant
	tool     int
	vertical bool        // how new vehicles face
	selected model.Piece // the zero value for none
	cursor   model.Square
	keyboard bool // the cursor is in use, so it is drawn
	gesture  *gesture
}

func (s *Sketch) clearSelection() { s.selected, s.gesture = model.Piece{}, nil }

func New(feed *change.Feed, open *pack.Pack, curator *curation.Curation, held *hand.Hand, playing *play.Play, playback *play.Playback) *Sketch {
	s := &Sketch{feed: feed, pack: open, curation: curator, hand: held, play: playing, playback: playback}
	feed.Follow(change.Pack|change.Preview|change.Board|change.Play|change.Playback, func(k change.Kind) {
		before := *s
		if k.Has(change.Opened) || s.puzzle != open.Current() || playing.On() || held.Preview() != nil || playback.Begun() {
			s.clearSelection()
		}
		if s.puzzle = open.Current(); k.Has(change.Board) {
			s.follow(held.Board())
		}
		if *s != before {
			s.changed()
		}
	})
	return s
}

// UsePosition makes the position on show the current puzzle's design.
func (s *Sketch) UsePosition() error {
	if s.hand.Preview() != nil {
		return hand.ErrPreview
	}
	shown := s.playback.Shown()
	s.play.Stop()
	s.pack.SetBoard("use this position", shown)
	return nil
}

// follow keeps the selection on its piece when the board changes under it.
func (s *Sketch) follow(b model.Board) {
	if b.Game() != s.variant.Game {
		s.tool, s.cursor = 1, model.Square{}
	}
	s.variant = b.Variant()
	s.cursor = model.Square{Row: min(s.cursor.Row, s.variant.Rows-1), Col: min(s.cursor.Col, s.variant.Cols-1)}
	if b.Finished() != nil {
		s.tool = 0
	} else if s.tool == 0 {
		s.tool = 1
	}
	s.selected, _ = pack.Find(b, s.selected)
	s.gesture = nil
}

func (s *Sketch) changed() { s.feed.Announce(change.Sketch) }

// checkEditable refuses during play or a preview, and otherwise goes back from the solution to the design.
func (s *Sketch) checkEditable() error {
	switch {
	case s.play.On():
		return errPlaying
	case s.hand.Preview() != nil:
		return hand.ErrPreview
	case s.playback.Begun():
		s.playback.Stop()
	}
	return nil
}

func (s *Sketch) Tool() Tool { return Tools(s.variant.Game)[s.tool] }

// SetTool chooses the palette's tool at an index. An index out of range does nothing.
func (s *Sketch) SetTool(i int) {
	if i >= 0 && i < len(Tools(s.variant.Game)) {
		s.tool = i
		s.Deselect()
	}
}

func (s *Sketch) Selected() (model.Piece, bool) { return s.selected, s.selected.Length > 0 }

// Deselect clears the selected piece and cancels any gesture.
func (s *Sketch) Deselect() {
	s.clearSelection()
	s.changed()
}

// NewPiece returns the piece that the tool would place, and the board to place it on. Placing car x again moves
// it, so that board lacks the old x.
func (s *Sketch) NewPiece() (model.Piece, model.Board, error) {
	b, tool := s.hand.Board(), s.Tool()
	p := model.Piece{Length: tool.Length, Vertical: s.vertical && tool.Length > 1}
	if tool.Role == model.Player && tool.Length > 1 {
		p.Vertical = s.variant.Exit.Vertical()
	}
	if tool.Erases() {
		return p, b, errors.New("there is nothing to erase here")
	}
	if letter, free := b.FreeLetter(tool.Role); free {
		p.Letter = letter
		return p, b, nil
	}
	letters := s.variant.Letters(tool.Role)
	if old, _ := b.Piece(rune(letters[0])); tool.Role == model.Player && len(letters) == 1 {
		p.Letter = old.Letter
		return p, b.Without(old), nil
	}
	return p, b, fmt.Errorf("all %s are on the board; move or remove one", phrase.Count(len(letters), s.variant.Noun(tool.Role)))
}

// put places p on base, commits the result and selects p. old is the piece that p replaces, if any.
func (s *Sketch) put(label string, base model.Board, old, p model.Piece) error {
	b, err := base.Place(p)
	if err != nil {
		return err
	}
	s.selected, _ = b.PieceAt(p.At)
	if !slices.Contains(p.Squares(), s.cursor) {
		s.cursor = p.At
	}
	trick := s.hand.Trick()
	if old.Length > 0 && trick.Piece == old.Letter { // a new letter may be another piece's, which then takes the old one
		trick.Piece = p.Letter
	} else if old.Length > 0 && trick.Piece == p.Letter {
		trick.Piece = old.Letter
	}
	s.pack.SetDesign(label, b, s.pinsAfter(old, p), trick)
	s.changed()
	return nil
}

// reshape replaces the selected piece with the first of its variants that fits.
func (s *Sketch) reshape(label string, variants func(model.Piece) ([]model.Piece, error)) error {
	if err := s.checkEditable(); err != nil {
		return err
	}
	old, ok := s.Selected()
	if !ok {
		return errNoPiece
	}
	pieces, first := variants(old)
	for _, p := range pieces {
		err := s.put(label, s.hand.Board().Without(old), old, p)
		if err == nil {
			return nil
		} else if first == nil {
			first = fmt.Errorf("no room to %s %s: %w", label, phrase.Piece(s.hand.Board(), old), err)
		}
	}
	return first
}

// Rotate turns the selected piece about any of its squares that leaves room. With none selected, it turns the next
// piece to be placed.
func (s *Sketch) Rotate() error {
	if _, ok := s.Selected(); !ok && s.Tool().Length > 1 {
		s.vertical = !s.vertical
		s.changed()
		return nil
	}
	return s.reshape("turn", func(old model.Piece) (turned []model.Piece, err error) {
		if old.Length == 1 {
			return nil, errors.New("a piece of one square cannot be turned")
		}
		for _, pivot := range old.Squares() {
			turned = append(turned, placementsOver(pivot, model.Piece{Letter: old.Letter, Length: old.Length, Vertical: !old.Vertical})...)
		}
		return turned, nil
	})
}

// placementsOver lists the placements of p that cover a square, beginning with the one that starts there.
func placementsOver(square model.Square, p model.Piece) (places []model.Piece) {
	for n := range p.Length {
		p.At = square.Step(backward(p), n)
		places = append(places, p)
	}
	return places
}

func backward(p model.Piece) model.Direction {
	if p.Vertical {
		return model.Up
	}
	return model.Left
}

// Resize makes the selected piece longer or shorter, at whichever end has room.
func (s *Sketch) Resize(by int) error {
	return s.reshape("resize", func(p model.Piece) ([]model.Piece, error) {
		shortest, longest := s.variant.Lengths()
		p.Length += by
		if p.Letter == model.WallLetter || shortest == longest {
			return nil, errors.New("this piece has only one size")
		} else if p.Length < shortest || p.Length > longest {
			return nil, fmt.Errorf("a %s is %d to %d squares long", s.variant.Noun(model.Helper), shortest, longest)
		}
		grown := p
		grown.At = p.At.Step(backward(p), by)
		return []model.Piece{p, grown}, nil
	})
}

// Letter returns the piece letter for a typed character, and reports whether a piece may have it. Case matters
// only on a board that has capitals.
func Letter(b model.Board, typed rune) (rune, bool) {
	known := b.Variant().Letters(model.Player) + b.Variant().Letters(model.Helper)
	capitals := strings.ContainsFunc(strings.Join(b.Rows(), ""), unicode.IsUpper)
	for i, letter := range [...]rune{typed, unicode.ToLower(typed), unicode.ToUpper(typed)} {
		if strings.ContainsRune(known, letter) && (i > 0 || capitals) {
			return letter, true
		}
	}
	return typed, false
}

// Relabel gives the selected piece a letter. If another piece has that letter, the two swap.
func (s *Sketch) Relabel(typed rune) error {
	if err := s.checkEditable(); err != nil {
		return err
	}
	old, ok := s.Selected()
	letter, allowed := Letter(s.hand.Board(), typed)
	switch {
	case !ok:
		return errNoPiece
	case old.Letter == model.WallLetter:
		return fmt.Errorf("a %s has no letter", s.variant.Noun(model.Wall))
	case !allowed:
		return fmt.Errorf("%q is not one of %s%s", string(typed), s.variant.Letters(model.Helper), s.variant.Letters(model.Player))
	}
	base, renamed := s.hand.Board().Without(old), old
	if other, taken := base.Piece(letter); taken {
		other.Letter = old.Letter
		var err error
		if base, err = base.Without(other).Place(other); err != nil {
			return err
		}
	}
	renamed.Letter = letter
	return s.put("relabel", base, old, renamed)
}

func (s *Sketch) Remove(at model.Square) error {
	p, found := s.hand.Board().PieceAt(at)
	if s.playback.Begun() { // the click was on another position
		return s.checkEditable()
	} else if !found {
		return cmp.Or(s.checkEditable(), errors.New("there is no piece there"))
	}
	return s.setBoard("remove a piece", s.hand.Board().Without(p))
}

func (s *Sketch) RemoveSelected() error {
	p, ok := s.Selected()
	if !ok {
		return cmp.Or(s.checkEditable(), errNoPiece)
	}
	return s.Remove(p.At)
}

func (s *Sketch) Clear() error { return s.setBoard("clear the board", s.hand.Board().Cleared()) }

func (s *Sketch) setBoard(label string, b model.Board) error {
	err := s.checkEditable()
	if err == nil {
		s.pack.SetBoard(label, b)
	}
	return err
}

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
