// Package screen has the window's display settings, which are not part of the pack or of undo.
package screen

import (
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/pack"
)

// A Screen records which view is shown, what the curve plots, and where the keys go.
type Screen struct {
	feed                          *change.Feed
	inLibrary, chartsTime, inList bool
}

// New starts on the board. The library closes after an edit to the board, and when a pack of one puzzle is opened.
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

// InLibrary reports whether the library is shown instead of the board.
func (s *Screen) InLibrary() bool { return s.inLibrary }

// ShowLibrary opens the library, or goes back to the board.
func (s *Screen) ShowLibrary(open bool) { s.set(&s.inLibrary, open, change.Library) }

// ChartsTime reports whether the curve shows solving times, rather than counts.
func (s *Screen) ChartsTime() bool { return s.chartsTime }

// ChartTime makes the curve show solving times, or counts.
func (s *Screen) ChartTime(on bool) { s.set(&s.chartsTime, on, change.Chart) }

// InList reports whether Up, Down and Delete act on puzzles rather than on pieces.
func (s *Screen) InList() bool { return s.inList || s.inLibrary }

// SetInList sends those keys to the puzzle list, or back to the board.
func (s *Screen) SetInList(in bool) { s.set(&s.inList, in, change.ListFocus) }
