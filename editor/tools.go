package editor

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/document"
	"gridlock/internal/scene"
	"gridlock/model"
)

// The toolPalette is the pieces to place, over the actions on the selected one.
type toolPalette struct {
	editor                *Editor
	content               fyne.CanvasObject
	game                  model.Game
	row                   *fyne.Container
	tiles                 []*toolTile
	turn, shorter, longer *button
	pin, remove, whatIf   *button
	actions               *fyne.Container
}

func newToolPalette(e *Editor) *toolPalette {
	sketch := &e.doc.Sketch
	p := &toolPalette{editor: e, row: container.NewHBox()}
	p.turn = e.newButton("Turn", theme.ViewRefreshIcon(), "Turn the selected vehicle, or the next one to be placed (Space).", sketch.Rotate).quiet()
	p.shorter = e.newButton("", theme.ContentRemoveIcon(), "Make the selected vehicle shorter (−).", func() error { return sketch.Resize(-1) }).quiet()
	p.longer = e.newButton("", theme.ContentAddIcon(), "Make the selected vehicle longer (+).", func() error { return sketch.Resize(1) }).quiet()
	p.pin = e.newButton("Pin", nil, "Pin the selected piece, so that Generate keeps it and fills in the rest (Ctrl+K).", sketch.TogglePin).quiet()
	p.remove = e.newButton("", theme.DeleteIcon(), "Remove the selected piece (Delete).", sketch.RemoveSelected).quiet()
	p.whatIf = e.newButton("What if", theme.SearchIcon(), "Show on every square the count that the board would have with this piece there (Ctrl+I).", always(e.whatIf.toggle)).quiet()
	p.actions = container.NewHBox(p.turn, p.shorter, p.longer, fixed(52, 0, p.pin), p.remove, widget.NewSeparator(), p.whatIf)
	p.content = container.NewVBox(container.NewCenter(p.row), container.NewCenter(p.actions))
	return p
}

func (p *toolPalette) refresh() {
	sketch := &p.editor.doc.Sketch
	if game := p.editor.doc.Board().Game(); game != p.game {
		p.setGame(game)
	}
	for _, tile := range p.tiles {
		tile.refresh()
	}
	piece, selected := sketch.Selected()
	setEnabled(p.turn, piece.Length > 1 || !selected && sketch.Tool().Length > 1)
	setEnabled(p.shorter, piece.Length > 1)
	setEnabled(p.longer, piece.Length > 1)
	setEnabled(p.pin, selected)
	setEnabled(p.remove, selected)
	if _, pinned := sketch.Pinned().PieceAt(piece.At); pinned && selected {
		p.pin.set("Unpin", nil)
	} else {
		p.pin.set("Pin", nil)
	}
	if on := p.editor.whatIf.on; on != (p.whatIf.Importance == widget.HighImportance) {
		if p.whatIf.quiet(); on {
			p.whatIf.primary()
		}
		p.whatIf.Refresh()
	}
}

func (p *toolPalette) setGame(game model.Game) {
	p.game, p.tiles, p.row.Objects = game, nil, nil
	for i, tool := range document.Tools(game) {
		tile := newToolTile(p.editor, game, i, tool)
		p.tiles, p.row.Objects = append(p.tiles, tile), append(p.row.Objects, tile)
	}
	shortest, longest := game.Lengths()
	for _, b := range []*button{p.turn, p.shorter, p.longer} {
		setVisible(b, longest > shortest)
	}
	p.content.Refresh()
}

type toolTile struct {
	widget.BaseWidget
	editor     *Editor
	index      int
	tool       document.Tool
	background *surface
	content    fyne.CanvasObject
}

func newToolTile(e *Editor, game model.Game, index int, tool document.Tool) *toolTile {
	t := &toolTile{editor: e, index: index, tool: tool, background: newSurface(colorPanel, 8)}
	art, piece := newPicture(), model.Piece{Length: max(tool.Length, 1)}
	footprint := scene.Footprint(piece)
	if tool.Erases() {
		art.show(tool.Name, footprint, scene.Eraser)
	} else {
		piece.Letter = rune(game.Letters(tool.Role)[0])
		art.show(tool.Name, footprint, func(p *scene.Palette) scene.Drawing { return scene.Piece(game, piece, p) })
	}
	square := min(38, 56/float32(piece.Length))
	art.raster.SetMinSize(fyne.NewSize(square*float32(piece.Length), square))
	name := newText(tool.Name, theme.SizeNameCaptionText, theme.ColorNameForeground).whole().aligned(fyne.TextAlignCenter)
	t.content = fixed(66, 62, t.background, tight(fixed(0, 46, container.NewCenter(art.raster)), name))
	t.ExtendBaseWidget(t)
	return t
}

func (t *toolTile) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.content) }

func (t *toolTile) refresh() {
	if t.editor.doc.Sketch.Tool() == t.tool {
		t.background.set(theme.ColorNameFocus)
	} else {
		t.background.set(colorPanel)
	}
}

func (t *toolTile) MouseDown(*desktop.MouseEvent) {
	t.editor.focusBoard()
	t.editor.do(always(func() { t.editor.doc.Sketch.SetTool(t.index) }))
}

func (t *toolTile) MouseIn(*desktop.MouseEvent) {
	t.editor.status.explain(fmt.Sprintf("%s (Key %d)", t.tool.Help(), t.index+1))
}

func (t *toolTile) MouseOut()                      { t.editor.status.explain("") }
func (t *toolTile) MouseUp(*desktop.MouseEvent)    {}
func (t *toolTile) MouseMoved(*desktop.MouseEvent) {}
