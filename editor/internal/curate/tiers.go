package curate

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/pacing"
	"gridlock/model"
)

// A tierForm shows how many of the pack's puzzles each tier would have.
type tierForm struct {
	game   model.Game
	counts []int
	fields [len(model.TierStarts{})]*widgets.Entry
	shares *widgets.Text
}

// Tiers asks for the count at which each tier starts, for the current puzzle's game.
func (c *Curator) Tiers() {
	open := c.parts.Pack
	f := &tierForm{game: open.Design().Game(), shares: widgets.Plain("").Wrapped()}
	for _, id := range open.All() {
		if s := open.Summary(id); s.Game == f.game && s.Status == analysis.Solvable {
			f.counts = append(f.counts, s.Moves)
		}
	}
	form := widget.NewForm()
	for i := range f.fields {
		f.fields[i] = c.shell.NewEntry("", func(string) { f.redraw() })
		form.Append(widgets.Named(model.Tiers()[i+1])+" from", f.fields[i])
	}
	f.show(open.Settings().TierStarts(f.game))
	even := c.shell.NewButton("Share evenly", nil, "", widgets.Always(func() { f.show(pacing.EvenTiers(f.counts)) }))
	widgets.SetEnabled(even, len(f.counts) > 0)
	usual := c.shell.NewButton("Use the defaults", nil, "", widgets.Always(func() {
		f.show(model.Pack{Metrics: open.Settings().Metrics}.TierStarts(f.game))
	}))
	apply := c.shell.Try("Apply", func() error { return open.SetTierStarts(f.game, f.typed()) })
	content := container.NewVBox(form, container.NewHBox(even, usual), widgets.Fixed(1, 52, f.shares))
	title := "This pack's " + f.game.Title() + " tiers, in " + phrase.Unit(f.game, open.Settings().Metric(f.game)) + "s"
	c.shell.ShowDialog(title, widgets.Fixed(widgets.DialogWidth, 0, content), widgets.Cancel, apply)
}

func (f *tierForm) typed() (starts model.TierStarts) {
	for i, field := range f.fields {
		starts[i], _ = strconv.Atoi(strings.TrimSpace(field.Text)) // text that is no number gives 0, which is refused
	}
	return starts
}

func (f *tierForm) show(starts model.TierStarts) {
	for i, field := range f.fields {
		field.Display(strconv.Itoa(starts[i]))
	}
	f.redraw()
}

func (f *tierForm) redraw() {
	var trial model.Pack
	if err := trial.SetTierStarts(f.game, f.typed()); err != nil {
		f.shares.SetIn(phrase.Sentence(err.Error()), theme.ColorNameError)
		return
	}
	sizes := map[model.Tier]int{}
	for _, moves := range f.counts {
		sizes[trial.Tier(f.game, moves)]++
	}
	shares := lists.Map(model.Tiers(), func(t model.Tier) string { return phrase.Number(sizes[t]) + " " + string(t) })
	f.shares.SetIn("That makes "+phrase.List(shares)+".", theme.ColorNamePlaceHolder)
}
