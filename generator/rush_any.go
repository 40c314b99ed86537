package generator

import (
	"slices"
	"strings"

	"gridlock/internal/search/rush/lanes"
	"gridlock/model"
)

const (
	// spareShare of a lot's squares stay vacant at the start of an attempt.
	spareShare = 0.17
	// longSlides is the count from which a longer attempt does better than a restart.
	longSlides = 55
	// quickSlides is the most that a large lot is nearly always proven to take within analysis.Candidate.
	quickSlides = 22
	// smallLot is the most squares on which a lean lot's positions can be measured.
	smallLot = 7 * 7
	// largeLot is the most squares on which a full lot's positions can be measured.
	largeLot = 9 * 9
)

type rushMutator struct{ *climber }

func newRushClimber(r *Request, t *counters) attempter {
	c := newClimber(r, t, new(lanes.Explorer))
	c.mutator = rushMutator{c}
	return c
}

func (r rushMutator) effort(target, attempt int) effort {
	e, slides := effort{temperature: 3, exploreLimit: 25_000, work: 20e6, refinement: 2e6}, target
	if r.Metric == model.Steps {
		e.temperature, slides = 2*e.temperature, target/2
	}
	switch {
	case slides >= longSlides:
		e.temperature, e.work = e.temperature*1.25, 100e6
	case slides < longSlides/2:
		e.work /= 4
	}
	// Few vehicles on a large lot have too many positions to measure.
	area := r.Variant.Rows * r.Variant.Cols
	roomy := truckLength*(min(r.Pieces.Max, area)+1)+r.Walls < area*4/5
	if r.solving = area > largeLot || r.Crafted && area > smallLot && slides <= quickSlides; r.solving {
		// Each candidate is expensive, so few losses are accepted, and long solutions take more proving.
		e.exploreLimit, e.temperature = 0, e.temperature/5
		if slides > quickSlides {
			r.solveLimit *= 8
		} else {
			e.work = 100 * solveWork
		}
	} else if roomy && attempt%2 == 0 {
		e.exploreLimit = 0
	}
	return e
}

func inExitLane(b model.Board, s model.Square) bool {
	exit := b.Variant().Exit
	return exit.Vertical() && s.Col == exit.Lane || !exit.Vertical() && s.Row == exit.Lane
}

func (r rushMutator) scatter() model.Board {
	starts := withPlayer(r.Keep)
	if r.solving { // nothing will move x back, so it starts as far back as it can
		if side := r.Variant.Exit.Side; side == model.Left || side == model.Up {
			slices.Reverse(starts)
		}
		starts = starts[:1]
	}
	b := r.addWalls(pick(r.rng, starts))
	if r.exploreLimit == 0 && !r.solving {
		return r.addVehicles(b, r.Pieces.Max)
	}
	spare := int(float64(len(vacantSquares(b.Cleared()))) * spareShare)
	for before := (model.Board{}); b != before && len(vacantSquares(b)) > spare; {
		before, b = b, r.addVehicles(b, 1)
	}
	return r.addVehicles(b, 0)
}

// mutate takes out a few pieces and puts in a few.
func (r rushMutator) mutate(b model.Board) model.Board {
	unkept, removed := r.unkept(b, model.Helper), 0
	for n := r.rng.IntN(4); removed < n && len(unkept) > 0; removed++ {
		i := r.rng.IntN(len(unkept))
		b, unkept = b.Without(unkept[i]), slices.Delete(unkept, i, i+1)
	}
	if r.Walls > 0 && r.rng.IntN(4) == 0 {
		if walls := r.unkept(b, model.Wall); len(walls) > 0 {
			b = r.addWalls(b.Without(pick(r.rng, walls)))
		}
	}
	return r.addVehicles(b, max(removed+r.rng.IntN(3)-1, 1))
}

func (r rushMutator) addWalls(b model.Board) model.Board {
	for range r.Walls - strings.Count(b.String(), string(model.WallLetter)) {
		squares := slices.DeleteFunc(vacantSquares(b), func(s model.Square) bool { return inExitLane(b, s) })
		if len(squares) == 0 {
			squares = vacantSquares(b)
		}
		b = place(b, model.Wall, model.Piece{At: pick(r.rng, squares), Length: 1})
	}
	return b
}

// addVehicles adds n, or as many more or fewer as the request needs. It picks evenly
// among all the places where a car or truck fits. None lies along the exit's lane,
// where it would do nothing or block x for ever.
func (r rushMutator) addVehicles(b model.Board, n int) model.Board {
	count := len(r.unkept(b, model.Helper)) + r.kept(model.Helper)
	n = min(max(n, r.Pieces.Min-count), r.Pieces.Max-count)
	var places []model.Piece
	for _, at := range vacantSquares(b) {
		for _, way := range [...]model.Direction{model.Right, model.Down} {
			p := model.Piece{At: at, Length: carLength, Vertical: way == model.Down}
			alongExit := p.Vertical == b.Variant().Exit.Vertical() && inExitLane(b, at)
			for ; p.Length <= truckLength && !alongExit && b.At(p.End()) == model.Vacant; p.Length++ {
				places = append(places, p)
			}
		}
	}
	for ; n > 0 && len(places) > 0; n-- {
		added := pick(r.rng, places)
		b = place(b, model.Helper, added)
		places = slices.DeleteFunc(places, func(p model.Piece) bool { return overlap(p, added) })
	}
	return b
}

func overlap(p, q model.Piece) bool {
	return p.At.Row <= q.End().Row && q.At.Row <= p.End().Row && p.At.Col <= q.End().Col && q.At.Col <= p.End().Col
}
