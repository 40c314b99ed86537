package export

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestEveryValidBoardReadsBackFromLevelData(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		for _, b := range rapid.SliceOfN(boardtest.ValidBoards(), 10, 10).Draw(t, "boards") {
			var c card
			c.Board = b
			level, _ := json.Marshal(recordOf(c))
			if back, err := model.ParseBoard(`{"format": 1, "levels": [` + string(level) + "]}"); back != b {
				t.Fatalf("%s\nreads back as %s, %v", level, back, err)
			}
		}
	})
}
