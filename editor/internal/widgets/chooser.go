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

// Choose asks for a file or folder, and goes on only if it gets one.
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

// ChooseNew asks for a file to write, with the extension of the suggested name.
// The chooser confirms an overwrite only for the name that it saw.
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
