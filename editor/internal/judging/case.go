package judging

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
)

// newTestCase shows the current board as a judge would see it.
func newTestCase(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	status := widgets.Caption("").Wrapped()
	inputBox, showInput := newCopyBox(shell)
	answerBox, showAnswer := newCopyBox(shell)
	sample := shell.NewCheck("Sample case", nil)
	sample.OnChanged = func(bool) {
		shell.Do(parts.Hand.UnlessPreviewing(parts.Curation.ToggleSample))
		sample.Display(parts.Pack.CurrentPuzzle().Sample)
		shell.Home()
	}
	boxes := widgets.Border(nil, nil, widgets.Fixed(112, 0, inputBox), nil, answerBox)
	parts.Feed.Subscribe(change.Verdict|change.Counts|change.Pack|change.Play|change.Playback, func(change.Kind) {
		v, st := parts.Hand.Verdict(), parts.Hand.Statement()
		sample.Display(parts.Pack.CurrentPuzzle().Sample)
		switch err := parts.Hand.JudgeRefusal(); {
		case err != nil:
			status.Set("Not a test case for a judge: " + err.Error() + ".")
		case st.Stated().Positions > 0:
			status.Set("It is a valid test case if it reaches at most " + phrase.Count(st.Stated().Positions, "position") + ", which Audit checks.")
		case v.Status == analysis.NoSolution:
			status.Set("A judge would take it as a test case whose answer is -1.")
		case v.Status != analysis.Pending:
			status.Set("A judge would take it as a test case.")
		default:
			status.Set("Solving…")
		}
		widgets.SetVisible(boxes, st.CheckVariant(v.Board) == nil)
		title, answer := "Answer", ""
		if judged, err := parts.Hand.JudgeAnswer(); err == nil && parts.Playback.Visible() {
			answer = judged.Answer()
		}
		if v.Metric != st.Metric() { // the fewest steps and the fewest slides are seldom the same moves
			title += " in " + string(st.Metric())
		}
		showInput("Input", st.Input(v.Board))
		showAnswer(title, answer)
	})
	return container.NewVBox(widgets.Tight(widgets.Border(nil, nil, nil, sample, widgets.Heading("This puzzle")), status), boxes)
}

// newCopyBox shows text for a judge, with a button that copies it.
func newCopyBox(shell *widgets.Shell) (box fyne.CanvasObject, show func(title, text string)) {
	whole, caption, body := "", widgets.Caption(""), widgets.Monospace("", theme.SizeNameCaptionText)
	button := shell.NewButton("", theme.ContentCopyIcon(), "Copy this text.", func() error {
		if whole == "" {
			return errors.New("there is nothing to copy")
		}
		shell.Copy(whole, "the text")
		return nil
	}).Quiet()
	header := widgets.Border(nil, nil, nil, button, caption)
	box = widgets.OnSurface(widgets.CardColour, 8, widgets.Fixed(1, 146, widgets.Border(header, nil, nil, nil, container.NewScroll(body))))
	return box, func(title, text string) {
		whole = text
		caption.Set(title)
		body.Set(strings.TrimSuffix(text, "\n"))
	}
}
