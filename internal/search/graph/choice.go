package graph

import (
	"math"
	"slices"
)

// Choice measures how hard the right move is to find, in bits per move. It averages log₂(legal moves ÷
// optimal moves) over the shortest solutions' positions at each distance, and then over the distances.
func Choice(start int, distance func(i int) int, neighbours func(buf []int, i int) []int) (bits float64) {
	var buf, nearer []int
	count := distance(start)
	for left, level := count, []int{start}; left > 0; left-- {
		for _, i := range level {
			buf = neighbours(buf[:0], i)
			legal := len(buf)
			buf = slices.DeleteFunc(buf, func(j int) bool { return distance(j) != left-1 })
			bits += math.Log2(float64(legal)/float64(len(buf))) / float64(len(level)*count)
			nearer = append(nearer, buf...)
		}
		slices.Sort(nearer)
		level, nearer = slices.Compact(nearer), level[:0]
	}
	return bits
}
