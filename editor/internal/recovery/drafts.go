// Package recovery keeps drafts: copies of unsaved work that survive a crash.
package recovery

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridlock/model"
)

const (
	discardedExtension = ".discarded" + model.PackExtension
	mostDiscarded      = 10
	factsPrefix        = "# draft "
)

// An Origin is the file that a pack was last read from or written to.
type Origin struct {
	Path  string `json:"path"`
	Stamp string `json:"stamp"` // a hash of the file's contents at that time
}

type draftFacts struct {
	Origin  Origin `json:"origin"`
	Title   string `json:"title"`
	Puzzles int    `json:"puzzles"`
}

// A Draft is unsaved work that no running window has open.
type Draft struct {
	Name      string // the pack's file name or title
	Puzzles   int
	Time      time.Time
	Discarded bool // by the user's choice, rather than by a crash
	Origin    Origin
	path      string
}

// Drafts lists the work that can be recovered, newest first.
func Drafts(folder string) (drafts []Draft) {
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
		drafts = append(drafts, Draft{name, facts.Puzzles, info.ModTime(), strings.HasSuffix(path, discardedExtension), facts.Origin, path})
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

// readFacts returns empty facts if the first line is damaged; the puzzles may still be readable.
func readFacts(path string) (facts draftFacts) {
	if f, err := os.Open(path); err == nil {
		defer f.Close()
		first, _ := bufio.NewReader(f).ReadString('\n')
		_ = json.Unmarshal([]byte(strings.TrimPrefix(first, factsPrefix)), &facts)
	}
	return facts
}

func pruneDiscarded(folder string) {
	discarded := slices.DeleteFunc(Drafts(folder), func(d Draft) bool { return !d.Discarded })
	for _, old := range discarded[min(len(discarded), mostDiscarded):] {
		old.Remove()
	}
}

func discardedName(path string) string {
	return strings.TrimSuffix(path, model.PackExtension) + discardedExtension
}

func (draft Draft) Remove() {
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

func (draft Draft) Read() (model.Pack, error) {
	text, err := os.ReadFile(draft.path)
	if errors.Is(err, os.ErrNotExist) {
		return model.Pack{}, errors.New("another window has recovered this work")
	} else if err != nil {
		return model.Pack{}, err
	}
	if bytes.HasPrefix(text, []byte(factsPrefix)) { // the facts line is not part of the pack
		_, text, _ = bytes.Cut(text, []byte("\n"))
	}
	return model.ReadPack(bytes.NewReader(text), model.ReadOptions{File: draft.path, KeepComments: true})
}
