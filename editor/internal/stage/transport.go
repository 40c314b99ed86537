package stage

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/widgets"
)

// The transport is the bar under the board: playback, or the controls of play.
type transport struct {
	parts                    Parts
	playback, playing        fyne.CanvasObject
	first, back, run, onward *widgets.Button
	slider                   *widgets.Slider
	position                 *widgets.Text
	hint, next               *widgets.Button // Next takes Hint's place after a win
}

func newTransport(shell *widgets.Shell, parts Parts) fyne.CanvasObject {
	t, playback := &transport{parts: parts, position: widgets.Caption("").Aligned(fyne.TextAlignTrailing)}, parts.Playback
	t.first = shell.NewButton("", theme.MediaSkipPreviousIcon(), "Go back to the start (Home).", func() error { return playback.Seek(0) }).Quiet()
	t.back = shell.NewButton("", theme.NavigateBackIcon(), "Go back a move (comma).", func() error { return playback.Skip(-1) }).Quiet()
	t.run = shell.NewButton("", theme.MediaPlayIcon(), "Animate the solution, or pause (slash).", playback.ToggleAnimation).Quiet()
	t.onward = shell.NewButton("", theme.NavigateNextIcon(), "Go on a move (full stop).", func() error { return playback.Skip(1) }).Quiet()
	t.slider = shell.NewSlider(0, 1, func(played int) { shell.Do(func() error { return playback.Seek(played) }) })
	t.playback = widgets.Border(nil, nil, container.NewHBox(t.first, t.back, t.run, t.onward), container.NewCenter(widgets.Fixed(68, 0, t.position)), t.slider)

	t.hint = shell.NewButton("Hint", nil, "Show the best move from here (?).", func() error { return parts.Play.AskHint() }).Quiet()
	t.next = shell.NewButton("Next", nil, "Play the next puzzle (Page Down).", widgets.Always(func() { parts.Listing.SelectNext(1) })).Primary()
	t.playing = container.NewCenter(container.NewHBox(
		shell.NewButton("Undo", nil, "Take back a move (Backspace).", func() error { return parts.Play.Undo() }).Quiet(),
		shell.NewButton("Restart", nil, "Start again from the design (Home).", widgets.Always(func() { parts.Play.Restart() })).Quiet(),
		t.hint, t.next,
		shell.NewButton("Use this position", nil, "Make this position the design. Undo brings the old one back.", parts.Sketch.UsePosition).Quiet(),
	))
	parts.Feed.Subscribe(change.Pack|change.Preview|change.Verdict|change.Play|change.Playback, t.redraw)
	return widgets.OnSurface(widgets.PanelColour, 10, widgets.Fixed(1, 38, container.NewPadded(t.playback), t.playing))
}

func (t *transport) redraw(change.Kind) {
	parts := t.parts
	widgets.SetVisible(t.playback, !parts.Play.On())
	widgets.SetVisible(t.playing, parts.Play.On())
	won := parts.Play.On() && parts.Play.Board().Solved() && parts.Hand.Preview() == nil && parts.Listing.HasNext()
	if won != t.next.Visible() {
		widgets.SetVisible(t.next, won)
		widgets.SetVisible(t.hint, !won)
		t.playing.Refresh()
	}
	if parts.Playback.Animating() {
		t.run.Set("", theme.MediaPauseIcon())
	} else {
		t.run.Set("", theme.MediaPlayIcon())
	}
	played, moves := parts.Playback.Played(), len(parts.Playback.Moves())
	widgets.SetEnabled(t.first, played > 0)
	widgets.SetEnabled(t.back, played > 0)
	widgets.SetEnabled(t.run, moves > 0)
	widgets.SetEnabled(t.onward, played < moves)
	widgets.SetEnabled(t.slider, moves > 0)
	t.slider.Display(played, max(moves, 1))
	t.position.Set(fmt.Sprintf("%d / %d", played, moves))
}
