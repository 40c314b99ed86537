// Package curve charts the counts or solving times of the puzzles in view.
package curve

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/pacing"
	"gridlock/internal/design/scene"
	"gridlock/internal/design/timing"
)

type curve struct {
	parts  state.Parts
	raster *canvas.Raster
	plot   scene.Plot
	dips   int
}

// New builds a chart of the given height, under a one-line summary. There is one in the library and one beside the
// board; each is updated only while it is visible.
func New(shell *widgets.Shell, parts state.Parts, height float32, inLibrary bool) fyne.CanvasObject {
	c, caption := &curve{parts: parts}, widgets.Caption("")
	c.raster = canvas.NewRaster(c.paint)
	c.raster.SetMinSize(fyne.NewSize(100, height))
	axis := shell.NewCheck("Solving time", parts.Screen.ChartTime)
	parts.Feed.Subscribe(change.Pack|change.Library|change.Chart|change.Board|change.Counts, func(changed change.Kind) {
		if parts.Screen.InLibrary() != inLibrary {
			return
		}
		if c.update() || changed.Has(change.Pack|change.Library|change.Chart) {
			c.raster.Refresh()
		}
		caption.Set(c.caption())
		axis.Display(parts.Screen.ChartsTime())
	})
	heading := fyne.CanvasObject(caption)
	if inLibrary {
		heading = widgets.Border(nil, nil, nil, axis, caption)
	}
	return container.New(layout.NewCustomPaddedVBoxLayout(-2), heading, shell.NewArea(c.raster, c.hint, c.choose))
}

// update rebuilds the plot, and reports whether its levels changed.
func (c *curve) update() bool {
	listed, before := c.parts.Listing.IDs(), c.plot.Levels
	c.plot = scene.Plot{Levels: make([]scene.Plotted, len(listed)), Marked: c.parts.Listing.Place(), InSeconds: c.parts.Screen.ChartsTime()}
	var course pacing.Course
	c.dips = 0
	for i, id := range listed {
		r, l := c.parts.Pack.Row(id), &c.plot.Levels[i]
		l.Tier, l.Seconds, l.Flagged = r.Tier, r.Median, r.Surprise != ""
		if c.plot.InSeconds {
			l.Count, l.Pending = int(math.Ceil(r.Seconds)), r.Seconds == 0
		} else if l.Pending = r.Status == analysis.Pending; r.Status == analysis.Solvable {
			l.Count = r.Moves
		}
		if l.Dip = course.Dips(r.Puzzle, l.Count); l.Dip {
			c.dips++
		}
	}
	c.plot.Bands = lists.Map(c.parts.Listing.Chapters(), func(chapter pacing.Chapter) scene.Band { return scene.Band(chapter) })
	return !slices.Equal(before, c.plot.Levels)
}

func (c *curve) caption() string {
	parts := c.parts
	words := []string{phrase.Count(parts.Pack.Len(), "puzzle")}
	if n := len(parts.Listing.IDs()); n < parts.Pack.Len() {
		words[0] = phrase.Number(n) + " of " + words[0]
	}
	if n := len(parts.Pack.Selection()); n > 1 {
		words = append(words, phrase.Number(n)+" selected")
	}
	if c.plot.InSeconds {
		words = append(words, "in seconds")
	}
	if c.plot.InSeconds && parts.Study.Busy() == "" && slices.ContainsFunc(c.plot.Levels, func(l scene.Plotted) bool { return l.Pending }) {
		words = append(words, "times are estimated only for solvable 6×6 lots")
	}
	if busy := parts.Study.Busy(); busy != "" && parts.Pack.Len() > 50 { // in a small pack this would only flicker
		words = append(words, busy)
	} else if c.dips > 0 {
		words = append(words, phrase.Count(c.dips, "dip"))
	}
	longest := 0.0
	for _, l := range c.plot.Levels {
		longest = max(longest, l.Seconds)
	}
	if longest > 0 {
		words = append(words, "the bold line is the testers' time, up to "+timing.Duration(longest))
	}
	if parts.Pack.HasResults() {
		words = append(words, "a ring marks a flagged level")
	}
	return strings.Join(words, " · ")
}

func (c *curve) sized() scene.Plot {
	plot := c.plot
	plot.Width, plot.Height = max(float64(c.raster.Size().Width), 100), max(float64(c.raster.Size().Height), 30)
	return plot
}

func (c *curve) paint(width, height int) image.Image {
	plot := c.sized()
	return plot.Drawing(widgets.Palette()).Image(scene.Rect{W: plot.Width, H: plot.Height}, max(width, 1), max(height, 1))
}

func (c *curve) choose(at fyne.Position) {
	if i, ok := c.sized().LevelAt(float64(at.X)); ok {
		c.parts.Pack.Select(c.parts.Listing.IDs()[i])
	}
}

func (c *curve) hint(at fyne.Position) string {
	i, ok := c.sized().LevelAt(float64(at.X))
	if !ok {
		return ""
	}
	id := c.parts.Listing.IDs()[i]
	text := fmt.Sprintf("%d. %s: %s.", c.parts.Pack.Place(id)+1, phrase.Excerpt(c.parts.Pack.Name(id)), c.parts.Pack.Summary(id))
	if seconds := c.parts.Pack.Row(id).Seconds; c.plot.InSeconds && seconds > 0 {
		text += " A player takes about " + timing.Duration(seconds) + "."
	}
	if c.plot.Levels[i].Dip {
		text += " A dip: it is easier than the one before."
	}
	if r := c.parts.Pack.Row(id); r.Players > 0 {
		text += " " + phrase.Sentence(r.Report())
	}
	return text
}
