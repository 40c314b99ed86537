package stage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// A version's tile has its board over its count and its star.
const tileSide, tileFoot = 58, 18

// newVersionStrip lists the boards that have been tried. It always takes its room, so that an edit never moves the board.
func newVersionStrip(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	var boards []model.Board
	list := shell.NewList(func() int { return len(boards) }, func() (fyne.CanvasObject, func(int)) {
		t := newVersionTile(shell, parts)
		return shell.NewArea(t.content, t.hint, t.tapped), func(i int) { t.show(boards[i]) }
	}, nil)
	parts.Feed.Subscribe(change.Pack|change.Counts|change.Play, func(changed change.Kind) {
		if boards = slices.Clone(parts.Versions.Boards()); parts.Play.On() || len(boards) == 1 && !parts.Versions.Starred(boards[0]) {
			boards = nil
		}
		if list.Refresh(); changed.Has(change.Pack | change.Play) {
			list.ScrollTo(max(slices.Index(boards, parts.Pack.Design()), 0))
		}
	})
	return widgets.Fixed(tileSide+8, 0, list)
}

type versionTile struct {
	content       fyne.CanvasObject
	shell         *widgets.Shell
	parts         state.Parts
	board         model.Board
	background    *widgets.Surface
	picture, star *widgets.Picture
	count         *widgets.Text
}

func newVersionTile(shell *widgets.Shell, parts state.Parts) *versionTile {
	t := &versionTile{shell: shell, parts: parts, background: widgets.NewSurface("", 6), picture: widgets.NewPicture(), star: widgets.NewPicture(), count: widgets.Caption("").Bold().Whole()}
	t.star.Show("star", scene.Rect{W: 1, H: 1}, scene.Star)
	widgets.Place(t.picture.Raster, 3, 3, tileSide-6, tileSide-6)
	widgets.Place(t.count, 0, tileSide-8, tileSide, 28)
	widgets.Place(t.star.Raster, tileSide-tileFoot-1, tileSide-2, tileFoot-2, tileFoot-2)
	t.content = widgets.Fixed(tileSide, tileSide+tileFoot, t.background, container.NewWithoutLayout(t.picture.Raster, t.count, t.star.Raster))
	return t
}

func (t *versionTile) show(b model.Board) {
	t.board = b
	t.picture.ShowBoard(b)
	s, colour := t.parts.Versions.Summary(b), theme.ColorNameForeground
	if s.Status == analysis.NoSolution {
		colour = theme.ColorNameError
	}
	t.count.SetIn(s.Brief(), colour)
	if t.star.Raster.Translucency = 0.82; t.parts.Versions.Starred(b) {
		t.star.Raster.Translucency = 0
	}
	t.star.Raster.Refresh()
	t.background.Highlight(b == t.parts.Pack.Design(), theme.ColorNameSelection)
}

func onStar(at fyne.Position) bool { return at.X > tileSide/2 && at.Y > tileSide-4 }

func (t *versionTile) tapped(at fyne.Position) {
	if t.shell.Home(); onStar(at) {
		t.parts.Versions.ToggleStar(t.board)
	} else {
		t.parts.Versions.Restore(t.board)
	}
}

func (t *versionTile) hint(at fyne.Position) string {
	if onStar(at) {
		return "A starred version is saved with the puzzle. The others last until the pack is closed."
	}
	return "A version that you tried: " + t.parts.Versions.Summary(t.board).Count() + ". Click to go back to it."
}
