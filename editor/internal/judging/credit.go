package judging

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/widgets"
	"gridlock/model"
)

// creditFields hold the credit as percentages. Both are empty for homework that states none, which keeps its marks.
type creditFields struct {
	content      fyne.CanvasObject
	slip, longer *widgets.Entry
}

func newCreditFields(f *problemForm) creditFields {
	c, given := creditFields{slip: f.entry("80", ""), longer: f.entry("70", "")}, f.given.Credit
	if f.given.Purpose != model.Homework {
		given = model.DefaultCredit()
	}
	if given != nil {
		c.slip.Display(fmt.Sprintf("%.10g", 100*given.Slip))
		c.longer.Display(fmt.Sprintf("%.10g", 100*given.Longer))
	}
	c.content = container.NewGridWithColumns(3, captioned("Slip of form", c.slip), captioned("Not shortest", c.longer))
	return c
}

func (c creditFields) read() (*model.Credit, error) {
	if strings.TrimSpace(c.slip.Text+c.longer.Text) == "" {
		return nil, nil
	}
	// The exponent divides by 100 with no rounding error.
	slip, slipErr := strconv.ParseFloat(strings.Trim(c.slip.Text, " %")+"e-2", 64)
	longer, longerErr := strconv.ParseFloat(strings.Trim(c.longer.Text, " %")+"e-2", 64)
	if slipErr != nil || longerErr != nil {
		return nil, errors.New("the credit needs two percentages, such as 90 and 50")
	}
	return &model.Credit{Slip: slip, Longer: longer}, nil
}
