package library

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
)

// A drop is where a drag would put the selection: before or after a puzzle in view.
type drop struct {
	index int
	after bool
}

// hit finds the line at a point, and the nearest puzzle in that line. on is false below the last line and to the
// right of a line's last puzzle.
func (s *sheet) hit(at fyne.Position) (l line, index int, on bool) {
	if len(s.lines) == 0 {
		return l, -1, false
	}
	l = s.lines[s.lineAt(at.Y)]
	if l.heading != "" {
		return l, l.from, true
	}
	index = l.from + max(int((at.X-margin)/s.cellSize.Width), 0)
	return l, min(index, l.to-1), index < l.to && at.Y < s.height
}

func (s *sheet) MouseDown(event *desktop.MouseEvent) {
	s.shell.Status.Tell("")
	s.shell.Home()
	switch l, i, on := s.hit(event.Position); {
	case !on:
	case l.heading != "":
		s.parts.Pack.Select(s.listed[i])
		s.parts.Pack.Select(s.listed[l.from:l.to]...)
		s.shell.Status.Tell("The chapter is selected. Double-click its name to change it.")
	case event.Modifier&fyne.KeyModifierShift != 0:
		s.parts.Listing.SelectTo(i)
	case event.Modifier&fyne.KeyModifierShortcutDefault != 0:
		s.parts.Pack.ToggleSelected(s.listed[i])
	case !s.parts.Pack.IsSelected(s.listed[i]): // a press on a selected puzzle may begin a drag of the whole selection
		s.parts.Pack.Select(s.listed[i])
	}
}

func (s *sheet) MouseUp(event *desktop.MouseEvent) {
	l, i, on := s.hit(event.Position)
	if on && l.heading == "" && s.drop == nil && event.Modifier == 0 && event.Button == desktop.MouseButtonPrimary && s.parts.Pack.IsSelected(s.listed[i]) {
		s.parts.Pack.Select(s.listed[i])
	}
}

func (s *sheet) DoubleTapped(event *fyne.PointEvent) {
	if l, i, on := s.hit(event.Position); on && l.heading != "" {
		s.RenameChapter(s.listed[i])
	} else if on {
		s.Toggle()
	}
}

func (s *sheet) TappedSecondary(event *fyne.PointEvent) {
	widget.ShowPopUpMenuAtPosition(s.Selection(), s.shell.Window.Canvas(), event.AbsolutePosition)
}

func (s *sheet) Dragged(event *fyne.DragEvent) {
	at := event.AbsolutePosition.Subtract(s.shell.App.Driver().AbsolutePositionForObject(s))
	l, i, on := s.hit(at)
	if i < 0 {
		return
	}
	size := s.cellSize
	x, y := margin+float32(i-l.from)*size.Width, s.lines[s.lineOf(i)].y
	if s.columns > 1 {
		s.drop = &drop{i, l.heading == "" && (!on || at.X > x+size.Width/2)}
		if s.drop.after {
			x += size.Width
		}
		widgets.Place(s.marker, x-1.5, y+4, 3, size.Height-8)
	} else {
		s.drop = &drop{i, at.Y > y+size.Height/2}
		if s.drop.after {
			y += size.Height
		}
		widgets.Place(s.marker, x, y-1, size.Width, 2)
	}
	where := cmp.Or(s.parts.Pack.Puzzle(s.listed[i]).Chapter, "no chapter")
	s.shell.Status.Tell("Release to move " + phrase.Count(len(s.parts.Pack.Selection()), "puzzle") + " here, into " + phrase.Excerpt(where) + ".")
	if s.parts.Pack.IsSelected(s.listed[i]) {
		s.shell.Status.Tell("Drag to a puzzle that is not selected. Esc selects one puzzle alone.")
	}
	// Scroll when the pointer is past the top or bottom edge.
	s.scrollTo(min(max(s.scroll.Offset.Y, at.Y+20-s.scroll.Size().Height), at.Y-20))
}

func (s *sheet) DragEnd() {
	d := s.drop
	s.drop = nil
	if d != nil && d.index < len(s.listed) {
		s.shell.Do(func() error { return s.parts.Curation.MoveTo(s.listed[d.index], d.after) })
	}
	s.fill()
}
