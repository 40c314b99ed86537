// Package desktop runs the editor as a Fyne app with native file choosers. It is the only package that needs cgo;
// a build without cgo has no window.
package desktop

import "github.com/pelletier/go-toml/v2"

// An App is Gridlock's ID, name, version and icon.
type App struct {
	ID, Name, Version string
	Build             int
	icon              []byte
}

// Describe reads the built-in FyneApp.toml.
func Describe(manifest string, icon []byte) App {
	var file struct{ Details App }
	if err := toml.Unmarshal([]byte(manifest), &file); err != nil {
		panic("FyneApp.toml: " + err.Error())
	}
	file.Details.icon = icon
	return file.Details
}
