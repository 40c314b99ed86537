package solver_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

func TestTheMoveLimitIsInclusive(t *testing.T) {
	b := board(t, "game=lunar #..../A.C../..D../..X../B....") // the gap makes it non-standard, so limits apply
	_, err := solver.Limit{Moves: 2}.Solve(t.Context(), b, "")
	if undecided, ok := errors.AsType[*solver.UndecidedError](err); !ok || undecided.AtLeast != 3 {
		t.Errorf("got %v", err)
	}
	if s, err := (solver.Limit{Moves: 3}).Solve(t.Context(), b, ""); err != nil || s.Count() != 3 {
		t.Errorf("got %v, %v", s, err)
	}
}

func TestLimitsDoNotApplyToStandardBoards(t *testing.T) {
	for text, count := range map[string]int{boardtest.Published[8].Board: 14, boardtest.RushExample: 16} {
		if a, err := (solver.Limit{Positions: 1, Moves: 1}).Analyze(t.Context(), board(t, text), ""); err != nil || a.Count() != count || a.TooMany {
			t.Errorf("%s: got %d, too many %v, %v", text, a.Count(), a.TooMany, err)
		}
	}
}

func TestTheSolutionAndIdlePiecesAreKnownDespiteTooManyPositions(t *testing.T) {
	tight := solver.Limit{Positions: 300}
	a, err := tight.Analyze(t.Context(), board(t, "game=lunar size=7x7 AB.X..C/......./D.....E/......./...F.../......./G.....H"), "")
	if err != nil || !a.TooMany || a.Count() != 1 || a.Positions != 0 || string(a.Idle) != "ABCDEGH" {
		t.Errorf("got %+v, %v", a, err)
	}
	_, err = tight.Others(t.Context(), a.Solution, 5)
	if undecided, ok := errors.AsType[*solver.UndecidedError](err); !ok || undecided.AtLeast != 1 {
		t.Errorf("other solutions give %v", err)
	}
}

func TestACancelledSearchNeverGivesAWrongAnswer(t *testing.T) {
	s := solve(t, board(t, "...../A.XB./...../...../..C.."), "")
	for checks := -20; checks <= 2; checks++ { // cancel earlier each time
		cancelled := func() context.Context { return &cancelledLater{t.Context(), checks} }
		if a, err := solver.Analyze(cancelled(), s.Board, ""); err == nil && (a.Count() != 3 || a.Positions == 0 || a.MaybeIdle != nil || checks == 2) || err != nil && !errors.Is(err, context.Canceled) {
			t.Errorf("got %+v, %v", a, err)
		}
		if has, err := (solver.Limit{}).Has(cancelled(), s, solver.Crossing); has == errors.Is(err, context.Canceled) {
			t.Errorf("got %v, %v", has, err)
		}
	}
}

func TestABoardWithNothingToSolveHasNoIdeasAndNoOtherSolutions(t *testing.T) {
	for _, text := range []string{"A..../...../..X../...../.....", "X..../...../...../...../.....", boardtest.EmptyLots[0]} {
		s := solve(t, board(t, text), "")
		others, err := solver.Limit{}.Others(t.Context(), s, 5)
		if has, _ := (solver.Limit{}).Has(t.Context(), s, solver.Everyone); has || others != nil || err != nil {
			t.Errorf("%s: got %v, %v, %v", text, has, others, err)
		}
	}
}

func TestIdeasOfTheSimplestBoards(t *testing.T) {
	for text, want := range map[string][]solver.Idea{
		boardtest.EmptyLots[1]:                      {solver.Everyone},
		"aa..../....../...xx./....../....../......": nil,
		"..aab./.cccb./..xxb./...dee/...d../...dff": {solver.Detour, solver.Everyone},
		"..X../...../...../..A../.....":             nil,
		"...../A.XB./...../...../..C..":             {solver.Crossing},
	} {
		s := solve(t, board(t, text), model.Slides)
		got := slices.DeleteFunc([]solver.Idea{solver.Detour, solver.Everyone, solver.Crossing}, func(idea solver.Idea) bool {
			has, _ := solver.Limit{}.Has(t.Context(), s, idea)
			return !has
		})
		if !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", text, got, want)
		}
	}
}

func TestAnUndecidedBoardTellsItsBounds(t *testing.T) {
	best := solve(t, board(t, boardtest.RushExample), model.Slides)
	for want, err := range map[string]*solver.UndecidedError{"at least 5 moves": {AtLeast: 5}, "5 to 8 moves": {AtLeast: 5, Best: &best}} {
		if !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func TestAnIdeaThatExceedsTheLimitIsUndecided(t *testing.T) {
	s := solve(t, board(t, "game=lunar size=7x7 .A...../XB....C/......./......./......./Y....../.....Z."), model.Slides)
	has, err := solver.Limit{Positions: 1}.Has(t.Context(), s, solver.Crossing)
	if undecided, ok := errors.AsType[*solver.UndecidedError](err); has || !ok || undecided.AtLeast != s.Count() {
		t.Errorf("got %v, %v", has, err)
	}
}
