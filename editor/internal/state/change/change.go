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
	Added                       // that edit added puzzles
	Drawn                       // that edit was made on the current puzzle's board
	Selected                    // the user has chosen puzzles
	Saved                       // the pack has been written to its file
	Listing                     // which puzzles are in view, or their order
	Library                     // it has opened or closed
	Chart                       // what the curve plots
	ListFocus                   // the list has taken the keys from the board, or given them back
	Counts                      // more is known of some boards
	Preview                     // one has begun or ended
	Board                       // the board in hand, or the metric
	Verdict                     // its verdict
	Play                        // a game has begun, moved on or ended
	Playback                    // the solution on show, or the place in it
	Sketch                      // the tool, the selected piece, the cursor or the gesture
	WhatIf                      // its question or answers
	Assist                      // its facts or offers
	Generation                  // its form, progress or results
	Candidates                  // the boards that could replace a level

	// Pack is any change to the puzzles, the selection or the view.
	Pack = Opened | Edited | Selected | Listing
	// Redraw reaches every panel, as after a change of theme, and reports no action of the user's.
	Redraw = ^(Closing | Opened | Edited | Added | Drawn | Selected)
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
