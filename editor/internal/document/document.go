// Package document is everything that the editor knows, without its widgets: the
// open pack, undo, the selection, verdicts, play, the aids, generation and saving.
//
// Input calls the document, the document announces a change, and each panel
// redraws itself from it. It belongs to one goroutine; searches run as jobs.
package document

import (
	"errors"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/recovery"
	"gridlock/internal/assist"
	"gridlock/internal/judge"
	"gridlock/internal/level"
	"gridlock/model"
	"gridlock/solver"
)

// A Change is a set of things that need drawing again.
type Change uint

// The changes.
const (
	PackOpened        Change = 1 << iota // another pack has replaced the open one
	PackChanged                          // puzzles, their order or text, the selection, the file
	BoardChanged                         // the board in hand, or the metric
	VerdictChanged                       // its verdict
	CountsChanged                        // more of the pack has been solved
	ViewChanged                          // what is on show: the library, tool, gesture, playback, play, preview or what-if
	AssistChanged                        // its facts or offers
	GenerationChanged                    // its form, progress or results

	Everything = GenerationChanged<<1 - 1 - PackOpened
)

// A Document is one open pack and the work on it.
type Document struct {
	// OnFault hears of trouble in the background.
	OnFault func(error)

	Sketch     Sketch
	Playback   Playback
	Play       *Play // nil while designing
	WhatIf     WhatIf
	Assist     Assist
	Generation Generation

	subscribers []subscriber

	state
	places  []int // by ID: the index in entries, or -1
	history history
	preview *Preview
	inList  bool
	copied  copied

	origin    recovery.Origin
	saved     int // the revision that the file holds, or -1
	autosave  autosave
	index     index
	twins     twins
	surprises []level.Surprise // by place; nil unless the pack has results
	listing   listing

	verdict    Verdict
	verdictJob *job.Job
	playJob    *job.Job
}

type subscriber struct {
	to     Change
	redraw func(Change)
}

// New returns a document with one empty puzzle. Unsaved work is kept in
// draftFolder.
func New(jobs *job.Group, draftFolder string) *Document {
	d := &Document{OnFault: func(error) {}, verdictJob: jobs.New(), playJob: jobs.New()}
	d.Sketch = Sketch{doc: d}
	d.Playback = Playback{doc: d, ticker: jobs.New(), finder: jobs.New()}
	d.WhatIf = WhatIf{doc: d, job: jobs.New()}
	d.Assist = Assist{doc: d, job: jobs.New(), suggestJob: jobs.New()}
	d.Generation = Generation{doc: d, job: jobs.New(), form: newForm()}
	d.index = index{doc: d, job: jobs.New()}
	d.twins = twins{doc: d, job: jobs.New()}
	d.autosave.Folder, d.autosave.timer, d.autosave.writer = draftFolder, jobs.New(), jobs.New()
	d.Replace(Opened{})
	return d
}

// Close leaves unsaved work as a draft: an interrupted one, unless the user chose
// to discard it.
func (d *Document) Close(discard bool) error {
	return errors.Join(d.Generation.setAside(), d.closeDraft(discard))
}

// Subscribe calls redraw after each of some changes, with all that changed then.
func (d *Document) Subscribe(to Change, redraw func(Change)) {
	d.subscribers = append(d.subscribers, subscriber{to, redraw})
}

// Redraw announces everything, as after a change of theme.
func (d *Document) Redraw() { d.announce(Everything) }

// announce lets the aids catch up with a change, and then tells the subscribers.
func (d *Document) announce(change Change) {
	if change&(PackChanged|BoardChanged|VerdictChanged|ViewChanged) != 0 {
		d.WhatIf.follow()
		change |= d.Assist.follow() | d.Generation.follow()
	}
	for _, s := range d.subscribers {
		if s.to&change != 0 {
			s.redraw(change)
		}
	}
}

// settle follows every change of the pack or of what is in hand. If that is
// another board, nothing known about the old one may stay.
func (d *Document) settle(change Change) {
	if b := d.Board(); b != d.verdict.Board || d.Metric() != d.verdict.Metric {
		if b != d.verdict.Board {
			d.Play = nil
			d.playJob.Cancel()
		}
		d.Playback.forget()
		d.Sketch.follow(b)
		d.findVerdict(b, solver.DefaultPositions)
		if d.Play != nil {
			d.Play.look()
		}
		change |= BoardChanged | VerdictChanged
	}
	d.index.resume()
	d.announce(change | ViewChanged)
}

// Design is the current puzzle's board.
func (d *Document) Design() model.Board { return d.Puzzle(d.current).Board }

// Board is the board in hand: the previewed one, or else the design.
func (d *Document) Board() model.Board {
	if d.preview != nil {
		return d.preview.Board
	}
	return d.Design()
}

// Shown is the position to draw, which playback or play may have moved on.
func (d *Document) Shown() model.Board {
	if d.Play != nil {
		return d.Play.Board()
	}
	return d.Playback.board()
}

// Metric is how the pack counts the board in hand.
func (d *Document) Metric() model.Metric { return d.MetricOf(d.Board().Game()) }

// MetricOf is how the pack counts a game.
func (d *Document) MetricOf(g model.Game) model.Metric { return d.head.Metric(g) }

// SetMetric chooses how the pack counts a game.
func (d *Document) SetMetric(g model.Game, metric model.Metric) {
	s := d.next()
	s.head = level.CountedIn(s.head, "") // for a map of its own
	s.head.Metrics[g] = metric
	d.commit("count in "+string(metric), s)
}

// Statement is the one that a judge would set the board in hand under.
func (d *Document) Statement() judge.Statement {
	return judge.Statement{Game: d.Board().Game(), Conventional: d.head.Conventional}
}

// SetConventional chooses whether the pack's statement promises boards like the published ones.
func (d *Document) SetConventional(on bool) {
	s := d.next()
	s.head.Conventional = on
	d.commit("change the statement", s)
}

// A Preview is a board shown in place of the current puzzle until it is taken
// or dismissed.
type Preview struct {
	Board  model.Board
	Edits  []assist.Edit // that lead to it from the design, if any do
	Title  string
	Action string // what taking it is called
	Take   func()
	Browse func(by int) // shows a neighbour, if it is one of a list; may be nil
}

// Preview returns the board being previewed, or nil.
func (d *Document) Preview() *Preview { return d.preview }

// SetPreview starts a preview, or ends it if p is nil.
func (d *Document) SetPreview(p *Preview) {
	d.ShowLibrary(d.InLibrary() && p == nil)
	d.preview = p
	d.Sketch.drop()
	d.settle(GenerationChanged)
}

// InList reports whether Up, Down and Delete are about puzzles rather than pieces.
func (d *Document) InList() bool { return d.inList || d.InLibrary() }

// SetInList gives those keys to the list, or back to the board.
func (d *Document) SetInList(in bool) {
	if in != d.inList {
		d.inList = in
		d.announce(ViewChanged)
	}
}
