package sketch

import (
	"cmp"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// A Preset is a board to start from.
type Preset struct {
	Name  string
	Board model.Board
}

// Presets lists a game's starting boards, with the judge's board first.
func Presets(g model.Game) (presets []Preset) {
	for _, size := range games[g].sizes {
		v, _ := model.ParseVariant(g, size, "") // these are all valid
		b, _ := v.Empty()
		presets = append(presets, Preset{phrase.Size(v), b})
	}
	if games[g].cutCorners {
		presets = append(presets, Preset{"7×7 with cut corners", cutCorners(presets[1].Board)})
	}
	return presets
}

func cutCorners(b model.Board) model.Board {
	side, _ := b.Size()
	edges := []int{0, 1, side - 2, side - 1}
	for _, row := range edges {
		for _, col := range edges {
			b, _ = b.Place(model.Piece{Letter: model.WallLetter, At: model.Square{Row: row, Col: col}, Length: 1})
		}
	}
	return b
}

// DefaultShift is how far the pieces move when a board changes size. Lunar Lockout pieces keep their places
// relative to the port. Rush Hour pieces stay at the top left, unless they must shift to keep x on the lot.
func DefaultShift(b model.Board, v model.Variant) (shift model.Square) {
	if empty, err := v.Empty(); err == nil {
		shift = games[b.Game()].shift(b, empty)
	}
	return shift
}

// Refitted copies a board's pieces, shifted, onto another variant of its game, and lists those that do not fit.
func Refitted(b model.Board, v model.Variant, shift model.Square) (refitted model.Board, lost []model.Piece, err error) {
	if refitted, err = v.Empty(); err != nil {
		return b, nil, err
	}
	for _, p := range b.Pieces() {
		moved := p
		moved.At = model.Square{Row: p.At.Row + shift.Row, Col: p.At.Col + shift.Col}
		var noRoom error
		if refitted, noRoom = refitted.Place(moved); noRoom != nil {
			lost = append(lost, p)
		}
	}
	return refitted, lost, nil
}

func aroundPort(from, to model.Board) model.Square {
	old, now := from.Goal()[0], to.Goal()[0]
	return model.Square{Row: now.Row - old.Row, Col: now.Col - old.Col}
}

func inCorner(from, to model.Board) model.Square {
	x, _ := from.Piece('x') // x stays on the lot, even if other pieces fall off
	rows, cols := to.Size()
	return model.Square{Row: min(rows-1-x.End().Row, 0), Col: min(cols-1-x.End().Col, 0)}
}

// DescribePieces names some pieces of b, as in "a, b and 2 walls".
func DescribePieces(b model.Board, lost []model.Piece) string {
	lettered := lists.Filter(lost, func(p model.Piece) bool { return b.Role(p) != model.Wall })
	names := lists.Map(lettered, func(p model.Piece) string { return string(p.Letter) })
	if walls := len(lost) - len(lettered); walls > 0 {
		names = append(names, phrase.Count(walls, b.Variant().Noun(model.Wall)))
	}
	return phrase.List(names)
}

// Refit changes the design's size or exit, or where its pieces sit.
func (s *Sketch) Refit(v model.Variant, shift model.Square) error {
	b, _, err := Refitted(s.pack.Design(), v, shift)
	if err := cmp.Or(s.checkEditable(), err); err != nil {
		return err
	}
	pins := s.pack.Pinned().Pieces()
	for i, pin := range pins {
		pins[i].At = model.Square{Row: pin.At.Row + shift.Row, Col: pin.At.Col + shift.Col}
	}
	s.pack.SetDesign("resize or shift the board", b, pins, s.hand.Trick())
	return nil
}

// Transform flips or turns the design, and any others that are selected.
func (s *Sketch) Transform(sym model.Symmetry) error {
	if err := s.checkEditable(); err != nil {
		return err
	}
	return s.curation.Transform(sym)
}

// OnGate reports whether a point is on the gap in the frame by which a Rush Hour exit is dragged.
func OnGate(b model.Board, at scene.Point) bool {
	return b.Game() == model.Rush && at.Square() == b.Goal()[0].Step(b.Variant().Exit.Side, 1)
}

// withExitNear moves the exit to the nearest place on the frame.
func withExitNear(b model.Board, at scene.Point) model.Board {
	v := b.Variant()
	distances := []float64{model.Down: float64(v.Rows) - at.Y, model.Left: at.X, model.Right: float64(v.Cols) - at.X, model.Up: at.Y}
	v.Exit.Side, v.Exit.Lane = model.Direction(slices.Index(distances, slices.Min(distances))), min(max(at.Square().Row, 0), v.Rows-1)
	if v.Exit.Vertical() {
		v.Exit.Lane = min(max(at.Square().Col, 0), v.Cols-1)
	}
	b, _, _ = Refitted(b, v, model.Square{}) // the size is the same
	return b
}
