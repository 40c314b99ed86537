// Package widelunar searches Lunar Lockout boards of any size, with gaps and
// several pods, in slides or in runs. Package model states the same rules plainly.
package widelunar

import (
	"encoding/binary"
	"slices"

	"gridlock/internal/base/sides"
	"gridlock/internal/search/wide"
	"gridlock/model"
)

// A placement has the square of each token, in the letters' order, which puts the pods
// last.
type placement [16]uint8

// gone stands for the square of a pod that has left.
const gone = wide.Numbers - 1

// A deck is what no move changes.
type deck struct {
	tokens   []model.Piece
	firstPod int
	gaps     wide.Squares
	port     uint8
	start    placement
	ban      wide.Ban
}

// rays gives the squares that lie each way from a square, and behind the square
// before it for something going that way. No piece lies beyond a smaller board's
// edge, so one table serves every size.
var rays, behind = func() (rays [wide.Numbers][4]wide.Squares, behind [wide.Numbers][4]uint8) {
	side := slices.Max(sides.Decks)
	onBoard := func(s model.Square) bool { return min(s.Row, s.Col) >= 0 && max(s.Row, s.Col) < side }
	for i := range side * side {
		from := model.Square{Row: i / side, Col: i % side}
		for d := model.Down; d <= model.Up; d++ {
			for s := from.Step(d, 1); onBoard(s); s = s.Step(d, 1) {
				rays[wide.Number(from)][d] = rays[wide.Number(from)][d].Or(wide.Of(s))
				behind[wide.Number(s)][d] = uint8(wide.Number(s.Step(d, -1)))
			}
		}
	}
	return rays, behind
}()

func (d *deck) load(b model.Board) {
	*d = deck{tokens: d.tokens[:0], port: uint8(wide.Number(b.Goal()[0]))}
	for _, p := range b.Pieces() {
		switch b.Role(p) {
		case model.Wall:
			d.gaps = d.gaps.Or(wide.Of(p.At))
			continue
		case model.Helper:
			d.firstPod++
		}
		d.start[len(d.tokens)] = uint8(wide.Number(p.At))
		d.tokens = append(d.tokens, p)
	}
}

// shape forgets which pod is which, and which bot: A has all the tokens' squares,
// and B the pods'.
func (d *deck) shape(c *placement) (p wide.Position) {
	for _, square := range c[d.firstPod:len(d.tokens)] {
		p.B = p.B.Or(wide.Bit(int(square)))
	}
	p.B = p.B.Without(wide.Bit(gone))
	p.A = p.B
	for _, square := range c[:d.firstPod] {
		p.A = p.A.Or(wide.Bit(int(square)))
	}
	return p
}

// identity tells every token apart.
func (c *placement) identity() wide.Position {
	return wide.Position{A: wide.Squares{Low: binary.LittleEndian.Uint64(c[:]), High: binary.LittleEndian.Uint64(c[8:])}}
}

func (d *deck) solved(shape wide.Position) bool { return shape.B == wide.Bit(int(d.port)) }

// slide returns where a token stops among the others, which is where it is if it
// cannot move.
func (d *deck) slide(others wide.Squares, from uint8, way model.Direction) uint8 {
	obstacles := others.Or(d.gaps).And(rays[from%wide.Numbers][way&3])
	if obstacles.Empty() {
		return from
	}
	nearest := obstacles.Last()
	if way == model.Down || way == model.Right {
		nearest = obstacles.First()
	}
	if d.gaps.Meets(wide.Bit(nearest)) {
		return from
	}
	return behind[nearest%wide.Numbers][way&3]
}

// A stop is a square that one token can reach while the others stand still.
type stop struct {
	square uint8
	way    model.Direction // of its last slide
	after  int             // the stop that slide began on, or -1
}

// stops appends those of a token: after one slide, or after any run of them.
func (d *deck) stops(stops []stop, shape wide.Position, token int, from uint8, runs bool) []stop {
	reached := wide.Bit(int(from))
	others, isPod := shape.A.Without(reached), shape.B.Meets(reached)
	for i := -1; i < len(stops) && (runs || i < 0); i++ {
		if i >= 0 {
			from = stops[i].square
		}
		if isPod && from == d.port && i >= 0 { // it has left, or won
			continue
		}
		for way := model.Down; way <= model.Up; way++ {
			if to := d.slide(others, from, way); !reached.Meets(wide.Bit(int(to))) && (d.ban == nil || !d.ban(wide.SquareAt(int(from)), d.written(token, from, to, way))) {
				reached, stops = reached.Or(wide.Bit(int(to))), append(stops, stop{to, way, i})
			}
		}
	}
	return stops
}

// moved returns the position after a token has gone to a square, and the square
// that it then has.
func (d *deck) moved(shape wide.Position, token int, from, to uint8) (wide.Position, uint8) {
	change := wide.Bit(int(from))
	isPod := token >= d.firstPod
	if isPod && to == d.port && shape.B != change {
		to = gone
	} else {
		change = change.Or(wide.Bit(int(to)))
	}
	shape.A = shape.A.Xor(change)
	if isPod {
		shape.B = shape.B.Xor(change)
	}
	return shape, to
}

func (d *deck) written(token int, from, to uint8, way model.Direction) model.Move {
	a, b := wide.SquareAt(int(from)), wide.SquareAt(int(to))
	return model.Move{Piece: d.tokens[token].Letter, Direction: way, Distance: max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col)}
}
