package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"gridlock/internal/base/textio"
)

// A levelRecord is what the json export writes. Its pieces, par and solution follow from
// its board, and are not read.
type levelRecord struct {
	Name, Chapter, Notes, Caption, Game, Metric string
	Tags, Board                                 []string
	Rows, Cols                                  textio.Whole
	Port                                        *struct{ Row, Col textio.Whole }
	Exit                                        *struct {
		Side string
		Lane *textio.Whole
	}
}

func (l levelRecord) tag() Tag {
	tag := Tag{Game: l.Game, Size: fmt.Sprintf("%dx%d", l.Rows, l.Cols)}
	switch {
	case l.Port != nil && (l.Port.Row != l.Rows/2 || l.Port.Col != l.Cols/2):
		tag.Fault = `"port" is not the centre, where Gridlock's always is`
	case l.Exit != nil && l.Exit.Lane == nil:
		tag.Fault = `"exit" needs its "lane"`
	case l.Exit != nil:
		tag.Exit = exitAt(l.Exit.Side, int(*l.Exit.Lane))
	}
	return tag
}

func (t *Text) readLevelData(raw json.RawMessage, number int) {
	var data struct {
		Format textio.Whole
		Title  string
		Tiers  map[string]map[string][]int
		Levels []json.RawMessage
	}
	fail := func(err error) { t.Fail(number, err) }
	switch err := textio.Unmarshal(raw, &data); {
	case data.Format > 1:
		fail(fmt.Errorf("this level data is format %d, from a newer Gridlock; update it", data.Format))
		return
	case data.Format != 1:
		fail(errors.New(`this JSON has "levels", but is not Gridlock's level data`))
		return
	case err != nil:
		fail(fmt.Errorf("the level data is damaged: %w", err))
		return
	}
	t.Head(data.Title, nil, data.Tiers)
	metrics := map[string]string{}
	for i, raw := range data.Levels {
		var l levelRecord
		item := fmt.Sprintf("level %d: ", i+1)
		if err := cmp.Or(textio.Unmarshal(raw, &l), t.checkKeys(raw, number, "port")); err != nil {
			fail(fmt.Errorf("%s%w", item, err))
			continue
		}
		if l.Metric != "" {
			metrics[l.Game] = l.Metric
		}
		tag := l.tag()
		t.Add(Entry{Grid: tag.oneLine(l.Board, number), Tag: tag, Line: number, Item: item, Name: l.Name, Notes: l.Notes, Caption: l.Caption, Chapter: l.Chapter, Tags: l.Tags})
	}
	t.Head("", metrics, nil)
}
