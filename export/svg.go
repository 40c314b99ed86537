package export

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"strings"

	"gridlock/internal/design/scene"
)

// svgScale makes whole numbers precise enough for coordinates.
const svgScale = 1000

func encodeSVG(w io.Writer, p scene.Picture) error {
	var out bytes.Buffer
	width := float64(pixelWidth(p))
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %s">`+"\n",
		width, width*p.Height/p.Width, svgPoint(scene.Point{X: p.Width, Y: p.Height}))
	fmt.Fprintf(&out, "<title>%s</title>\n<rect width=\"100%%\" height=\"100%%\" %s/>\n", xmlText(p.Title), svgFill(p.Paper))
	for _, s := range p.Drawing {
		fmt.Fprintf(&out, `<path %s d="%s"/>`+"\n", svgFill(s.Fill), svgPath(s))
	}
	for _, c := range p.Captions {
		fmt.Fprintf(&out, `<text x="%d" y="%d" font-size="%d" font-family="Go, Arial, sans-serif" font-weight="bold" text-anchor="middle" %s>%s</text>`+"\n",
			svgUnits(c.At.X), svgUnits(c.At.Y), svgUnits(c.Size), svgFill(c.Colour), xmlText(c.Text))
	}
	out.WriteString("</svg>\n")
	_, err := out.WriteTo(w)
	return err
}

func svgPath(s scene.Shape) string {
	var out strings.Builder
	for _, loop := range s.Loops {
		out.WriteString("M" + svgPoint(loop.Start()))
		for _, c := range loop {
			if c.Straight() {
				out.WriteString("L" + svgPoint(c.To))
			} else {
				fmt.Fprintf(&out, "C%s %s %s", svgPoint(c.Control1), svgPoint(c.Control2), svgPoint(c.To))
			}
		}
		out.WriteByte('Z')
	}
	return out.String()
}

func svgUnits(x float64) int { return int(math.Round(x * svgScale)) }

func svgPoint(p scene.Point) string { return fmt.Sprintf("%d %d", svgUnits(p.X), svgUnits(p.Y)) }

func svgFill(c color.NRGBA) string {
	fill := fmt.Sprintf(`fill="#%02x%02x%02x"`, c.R, c.G, c.B)
	if c.A < 0xFF {
		fill += fmt.Sprintf(` fill-opacity="%.2f"`, float64(c.A)/0xFF)
	}
	return fill
}

func xmlText(s string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(s)) // a Builder cannot fail
	return out.String()
}
