package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/model"
)

const (
	recentPreference = "recent"
	folderPreference = "folder"
	mostRecent       = 8
)

func (e *Editor) start(path string) {
	if recent := e.recentFiles(); path == "" && len(recent) > 0 {
		if _, err := os.Stat(recent[0]); err == nil {
			path = recent[0]
		}
	}
	if path == "" {
		e.replace(document.Examples())
		e.offerRecovery()
		return
	}
	e.replace(document.Opened{})
	e.load(path, e.offerRecovery)
}

func (e *Editor) packName() string {
	if path := e.doc.Path(); path != "" {
		return filepath.Base(path)
	}
	return cmp.Or(excerpt(strings.TrimSpace(phrase.OneLine(e.doc.Title()))), "Untitled")
}

func (e *Editor) windowTitle() string {
	if e.doc.Unsaved() {
		return "*" + e.packName() + " - Gridlock"
	}
	return e.packName() + " - Gridlock"
}

// guard goes on once unsaved changes are saved or given up.
func (e *Editor) guard(then func()) {
	if !e.doc.Unsaved() {
		then()
		return
	}
	e.ask("Save your changes?", fmt.Sprintf("%s has changes that are not saved.", e.packName()),
		answer{label: "Cancel"}, answer{"Don't save", then}, answer{"Save", func() { e.save(then) }})
}

// replacer guards the pack now, and returns a function that guards it again only
// if it has been edited meanwhile, as it can be behind a chooser or a search.
func (e *Editor) replacer() func(then func()) {
	agreed := e.doc.Revision()
	return func(then func()) {
		if e.doc.Revision() == agreed {
			then()
		} else {
			e.guard(then)
		}
	}
}

func (e *Editor) replace(o document.Opened) {
	e.packs++
	e.doc.Replace(o)
	e.list.rows.ScrollToTop()
	e.focusBoard()
}

func (e *Editor) onQuit() {
	if len(e.dialogs) > 0 && e.dialogs[len(e.dialogs)-1].title == "Save your changes?" {
		return
	}
	e.guard(func() {
		_ = e.close(true) // the user has given the work up; the draft was only a courtesy
		e.window.Close()
	})
}

func (e *Editor) onNew() { e.guard(func() { e.replace(document.Blank(e.doc.Board().Game())) }) }

func (e *Editor) onExamples() { e.guard(func() { e.replace(document.Examples()) }) }

func (e *Editor) onOpen() {
	e.guard(func() {
		stillAgreed := e.replacer()
		e.choose(Choice{}, func(path string) { stillAgreed(func() { e.load(path, func() {}) }) })
	})
}

func (e *Editor) open(path string) { e.guard(func() { e.load(path, func() {}) }) }

func (e *Editor) load(path string, then func()) {
	stillAgreed := e.replacer()
	e.runTask("Opening "+filepath.Base(path), func(context.Context) func() {
		opened, err := document.Read(path)
		return func() {
			defer then()
			if err != nil {
				e.showError("Cannot open "+filepath.Base(path), err)
				return
			}
			stillAgreed(func() {
				e.replace(opened)
				e.remember(e.doc.Path())
				e.reportFaults(opened, "The rest is open as a new pack, so the file stays as it is.")
			})
		}
	})
}

func (e *Editor) reportFaults(o document.Opened, rest string) {
	if len(o.Faults) > 0 {
		e.ask("Some of it could not be read", rest+"\n\n"+strings.Join(o.Faults, "\n"), answer{label: "Close"})
	}
}

func (e *Editor) onImport() { e.choose(Choice{}, func(path string) { e.importFiles(path) }) }

func (e *Editor) importFiles(paths ...string) {
	e.runTask("Importing", func(context.Context) func() {
		var all document.Opened
		for _, path := range paths {
			opened, err := document.Read(path)
			if err != nil {
				opened.Faults = []string{err.Error()}
			}
			all.Pack.Puzzles, all.Faults = append(all.Pack.Puzzles, opened.Pack.Puzzles...), append(all.Faults, opened.Faults...)
		}
		return func() { e.addRead("import", all) }
	})
}

