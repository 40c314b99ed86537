package pergame

import (
	"testing"

	"gridlock/model"
)

func TestAMissingGameIsNamedAtOnce(t *testing.T) {
	defer func() {
		if got := recover(); got != "Rush Hour has no entry in a table of int" {
			t.Errorf("got %v", got)
		}
	}()
	Table(map[model.Game]int{model.Lunar: 1})
}
