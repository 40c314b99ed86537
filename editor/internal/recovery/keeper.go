package recovery

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"gridlock/internal/base/safefile"
	"gridlock/model"
)

const lockExtension = ".lock"

func lockOf(draft string) *flock.Flock { return flock.New(draft + lockExtension) }

// A Keeper has one window's draft. It holds a lock beside the file, which the
// system releases however the process ends; that is how another window tells a
// draft in use from an orphan.
type Keeper struct {
	Folder string

	planned int // how many writes have been
	mutex   sync.Mutex
	written int // the last of them, so that a slow one cannot undo a later one
	lock    *flock.Flock
}

func (k *Keeper) path() string { return strings.TrimSuffix(k.lock.Path(), lockExtension) }

// Plan returns a function, safe on any goroutine, that makes the draft hold a
// pack. For one with no puzzles it removes the draft.
func (k *Keeper) Plan(origin Origin, pack model.Pack) func() error {
	k.planned++
	number := k.planned
	return func() error {
		k.mutex.Lock()
		defer k.mutex.Unlock()
		if number < k.written {
			return nil
		}
		k.written = number
		if len(pack.Puzzles) > 0 {
			return k.write(origin, pack)
		}
		return k.remove()
	}
}

// write saves an ordinary pack, with its facts in a comment on the first line.
func (k *Keeper) write(origin Origin, pack model.Pack) error {
	if k.lock == nil {
		if err := os.MkdirAll(k.Folder, 0o700); err != nil {
			return err
		}
		lock := lockOf(filepath.Join(k.Folder, rand.Text()+model.PackExtension))
		if err := lock.Lock(); err != nil {
			return err
		}
		k.lock = lock
	}
	return safefile.Write(k.path(), func(w io.Writer) error {
		facts, _ := json.Marshal(draftFacts{origin, pack.Title, len(pack.Puzzles)}) // strings and a number cannot fail
		_, err := fmt.Fprintf(w, "%s%s\n", factsPrefix, facts)
		return errors.Join(err, pack.Write(w))
	})
}

func (k *Keeper) remove() error {
	if k.lock == nil {
		return nil
	}
	defer k.unlock()
	if err := os.Remove(k.path()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (k *Keeper) unlock() {
	k.lock.Close()
	os.Remove(k.lock.Path())
	k.lock = nil
}

// Release lets go of the draft. It is then offered at the next launch, unless the
// user chose to discard the work.
func (k *Keeper) Release(discard bool) error {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.lock == nil {
		return nil
	}
	defer k.unlock()
	if !discard {
		return nil
	}
	defer pruneDiscarded(k.Folder)
	return os.Rename(k.path(), discardedName(k.path()))
}

// SetAside keeps puzzles that never joined a pack among the discarded drafts.
func SetAside(folder string, pack model.Pack) error {
	k := Keeper{Folder: folder}
	err := k.write(Origin{}, pack)
	return errors.Join(err, k.Release(err == nil))
}
