// Package file ties the open pack to its file, its draft and the clipboard.
package file

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/recovery"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/pack"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/base/settings"
	"gridlock/internal/base/source"
	"gridlock/model"
)

// ErrChangedOnDisk refuses a save that would overwrite another program's changes.
var ErrChangedOnDisk = errors.New("the file has been changed by something else since it was opened")

// A File knows whether the pack has changed since it was saved.
type File struct {
	// OnFault is called with errors from writing drafts.
	OnFault func(error)

	feed     *change.Feed
	pack     *pack.Pack
	origin   recovery.Origin
	saved    int // the revision that the file holds, or -1
	opening  *Opened
	autosave autosave
	copied   copied
}

// New keeps unsaved work in draftFolder.
func New(feed *change.Feed, jobs *job.Group, open *pack.Pack, draftFolder string) *File {
	f := &File{OnFault: func(error) {}, feed: feed, pack: open, saved: open.Revision()}
	f.autosave.Folder, f.autosave.timer, f.autosave.writer = draftFolder, jobs.New(), jobs.New()
	feed.Follow(change.Edited, func(change.Kind) {
		if o := f.opening; o != nil {
			f.origin, f.saved, f.opening = o.origin, open.Revision(), nil
			if o.Unsaved {
				f.saved = -1
			}
		}
		f.scheduleDraft()
	})
	return f
}

// An Opened is a pack that has been read, ready to replace the open one.
type Opened struct {
	Pack model.Pack
	// Faults describes what could not be read. If there are any, the pack is not tied to its file, so that saving
	// cannot destroy the unread parts.
	Faults  []string
	Remarks []string // notes on boards that were read, such as a letter that had to change
	origin  recovery.Origin
	Unsaved bool // the pack exists in no file, so closing it would lose work
}

//go:embed examples.gridlock
var examples []byte

// Examples is the pack that a first launch shows.
func Examples() Opened {
	pack, err := model.ReadPack(bytes.NewReader(examples), model.ReadOptions{})
	if err != nil {
		panic(err)
	}
	return Opened{Pack: pack}
}

// Blank is a new pack with one empty board of the same variant as like. It counts Rush Hour in metric.
func Blank(like model.Board, metric model.Metric) Opened {
	return Opened{Pack: settings.CountedIn(model.Pack{Puzzles: []model.Puzzle{{Board: like.Cleared()}}}, model.Rush, metric)}
}

// Read reads a pack, a text file of boards or a folder of cases. It fails only
// if nothing can be used. It may be called on any goroutine.
func Read(path string) (Opened, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Opened{}, err
	}
	var tie recovery.Origin
	if model.IsPack(path) {
		tie = recovery.Origin{Path: path, Stamp: stampOf(path)} // before reading, so that a change meanwhile is noticed
	}
	o, err := collect(func(opts model.ReadOptions) (model.Pack, error) { return source.Load(path, opts) })
	for _, messages := range [][]string{o.Faults, o.Remarks} {
		for i, message := range messages {
			messages[i] = strings.TrimPrefix(message, filepath.Dir(path)+string(filepath.Separator))
		}
	}
	if !model.IsPack(path) && err == nil {
		o.Pack.Title = cmp.Or(o.Pack.Title, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		// The judge counts steps. On other lots people count slides, which are much quicker to prove.
		isOtherLot := func(p model.Puzzle) bool { return p.Board.Game() == model.Rush && !p.Board.Standard() }
		if o.Pack.Metrics == nil && o.Pack.Problem == nil && slices.ContainsFunc(o.Pack.Puzzles, isOtherLot) {
			o.Pack.Metrics = map[model.Game]model.Metric{model.Rush: model.Slides}
		}
	}
	if len(o.Faults) == 0 {
		o.origin = tie
	}
	return o, err
}

func collect(read func(model.ReadOptions) (model.Pack, error)) (o Opened, err error) {
	o.Pack, err = read(model.ReadOptions{KeepComments: true, Warn: func(w *model.ReadError) {
		if w.Remark && len(o.Remarks) < 1000 {
			o.Remarks = append(o.Remarks, w.Error())
		} else if !w.Remark && len(o.Faults) < 1000 {
			o.Faults = append(o.Faults, w.Error())
		}
	}})
	if err == nil {
		return o, nil
	} else if len(o.Pack.Puzzles) == 0 {
		return Opened{}, err
	}
	o.Faults = append(strings.Split(err.Error(), "\n"), o.Faults...)
	return o, nil
}

// stampOf hashes a file's contents. It returns "" if path is not a regular file.
func stampOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	hash := sha256.New()
	if f, err := os.Open(path); err == nil {
		_, _ = io.Copy(hash, f) // a short read gives a stamp that matches nothing
		f.Close()
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Replace closes the open pack and opens another. Unsaved work is saved as a discarded draft.
func (f *File) Replace(o Opened) {
	f.feed.Announce(change.Closing)
	if err := f.Close(true); err != nil {
		f.OnFault(err)
	}
	f.opening = &o // applied when Open announces, so that no panel sees the new path with the old pack
	f.pack.Open(o.Pack)
}

// Path is the pack's file, or "" if it has none yet.
func (f *File) Path() string { return f.origin.Path }

// Unsaved reports whether there are changes to lose.
func (f *File) Unsaved() bool { return f.saved != f.pack.Revision() }

// Save writes the pack to path, which becomes its file. Unless forced, it
// returns ErrChangedOnDisk rather than overwrite another program's changes to
// the pack's own file. A failed save changes nothing.
func (f *File) Save(path string, force bool) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	unlock, err := safefile.Lock(ctx, path, stop) // stop gives up on a long wait, which would freeze the window
	if err != nil {
		return errors.New("another program is writing in that folder; try again in a moment")
	}
	defer unlock()
	if stamp := stampOf(path); !force && path == f.origin.Path && stamp != "" && stamp != f.origin.Stamp {
		return ErrChangedOnDisk
	}
	hash := sha256.New()
	if err := safefile.Write(path, func(w io.Writer) error { return f.pack.Contents().Write(io.MultiWriter(w, hash)) }); err != nil {
		return err
	}
	f.origin, f.saved = recovery.Origin{Path: path, Stamp: hex.EncodeToString(hash.Sum(nil))}, f.pack.Revision()
	f.pack.EndTyping()
	f.scheduleDraft()
	f.feed.Announce(change.Saved)
	return nil
}

// FileName is the pack's file name without its extension, or one made from its
// title.
func (f *File) FileName(fallback string) string {
	if path := f.Path(); path != "" {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	return phrase.Slug(f.pack.Settings().Title, fallback)
}
