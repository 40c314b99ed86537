package files

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/playtest"
	"gridlock/model"
)

// Import asks for a file of boards, or of play-test results, to add.
func (f *Files) Import() { f.shell.Choose(widgets.Choice{}, func(path string) { f.importFiles(path) }) }

func (f *Files) importFiles(paths ...string) {
	f.shell.RunTask("Importing", func(context.Context, widgets.Progress) func() {
		var all file.Opened
		var plays []model.Play
		anyResults := false
		for _, path := range paths {
			if playtest.HoldsResults(path) {
				read, err := playtest.ReadResults(path)
				plays, anyResults = append(plays, read...), true
				if err != nil {
					all.Faults = append(all.Faults, err.Error())
				}
				continue
			}
			opened, err := file.Read(path)
			if err != nil {
				opened.Faults = []string{err.Error()}
			}
			all.Pack.Puzzles, all.Faults = append(all.Pack.Puzzles, opened.Pack.Puzzles...), append(all.Faults, opened.Faults...)
			all.Remarks = append(all.Remarks, opened.Remarks...)
		}
		return func() {
			f.parts.Pack.Add("import", all.Pack.Puzzles...)
			if anyResults {
				f.reportFaults(all, f.addResults(plays))
			} else {
				f.reportAdded(all)
			}
		}
	})
}

func (f *Files) addResults(plays []model.Play) (outcome string) {
	receipt := f.parts.Curation.AddResults(plays)
	f.parts.Screen.ShowLibrary(f.parts.Screen.InLibrary() || receipt.Added > 0)
	outcome = phrase.Sentence(receipt.String())
	f.shell.Status.Tell(outcome)
	return outcome
}

// Paste adds the boards or play-test results that are on the clipboard.
func (f *Files) Paste() error {
	if text := f.shell.App.Clipboard().Content(); playtest.AreResults(text) {
		plays, err := playtest.ParseResults(text)
		if plays == nil && err != nil {
			return err
		}
		if outcome := f.addResults(plays); err != nil {
			f.reportFaults(file.Opened{Faults: []string{phrase.Sentence(err.Error())}}, outcome)
		}
		return nil
	}
	before := f.parts.Pack.Len()
	opened, err := f.parts.File.Paste(f.shell.App.Clipboard().Content())
	if err == nil && (f.parts.Pack.Len() != before || len(opened.Faults)+len(opened.Remarks) > 0) {
		f.reportAdded(opened)
	}
	return err
}

// Drop opens a single pack file. Any other dropped files are imported into the open pack.
func (f *Files) Drop(_ fyne.Position, uris []fyne.URI) {
	paths := lists.Map(uris, fyne.URI.Path)
	switch {
	case f.shell.InDialog() || len(paths) == 0:
	case len(paths) == 1 && model.IsPack(paths[0]):
		f.Open(paths[0])
	default:
		f.importFiles(paths...)
	}
}

func (f *Files) reportAdded(o file.Opened) {
	added := fmt.Sprintf("Added %s to the pack.", phrase.Count(len(o.Pack.Puzzles), "puzzle"))
	f.shell.Status.Tell(added)
	f.reportFaults(o, added)
}

func (f *Files) reportFaults(o file.Opened, rest string) {
	if len(o.Faults) > 0 {
		f.shell.Ask("Some of it could not be read", rest+"\n\n"+strings.Join(slices.Concat(o.Faults, o.Remarks), "\n"), widgets.Close)
	} else if len(o.Remarks) > 0 {
		f.shell.Ask("How it was read", strings.Join(o.Remarks, "\n"), widgets.Close)
	}
}
