package notation

import (
	"encoding/json"
	"errors"
	"fmt"
)

// levelData is what the json export writes. A level's pieces, par and solution
// follow from its board, and are not read.
type levelData struct {
	Format int
	Title  string
	Levels []struct {
		Name, Chapter, Notes, Game, Metric string
		Tags, Board                        []string
		Rows, Cols                         int
		Exit                               *struct {
			Side string
			Lane int
		}
	}
}

func (t *Text) readLevelData(raw json.RawMessage, number int) {
	var data levelData
	switch err := json.Unmarshal(raw, &data); {
	case data.Format > 1:
		t.Fail(number, fmt.Errorf("this level data is format %d, from a newer Gridlock; update it", data.Format))
		return
	case err != nil && data.Format == 1:
		t.Fail(number, fmt.Errorf("the level data is damaged: %w", err))
		return
	case data.Format != 1:
		t.Fail(number, errors.New(`this JSON has "levels", but is not Gridlock's level data`))
		return
	}
	metrics := map[string]string{}
	for i, l := range data.Levels {
		tag := Tag{Game: l.Game, Size: fmt.Sprintf("%dx%d", l.Rows, l.Cols)}
		if l.Exit != nil {
			tag.Exit = fmt.Sprintf("%s:%d", l.Exit.Side, l.Exit.Lane+1)
		}
		if l.Metric != "" {
			metrics[l.Game] = l.Metric
		}
		t.Add(Entry{
			Grid: tag.oneLine(l.Board, number), Tag: tag, Line: number, Item: fmt.Sprintf("level %d: ", i+1),
			Name: l.Name, Notes: l.Notes, Chapter: l.Chapter, Tags: l.Tags,
		})
	}
	t.Head(data.Title, metrics)
}
