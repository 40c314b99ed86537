// Package change is how the parts of the editor's state learn of each other. A part calls
// those below it, and only announces to those above it and to the panels.
package change

// A Kind is a set of things that have changed.
type Kind uint

// The kinds.
const (
	Closing    Kind = 1 << iota // another pack is about to replace the open one
	Opened                      // it has done so
	Edited                      // the pack, by an edit or an undo
	Selected                    // the user has chosen puzzles
	Pack                        // any of those, or the view or the file
	Board                       // the board in hand, or the metric
	Verdict                     // its verdict
	Counts                      // more is known of some boards
	View                        // what is on show: the library, tool, gesture, playback, play, preview or what-if
	Assist                      // its facts or offers
	Generation                  // its form, progress or results, or the candidates to replace a level

	// Redraw is all that a panel may show, as after a change of theme.
	Redraw = Pack | Board | Verdict | Counts | View | Assist | Generation
)

// Has reports whether any of some kinds is among k.
func (k Kind) Has(kinds Kind) bool { return k&kinds != 0 }

// A Feed passes announcements on. The zero value is ready.
type Feed struct {
	parts, panels []listener
	pending       Kind
	settling      bool
}

type listener struct {
	to   Kind
	hear func(Kind)
}

// Follow lets a part catch up with some changes. Parts follow in the order that they asked.
func (f *Feed) Follow(to Kind, catchUp func(Kind)) { f.parts = append(f.parts, listener{to, catchUp}) }

// Subscribe calls redraw once every part has caught up, with all that changed.
func (f *Feed) Subscribe(to Kind, redraw func(Kind)) {
	f.panels = append(f.panels, listener{to, redraw})
}

// Announce tells the parts, until they have no more to announce, and then the panels.
func (f *Feed) Announce(k Kind) {
	if f.pending |= k; f.settling {
		return
	}
	var all Kind
	for f.settling = true; f.pending != 0; {
		k, f.pending = f.pending, 0
		for _, part := range f.parts {
			if heard := k | f.pending; heard.Has(part.to) {
				part.hear(heard)
			}
		}
		all |= k
	}
	f.settling = false
	for _, panel := range f.panels {
		if all.Has(panel.to) {
			panel.hear(all)
		}
	}
}
