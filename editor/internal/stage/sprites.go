package stage

import (
	"fmt"
	"image/color"
	"slices"

	"gridlock/editor/internal/state/play"
	"gridlock/editor/internal/state/sketch"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/assist"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// sprites lists what the board shows, from the bottom up.
func (v *Board) sprites() []sprite {
	parts, b := v.parts, v.parts.Playback.Shown()
	ghost, inGesture := parts.Sketch.Ghost()
	if inGesture {
		b = ghost.Base
	}
	sprites := []sprite{{
		key: "ground " + b.Variant().String(), view: scene.Bounds(b),
		draw: func(p *scene.Palette) scene.Drawing { return scene.Ground(b, p) },
	}, v.coordinateSprite(b)}
	var under, over []sprite
	pieces := lists.Map(b.Pieces(), func(piece model.Piece) sprite { return pieceSprite("piece", parts.Hand.Board(), piece, 0) })
	preview, playback := parts.Hand.Preview(), parts.Playback
	steps := playback.Steps()
	switch step, chosen := playback.Chosen(); {
	case parts.Play.On():
		over = playSprites(parts.Play)
	case !playback.Begun() && preview != nil && len(preview.Edits) > 0:
		under, over = formerSprites(parts.Pack.Design(), preview.Edits), changeSprites(preview.Edits)
	case inGesture:
		over = ghostSprites(parts.Hand.Board(), ghost)
	case !playback.Begun() && parts.WhatIf.On() || parts.Options.List != nil: // their badges need the room
	case parts.Reasons.Deadlock != nil && playback.Visible():
		under, over = deadlockSprites(*parts.Reasons.Deadlock, pieces)
	case chosen && !playback.Animating() && steps[step].For >= 0:
		over = append([]sprite{moveSprite(b, steps[step].Move, accent)}, reasonSprites(steps[steps[step].For])...)
	case step < len(steps):
		over = []sprite{moveSprite(b, steps[step].Move, accent)}
	}
	if !inGesture && (playback.Begun() || parts.Play.On() || !parts.WhatIf.On()) {
		over = append(over, v.optionSprites(b, parts.Options.List)...)
	}
	if piece, ok := parts.Sketch.Selected(); ok && !inGesture { // under the rest, or it would hide a blocker's ring
		pieces = append(pieces, outlineSprite("selected", piece, accent, 0))
	}
	sprites = slices.Concat(sprites, under, pieces, over)
	if parts.Play.On() || playback.Begun() || preview != nil {
		return sprites
	}
	if !inGesture {
		sprites = append(sprites, v.designSprites(b)...)
	}
	sprites = append(sprites, v.whatIfSprites()...)
	if cursor, inUse := parts.Sketch.Cursor(); inUse {
		sprites = append(sprites, sprite{key: "cursor", at: scene.Corner(cursor), view: scene.Rect{W: 1, H: 1}, draw: scene.Cursor})
	}
	return sprites
}

// formerSprites show faintly where the edited pieces were.
func formerSprites(design model.Board, edits []assist.Edit) (sprites []sprite) {
	for _, e := range edits {
		if e.From.Length > 0 {
			sprites = append(sprites, pieceSprite("former", design, e.From, 0.75))
		}
	}
	return sprites
}

// changeSprites outline the pieces that are new or moved, and the places of those that are removed.
func changeSprites(edits []assist.Edit) (sprites []sprite) {
	for i, e := range edits {
		piece, colour := e.To, colourOf(good)
		if e.To.Length == 0 {
			piece, colour = e.From, bad
		}
		sprites = append(sprites, outlineSprite(fmt.Sprint("change", i, e.To.Length), piece, colour, 0))
	}
	return sprites
}

func (v *Board) designSprites(b model.Board) (sprites []sprite) {
	drawing := v.parts.Sketch
	if v.hover != nil {
		_, offered := v.parts.WhatIf.Offer(v.hover.Square())
		if ghost, ok := drawing.Hover(*v.hover); ok && ghost.Fits && !(offered && v.parts.WhatIf.Question().Selected) {
			sprites = append(sprites, pieceSprite("hover", b, ghost.Piece, 0.6))
		}
	}
	if piece, _ := drawing.Selected(); piece.Length > 1 {
		footprint := scene.Footprint(piece)
		sprites = append(sprites, sprite{
			key: fmt.Sprint("handles", footprint), at: scene.Corner(piece.At), view: footprint.Inset(-0.1),
			draw: func(p *scene.Palette) scene.Drawing { return scene.Handles(footprint, p) },
		})
	}
	for _, piece := range v.parts.Pack.Pinned().Pieces() {
		sprites = append(sprites, sprite{key: fmt.Sprint("pin", piece.At), at: scene.Corner(piece.At), view: scene.Rect{W: 1, H: 1}.Inset(-0.1), draw: scene.Pin})
	}
	for _, letter := range v.parts.Assist.Idle() {
		piece, _ := b.Piece(letter)
		sprites = append(sprites, tagSprite("idle", piece.End(), 0.84, v.textSize(0.15), warn))
	}
	return sprites
}

func playSprites(play *play.Play) (sprites []sprite) {
	if b := play.Board(); b.Solved() {
		piece, _ := b.PieceAt(b.Goal()[0])
		won := outlineSprite("won", piece, good, 0.15)
		won.late = true
		return []sprite{won}
	}
	selected := outlineSprite("playing", play.Selected(), accent, 0)
	selected.key, selected.glides = selected.key+string(play.Selected().Letter), true
	if m, ok := play.Aimed(); ok {
		return []sprite{selected, moveSprite(play.Board(), m, accent)}
	} else if m, ok := play.Hint(); ok {
		return []sprite{selected, moveSprite(play.Board(), m, accent)}
	}
	return []sprite{selected}
}

func ghostSprites(b model.Board, ghost sketch.Ghost) []sprite {
	if ghost.Piece.Length == 0 {
		return nil
	}
	held := pieceSprite("held", b, ghost.Piece, 0.15)
	held.at = ghost.Corner
	if ghost.Fits {
		return []sprite{outlineSprite("fits", ghost.Piece, good, 0.2), held}
	}
	held.key, held.faint = held.key+" refused", 0.5
	return []sprite{held, outlineSprite("refused", ghost.Piece, bad, 0.3)}
}

// A colourOf picks a colour from the palette in force when a sprite is drawn.
type colourOf func(*scene.Palette) color.NRGBA

// pieceSprite draws a piece of b. Only one that is not faint is really there, and so glides when it moves.
func pieceSprite(kind string, b model.Board, piece model.Piece, faint float64) sprite {
	s := sprite{
		key: fmt.Sprint(kind, b.Variant(), piece.Letter, scene.Footprint(piece)),
		at:  scene.Corner(piece.At), view: scene.Footprint(piece), faint: faint, glides: faint == 0,
		draw: func(p *scene.Palette) scene.Drawing { return scene.Piece(b, piece, p) },
	}
	if piece.Letter == model.WallLetter {
		s.key += piece.At.String() // there may be many
	}
	return s
}

func outlineSprite(kind string, piece model.Piece, colour colourOf, tint float64) sprite {
	footprint := scene.Footprint(piece)
	return sprite{
		key: fmt.Sprint(kind, footprint), at: scene.Corner(piece.At), view: footprint,
		draw: func(p *scene.Palette) scene.Drawing { return scene.Outline(footprint, colour(p), tint) },
	}
}

// tagSprite shows a short label within a square. height is measured from the square's top, from 0 to 1.
func tagSprite(word string, square model.Square, height, size float64, colour colourOf) sprite {
	return sprite{
		key: fmt.Sprint("tag", word, square, height, size, colour(scene.Light)), at: scene.Corner(square), view: scene.Rect{W: 1, H: 1}.Inset(-0.5),
		draw: func(p *scene.Palette) scene.Drawing {
			return scene.Tag(word, scene.Point{X: 0.5, Y: height}, size, colour(p), p)
		},
	}
}

func moveSprite(b model.Board, m model.Move, colour colourOf) sprite {
	piece, _ := b.Piece(m.Piece)
	front := scene.Front(b, m)
	view := scene.Span(front.Step(m.Direction, 1-piece.Length), front.Step(m.Direction, m.Distance))
	return sprite{key: fmt.Sprint("move", piece, m, colour(scene.Light)), view: view, late: true, draw: func(p *scene.Palette) scene.Drawing { return scene.Move(b, m, colour(p), p) }}
}
