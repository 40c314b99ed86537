// Package change lets the parts of the editor's state announce changes. A part calls the parts below it directly;
// those above it, and the panels, listen for its announcements.
package change

// A Kind is a set of things that have changed.
type Kind uint

const (
	Closing    Kind = 1 << iota // another pack is about to replace the open one
	Opened                      // another pack has replaced the open one
	Edited                      // the pack has changed, by an edit or an undo
	Added                       // that edit added puzzles
	Drawn                       // that edit was made on the current puzzle's board
	Selected                    // the user has chosen puzzles
	Saved                       // the pack has been written to its file
	Listing                     // which puzzles are in view, or their order
	Library                     // the library has opened or closed
	Chart                       // what the curve plots
	ListFocus                   // the list has taken the keys from the board, or given them back
	Counts                      // more is known of some boards
	Preview                     // a preview has begun or ended
	Board                       // the board in hand, or the metric
	Verdict                     // the verdict on the board in hand
	Reasons                     // the plans, blockers or trick of that board
	Play                        // a game has begun, moved on or ended
	Playback                    // the solution on show, or the place in it
	Sketch                      // the tool, the selected piece, the cursor or the gesture
	WhatIf                      // What if's question or answers
	Options                     // what each legal move is worth
	Assist                      // Assist's facts or offers
	Generation                  // the generator's form, progress or results
	Candidates                  // the boards that could replace a level

	// Pack is any change to the puzzles, the selection or the view.
	Pack = Opened | Edited | Selected | Listing
	// Redraw makes every panel redraw, as after a change of theme. It omits the kinds that report a user's action.
	Redraw = ^(Closing | Opened | Edited | Added | Drawn | Selected)
)

// Has reports whether k includes any of kinds.
func (k Kind) Has(kinds Kind) bool { return k&kinds != 0 }

// A Feed delivers announcements. The zero value is ready to use.
type Feed struct {
	parts, panels []listener
	pending       Kind
	announcing    bool
}

type listener struct {
	to     Kind
	handle func(Kind)
}

// Follow registers a part's handler for some kinds of change. Handlers run in the order of registration.
func (f *Feed) Follow(to Kind, handle func(Kind)) { f.parts = append(f.parts, listener{to, handle}) }

// Subscribe registers a panel. redraw runs after all the parts' handlers, with everything that changed.
func (f *Feed) Subscribe(to Kind, redraw func(Kind)) {
	f.panels = append(f.panels, listener{to, redraw})
}

// Announce runs the parts' handlers until they announce nothing more, and then redraws the panels.
func (f *Feed) Announce(k Kind) {
	if f.pending |= k; f.announcing {
		return
	}
	var all Kind
	for f.announcing = true; f.pending != 0; {
		k, f.pending = f.pending, 0
		for _, part := range f.parts {
			if changed := k | f.pending; changed.Has(part.to) {
				part.handle(changed)
			}
		}
		all |= k
	}
	f.announcing = false
	for _, panel := range f.panels {
		if all.Has(panel.to) {
			panel.handle(all)
		}
	}
}
