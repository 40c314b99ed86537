package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Form has rows that can be replaced. Fyne's form, once shown, keeps its old controls beside the new labels.
type Form struct{ Content *fyne.Container }

func NewForm() *Form { return &Form{container.NewStack()} }

func (f *Form) Set(rows ...*widget.FormItem) {
	f.Content.Objects = []fyne.CanvasObject{widget.NewForm(rows...)}
	f.Content.Refresh()
}
