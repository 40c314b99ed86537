package notation_test

import (
	"strings"
	"testing"

	"gridlock/model"
)

func TestJSONHoldsBoardsInAnyShape(t *testing.T) {
	list, object := `["`+strings.ReplaceAll(lunar, "/", `", "`)+`"]`, func(keys string) string { return `{"board": "` + lunar + `", ` + keys + "}\n" }
	want(t, []reading{
		{`[["","","","",""], ["A",".","C"," ",""], ["","","D","",""], ["","","X","",""], ["B","","","",""]]`, lunar},
		{"[" + list + ", " + list + "]", lunar + " | " + lunar},
		{`["` + lunar + `", "` + rush + `"] ` + list, lunar + " | " + rush + " | " + lunar},
		{`{"size": "4x4", "game": "rush", "board": ["..a.xxa.........", "..a.xxa........."]}`, small + " | " + small},
		{"Above\n{\n\u00a0\"board\":\u2003" + list + "\n}\n" + list, "Above=" + lunar + " | " + lunar},
		{object(`"name": "a` + "\u00a0" + `b"`), "a\u00a0b=" + lunar},
		{object(`"name": null, "levels": 3`), `~1: nothing is read from the key "levels" | ` + lunar},
		{object(`"by": 1`) + object(`"by": 2, "Players": 3`), `~1: nothing is read from the key "by" | ` + lunar + ` | ~2: nothing is read from the key "Players" | ` + lunar},
		{strings.Repeat("[", 7) + list + strings.Repeat("]", 7), lunar},
		{strings.Repeat("[", 8) + list + strings.Repeat("]", 8) + "\n" + lunar, "1: the JSON is nested more than 8 deep"},
		{object(`"name": ["a"]`) + list, `1: "name" needs text in quotes | ` + lunar},
		{`{"board": 7}` + "\n" + `{"board": ""}` + "\n[]\n" + list, `1: "7" is not a board | 2: "\"\"" is not a board | 3: "[]" is not a board | ` + lunar},
		{"[" + list + ", [" + list + ", 7]]", lunar + " | " + lunar + ` | 1: item 2: item 2: "7" is not a board`},
	})
}

func TestLevelDataIsReadStrictly(t *testing.T) {
	data := func(format, keys string) string {
		level := `{"game": "lunar", "rows": 5, "cols": 5, "board": ["` + strings.ReplaceAll(lunar, "/", `", "`) + `"]`
		return `{"format": ` + format + `, "title": "Set", "levels": [` + level + ", " + keys + "}, " + level + "}]}"
	}
	want(t, []reading{
		{data("1", `"name": "One", "port": {"row": 2, "col": 2}`), "One=" + lunar + " | " + lunar},
		{data("1", `"port": {"row": 2, "col": 1}`), `1: level 1: "port" is not the centre | ` + lunar},
		{data("1", `"gaps": [1]`), `1: level 1: "gaps" may change what the board means | ` + lunar},
		{data("2", `"name": ""`), "1: this level data is format 2, from a newer Gridlock"},
		{`{"levels": []}`, `1: this JSON has "levels", but is not Gridlock's level data`},
		{`{"format": 1, "levels": 3}`, `1: the level data is damaged: "levels" needs a list`},
	})
	pack, err := model.ReadPack(strings.NewReader(data("1", `"metric": "runs", "chapter": "c", "tags": ["t"], "notes": "n"`)), model.ReadOptions{})
	if p := pack.Puzzles[0]; err != nil || pack.Title != "Set" || pack.Metric(model.Lunar) != model.Runs || p.Chapter != "c" || p.Notes != "n" || p.Tags != model.NewTags("t") {
		t.Errorf("got %+v, %v", pack, err)
	}
}
