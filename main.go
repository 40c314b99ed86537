// Gridlock is a studio for Lunar Lockout and Rush Hour puzzles. With no command
// it opens a window; "gridlock --help" lists the commands.
package main

import (
	_ "embed"
	"os"

	"gridlock/internal/cli"
	"gridlock/internal/desktop"
)

// go build and go install would leave these two behind.
var (
	//go:embed FyneApp.toml
	manifest string
	//go:embed Icon.png
	icon []byte
)

func main() {
	app := desktop.Describe(manifest, icon)
	os.Exit(cli.Program{Version: app.Version, OpenWindow: app.Run}.Main())
}
