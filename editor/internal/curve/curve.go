// Package curve charts the counts of the puzzles in view.
package curve

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/internal/scene"
)

type curve struct {
	widget.BaseWidget
	shell  *widgets.Shell
	doc    *document.Document
	raster *canvas.Raster
	plot   scene.Plot
	dips   int
}

// New builds a curve so high, under a line that sums it up. It stands in the library
// or beside the board, and follows the document only while that is on show.
func New(shell *widgets.Shell, doc *document.Document, height float32, inLibrary bool) fyne.CanvasObject {
	c, caption := &curve{shell: shell, doc: doc}, widgets.Caption("")
	c.raster = canvas.NewRaster(c.paint)
	c.raster.SetMinSize(fyne.NewSize(100, height))
	c.ExtendBaseWidget(c)
	doc.Subscribe(document.PackChanged|document.CountsChanged, func(change document.Change) {
		if doc.InLibrary() != inLibrary {
			return
		}
		if c.follow() || change&document.PackChanged != 0 {
			c.raster.Refresh()
		}
		caption.Set(c.caption())
	})
	return container.New(layout.NewCustomPaddedVBoxLayout(-2), caption, c)
}

func (c *curve) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.raster) }

// follow reports whether the levels have changed.
func (c *curve) follow() bool {
	listed, before := c.doc.Listed(), c.plot.Levels
	c.plot, c.dips = scene.Plot{Levels: make([]scene.Plotted, len(listed)), Marked: slices.Index(listed, c.doc.Current())}, 0
	var last level.Summary
	for i, id := range listed {
		s, l := c.doc.Summary(id), &c.plot.Levels[i]
		l.Pending = s.Status == level.Pending
		if c.doc.HasResults() {
			r := c.doc.Row(id)
			l.Seconds, l.Flagged = r.Median, r.Surprise != ""
		}
		if s.Status == level.Solvable {
			l.Count, l.Tier, l.Dip, last = s.Moves, s.Tier, s.Game == last.Game && s.Moves < last.Moves, s
		}
		if l.Dip {
			c.dips++
		}
	}
	for _, chapter := range c.doc.ListedChapters() {
		c.plot.Bands = append(c.plot.Bands, scene.Band(chapter))
	}
	return !slices.Equal(before, c.plot.Levels)
}

func (c *curve) caption() string {
	doc := c.doc
	parts := []string{phrase.Count(doc.Len(), "puzzle")}
	if n := len(doc.Listed()); n < doc.Len() {
		parts[0] = phrase.Number(n) + " of " + parts[0]
	}
	if n := len(doc.Selection()); n > 1 {
		parts = append(parts, phrase.Number(n)+" selected")
	}
	if busy := doc.Busy(); busy != "" && doc.Len() > 50 { // for a few it would only flicker
		parts = append(parts, busy)
	} else if c.dips > 0 {
		parts = append(parts, phrase.Count(c.dips, "dip"))
	}
	if doc.HasResults() {
		longest := 0.0
		for _, l := range c.plot.Levels {
			longest = max(longest, l.Seconds)
		}
		parts = append(parts, "the bold line is the testers' time, up to "+level.Duration(longest), "a ring is a flag")
	}
	return strings.Join(parts, " · ")
}

func (c *curve) sized() scene.Plot {
	plot := c.plot
	plot.Width, plot.Height = max(float64(c.Size().Width), 100), max(float64(c.Size().Height), 30)
	return plot
}

func (c *curve) paint(width, height int) image.Image {
	plot := c.sized()
	return plot.Drawing(widgets.Palette()).Image(scene.Rect{W: plot.Width, H: plot.Height}, max(width, 1), max(height, 1))
}

func (c *curve) Tapped(event *fyne.PointEvent) {
	if i, ok := c.sized().LevelAt(float64(event.Position.X)); ok {
		c.doc.Select(c.doc.Listed()[i])
	}
}

func (c *curve) MouseIn(event *desktop.MouseEvent) { c.MouseMoved(event) }
func (c *curve) MouseOut()                         { c.shell.Status.Explain("") }

func (c *curve) MouseMoved(event *desktop.MouseEvent) {
	i, ok := c.sized().LevelAt(float64(event.Position.X))
	if !ok {
		c.MouseOut()
		return
	}
	id := c.doc.Listed()[i]
	text := fmt.Sprintf("%d. %s: %s.", c.doc.Place(id)+1, phrase.Excerpt(c.doc.Name(id)), c.doc.Summary(id))
	if c.plot.Levels[i].Dip {
		text += " A dip: it is easier than the one before."
	}
	if r := c.doc.Row(id); r.Players > 0 {
		text += " " + phrase.Sentence(r.Report())
	}
	c.shell.Status.Explain(text)
}
