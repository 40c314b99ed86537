// Package desktop runs the editor as a real Fyne app with native file choosers.
// It is the only code that needs cgo; built without, it has no window.
package desktop

import "github.com/BurntSushi/toml"

// An App is Gridlock's identity.
type App struct {
	ID, Name, Version string
	Build             int
	icon              []byte
}

// Describe reads the built-in FyneApp.toml.
func Describe(manifest string, icon []byte) App {
	var file struct{ Details App }
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic("FyneApp.toml: " + err.Error())
	}
	file.Details.icon = icon
	return file.Details
}
