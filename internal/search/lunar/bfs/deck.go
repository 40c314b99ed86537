// Package bfs searches Lunar Lockout boards of any size breadth first, with gaps and
// several pods, in slides or in runs. Package model states the same rules plainly.
package bfs

import (
	"encoding/binary"
	"slices"

	"gridlock/internal/base/sides"
	"gridlock/internal/search"
	"gridlock/model"
)

// A placement holds each token's square, in alphabetical order, so the pods are last.
type placement [16]uint8

// gone stands for the square of a pod that has left.
const gone = numbers - 1

// A deck holds the parts of a board that no move changes.
type deck struct {
	tokens   []model.Piece
	firstPod int
	gaps     squares
	port     uint8
	start    placement
	ban      search.Ban
	lettered bool
}

// rays gives, by square and direction, the squares that lie that way. behind gives the square
// where a token moving in that direction stops if this square blocks it. No piece lies beyond
// a smaller board's edge, so one table serves every size.
var rays, behind = func() (rays [numbers][4]squares, behind [numbers][4]uint8) {
	side := slices.Max(sides.Decks)
	onBoard := func(s model.Square) bool { return min(s.Row, s.Col) >= 0 && max(s.Row, s.Col) < side }
	for i := range side * side {
		from := model.Square{Row: i / side, Col: i % side}
		for d := model.Down; d <= model.Up; d++ {
			for s := from.Step(d, 1); onBoard(s); s = s.Step(d, 1) {
				rays[numberOf(from)][d] = rays[numberOf(from)][d].or(bit(numberOf(s)))
				behind[numberOf(s)][d] = uint8(numberOf(s.Step(d, -1)))
			}
		}
	}
	return rays, behind
}()

func (d *deck) load(b model.Board) {
	*d = deck{tokens: d.tokens[:0], port: uint8(numberOf(b.Goal()[0]))}
	for _, p := range b.Pieces() {
		switch b.Role(p) {
		case model.Wall:
			d.gaps = d.gaps.or(bit(numberOf(p.At)))
			continue
		case model.Helper:
			d.firstPod++
		}
		d.start[len(d.tokens)] = uint8(numberOf(p.At))
		d.tokens = append(d.tokens, p)
	}
}

// A shape is a position that does not tell pods apart, or bots.
type shape struct{ tokens, pods squares }

// packed relies on the high word of a set of squares using fewer than 32 bits.
func (s shape) packed() search.Position {
	return search.Position{A: s.tokens.low, B: s.pods.low, C: s.tokens.high | s.pods.high<<32}
}

func unpacked(p *search.Position) shape {
	return shape{squares{p.A, uint64(uint32(p.C))}, squares{p.B, p.C >> 32}}
}

func (d *deck) shape(c *placement) (p shape) {
	for _, square := range c[d.firstPod:len(d.tokens)] {
		p.pods = p.pods.or(bit(int(square)))
	}
	p.pods = p.pods.without(bit(gone))
	p.tokens = p.pods
	for _, square := range c[:d.firstPod] {
		p.tokens = p.tokens.or(bit(int(square)))
	}
	return p
}

// identity is a key that tells every token apart.
func (c *placement) identity() search.Position {
	return search.Position{A: binary.LittleEndian.Uint64(c[:]), B: binary.LittleEndian.Uint64(c[8:])}
}

// key is the same for positions that a search need not tell apart.
func (d *deck) key(c *placement, now shape) search.Position {
	if d.lettered {
		return c.identity()
	}
	return now.packed()
}

// shapeAt returns a position's shape, from its key where that is possible.
func (d *deck) shapeAt(c *placement, key *search.Position) shape {
	if d.lettered {
		return d.shape(c)
	}
	return unpacked(key)
}

func (d *deck) solved(shape shape) bool { return shape.pods == bit(int(d.port)) }

// slide returns the square where a token stops, or from if it cannot move.
func (d *deck) slide(others squares, from uint8, way model.Direction) uint8 {
	obstacles := others.or(d.gaps).and(rays[from%numbers][way&3])
	if obstacles.empty() {
		return from
	}
	nearest := obstacles.last()
	if way == model.Down || way == model.Right {
		nearest = obstacles.first()
	}
	if d.gaps.meets(bit(nearest)) {
		return from
	}
	return behind[nearest%numbers][way&3]
}

// A stop is a square that one token can reach while the others stand still.
type stop struct {
	square uint8
	way    model.Direction // of its last slide
	after  int             // the index of the stop where that slide began, or -1
}

// stops appends the squares that a token can reach in one slide, or in one run if runs is set.
func (d *deck) stops(stops []stop, shape shape, token int, from uint8, runs bool) []stop {
	reached := bit(int(from))
	others, isPod := shape.tokens.without(reached), shape.pods.meets(reached)
	for i := -1; i < len(stops) && (runs || i < 0); i++ {
		if i >= 0 {
			from = stops[i].square
		}
		if isPod && from == d.port && i >= 0 { // it has left, or won
			continue
		}
		for way := model.Down; way <= model.Up; way++ {
			if to := d.slide(others, from, way); to != from && !reached.meets(bit(int(to))) && (d.ban.Forbids == nil || !d.ban.Forbids(squareAt(int(from)), d.modelMove(token, from, to, way))) {
				reached, stops = reached.or(bit(int(to))), append(stops, stop{to, way, i})
			}
		}
	}
	return stops
}

// moved returns the shape after a token moves, and the token's new square, which is gone if it left.
func (d *deck) moved(shape shape, token int, from, to uint8) (shape, uint8) {
	change := bit(int(from))
	isPod := token >= d.firstPod
	if isPod && to == d.port && shape.pods != change {
		to = gone
	} else {
		change = change.or(bit(int(to)))
	}
	shape.tokens = shape.tokens.xor(change)
	if isPod {
		shape.pods = shape.pods.xor(change)
	}
	return shape, to
}

func (d *deck) modelMove(token int, from, to uint8, way model.Direction) model.Move {
	a, b := squareAt(int(from)), squareAt(int(to))
	return model.Move{Piece: d.tokens[token].Letter, Direction: way, Distance: max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col)}
}
