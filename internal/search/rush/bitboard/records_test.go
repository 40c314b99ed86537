package bitboard

import (
	"strconv"
	"testing"

	"gridlock/model"
)

// hardest measures every layout of so many vehicles besides the player's.
func hardest(t testing.TB, vehicles int) map[model.Metric]int {
	most := map[model.Metric]int{}
	var s Search
	eachLayout(Lot{Count: 1}, 0, vehicles, func(lot Lot) {
		var solved []position
		eachPlacement(lot, 1, lot.Vehicles[0].Squares(), func(placed *Lot) {
			s.load(placed)
			solved = append(solved, s.start)
		})
		for _, metric := range model.Rush.Metrics() {
			s.begin(solved...)
			for from, to := 0, len(solved); from < to; from, to = to, s.Len() {
				if err := s.deepen(t.Context(), from, to, metric == model.Slides); err != nil {
					t.Fatal(err)
				}
				most[metric] = max(most[metric], s.Distance(from))
			}
		}
	})
	return most
}

// eachLayout fills the lanes from one on. Vehicles stand at the start of their
// lane, in order, and the player at the exit.
func eachLayout(lot Lot, lane uint8, left int, visit func(Lot)) {
	if lane == 2*Size {
		if left == 0 {
			visit(lot)
		}
		return
	}
	for _, lengths := range [][]uint8{{}, {2}, {3}, {2, 2}, {2, 3}, {3, 2}, {3, 3}, {2, 2, 2}} {
		next, v := lot, Vehicle{Square: lane * Stride}
		if lane >= Size {
			v = Vehicle{Square: lane - Size, Vertical: true}
		}
		if lane == ExitRow {
			if len(lengths) == 0 {
				continue
			}
			next.Vehicles[0], lengths = Vehicle{Square: v.Square + Size - lengths[0], Length: lengths[0]}, lengths[1:]
		}
		for _, v.Length = range lengths {
			next.Vehicles[next.Count] = v
			next.Count++
		}
		if len(lengths) <= left {
			eachLayout(next, lane+1, left-len(lengths), visit)
		}
	}
}

func eachPlacement(lot Lot, i int, taken uint64, visit func(*Lot)) {
	if i == lot.Count {
		visit(&lot)
		return
	}
	v, first := lot.Vehicles[i], uint8(0)
	if before := lot.Vehicles[i-1]; i > 1 && before.lane() == v.lane() {
		first = before.offset() + before.Length
	}
	for offset := first; offset+v.Length <= Size; offset++ {
		lot.Vehicles[i] = v.at(offset)
		if squares := lot.Vehicles[i].Squares(); squares&taken == 0 {
			eachPlacement(lot, i+1, taken|squares, visit)
		}
	}
}

func wantRecord(t testing.TB, vehicles int) {
	for metric, moves := range hardest(t, vehicles) {
		if moves != Record(metric, vehicles) {
			t.Errorf("%d vehicles allow %d %s, not %d", vehicles, moves, metric, Record(metric, vehicles))
		}
	}
}

func TestTheRecordsForFewVehicles(t *testing.T) {
	for vehicles := range 4 {
		wantRecord(t, vehicles)
	}
}

func BenchmarkRecords(b *testing.B) {
	for vehicles := range len(records[model.Steps]) - 1 {
		b.Run(strconv.Itoa(vehicles), func(b *testing.B) {
			for b.Loop() {
				wantRecord(b, vehicles)
			}
		})
	}
}
