package widgets

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

const folderPreference = "folder"

// A Choice describes a file chooser, as editor.Choice does.
type Choice struct {
	Save, Folder           bool
	Start, Name, Extension string
}

// Choose asks for a file or folder, and calls then unless the user cancels.
func (s *Shell) Choose(choice Choice, then func(path string)) {
	home, _ := os.UserHomeDir() // without one, the chooser picks
	folder, _ := filepath.Split(s.OpenFile())
	choice.Start = cmp.Or(folder, s.App.Preferences().String(folderPreference), home)
	s.Chooser(choice, func(path string, err error) {
		if err != nil {
			s.Status.Refuse(err)
		} else if path != "" && !s.jobs.Ended() {
			s.App.Preferences().SetString(folderPreference, filepath.Dir(path))
			then(path)
		}
	})
}

// ChooseNew asks for a file to write, and adds the suggested name's extension if it is missing. The chooser has
// not confirmed overwriting that longer name, so ChooseNew does.
func (s *Shell) ChooseNew(name string, then func(path string)) {
	extension := filepath.Ext(name)
	s.Choose(Choice{Save: true, Name: name, Extension: extension}, func(path string) {
		if !strings.EqualFold(filepath.Ext(path), extension) {
			path += extension
			if _, err := os.Lstat(path); err == nil {
				s.Ask("Replace the file?", filepath.Base(path)+" already exists.", Cancel, Answer{"Replace", func() { then(path) }})
				return
			}
		}
		then(path)
	})
}
