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

func TestNumbersInNamesSortByValueEvenWithZeros(t *testing.T) {
	names := []string{"Level 0", "level 1", "Level 02", "Level 10", "Level 10 b", "Level 100", "Zebra"}
	got := Columns[1].Order(len(names), func(i int) Row { return Row{Puzzle: model.Puzzle{Name: names[i]}} }, true)
	if !slices.Equal(got, []int{6, 5, 4, 3, 2, 1, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestSortingKeepsEqualRowsInOrderAndEmptyOnesLast(t *testing.T) {
	chapters := []string{"", "b", "a", "b", "", "a"}
	for descending, want := range map[bool][]int{false: {2, 5, 1, 3, 0, 4}, true: {1, 3, 2, 5, 0, 4}} {
		got := Columns[2].Order(len(chapters), func(i int) Row { return Row{Puzzle: model.Puzzle{Chapter: chapters[i]}} }, descending)
		if !slices.Equal(got, want) {
			t.Errorf("descending %v: got %v", descending, got)
		}
	}
}
