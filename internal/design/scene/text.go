package scene

import (
	"image/color"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

var typeface = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic(err)
	}
	return f
})

// em is the size at which glyphs are loaded: large, so that rounding errors are negligible.
const em = fixed.Int26_6(1000 << 6)

// Printable returns text with "?" for each character that the font lacks, and
// those characters.
func Printable(text string) (printable string, missing []rune) {
	var buf sfnt.Buffer
	printable = strings.Map(func(c rune) rune {
		if glyph, _ := typeface().GlyphIndex(&buf, c); glyph != 0 {
			return c
		}
		if !slices.Contains(missing, c) {
			missing = append(missing, c)
		}
		return '?'
	}, norm.NFC.String(text))
	return printable, missing
}

// outline gives the glyph outlines of text at size 1, with the baseline starting at the origin.
func outline(text string) (loops []Loop, width float64) {
	var buf sfnt.Buffer
	for _, c := range text {
		// The font is built in, so none of these can fail.
		glyph, _ := typeface().GlyphIndex(&buf, c)
		segments, _ := typeface().LoadGlyph(&buf, glyph, em, nil)
		var pen Point
		for _, s := range segments {
			var p [3]Point
			for i, arg := range s.Args {
				p[i] = Point{width + float64(arg.X)/float64(em), float64(arg.Y) / float64(em)}
			}
			curve := lineTo(p[0])
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				loops = append(loops, nil)
			case sfnt.SegmentOpQuadTo:
				curve = Curve{Between(pen, p[0], 2.0/3), Between(p[1], p[0], 2.0/3), p[1]}
			case sfnt.SegmentOpCubeTo:
				curve = Curve{p[0], p[1], p[2]}
			}
			loops[len(loops)-1], pen = append(loops[len(loops)-1], curve), curve.To
		}
		advance, _ := typeface().GlyphAdvance(&buf, glyph, em, font.HintingNone)
		width += float64(advance) / float64(em)
	}
	return loops, width
}

// Between is the point a fraction t of the way from a to b.
func Between(a, b Point, t float64) Point { return Point{a.X + (b.X-a.X)*t, a.Y + (b.Y-a.Y)*t} }

// label draws text with its bounding box centred on a point.
func (d *Drawing) label(text string, centre Point, size float64, c color.NRGBA) {
	loops, _ := outline(text)
	if len(loops) > 0 {
		low, high := Shape{Loops: loops}.bounds()
		middle := Between(low, high, 0.5)
		*d = append(*d, Drawing{{loops, c}}.Placed(Point{centre.X - middle.X*size, centre.Y - middle.Y*size}, size)...)
	}
}

// A Caption is a line of a picture that stays text where the format allows.
type Caption struct {
	Text   string
	At     Point // the middle of the baseline
	Size   float64
	Colour color.NRGBA
}

// fitted shrinks a caption to a width, and cuts it short where it would grow
// too small to read.
func (c Caption) fitted(width float64) Caption {
	runes := []rune(c.Text)
	for n := min(len(runes), 200); ; n-- {
		if n < len(runes) {
			c.Text = string(runes[:n]) + "…"
		}
		if _, natural := outline(c.Text); natural*c.Size*0.6 <= width {
			c.Size = min(c.Size, width/natural)
			return c
		}
	}
}

func (c Caption) drawing() Drawing {
	printable, _ := Printable(c.Text)
	loops, width := outline(printable)
	var d Drawing
	d.fill(c.Colour, loops...)
	return d.Placed(Point{c.At.X - width*c.Size/2, c.At.Y}, c.Size)
}
