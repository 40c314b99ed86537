package stage

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"gridlock/internal/base/lists"
	"gridlock/internal/design/explain"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// The overlays explain the board: coordinates, reasons, blockers, and what moves and edits are worth.

func good(p *scene.Palette) color.NRGBA   { return p.Good }
func bad(p *scene.Palette) color.NRGBA    { return p.Bad }
func warn(p *scene.Palette) color.NRGBA   { return p.Warn }
func muted(p *scene.Palette) color.NRGBA  { return p.Muted }
func accent(p *scene.Palette) color.NRGBA { return p.Accent }

// textSize is in squares. It is larger than usual where the squares are so small that it could not be read.
func (v *Board) textSize(usual float64) float64 {
	const leastPixels = 12
	_, square := v.Geometry()
	return max(usual, leastPixels/float64(square))
}

func (v *Board) coordinateSprite(b model.Board) sprite {
	size := v.textSize(0)
	return sprite{
		key: fmt.Sprint("coordinates", b.Variant(), size), view: scene.Bounds(b).Inset(-1.5 * size),
		draw: func(p *scene.Palette) scene.Drawing { return scene.Coordinates(b, size, p) },
	}
}

// reasonSprites show the later move that needs the chosen one, from where its piece will then stand.
func reasonSprites(later explain.Step) []sprite {
	piece, _ := later.Before.Piece(later.Piece)
	then, ring := pieceSprite("later", later.Before, piece, 0.55), outlineSprite("later ring", piece, warn, 0)
	then.late, ring.late = true, true
	return []sprite{then, ring, moveSprite(later.Before, later.Move, warn)}
}

// deadlockSprites tint what a player can reach and ring the blockers. They dim the other vehicles among pieces.
func deadlockSprites(d explain.Deadlock, pieces []sprite) (under, over []sprite) {
	for _, s := range d.Reach {
		under = append(under, outlineSprite("reach "+s.String(), model.Piece{At: s, Length: 1}, func(p *scene.Palette) color.NRGBA { return scene.Faded(p.Accent, 0.4) }, 0.55))
	}
	for i, piece := range d.Board.Pieces() {
		if slices.Contains(d.Blockers, piece) {
			over = append(over, outlineSprite("blocker "+string(piece.Letter), piece, bad, 0))
		} else if d.Blockers != nil && d.Board.Role(piece) == model.Helper {
			pieces[i].faint = 0.65
		}
	}
	return under, over
}

// optionSprites mark each legal move on the square that it enters last. Several may end on one square.
func (v *Board) optionSprites(b model.Board, options []explain.Option) (sprites []sprite) {
	size, count := v.textSize(0.17), explain.Best(options)
	end := func(o explain.Option) model.Square { return scene.Front(b, o.Move).Step(o.Direction, o.Distance) }
	for _, sharing := range lists.GroupBy(options, end) {
		for i, o := range sharing {
			colour := warn
			if o.Worth < 0 {
				colour = bad
			} else if o.Worth == count {
				colour = good
			}
			height := 0.5 + 1.6*size*(float64(i)-float64(len(sharing)-1)/2)
			name := explain.Way(o.Move) + " "
			if small := size > 0.25; small && len(sharing) == 1 { // the name would cover the next square's badge
				name = ""
			} else if small {
				name = string(o.Piece) + " "
			}
			tag := tagSprite(name+o.Against(count), end(o), height, size, colour)
			tag.late = true
			sprites = append(sprites, tag)
		}
	}
	return sprites
}

// whatIfSprites give each count as a change from the design's, if that has one.
func (v *Board) whatIfSprites() (sprites []sprite) {
	now, question := v.parts.Hand.Verdict().Solution.Count(), v.parts.WhatIf.Question()
	for _, a := range v.parts.WhatIf.Answers() {
		word, colour := strconv.Itoa(a.Moves), accent
		switch {
		case question.Selected && a.At == question.Piece.At:
			continue
		case a.Undecided:
			word, colour = "≥"+word, muted
		case a.Moves < 0:
			word, colour = "×", muted
		case a.Moves == now:
			word, colour = "=", muted
		case now >= 0 && a.Moves > now:
			word, colour = fmt.Sprint("+", a.Moves-now), warn
		case now >= 0:
			word, colour = fmt.Sprint("−", now-a.Moves), good
		}
		if a.Skips {
			word, colour = "("+word+")", muted
		}
		sprites = append(sprites, tagSprite(word, a.At, 0.5, v.textSize(0.24), colour))
	}
	return sprites
}
