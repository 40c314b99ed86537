package editor

import (
	"context"
	"errors"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/document"
	"gridlock/model"
)

// The transport is the bar under the board: playback, or the controls of play.
type transport struct {
	hint, next               *button // Next takes Hint's place after a win
	editor                   *Editor
	content                  fyne.CanvasObject
	playback, playing        fyne.CanvasObject
	first, back, run, onward *button
	slider                   *widget.Slider
	position                 *text
	ticker                   *document.Job
	running                  model.Board // the board whose solution is animating, if any
}

const stepTime = 450 * time.Millisecond

func newTransport(e *Editor) *transport {
	t := &transport{editor: e, ticker: e.doc.NewJob(), slider: widget.NewSlider(0, 1), position: caption("").aligned(fyne.TextAlignTrailing)}
	t.first = e.newButton("", theme.MediaSkipPreviousIcon(), "Go back to the start (Home).", func() error { return t.seek(0) }).quiet()
	t.back = e.newButton("", theme.NavigateBackIcon(), "Step back (comma).", func() error { return t.step(-1) }).quiet()
	t.run = e.newButton("", theme.MediaPlayIcon(), "Animate the solution, or pause (slash).", t.toggle).quiet()
	t.onward = e.newButton("", theme.NavigateNextIcon(), "Step forward (full stop).", func() error { return t.step(1) }).quiet()
	t.slider.OnChanged = func(value float64) { e.do(func() error { return t.seek(int(value)) }) }
	t.playback = container.NewBorder(nil, nil, container.NewHBox(t.first, t.back, t.run, t.onward), container.NewCenter(fixed(68, 0, t.position)), t.slider)

	t.hint = e.newButton("Hint", nil, "Show the best move from here (?).", e.onHint).quiet()
	t.next = e.newButton("Next", nil, "Play the next puzzle (Page Down).", always(func() { e.doc.Select(e.doc.Current() + 1) })).primary()
	t.playing = container.NewCenter(container.NewHBox(
		e.newButton("Undo", nil, "Take back a move (Backspace).", always(func() { e.doc.Play.Undo() })).quiet(),
		e.newButton("Restart", nil, "Start again from the design (Home).", always(func() { e.doc.Play.Restart() })).quiet(),
		t.hint, t.next,
		e.newButton("Use this position", nil, "Make this position the design. Undo brings the old one back.", e.doc.UsePosition).quiet(),
	))
	t.content = onSurface(colorPanel, 10, fixed(1, 38, container.NewPadded(t.playback), t.playing))
	return t
}

func (t *transport) refresh() {
	doc := t.editor.doc
	setVisible(t.playback, doc.Play == nil)
	setVisible(t.playing, doc.Play != nil)
	if won := doc.Play != nil && doc.Play.Board().Solved() && doc.Preview() == nil && doc.Current()+1 < doc.Len(); won != t.next.Visible() {
		setVisible(t.next, won)
		setVisible(t.hint, !won)
		t.playing.Refresh()
	}
	step, moves := doc.Playback.Step(), doc.Playback.Len()
	if !t.editor.solution.visible() {
		step, moves = 0, 0
	}
	if t.running != doc.Board() || step == moves {
		t.pause()
	}
	setEnabled(t.first, step > 0)
	setEnabled(t.back, step > 0)
	setEnabled(t.run, moves > 0)
	setEnabled(t.onward, step < moves)
	setEnabled(t.slider, moves > 0)
	if value, most := float64(step), float64(max(moves, 1)); t.slider.Value != value || t.slider.Max != most {
		t.slider.Value, t.slider.Max = value, most
		t.slider.Refresh()
	}
	t.position.set(fmt.Sprintf("%d / %d", step, moves))
}

func (t *transport) step(by int) error { return t.seek(t.editor.doc.Playback.Step() + by) }

func (t *transport) seek(step int) error {
	t.pause()
	switch e := t.editor; {
	case !e.solution.visible():
		return errors.New("the solution is hidden")
	case e.doc.Playback.Len() == 0:
		return errors.New("there is no solution to show")
	}
	t.editor.doc.Playback.Seek(step)
	return nil
}

func (t *transport) toggle() error {
	doc := t.editor.doc
	if t.running != (model.Board{}) {
		t.pause()
		return nil
	}
	if err := t.seek(doc.Playback.Step() % max(doc.Playback.Len(), 1)); err != nil {
		return err
	}
	t.running = doc.Board()
	t.run.set("", theme.MediaPauseIcon())
	interval := stepTime
	if doc.Metric() == model.Steps {
		interval = glideTime + 40*time.Millisecond // there are many, and all short
	}
	t.ticker.Start(func(ctx context.Context, deliver func(func())) {
		for ctx.Err() == nil {
			deliver(func() { doc.Playback.Seek(doc.Playback.Step() + 1) })
			time.Sleep(interval)
		}
	})
	return nil
}

func (t *transport) pause() {
	t.ticker.Cancel()
	t.running = model.Board{}
	t.run.set("", theme.MediaPlayIcon())
}

func (e *Editor) onHint() error {
	switch play := e.doc.Play; {
	case play.DeadEnd():
		return errors.New("there is no solution from here")
	case play.Board().Solved():
		return errors.New("the puzzle is solved")
	}
	e.doc.Play.AskHint()
	return nil
}
