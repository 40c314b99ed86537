package notation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// The notations leave the rules to package model, so these tests read through it.

const (
	lunar = boardtest.LunarExample
	rush  = boardtest.RushExample
	small = "game=rush size=4x4 exit=right:2 ..a./xxa./..../...."
)

func rows(oneLine string) string { return strings.ReplaceAll(oneLine, "/", "\n") + "\n" }

// cells parts the squares by commas, as a spreadsheet does.
func cells(oneLine string) (text string) {
	for row := range strings.SplitSeq(oneLine, "/") {
		text += strings.ReplaceAll(strings.Join(strings.Split(row, ""), ","), ".", "") + "\n"
	}
	return text
}

// A reading is a text and what it yields, parted by " | ": the start of each "name=board", of
// each "line: fault", of each warning after "!", and of each remark after "~".
type reading struct{ text, want string }

func wantReadings(t *testing.T, opts model.ReadOptions, readings []reading) {
	t.Helper()
	for _, r := range readings {
		var got []string
		opts.Warn = func(w *model.ReadError) {
			got = append(got, fmt.Sprint(map[bool]string{true: "~", false: "!"}[w.Remark], w.Line, ": ", w.Err))
		}
		for p, err := range model.Read(strings.NewReader(r.text), opts) {
			if err != nil {
				got = append(got, strings.TrimPrefix(err.Error(), "line "))
			} else {
				got = append(got, strings.TrimPrefix(p.Name+"="+p.Board.String(), "="))
			}
		}
		if !slices.EqualFunc(got, strings.Split(r.want, " | "), strings.HasPrefix) {
			t.Errorf("reading %.400q\ngot  %.600s\nwant %.600s", r.text, strings.Join(got, " | "), r.want)
		}
	}
}

func want(t *testing.T, readings []reading) {
	t.Helper()
	wantReadings(t, model.ReadOptions{}, readings)
}
