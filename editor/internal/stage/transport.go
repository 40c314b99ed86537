package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
)

// newTransport builds the bar under the board: the playback controls, or those of play.
func newTransport(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	playback, position := parts.Playback, widgets.Caption("").Aligned(fyne.TextAlignTrailing)
	first := shell.NewButton("", theme.MediaSkipPreviousIcon(), "Go back to the start (Home).", func() error { return playback.Seek(0) }).Quiet()
	back := shell.NewButton("", theme.NavigateBackIcon(), "Go back a move (comma).", func() error { return playback.Skip(-1) }).Quiet()
	run := shell.NewButton("", theme.MediaPlayIcon(), "Animate the solution, or pause (slash).", playback.ToggleAnimation).Quiet()
	forward := shell.NewButton("", theme.NavigateNextIcon(), "Go forward a move (full stop).", func() error { return playback.Skip(1) }).Quiet()
	slider := shell.NewSlider(0, 1, func(played int) { shell.Do(func() error { return playback.Seek(played) }) })
	playbackBar := widgets.Border(nil, nil, container.NewHBox(first, back, run, forward), container.NewCenter(widgets.Fixed(90, 0, position)), slider)

	hint := shell.NewButton("Hint", nil, "Show the best move from here (?).", parts.Play.AskHint).Quiet()
	next := shell.NewButton("Next", nil, "Play the next puzzle (Page Down).", widgets.Always(func() { parts.Listing.SelectNext(1) })).Primary()
	playBar := container.NewCenter(container.NewHBox(
		shell.NewButton("Undo", nil, "Take back a move (Backspace).", parts.Play.Undo).Quiet(),
		shell.NewButton("Restart", nil, "Start again from the design (Home).", widgets.Always(parts.Play.Restart)).Quiet(),
		hint, next,
		shell.NewButton("Use this position", nil, "Make this position the design. Undo brings the old one back.", parts.Sketch.UsePosition).Quiet(),
	))
	options := shell.NewButton("All moves", nil, "Mark every legal move as best, so many more, or dead (Ctrl+Shift+I).", widgets.Always(parts.Options.Toggle)).Quiet()
	parts.Feed.Subscribe(change.Pack|change.Preview|change.Verdict|change.Reasons|change.Play|change.Playback|change.Options, func(change.Kind) {
		options.SetOn(parts.Options.On())
		widgets.SetVisible(playbackBar, !parts.Play.On())
		widgets.SetVisible(playBar, parts.Play.On())
		won := parts.Play.On() && parts.Play.Board().Solved() && parts.Hand.Preview() == nil && parts.Listing.HasNext()
		if widgets.SetVisible(next, won) {
			widgets.SetVisible(hint, !won)
			playBar.Refresh()
		}
		if parts.Playback.Animating() {
			run.Set("", theme.MediaPauseIcon())
		} else {
			run.Set("", theme.MediaPlayIcon())
		}
		played, moves := parts.Playback.Played(), len(parts.Playback.Moves())
		widgets.SetEnabled(first, played > 0)
		widgets.SetEnabled(back, played > 0)
		widgets.SetEnabled(run, moves > 0)
		widgets.SetEnabled(forward, played < moves)
		widgets.SetEnabled(slider, moves > 0)
		slider.Display(played, max(moves, 1))
		left := ""
		if moves > 0 {
			left = phrase.Moves(parts.Hand.Board().Game(), parts.Hand.Metric(), parts.Hand.Metric().Count(playback.Moves()[played:])) + " left"
		}
		position.Set(left)
	})
	return widgets.OnSurface(widgets.PanelColour, 10, widgets.Border(nil, nil, nil, container.NewPadded(options), widgets.Fixed(1, 38, container.NewPadded(playbackBar), playBar)))
}
