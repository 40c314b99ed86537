package prove

import (
	"context"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/model"
)

func TestEveryEnginesGraphAgreesWithTheRules(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		few := func(b model.Board) bool { return boardtest.Reachable(b, 200) <= 200 }
		b := rapid.OneOf(boardtest.Boards(), boardtest.AnyBoards()).Filter(few).Draw(t, "board")
		metric := rapid.SampledFrom(b.Variant().Metrics()).Draw(t, "metric")
		g, err := Explore(t.Context(), b, metric, 100_000)
		if err != nil || g.Len() != boardtest.Reachable(b, 200) || g.Find(b) != g.Start() {
			t.Fatalf("%s: %v", b, err)
		}
		i := rapid.IntRange(0, g.Len()-1).Draw(t, "position")
		at := graph.Arranged(b, g.Pieces(i))
		if want := boardtest.Fewest(at, metric, nil); g.Find(at) != i || g.Distance(i) != want {
			t.Fatalf("%s is number %d at %d, want %d at %d", at, g.Find(at), g.Distance(i), i, want)
		}
		for n, j := range g.Neighbours(nil, i) {
			if edge := g.Edge(i, n); metric.Count(edge) != 1 || g.Find(boardtest.Play(at, edge...)) != j {
				t.Fatalf("edge %d of %s is %v, which does not lead to position %d", n, at, edge, j)
			}
		}
		if path := graph.Path(g, i); g.Distance(i) >= 0 && (metric.Count(path) != g.Distance(i) || !boardtest.Play(at, path...).Solved()) {
			t.Fatalf("the path from %s is %v", at, path)
		}
	})
}

func TestAPositionThatCannotBeReachedIsNotFound(t *testing.T) {
	for from, other := range map[string]string{
		"..a.../..a.../xxa.../..bbb#/....../......": "....../....../....xx/..bbb#/..a.../..a...",
		"size=4x4 ..a./xxa./..bb/....":              "size=4x4 ..../..xx/..bb/.aa.",
		"size=4x4 ..a./xxa./..a./..a.":              "size=4x4 a.../a.xx/a.../a...",
		"X..../...../...../...../....A":             ".X.../...../...../...../....A",
	} {
		g, _ := Explore(t.Context(), boardtest.Board(t, from), model.Slides, 1000)
		if i := g.Find(boardtest.Board(t, other)); i != -1 {
			t.Errorf("%s is position %d of %s", other, i, from)
		}
	}
}

func TestOnlyACompletedExplorationIsCached(t *testing.T) {
	b := &Board{Board: boardtest.Board(t, boardtest.RushExample), Metric: model.Steps, Solvable: true}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := b.Graph(cancelled, model.Steps); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	first, _ := b.Graph(t.Context(), model.Steps)
	if again, err := b.Graph(cancelled, model.Steps); first == nil || again != first || err != nil {
		t.Errorf("got another graph, or %v", err)
	}
}

func TestExploringALargeBoardStopsAtItsBudget(t *testing.T) {
	if _, err := Explore(t.Context(), boardtest.Board(t, boardtest.Crowded), model.Slides, 1000); !errors.Is(err, search.ErrLimit) {
		t.Errorf("got %v", err)
	}
}

func TestAPieceMayBeIdleUntilTheBoundWithoutItExceedsTheCount(t *testing.T) {
	// With room for no position, a search proves only that a move is needed.
	b := &Board{Board: boardtest.Board(t, "game=lunar #.X../...../...../..A../B...."), Metric: model.Slides, Solvable: true, Moves: []model.Move{{Piece: 'X', Direction: model.Down, Distance: 2}}}
	if s, err := b.Survey(t.Context()); err != nil || !s.TooMany || s.Idle != nil || string(s.MaybeIdle) != "AB" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAWrongSolutionIsNeverShown(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a solution that stops short of the exit was let through")
		}
	}()
	checked(boardtest.Board(t, boardtest.EmptyLots[2]), []model.Move{{Piece: 'x', Direction: model.Right, Distance: 1}})
}

func TestAnIdeaNeedsNoSearchIfTheSolutionOrTheGraphDecidesIt(t *testing.T) {
	start := boardtest.Board(t, "game=lunar #..../A.XB./...../...../..C..")
	solution, _ := boardtest.Solve(start, model.Slides)
	b := &Board{Board: start, Metric: model.Slides, Solvable: true, Moves: solution} // with room for no position
	if has, err := b.Has(t.Context(), "everyone"); has || err != nil {
		t.Errorf("with a bot that the solution does not move: got %v, %v", has, err)
	}
	if _, err := b.Has(t.Context(), "crossing"); !errors.Is(err, search.ErrLimit) {
		t.Errorf("without the graph: got %v", err)
	}
	b.Positions = 1000
	_, _ = b.Graph(t.Context(), model.Slides)
	b.Positions = 0
	if has, err := b.Has(t.Context(), "crossing"); !has || err != nil {
		t.Errorf("with the graph: got %v, %v", has, err)
	}
}
