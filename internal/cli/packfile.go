package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"gridlock/internal/phrase"
	"gridlock/internal/safefile"
	"gridlock/internal/source"
	"gridlock/model"
)

// A packFile is the pack that -o names, as it was before the command wrote to it.
type packFile struct {
	model.Pack
	path string
	text []byte
}

// openPack reads the pack at path, if there is one. It refuses whatever writing
// to it would damage, and finds out early if the folder is missing.
func openPack(path string) (*packFile, error) {
	file := &packFile{path: path}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("cannot write %s: the folder %s does not exist", path, filepath.Dir(path))
	}
	switch info, err := os.Stat(path); {
	case path == "-", errors.Is(err, fs.ErrNotExist), err == nil && info.Mode().IsRegular() && info.Size() == 0:
		return file, nil
	case err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file; choose another name", path)
	}
	var err error
	if file.Pack, err = source.Load(path, model.ReadOptions{}); err != nil {
		return nil, fmt.Errorf("%w\n%s was left as it is", err, path)
	}
	if file.text, err = os.ReadFile(path); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, safefile.Cause(err))
	} else if !model.IsPack(path) && !bytes.HasPrefix(file.text, []byte("format = ")) {
		return nil, fmt.Errorf("%s exists and is not a %s file; choose another name", path, model.PackExtension)
	}
	return file, nil
}

// store puts puzzles in the pack at path, after those it has or in their place.
// If that fails it prints them, so that they are not lost.
func store(cmd *cobra.Command, path string, found model.Pack, replace bool) error {
	if path == "-" {
		return outputError(found.Write(cmd.OutOrStdout()))
	}
	// Another command may be adding to it. Where a folder cannot be locked, the
	// file is still read again just before it is written.
	if lock := flock.New(filepath.Dir(path), flock.SetFlag(os.O_RDONLY)); lock.Lock() == nil {
		defer lock.Close()
	}
	file, err := openPack(path)
	added := 0
	if err == nil {
		if replace {
			file = &packFile{path: path}
		}
		added, err = file.add(found)
	}
	if err == nil {
		note(cmd, "added %s to %s", phrase.Count(added, "puzzle"), path)
	} else if found.Write(cmd.OutOrStdout()) == nil {
		err = fmt.Errorf("%w; the puzzles went to standard output instead", err)
	}
	return err
}

// add numbers the puzzles that have no name, and leaves out those that the pack
// has gained meanwhile.
func (f *packFile) add(found model.Pack) (added int, err error) {
	had := map[model.Board]bool{}
	for _, p := range f.Puzzles {
		had[p.Board.Canonical()] = true
	}
	found.Puzzles = slices.DeleteFunc(slices.Clone(found.Puzzles), func(p model.Puzzle) bool { return had[p.Board.Canonical()] })
	for i, p := range found.Puzzles {
		if p.Name == "" {
			found.Puzzles[i].Name = fmt.Sprintf("%s %d", p.Board.Game().Title(), len(f.Puzzles)+i+1)
		}
	}
	var whole, fresh bytes.Buffer
	source.Merge(&f.Pack, found)
	if err := errors.Join(f.Write(&whole), found.Write(&fresh)); err != nil {
		return 0, err
	}
	// Appending the new tables keeps the user's comments and layout.
	text, header := whole.Bytes(), []byte("\n[[puzzle]]")
	if bytes.Contains(f.text, header) && utf8.Valid(f.text) {
		text = append(bytes.TrimRight(f.text, "\n"), '\n')
		if tables := bytes.Index(fresh.Bytes(), header); tables >= 0 {
			text = append(text, fresh.Bytes()[tables:]...)
		}
	}
	return len(found.Puzzles), safefile.Write(f.path, safefile.Bytes(text))
}
