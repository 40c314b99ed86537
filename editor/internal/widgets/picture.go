package widgets

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"gridlock/internal/design/scene"
	"gridlock/model"
)

// A Picture shows a scene drawing at the screen's own resolution. It paints again
// only when the drawing, its size or the theme changes.
type Picture struct {
	Raster  *canvas.Raster
	key     string
	view    scene.Rect
	draw    func(*scene.Palette) scene.Drawing
	painted *image.RGBA
	palette *scene.Palette
	painter *Painter // paints it in the background, if set
}

func NewPicture() *Picture {
	p := &Picture{}
	p.Raster = canvas.NewRaster(p.paint)
	return p
}

// Show sets the drawing. Equal keys must mean equal drawings.
func (p *Picture) Show(key string, view scene.Rect, draw func(*scene.Palette) scene.Drawing) {
	if key != p.key || p.palette != Palette() {
		p.key, p.view, p.draw, p.painted, p.palette = key, view, draw, nil, Palette()
		p.Raster.Refresh()
	}
}

func (p *Picture) ShowBoard(b model.Board) {
	p.Show(b.String(), scene.Bounds(b).Squared(), func(colours *scene.Palette) scene.Drawing { return scene.Board(b, colours) })
}

func (p *Picture) paint(width, height int) image.Image {
	size := image.Pt(max(width, 1), max(height, 1))
	if p.draw == nil {
		return image.NewRGBA(image.Rectangle{Max: size})
	}
	if p.painter != nil {
		return p.painter.paint(p, size)
	}
	if p.painted == nil || p.painted.Rect.Size() != size || p.palette != Palette() {
		p.palette = Palette()
		p.painted = p.draw(p.palette).Image(p.view, size.X, size.Y)
	}
	return p.painted
}
