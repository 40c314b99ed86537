package stage

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// The toolPalette shows the pieces that can be placed, above the actions on the selected piece.
type toolPalette struct {
	shell                 *widgets.Shell
	parts                 state.Parts
	content               fyne.CanvasObject
	game                  model.Game
	row                   *fyne.Container
	tiles                 []*widgets.Surface // the background of each tool
	turn, shorter, longer *widgets.Button
	pin, remove           *widgets.Button
	whatIf, backwards     *widgets.Button
}

func newToolPalette(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	drawing := parts.Sketch
	p := &toolPalette{shell: shell, parts: parts, row: container.NewHBox()}
	p.turn = shell.NewButton("Turn", theme.ViewRefreshIcon(), "Turn the selected vehicle, or the next one to be placed (Space).", drawing.Rotate).Quiet()
	p.shorter = shell.NewButton("", theme.ContentRemoveIcon(), "Make the selected vehicle shorter (−).", func() error { return drawing.Resize(-1) }).Quiet()
	p.longer = shell.NewButton("", theme.ContentAddIcon(), "Make the selected vehicle longer (+).", func() error { return drawing.Resize(1) }).Quiet()
	p.pin = shell.NewButton("Pin", nil, "Pin the selected piece, so that Generate and Assist leave it where it is (Ctrl+K).", drawing.TogglePin).Quiet()
	p.remove = shell.NewButton("", theme.DeleteIcon(), "Remove the selected piece (Delete).", drawing.RemoveSelected).Quiet()
	p.whatIf = shell.NewButton("What if", nil, "Show on every square the count that the board would have with this piece there (Ctrl+I).", widgets.Always(func() { parts.WhatIf.Toggle(false) })).Quiet()
	p.backwards = shell.NewButton("Backwards", nil, "Show the squares that the selected piece could have come from (Ctrl+Shift+B).", widgets.Always(func() { parts.WhatIf.Toggle(true) })).Quiet()
	actions := container.NewHBox(p.turn, p.shorter, p.longer, widgets.Fixed(52, 0, p.pin), p.remove, widget.NewSeparator(), p.whatIf, p.backwards)
	p.content = container.NewVBox(container.NewCenter(p.row), container.NewCenter(actions))
	parts.Feed.Subscribe(change.Pack|change.Board|change.Sketch|change.WhatIf, p.redraw)
	return p.content
}

func (p *toolPalette) redraw(change.Kind) {
	drawing := p.parts.Sketch
	if game := p.parts.Hand.Board().Game(); game != p.game {
		p.setGame(game)
	}
	for i, tool := range sketch.Tools(p.game) {
		p.tiles[i].Highlight(tool == drawing.Tool(), theme.ColorNameFocus)
	}
	piece, selected := drawing.Selected()
	widgets.SetEnabled(p.turn, piece.Length > 1 || !selected && drawing.Tool().Length > 1)
	widgets.SetEnabled(p.shorter, piece.Length > 1)
	widgets.SetEnabled(p.longer, piece.Length > 1)
	widgets.SetEnabled(p.pin, selected)
	widgets.SetEnabled(p.remove, selected)
	if _, pinned := p.parts.Pack.Pinned().PieceAt(piece.At); pinned && selected {
		p.pin.Set("Unpin", nil)
	} else {
		p.pin.Set("Pin", nil)
	}
	p.whatIf.SetOn(p.parts.WhatIf.On() && !p.parts.WhatIf.Backwards())
	p.backwards.SetOn(p.parts.WhatIf.Backwards())
}

func (p *toolPalette) setGame(game model.Game) {
	p.game, p.tiles, p.row.Objects = game, nil, nil
	for i, tool := range sketch.Tools(game) {
		p.tiles = append(p.tiles, widgets.NewSurface(widgets.PanelColour, 8))
		p.row.Objects = append(p.row.Objects, p.newTile(game, i, tool))
	}
	shortest, longest := game.Lengths()
	for _, b := range []*widgets.Button{p.turn, p.shorter, p.longer} {
		widgets.SetVisible(b, longest > shortest)
	}
	p.content.Refresh()
}

func (p *toolPalette) newTile(game model.Game, index int, tool sketch.Tool) fyne.CanvasObject {
	art, piece := widgets.NewPicture(), model.Piece{Length: max(tool.Length, 1)}
	footprint := scene.Footprint(piece)
	if tool.Erases() {
		art.Show(tool.Name, footprint, scene.Eraser)
	} else {
		piece.Letter = rune(game.Variant().Letters(tool.Role)[0])
		art.Show(tool.Name, footprint, func(p *scene.Palette) scene.Drawing { return scene.Piece(game.Empty(), piece, p) })
	}
	square := min(38, 56/float32(piece.Length))
	art.Raster.SetMinSize(fyne.NewSize(square*float32(piece.Length), square))
	name := widgets.NewText(tool.Name, theme.SizeNameCaptionText, theme.ColorNameForeground).Whole().Aligned(fyne.TextAlignCenter)
	content := widgets.Fixed(66, 62, p.tiles[index], widgets.Tight(widgets.Fixed(0, 46, container.NewCenter(art.Raster)), name))
	return p.shell.NewArea(content, func(fyne.Position) string { return fmt.Sprintf("%s (Key %d)", tool.Help(), index+1) }, func(fyne.Position) {
		p.shell.Home()
		p.shell.Do(widgets.Always(func() { p.parts.Sketch.SetTool(index) }))
	})
}
