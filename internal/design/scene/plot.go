package scene

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"gridlock/model"
)

// A Plot is a pack's difficulty curve: a count for each level, from left to right.
// Its sizes are in screen points.
type Plot struct {
	Width, Height float64
	Levels        []Plotted
	Bands         []Band
	Marked        int
	InSeconds     bool // the counts are solving times
}

// A Plotted is one level.
type Plotted struct {
	Count   int // 0 for none
	Tier    model.Tier
	Pending bool    // it is still being solved
	Dip     bool    // it is easier than the level before
	Seconds float64 // that play-testers took, or 0
	Flagged bool    // their results stand out
}

// A Band is a chapter: the levels from one up to another.
type Band struct {
	Name     string
	From, To int
}

const (
	axisWidth  = 22
	plotText   = 10
	leastPitch = 2.5 // levels that would stand closer share a column
	mostPitch  = 40
)

// TierColour is the same wherever a tier is shown.
func (p *Palette) TierColour(tier model.Tier) color.NRGBA {
	return [...]color.NRGBA{p.Muted, p.Good, p.Accent, p.Warn, p.Bad}[slices.Index(model.Tiers(), tier)+1] // grey for no tier
}

func (g Plot) pitch() float64 {
	return min((g.Width-axisWidth)/float64(max(len(g.Levels), 1)), mostPitch)
}

func (g Plot) x(level float64) float64 { return axisWidth + level*g.pitch() }

// LevelAt finds the level at a distance from the left.
func (g Plot) LevelAt(x float64) (int, bool) {
	i := int(math.Floor((x - axisWidth) / g.pitch()))
	return i, i >= 0 && i < len(g.Levels)
}

// Drawing has the axis, the chapters and the curve.
func (g Plot) Drawing(p *Palette) (d Drawing) {
	most, roof, floor := 4, 7.0, g.Height-7
	for _, l := range g.Levels {
		if most = max(most, l.Count); g.InSeconds {
			most = max(most, int(math.Ceil(l.Seconds)))
		}
	}
	step := niceStep(float64(most) / max(math.Floor(g.Height/30), 2))
	most = (most + step - 1) / step * step
	for i, band := range g.Bands {
		left, width := g.x(float64(band.From)), float64(band.To-band.From)*g.pitch()
		if band.Name != "" && width >= leastPitch {
			roof = 16
			d.fill(Faded(p.Muted, 0.07+0.09*float64(i%2)), rounded(Rect{left, 0, width, floor}, 3))
		}
		if name, _ := Printable(band.Name); name != "" && width > 36 {
			d = append(d, Caption{name, Point{left + width/2, 11}, plotText, p.Muted}.fitted(width-6).drawing()...)
		}
	}
	y := func(count int) float64 { return floor - (floor-roof)*float64(count)/float64(most) }
	for count := 0; count <= most; count += step {
		d.fill(Faded(p.Muted, 0.25), rounded(Rect{axisWidth, y(count) - 0.5, g.Width - axisWidth, 1}, 0))
		d.label(strconv.Itoa(count), Point{axisWidth/2 - 1, y(count)}, plotText, p.Muted)
	}
	if g.Marked >= 0 {
		width := min(max(g.pitch(), 2), 14)
		d.fill(Faded(p.Ink, 0.22), rounded(Rect{g.x(float64(g.Marked)+0.5) - width/2, 0, width, floor}, 1))
	}
	return slices.Concat(d, g.curve(p, y), g.times(p, roof, floor, most))
}

// times draws the play-testers' times. Unless the axis is in seconds, they are scaled so that the longest reaches the top.
func (g Plot) times(p *Palette, roof, floor float64, top int) (d Drawing) {
	longest := 1.0
	if g.InSeconds {
		longest = float64(top)
	}
	for _, l := range g.Levels {
		longest = max(longest, l.Seconds)
	}
	var last Point
	for i, l := range g.Levels {
		at := Point{g.x(float64(i) + 0.5), floor - (floor-roof)*l.Seconds/longest}
		if l.Seconds > 0 {
			if last != (Point{}) {
				d.fill(p.Ink, stroke(last, at, 1.5))
			}
			d.fill(p.Ink, circle(at, 1.5))
			last = at
		}
		if l.Flagged && l.Seconds == 0 {
			at.Y = roof // nobody solved it
		}
		if l.Flagged {
			d.fill(p.Bad, ring(at, 6, 1.8)...)
		}
	}
	return d
}

func niceStep(least float64) int {
	for power := 1; ; power *= 10 {
		for _, n := range [...]int{1, 2, 5} {
			if float64(n*power) >= least {
				return n * power
			}
		}
	}
}

// curve draws a dot for each level. Levels that share a column become one bar, from the lowest count to the highest.
func (g Plot) curve(p *Palette, y func(int) float64) (d Drawing) {
	var dots Drawing
	var last Point
	perColumn := int(math.Ceil(leastPitch / g.pitch()))
	width := float64(perColumn) * g.pitch()
	radius := min(width*0.42, 3.5)
	for from := 0; from < len(g.Levels); from += perColumn {
		x := g.x(float64(from)) + width/2
		var high Plotted
		low, pending := math.MaxInt, false
		for _, l := range g.Levels[from:min(from+perColumn, len(g.Levels))] {
			pending = pending || l.Pending
			if l.Count > high.Count {
				high = l
			}
			if l.Count > 0 {
				low = min(low, l.Count)
			}
		}
		if pending {
			d.fill(Faded(p.Muted, 0.45), rounded(Rect{x - width/2, y(0) + 2, width, 4}, 0))
		}
		if high.Count == 0 {
			continue
		}
		at := Point{x, y(high.Count)}
		if last != (Point{}) && perColumn == 1 {
			d.fill(Faded(p.Muted, 0.7), stroke(last, at, 1.2))
		}
		dots.fill(p.TierColour(high.Tier), rounded(Rect{x - radius, at.Y - radius, 2 * radius, y(low) - at.Y + 2*radius}, radius))
		if high.Dip && perColumn == 1 {
			size := min(max(width/2, 2), 4)
			dots.fill(p.Ink, polygon(Point{x - size, y(0) + 1}, Point{x + size, y(0) + 1}, Point{x, y(0) + 1 + 1.4*size}))
		}
		last = at
	}
	return append(d, dots...)
}

func stroke(a, b Point, width float64) Loop {
	scale := width / 2 / math.Hypot(b.X-a.X, b.Y-a.Y)
	dx, dy := (b.Y-a.Y)*scale, (a.X-b.X)*scale
	return polygon(Point{a.X + dx, a.Y + dy}, Point{b.X + dx, b.Y + dy}, Point{b.X - dx, b.Y - dy}, Point{a.X - dx, a.Y - dy})
}
