package document

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gridlock/model"
)

var errTooLong = errors.New("the text is longer than 100,000 bytes, and was not taken")

// SetTitle renames the pack.
func (d *Document) SetTitle(title string) error {
	return d.setText("change the title", d.Puzzle(d.current), title)
}

// SetName renames the current puzzle.
func (d *Document) SetName(name string) error {
	p := d.Puzzle(d.current)
	p.Name = name
	return d.setText("rename", p, d.title)
}

// SetNotes annotates the current puzzle.
func (d *Document) SetNotes(notes string) error {
	p := d.Puzzle(d.current)
	p.Notes = notes
	return d.setText("change the notes", p, d.title)
}

func (d *Document) setText(label string, p model.Puzzle, title string) error {
	if max(len(p.Name), len(p.Notes), len(title)) > model.MaxText {
		return errTooLong
	}
	d.typed(label, p, title)
	return nil
}

// SetBoard changes the current puzzle's board, in one step with a name.
func (d *Document) SetBoard(label string, b model.Board) {
	p := d.Puzzle(d.current)
	p.Board = b
	d.splice(label, d.current, d.current+1, []model.Puzzle{p}, d.title, []int{d.current})
}

// SetSample marks the selected puzzles as samples, or as secret.
func (d *Document) SetSample(sample bool) {
	from, puzzles := d.selectedSpan()
	for _, i := range d.marked {
		puzzles[i-from].Sample = sample
	}
	d.splice("mark as sample", from, from+len(puzzles), puzzles, d.title, d.Selection())
}

// selectedSpan copies the puzzles from the first selected one to the last.
func (d *Document) selectedSpan() (from int, puzzles []model.Puzzle) {
	return d.marked[0], d.puzzles(span(d.marked[0], d.marked[len(d.marked)-1]+1))
}

func (d *Document) puzzles(indexes []int) []model.Puzzle {
	puzzles := make([]model.Puzzle, len(indexes))
	for n, i := range indexes {
		puzzles[n] = d.Puzzle(i)
	}
	return puzzles
}

// Selected returns the selected puzzles.
func (d *Document) Selected() []model.Puzzle { return d.puzzles(d.marked) }

// Add puts puzzles at the end of the pack and selects them. They take the place
// of a new pack's one untouched puzzle.
func (d *Document) Add(label string, puzzles ...model.Puzzle) {
	if len(puzzles) == 0 {
		return
	}
	at := d.Len()
	if first := d.Puzzle(0); at == 1 && first == blank(first.Board.Game()) && first != puzzles[0] {
		at = 0
	}
	d.splice(label, at, d.Len(), puzzles, d.title, span(at, at+len(puzzles)))
}

func blank(g model.Game) model.Puzzle { return model.Puzzle{Board: g.Empty()} }

// AddBlank adds an empty puzzle.
func (d *Document) AddBlank(g model.Game) { d.Add("add a puzzle", blank(g)) }

// Duplicate puts copies of the selected puzzles after them.
func (d *Document) Duplicate() {
	copies, at := d.Selected(), d.marked[len(d.marked)-1]+1
	for i, p := range copies {
		if name := p.Name + " copy"; p.Name != "" && len(name) <= model.MaxText {
			copies[i].Name = name
		}
	}
	d.splice("duplicate", at, at, copies, d.title, span(at, at+len(copies)))
}

// Delete removes the selected puzzles. Deleting them all leaves an empty one.
func (d *Document) Delete() {
	from, to := d.marked[0], d.marked[len(d.marked)-1]+1
	kept := d.puzzles(slices.DeleteFunc(span(from, to), d.IsSelected))
	left := d.Len() - len(d.marked)
	if left == 0 {
		kept = append(kept, blank(d.Board().Game()))
	}
	d.splice("delete", from, to, kept, d.title, []int{min(from, max(left-1, 0))})
}

// MoveSelection gathers the selected puzzles so many places later, or earlier if
// that is negative.
func (d *Document) MoveSelection(by int) {
	target := min(max(d.marked[0]+by, 0), d.Len()-len(d.marked))
	from, to := min(d.marked[0], target), max(d.marked[len(d.marked)-1]+1, target+len(d.marked))
	order := slices.Insert(slices.DeleteFunc(span(from, to), d.IsSelected), target-from, d.marked...)
	d.splice("reorder", from, to, d.puzzles(order), d.title, span(target, target+len(d.marked)))
}

// SortByDifficulty orders the pack by game and then by moves, with the boards
// that have no count last.
func (d *Document) SortByDifficulty() error {
	keys := make([][2]int, d.Len())
	for i, e := range d.entries {
		s := d.Summary(i)
		if s.Status == Pending {
			return errors.New("the pack is still being solved; sort it when every puzzle shows its count")
		}
		keys[i] = [2]int{slices.Index(model.Games(), e.Board.Game()), s.Moves}
		if s.Status != Solvable && s.Status != AlreadySolved {
			keys[i][1] = math.MaxInt
		}
	}
	order := span(0, d.Len())
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Or(keys[i][0]-keys[j][0], cmp.Compare(keys[i][1], keys[j][1])) })
	d.splice("sort", 0, d.Len(), d.puzzles(order), d.title, []int{slices.Index(order, d.current)})
	return nil
}
