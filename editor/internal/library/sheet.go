package library

import (
	"cmp"
	"slices"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/table"
)

// A style is a way to show puzzles: as tiles, or as a table's rows.
type style interface {
	newCell() *cell
	// fit returns how many cells fit in a line of this width, and the size of each.
	fit(width float32) (columns int, size fyne.Size)
}

// A cell shows one puzzle. It is reused for another once it scrolls out of sight.
type cell struct {
	*fyne.Container
	show func(table.Row)
	back *widgets.Surface
}

// A sheet lays the puzzles in view out in lines, under their chapters' names, and
// builds only the lines in sight. Fyne's grid and table have no such headings.
type sheet struct {
	widget.BaseWidget
	*Library
	scroll  *container.Scroll
	objects *fyne.Container
	style   style

	listed   []pack.ID
	lines    []line
	height   float32
	columns  int
	cellSize fyne.Size
	current  pack.ID // the puzzle that was last scrolled to; at is its index in listed
	at       int

	cells    map[pack.ID]*cell
	spare    []*cell
	headings []*widgets.Text
	marker   *widgets.Surface // where a drag would drop
	drop     *drop
}

// A line is a chapter's heading, or a row of cells for listed[from:to].
type line struct {
	y        float32
	heading  string
	from, to int
}

const (
	margin        = 8
	headingHeight = 36
	mostHurried   = 200
)

func newSheet(l *Library) *sheet {
	s := &sheet{Library: l, objects: container.NewWithoutLayout(), marker: widgets.NewSurface(theme.ColorNamePrimary, 1)}
	s.ExtendBaseWidget(s)
	s.scroll = container.NewVScroll(s)
	s.scroll.OnScrolled = func(fyne.Position) { s.fill() }
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.objects) }

func (s *sheet) MinSize() fyne.Size { return fyne.NewSize(1, s.height) }

func (s *sheet) Resize(size fyne.Size) {
	wider := size.Width != s.Size().Width
	s.BaseWidget.Resize(size)
	if wider {
		s.arrange()
	} else {
		s.fill()
	}
}

func (s *sheet) setStyle(style style) {
	s.style, s.cells, s.spare = style, map[pack.ID]*cell{}, nil
	s.arrange()
}

func (s *sheet) arrange() {
	if !s.parts.Screen.InLibrary() {
		return
	}
	columns, size := s.style.fit(max(s.scroll.Size().Width, 200) - 2*margin)
	moved := size != s.cellSize
	s.listed, s.lines, s.columns, s.cellSize = s.parts.Listing.IDs(), s.lines[:0], columns, size
	y, chapters := float32(margin/2), s.parts.Listing.Chapters()
	for _, c := range chapters {
		if c.Name != "" || len(chapters) > 1 {
			title := cmp.Or(phrase.Excerpt(phrase.OneLine(c.Name)), "No chapter") + "  ·  " + phrase.Number(c.To-c.From)
			s.lines, y = append(s.lines, line{y, title, c.From, c.To}), y+headingHeight
		}
		for from := c.From; from < c.To; from += columns {
			s.lines, y = append(s.lines, line{y, "", from, min(from+columns, c.To)}), y+size.Height
		}
	}
	if s.height != y+margin {
		s.height = y + margin
		s.scroll.Refresh()
	}
	top := s.scroll.Offset.Y
	if at := s.parts.Listing.Place(); moved || at != s.at || s.parts.Pack.Current() != s.current {
		s.current, s.at = s.parts.Pack.Current(), at
		top = s.offsetToReveal(at)
	}
	s.scrollTo(top)
}

func (s *sheet) lineOf(i int) int {
	return slices.IndexFunc(s.lines, func(l line) bool { return l.heading == "" && i < l.to })
}

func (s *sheet) lineAt(y float32) int {
	return max(sort.Search(len(s.lines), func(n int) bool { return s.lines[n].y > y })-1, 0)
}

