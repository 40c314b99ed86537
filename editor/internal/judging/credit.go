package judging

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

// creditFields hold the credit as percentages. Both are empty for homework that states none, which keeps its marks.
func (f *problemForm) creditFields() (content fyne.CanvasObject, read func() (*model.Credit, error)) {
	slip, longer, given := f.entry("80", ""), f.entry("70", ""), f.given.Credit
	if f.given.Purpose != model.Homework {
		given = model.DefaultCredit()
	}
	if given != nil {
		slip.Display(fmt.Sprintf("%.10g", 100*given.Slip))
		longer.Display(fmt.Sprintf("%.10g", 100*given.Longer))
	}
	return container.NewGridWithColumns(3, captioned("Slip of form", slip), captioned("Not shortest", longer)), func() (*model.Credit, error) {
		if strings.TrimSpace(slip.Text+longer.Text) == "" {
			return nil, nil
		}
		// The exponent divides by 100 with no rounding error.
		forSlip, slipErr := strconv.ParseFloat(strings.Trim(slip.Text, " %")+"e-2", 64)
		forLonger, longerErr := strconv.ParseFloat(strings.Trim(longer.Text, " %")+"e-2", 64)
		if slipErr != nil || longerErr != nil {
			return nil, errors.New("the credit needs two percentages, such as 90 and 50")
		}
		return &model.Credit{Slip: forSlip, Longer: forLonger}, nil
	}
}

// weightFields has a field for each chapter that has secret cases or a weight.
func (f *problemForm) weightFields(puzzles []model.Puzzle) (content fyne.CanvasObject, read func() (map[string]int, error)) {
	grid, fields := container.NewGridWithColumns(3), map[string]*widgets.Entry{}
	secret := lists.Filter(puzzles, func(p model.Puzzle) bool { return !p.Sample && p.Chapter != "" })
	for _, name := range append(lists.Map(secret, func(p model.Puzzle) string { return p.Chapter }), slices.Sorted(maps.Keys(f.given.Weights))...) {
		if fields[name] == nil {
			fields[name] = f.entry("", "")
			grid.Add(captioned(phrase.Excerpt(name), fields[name]))
		}
		if weight, has := f.given.Weights[name]; has {
			fields[name].Display(strconv.Itoa(weight))
		}
	}
	if content = widgets.Fixed(1, min(grid.MinSize().Height, 100), container.NewVScroll(grid)); len(fields) == 0 {
		content = widgets.Caption("Every case is worth the same. Put cases in chapters to give them weights.")
	}
	return content, func() (weights map[string]int, err error) {
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			if strings.TrimSpace(fields[name].Text) == "" {
				continue
			} else if weights == nil {
				weights = map[string]int{}
			}
			var fault error
			weights[name], fault = wholeNumber(fields[name], fmt.Sprintf("the weight of %q", phrase.Excerpt(name)))
			err = cmp.Or(err, fault)
		}
		return weights, err
	}
}

func captioned(caption string, number *widgets.Entry) fyne.CanvasObject {
	return widgets.Border(nil, nil, nil, widgets.Fixed(44, 0, number), widgets.Caption(caption).Aligned(fyne.TextAlignTrailing))
}
