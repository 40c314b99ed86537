package scene

import (
	"fmt"
	"image/color"
	"math"

	"gridlock/internal/base/moves"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

// A Picture is a drawing with its captions, on paper that starts at the origin.
type Picture struct {
	Title         string
	Width, Height float64
	Paper         color.NRGBA
	Drawing       Drawing
	Captions      []Caption
}

const (
	padding       = 0.25
	captionHeight = 0.6
)

func BoardPicture(b model.Board, p *Palette) Picture {
	picture := Picture{Paper: p.Paper}
	picture.addFrame(b, Board(b, p), 0, 0, 0)
	return picture
}

// SolutionPicture shows a solution as a grid of frames: one for each slide,
// and the solved board. Arrows on one board would hide each other.
func SolutionPicture(b model.Board, solution []model.Move, p *Palette) Picture {
	slides := moves.Slides(solution)
	columns := int(math.Ceil(math.Sqrt(float64(len(slides) + 1))))
	picture := Picture{Paper: p.Paper}
	for i, b := range moves.Positions(b, slides) {
		frame, text := Board(b, p), "Solved"
		if i < len(slides) {
			frame = append(frame, Move(b, slides[i], p.Accent, p)...)
			text = fmt.Sprintf("%d.  %s", i+1, phrase.Arrow(slides[i]))
		}
		below := picture.addFrame(b, frame, i/columns, i%columns, captionHeight)
		picture.Captions = append(picture.Captions, Caption{text, below, 0.42, p.Ink})
	}
	return picture
}

// addFrame puts a board's drawing in a cell, and returns where its caption goes.
func (p *Picture) addFrame(b model.Board, d Drawing, row, col int, spare float64) Point {
	bounds := Bounds(b)
	width, height := bounds.W+padding, bounds.H+padding+spare
	left, top := padding+float64(col)*width, padding+float64(row)*height
	p.Drawing = append(p.Drawing, d.Placed(Point{left - bounds.X, top - bounds.Y}, 1)...)
	p.Width, p.Height = max(p.Width, left+width), max(p.Height, top+height)
	return Point{left + bounds.W/2, top + bounds.H + 0.5}
}

// Captioned returns the picture with a line of text under it.
func (p Picture) Captioned(text string, palette *Palette) Picture {
	size := 0.12 * math.Sqrt(p.Width)
	caption := Caption{text, Point{p.Width / 2, p.Height + size*0.8}, size, palette.Ink}
	p.Captions, p.Height = append(p.Captions, caption.fitted(p.Width-2*padding)), p.Height+size+padding
	return p
}
