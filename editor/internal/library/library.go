// Package library is the full-width view of the pack, for curating it: thumbnails or
// a table, under a search and filters.
package library

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/table"
)

// Links are what the library needs of the rest of the window.
type Links struct {
	Curve         fyne.CanvasObject
	Selection     func() *fyne.Menu
	Twins         widgets.Action
	RenameChapter func(pack.ID)
}

type Library struct {
	Content fyne.CanvasObject

	Links
	shell          *widgets.Shell
	parts          state.Parts
	filters        *filters
	sheet          *sheet
	table, results *tableView
	hadResults     bool
	grid           *grid
	switcher       *widgets.Button
	zoom           fyne.CanvasObject
	order          *widgets.Select
	keepOrder      *widgets.Button
	empty          *widgets.Text
}

const tileSizePreference = "tile size"

func New(shell *widgets.Shell, parts state.Parts, links Links) *Library {
	preferences := shell.App.Preferences()
	l := &Library{Links: links, shell: shell, parts: parts, filters: newFilters(shell, parts), table: newTable(shell, parts, table.Columns), empty: widgets.Plain("").Whole()}
	l.grid = &grid{parts: parts, painter: shell.NewPainter(), side: float32(min(max(preferences.IntWithFallback(tileSizePreference, 128), leastSide), mostSide))}
	l.results = newTable(shell, parts, slices.Concat(table.Columns[:3], table.Columns[4:6], table.PlayColumns))
	l.sheet = newSheet(l)
	back := shell.NewButton("Board", theme.NavigateBackIcon(), "Go back to the board (F3).", widgets.Always(l.Toggle))
	l.switcher = shell.NewButton("", nil, "Switch between thumbnails, the table and any play-test results (T).", widgets.Always(l.switchStyle))
	slider := shell.NewSlider(leastSide, mostSide, func(side int) {
		l.grid.side = float32(side)
		preferences.SetInt(tileSizePreference, side)
		l.sheet.arrange()
	})
	slider.Display(int(l.grid.side), mostSide)
	slider.OnChangeEnded = func(float64) { shell.Home() }
	l.zoom = widgets.Fixed(110, 0, slider)
	l.order = shell.NewSelect(append([]string{packOrder}, lists.Map(table.Columns[1:], orderName)...), func(i int) {
		view := listing.View{Filter: parts.Listing.View().Filter}
		if i > 0 {
			view.Order = table.Columns[i]
		}
		parts.Listing.SetView(view)
		shell.Home()
	})
	l.keepOrder = shell.NewButton("Keep this order", nil, "Reorder the pack to match this view. Chapters keep their places and sizes.", parts.Curation.KeepOrder)

	var more *widgets.Button
	more = shell.NewButton("Selection", theme.MenuDropDownIcon(), "Tag, put in chapters, rename, replace, export or delete the selected puzzles.", widgets.Always(func() {
		widget.ShowPopUpMenuAtRelativePosition(l.Selection(), shell.Window.Canvas(), fyne.NewPos(0, more.Size().Height), more)
	}))
	more.IconPlacement = widget.ButtonIconTrailingText
	actions := container.NewHBox(
		shell.NewButton("Star", nil, "Star the selected puzzle and move on (Space).", parts.Curation.Star),
		shell.NewButton("Twins…", nil, "Compare puzzles that would feel the same to a player, and remove the extra ones.", l.Twins),
		more, widgets.Fixed(8, 0), widgets.Fixed(128, 0, l.order), l.keepOrder, l.zoom, widgets.Fixed(92, 0, l.switcher))
	header := container.NewVBox(widgets.Border(nil, nil, back, actions, l.filters.search), l.filters.content)
	body := widgets.Border(container.NewStack(l.table.header, l.results.header), nil, nil, nil, container.NewStack(l.sheet.scroll, container.NewCenter(l.empty)))
	l.Content = widgets.Border(widgets.OnSurface(widgets.PanelColour, 0, widgets.Padded(header)), widgets.OnSurface(widgets.PanelColour, 0, widgets.Padded(l.Curve)), nil, nil, body)
	l.showStyle(l.grid)
	parts.Feed.Subscribe(change.Pack|change.Library|change.Counts, l.redraw)
	return l
}

