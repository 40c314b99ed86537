package judging

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

// weightFields has a field for each chapter that has secret cases or a weight.
type weightFields struct {
	content fyne.CanvasObject
	fields  map[string]*widgets.Entry
}

func newWeightFields(f *problemForm, puzzles []model.Puzzle) weightFields {
	grid, w := container.NewGridWithColumns(3), weightFields{fields: map[string]*widgets.Entry{}}
	var names []string
	for _, p := range puzzles {
		if !p.Sample && p.Chapter != "" && !slices.Contains(names, p.Chapter) {
			names = append(names, p.Chapter)
		}
	}
	for _, name := range append(names, slices.Sorted(maps.Keys(f.given.Weights))...) {
		if w.fields[name] == nil {
			w.fields[name] = f.entry("", "")
			grid.Add(captioned(phrase.Excerpt(name), w.fields[name]))
		}
		if weight, has := f.given.Weights[name]; has {
			w.fields[name].Display(strconv.Itoa(weight))
		}
	}
	if w.content = widgets.Fixed(1, min(grid.MinSize().Height, 100), container.NewVScroll(grid)); len(w.fields) == 0 {
		w.content = widgets.Caption("Every case is worth the same. Put cases in chapters to give them weights.")
	}
	return w
}

func captioned(caption string, number *widgets.Entry) fyne.CanvasObject {
	return widgets.Border(nil, nil, nil, widgets.Fixed(44, 0, number), widgets.Caption(caption).Aligned(fyne.TextAlignTrailing))
}

func (w weightFields) read() (weights map[string]int, err error) {
	for _, name := range slices.Sorted(maps.Keys(w.fields)) {
		if strings.TrimSpace(w.fields[name].Text) == "" {
			continue
		} else if weights == nil {
			weights = map[string]int{}
		}
		var fault error
		weights[name], fault = wholeNumber(w.fields[name], fmt.Sprintf("the weight of %q", phrase.Excerpt(name)))
		err = cmp.Or(err, fault)
	}
	return weights, err
}
