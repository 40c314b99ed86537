// Package stage is the centre column: the name, the tools, the board and playback.
package stage

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// A Stage is the centre column.
type Stage struct {
	Content fyne.CanvasObject
	Board   *Board

	shell *widgets.Shell
	doc   *document.Document
	size  *widgets.Button
	name  *widgets.Entry
	play  *widgets.Button
	tools fyne.CanvasObject

	banner                  fyne.CanvasObject // takes the tools' place in play or preview
	bannerTitle, bannerText *widgets.Text
	take                    *widgets.Button
	previewButtons          *fyne.Container
}

// New builds the column.
func New(shell *widgets.Shell, doc *document.Document) *Stage {
	s := &Stage{shell: shell, doc: doc, Board: newBoard(shell, doc), tools: newToolPalette(shell, doc), name: shell.NewPackEntry("", doc.SetName)}
	s.name.TextStyle.Bold = true
	s.play = shell.NewButton("Play", theme.MediaPlayIcon(), "Try the level under the real rules; the design stays as it is (Ctrl+T).", func() error {
		shell.Home()
		return doc.TogglePlay()
	}).Primary()

	s.size = shell.NewButton("", nil, "Change the board's size or exit (Ctrl+B).", s.Resize)

	s.bannerTitle = widgets.NewText("", theme.SizeNameSubHeadingText, theme.ColorNameForeground).Bold().Aligned(fyne.TextAlignCenter)
	s.bannerText = widgets.Caption("").Aligned(fyne.TextAlignCenter)
	s.take = shell.NewButton("", theme.ConfirmIcon(), "", widgets.Always(func() { doc.Preview().Take() })).Primary()
	back := shell.NewButton("Back", nil, "Return to the current puzzle (Esc).", widgets.Always(func() { doc.SetPreview(nil) }))
	s.previewButtons = container.NewCenter(container.NewHBox(back, s.take))
	s.banner = widgets.OnSurface(widgets.PanelColour, 10, container.NewVBox(layout.NewSpacer(), widgets.Tight(s.bannerTitle, s.bannerText), s.previewButtons, layout.NewSpacer()))

	header := container.NewVBox(widgets.Border(nil, nil, nil, container.NewHBox(widgets.Fixed(52, 0, s.size), widgets.Fixed(80, 0, s.play)), s.name), widgets.Fixed(1, 98, s.tools, s.banner))
	s.Content = widgets.Padded(widgets.Border(header, newTransport(shell, doc), nil, nil, s.Board))
	doc.Subscribe(document.PackChanged|document.ViewChanged, s.redraw)
	return s
}

// Rename gives the keyboard to the puzzle's name.
func (s *Stage) Rename() error {
	if s.doc.Preview() != nil {
		return document.ErrNotInPack
	}
	s.name.Edit()
	return nil
}

func (s *Stage) redraw(change document.Change) {
	doc, preview := s.doc, s.doc.Preview()
	if preview != nil {
		s.name.Display("Preview")
	} else if change&document.PackChanged != 0 || s.name.Disabled() {
		s.name.SetPlaceHolder(phrase.Name(model.Puzzle{}, doc.Place(doc.Current())))
		s.name.Display(doc.Puzzle(doc.Current()).Name)
	}
	widgets.SetEnabled(s.name, preview == nil)
	designing := doc.Play == nil && preview == nil
	s.size.Set(phrase.Size(doc.Board().Variant()), nil)
	widgets.SetEnabled(s.size, designing)
	widgets.SetVisible(s.tools, designing)
	widgets.SetVisible(s.banner, !designing)
	widgets.SetVisible(s.previewButtons, doc.Play == nil)
	if doc.Play != nil {
		s.play.Set("Edit", theme.DocumentCreateIcon())
		s.showPlay(doc.Play)
	} else {
		s.play.Set("Play", theme.MediaPlayIcon())
	}
	if preview != nil && doc.Play == nil {
		s.bannerTitle.SetIn("Preview", theme.ColorNamePrimary)
		s.bannerText.Set(preview.Title)
		s.take.Set(preview.Action, theme.ConfirmIcon())
	}
	if !designing {
		s.banner.Refresh() // its parts come and go
	}
}

func (s *Stage) showPlay(play *document.Play) {
	doc := s.doc
	moves, par := phrase.Moves(doc.Board().Game(), doc.Metric(), play.Count()), doc.Verdict().Solution.Count()
	detail := fmt.Sprintf("Par is %d.", par)
	if !doc.Verdict().Decided() {
		detail = "Par is not known."
	} else if par < 0 {
		detail = "There is no par."
	}
	switch {
	case play.Board().Solved() && play.Count() == par:
		s.bannerTitle.SetIn("Solved in "+moves, theme.ColorNameSuccess)
		detail = "That is par: nobody can do better."
	case play.Board().Solved():
		s.bannerTitle.SetIn("Solved in "+moves, theme.ColorNameSuccess)
	case play.DeadEnd():
		s.bannerTitle.SetIn("Dead end after "+moves, theme.ColorNameError)
		detail = "There is no solution from here. Undo or restart."
	default:
		s.bannerTitle.SetIn(moves, theme.ColorNameForeground)
	}
	s.bannerText.Set(detail)
}
