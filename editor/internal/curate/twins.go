package curate

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/table"
)

// A comparison shows a puzzle beside each of its twins in turn.
type comparison struct {
	*Curator
	dialog *widgets.Dialog
	sides  [2]*side
	reason *widgets.Text
	twins  []pack.ID // of the left one
	which  int
}

type side struct {
	id          pack.ID
	picture     *widgets.Picture
	name, count *widgets.Text
}

// Twins compares the current puzzle, or the next in view that has a twin, with its twins.
func (c *Curator) Twins() error {
	if err := c.parts.Study.TwinsUnknown(); err != nil {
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
	if slices.ContainsFunc(c.parts.Listing.IDs(), func(id pack.ID) bool { return c.parts.Pack.Row(id).Twins < 0 }) {
		return "No twins were found in view, but some boards are too large to compare by their solutions."
	}
	return "No two puzzles in view are twins."
}

// findPair starts so many puzzles after the current one.
func (v *comparison) findPair(skip int) bool {
	listed := v.parts.Listing.IDs()
	at := max(v.parts.Listing.Place()+skip, 0)
	for _, id := range slices.Concat(listed[at:], listed[:at]) {
		if v.parts.Pack.Row(id).Twins == 0 {
			continue
		}
		v.twins, v.which = v.parts.Listing.TwinsOf(id), 0
		if len(v.twins) > 0 {
			v.parts.Pack.Select(id)
			return true
		}
	}
	return false
}

func (v *comparison) show() {
	ids := [2]pack.ID{v.parts.Pack.Current(), v.twins[v.which]}
	for i, s := range v.sides {
		s.id = ids[i]
		s.picture.ShowBoard(v.parts.Pack.Puzzle(s.id).Board)
		s.name.Set(phrase.Excerpt(v.parts.Pack.Name(s.id)))
		facts := fmt.Sprintf("No. %s · %s", phrase.Number(v.parts.Pack.Place(s.id)+1), v.parts.Pack.Summary(s.id))
		if table.Starred(v.parts.Pack.Row(s.id).Puzzle) {
			facts += " · starred"
		}
		s.count.Set(facts)
	}
	v.reason.Set(fmt.Sprintf("These two %s.", v.parts.Listing.Resemblance(ids[0], ids[1])))
}

func (v *comparison) remove(id pack.ID) {
	v.parts.Curation.DeleteThese("delete", []pack.ID{id})
	if v.findPair(0) {
		v.show()
	} else {
		v.dialog.Close()
		v.shell.Status.Tell(v.noTwins())
	}
}

// Thin takes puzzles away until no twins are left in view.
func (c *Curator) Thin() error {
	if err := c.parts.Study.TwinsUnknown(); err != nil {
		return err
	}
	spare := c.parts.Listing.SpareTwins()
	if len(spare) == 0 {
		c.shell.Status.Tell(c.noTwins())
		return nil
	}
	const mostNamed = 12
	count, names := phrase.Count(len(spare), "puzzle"), widgets.Labels(spare[:min(len(spare), mostNamed)], c.parts.Pack.Name)
	if len(spare) > mostNamed {
		names = append(names, phrase.Number(len(spare)-mostNamed)+" more")
	}
	thin := widgets.Reply("Delete "+count, func() {
		c.parts.Curation.DeleteThese("thin twins", spare)
		c.shell.Status.Tell("Deleted " + count + ". Undo takes that back.")
	})
	if c.parts.Listing.View().Tag == table.Star { // it is the shortlist that is being thinned, and not the pack
		thin = widgets.Reply("Unstar "+count, func() { c.shell.Do(func() error { return c.parts.Curation.Unstar(spare) }) })
	}
	c.shell.Ask("Thin the twins?", "Of two twins in view, the starred one stays, or else the first. These go: "+phrase.List(names)+".", widgets.Cancel, thin)
	return nil
}
