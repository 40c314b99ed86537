package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/base/phrase"
)

// DialogWidth suits a few lines of text.
const DialogWidth = 460

// A Dialog is a modal dialog. Unlike Fyne's own, it handles Enter and Escape.
type Dialog struct {
	// Browse, if set, gets Up and Down as -1 and 1, whichever control has the focus.
	Browse func(by int)

	shell   *Shell
	popUp   *widget.PopUp
	dismiss func()
}

// An Answer is a dialog's button. Escape chooses the first answer, and Enter the last.
type Answer struct {
	Label string
	Then  func() // may be nil
}

// The answers that only close the dialog.
var (
	Cancel = Answer{Label: "Cancel"}
	Close  = Answer{Label: "Close"}
)

func Reply(label string, then func()) Answer { return Answer{label, then} }

// Try makes an answer whose action may be refused; the status line then says why.
func (s *Shell) Try(label string, action Action) Answer {
	return Answer{label, func() { s.Do(action) }}
}

func (s *Shell) ShowDialog(title string, content fyne.CanvasObject, answers ...Answer) *Dialog {
	d := &Dialog{shell: s}
	row := container.NewHBox(layout.NewSpacer())
	var last *Button
	for _, a := range answers {
		last = s.NewButton(a.Label, nil, "", Always(func() { d.Answer(a) }))
		row.Add(Fixed(max(last.MinSize().Width+12, 84), 0, last))
	}
	d.dismiss = func() { d.Answer(answers[0]) }
	last.Primary()
	header := NewText(title, theme.SizeNameSubHeadingText, theme.ColorNameForeground).Bold()
	d.popUp = widget.NewModalPopUp(Padded(Border(header, container.NewPadded(row), nil, nil, content)), s.Window.Canvas())
	s.dialogs = append(s.dialogs, d)
	s.Status.Explain("")
	d.popUp.Show()
	d.Fit()
	s.Focus(last)
	return d
}

// Answer closes the dialog and runs an answer.
func (d *Dialog) Answer(a Answer) {
	d.Close()
	if a.Then != nil {
		a.Then()
	}
}

// Fit resizes the dialog to its content.
func (d *Dialog) Fit() {
	d.popUp.Resize(d.popUp.MinSize()) // wrapped text knows its height only once it has a width
	d.popUp.Resize(d.popUp.MinSize())
}

// Open reports whether d, which may be nil, is still waiting for its answer.
func (d *Dialog) Open() bool { return d != nil && slices.Contains(d.shell.dialogs, d) }

// Close hides d. Fyne also hides the dialogs on top of it, so Close shows those again.
func (d *Dialog) Close() {
	if !d.Open() {
		return
	}
	s := d.shell
	i := slices.Index(s.dialogs, d)
	for _, over := range slices.Backward(s.dialogs[i:]) {
		over.popUp.Hide()
	}
	s.dialogs = slices.Delete(s.dialogs, i, i+1)
	for _, over := range s.dialogs[i:] {
		over.popUp.Show()
	}
	if !s.InDialog() {
		s.Home()
	}
}

func (s *Shell) InDialog() bool { return len(s.dialogs) > 0 }

func (s *Shell) topDialog() *Dialog { return s.dialogs[len(s.dialogs)-1] }

// Ask shows a message with some answers. Long messages scroll.
func (s *Shell) Ask(title, message string, answers ...Answer) *Dialog {
	const mostLines = 100
	lines := strings.Split(message, "\n")
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], "… and "+phrase.Number(more)+" more")
	}
	body := Plain(strings.Join(lines, "\n")).Wrapped()
	body.Resize(fyne.NewSize(DialogWidth, 0))
	return s.ShowDialog(title, Fixed(DialogWidth, min(body.MinSize().Height+4, 320), container.NewVScroll(body)), answers...)
}

func (s *Shell) ShowError(title string, err error) { s.Ask(title, phrase.Sentence(err.Error()), Close) }
