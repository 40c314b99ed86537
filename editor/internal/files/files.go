// Package files opens, imports, saves and recovers packs, and asks before unsaved work is closed.
package files

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

const (
	recentPreference = "recent"
	mostRecent       = 8
)

// Files has the File menu's commands for one window.
type Files struct {
	// OnRecentChanged is called when the list of recent files changes.
	OnRecentChanged func()

	shell  *widgets.Shell
	parts  state.Parts
	quit   func()
	asking *widgets.Dialog // the open "Save your changes?" dialog, if any
	packs  int             // counts opened packs, so that Save as can detect that another was opened meanwhile
}

// New takes quit, which closes the window.
func New(shell *widgets.Shell, parts state.Parts, quit func()) *Files {
	f := &Files{shell: shell, parts: parts, quit: quit}
	parts.File.OnFault = func(err error) { shell.ShowError("Recovery", err) }
	parts.Feed.Subscribe(change.Edited|change.Saved, f.redraw)
	shell.OpenFile = parts.File.Path
	return f
}

func (f *Files) redraw(changed change.Kind) {
	title := f.packName() + " - Gridlock"
	if f.parts.File.Unsaved() {
		title = "*" + title
	}
	f.shell.Window.SetTitle(title)
	if changed.Has(change.Opened) {
		f.packs++
	}
}

// Start shows the file at path, or else the last one used, or else the examples.
func (f *Files) Start(path string) {
	if recent := f.Recent(); path == "" && len(recent) > 0 {
		if _, err := os.Stat(recent[0]); err == nil {
			path = recent[0]
		}
	}
	if path == "" {
		f.parts.File.Replace(file.Examples())
		f.offerRecovery()
		return
	}
	f.parts.File.Replace(file.Opened{})
	f.load(path, f.offerRecovery)
}

func (f *Files) packName() string {
	if path := f.parts.File.Path(); path != "" {
		return filepath.Base(path)
	}
	return cmp.Or(phrase.Excerpt(strings.TrimSpace(phrase.OneLine(f.parts.Pack.Settings().Title))), "Untitled")
}

// confirmClose calls then once unsaved changes are saved or discarded.
func (f *Files) confirmClose(then func()) {
	switch {
	case !f.parts.File.Unsaved():
		then()
	case !f.asking.Open(): // the window's close button works even while this dialog is open
		f.asking = f.shell.Ask("Save your changes?", f.packName()+" has changes that are not saved.",
			widgets.Cancel, widgets.Reply("Don't save", then), widgets.Reply("Save", func() { f.save(then) }))
	}
}

// Replace calls find once unsaved changes are saved or discarded. find passes the next pack to open,
// perhaps after a dialog or a search.
func (f *Files) Replace(find func(open func(file.Opened))) {
	f.confirmClose(func() {
		agreed := f.parts.Pack.Revision()
		find(func(o file.Opened) { f.confirmCloseSince(agreed, func() { f.parts.File.Replace(o) }) })
	})
}

// confirmCloseSince is confirmClose for a pack that the user agreed to close at a revision. It asks again only if
// the pack has been edited since, which can happen while a file chooser is open or a search runs.
func (f *Files) confirmCloseSince(agreed int, then func()) {
	if f.parts.Pack.Revision() == agreed {
		then()
	} else {
		f.confirmClose(then)
	}
}

// Quit closes the window, once unsaved changes are saved or discarded.
func (f *Files) Quit() { f.confirmClose(f.quit) }

// New starts an empty pack. It asks what the pack is for, which decides the metric.
func (f *Files) New() {
	f.Replace(func(open func(file.Opened)) {
		start := func(like model.Board, metric model.Metric) func() {
			return func() { open(file.Blank(like, metric)) }
		}
		f.shell.Ask("What is the new pack for?", "Levels count Rush Hour in slides, as players do. Judge tests count it in steps, as the judge does. The Solution tab can change this later.",
			widgets.Cancel, widgets.Reply("Judge tests", start(f.parts.Hand.Board().Game().Empty(), "")), widgets.Reply("Levels", start(f.parts.Hand.Board(), model.Slides)))
	})
}

// NewFromSelection starts a pack with the selected puzzles, in the order of the view, and this pack's settings.
func (f *Files) NewFromSelection() {
	pack := f.parts.Pack.Excerpt(f.parts.Listing.Selection())
	pack.Title = ""
	f.confirmClose(func() { f.parts.File.Replace(file.Opened{Pack: pack, Unsaved: true}) })
}

func (f *Files) Examples() { f.confirmClose(func() { f.parts.File.Replace(file.Examples()) }) }

// Choose asks for a file to open.
func (f *Files) Choose() {
	f.confirmClose(func() {
		agreed := f.parts.Pack.Revision()
		f.shell.Choose(widgets.Choice{}, func(path string) { f.confirmCloseSince(agreed, func() { f.load(path, func() {}) }) })
	})
}

func (f *Files) Open(path string) { f.confirmClose(func() { f.load(path, func() {}) }) }

func (f *Files) load(path string, then func()) {
	agreed := f.parts.Pack.Revision()
	f.shell.RunTask("Opening "+filepath.Base(path), func(context.Context, widgets.Progress) func() {
		opened, err := file.Read(path)
		return func() {
			defer then()
			if err != nil {
				f.shell.ShowError("Cannot open "+filepath.Base(path), err)
				return
			}
			f.confirmCloseSince(agreed, func() {
				f.parts.File.Replace(opened)
				f.remember(f.parts.File.Path())
				f.reportFaults(opened, "The rest is open as a new pack, so the file stays as it is.")
			})
		}
	})
}

// Recent lists the packs that were last used, latest first.
func (f *Files) Recent() []string { return f.shell.App.Preferences().StringList(recentPreference) }

func (f *Files) remember(path string) {
	if recent := f.Recent(); path != "" && (len(recent) == 0 || recent[0] != path) {
		recent = slices.DeleteFunc(slices.Clone(recent), func(p string) bool { return p == path })
		f.shell.App.Preferences().SetStringList(recentPreference, append([]string{path}, recent[:min(len(recent), mostRecent-1)]...))
		f.OnRecentChanged()
	}
}
