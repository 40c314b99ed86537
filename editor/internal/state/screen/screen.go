// Package screen has the window's own flags, which are no part of the pack or of undo.
package screen

import (
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/pack"
)

// A Screen knows which of the window's alternatives are on show.
type Screen struct {
	feed                          *change.Feed
	inLibrary, chartsTime, inList bool
}

// New shows the board. It goes back there after an edit on the board, and for a pack of one puzzle.
func New(feed *change.Feed, open *pack.Pack) *Screen {
	s := &Screen{feed: feed}
	feed.Follow(change.Opened|change.Drawn, func(k change.Kind) {
		s.ShowLibrary(s.inLibrary && !k.Has(change.Drawn) && open.Len() > 1)
	})
	return s
}

func (s *Screen) set(flag *bool, on bool, kind change.Kind) {
	if *flag != on {
		*flag = on
		s.feed.Announce(kind)
	}
}

// InLibrary reports whether the library is on show, rather than the board.
func (s *Screen) InLibrary() bool { return s.inLibrary }

// ShowLibrary opens the library, or goes back to the board.
func (s *Screen) ShowLibrary(open bool) { s.set(&s.inLibrary, open, change.Library) }

// ChartsTime reports whether the curve shows solving times, rather than counts.
func (s *Screen) ChartsTime() bool { return s.chartsTime }

// ChartTime chooses between them.
func (s *Screen) ChartTime(on bool) { s.set(&s.chartsTime, on, change.Chart) }

// InList reports whether Up, Down and Delete are about puzzles rather than pieces.
func (s *Screen) InList() bool { return s.inList || s.inLibrary }

// SetInList gives those keys to the list, or back to the board.
func (s *Screen) SetInList(in bool) { s.set(&s.inList, in, change.ListFocus) }