func (e *Editor) addRead(label string, o document.Opened) {
	e.doc.Add(label, o.Pack.Puzzles...)
	added := fmt.Sprintf("Added %s to the pack.", phrase.Count(len(o.Pack.Puzzles), "puzzle"))
	e.status.tell("%s", added)
	e.reportFaults(o, added)
}

// onDropped opens a lone pack, and adds anything else to the open one.
func (e *Editor) onDropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, uri.Path())
	}
	switch {
	case len(e.dialogs) > 0 || len(paths) == 0:
	case len(paths) == 1 && model.IsPack(paths[0]):
		e.open(paths[0])
	default:
		e.importFiles(paths...)
	}
}

func (e *Editor) save(then func()) {
	if e.doc.Path() == "" {
		e.saveAs(then)
	} else {
		e.write(e.doc.Path(), false, then)
	}
}

func (e *Editor) saveAs(then func()) {
	name, pack := e.suggestName("puzzles")+model.PackExtension, e.packs
	e.chooseNew(name, func(path string) {
		if e.packs != pack {
			e.status.refuse(errors.New("another pack was opened meanwhile, so nothing was saved"))
			return
		}
		e.write(path, true, then)
	})
}

// suggestName is the pack's file name without its extension, or one made from its title.
func (e *Editor) suggestName(fallback string) string {
	if path := e.doc.Path(); path != "" {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	return phrase.Slug(e.doc.Title(), fallback)
}

func (e *Editor) write(path string, force bool, then func()) {
	cancel, elsewhere := answer{label: "Cancel"}, answer{"Save as…", func() { e.saveAs(then) }}
	switch err := e.doc.Save(path, force); {
	case errors.Is(err, document.ErrChangedOnDisk):
		e.ask("The file has changed", filepath.Base(path)+" has been changed by something else since you opened it. Overwriting it loses those changes.",
			cancel, answer{"Overwrite", func() { e.write(path, true, then) }}, elsewhere)
	case err != nil:
		e.ask("The pack was not saved", sentence(err.Error())+"\n\nYour work is still here, and any earlier file is as it was.", cancel, elsewhere)
	default:
		e.remember(path)
		e.status.tell("Saved %s.", path)
		then()
	}
}

func (e *Editor) choose(choice Choice, then func(path string)) {
	home, _ := os.UserHomeDir() // without one, the chooser picks
	choice.Start = e.app.Preferences().StringWithFallback(folderPreference, home)
	if path := e.doc.Path(); path != "" {
		choice.Start = filepath.Dir(path)
	}
	e.host.Choose(choice, func(path string, err error) {
		if err != nil {
			e.status.refuse(err)
		} else if path != "" && !e.closed {
			e.app.Preferences().SetString(folderPreference, filepath.Dir(path))
			then(path)
		}
	})
}

// chooseNew asks for a file to write, with the extension of the suggested name.
// The chooser confirms an overwrite only for the name that it saw.
func (e *Editor) chooseNew(name string, then func(path string)) {
	extension := filepath.Ext(name)
	e.choose(Choice{Save: true, Name: name, Extension: extension}, func(path string) {
		if strings.EqualFold(filepath.Ext(path), extension) {
			then(path)
		} else if _, err := os.Lstat(path + extension); err != nil {
			then(path + extension)
		} else {
			e.ask("Replace the file?", filepath.Base(path)+extension+" already exists.", answer{label: "Cancel"}, answer{"Replace", func() { then(path + extension) }})
		}
	})
}

func (e *Editor) recentFiles() []string { return e.app.Preferences().StringList(recentPreference) }

func (e *Editor) remember(path string) {
	if recent := e.recentFiles(); path != "" && (len(recent) == 0 || recent[0] != path) {
		recent = slices.DeleteFunc(slices.Clone(recent), func(p string) bool { return p == path })
		e.app.Preferences().SetStringList(recentPreference, append([]string{path}, recent[:min(len(recent), mostRecent-1)]...))
		e.installMenu()
	}
}
