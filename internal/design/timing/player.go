package timing

import (
	"math"
	"math/rand/v2"

	"gridlock/model"
)

// The simulated player, whose wandering predicts how long people take.
const (
	tries      = 300
	mostSlides = 2000

	wantedWeight = 1.0
	otherWeight  = 0.1
	againFactor  = 0.01 // for the vehicle just moved
)

// seconds estimates how long a person takes over a lot of the judge's of so many slides.
func seconds(b model.Board, slides int) float64 {
	if slides < 1 {
		return 0
	}
	return math.Exp(0.10 + 1.12*math.Log(float64(slides)) + 0.25*wandering(b))
}

// wandering is the mean of ln(slides made + 1) over the player's tries.
func wandering(b model.Board) float64 {
	p, rng, sum := newPlayer(b), rand.New(rand.NewPCG(1, 1)), 0.0
	for range tries {
		at, last, made := p.start, nobody, 0
		for ; made < mostSlides; made++ {
			p.consider(at)
			if len(at.options) == 0 {
				break
			}
			choice := at.choose(rng, last)
			if choice.next == nil {
				choice.next = p.position(choice.offsets)
			}
			at, last = choice.next, choice.vehicle
		}
		sum += math.Log(float64(made + 1))
	}
	return sum / tries
}

const side = 6

// offsets tell how far each vehicle stands from the start of its lane. The player's
// car is first.
type offsets [side * side / 2]int8

// nobody has moved before the first slide.
const nobody = len(offsets{})

type vehicle struct {
	lane, length int
	vertical     bool
}

// squares gives those that v passes over between two offsets, both included.
func (v vehicle) squares(from, to int8) uint64 {
	const column = 1 | 1<<side | 1<<(2*side) | 1<<(3*side) | 1<<(4*side) | 1<<(5*side)
	first, end := uint(min(from, to)), uint(max(from, to))+uint(v.length)
	if v.vertical {
		return (1<<(end*side) - 1<<(first*side)) & (column << uint(v.lane))
	}
	return (1<<end - 1<<first) << uint(v.lane*side)
}

type player struct {
	vehicles []vehicle
	walls    uint64
	start    *position
	seen     map[offsets]*position
}

// A position has what the player makes of it, worked out once.
type position struct {
	offsets
	considered bool
	options    []option            // none if x has a clear way
	total      float64             // of their weights
	weights    [nobody + 1]float64 // by vehicle
}

type option struct {
	offsets
	next    *position
	vehicle int
	weight  float64
}

func newPlayer(b model.Board) *player {
	p := &player{vehicles: make([]vehicle, 1), seen: map[offsets]*position{}}
	var start offsets
	for _, piece := range b.Pieces() {
		v, offset := vehicle{piece.At.Row, piece.Length, piece.Vertical}, piece.At.Col
		if v.vertical {
			v.lane, offset = piece.At.Col, piece.At.Row
		}
		switch b.Role(piece) {
		case model.Wall:
			p.walls |= v.squares(int8(offset), int8(offset))
		case model.Player:
			p.vehicles[0], start[0] = v, int8(offset)
		default:
			start[len(p.vehicles)], p.vehicles = int8(offset), append(p.vehicles, v)
		}
	}
	p.start = p.position(start)
	return p
}

func (p *player) position(o offsets) *position {
	if p.seen[o] == nil {
		p.seen[o] = &position{offsets: o}
	}
	return p.seen[o]
}

func (p *player) consider(s *position) {
	if s.considered {
		return
	}
	s.considered = true
	w := wishes{player: p, at: s.offsets}
	taken := p.walls
	for i, v := range p.vehicles {
		w.covers[i] = v.squares(s.offsets[i], s.offsets[i])
		taken |= w.covers[i]
	}
	exit := int8(side - p.vehicles[0].length)
	if p.vehicles[0].squares(s.offsets[0], exit)&taken == w.covers[0] {
		return
	}
	w.want(0, exit)
	s.options = make([]option, 0, 12)
	for i, v := range p.vehicles {
		for to := int8(0); int(to)+v.length <= side; to++ {
			if to == s.offsets[i] || v.squares(s.offsets[i], to)&taken != w.covers[i] {
				continue
			}
			o := option{offsets: s.offsets, vehicle: i, weight: otherWeight}
			o.offsets[i] = to
			if w.wanted[i][to] {
				o.weight = wantedWeight
			}
			s.options, s.total, s.weights[i] = append(s.options, o), s.total+o.weight, s.weights[i]+o.weight
		}
	}
}

func (s *position) choose(rng *rand.Rand, last int) *option {
	left := rng.Float64() * (s.total - (1-againFactor)*s.weights[last])
	for i := range s.options {
		o := &s.options[i]
		weight := o.weight
		if o.vehicle == last {
			weight *= againFactor
		}
		left -= weight
		if left < 0 {
			return o
		}
	}
	return &s.options[len(s.options)-1]
}

// wishes are the slides that the player wants to make in one position.
type wishes struct {
	*player
	at     offsets
	covers [len(offsets{})]uint64
	wanted [len(offsets{})][side]bool
}

// want adds a slide, and every slide that would take one of its blockers out of its
// way, unless some blocker cannot get out of it.
func (w *wishes) want(mover int, to int8) {
	if w.wanted[mover][to] {
		return
	}
	w.wanted[mover][to] = true
	swept := w.vehicles[mover].squares(w.at[mover], to) &^ w.covers[mover]
	if swept&w.walls != 0 {
		return
	}
	type slide struct {
		vehicle int
		to      int8
	}
	clearing := make([]slide, 0, 16)
	for i, v := range w.vehicles {
		if w.covers[i]&swept == 0 {
			continue
		}
		before := len(clearing)
		sharesLane := v.lane == w.vehicles[mover].lane && v.vertical == w.vehicles[mover].vertical
		for place := int8(0); int(place)+v.length <= side; place++ {
			passesMover := sharesLane && v.squares(w.at[i], place)&w.covers[mover] != 0
			if v.squares(place, place)&swept == 0 && !passesMover {
				clearing = append(clearing, slide{i, place})
			}
		}
		if len(clearing) == before {
			return
		}
	}
	for _, s := range clearing {
		w.want(s.vehicle, s.to)
	}
}
