package document

import (
	"context"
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
	"time"

	"github.com/gofrs/flock"

	"gridlock/internal/safefile"
	"gridlock/model"
)

// draftDelay gathers a burst of edits into one write.
const draftDelay = 700 * time.Millisecond

// A keeper keeps a copy of unsaved work on disk, where it outlives a crash.
type keeper struct {
	folder    string
	timer     *Job
	scheduled bool
	serial    int
	warned    bool
	store     *draftStore
}

// A draftStore is a window's draft file. The window holds a lock beside it, which
// the system releases however the process ends; that is how another window tells
// a draft in use from an orphan.
type draftStore struct {
	sync.Mutex
	serial int // of the last write, so that a slow one cannot undo a later one
	lock   *flock.Flock
}

const lockExtension = ".lock"

func lockOf(draft string) *flock.Flock { return flock.New(draft + lockExtension) }

func (s *draftStore) path() string { return strings.TrimSuffix(s.lock.Path(), lockExtension) }

func (d *Document) scheduleDraft() {
	k := &d.drafts
	if !d.Unsaved() {
		d.reportDraft(d.snapshot()()) // at once, or a crash would offer back what is saved
		return
	} else if k.scheduled {
		return
	}
	k.scheduled = true
	k.timer.Start(func(ctx context.Context, deliver func(func())) {
		select {
		case <-time.After(draftDelay):
		case <-ctx.Done():
		}
		deliver(func() {
			k.scheduled = false
			write := d.snapshot()
			go func() {
				if err := write(); err != nil {
					d.post(func() { d.reportDraft(err) })
				}
			}()
		})
	})
}

func (d *Document) reportDraft(err error) {
	if err != nil && !d.drafts.warned {
		d.drafts.warned = true
		d.OnFault(fmt.Errorf("unsaved work cannot be kept for recovery, so save often: %w", err))
	}
}

// snapshot returns a function, safe on any goroutine, that makes the draft match
// the document as it is now.
func (d *Document) snapshot() func() error {
	d.drafts.serial++
	s, serial, folder, origin := d.drafts.store, d.drafts.serial, d.drafts.folder, d.file
	var pack model.Pack
	if d.Unsaved() {
		pack = d.Pack()
	}
	return func() error {
		s.Lock()
		defer s.Unlock()
		if serial < s.serial {
			return nil
		}
		if s.serial = serial; len(pack.Puzzles) > 0 {
			return s.write(folder, origin, pack)
		} else if s.lock == nil {
			return nil
		}
		err := os.Remove(s.path())
		s.release()
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	}
}

// write saves an ordinary pack, with its facts in a comment on the first line.
func (s *draftStore) write(folder string, origin file, pack model.Pack) error {
	if s.lock == nil {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return err
		}
		lock := lockOf(filepath.Join(folder, rand.Text()+model.PackExtension))
		if err := lock.Lock(); err != nil {
			return err
		}
		s.lock = lock
	}
	return safefile.Write(s.path(), func(w io.Writer) error {
		facts, err := json.Marshal(draftFacts{origin, pack.Title, len(pack.Puzzles)})
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s%s\n", factsPrefix, facts); err != nil {
			return err
		}
		return pack.Write(w)
	})
}

func (s *draftStore) release() {
	s.lock.Close()
	os.Remove(s.lock.Path())
	s.lock = nil
}

// closeDraft writes the draft a last time and lets go of it.
func (d *Document) closeDraft(discard bool) error {
	err := d.snapshot()()
	s := d.drafts.store
	s.Lock()
	defer s.Unlock()
	if s.lock == nil {
		return err
	}
	defer s.release()
	if discard && err == nil {
		return s.discard()
	}
	return err
}

func (s *draftStore) discard() error {
	defer pruneDiscarded(filepath.Dir(s.path()))
	return os.Rename(s.path(), discardedName(s.path()))
}

// SetAside keeps puzzles that never joined the pack among the discarded drafts.
func (d *Document) SetAside(pack model.Pack) error {
	var s draftStore
	err := s.write(d.drafts.folder, file{}, pack)
	if s.lock != nil {
		defer s.release()
	}
	if err != nil {
		return err
	}
	return s.discard()
}
