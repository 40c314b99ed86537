// Package state is everything that the editor knows, without its widgets. Input calls a
// part, the part announces a change, and each panel redraws itself from the state.
// The state belongs to one goroutine; searches run as jobs.
package state

import (
	"errors"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/curation"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/state/play"
	"gridlock/editor/internal/state/reasons"
	"gridlock/editor/internal/state/screen"
	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/state/study"
	"gridlock/editor/internal/state/versions"
)

// Parts is the whole state, from the lowest part up. Each part depends only on earlier ones.
type Parts struct {
	Feed        *change.Feed
	Study       *study.Study
	Pack        *pack.Pack
	Screen      *screen.Screen
	Listing     *listing.Listing
	Curation    *curation.Curation
	Hand        *hand.Hand
	Versions    *versions.Versions
	Reasons     *reasons.Reasons
	Play        *play.Play
	Playback    *play.Playback
	Sketch      *sketch.Sketch
	WhatIf      *aids.WhatIf
	Options     *aids.Options
	Assist      *aids.Assist
	Generation  *generation.Generation
	Replacement *generation.Replacement
	File        *file.File
}

// New returns the state of a pack with one empty puzzle. Unsaved work is kept in draftFolder.
func New(jobs *job.Group, draftFolder string) (p Parts) {
	p.Feed = new(change.Feed)
	p.Study = study.New(p.Feed, jobs)
	p.Pack = pack.New(p.Feed, p.Study)
	p.Screen = screen.New(p.Feed, p.Pack)
	p.Listing = listing.New(p.Feed, p.Study, p.Pack, p.Screen)
	p.Curation = curation.New(p.Pack, p.Listing)
	p.Hand = hand.New(p.Feed, p.Study, p.Pack, p.Screen)
	p.Versions = versions.New(p.Feed, p.Study, p.Pack, p.Hand)
	p.Reasons = reasons.New(p.Feed, jobs, p.Hand)
	p.Play = play.New(p.Feed, jobs, p.Screen, p.Hand)
	p.Playback = play.NewPlayback(p.Feed, jobs, p.Hand, p.Reasons, p.Play)
	p.Sketch = sketch.New(p.Feed, p.Pack, p.Curation, p.Hand, p.Play, p.Playback)
	p.WhatIf = aids.NewWhatIf(p.Feed, jobs, p.Hand, p.Play, p.Sketch)
	p.Options = aids.NewOptions(p.Feed, jobs, p.Hand, p.Playback)
	p.Assist = aids.NewAssist(p.Feed, jobs, p.Study, p.Pack, p.Hand)
	p.File = file.New(p.Feed, jobs, p.Pack, draftFolder)
	p.Generation = generation.New(p.Feed, jobs, p.Pack, p.Hand, p.File.SetAside)
	p.Replacement = generation.NewReplacement(p.Feed, jobs, p.Pack)
	p.File.Replace(file.Opened{})
	return p
}

// Close saves unsaved work as a draft. The draft is offered at the next launch, unless discard is set.
func (p Parts) Close(discard bool) error {
	return errors.Join(p.Generation.SetAside(), p.File.Close(discard))
}
