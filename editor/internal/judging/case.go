package judging

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
)

// A testCase shows the board in hand as a judge would see it.
type testCase struct {
	parts          Parts
	content, boxes fyne.CanvasObject
	taken          *widgets.Text
	sample         *widgets.Check
	input, answer  *copyBox
}

func newTestCase(shell *widgets.Shell, parts Parts) fyne.CanvasObject {
	c := &testCase{parts: parts, taken: widgets.Caption("").Wrapped(), input: newCopyBox(shell), answer: newCopyBox(shell)}
	c.sample = shell.NewCheck("Sample case", func(bool) {
		shell.Do(parts.Hand.OnPack(parts.Curation.ToggleSample))
		c.sample.Display(parts.Pack.CurrentPuzzle().Sample)
		shell.Home()
	})
	c.boxes = widgets.Border(nil, nil, widgets.Fixed(112, 0, c.input.content), nil, c.answer.content)
	c.content = container.NewVBox(widgets.Tight(widgets.Border(nil, nil, nil, c.sample, widgets.Heading("This puzzle")), c.taken), c.boxes)
	parts.Feed.Subscribe(change.Verdict|change.Pack|change.Play|change.Playback, c.redraw)
	return c.content
}

func (c *testCase) redraw(change.Kind) {
	v, st := c.parts.Hand.Verdict(), c.parts.Hand.Statement()
	c.sample.Display(c.parts.Pack.CurrentPuzzle().Sample)
	switch err := c.parts.Hand.JudgeRefusal(); {
	case err != nil:
		c.taken.Set("Not a test case for a judge: " + err.Error() + ".")
	case st.Stated().Positions > 0:
		c.taken.Set("A judge would take it if it reaches at most " + phrase.Count(st.Stated().Positions, "position") + ", which Audit checks.")
	case v.Status == analysis.NoSolution:
		c.taken.Set("A judge would take it as a test case whose answer is -1.")
	case v.Status != analysis.Pending:
		c.taken.Set("A judge would take it as a test case.")
	}
	widgets.SetVisible(c.boxes, st.Knows(v.Board) == nil)
	title, answer := "Answer", ""
	if judged, err := c.parts.Hand.JudgeAnswer(); err == nil && c.parts.Playback.Visible() {
		answer = judged.Answer()
	}
	if v.Metric != st.Metric() { // the fewest steps and the fewest slides are seldom the same moves
		title += " in " + string(st.Metric())
	}
	c.input.show("Input", st.Input(v.Board))
	c.answer.show(title, answer)
}

// A copyBox is text for a judge, with a button that copies it.
type copyBox struct {
	content     fyne.CanvasObject
	title, body *widgets.Text
	text        string
}

func newCopyBox(shell *widgets.Shell) *copyBox {
	b := &copyBox{title: widgets.Caption(""), body: widgets.Monospace("", theme.SizeNameCaptionText)}
	button := shell.NewButton("", theme.ContentCopyIcon(), "Copy this text.", func() error {
		if b.text == "" {
			return errors.New("there is nothing to copy")
		}
		shell.Copy(b.text, "the text")
		return nil
	}).Quiet()
	header := widgets.Border(nil, nil, nil, button, b.title)
	b.content = widgets.OnSurface(widgets.CardColour, 8, widgets.Fixed(1, 146, widgets.Border(header, nil, nil, nil, container.NewScroll(b.body))))
	return b
}

func (b *copyBox) show(title, text string) {
	b.text = text
	b.title.Set(title)
	b.body.Set(strings.TrimSuffix(text, "\n"))
}
