package library

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/state/study"
	"gridlock/editor/internal/widgets"
	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/table"
	"gridlock/internal/design/twins"
	"gridlock/model"
	"gridlock/solver"
)

type filters struct {
	shell                  *widgets.Shell
	parts                  state.Parts
	content                fyne.CanvasObject
	search, moves          *widgets.Entry
	board, tier, tag, idea *choice
	twins                  *widgets.Check
	clear                  *widgets.Button
}

// A choice is a drop-down whose options each set a part of the filter.
type choice struct {
	*widgets.Select
	options []option
}

type option struct {
	label string
	apply func(*listing.Filter)
}

func newFilters(shell *widgets.Shell, parts state.Parts) *filters {
	f := &filters{shell: shell, parts: parts}
	f.board, f.tier, f.tag, f.idea = f.newChoice(), f.newChoice(), f.newChoice(), f.newChoice()
	f.search = shell.NewEntry("Find in names, captions, notes and chapters", func(typed string) { f.edit(func(filter *listing.Filter) { filter.Text = typed }) })
	f.moves = shell.NewEntry("Count: 8 or 5..9", func(typed string) {
		shell.Do(func() error {
			moves, err := generator.ParseRange(typed)
			if moves.Max < moves.Min {
				moves, err = generator.Range{}, errors.New("a range must start with its smaller number")
			}
			f.edit(func(filter *listing.Filter) { filter.Moves = moves })
			if strings.TrimSpace(typed) == "" {
				return nil
			}
			return err
		})
	})
	f.search.OnSubmitted = func(string) { shell.Home() }
	f.moves.OnSubmitted = f.search.OnSubmitted
	f.twins = shell.NewCheck("Has a twin", func(on bool) {
		f.edit(func(filter *listing.Filter) { filter.Twins = on })
		shell.Home()
		if on && parts.Pack.Len() > twins.MostPuzzles {
			shell.Do(parts.Study.TwinsUnknown)
		}
	})
	f.clear = shell.NewButton("Clear", nil, "Show every puzzle again.", widgets.Always(func() {
		f.edit(func(filter *listing.Filter) { *filter = listing.Filter{} })
	})).Quiet()
	f.content = widgets.Border(nil, nil, nil, container.NewHBox(f.twins, f.clear),
		container.NewGridWithColumns(5, f.board.Select, f.tier.Select, f.moves, f.tag.Select, f.idea.Select))
	return f
}

func (f *filters) newChoice() *choice {
	c := &choice{}
	c.Select = f.shell.NewSelect([]string{""}, func(i int) {
		f.edit(c.options[i].apply)
		f.shell.Home()
	})
	return c
}

func (f *filters) edit(change func(*listing.Filter)) {
	view := f.parts.Listing.View()
	change(&view.Filter)
	f.parts.Listing.SetView(view)
}

// show sets the options, and selects the one that matches the filter.
func (c *choice) show(filter listing.Filter, options []option) {
	c.options, c.Options = options, lists.Map(options, func(o option) string { return o.label })
	for _, o := range options {
		applied := filter
		o.apply(&applied)
		if applied == filter {
			c.Display(o.label)
			return
		}
	}
}

// optionsOf lists an option labelled none that clears the field, and then one for each value.
func optionsOf[T ~string](none string, values []T, label func(T) string, field func(*listing.Filter) *T) []option {
	options := []option{{none, func(f *listing.Filter) { *field(f) = "" }}}
	for _, value := range values {
		options = append(options, option{label(value), func(f *listing.Filter) { *field(f) = value }})
	}
	return options
}

func (f *filters) redraw() {
	filter := f.parts.Listing.View().Filter
	f.search.Display(filter.Text)
	if filter.Moves.Max == 0 && f.shell.Typing() != f.moves {
		f.moves.Display("")
	}
	f.board.show(filter, f.boards(filter))
	f.tier.show(filter, optionsOf("Any tier", model.Tiers(), widgets.Named, func(f *listing.Filter) *model.Tier { return &f.Tier }))
	f.idea.show(filter, optionsOf("Any idea", study.Ideas, widgets.Named, func(f *listing.Filter) *solver.Idea { return &f.Idea }))
	tags := model.NewTags(append(f.parts.Pack.Tags(), filter.Tag, table.Star)...).List()
	f.tag.show(filter, optionsOf("Any tag", tags, tagName, func(f *listing.Filter) *string { return &f.Tag }))
	f.twins.Display(filter.Twins)
	widgets.SetEnabled(f.clear, filter != listing.Filter{})
}

func tagName(tag string) string {
	if tag == table.Star {
		return "Starred"
	}
	return "Tag: " + phrase.Excerpt(tag)
}

// boards lists an option for each game in the pack, and for each board size if the game has several.
func (f *filters) boards(filter listing.Filter) []option {
	of := func(label string, game model.Game, size string) option {
		return option{label, func(f *listing.Filter) { f.Game, f.Size = game, size }}
	}
	options, variants := []option{of("Any board", "", "")}, slices.Compact(lists.Map(f.parts.Pack.Boards(), model.Board.Variant))
	for _, game := range model.Games() {
		sizes := lists.Map(lists.Filter(variants, func(v model.Variant) bool { return v.Game == game }), model.Variant.Size)
		slices.Sort(sizes)
		sizes = slices.Compact(sizes)
		if len(sizes) > 0 || filter.Game == game {
			options = append(options, of(game.Title(), game, ""))
		}
		for i := 0; i < len(sizes) && (len(sizes) > 1 || filter.Size != ""); i++ {
			options = append(options, of(game.Title()+" "+strings.Replace(sizes[i], "x", "×", 1), game, sizes[i]))
		}
	}
	return options
}
