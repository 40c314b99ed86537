package editor

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
)

// offerRecovery speaks up for work that a crash interrupted. Work that the user
// chose not to save is only mentioned.
func (e *Editor) offerRecovery() {
	drafts := e.doc.Drafts()
	if lost := slices.DeleteFunc(slices.Clone(drafts), func(d document.Draft) bool { return d.Discarded }); len(lost) > 0 {
		dismiss := func() {
			for _, d := range lost {
				e.do(d.Dismiss)
			}
		}
		e.showDrafts("Gridlock was closed before this work was saved.", lost, answer{label: "Later"}, answer{"Don't ask again", dismiss})
	} else if len(drafts) > 0 {
		e.status.tell("Closed something without saving? File > Recover unsaved work brings it back.")
	}
}

func (e *Editor) onRecover() error {
	drafts := e.doc.Drafts()
	if len(drafts) == 0 {
		return errors.New("there is no unsaved work to recover")
	}
	e.showDrafts("Packs that were closed without being saved, newest first.", drafts, answer{label: "Cancel"})
	return nil
}

func (e *Editor) showDrafts(intro string, drafts []document.Draft, answers ...answer) {
	var dialog *modal
	restore := func(d document.Draft) {
		dialog.close()
		e.guard(func() {
			if err := e.doc.Recover(d); err != nil {
				e.showError("Cannot recover "+d.Name, err)
				return
			}
			e.packs++
			e.status.tell("Recovered %s. It is not saved yet.", d.Name)
		})
	}
	rows := container.NewVBox()
	for _, d := range drafts {
		about := tight(heading(excerpt(phrase.OneLine(d.Name))), caption(fmt.Sprintf("%s, %s", phrase.Count(d.Puzzles, "puzzle"), d.Time.Format("2 January at 15:04"))))
		var action fyne.CanvasObject
		if len(drafts) > 1 {
			action = container.NewPadded(container.NewCenter(e.newButton("Recover", nil, "", always(func() { restore(d) }))))
		}
		rows.Add(onSurface(colorCard, 8, container.NewBorder(nil, nil, nil, action, about)))
	}
	label := "Recover"
	if len(drafts) > 1 {
		label = "Recover the newest"
	}
	list := fixed(dialogWidth, min(rows.MinSize().Height, 300), scrolling(rows))
	dialog = e.showDialog("Recover unsaved work", container.NewVBox(plain(intro), list), append(answers, answer{label, func() { restore(drafts[0]) }})...)
}
