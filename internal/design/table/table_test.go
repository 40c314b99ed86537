package table

import (
	"slices"
	"testing"

	"gridlock/model"
)

func TestNamesSortByTheirNumbers(t *testing.T) {
	var rows []Row
	for _, name := range []string{"2-10", "b", "10-1", "2-9", "A"} {
		rows = append(rows, Row{Puzzle: model.Puzzle{Name: name}})
	}
	if got := Columns[1].Order(len(rows), func(i int) Row { return rows[i] }, false); !slices.Equal(got, []int{3, 0, 2, 4, 1}) {
		t.Errorf("got %v", got)
	}
}
