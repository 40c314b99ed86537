package editor

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
)

// The verdictCard stays above the tabs, whatever the designer is doing.
type verdictCard struct {
	editor                  *Editor
	content                 fyne.CanvasObject
	headline, detail, notes *text
}

func newVerdictCard(e *Editor) *verdictCard {
	c := &verdictCard{editor: e, headline: newText("", theme.SizeNameHeadingText, theme.ColorNameForeground).bold(), detail: heading(""), notes: caption("").wrapped()}
	c.content = onSurface(colorCard, 10, fixed(1, 116, container.NewPadded(tight(c.headline, c.detail, c.notes))))
	return c
}

func (c *verdictCard) refresh(change document.Change) {
	if change&(document.VerdictChanged|document.PackChanged) == 0 {
		return
	}
	doc := c.editor.doc
	v := doc.Verdict()
	switch v.Status {
	case document.Solvable:
		c.headline.setIn(v.Headline(), theme.ColorNameForeground)
		c.detail.setIn(strings.TrimSuffix(phrase.Capital(string(v.Tier))+" · "+v.Detail(), " · "), tierColours[v.Tier])
	case document.NoSolution:
		c.headline.setIn(v.Headline(), theme.ColorNameError)
		c.detail.setIn(cmp.Or(v.Detail(), "The Assist tab can make it solvable."), theme.ColorNamePlaceHolder)
	default:
		c.headline.setIn(v.Headline(), theme.ColorNamePlaceHolder)
		c.detail.setIn(v.Board.Game().Title(), theme.ColorNamePlaceHolder)
	}
	var notes []string
	if err := v.JudgeRefusal(); err != nil {
		notes = append(notes, "Not a test case for a judge: "+err.Error()+".")
	} else if v.Status == document.NoSolution {
		notes = append(notes, "A judge would take it as a test case whose answer is -1.")
	} else if v.Status != document.Pending {
		notes = append(notes, "A judge would take it as a test case.")
	}
	if twin, ok := doc.Twin(doc.Current()); ok && doc.Preview() == nil {
		notes = append(notes, fmt.Sprintf("It is the same puzzle as number %d.", twin+1))
	}
	c.notes.set(strings.Join(notes, " "))
}
