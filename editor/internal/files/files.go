// Package files opens, imports, saves and recovers packs, and guards unsaved work.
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

// Files has one window's dealings with them.
type Files struct {
	// OnRecentChanged follows a change in Recent.
	OnRecentChanged func()

	shell  *widgets.Shell
	parts  state.Parts
	quit   func()
	asking *widgets.Dialog // whether to save
	packs  int             // how many have been opened, so that a late chooser can tell
}

// New takes the function that closes the window.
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

// guard goes on once unsaved changes are saved or given up.
func (f *Files) guard(then func()) {
	switch {
	case !f.parts.File.Unsaved():
		then()
	case !f.asking.Open(): // the close button works behind a dialog
		f.asking = f.shell.Ask("Save your changes?", f.packName()+" has changes that are not saved.",
			widgets.Cancel, widgets.Reply("Don't save", then), widgets.Reply("Save", func() { f.save(then) }))
	}
}

// Replace calls find once unsaved changes are saved or discarded. find passes the next pack to open,
// perhaps after a dialog or a search.
func (f *Files) Replace(find func(open func(file.Opened))) {
	f.guard(func() {
		agreed := f.parts.Pack.Revision()
		find(func(o file.Opened) { f.guardSince(agreed, func() { f.parts.File.Replace(o) }) })
	})
}

// guardSince is guard for a pack that the user agreed to close at a revision. It asks again only if the
// pack has been edited since, which can happen while a file chooser is open or a search runs.
func (f *Files) guardSince(agreed int, then func()) {
	if f.parts.Pack.Revision() == agreed {
		then()
	} else {
		f.guard(then)
	}
}

// Quit closes the window, once unsaved changes are saved or given up.
func (f *Files) Quit() { f.guard(f.quit) }

// New starts an empty pack, and asks how it is to count.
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
	f.guard(func() { f.parts.File.Replace(file.Opened{Pack: pack, Unsaved: true}) })
}

// Examples opens them.
func (f *Files) Examples() { f.guard(func() { f.parts.File.Replace(file.Examples()) }) }

// Choose asks for a file to open.
func (f *Files) Choose() {
	f.guard(func() {
		agreed := f.parts.Pack.Revision()
		f.shell.Choose(widgets.Choice{}, func(path string) { f.guardSince(agreed, func() { f.load(path, func() {}) }) })
	})
}

// Open opens a file.
func (f *Files) Open(path string) { f.guard(func() { f.load(path, func() {}) }) }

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
			f.guardSince(agreed, func() {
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
