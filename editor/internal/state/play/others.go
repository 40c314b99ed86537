package play

import (
	"context"
	"errors"

	"gridlock/editor/internal/state/change"
	"gridlock/internal/design/analysis"
	"gridlock/solver"
)

const mostOthers = 49

// An OthersSearch is how far the search for other shortest solutions has got.
type OthersSearch int

const (
	NotSought OthersSearch = iota
	Seeking
	AllFound
	SomeFound // there are more than are kept
	TooLarge
)

// Solution is the one on show. It is a shortest one once the verdict is decided.
func (p *Playback) Solution() solver.Solution {
	if p.which > 0 {
		return p.others[p.which-1]
	}
	return p.best
}

// Which tells which solution is on show, from 1, and of how many that are known.
func (p *Playback) Which() (which, of int, search OthersSearch) {
	return p.which + 1, len(p.others) + 1, p.search
}

// Another shows the next shortest solution, or with -1 the one before.
func (p *Playback) Another(by int) error {
	if err := p.Seek(0); err != nil {
		return err
	} else if !p.hand.Verdict().Decided() {
		return errors.New("this solution is not yet proven to be a shortest one")
	}
	defer p.feed.Announce(change.Verdict | change.Playback)
	if p.search != NotSought {
		p.which = (p.which + by + len(p.others) + 1) % (len(p.others) + 1)
		return nil
	}
	p.search = Seeking
	ours := p.Solution()
	p.finder.Start(func(ctx context.Context, deliver func(func())) {
		others, err := solver.Limit{Positions: analysis.InHand}.Others(ctx, ours, mostOthers+1)
		deliver(func() {
			p.others, p.search = others, AllFound
			if err != nil {
				p.search = TooLarge
			} else if len(others) > mostOthers {
				p.others, p.search = others[:mostOthers], SomeFound
			}
			_ = p.Another(by) // play may have hidden it meanwhile
		})
	})
	return nil
}

func (p *Playback) forget() {
	p.rewind()
	p.finder.Cancel()
	p.others, p.which, p.search = nil, 0, NotSought
}
