package generator

import (
	"math/bits"

	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
)

const (
	carLength   = 2
	truckLength = 3
	mostRemoved = 4 // by one mutation
)

// scatter makes a random lot around the kept pieces. It reports false if the
// request did not fit.
func (a *annealer) scatter(lot *bitboard.Lot) bool {
	*lot = a.kept
	if !a.playerKept {
		lot.Add(bitboard.Vehicle{})
		lot.Swap(0, lot.Count-1)
		if !a.parkPlayer(lot) {
			return false
		}
	}
	vehicles := min(max(9+a.rng.IntN(4), a.Pieces.Min), a.Pieces.Max)
	for a.addWalls(lot); lot.Count-1 < vehicles && a.addVehicle(lot); {
	}
	return a.fits(lot)
}

// mutate takes out a few pieces and puts in a few.
func (a *annealer) mutate(lot *bitboard.Lot) bool {
	removed := 0
	for n := a.rng.IntN(mostRemoved + 1); removed < n && lot.Count > a.fixed; removed++ {
		lot.Remove(a.fixed + a.rng.IntN(lot.Count-a.fixed))
	}
	if unkept := lot.Walls &^ a.kept.Walls; unkept != 0 && a.rng.IntN(4) == 0 {
		lot.Walls &^= 1 << a.pick(unkept)
	}
	if !a.playerKept && a.rng.IntN(16) == 0 && !a.parkPlayer(lot) {
		return false
	}
	a.addWalls(lot)
	for n := max(removed+a.rng.IntN(3)-1, 1); (n > 0 || lot.Count-1 < a.Pieces.Min) && lot.Count-1 < a.Pieces.Max && a.addVehicle(lot); n-- {
	}
	return a.fits(lot)
}

func (a *annealer) fits(lot *bitboard.Lot) bool {
	return a.Pieces.contains(lot.Count-1) && bits.OnesCount64(lot.Walls) == a.Walls
}

func (a *annealer) parkPlayer(lot *bitboard.Lot) bool {
	lot.Vehicles[0] = bitboard.Vehicle{}
	places := places(lot.Vacant()&bitboard.ExitLane, carLength, false)
	if places == 0 {
		return false
	}
	lot.Vehicles[0] = bitboard.Vehicle{Square: a.pick(places), Length: carLength, Letter: a.Game.Letters(model.Player)[0]}
	return true
}

func (a *annealer) addWalls(lot *bitboard.Lot) {
	for bits.OnesCount64(lot.Walls) < a.Walls {
		ahead := bitboard.ExitLane &^ (1<<lot.Vehicles[0].Square - 1)
		places := lot.Vacant() &^ ahead
		if places == 0 {
			return
		}
		lot.Walls |= 1 << a.pick(places)
	}
}

// addVehicle picks evenly among all the places where a car or truck fits. None
// lies along the exit's lane, where it would do nothing or block x for ever.
func (a *annealer) addVehicle(lot *bitboard.Lot) bool {
	vacant := lot.Vacant()
	kinds := [...]bitboard.Vehicle{{Length: carLength}, {Length: carLength, Vertical: true}, {Length: truckLength}, {Length: truckLength, Vertical: true}}
	var room [len(kinds)]uint64
	total := 0
	for i, v := range kinds {
		room[i] = places(vacant, v.Length, v.Vertical)
		if !v.Vertical {
			room[i] &^= bitboard.ExitLane
		}
		total += bits.OnesCount64(room[i])
	}
	if total == 0 {
		return false
	}
	i := 0
	for n := a.rng.IntN(total); n >= bits.OnesCount64(room[i]); i++ {
		n -= bits.OnesCount64(room[i])
	}
	kinds[i].Square = a.pick(room[i])
	lot.Add(kinds[i])
	return true
}

// places marks the squares where a vehicle could start.
func places(vacant uint64, length uint8, vertical bool) uint64 {
	step := 1
	if vertical {
		step = bitboard.Stride
	}
	for ; length > 1; length-- {
		vacant &= vacant >> step
	}
	return vacant
}

func (a *annealer) pick(squares uint64) uint8 {
	for n := a.rng.IntN(bits.OnesCount64(squares)); n > 0; n-- {
		squares &= squares - 1
	}
	return uint8(bits.TrailingZeros64(squares))
}
