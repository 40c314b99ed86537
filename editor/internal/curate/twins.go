package curate

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
)

// A comparison shows a puzzle beside each of its twins in turn.
type comparison struct {
	*Curator
	dialog *widgets.Dialog
	sides  [2]*side
	reason *widgets.Text
	twins  []document.ID // of the left one
	which  int
}

type side struct {
	id          document.ID
	picture     *widgets.Picture
	name, count *widgets.Text
}

// Twins compares the current puzzle, or the next in view that has a twin, with its twins.
func (c *Curator) Twins() error {
	if err := c.doc.TwinsUnknown(); err != nil {
		return err
	}
	v := &comparison{Curator: c, reason: widgets.Heading("")}
	if !v.findPair(0) {
		c.shell.Status.Tell(c.noTwins())
		return nil
	}
	pair := container.NewGridWithColumns(2)
	for i := range v.sides {
		s := &side{picture: widgets.NewPicture(), name: widgets.Heading("").Aligned(fyne.TextAlignCenter), count: widgets.Caption("").Aligned(fyne.TextAlignCenter)}
		remove := c.shell.NewButton("Delete this one", theme.DeleteIcon(), "", widgets.Always(func() { v.remove(s.id) }))
		pair.Add(container.NewVBox(container.NewCenter(widgets.Fixed(250, 250, s.picture.Raster)), widgets.Tight(s.name, s.count), container.NewCenter(remove)))
		v.sides[i] = s
	}
	next := c.shell.NewButton("Next pair", theme.NavigateNextIcon(), "", widgets.Always(func() {
		v.which++
		if v.which == len(v.twins) {
			v.findPair(1)
		}
		v.show()
	})).Quiet()
	v.show()
	thin := c.shell.NewButton("Thin all in view…", nil, "", func() error {
		v.dialog.Close()
		return c.Thin()
	}).Quiet()
	v.dialog = c.shell.ShowDialog("Twins", widgets.Fixed(540, 0, container.NewVBox(widgets.Border(nil, nil, nil, container.NewHBox(next, thin), v.reason), pair)), widgets.Close)
	return nil
}

func (c *Curator) noTwins() string {
	if slices.ContainsFunc(c.doc.Listed(), func(id document.ID) bool { return c.doc.Row(id).Twins < 0 }) {
		return "No twins were found in view, but some boards are too large to compare by their solutions."
	}
	return "No two puzzles in view are twins."
}

// findPair starts so many puzzles after the current one.
func (v *comparison) findPair(skip int) bool {
	listed := v.doc.Listed()
	at := max(slices.Index(listed, v.doc.Current())+skip, 0)
	for _, id := range slices.Concat(listed[at:], listed[:at]) {
		if v.doc.Row(id).Twins == 0 {
			continue
		}
		v.twins, v.which = v.doc.TwinsOf(id), 0
		if len(v.twins) > 0 {
			v.doc.Select(id)
			return true
		}
	}
	return false
}

func (v *comparison) show() {
	ids := [2]document.ID{v.doc.Current(), v.twins[v.which]}
	for i, s := range v.sides {
		s.id = ids[i]
		s.picture.ShowBoard(v.doc.Puzzle(s.id).Board)
		s.name.Set(phrase.Excerpt(v.doc.Name(s.id)))
		facts := fmt.Sprintf("No. %s · %s", phrase.Number(v.doc.Place(s.id)+1), v.doc.Summary(s.id))
		if level.Starred(v.doc.Row(s.id).Puzzle) {
			facts += " · starred"
		}
		s.count.Set(facts)
	}
	v.reason.Set(fmt.Sprintf("These two %s.", v.doc.Resemblance(ids[0], ids[1])))
}

func (v *comparison) remove(id document.ID) {
	v.doc.DeleteThese("delete", []document.ID{id})
	if v.findPair(0) {
		v.show()
	} else {
		v.dialog.Close()
		v.shell.Status.Tell(v.noTwins())
	}
}

// Thin takes puzzles away until no twins are left in view.
func (c *Curator) Thin() error {
	if err := c.doc.TwinsUnknown(); err != nil {
		return err
	}
	spare := c.doc.SpareTwins()
	if len(spare) == 0 {
		c.shell.Status.Tell(c.noTwins())
		return nil
	}
	const mostNamed = 12
	count, names := phrase.Count(len(spare), "puzzle"), widgets.Labels(spare[:min(len(spare), mostNamed)], c.doc.Name)
	if len(spare) > mostNamed {
		names = append(names, phrase.Number(len(spare)-mostNamed)+" more")
	}
	thin := widgets.Reply("Delete "+count, func() {
		c.doc.DeleteThese("thin twins", spare)
		c.shell.Status.Tell("Deleted " + count + ". Undo takes that back.")
	})
	if c.doc.View().Tag == level.Star { // it is the shortlist that is being thinned, and not the pack
		thin = widgets.Reply("Unstar "+count, func() { c.shell.Do(func() error { return c.doc.Unstar(spare) }) })
	}
	c.shell.Ask("Thin the twins?", "Of two twins in view, the starred one stays, or else the first. These go: "+phrase.List(names)+".", widgets.Cancel, thin)
	return nil
}
