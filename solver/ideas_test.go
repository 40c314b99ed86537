package solver

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// plainlyHas implements the ideas' definitions directly, with package model's rules.
func plainlyHas(s Solution, idea Idea) bool {
	needs := func(thing func(b model.Board, p model.Piece, m model.Move) bool) bool {
		return s.Count() != boardtest.Fewest(s.Board, s.Metric, func(b model.Board, m model.Move) bool {
			p, _ := b.Piece(m.Piece)
			return !thing(b, p, m)
		})
	}
	if idea == Return {
		return slices.ContainsFunc(s.Board.Pieces(), func(p model.Piece) bool { return s.Board.Role(p) == model.Helper && alwaysReturns(s, p.Letter) })
	}
	if idea == Stages {
		return needs(func(b model.Board, _ model.Piece, m model.Move) bool { return boardtest.IsEarly(b, m) })
	}
	if idea == Everyone {
		for _, one := range s.Board.Pieces() {
			if s.Board.Role(one) != model.Wall && !needs(func(_ model.Board, p model.Piece, _ model.Move) bool { return p.Letter == one.Letter }) {
				return false
			}
		}
		return true
	}
	return needs(func(b model.Board, p model.Piece, m model.Move) bool {
		if b.Role(p) != model.Player {
			return false
		}
		for n := 1; n < m.Distance && idea == Crossing; n++ {
			if p.At.Step(m.Direction, n) == b.Goal()[0] {
				return true
			}
		}
		return idea == Detour && apart(p.At.Step(m.Direction, m.Distance), b.Goal()[0]) > apart(p.At, b.Goal()[0]) && (b.Game() == model.Lunar || m.Direction != b.Variant().Exit.Side)
	})
}

func apart(a, b model.Square) float64 {
	return math.Abs(float64(a.Row-b.Row)) + math.Abs(float64(a.Col-b.Col))
}

// alwaysReturns reports whether a piece moves in two opposite directions in every shortest solution.
func alwaysReturns(s Solution, letter rune) bool {
	type state struct {
		model.Board
		taken [4]bool
		last  rune
	}
	fewest := map[state]int{{Board: s.Board}: 0}
	for queue := []state{{Board: s.Board}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from.Solved() {
			return false
		}
		for _, m := range from.Moves(s.Metric) {
			next, count := state{boardtest.Play(from.Board, m), from.taken, 0}, fewest[from]+1
			next.taken[m.Direction] = next.taken[m.Direction] || m.Piece == letter
			if s.Metric == model.Runs {
				if next.last = m.Piece; m.Piece == from.last {
					count--
				}
			}
			turned := next.taken[model.Left] && next.taken[model.Right] || next.taken[model.Up] && next.taken[model.Down]
			if known, seen := fewest[next]; !turned && count <= s.Count() && (!seen || count < known) {
				fewest[next], queue = count, append(queue, next)
			}
		}
	}
	return true
}

func TestIdeasAgreeWithTheirDefinitions(t *testing.T) {
	seen := map[string]bool{}
	check := func(t rapid.TB, b model.Board) {
		for _, metric := range b.Variant().Metrics() {
			s, _ := Solve(context.Background(), b, metric)
			explored := Limit{}.decided(s)
			_, _ = explored.Graph(context.Background(), metric)
			for _, idea := range Ideas(b.Game()) {
				has, err := Limit{}.Has(context.Background(), s, idea)
				inGraph, _ := explored.Has(context.Background(), string(idea))
				if want := s.Count() > 0 && plainlyHas(s, idea); has != want || inGraph != want || err != nil {
					t.Fatalf("%s in %s, %s: got %v by searching and %v from the graph, %v", b, metric, idea, has, inGraph, err)
				}
				seen[fmt.Sprint(b.Game(), idea, has)] = true
			}
		}
	}
	for _, row := range boardtest.Published {
		if b := boardtest.Board(t, row.Board); boardtest.Reachable(b, 1500) <= 1500 {
			check(t, b)
		}
	}
	check(t, boardtest.Board(t, ".A.../....B/CX..D/...../.E..."))
	check(t, boardtest.Board(t, "..aab./.cccb./..xxb./...dee/...d../...dff"))
	for b, turns := boardtest.Board(t, "....../..a.../xxa..b/..a..b/.....b/...ccc"), 0; turns < 4; b, turns = b.Turned(model.TurnLeft), turns+1 {
		check(t, b)
	}
	boardtest.Check(t, func(t *rapid.T) {
		if b := boardtest.AnyBoards().Draw(t, "board"); b.Finished() == nil && boardtest.Reachable(b, 300) <= 300 {
			check(t, b)
		}
	})
	if len(seen) != 2*(len(Ideas(model.Lunar))+len(Ideas(model.Rush))) {
		t.Errorf("the boards show only %v", seen)
	}
}

