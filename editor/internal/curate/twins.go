package curate

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/table"
)

// A comparison shows a puzzle beside each of its twins in turn.
type comparison struct {
	*Curator
	dialog *widgets.Dialog
	tiles  [2]*tile
	names  [2]*widgets.Text
	reason *widgets.Text
	twins  []pack.ID // of the puzzle on the left
	which  int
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
	for i := range v.tiles {
		remove := c.shell.NewButton("Delete this one", theme.DeleteIcon(), "", widgets.Always(func() { v.remove(v.pair()[i]) }))
		v.tiles[i], v.names[i] = newTile(250, remove), widgets.Heading("").Aligned(fyne.TextAlignCenter)
		pair.Add(container.NewVBox(v.names[i], v.tiles[i].Container))
	}
	next := c.shell.NewButton("Next pair", theme.NavigateNextIcon(), "", widgets.Always(func() {
		v.which++
		if v.which == len(v.twins) {
			v.findPair(1)
		}
		v.show()
	})).Quiet()
	v.show()
	thin := c.shell.NewButton("Remove twins in view…", nil, "", func() error {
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

// findPair selects the next puzzle in view that has a twin, starting skip places after the current one.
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

func (v *comparison) pair() [2]pack.ID { return [2]pack.ID{v.parts.Pack.Current(), v.twins[v.which]} }

func (v *comparison) show() {
	open, pair := v.parts.Pack, v.pair()
	for i, id := range pair {
		facts := fmt.Sprintf("No. %s · %s", phrase.Number(open.Place(id)+1), open.Summary(id))
		if table.Starred(open.Puzzle(id)) {
			facts += " · starred"
		}
		v.names[i].Set(phrase.Excerpt(open.Name(id)))
		v.tiles[i].picture.ShowBoard(open.Puzzle(id).Board)
		v.tiles[i].about.Set(facts)
	}
	v.reason.Set(fmt.Sprintf("These two %s.", v.parts.Listing.Resemblance(pair[0], pair[1])))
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

// Thin offers to delete puzzles so that no twins remain in view.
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
	count, names := phrase.Count(len(spare), "puzzle"), lists.Map(spare, c.parts.Pack.Name)
	thin := widgets.Reply("Delete "+count, func() {
		c.parts.Curation.DeleteThese("thin twins", spare)
		c.shell.Status.Tell("Deleted " + count + ". Undo takes that back.")
	})
	if c.parts.Listing.View().Tag == table.Star { // in the starred view, remove the stars and keep the puzzles
		thin = c.shell.Try("Unstar "+count, func() error { return c.parts.Curation.Unstar(spare) })
	}
	c.shell.Ask("Thin the twins?", "Of two twins in view, the starred one is kept, or else the first. To be removed: "+phrase.First(names, mostNamed)+".", widgets.Cancel, thin)
	return nil
}
