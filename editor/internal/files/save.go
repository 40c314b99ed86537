package files

import (
	"errors"
	"fmt"
	"path/filepath"

	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

// Save writes the pack to its file, or asks for one.
func (f *Files) Save() { f.save(func() {}) }

// SaveAs asks for a file, and saves the pack there.
func (f *Files) SaveAs() { f.saveAs(func() {}) }

func (f *Files) save(then func()) {
	if f.parts.File.Path() == "" {
		f.saveAs(then)
	} else {
		f.write(f.parts.File.Path(), false, then)
	}
}

func (f *Files) saveAs(then func()) {
	name, pack := f.parts.File.FileName("puzzles")+model.PackExtension, f.packs
	f.shell.ChooseNew(name, func(path string) {
		if f.packs != pack {
			f.shell.Status.Refuse(errors.New("another pack was opened meanwhile, so nothing was saved"))
			return
		}
		f.write(path, true, then)
	})
}

func (f *Files) write(path string, force bool, then func()) {
	cancel, elsewhere := widgets.Cancel, widgets.Answer{Label: "Save as…", Then: func() { f.saveAs(then) }}
	switch err := f.parts.File.Save(path, force); {
	case errors.Is(err, file.ErrChangedOnDisk):
		f.shell.Ask("The file has changed", filepath.Base(path)+" has been changed by something else since you opened it. Overwriting it loses those changes.",
			cancel, widgets.Answer{Label: "Overwrite", Then: func() { f.write(path, true, then) }}, elsewhere)
	case err != nil:
		f.shell.Ask("The pack was not saved", phrase.Sentence(err.Error())+"\n\nYour work is still here, and any earlier file is as it was.", cancel, elsewhere)
	default:
		f.remember(path)
		f.shell.Status.Tell(fmt.Sprintf("Saved %s.", path))
		then()
	}
}
