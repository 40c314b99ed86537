// Package curation has the commands on the selected puzzles. Each is one edit to undo.
package curation

import (
	"errors"
	"slices"

	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/state/pack"
	"gridlock/internal/design/playtest"
	"gridlock/model"
)

type Curation struct {
	pack    *pack.Pack
	listing *listing.Listing
}

// New takes the listing because the commands act only on puzzles that are in view.
func New(open *pack.Pack, listed *listing.Listing) *Curation { return &Curation{open, listed} }

func (c *Curation) onSelection(label string, alter func(e *pack.Edit, selected []pack.ID)) error {
	if len(c.listing.IDs()) == 0 {
		return errors.New("no puzzle is in view")
	}
	e := c.pack.Begin()
	alter(e, c.pack.Selection())
	e.Commit(label)
	return nil
}

func (c *Curation) alterSelected(label string, alter func(*model.Puzzle)) error {
	return c.onSelection(label, func(e *pack.Edit, selected []pack.ID) {
		e.Alter(selected, func(_ int, p *model.Puzzle) { alter(p) })
	})
}

// Transform flips or turns the selected puzzles, with their exits, pins and tricks.
func (c *Curation) Transform(sym model.Symmetry) error {
	return c.alterSelected("flip or turn", func(p *model.Puzzle) {
		p.Board, p.Pinned = p.Board.Turned(sym), pack.PinnedOn(p.Board.Turned(sym), p.Pinned.Turned(sym).Pieces())
		p.Trick = p.Trick.Turned(sym)
	})
}

// ToggleSample marks the selected puzzles as samples, or as secret if the current one is a sample.
func (c *Curation) ToggleSample() error {
	sample := !c.pack.CurrentPuzzle().Sample
	return c.alterSelected("mark as sample", func(p *model.Puzzle) { p.Sample = sample })
}

// Duplicate puts copies of the selected puzzles after them.
func (c *Curation) Duplicate() error {
	return c.onSelection("duplicate", func(e *pack.Edit, selected []pack.ID) {
		copies, last := c.pack.Puzzles(selected), selected[len(selected)-1]
		for i, p := range copies {
			copies[i].Chapter = c.chapterOf(last)
			if name := p.Name + " copy"; p.Name != "" && len(name) <= model.MaxText {
				copies[i].Name = name
			}
		}
		e.Insert(c.pack.Place(last)+1, copies...)
	})
}

func (c *Curation) Delete() error { return c.onSelection("delete", c.remove) }

// DeleteThese removes some puzzles, as one edit with an undo label.
func (c *Curation) DeleteThese(label string, ids []pack.ID) {
	e := c.pack.Begin()
	c.remove(e, ids)
	e.Commit(label)
}

// remove deletes puzzles and selects the nearest one left in view. Deleting every puzzle leaves one empty puzzle.
func (c *Curation) remove(e *pack.Edit, ids []pack.ID) {
	gone := map[pack.ID]bool{}
	for _, id := range ids {
		gone[id] = true
	}
	if e.Order = slices.DeleteFunc(e.Order, func(id pack.ID) bool { return gone[id] }); len(e.Order) == 0 {
		e.Insert(0, model.Puzzle{Board: c.pack.Design().Cleared()})
	}
	next, current := e.Order[0], c.listing.Place()
	for place, id := range c.listing.IDs() {
		if !gone[id] {
			if next = id; place >= current {
				break
			}
		}
	}
	e.Select(next)
}

// AddResults adds play-test results to the puzzles with matching boards, and selects the first puzzle that they
// flag.
func (c *Curation) AddResults(plays []model.Play) playtest.Receipt {
	puzzles := c.pack.Contents().Puzzles
	receipt := playtest.AddResults(puzzles, plays)[0]
	c.pack.Alter("add results", c.pack.All(), func(i int, p *model.Puzzle) { *p = puzzles[i] })
	if i := slices.IndexFunc(c.listing.IDs(), func(id pack.ID) bool { return c.pack.Row(id).Surprise != "" }); i >= 0 {
		c.pack.Select(c.listing.IDs()[i])
	}
	return receipt
}

func (c *Curation) ClearResults() error {
	return c.alterSelected("clear results", func(p *model.Puzzle) { p.Plays = model.Plays{} })
}
