package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Form has rows that can change. Fyne's, once shown, keeps its first controls under the new labels.
type Form struct{ Content *fyne.Container }

// NewForm is empty.
func NewForm() *Form { return &Form{container.NewStack()} }

// Set replaces the rows.
func (f *Form) Set(rows ...*widget.FormItem) {
	f.Content.Objects = []fyne.CanvasObject{widget.NewForm(rows...)}
	f.Content.Refresh()
}
