package timing

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"gridlock/model"
)

// The parameters of a simulated player, who makes weighted random slides. Its effort predicts people's times.
const (
	tries      = 300
	mostSlides = 2000

	wantedWeight = 1.0
	otherWeight  = 0.1
	repeatFactor = 0.01 // for the vehicle just moved
)

// seconds estimates how long a person takes to solve a standard lot, given its count in slides.
func seconds(b model.Board, slides int) float64 {
	if slides < 1 {
		return 0
	}
	return math.Exp(0.10 + 1.12*math.Log(float64(slides)) + 0.25*meanLogSlides(b))
}

// meanLogSlides is the mean of ln(slides made + 1) over the simulated player's tries.
func meanLogSlides(b model.Board) float64 {
	p, start := newPlayer(b)
	rng, sum := rand.NewPCG(1, 1), 0.0
	for range tries {
		last, made := &start, 0
		for ; made < mostSlides; made++ {
			if last.next == nil {
				p.expand(last)
			}
			if len(last.next) == 0 {
				break
			}
			last = last.chooseNext(float64(rng.Uint64()<<11>>11) / (1 << 53))
		}
		sum += math.Log(float64(made + 1))
	}
	return sum / tries
}

const (
	side         = 6
	mostVehicles = side * side / 2
)

// A position has three bits for how far each vehicle stands from the start of its lane. The first is x.
type position uint64

func (p position) offset(vehicle int) int { return int(p >> (3 * vehicle) & 7) }

type vehicle struct {
	lane, last int                // the columns are lanes 6 to 11; last is its highest offset
	swept      [side][side]uint64 // the squares that it passes over between two offsets, both included
	clearOf    [2 * side]uint8    // by crossing lane: a bit for each offset at which the vehicle is out of that lane
}

func newVehicle(p model.Piece) (v vehicle, offset int) {
	v.lane, offset, v.last = p.At.Row, p.At.Col, side-p.Length
	first, step := side*p.At.Row, 1
	if p.Vertical {
		v.lane, offset, first, step = side+p.At.Col, p.At.Row, p.At.Col, side
	}
	for from := range v.last + 1 {
		for n := range side {
			v.clearOf[n+side*oneIf(!p.Vertical)] |= uint8(oneIf(n < from || n >= from+p.Length)) << from
		}
		for to := range v.last + 1 {
			for n := min(from, to); n < max(from, to)+p.Length; n++ {
				v.swept[from][to] |= 1 << (first + n*step)
			}
		}
	}
	return v, offset
}

// A slide is a move that the player may make. Its next and total are computed when it is first made.
type slide struct {
	to      position
	next    []slide // empty if x then has a clear way
	total   float64 // of the weights in next
	vehicle uint8
	wanted  bool
}

// weights is indexed by whether a slide is wanted, and then by whether its vehicle has just moved.
var weights = [2][2]float64{{otherWeight, otherWeight * repeatFactor}, {wantedWeight, wantedWeight * repeatFactor}}

func (s *slide) weightAfter(last *slide) float64 {
	return weights[oneIf(s.wanted)][oneIf(s.vehicle == last.vehicle)]
}

func oneIf(b bool) (n int) {
	if b {
		n = 1
	}
	return n
}

// chooseNext picks by weight, with a random number from 0 to 1.
func (s *slide) chooseNext(random float64) *slide {
	left, i := random*s.total, 0
	for ; i < len(s.next)-1; i++ {
		if left -= s.next[i].weightAfter(s); left < 0 {
			break
		}
	}
	return &s.next[i]
}

type player struct {
	vehicles []vehicle
	walls    uint64
	slides   map[position][]slide
	spare    []slide // preallocated space, because allocating each list separately is slower

	// For the position being considered.
	at     position
	covers [mostVehicles]uint64
	wanted [mostVehicles]uint8 // a bit for each offset
}

// newPlayer also returns a dummy slide that leads to the start position.
func newPlayer(b model.Board) (*player, slide) {
	p, start := &player{vehicles: make([]vehicle, 1), slides: map[position][]slide{}}, slide{vehicle: mostVehicles}
	for _, piece := range b.Pieces() {
		switch b.Role(piece) {
		case model.Wall:
			p.walls |= 1 << (piece.At.Row*side + piece.At.Col)
		case model.Player:
			v, offset := newVehicle(piece)
			p.vehicles[0], start.to = v, start.to|position(offset)
		default:
			v, offset := newVehicle(piece)
			start.to, p.vehicles = start.to|position(offset)<<(3*len(p.vehicles)), append(p.vehicles, v)
		}
	}
	return p, start
}

func (p *player) expand(s *slide) {
	if s.next = p.slides[s.to]; s.next == nil {
		s.next = p.slidesFrom(s.to)
		p.slides[s.to] = s.next
	}
	for i := range s.next {
		s.total += s.next[i].weightAfter(s)
	}
}

func (p *player) slidesFrom(at position) []slide {
	taken := p.walls
	for i := range p.vehicles {
		p.covers[i], p.wanted[i] = p.vehicles[i].swept[at.offset(i)][at.offset(i)], 0
		taken |= p.covers[i]
	}
	x := &p.vehicles[0]
	if p.at = at; x.swept[at.offset(0)][x.last]&taken == p.covers[0] {
		return []slide{}
	}
	p.want(0, x.last)
	if cap(p.spare) < side*mostVehicles {
		p.spare = make([]slide, 0, 1024)
	}
	slides := p.spare
	for i := range p.vehicles {
		v, from := &p.vehicles[i], at.offset(i)
		for to, swept := range v.swept[from][:v.last+1] {
			if to != from && swept&taken == p.covers[i] {
				slides = append(slides, slide{to: at ^ position(from^to)<<(3*i), vehicle: uint8(i), wanted: p.wanted[i]>>to&1 != 0})
			}
		}
	}
	p.spare = slides[len(slides):]
	return slides
}

// want marks a slide as wanted. If all its blockers could get out of its way, it wants those slides too.
func (p *player) want(mover, to int) {
	p.wanted[mover] |= 1 << to
	swept := p.vehicles[mover].swept[p.at.offset(mover)][to] &^ p.covers[mover]
	if swept&p.walls != 0 {
		return
	}
	var clearing [mostVehicles]uint8
	var blockers uint32
	for i, covers := range p.covers[:len(p.vehicles)] {
		if covers&swept == 0 {
			continue
		}
		v, lane := &p.vehicles[i], p.vehicles[mover].lane
		clearing[i] = v.clearOf[lane]
		for place := 0; v.lane == lane && place <= v.last; place++ {
			passesMover := v.swept[p.at.offset(i)][place]&p.covers[mover] != 0
			clearing[i] |= uint8(oneIf(v.swept[place][place]&swept == 0 && !passesMover)) << place
		}
		if blockers |= 1 << i; clearing[i] == 0 {
			return
		}
	}
	for ; blockers != 0; blockers &= blockers - 1 {
		for i := bits.TrailingZeros32(blockers); clearing[i]&^p.wanted[i] != 0; {
			p.want(i, bits.TrailingZeros8(clearing[i]&^p.wanted[i]))
		}
	}
}
