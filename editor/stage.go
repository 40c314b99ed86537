package editor

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// The stage is the centre column: the name, the tools, the board and playback.
type stage struct {
	editor    *Editor
	content   fyne.CanvasObject
	name      *entry
	play      *button
	tools     *toolPalette
	board     *boardView
	transport *transport

	banner                  fyne.CanvasObject // takes the tools' place in play or preview
	bannerTitle, bannerText *text
	take, back              *button
	previewButtons          *fyne.Container
}

func newStage(e *Editor) *stage {
	s := &stage{editor: e, tools: newToolPalette(e), board: newBoardView(e), transport: newTransport(e)}
	s.name = e.newEntry("").bind(e.doc.SetName)
	s.name.TextStyle.Bold = true
	s.play = e.newButton("Play", theme.MediaPlayIcon(), "Try the level under the real rules; the design stays as it is (Ctrl+T).", e.togglePlay).primary()

	s.bannerTitle = newText("", theme.SizeNameSubHeadingText, theme.ColorNameForeground).bold().aligned(fyne.TextAlignCenter)
	s.bannerText = caption("").aligned(fyne.TextAlignCenter)
	s.take = e.newButton("", theme.ConfirmIcon(), "", always(func() { e.doc.Preview().Take() })).primary()
	s.back = e.newButton("Back", nil, "Return to the current puzzle (Esc).", always(func() { e.doc.SetPreview(nil) }))
	s.previewButtons = container.NewCenter(container.NewHBox(s.back, s.take))
	s.banner = onSurface(colorPanel, 10, container.NewVBox(layout.NewSpacer(), tight(s.bannerTitle, s.bannerText), s.previewButtons, layout.NewSpacer()))

	header := container.NewVBox(container.NewBorder(nil, nil, nil, fixed(92, 0, s.play), s.name), fixed(1, 98, s.tools.content, s.banner))
	s.content = padded(container.NewBorder(header, s.transport.content, nil, nil, s.board))
	return s
}

func (s *stage) refresh(change document.Change) {
	doc := s.editor.doc
	if doc.Preview() != nil {
		s.name.show("Preview")
	} else if change&document.PackChanged != 0 || s.name.Disabled() {
		s.name.SetPlaceHolder(phrase.Name(model.Puzzle{}, doc.Current()))
		s.name.show(doc.Puzzle(doc.Current()).Name)
	}
	designing := doc.Play == nil && doc.Preview() == nil
	setVisible(s.tools.content, designing)
	setVisible(s.banner, !designing)
	setVisible(s.previewButtons, doc.Play == nil)
	setEnabled(s.name, doc.Preview() == nil)
	if doc.Play != nil {
		s.play.set("Edit", theme.DocumentCreateIcon())
		s.showPlay(doc.Play)
	} else {
		s.play.set("Play", theme.MediaPlayIcon())
	}
	if p := doc.Preview(); p != nil && doc.Play == nil {
		s.bannerTitle.setIn("Preview", theme.ColorNamePrimary)
		s.bannerText.set(p.Title)
		s.take.set(p.Action, theme.ConfirmIcon())
	}
	if !designing {
		s.banner.Refresh() // its parts come and go
	}
	s.tools.refresh()
	s.transport.refresh()
	s.board.renderer.update(change&document.BoardChanged == 0)
}

func (s *stage) showPlay(play *document.Play) {
	doc := s.editor.doc
	moves, par := phrase.Moves(doc.Board().Game(), doc.Metric(), play.Count()), doc.Solution().Count()
	detail := fmt.Sprintf("Par is %d.", par)
	if par < 0 {
		detail = "There is no par."
	}
	switch {
	case play.Board().Solved() && play.Count() == par:
		s.bannerTitle.setIn("Solved in "+moves, theme.ColorNameSuccess)
		detail = "That is par: nobody can do better."
	case play.Board().Solved():
		s.bannerTitle.setIn("Solved in "+moves, theme.ColorNameSuccess)
	case play.DeadEnd():
		s.bannerTitle.setIn("Dead end after "+moves, theme.ColorNameError)
		detail = "There is no solution from here. Undo or restart."
	default:
		s.bannerTitle.setIn(moves, theme.ColorNameForeground)
	}
	s.bannerText.set(detail)
}

func (e *Editor) togglePlay() error {
	defer e.focusBoard()
	e.stage.transport.pause()
	if e.doc.Play != nil {
		e.doc.StopPlay()
		return nil
	}
	return e.doc.StartPlay()
}
