// Package play moves the pieces of the board in hand by the rules, as the user plays or as a solution is played
// back.
package play

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/screen"
	"gridlock/internal/base/moves"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// A Play is the user's attempt at the board in hand, under the game's rules. It never changes the design.
type Play struct {
	feed   *change.Feed
	job    *job.Job
	screen *screen.Screen
	hand   *hand.Hand
	attempt
}

type attempt struct {
	boards   []model.Board // the start, and the position after each move; none while designing
	moves    []model.Move
	undone   []model.Move // the last taken back comes last
	selected rune
	hinted   bool
	outlook  analysis.Summary // from the present position
	rest     []model.Move     // a shortest solution from there
	drag     *playDrag
}

type playDrag struct {
	from, to scene.Point
}

func New(feed *change.Feed, jobs *job.Group, shown *screen.Screen, held *hand.Hand) *Play {
	p := &Play{feed: feed, job: jobs.New(), screen: shown, hand: held}
	feed.Follow(change.Opened|change.Library|change.Board, p.follow)
	return p
}

// follow restarts play when the user selects another puzzle, and stops it for any other change of board.
func (p *Play) follow(k change.Kind) {
	switch same := p.On() && p.boards[0] == p.hand.Board(); {
	case !p.On():
	case p.screen.InLibrary() || k.Has(change.Opened) || !same && (!k.Has(change.Selected) || playable(p.hand.Board()) != nil):
		p.Stop()
	case !same:
		_ = p.Start() // it is playable
	case k.Has(change.Board): // only the metric has changed
		p.analysePosition()
	}
}

func playable(b model.Board) error {
	if b.Finished() == nil && b.Solved() {
		return errors.New("the board is already solved, so there is nothing to play")
	}
	return b.Finished()
}

func (p *Play) On() bool { return p.boards != nil }

// Start begins an attempt from the board's starting position.
func (p *Play) Start() error {
	if err := playable(p.hand.Board()); err != nil {
		return err
	}
	p.screen.ShowLibrary(false)
	p.attempt = attempt{boards: []model.Board{p.hand.Board()}}
	p.analysePosition()
	return nil
}

func (p *Play) Toggle() error {
	if !p.On() {
		return p.Start()
	}
	p.Stop()
	return nil
}

// Stop goes back to designing.
func (p *Play) Stop() {
	p.attempt = attempt{}
	p.job.Cancel()
	p.feed.Announce(change.Play)
}

// Board is the present position.
func (p *Play) Board() model.Board { return p.boards[len(p.boards)-1] }

// Count is the number of moves made, in the pack's metric. Key presses that move one piece in one direction are
// one slide.
func (p *Play) Count() int { return p.hand.Metric().Count(p.moves) }

// DeadEnd reports whether the present position is known to have no solution.
func (p *Play) DeadEnd() bool { return p.outlook.Status == analysis.NoSolution }

// Left is the fewest moves that would finish from here, once that is known.
func (p *Play) Left() (moves int, known bool) {
	return p.hand.Metric().Count(slices.Concat(p.moves, p.rest)) - p.Count(), len(p.rest) > 0
}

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
	p.feed.Announce(change.Play)
	return nil
}

// Move moves the selected piece in a direction, as near to distance as the rules allow.
func (p *Play) Move(d model.Direction, distance int) error {
	m, err := p.aim(d, distance)
	if err != nil {
		return err
	}
	p.undone = nil
	p.applyMove(m)
	return nil
}

func (p *Play) applyMove(m model.Move) {
	next, _ := p.Board().Apply(m) // aim has checked that it is legal
	p.boards, p.moves, p.selected = append(p.boards, next), append(p.moves, m), m.Piece
	p.analysePosition()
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
	p.applyMove(m)
	return nil
}

// Restart takes back every move.
func (p *Play) Restart() { p.rewind(0) }

func (p *Play) rewind(moves int) {
	for _, m := range slices.Backward(p.moves[moves:]) {
		p.undone = append(p.undone, m)
	}
	p.boards, p.moves = p.boards[:moves+1], p.moves[:moves]
	p.analysePosition()
}

// AskHint makes Hint give the best next move, until the position changes.
func (p *Play) AskHint() error {
	switch {
	case p.DeadEnd():
		return errors.New("there is no solution from here")
	case p.Board().Solved():
		return errors.New("the puzzle is solved")
	case p.outlook.Status == analysis.Undecided:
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
	return moves.Slides(p.rest)[0], true
}

func (p *Play) showHint() {
	if m, ok := p.Hint(); ok {
		p.selected = m.Piece
	}
	p.feed.Announce(change.Play)
}

func (p *Play) analysePosition() {
	p.outlook, p.rest, p.hinted, p.drag = analysis.Summary{}, nil, false, nil
	b, design := p.Board(), p.hand.Verdict().Analysis
	if _, there := b.Piece(p.selected); !there { // at the start, or a pod has left
		pieces := b.Pieces()
		p.selected = pieces[slices.IndexFunc(pieces, func(piece model.Piece) bool { return b.Role(piece) == model.Player })].Letter
	}
	p.job.Cancel()
	if rest, known := remainder(design.Solution, p.moves, b); known {
		p.rest = rest
	} else {
		made := slices.Clone(p.moves)
		p.job.Start(func(ctx context.Context, deliver func(func())) {
			here := design.From(ctx, b)
			rest := onward(ctx, design, here.Solution, made)
			deliver(func() {
				p.outlook, p.rest = here.Summary, rest
				p.showHint()
			})
		})
	}
	p.feed.Announce(change.Play)
}

// Press begins a drag on a piece. On an empty square it aims the selected piece at that square, so that two clicks
// also make a move.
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

func (p *Play) Drag(at scene.Point) {
	if p.drag != nil {
		p.drag.to = at
		p.feed.Announce(change.Play)
	}
}

// Release makes the move that the drag points at.
func (p *Play) Release() error {
	if p.drag == nil {
		return nil
	}
	d, distance := p.drag.heading()
	p.drag = nil
	defer p.feed.Announce(change.Play)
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
