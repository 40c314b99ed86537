// Package stage is the centre column: the name, the tools, the board and playback.
package stage

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/play"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/model"
)

type Stage struct {
	Content fyne.CanvasObject
	Board   *Board

	shell *widgets.Shell
	parts state.Parts
	size  *widgets.Button
	name  *widgets.Entry
	play  *widgets.Button
	tools fyne.CanvasObject

	banner                  fyne.CanvasObject // takes the tools' place in play or preview
	bannerTitle, bannerText *widgets.Text
	take, previous, next    *widgets.Button
	previewButtons          *fyne.Container
}

func New(shell *widgets.Shell, parts state.Parts) *Stage {
	s := &Stage{shell: shell, parts: parts, Board: newBoard(shell, parts), tools: newToolPalette(shell, parts), name: shell.NewPackEntry("", parts.Pack.SetName)}
	s.name.TextStyle.Bold = true
	s.play = shell.NewButton("Play", theme.MediaPlayIcon(), "Try the level under the real rules; the design stays as it is (Ctrl+T).", s.TogglePlay).Primary()

	s.size = shell.NewButton("", nil, "Change the board's size or exit, or shift its pieces (Ctrl+B).", widgets.Always(s.Resize))

	s.bannerTitle = widgets.NewText("", theme.SizeNameSubHeadingText, theme.ColorNameForeground).Bold().Aligned(fyne.TextAlignCenter)
	s.bannerText = widgets.Caption("").Aligned(fyne.TextAlignCenter)
	s.take = shell.NewButton("", theme.ConfirmIcon(), "", widgets.Always(func() { parts.Hand.Preview().Take() })).Primary()
	back := shell.NewButton("Back", nil, "Leave the preview (Esc).", widgets.Always(parts.Hand.Dismiss))
	browse := func(icon fyne.Resource, hint string, by int) *widgets.Button {
		return shell.NewButton("", icon, hint, widgets.Always(func() { parts.Hand.Preview().Browse(by) })).Quiet()
	}
	s.previous, s.next = browse(theme.NavigateBackIcon(), "Show the previous one (Up).", -1), browse(theme.NavigateNextIcon(), "Show the next one (Down).", 1)
	s.previewButtons = container.NewCenter(container.NewHBox(s.previous, back, s.take, s.next))
	s.banner = widgets.OnSurface(widgets.PanelColour, 10, container.NewVBox(layout.NewSpacer(), widgets.Tight(s.bannerTitle, s.bannerText), s.previewButtons, layout.NewSpacer()))

	header := container.NewVBox(widgets.Border(nil, nil, nil, container.NewHBox(widgets.Fixed(52, 0, s.size), widgets.Fixed(80, 0, s.play)), s.name), widgets.Fixed(1, 98, s.tools, s.banner))
	s.Content = widgets.Padded(widgets.Border(header, newTransport(shell, parts), nil, newVersionStrip(shell, parts), s.Board))
	parts.Feed.Subscribe(change.Pack|change.Preview|change.Verdict|change.Play, s.redraw)
	return s
}

// TogglePlay starts or ends play, with the keys going to the board.
func (s *Stage) TogglePlay() error {
	s.shell.Home()
	return s.parts.Play.Toggle()
}

// Rename focuses the field with the puzzle's name.
func (s *Stage) Rename() { s.name.Edit() }

func (s *Stage) redraw(changed change.Kind) {
	parts, preview := s.parts, s.parts.Hand.Preview()
	if preview != nil {
		s.name.Display("Preview")
	} else if changed.Has(change.Pack) || s.name.Disabled() {
		s.name.SetPlaceHolder(phrase.Name(model.Puzzle{}, parts.Pack.Place(parts.Pack.Current())))
		s.name.Display(parts.Pack.CurrentPuzzle().Name)
	}
	widgets.SetEnabled(s.name, preview == nil)
	designing := !parts.Play.On() && preview == nil
	s.size.Set(phrase.Size(parts.Hand.Board().Variant()), nil)
	widgets.SetEnabled(s.size, designing)
	widgets.SetVisible(s.tools, designing)
	widgets.SetVisible(s.banner, !designing)
	widgets.SetVisible(s.previewButtons, !parts.Play.On())
	if parts.Play.On() {
		s.play.Set("Edit", theme.DocumentCreateIcon())
		s.showPlay(parts.Play)
	} else {
		s.play.Set("Play", theme.MediaPlayIcon())
	}
	if preview != nil && !parts.Play.On() {
		s.bannerTitle.SetIn("Preview", theme.ColorNamePrimary)
		s.bannerText.Set(preview.Title)
		s.take.Set(preview.Action, theme.ConfirmIcon())
		widgets.SetVisible(s.previous, preview.Browse != nil)
		widgets.SetVisible(s.next, preview.Browse != nil)
	}
	if !designing {
		s.banner.Refresh() // lay it out again, since its buttons may have been shown or hidden
	}
}

func (s *Stage) showPlay(play *play.Play) {
	parts := s.parts
	moves, par := phrase.Moves(parts.Hand.Board().Game(), parts.Hand.Metric(), play.Count()), parts.Hand.Verdict().Solution.Count()
	detail := fmt.Sprintf("Par is %d.", par)
	if !parts.Hand.Verdict().Decided() {
		detail = "Par is not known."
	}
	if left, known := play.Left(); known && play.Count() > 0 && !parts.Playback.Hidden() {
		detail += fmt.Sprintf(" From here it takes %d more.", left)
	}
	switch {
	case play.Board().Solved() && play.Count() == par:
		s.bannerTitle.SetIn("Solved in "+moves, theme.ColorNameSuccess)
		detail = "That is par: nobody can do better."
	case play.Board().Solved():
		s.bannerTitle.SetIn("Solved in "+moves, theme.ColorNameSuccess)
	case parts.Hand.Verdict().Status == analysis.NoSolution:
		s.bannerTitle.SetIn(moves, theme.ColorNameError)
		detail = "This board has no solution. Press Edit to change it."
	case play.DeadEnd():
		s.bannerTitle.SetIn("Dead end after "+moves, theme.ColorNameError)
		detail = "There is no solution from here. Undo or restart."
	default:
		s.bannerTitle.SetIn(moves, theme.ColorNameForeground)
	}
	s.bannerText.Set(detail)
}
