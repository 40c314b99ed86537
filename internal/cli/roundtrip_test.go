package cli

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

func TestEveryValidBoardReadsBackFromJSONAndFromACase(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		for _, b := range rapid.SliceOfN(boardtest.ValidBoards(), 10, 10).Draw(t, "boards") {
			stated := judge.Statement{Game: b.Game(), Problem: &model.Problem{Lots: []model.Variant{b.Variant()}, Walls: 1}}
			for _, text := range []string{jsonLine(boardRecord(model.Puzzle{Board: b}, "")), stated.Input(b), commented("Level 1", b, "5 steps")} {
				if back, err := model.ParseBoard(text); back != b {
					t.Fatalf("%s\nreads back as %s, %v", strings.TrimSpace(text), back, err)
				}
			}
		}
	})
}
