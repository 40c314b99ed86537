package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"golang.org/x/image/font/gofont/gomono"
)

var codeFont = fyne.NewStaticResource("gomono.ttf", gomono.TTF)

type codeTheme struct{ fyne.Theme }

func (codeTheme) Font(fyne.TextStyle) fyne.Resource { return codeFont }

// InCodeFont is for text that may name files. Fyne clips the underscores of its own monospace font.
func InCodeFont(content fyne.CanvasObject) fyne.CanvasObject {
	return container.NewThemeOverride(content, codeTheme{fyne.CurrentApp().Settings().Theme()})
}
