//go:build cgo && !nogui

package desktop

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"gridlock/editor"
	"gridlock/internal/base/locale"
)

// Fyne's packages have been initialised by now, so the user's locale can be restored.
func init() { locale.Restore() }

// Run shows the editor, with the file at path if that is not empty, until it is
// closed or ctx ends.
func (a App) Run(ctx context.Context, path string) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return fmt.Errorf("there is no folder for settings and unsaved work: %w", err)
	}
	locale.Override()
	// X11 would name the window's class after its first title, and the desktop
	// would not match it with its icon.
	_ = os.Setenv("RESOURCE_NAME", a.Name)
	icon := fyne.NewStaticResource("Icon.png", a.icon)
	app.SetMetadata(fyne.AppMetadata{ID: a.ID, Name: a.Name, Version: a.Version, Build: a.Build, Icon: icon, Migrations: map[string]bool{"fyneDo": true}})
	studio := app.NewWithID(a.ID)
	studio.SetIcon(icon)

	e := editor.New(studio, editor.Host{Choose: newChooser().choose, DraftFolder: filepath.Join(config, "gridlock", "drafts")}, path)
	defer context.AfterFunc(ctx, func() { fyne.Do(studio.Quit) })()
	studio.Lifecycle().SetOnExitedForeground(func() { fyne.Do(func() { closeMenuBar(e.Window()) }) })
	e.Window().SetMaster()
	e.Window().ShowAndRun()
	return e.Close() // on a signal, Fyne stops without telling the window
}

// closeMenuBar works around Fyne 2.7.1, which treats Alt+Tab as a lone Alt and opens the menu as the window loses
// the focus.
func closeMenuBar(window fyne.Window) {
	window.Canvas().(interface{ DismissMenu() bool }).DismissMenu()
}
