package document

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridlock/internal/source"
	"gridlock/model"
)

const (
	discardedExtension = ".discarded" + model.PackExtension
	mostDiscarded      = 10
	factsPrefix        = "# draft "
)

type draftFacts struct {
	Origin  file   `json:"origin"`
	Title   string `json:"title"`
	Puzzles int    `json:"puzzles"`
}

// A Draft is unsaved work that no window holds.
type Draft struct {
	Name      string // the pack's file name or title
	Puzzles   int
	Time      time.Time
	Discarded bool // by the user's choice, rather than by a crash
	path      string
	origin    file
}

// Drafts lists the work that can be recovered, newest first.
func (d *Document) Drafts() []Draft { return draftsIn(d.drafts.folder) }

func draftsIn(folder string) (drafts []Draft) {
	files, _ := os.ReadDir(folder) // no folder, no drafts
	for _, f := range files {
		path := filepath.Join(folder, f.Name())
		info, err := f.Info()
		if err != nil || !model.IsPack(path) || inUse(path) {
			continue
		}
		facts := readFacts(path)
		name := cmp.Or(facts.Title, "Untitled")
		if facts.Origin.Path != "" {
			name = filepath.Base(facts.Origin.Path)
		}
		drafts = append(drafts, Draft{name, facts.Puzzles, info.ModTime(), strings.HasSuffix(path, discardedExtension), path, facts.Origin})
	}
	slices.SortFunc(drafts, func(a, b Draft) int { return b.Time.Compare(a.Time) })
	return drafts
}

func inUse(draft string) bool {
	lock := lockOf(draft)
	if _, err := os.Stat(lock.Path()); err != nil {
		return false
	}
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// readFacts leaves them empty if they are damaged; the puzzles may still be sound.
func readFacts(path string) (facts draftFacts) {
	if f, err := os.Open(path); err == nil {
		defer f.Close()
		first, _ := bufio.NewReader(f).ReadString('\n')
		_ = json.Unmarshal([]byte(strings.TrimPrefix(first, factsPrefix)), &facts)
	}
	return facts
}

func pruneDiscarded(folder string) {
	discarded := slices.DeleteFunc(draftsIn(folder), func(d Draft) bool { return !d.Discarded })
	for _, old := range discarded[min(len(discarded), mostDiscarded):] {
		old.remove()
	}
}

func discardedName(path string) string {
	return strings.TrimSuffix(path, model.PackExtension) + discardedExtension
}

func (draft Draft) remove() {
	os.Remove(draft.path)
	os.Remove(lockOf(draft.path).Path())
}

// Dismiss stops a draft from being offered at launch. It can still be recovered
// while it is among the latest discarded ones.
func (draft Draft) Dismiss() error {
	if draft.Discarded {
		return nil
	}
	os.Remove(lockOf(draft.path).Path())
	return os.Rename(draft.path, discardedName(draft.path))
}

// Recover replaces the open pack with a draft, which stays on disk until this
// document has made its own.
func (d *Document) Recover(draft Draft) error {
	pack, err := source.Load(draft.path, model.ReadOptions{})
	if errors.Is(err, os.ErrNotExist) {
		return errors.New("another window has recovered this work")
	} else if err != nil {
		return err
	}
	d.Replace(Opened{Pack: pack, file: draft.origin, Unsaved: true})
	if err := d.snapshot()(); err != nil {
		d.reportDraft(err)
	} else {
		draft.remove()
	}
	return nil
}
