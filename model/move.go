package model

import "fmt"

// A Direction is one of the four ways to move. They sort as their initials do.
type Direction int

// The directions.
const (
	Down Direction = iota
	Left
	Right
	Up
)

// String is "down", "left", "right" or "up".
func (d Direction) String() string {
	if d < Down || d > Up {
		return fmt.Sprintf("Direction(%d)", int(d))
	}
	return [...]string{"down", "left", "right", "up"}[d]
}

// A Move takes one piece in one direction.
type Move struct {
	Piece     rune
	Direction Direction
	Distance  int // in squares; 0 asks for the shortest move that the rules allow
}

// Apply returns the board after m, or the rule that m breaks. A pod that stops on
// the port leaves the board, unless it is the last.
func (b Board) Apply(m Move) (Board, error) {
	p, ok := b.Piece(m.Piece)
	if !ok {
		return b, fmt.Errorf("there is no piece %c on the board", m.Piece)
	} else if m.Direction < Down || m.Direction > Up {
		return b, fmt.Errorf("%s is not a direction", m.Direction)
	}
	least, most, err := b.book().reach(b, p, m.Direction)
	switch {
	case err != nil:
		return b, err
	case m.Distance == 0:
		m.Distance = least
	case m.Distance > most:
		return b, fmt.Errorf("%c has room to go only %d %s, not %d", m.Piece, most, m.Direction, m.Distance)
	case m.Distance < least:
		return b, fmt.Errorf("%c cannot stop after going %d %s", m.Piece, m.Distance, m.Direction)
	}
	b = b.painted(p.Squares(), Vacant)
	p.At = p.At.Step(m.Direction, m.Distance)
	if b.book().leaves(b, p) {
		return b, nil
	}
	return b.painted(p.Squares(), p.Letter), nil
}

// Moves lists the legal moves by letter, then direction, then distance. In runs
// they are the slides that runs are made of.
func (b Board) Moves(metric Metric) []Move {
	var moves []Move
	for _, p := range b.Pieces() {
		for d := Down; d <= Up && p.Letter != WallLetter; d++ {
			least, most, err := b.book().reach(b, p, d)
			if err != nil {
				continue
			}
			if b.variant.Game.Metric(metric) == Steps {
				most = 1
			}
			for n := least; n <= most; n++ {
				moves = append(moves, Move{p.Letter, d, n})
			}
		}
	}
	return moves
}

// room counts the empty squares ahead of p and tells what ends them: a letter,
// or 0 for the edge.
func (b Board) room(p Piece, d Direction) (squares int, obstacle rune) {
	front := p.At
	if d == p.forward() {
		front = p.End()
	}
	for b.At(front.Step(d, squares+1)) == Vacant {
		squares++
	}
	return squares, b.At(front.Step(d, squares+1))
}

// FormatMove writes m as an answer does: "BU", "a r" or "c l 3".
func (g Game) FormatMove(m Move, metric Metric) string {
	return g.book().formatMove(m, g.Metric(metric))
}

// Answer writes the judge's answer for these moves, played from b. In steps, a
// longer move is written square by square. It fails on an illegal move.
func (b Board) Answer(moves []Move, metric Metric) (string, error) {
	var written []string
	for i, m := range moves {
		var err error
		if b, err = b.Apply(m); err != nil {
			return "", fmt.Errorf("move %d: %w", i+1, err)
		}
		written = append(written, b.variant.Game.FormatMove(m, metric))
		for n := 1; n < m.Distance && b.variant.Game.Metric(metric) == Steps; n++ {
			written = append(written, written[len(written)-1])
		}
	}
	return b.book().formatAnswer(written, b), nil
}
