package solver_test

import (
	"strconv"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

func eachBenchBoard(b *testing.B, run func(b *testing.B, start model.Board, metric model.Metric) (count int)) {
	for _, row := range boardtest.Records() {
		start := board(b, row[0])
		for i, metric := range model.Rush.Metrics() {
			b.Run(row[4]+"/"+string(metric), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if got := run(b, start, metric); strconv.Itoa(got) != row[1+i] {
						b.Fatalf("got %d, want %s", got, row[1+i])
					}
				}
			})
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	eachBenchBoard(b, func(b *testing.B, start model.Board, metric model.Metric) int {
		s, _ := solver.Solve(b.Context(), start, metric)
		return s.Count()
	})
}

func BenchmarkAnalyze(b *testing.B) {
	eachBenchBoard(b, func(b *testing.B, start model.Board, metric model.Metric) int {
		return analyze(b, start, metric).Count()
	})
}

func BenchmarkMapBaseline(b *testing.B) {
	eachBenchBoard(b, func(_ *testing.B, start model.Board, metric model.Metric) int {
		return mapSearch(start, metric == model.Slides)
	})
}

// mapSearch is the search that most programmers would write with some care:
// three bits for each vehicle, a bitboard of taken squares, and a Go map. It
// only counts, where Solve also returns the moves.
func mapSearch(start model.Board, slides bool) int {
	type lane struct {
		squares [8]uint64 // at each offset
		last    uint64
	}
	var lanes []lane
	var first, walls uint64
	var player int
	for _, p := range start.Pieces() {
		if start.Role(p) == model.Wall {
			walls |= 1 << (p.At.Row*6 + p.At.Col)
			continue
		}
		if start.Role(p) == model.Player {
			player = len(lanes)
		}
		offset := &p.At.Col
		if p.Vertical {
			offset = &p.At.Row
		}
		first |= uint64(*offset) << (3 * len(lanes))
		l := lane{last: uint64(6 - p.Length)}
		for *offset = 0; *offset <= int(l.last); *offset++ {
			for _, s := range p.Squares() {
				l.squares[*offset] |= 1 << (s.Row*6 + s.Col)
			}
		}
		lanes = append(lanes, l)
	}
	seen := map[uint64]struct{}{first: {}}
	for count, level := 0, []uint64{first}; len(level) > 0; count++ {
		var next []uint64
		for _, position := range level {
			if position>>(3*player)&7 == lanes[player].last {
				return count
			}
			taken := walls
			for i := range lanes {
				taken |= lanes[i].squares[position>>(3*i)&7]
			}
			for i := range lanes {
				l, from := &lanes[i], position>>(3*i)&7
				others := taken &^ l.squares[from]
				for _, step := range [...]uint64{1, ^uint64(0)} {
					for to := from + step; to <= l.last && l.squares[to]&others == 0; to += step {
						moved := position ^ (from^to)<<(3*i)
						if _, ok := seen[moved]; !ok {
							seen[moved] = struct{}{}
							next = append(next, moved)
						}
						if !slides {
							break
						}
					}
				}
			}
		}
		level = next
	}
	return -1
}
