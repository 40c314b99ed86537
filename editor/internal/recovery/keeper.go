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

// A Keeper writes one window's draft. It holds a lock file, which the operating system releases however the
// process ends, so other windows can tell a draft in use from an abandoned one.
type Keeper struct {
	Folder string

	planned int // the number of writes planned so far
	mutex   sync.Mutex
	written int // the latest plan that has run, so that a slow write cannot undo a later one
	lock    *flock.Flock
}

func (k *Keeper) path() string { return strings.TrimSuffix(k.lock.Path(), lockExtension) }

// Plan returns a function that writes pack to the draft, or removes the draft if pack has no puzzles. The function
// may run on any goroutine, and does nothing if a later plan has already run.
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

// Release unlocks the draft. It is then offered at the next launch, unless discard is set.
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

// SetAside saves puzzles that were never added to a pack as a discarded draft.
func SetAside(folder string, pack model.Pack) error {
	k := Keeper{Folder: folder}
	err := k.write(Origin{}, pack)
	return errors.Join(err, k.Release(err == nil))
}
