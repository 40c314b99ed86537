package model_test

import (
	"cmp"
	"reflect"
	"strings"
	"testing"
	"time"

	"gridlock/model"
)

const statedPack = `format = 4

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
credit = { slip = 1, longer = 0.25 }
secret = true
words = "Due on Friday."

[[puzzle]]
board = "....../....../xx..../....../....../......"
`

func TestAProblemOpensAndIsWrittenBack(t *testing.T) {
	down, _ := model.ParseLot("5x7 down:4")
	want := &model.Problem{
		Purpose: model.Homework, Game: model.Rush, Metric: model.Slides, Lots: []model.Variant{model.Rush.Variant(), down}, Walls: 2, Positions: 8000,
		TimeLimit: 2500 * time.Millisecond, MemoryMiB: 256, Weights: map[string]int{"Long": 3, "Short": 1}, Credit: &model.Credit{Slip: 1, Longer: 0.25}, Secret: true, Words: "Due on Friday.",
	}
	for _, text := range []string{statedPack, rewritten(t, statedPack)} {
		if pack, err := readPack(text); err != nil || !reflect.DeepEqual(pack.Problem, want) || !strings.HasPrefix(text, "format = 4\n") {
			t.Errorf("got %+v and %v from\n%s", pack.Problem, err, text)
		}
	}
}

func TestAProblemWithNoCreditStaysFormat3(t *testing.T) {
	text := rewritten(t, strings.Replace(statedPack, "credit = { slip = 1, longer = 0.25 }\n", "", 1))
	if !strings.HasPrefix(text, "format = 3\n") || strings.Contains(text, "credit") {
		t.Errorf("got\n%s", text)
	}
}

func TestOnlyHomeworkHasWeights(t *testing.T) {
	if err := (model.Problem{Purpose: model.Contest, Game: model.Rush, Weights: map[string]int{"A": 1}}).Check(); err == nil {
		t.Error("a contest has weights")
	}
}

func TestAProblemsFaults(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{`for = "homework"`, "", `it needs for = "homework" or "contest"`},
		{`"homework"`, `"exam"`, `unknown purpose "exam"`},
		{`"homework"`, `"contest"`, "only homework has credit"},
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
		{"[[puzzle]]", "[[puzzle]]\nboard = '" + rush + "'\n[problem]\nfor = 'contest'\ngame = 'rush'\n[[puzzle]]", "the problem is stated twice"},
		{"secret", "hidden", "hidden"},
		{"format = 4", "format = 2", "a problem needs format = 3"},
		{"format = 4", "format = 3", "a problem's credit needs format = 4"},
		{"slip = 1,", "slip = 90,", "the credit must be from 0 to 1"},
		{"0.25", "-0.25", "the credit must be from 0 to 1"},
		{"0.25", "nan", "the credit must be from 0 to 1"},
		{"slip = 1,", "", "with both parts"},
		{"{ slip = 1, longer = 0.25 }", "{}", "with both parts"},
		{"longer =", "long =", "with both parts"},
		{"0.25", `"25%"`, "credit is a table such as"},
	} {
		if _, err := readPack(strings.Replace(statedPack, c.old, c.with, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.with, err, c.want)
		}
	}
}

func TestAProblemMayReachEachLimit(t *testing.T) {
	for _, p := range []model.Problem{
		{Game: model.Lunar},
		{Game: model.Rush, TimeLimit: time.Millisecond, MemoryMiB: 128, Credit: &model.Credit{}, Weights: map[string]int{"A": 0, "B": 1}},
		{Game: model.Rush, Walls: 99, Positions: 2_000_000, TimeLimit: time.Hour, MemoryMiB: 65_536, Credit: &model.Credit{Slip: 1, Longer: 1}, Weights: map[string]int{"A": 10_000}},
		{Game: model.Rush, Purpose: model.Contest},
	} {
		p.Purpose = cmp.Or(p.Purpose, model.Homework)
		if err := p.Check(); err != nil {
			t.Errorf("%+v: %v", p, err)
		}
	}
}

func TestOnlyARushHourProblemHasLotsWallsOrPositions(t *testing.T) {
	for _, p := range []model.Problem{
		{Game: model.Lunar, Walls: 1}, {Game: model.Lunar, Positions: 1}, {Game: model.Lunar, Lots: []model.Variant{model.Rush.Variant()}},
		{Game: model.Rush, Lots: []model.Variant{model.Lunar.Variant()}},
	} {
		p.Purpose = model.Contest
		if err := p.Check(); err == nil || !strings.Contains(err.Error(), "uses the judge's board") {
			t.Errorf("%+v: got %v", p, err)
		}
	}
}

func TestAProblemNeedsAKnownGame(t *testing.T) {
	if err := (model.Problem{Purpose: model.Contest, Game: "chess"}).Check(); err == nil || err.Error() != `unknown game "chess"` {
		t.Errorf("got %v", err)
	}
}
