package sketch

import (
	"math"

	"gridlock/internal/design/scene"
	"gridlock/model"
)

type gestureKind int

const (
	drawing gestureKind = iota
	moving
	resizing
	erasing
	movingExit
)

// A gesture is a drag under way. Nothing changes until it is released, which
// makes it one edit to undo.
type gesture struct {
	kind     gestureKind
	base     model.Board // without the piece, or without those erased so far
	piece    model.Piece // before the gesture, or as the tool would place it
	anchor   model.Square
	from, to scene.Point
	onClick  model.Piece // where a moving piece goes if the pointer stays still, if anywhere
}

// A Ghost is the piece that a gesture or a click would put down.
type Ghost struct {
	Base   model.Board // the board without Piece
	Piece  model.Piece // the zero value while erasing or moving the exit
	Fits   bool
	Corner scene.Point // where to draw it: a moved piece follows the pointer freely
}

// Distances, in squares.
const (
	handleRadius   = 0.2  // how near to a resize handle a press must be
	clickTolerance = 0.25 // how far the pointer may move during a click
)

func (s *Sketch) Press(at scene.Point) error { return s.PressOffer(at, model.Piece{}) }

// PressOffer is Press on a square where What if offers to put a piece. A click accepts
// the offer, while handles and drags work as usual.
func (s *Sketch) PressOffer(at scene.Point, offer model.Piece) error {
	s.keyboard = false
	return s.press(at, offer)
}

func (s *Sketch) press(at scene.Point, offer model.Piece) error {
	begun := s.playback.Begun() // then a click only goes back to the design
	if err := s.checkEditable(); err != nil || begun {
		return err
	}
	defer s.changed()
	b, square := s.hand.Board(), at.Square()
	g := &gesture{base: b, anchor: square, from: at, to: at, onClick: offer}
	piece, onPiece := b.PieceAt(square)
	switch handle, fixedEnd, onHandle := s.handleAt(at); {
	case onHandle:
		g.kind, g.piece, g.base, g.anchor, g.from = resizing, s.selected, b.Without(s.selected), fixedEnd, handle
	case OnGate(b, at):
		g.kind = movingExit
		s.clearSelection()
	case !b.Contains(square):
		s.clearSelection()
		return nil
	case !onPiece && offer.Length > 0 && s.selected.Length > 0:
		g.kind, g.piece, g.base, g.from = moving, s.selected, b.Without(s.selected), scene.Middle(s.selected.At)
	case s.Tool().Erases():
		g.kind, g.base = erasing, b.Without(model.Piece{At: square})
	case onPiece:
		g.kind, g.piece, g.base, s.selected = moving, piece, b.Without(piece), piece
	default:
		s.clearSelection()
		var err error
		if g.piece, g.base, err = s.NewPiece(); err != nil {
			return err
		}
	}
	s.gesture = g
	if b.Contains(square) {
		s.cursor = square
	}
	return nil
}

// handleAt finds the resize handle under a point, and the square at the piece's other end.
func (s *Sketch) handleAt(at scene.Point) (handle scene.Point, fixedEnd model.Square, found bool) {
	p := s.selected
	if p.Length < 2 || s.Tool().Erases() {
		return handle, fixedEnd, false
	}
	first, last := scene.Middle(p.At), scene.Middle(p.End())
	if p.Vertical {
		first.Y, last.Y = first.Y-0.46, last.Y+0.46
	} else {
		first.X, last.X = first.X-0.46, last.X+0.46
	}
	if math.Hypot(at.X-first.X, at.Y-first.Y) < handleRadius {
		return first, p.End(), true
	}
	return last, p.At, math.Hypot(at.X-last.X, at.Y-last.Y) < handleRadius
}

func (s *Sketch) Drag(at scene.Point) {
	g := s.gesture
	if g == nil {
		return
	}
	if g.kind == erasing {
		g.base = g.base.Without(model.Piece{At: at.Square()})
	} else if g.kind == movingExit {
		g.base = withExitNear(g.base, at)
	}
	if g.to = at; math.Hypot(at.X-g.from.X, at.Y-g.from.Y) > clickTolerance {
		g.onClick = model.Piece{}
	}
	s.changed()
}

// Release ends the gesture and makes its change, if that fits.
func (s *Sketch) Release() error {
	g := s.gesture
	if g == nil {
		return nil
	}
	s.gesture = nil
	defer s.changed()
	label := [...]string{drawing: "place a piece", moving: "move a piece", resizing: "resize", erasing: "erase", movingExit: "move the exit"}[g.kind]
	switch g.kind {
	case erasing, movingExit:
		return s.setBoard(label, g.base)
	case drawing:
		return s.put(label, g.base, model.Piece{}, g.result())
	}
	return s.put(label, g.base, g.piece, g.result())
}

