package exporting

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"gridlock/export"
)

// PlayInBrowser opens the puzzles in view as a playable page. The file has the same path each time, so that the
// browser keeps the player's progress.
func (x *Exports) PlayInBrowser() error {
	folder, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	path := filepath.Join(folder, "gridlock", x.parts.File.FileName("levels")+".html")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	x.export(path, x.parts.Pack.Excerpt(x.parts.Listing.IDs()), export.Options{Format: export.HTML, Overwrite: true}, func() error {
		return x.shell.App.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")})
	})
	return nil
}