// plainChoice implements Choice's definition directly, with package model's rules.
func plainChoice(start model.Board) (bits float64) {
	left := boardtest.Distances(start, model.Slides)
	for level := (map[model.Board]bool{start: true}); ; {
		next, sum := map[model.Board]bool{}, 0.0
		for b := range level {
			if b.Solved() {
				return bits / float64(left[start])
			}
			right := 0.0
			for _, m := range b.Moves(model.Slides) {
				if after := boardtest.Play(b, m); left[after] == left[b]-1 {
					next[after], right = true, right+1
				}
			}
			sum += math.Log2(float64(len(b.Moves(model.Slides))) / right)
		}
		bits, level = bits+sum/float64(len(level)), next
	}
}

func TestChoiceAgreesWithItsDefinitionInEveryMetric(t *testing.T) {
	check := func(t rapid.TB, b model.Board) {
		want := -1.0
		if boardtest.Count(b, model.Slides) > 0 {
			want = plainChoice(b)
		}
		for _, metric := range b.Variant().Metrics() {
			if a, err := Analyze(context.Background(), b, metric); err != nil || math.Abs(a.Choice-want) > 1e-9 {
				t.Fatalf("%s in %s: got %v, %v, want %v", b, metric, a.Choice, err, want)
			}
		}
	}
	check(t, boardtest.Board(t, ".A.../....B/CX..D/...../.E..."))
	check(t, boardtest.Board(t, "..aab./.cccb./..xxb./...dee/...d../...dff"))
	boardtest.Check(t, func(t *rapid.T) {
		if b := boardtest.AnyBoards().Draw(t, "board"); b.Finished() == nil && boardtest.Reachable(b, 300) <= 300 {
			check(t, b)
		}
	})
}

func TestOthersAreShortestAndDistinct(t *testing.T) {
	const most = 20
	check := func(t rapid.TB, b model.Board) {
		for _, metric := range b.Variant().Metrics() {
			a, _ := Analyze(context.Background(), b, metric)
			others, err := Limit{}.Others(context.Background(), a.Solution, most)
			seen := map[string]bool{fmt.Sprint(a.Moves): true}
			for _, s := range others {
				seen[fmt.Sprint(s.Moves)] = true
				if !boardtest.Play(b, s.Moves...).Solved() || s.Count() != a.Count() {
					t.Fatalf("%s in %s: %v", b, metric, s.Moves)
				}
			}
			all, _ := a.ShortestSolutions.Float64()
			if err != nil || len(seen) != int(min(max(all, 1), most+1)) || len(seen) != len(others)+1 {
				t.Fatalf("%s in %s: %d of %v, %v", b, metric, len(seen), all, err)
			}
		}
	}
	for _, row := range boardtest.Published {
		check(t, boardtest.Board(t, row.Board))
	}
	boardtest.Check(t, func(t *rapid.T) {
		if b := boardtest.AnyBoards().Draw(t, "board"); b.Finished() == nil && boardtest.Reachable(b, 300) <= 300 {
			check(t, b)
		}
	})
}

func TestAnotherRouteToTheSameSquareIsNoOtherSolutionInRuns(t *testing.T) {
	b := boardtest.Board(t, "...../..D.E/.C.../.A..X/...B.")
	left, up := model.Move{Piece: 'X', Direction: model.Left, Distance: 2}, model.Move{Piece: 'X', Direction: model.Up, Distance: 1}
	for _, route := range [][]model.Move{{left, up}, {up, left}} {
		s := Solution{b, model.Runs, true, route}
		if others, err := (Limit{}).Others(t.Context(), s, 5); others != nil || err != nil {
			t.Errorf("besides %v there are %v: %v", s.Notation(), others, err)
		}
	}
}
