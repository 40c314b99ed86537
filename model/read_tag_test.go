package model_test

import (
	"fmt"
	"strings"
	"testing"

	"gridlock/model"
)

func TestASquareGridDoesNotOverrideTheSizeInItsTag(t *testing.T) {
	_, err := model.ParseBoard("game=rush size=7x8\nxx.....\n" + strings.Repeat(".......\n", 6))
	if want := "row 1 has 7 squares; a 7×8 row has 8"; !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
