package document

import "gridlock/model"

// A Playback is a place in the solution of the board in hand.
type Playback struct {
	doc  *Document
	step int
}

// Step is the number of moves that have been shown.
func (p *Playback) Step() int { return p.step }

// Len is the number of moves.
func (p *Playback) Len() int { return len(p.doc.Solution().Moves) }

// Seek shows the board after so many moves, or as near as there are.
func (p *Playback) Seek(step int) {
	if step = min(max(step, 0), p.Len()); step != p.step {
		p.step = step
		p.doc.Sketch.Deselect()
	}
}

// Next is the move to come, if there is one.
func (p *Playback) Next() (model.Move, bool) {
	if p.step == p.Len() {
		return model.Move{}, false
	}
	return p.doc.Solution().Moves[p.step], true
}

func (p *Playback) board() model.Board {
	b := p.doc.Board()
	for _, m := range p.doc.Solution().Moves[:p.step] {
		b, _ = b.Apply(m) // the solver's moves are legal
	}
	return b
}

// UsePosition makes the position on show the current puzzle's design.
func (d *Document) UsePosition() error {
	if d.preview != nil {
		return errPreview
	}
	shown := d.Shown()
	d.StopPlay()
	d.SetBoard("use this position", shown)
	return nil
}
