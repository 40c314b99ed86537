package satplan

import (
	"slices"

	"gridlock/internal/search/rush/lot"
	"gridlock/internal/search/sat"
	"gridlock/model"
)

// A formula encodes that a lot is solved after a number of rounds. In one round, any vehicles
// may slide whose swept squares are disjoint, so the slides can be made in any order.
type formula struct {
	*sat.Solver
	*lot.Lot
	// times holds the vehicles' offsets before each round and after the last.
	times [][]ladder
}

// A ladder is an offset in the order encoding: literal i is true if the offset is at least i.
type ladder [lot.MostPlaces + 1]sat.Lit

func (l *ladder) atLeast(offset int) sat.Lit { return l[min(max(offset, 0), len(l)-1)] }

func newFormula(l *lot.Lot, spend func(int) error) *formula {
	f := &formula{Solver: sat.New(), Lot: l}
	f.Spend = spend
	f.addTime(func(v *lot.Vehicle, offset int) sat.Lit {
		if offset <= v.Start {
			return sat.True
		}
		return sat.False
	})
	return f
}

func (f *formula) rounds() int { return len(f.times) - 1 }

func (f *formula) addTime(atLeast func(v *lot.Vehicle, offset int) sat.Lit) {
	ladders := make([]ladder, len(f.Vehicles))
	for i := range f.Vehicles {
		for offset := range ladders[i] {
			switch v := &f.Vehicles[i]; {
			case offset <= v.Low:
				ladders[i][offset] = sat.True
			case offset > v.High:
				ladders[i][offset] = sat.False
			default:
				ladders[i][offset] = atLeast(v, offset)
				f.Add(ladders[i][offset].Not(), ladders[i][offset-1])
			}
		}
	}
	f.times = append(f.times, ladders)
}

// extend adds rounds until the formula has the given number.
func (f *formula) extend(rounds int) error {
	for f.rounds() < rounds {
		f.addTime(func(v *lot.Vehicle, offset int) sat.Lit {
			l := f.Var()
			if offset <= v.Start {
				f.Prefer(l)
			}
			return l
		})
		f.addRound(f.times[f.rounds()-1], f.times[f.rounds()])
		if err := f.Spend(100 * len(f.Vehicles)); err != nil {
			return err
		}
	}
	return nil
}

func (f *formula) addRound(before, after []ladder) {
	if f.BansEarly {
		f.banEarly(&before[0], &after[0])
	}
	var reach [2]lot.Squares // the squares that horizontal vehicles can reach, and vertical ones
	for _, v := range f.Vehicles {
		for _, squares := range v.Squares[v.Low : v.High+1] {
			reach[axis(&v)] = reach[axis(&v)].Or(squares)
		}
	}
	var horizontal [lot.Numbers]sat.Lit // by square: true if horizontal vehicles may use it this round, false if vertical ones may
	for i := range f.Vehicles {
		v, ends := &f.Vehicles[i], [2]*ladder{&before[i], &after[i]}
		for offset := v.Low; offset < v.High+v.Length; offset++ {
			s := lot.SquareIn(v.Lane, offset)
			if !reach[1-axis(v)].Meets(lot.Of(s)) {
				continue
			} else if horizontal[lot.Number(s)] == sat.True {
				horizontal[lot.Number(s)] = f.Var()
			}
			own := horizontal[lot.Number(s)] ^ sat.Lit(axis(v))
			for _, one := range ends {
				for _, other := range ends {
					f.Add(one.atLeast(offset+1), other.atLeast(offset-v.Length+1).Not(), own)
				}
			}
		}
		ahead := f.ahead(v)
		for offset := v.Low; offset <= v.High; offset++ {
			for _, end := range ends {
				if ahead >= 0 {
					f.Add(end.atLeast(offset).Not(), before[ahead].atLeast(offset+v.Length))
					f.Add(end.atLeast(offset).Not(), after[ahead].atLeast(offset+v.Length))
				}
			}
			for way, banned := range v.Banned {
				if banned {
					f.Add(ends[way].atLeast(offset), ends[1-way].atLeast(offset).Not())
				}
			}
		}
	}
}

// banEarly encodes that a move of the player toward the exit must reach the exit.
func (f *formula) banEarly(before, after *ladder) {
	for player, offset := &f.Vehicles[0], f.Vehicles[0].Low+1; offset <= player.High; offset++ {
		if f.Goal > player.Start {
			f.Add(before[offset], after[offset].Not(), after.atLeast(f.Goal))
		} else {
			f.Add(before[offset].Not(), after[offset], after.atLeast(f.Goal+1).Not())
		}
	}
}

func axis(v *lot.Vehicle) int { return v.Lane / (lot.Lanes / 2) }

// ahead is the next vehicle in v's lane, or -1.
func (f *formula) ahead(v *lot.Vehicle) int {
	next := -1
	for i, other := range f.Vehicles {
		if other.Lane == v.Lane && other.Start > v.Start && (next < 0 || other.Start < f.Vehicles[next].Start) {
			next = i
		}
	}
	return next
}

// goal returns literals that put the player at the exit after the last round.
func (f *formula) goal() []sat.Lit {
	player := &f.times[f.rounds()][0]
	return []sat.Lit{player.atLeast(f.Goal), player.atLeast(f.Goal + 1).Not()}
}

// costs returns a literal for each possible move, true if the move is made. In slides there is a
// group for each vehicle. In steps there is one for each vehicle and pair of adjacent offsets.
func (f *formula) costs(metric model.Metric) (groups [][]sat.Lit) {
	for i, v := range f.Vehicles {
		for offset := v.Low + 1; offset <= v.High; offset++ {
			if metric == model.Steps || offset == v.Low+1 {
				group := make([]sat.Lit, f.rounds())
				for t := range group {
					group[t] = f.Var()
				}
				groups = append(groups, group)
			}
			for t, moved := range groups[len(groups)-1] {
				before, after := f.times[t][i][offset], f.times[t+1][i][offset]
				f.Add(before, after.Not(), moved)
				f.Add(before.Not(), after, moved)
			}
		}
	}
	return groups
}

// plan decodes the solver's last model.
func (f *formula) plan() (slides plan) {
	for t := 1; t <= f.rounds(); t++ {
		for i := range f.Vehicles {
			if to := f.offset(t, i); to != f.offset(t-1, i) {
				slides = append(slides, slide{i, to})
			}
		}
	}
	return slides
}

func (f *formula) offset(t, vehicle int) int {
	return slices.IndexFunc(f.times[t][vehicle][:], func(l sat.Lit) bool { return !f.Value(l) }) - 1
}
