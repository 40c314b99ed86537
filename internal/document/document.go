// Package document is everything that the editor knows, without its widgets:
// the open pack, selection, undo, verdicts, play, saving and recovery.
//
// A Document belongs to one goroutine. Searches run on others and come back
// through its Dispatcher.
package document

import (
	"slices"

	"gridlock/model"
)

// A Change is a set of things that need drawing again.
type Change uint

// The changes.
const (
	PackChanged    Change = 1 << iota // puzzles, their order or text, the selection, the file
	BoardChanged                      // the board in hand, or the metric
	VerdictChanged                    // its verdict
	CountsChanged                     // more of the pack has been solved
	ViewChanged                       // tool, gesture, playback or play
)

// A Document is one open pack and the work on it.
type Document struct {
	// OnChange is called after every change.
	OnChange func(Change)
	// OnFault hears of trouble in the background.
	OnFault func(error)

	Sketch   Sketch
	Playback Playback
	Play     *Play // nil while designing

	post    Dispatcher
	jobs    []*Job
	title   string
	entries []entry
	current int
	marked  []int // the selection, sorted; it includes current
	preview *Preview
	metric  model.Metric

	history history
	file    file
	drafts  keeper
	index   index

	verdict    Verdict
	verdictJob *Job
	playJob    *Job
}

type entry struct {
	model.Puzzle
	canonical model.Board
}

// A Preview is a board shown in place of the current puzzle until it is taken
// or dismissed.
type Preview struct {
	Board  model.Board
	Title  string
	Action string // what taking it is called
	Take   func()
	Step   func(by int) // shows a neighbour, if it is one of a list; may be nil
}

// New returns a document with one empty puzzle. Unsaved work is kept in
// draftFolder.
func New(post Dispatcher, draftFolder string) *Document {
	d := &Document{post: post, OnChange: func(Change) {}, OnFault: func(error) {}}
	d.Sketch.doc, d.Playback.doc = d, d
	d.verdictJob, d.playJob, d.index.job = d.NewJob(), d.NewJob(), d.NewJob()
	d.drafts = keeper{folder: draftFolder, timer: d.NewJob(), store: &draftStore{}}
	d.Replace(Opened{})
	return d
}

// Close stops all background work. Unsaved work stays as a draft: an interrupted
// one, unless the user chose to discard it.
func (d *Document) Close(discard bool) error {
	for _, j := range d.jobs {
		j.Cancel()
	}
	return d.closeDraft(discard)
}

// Title is the pack's title.
func (d *Document) Title() string { return d.title }

// Len is the number of puzzles, which is never 0.
func (d *Document) Len() int { return len(d.entries) }

// Puzzle returns a puzzle of the pack.
func (d *Document) Puzzle(i int) model.Puzzle { return d.entries[i].Puzzle }

// Current is the index of the puzzle being worked on.
func (d *Document) Current() int { return d.current }

// Pack returns a copy of the pack.
func (d *Document) Pack() model.Pack {
	pack := model.Pack{Title: d.title, Puzzles: make([]model.Puzzle, len(d.entries))}
	for i, e := range d.entries {
		pack.Puzzles[i] = e.Puzzle
	}
	return pack
}

// Board is the board in hand: the previewed one, or else the current puzzle's.
func (d *Document) Board() model.Board {
	if d.preview != nil {
		return d.preview.Board
	}
	return d.entries[d.current].Board
}

// Shown is the position to draw, which playback or play may have moved on.
func (d *Document) Shown() model.Board {
	if d.Play != nil {
		return d.Play.Board()
	}
	return d.Playback.board()
}

// Metric is how the board in hand is counted.
func (d *Document) Metric() model.Metric { return d.Board().Game().Metric(d.metric) }

// SetMetric chooses how boards are counted, where their game has a choice.
func (d *Document) SetMetric(metric model.Metric) {
	d.metric = metric
	d.Playback.step = 0
	d.OnChange(BoardChanged | ViewChanged)
}

// Preview returns the board being previewed, or nil.
func (d *Document) Preview() *Preview { return d.preview }

// SetPreview starts a preview, or ends it if p is nil.
func (d *Document) SetPreview(p *Preview) {
	d.preview = p
	d.Sketch.Deselect()
	d.settle(ViewChanged)
}

// Selection lists the selected puzzles in order.
func (d *Document) Selection() []int { return slices.Clone(d.marked) }

// IsSelected reports whether a puzzle is in the selection.
func (d *Document) IsSelected(i int) bool {
	_, found := slices.BinarySearch(d.marked, i)
	return found
}

// Select makes one puzzle the current one and the whole selection.
func (d *Document) Select(i int) {
	i = min(max(i, 0), d.Len()-1)
	d.setSelection(i, []int{i})
}

// ToggleSelected adds a puzzle to the selection or takes it out.
func (d *Document) ToggleSelected(i int) {
	switch at, found := slices.BinarySearch(d.marked, i); {
	case !found:
		d.setSelection(i, slices.Insert(d.marked, at, i))
	case len(d.marked) > 1:
		rest := slices.Delete(d.marked, at, at+1)
		d.setSelection(rest[min(at, len(rest)-1)], rest)
	}
}

// ExtendSelection selects everything from the current puzzle to another.
func (d *Document) ExtendSelection(i int) {
	i = min(max(i, 0), d.Len()-1)
	d.setSelection(d.current, span(min(i, d.current), max(i, d.current)+1))
}

// SelectAll selects every puzzle.
func (d *Document) SelectAll() { d.setSelection(d.current, span(0, d.Len())) }

func span(from, to int) []int {
	indexes := make([]int, to-from)
	for i := range indexes {
		indexes[i] = from + i
	}
	return indexes
}

func (d *Document) setSelection(current int, marked []int) {
	if current != d.current {
		d.Sketch.leave()
	}
	playing := d.Play != nil
	d.current, d.marked, d.preview, d.history.typing = current, marked, nil, ""
	d.settle(PackChanged)
	if playing && d.Play == nil {
		_ = d.StartPlay() // an unfinished puzzle opens for editing instead
	}
}

// settle follows every change. If another board is in hand, nothing known about
// the old one may stay.
func (d *Document) settle(change Change) {
	if b := d.Board(); b != d.verdict.Board {
		d.Play, d.Playback.step = nil, 0
		d.playJob.Cancel()
		d.Sketch.follow(b)
		d.findVerdict(b)
		change |= BoardChanged | VerdictChanged
	}
	d.Sketch.arrive()
	d.OnChange(change | ViewChanged)
}
