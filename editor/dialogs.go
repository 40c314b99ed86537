package editor

import (
	"context"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/phrase"
)

// A modal is a dialog. Unlike Fyne's own, it takes Enter and Escape.
type modal struct {
	editor  *Editor
	title   string
	popUp   *widget.PopUp
	buttons []*button
}

// An answer is a dialog's button. The first is what Escape means, and the last
// is what Enter means.
type answer struct {
	label string
	then  func() // may be nil
}

func (e *Editor) showDialog(title string, content fyne.CanvasObject, answers ...answer) *modal {
	m := &modal{editor: e, title: title}
	row := container.NewHBox(layout.NewSpacer())
	for _, a := range answers {
		b := e.newButton(a.label, nil, "", always(func() {
			if m.close(); a.then != nil {
				a.then()
			}
		}))
		m.buttons = append(m.buttons, b)
		row.Add(fixed(max(b.MinSize().Width+12, 84), 0, b))
	}
	last := m.buttons[len(answers)-1].primary()
	header := newText(title, theme.SizeNameSubHeadingText, theme.ColorNameForeground).bold()
	m.popUp = widget.NewModalPopUp(padded(container.NewBorder(header, container.NewPadded(row), nil, nil, content)), e.window.Canvas())
	e.dialogs = append(e.dialogs, m)
	e.status.explain("")
	m.popUp.Show()
	m.fit()
	e.window.Canvas().Focus(last)
	return m
}

func (m *modal) fit() {
	m.popUp.Resize(m.popUp.MinSize()) // wrapped text knows its height only once it has a width
	m.popUp.Resize(m.popUp.MinSize())
}

// close hides m. Fyne hides the dialogs over it too, so those are shown again.
func (m *modal) close() {
	e := m.editor
	i := slices.Index(e.dialogs, m)
	if i < 0 {
		return
	}
	above := slices.Clone(e.dialogs[i+1:])
	for _, d := range slices.Backward(e.dialogs[i:]) {
		d.popUp.Hide()
	}
	for _, d := range above {
		d.popUp.Show()
	}
	if e.dialogs = slices.Delete(e.dialogs, i, i+1); len(e.dialogs) == 0 {
		e.focusBoard()
	}
}

// dismissDialog gives the top dialog its first answer, and reports whether there
// was one.
func (e *Editor) dismissDialog() bool {
	if len(e.dialogs) == 0 {
		return false
	}
	e.dialogs[len(e.dialogs)-1].buttons[0].OnTapped()
	return true
}

const dialogWidth = 460

// ask shows a message with some answers. Long messages scroll.
func (e *Editor) ask(title, message string, answers ...answer) {
	const mostLines = 100
	lines := strings.Split(message, "\n")
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], "… and "+phrase.Number(more)+" more")
	}
	body := plain(strings.Join(lines, "\n")).wrapped()
	body.Resize(fyne.NewSize(dialogWidth, 0))
	e.showDialog(title, fixed(dialogWidth, min(body.MinSize().Height+4, 320), container.NewVScroll(body)), answers...)
}

func (e *Editor) showError(title string, err error) {
	e.ask(title, sentence(err.Error()), answer{label: "Close"})
}

// runTask does slow work in the background, and then what the work returns. If
// it takes long enough to notice, a dialog offers to cancel it.
func (e *Editor) runTask(title string, work func(ctx context.Context) (then func())) {
	var waiting *modal
	finished := false
	e.task.Start(func(ctx context.Context, deliver func(func())) {
		defer time.AfterFunc(250*time.Millisecond, func() {
			deliver(func() {
				if !finished {
					waiting = e.showDialog(title, fixed(320, 0, widget.NewProgressBarInfinite()), answer{"Cancel", e.task.Cancel})
				}
			})
		}).Stop()
		then := work(ctx)
		deliver(func() {
			if finished = true; waiting != nil {
				waiting.close()
			}
			then()
		})
	})
}
