package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/base/phrase"
)

// Fyne's controls consume every key, so each is wrapped to pass on Escape and F1 to F3.

type Check struct {
	widget.Check
	shell *Shell
}

func (w *Check) TypedKey(event *fyne.KeyEvent) { w.shell.routeKey(event, w.Check.TypedKey) }

// NewCheck calls clicked, which may be nil, for the user's changes.
func (s *Shell) NewCheck(label string, clicked func(bool)) *Check {
	w := &Check{shell: s}
	w.Text, w.OnChanged = label, clicked
	w.ExtendBaseWidget(w)
	return w
}

// Display sets the box without calling its handler.
func (w *Check) Display(checked bool) *Check {
	if w.Checked != checked {
		w.Checked = checked
		w.Refresh()
	}
	return w
}

type Select struct {
	widget.Select
	Groups []string // if set, the heading that each option stands under
	shell  *Shell
}

func (w *Select) TypedKey(event *fyne.KeyEvent) {
	if slices.Contains([]fyne.KeyName{fyne.KeySpace, fyne.KeyUp, fyne.KeyDown}, event.Name) && w.Groups != nil {
		w.showGroups()
	} else {
		w.shell.routeKey(event, w.Select.TypedKey)
	}
}

func (w *Select) Tapped(event *fyne.PointEvent) {
	if w.Groups == nil {
		w.Select.Tapped(event)
	} else {
		w.showGroups()
	}
}

func (w *Select) showGroups() {
	menu := fyne.NewMenu("")
	for i, option := range w.Options {
		if i > 0 && w.Groups[i] != w.Groups[i-1] {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		if w.Groups[i] != "" && slices.Index(w.Groups, w.Groups[i]) == i {
			menu.Items = append(menu.Items, &fyne.MenuItem{Label: w.Groups[i], Disabled: true})
		}
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: option, Checked: option == w.Selected, Action: func() { w.SetSelectedIndex(i) }})
	}
	widget.ShowPopUpMenuAtRelativePosition(menu, w.shell.Window.Canvas(), fyne.NewPos(0, w.Size().Height), w)
}

// NewSelect starts on the first option, and calls chosen, which may be nil, with
// the index of the user's choice.
func (s *Shell) NewSelect(options []string, chosen func(int)) *Select {
	w := &Select{shell: s}
	w.Options, w.Selected = options, options[0]
	if chosen != nil {
		w.OnChanged = func(string) { chosen(w.SelectedIndex()) }
	}
	w.ExtendBaseWidget(w)
	return w
}

// Display selects an option, if it exists, without calling the handler.
func (w *Select) Display(option string) *Select {
	if w.Selected != option && slices.Contains(w.Options, option) {
		w.Selected = option
		w.Refresh()
	}
	return w
}

type Slider struct {
	widget.Slider
	shell *Shell
}

func (w *Slider) TypedKey(event *fyne.KeyEvent) { w.shell.routeKey(event, w.Slider.TypedKey) }

// NewSlider calls moved for the user's changes.
func (s *Shell) NewSlider(least, most int, moved func(int)) *Slider {
	w := &Slider{shell: s}
	w.Min, w.Max, w.Step, w.OnChanged = float64(least), float64(most), 1, func(value float64) { moved(int(value)) }
	w.ExtendBaseWidget(w)
	return w
}

// Display sets the value and its maximum without calling the handler.
func (w *Slider) Display(value, most int) {
	if w.Value != float64(value) || w.Max != float64(most) {
		w.Value, w.Max = float64(value), float64(most)
		w.Refresh()
	}
}

// Named returns the label of a choice that is its own name, such as a tier or a metric.
func Named[T ~string](choice T) string { return phrase.Capital(string(choice)) }
