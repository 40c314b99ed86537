package document

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/recovery"
	"gridlock/model"
)

// draftDelay gathers a burst of edits into one write.
const draftDelay = 700 * time.Millisecond

// autosave keeps the draft in step with the pack.
type autosave struct {
	recovery.Keeper
	timer, writer *job.Job
	scheduled     bool
	warned        bool
}

func (d *Document) scheduleDraft() {
	a := &d.autosave
	if !d.Unsaved() {
		d.reportDraft(d.planDraft()()) // at once, or a crash would offer back what is saved
		return
	}
	if a.scheduled {
		return
	}
	a.scheduled = true
	a.timer.Start(func(ctx context.Context, deliver func(func())) {
		select {
		case <-time.After(draftDelay):
			deliver(d.writeDraft)
		case <-ctx.Done():
		}
	})
}

func (d *Document) writeDraft() {
	d.autosave.scheduled = false
	write := d.planDraft()
	d.autosave.writer.Start(func(_ context.Context, deliver func(func())) {
		if err := write(); err != nil {
			deliver(func() { d.reportDraft(err) })
		}
	})
}

func (d *Document) reportDraft(err error) {
	if err != nil && !d.autosave.warned {
		d.autosave.warned = true
		d.OnFault(fmt.Errorf("unsaved work cannot be kept for recovery, so save often: %w", err))
	}
}

func (d *Document) planDraft() func() error {
	var pack model.Pack
	if d.Unsaved() {
		pack = d.Pack()
	}
	return d.autosave.Plan(d.origin, pack)
}

// closeDraft writes the draft a last time and lets go of it.
func (d *Document) closeDraft(discard bool) error {
	err := d.planDraft()()
	return errors.Join(err, d.autosave.Release(discard && err == nil))
}

// Drafts lists the work that can be recovered, newest first.
func (d *Document) Drafts() []recovery.Draft { return recovery.Drafts(d.autosave.Folder) }

// Recover replaces the open pack with a draft, which stays on disk until this
// document has made its own.
func (d *Document) Recover(draft recovery.Draft) error {
	pack, err := draft.Read()
	if err != nil {
		return err
	}
	d.Replace(Opened{Pack: pack, origin: draft.Origin, Unsaved: true})
	if err := d.planDraft()(); err != nil {
		d.reportDraft(err)
	} else {
		draft.Remove()
	}
	return nil
}
