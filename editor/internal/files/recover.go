package files

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/recovery"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
)

// offerRecovery shows a dialog for work that a crash interrupted. Work that the user chose not to save is only
// mentioned in the status line.
func (f *Files) offerRecovery() {
	drafts := f.parts.File.Drafts()
	if lost := slices.DeleteFunc(slices.Clone(drafts), func(d recovery.Draft) bool { return d.Discarded }); len(lost) > 0 {
		dismiss := func() {
			for _, d := range lost {
				f.shell.Do(d.Dismiss)
			}
		}
		f.showDrafts("Gridlock was closed before this work was saved.", lost, widgets.Answer{Label: "Later"}, widgets.Answer{Label: "Don't ask again", Then: dismiss})
	} else if len(drafts) > 0 {
		f.shell.Status.Tell("Closed something without saving? File > Recover unsaved work brings it back.")
	}
}

// Recover lists the drafts of unsaved work, for the user to open one.
func (f *Files) Recover() error {
	drafts := f.parts.File.Drafts()
	if len(drafts) == 0 {
		return errors.New("there is no unsaved work to recover")
	}
	f.showDrafts("Packs that were closed without being saved, newest first.", drafts, widgets.Cancel)
	return nil
}

func (f *Files) showDrafts(intro string, drafts []recovery.Draft, answers ...widgets.Answer) {
	var dialog *widgets.Dialog
	restore := func(d recovery.Draft) {
		dialog.Close()
		f.confirmClose(func() {
			if err := f.parts.File.Recover(d); err != nil {
				f.shell.ShowError("Cannot recover "+d.Name, err)
				return
			}
			f.shell.Status.Tell(fmt.Sprintf("Recovered %s. It is not saved yet.", d.Name))
		})
	}
	rows, label := container.NewVBox(), "Recover"
	for _, d := range drafts {
		about := widgets.Tight(widgets.Heading(phrase.Excerpt(phrase.OneLine(d.Name))), widgets.Caption(fmt.Sprintf("%s, %s", phrase.Count(d.Puzzles, "puzzle"), d.Time.Format("2 January at 15:04"))))
		var action fyne.CanvasObject
		if len(drafts) > 1 {
			label = "Recover the newest"
			action = container.NewPadded(container.NewCenter(f.shell.NewButton("Recover", nil, "", widgets.Always(func() { restore(d) }))))
		}
		rows.Add(widgets.OnSurface(widgets.CardColour, 8, widgets.Border(nil, nil, nil, action, about)))
	}

	list := widgets.Fixed(widgets.DialogWidth, min(rows.MinSize().Height, 300), widgets.Scrolling(rows))
	dialog = f.shell.ShowDialog("Recover unsaved work", container.NewVBox(widgets.Plain(intro), list), append(answers, widgets.Answer{Label: label, Then: func() { restore(drafts[0]) }})...)
}
