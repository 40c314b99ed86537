package document

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gridlock/internal/level"
	"gridlock/internal/scene"
	"gridlock/model"
	"gridlock/solver"
)

// A Play is a try at the board in hand under the real rules. It never changes
// the design.
type Play struct {
	doc      *Document
	boards   []model.Board // the start, and the position after each move
	moves    []model.Move
	undone   []model.Move // the last taken back comes last
	selected rune
	hinted   bool
	outlook  level.Summary // from the present position
	rest     []model.Move  // a shortest solution from there
	drag     *playDrag
}

type playDrag struct {
	from, to scene.Point
}

// StartPlay begins a try from the design.
func (d *Document) StartPlay() error {
	if err := d.Board().Finished(); err != nil {
		return err
	}
	d.ShowLibrary(false)
	d.Playback.rewind()
	d.Sketch.drop()
	d.Play = &Play{doc: d, boards: []model.Board{d.Board()}}
	d.Play.look()
	return nil
}

// TogglePlay starts a try, or ends it.
func (d *Document) TogglePlay() error {
	if d.Play == nil {
		return d.StartPlay()
	}
	d.StopPlay()
	return nil
}

// StopPlay goes back to designing.
func (d *Document) StopPlay() {
	d.Play = nil
	d.playJob.Cancel()
	d.announce(ViewChanged)
}

// Board is the present position.
func (p *Play) Board() model.Board { return p.boards[len(p.boards)-1] }

// Count is the moves made so far, in the pack's metric. Key presses that carry a
// piece on are one slide.
func (p *Play) Count() int { return p.doc.Metric().Count(p.moves) }

// DeadEnd reports whether the present position is known to have no solution.
func (p *Play) DeadEnd() bool { return p.outlook.Status == level.NoSolution }

// Selected is the piece that the keys move.
func (p *Play) Selected() model.Piece {
	piece, _ := p.Board().Piece(p.selected)
	return piece
}

// Select chooses the piece that the keys move.
func (p *Play) Select(letter rune) error {
	if _, ok := p.Board().Piece(letter); !ok {
		return errors.New("there is no piece " + string(letter))
	}
	p.selected = letter
	p.doc.announce(ViewChanged)
	return nil
}

// Move takes the selected piece in a direction, as near to a distance as the
// rules allow.
func (p *Play) Move(d model.Direction, distance int) error {
	m, err := p.aim(d, distance)
	if err != nil {
		return err
	}
	p.undone = nil
	p.make(m)
	return nil
}

func (p *Play) make(m model.Move) {
	next, _ := p.Board().Apply(m) // it was aimed, so it is legal
	p.boards, p.moves, p.selected = append(p.boards, next), append(p.moves, m), m.Piece
	p.look()
}

func (p *Play) aim(d model.Direction, distance int) (model.Move, error) {
	wanted := model.Move{Piece: p.selected, Direction: d}
	if p.Board().Solved() {
		return wanted, errors.New("the puzzle is solved; restart to play it again")
	}
	if _, err := p.Board().Apply(wanted); err != nil {
		return wanted, err
	}
	for _, m := range p.Board().Moves(model.Slides) {
		if m.Piece == p.selected && m.Direction == d && (wanted.Distance == 0 || m.Distance <= distance) {
			wanted = m
		}
	}
	return wanted, nil
}

// Undo takes back a move.
func (p *Play) Undo() error {
	if len(p.moves) == 0 {
		return errors.New("there is no move to undo")
	}
	p.rewind(len(p.moves) - 1)
	return nil
}

// Redo makes the move that was last taken back.
func (p *Play) Redo() error {
	last := len(p.undone) - 1
	if last < 0 {
		return errors.New("there is no move to redo")
	}
	m := p.undone[last]
	p.undone = p.undone[:last]
	p.make(m)
	return nil
}

// Restart takes back every move.
func (p *Play) Restart() { p.rewind(0) }

func (p *Play) rewind(moves int) {
	for _, m := range slices.Backward(p.moves[moves:]) {
		p.undone = append(p.undone, m)
	}
	p.boards, p.moves = p.boards[:moves+1], p.moves[:moves]
	p.look()
}