// offsetToReveal is the nearest scroll offset at which a puzzle and its heading are visible.
func (s *sheet) offsetToReveal(i int) float32 {
	n := s.lineOf(i)
	if n < 0 {
		return 0
	}
	y := s.lines[n].y
	return min(max(s.scroll.Offset.Y, y+s.cellSize.Height+margin-s.scroll.Size().Height), y-headingHeight-margin)
}

func (s *sheet) scrollTo(y float32) {
	s.scroll.ScrollToOffset(fyne.NewPos(0, max(min(y, s.height-s.scroll.Size().Height), 0)))
	s.fill()
}

func (s *sheet) linesInSight() int { return max(int(s.scroll.Size().Height/s.cellSize.Height), 1) }

// selectLine moves the selection up or down by some lines, staying as near as possible to the same column.
func (s *sheet) selectLine(by int) {
	lines := slices.DeleteFunc(slices.Clone(s.lines), func(l line) bool { return l.heading != "" })
	if n := slices.IndexFunc(lines, func(l line) bool { return s.at < l.to }); n >= 0 {
		to := lines[min(max(n+by, 0), len(lines)-1)]
		s.parts.Pack.Select(s.listed[min(to.from+max(s.at-lines[n].from, 0), to.to-1)])
	}
}

// fill gives each visible puzzle a cell, which the puzzle keeps while it stays visible.
func (s *sheet) fill() {
	if !s.parts.Screen.InLibrary() {
		return
	}
	// Enlarging the window does not resize the sheet, so fill enough lines for the window's full height.
	top, reach := s.scroll.Offset.Y, max(s.scroll.Size().Height, s.shell.Window.Canvas().Size().Height)
	lines := s.lines[min(s.lineAt(top), len(s.lines)):min(s.lineAt(top+reach)+1, len(s.lines))]
	s.free(lines)
	if len(lines) > 0 {
		for _, id := range slices.Backward(s.listed[lines[0].from:min(lines[len(lines)-1].to, lines[0].from+mostHurried)]) {
			s.parts.Listing.Hurry(id) // the latest is served first
		}
	}
	objects, headings := s.objects.Objects[:0], 0
	for _, l := range lines {
		if l.heading != "" {
			objects = append(objects, s.heading(headings, l))
			headings++
			continue
		}
		for i, id := range s.listed[l.from:l.to] {
			c := s.cellFor(id)
			widgets.Place(c.Container, margin+float32(i)*s.cellSize.Width, l.y, s.cellSize.Width, s.cellSize.Height)
			c.show(s.parts.Pack.Row(id))
			c.back.Highlight(s.parts.Pack.IsSelected(id), theme.ColorNameFocus)
			objects = append(objects, c.Container)
		}
	}
	if s.drop != nil {
		objects = append(objects, s.marker)
	}
	s.objects.Objects = objects
	canvas.Refresh(s.marker) // requests a repaint
}

func (s *sheet) free(inSight []line) {
	wanted := map[pack.ID]bool{}
	for _, l := range inSight {
		for i := l.from; i < l.to && l.heading == ""; i++ {
			wanted[s.listed[i]] = true
		}
	}
	for id, c := range s.cells {
		if !wanted[id] {
			s.spare = append(s.spare, c)
			delete(s.cells, id)
		}
	}
}

func (s *sheet) heading(n int, l line) fyne.CanvasObject {
	if n == len(s.headings) {
		s.headings = append(s.headings, widgets.NewText("", theme.SizeNameSubHeadingText, theme.ColorNameForeground).Bold())
	}
	s.headings[n].Set(l.heading)
	widgets.Place(s.headings[n], margin, l.y+4, s.Size().Width-2*margin, headingHeight-4)
	return s.headings[n]
}

func (s *sheet) cellFor(id pack.ID) *cell {
	c := s.cells[id]
	if last := len(s.spare) - 1; c == nil && last >= 0 {
		c, s.spare = s.spare[last], s.spare[:last]
	} else if c == nil {
		c = s.style.newCell()
	}
	s.cells[id] = c
	return c
}

// Refresh does nothing, since refreshing the cells would upload every thumbnail again at each change of height.
// fill updates them when the pack or the theme changes.
func (s *sheet) Refresh() {}