const packOrder = "Pack's order"

func orderName(c *table.Column) string { return "By " + c.Name }

// Toggle opens the library, or goes back to the board.
func (l *Library) Toggle() {
	l.parts.Screen.ShowLibrary(!l.parts.Screen.InLibrary())
	l.shell.Status.Explain("") // the button under the pointer has gone
	l.shell.Home()
}

// Find opens the library and focuses its search field.
func (l *Library) Find() {
	l.parts.Screen.ShowLibrary(true)
	l.filters.search.Edit()
}

func (l *Library) switchStyle() {
	next, _, _ := l.nextStyle()
	l.showStyle(next)
	l.Content.Refresh()
}

func (l *Library) nextStyle() (next style, name string, icon fyne.Resource) {
	switch {
	case l.sheet.style == style(l.grid):
		return l.table, "Table", theme.ListIcon()
	case l.sheet.style == style(l.table) && l.parts.Pack.HasResults():
		return l.results, "Results", theme.AccountIcon()
	}
	return l.grid, "Grid", theme.GridIcon()
}

func (l *Library) showStyle(s style) {
	widgets.SetVisible(l.zoom, s == style(l.grid))
	widgets.SetVisible(l.table.header, s == style(l.table))
	widgets.SetVisible(l.results.header, s == style(l.results))
	l.sheet.setStyle(s)
	_, name, icon := l.nextStyle()
	l.switcher.Set(name, icon)
}

func (l *Library) redraw(changed change.Kind) {
	parts := l.parts
	if !parts.Screen.InLibrary() {
		return
	}
	if !changed.Has(change.Pack | change.Library) {
		l.sheet.fill()
	} else {
		l.sheet.arrange() // first, or a layout would fill the sheet from the old list
		l.showView(parts.Listing.View())
	}
	empty := ""
	if len(parts.Listing.IDs()) == 0 {
		empty = strings.TrimSpace("No puzzle matches the filter. " + parts.Study.Busy())
	}
	l.empty.Set(empty)
}

func (l *Library) showView(view listing.View) {
	l.filters.redraw()
	l.table.redrawHeader()
	l.results.redrawHeader()
	if has := l.parts.Pack.HasResults(); has != l.hadResults {
		l.hadResults = has
		if has {
			l.showStyle(l.results)
		} else {
			l.showStyle(l.grid)
		}
		l.Content.Refresh()
	}
	l.order.Selected = packOrder
	if view.Order != nil && view.Order != table.Columns[0] {
		l.order.Selected = orderName(view.Order) // a column of results is not among the options
	}
	l.order.Refresh()
	if widgets.SetVisible(l.keepOrder, view.Order != nil) {
		l.Content.Refresh()
	}
}

// Key returns a key's action while the library is open, or nil.
func (l *Library) Key(name fyne.KeyName) widgets.Action {
	step := func(by int) widgets.Action { return widgets.Always(func() { l.parts.Listing.SelectNext(by) }) }
	lines := func(by int) widgets.Action { return widgets.Always(func() { l.sheet.selectLine(by) }) }
	if name == fyne.KeyEscape && len(l.parts.Pack.Selection()) > 1 {
		return step(0)
	}
	return map[fyne.KeyName]widgets.Action{
		fyne.KeyLeft: step(-1), fyne.KeyRight: step(1),
		fyne.KeyUp: lines(-1), fyne.KeyDown: lines(1),
		fyne.KeyPageUp: lines(-l.sheet.linesInSight()), fyne.KeyPageDown: lines(l.sheet.linesInSight()),
		fyne.KeyHome: step(-l.parts.Pack.Len()), fyne.KeyEnd: step(l.parts.Pack.Len()),
		fyne.KeyEscape: widgets.Always(l.Toggle), fyne.KeyReturn: widgets.Always(l.Toggle),
	}[name]
}

// Rune handles a character that is typed while the library is open.
func (l *Library) Rune(typed rune) error {
	switch unicode.ToLower(typed) {
	case ' ', 's', '*':
		return l.parts.Curation.Star()
	case 't':
		l.switchStyle()
	}
	return nil
}
