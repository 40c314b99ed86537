package file

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/recovery"
	"gridlock/model"
)

// draftDelay lets a burst of edits cause only one write.
const draftDelay = 700 * time.Millisecond

// autosave keeps the draft in step with the pack.
type autosave struct {
	recovery.Keeper
	timer, writer *job.Job
	scheduled     bool
	warned        bool
}

func (f *File) scheduleDraft() {
	a := &f.autosave
	if !f.Unsaved() {
		f.reportDraft(f.planDraft()()) // remove the draft now, or a crash would offer to recover saved work
		return
	}
	if a.scheduled {
		return
	}
	a.scheduled = true
	a.timer.Start(func(_ context.Context, deliver func(func())) {
		time.AfterFunc(draftDelay, func() { deliver(f.writeDraft) })
	})
}

func (f *File) writeDraft() {
	f.autosave.scheduled = false
	write := f.planDraft()
	f.autosave.writer.Start(func(_ context.Context, deliver func(func())) {
		if err := write(); err != nil {
			deliver(func() { f.reportDraft(err) })
		}
	})
}

func (f *File) reportDraft(err error) {
	if err != nil && !f.autosave.warned {
		f.autosave.warned = true
		f.OnFault(fmt.Errorf("unsaved work cannot be kept for recovery, so save often: %w", err))
	}
}

func (f *File) planDraft() func() error {
	var pack model.Pack
	if f.Unsaved() {
		pack = f.pack.Contents()
	}
	return f.autosave.Plan(f.origin, pack)
}

// SetAside saves puzzles that were never added to a pack as a discarded draft.
func (f *File) SetAside(puzzles model.Pack) error {
	return recovery.SetAside(f.autosave.Folder, puzzles)
}

// Close writes the draft a last time and unlocks it.
func (f *File) Close(discard bool) error {
	err := f.planDraft()()
	return errors.Join(err, f.autosave.Release(discard && err == nil))
}

// Drafts lists the work that can be recovered, newest first.
func (f *File) Drafts() []recovery.Draft { return recovery.Drafts(f.autosave.Folder) }

// Recover replaces the open pack with a draft. That draft is removed only once this window has written its own.
func (f *File) Recover(draft recovery.Draft) error {
	pack, err := draft.Read()
	if err != nil {
		return err
	}
	f.Replace(Opened{Pack: pack, origin: draft.Origin, Unsaved: true})
	if err := f.planDraft()(); err != nil {
		f.reportDraft(err)
	} else {
		draft.Remove()
	}
	return nil
}