// AskHint makes Hint give the best next move, until the position changes.
func (p *Play) AskHint() error {
	switch {
	case p.DeadEnd():
		return errors.New("there is no solution from here")
	case p.Board().Solved():
		return errors.New("the puzzle is solved")
	case p.outlook.Status == level.Undecided:
		return errors.New("this position is too large to find a hint for")
	}
	p.hinted = true
	p.showHint()
	return nil
}

// Hint is the first move of a shortest solution from here, once asked for.
func (p *Play) Hint() (model.Move, bool) {
	if !p.hinted || len(p.rest) == 0 {
		return model.Move{}, false
	}
	return level.Slides(p.rest)[0], true
}

func (p *Play) showHint() {
	if m, ok := p.Hint(); ok {
		p.selected = m.Piece
	}
	p.doc.announce(ViewChanged)
}

func (p *Play) look() {
	p.outlook, p.rest, p.hinted, p.drag = level.Summary{}, nil, false, nil
	b, metric := p.Board(), p.doc.Metric()
	if _, there := b.Piece(p.selected); !there { // at the start, or a pod has left
		pieces := b.Pieces()
		p.selected = pieces[slices.IndexFunc(pieces, func(piece model.Piece) bool { return b.Role(piece) == model.Player })].Letter
	}
	p.doc.playJob.Cancel()
	if rest, known := remainder(p.doc.verdict.Solution, b); known {
		p.rest = rest
	} else {
		p.doc.playJob.Start(func(ctx context.Context, deliver func(func())) {
			s, outlook := level.Search(ctx, solver.Limit{}, b, metric)
			deliver(func() {
				p.outlook, p.rest = outlook, s.Moves
				p.showHint()
			})
		})
	}
	p.doc.announce(ViewChanged)
}

// remainder spares a search for a position that a solution passes through.
func remainder(s solver.Solution, position model.Board) ([]model.Move, bool) {
	b := s.Board
	for i, m := range s.Moves {
		if b == position {
			return s.Moves[i:], true
		}
		b, _ = b.Apply(m) // the solver's moves are legal
	}
	return nil, false
}

// Press begins a drag on a piece. On an empty square it begins one that sends
// the selected piece that way, so that two clicks make a move as well.
func (p *Play) Press(at scene.Point) error {
	piece, found := p.Board().PieceAt(at.Square())
	switch selected := p.Selected(); {
	case found && p.Board().Role(piece) == model.Wall:
		return fmt.Errorf("%ss do not move", p.Board().Variant().Noun(model.Wall))
	case found:
		p.drag = &playDrag{at, at}
		return p.Select(piece.Letter)
	case p.Board().Contains(at.Square()):
		s, first, last := at.Square(), selected.At, selected.End()
		nearest := model.Square{Row: min(max(s.Row, first.Row), last.Row), Col: min(max(s.Col, first.Col), last.Col)}
		if nearest.Row == s.Row || nearest.Col == s.Col {
			p.drag = &playDrag{scene.Middle(nearest), scene.Middle(s)}
		}
	}
	return nil
}

// Drag follows the pointer.
func (p *Play) Drag(at scene.Point) {
	if p.drag != nil {
		p.drag.to = at
		p.doc.announce(ViewChanged)
	}
}

// Release makes the move that the drag points at.
func (p *Play) Release() error {
	if p.drag == nil {
		return nil
	}
	d, distance := p.drag.heading()
	p.drag = nil
	defer p.doc.announce(ViewChanged)
	if distance == 0 {
		return nil
	}
	return p.Move(d, distance)
}

// Aimed is the move that releasing now would make.
func (p *Play) Aimed() (model.Move, bool) {
	if p.drag == nil {
		return model.Move{}, false
	}
	d, distance := p.drag.heading()
	m, err := p.aim(d, distance)
	return m, err == nil && distance > 0
}

func (g *playDrag) heading() (model.Direction, int) {
	dx, dy := g.to.X-g.from.X, g.to.Y-g.from.Y
	distance := int(max(math.Abs(dx), math.Abs(dy)) + 0.6)
	switch {
	case dx >= math.Abs(dy):
		return model.Right, distance
	case -dx >= math.Abs(dy):
		return model.Left, distance
	case dy > 0:
		return model.Down, distance
	}
	return model.Up, distance
}
