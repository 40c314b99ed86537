package model_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"gridlock/model"
)

const statedPack = `format = 3

[problem]
for = "homework"
game = "rush"
metric = "slides"
lots = ["6x6 right:3", "5x7 down:4"]
walls = 2
positions = 8000
seconds = 2.5
mebibytes = 256
weights = { "Long" = 3, "Short" = 1 }
secret = true
words = "Due on Friday."

[[puzzle]]
board = "....../....../xx..../....../....../......"
`

func TestAProblemOpensAndIsWrittenBack(t *testing.T) {
	down, _ := model.ParseLot("5x7 down:4")
	want := &model.Problem{
		Purpose: model.Homework, Game: model.Rush, Metric: model.Slides, Lots: []model.Variant{model.Rush.Variant(), down}, Walls: 2, Positions: 8000,
		TimeLimit: 2500 * time.Millisecond, MemoryMiB: 256, Weights: map[string]int{"Long": 3, "Short": 1}, Secret: true, Words: "Due on Friday.",
	}
	for _, text := range []string{statedPack, rewritten(t, statedPack)} {
		if pack, err := readPack(text); err != nil || !reflect.DeepEqual(pack.Problem, want) || !strings.HasPrefix(text, "format = 3\n") {
			t.Errorf("got %+v and %v from\n%s", pack.Problem, err, text)
		}
	}
}

func TestAProblemsFaults(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{`for = "homework"`, "", `it needs for = "homework" or "contest"`},
		{`"homework"`, `"exam"`, `unknown purpose "exam"`},
		{`"homework"`, `"contest"`, "only homework has weights"},
		{`"rush"`, `"lunar"`, "uses the judge's board"},
		{`"slides"`, `"runs"`, "cannot count runs"},
		{"5x7 down:4", "13x13", "4 to 12 rows"},
		{"5x7 down:4", "", "a lot needs a size"},
		{"walls = 2", "walls = -1", "the walls must be"},
		{"8000", "2000001", "the positions must be"},
		{"2.5", "nan", "the time limit must be"},
		{"2.5", "3601", "the time limit must be"},
		{"256", "127", "the memory limit must be"},
		{`"Long" = 3`, `"Long" = -3`, `the weight of "Long" must be`},
		{`"Long" = 3`, `"Long" = 0.5`, "weights is a table of whole numbers"},
		{`3, "Short" = 1`, "0", "every weight is 0"},
		{"secret", "hidden", "hidden"},
		{"format = 3", "format = 2", "needs format = 3"},
	} {
		if _, err := readPack(strings.Replace(statedPack, c.old, c.with, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.with, err, c.want)
		}
	}
}