// result is the piece that releasing now would put down.
func (g *gesture) result() model.Piece {
	p, to := g.piece, g.to.Square()
	shift := func(from model.Square) model.Square {
		return model.Square{Row: from.Row + int(math.Round(g.to.Y-g.from.Y)), Col: from.Col + int(math.Round(g.to.X-g.from.X))}
	}
	// A handle overlaps the next square, so use the distance dragged and not the square under the pointer.
	if g.kind == resizing && g.anchor == p.At {
		to = shift(p.End())
	} else if g.kind == resizing {
		to = shift(p.At)
	}
	rows, cols := g.base.Size()
	to = model.Square{Row: min(max(to.Row, 0), rows-1), Col: min(max(to.Col, 0), cols-1)}
	down, across := to.Row-g.anchor.Row, to.Col-g.anchor.Col
	switch {
	case g.kind == moving && g.onClick.Length > 0:
		return g.onClick
	case g.kind == moving:
		p.At = shift(p.At)
		return p
	case p.Length == 1:
		p.At = to
		return p
	case g.kind == drawing && to == g.anchor:
		return placeOver(g.base, p, to)
	case g.kind == drawing:
		p.Vertical = down*down > across*across
	}
	reach := across
	if p.Vertical {
		reach = down
	}
	if g.kind == resizing && g.anchor == p.At {
		reach = max(reach, 1)
	} else if g.kind == resizing {
		reach = min(reach, -1)
	}
	p.At, p.Length = g.anchor.Step(backward(p), max(-reach, 0)), max(reach, -reach)+1
	return p
}

// placeOver places p so that it covers square, turning it if there is no room otherwise.
func placeOver(b model.Board, p model.Piece, square model.Square) model.Piece {
	places := placementsOver(square, p)
	p.Vertical = !p.Vertical
	for _, place := range append(places, placementsOver(square, p)...) {
		if _, err := b.Place(place); err == nil {
			return place
		}
	}
	return places[0]
}

// Ghost returns the preview of the gesture in progress, if there is one.
func (s *Sketch) Ghost() (Ghost, bool) {
	g := s.gesture
	if g == nil {
		return Ghost{}, false
	} else if g.kind == erasing || g.kind == movingExit {
		return Ghost{Base: g.base}, true
	}
	ghost := newGhost(g.base, g.result())
	if g.kind == moving {
		home := scene.Corner(g.piece.At)
		ghost.Corner = scene.Point{X: home.X + g.to.X - g.from.X, Y: home.Y + g.to.Y - g.from.Y}
	}
	return ghost, true
}

// Hover returns the piece that a click on a point would place, if any.
func (s *Sketch) Hover(at scene.Point) (Ghost, bool) {
	p, base, err := s.NewPiece()
	if _, _, onHandle := s.handleAt(at); err != nil || onHandle || s.hand.Board().At(at.Square()) != model.Vacant {
		return Ghost{}, false
	}
	return newGhost(base, placeOver(base, p, at.Square())), true
}

func newGhost(base model.Board, p model.Piece) Ghost {
	_, err := base.Place(p)
	return Ghost{base, p, err == nil, scene.Corner(p.At)}
}

// Cursor is the keyboard's square, and whether the keyboard is in use.
func (s *Sketch) Cursor() (model.Square, bool) { return s.cursor, s.keyboard }

// UseKeyboard shows the cursor, with no piece selected.
func (s *Sketch) UseKeyboard() {
	s.keyboard = true
	s.Deselect()
}

// MoveCursor moves the keyboard's square. It carries a piece that has been
// picked up, and otherwise selects the piece it comes to.
func (s *Sketch) MoveCursor(d model.Direction) error {
	if err := s.checkEditable(); err != nil {
		return err
	}
	s.keyboard = true
	if next := s.cursor.Step(d, 1); s.hand.Board().Contains(next) {
		s.cursor = next
	}
	if s.gesture != nil {
		s.Drag(scene.Middle(s.cursor))
		return nil
	}
	s.selected, _ = s.hand.Board().PieceAt(s.cursor)
	s.changed()
	return nil
}

// Activate is the keyboard's click. It uses the tool on an empty square, picks
// up a piece, or puts it down.
func (s *Sketch) Activate() error {
	s.keyboard = true
	if s.gesture == nil {
		if err := s.press(scene.Middle(s.cursor), model.Piece{}); err != nil || s.gesture == nil || s.gesture.kind == moving {
			return err
		}
	}
	return s.Release()
}
