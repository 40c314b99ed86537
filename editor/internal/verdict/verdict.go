// Package verdict is the card that stays above the tabs, whatever the designer is doing.
package verdict

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
)

type card struct {
	doc                     *document.Document
	headline, detail, notes *widgets.Text
	longer                  *widgets.Button
}

// New builds the card.
func New(shell *widgets.Shell, doc *document.Document) fyne.CanvasObject {
	c := &card{doc: doc, headline: widgets.NewText("", theme.SizeNameHeadingText, theme.ColorNameForeground).Bold(), detail: widgets.Heading(""), notes: widgets.Caption("").Wrapped()}
	c.longer = shell.NewButton("", nil, "Search again with twice the room.", doc.SearchLonger)
	doc.Subscribe(document.VerdictChanged|document.PackChanged|document.CountsChanged, c.redraw)
	return widgets.OnSurface(widgets.CardColour, 10, widgets.Fixed(1, 102, container.NewPadded(widgets.Border(nil, c.longer, nil, nil, widgets.Tight(c.headline, c.detail, c.notes)))))
}

func (c *card) redraw(document.Change) {
	doc := c.doc
	v := doc.Verdict()
	switch v.Status {
	case level.Solvable:
		c.headline.SetIn(v.Headline(), theme.ColorNameForeground)
		c.detail.SetIn(strings.TrimSuffix(phrase.Capital(string(v.Tier))+" · "+v.Detail(), " · "), widgets.TierColour(v.Tier))
	case level.NoSolution:
		c.headline.SetIn(v.Headline(), theme.ColorNameError)
		c.detail.SetIn(cmp.Or(v.Detail(), "The Assist tab can make it solvable."), theme.ColorNamePlaceHolder)
	case level.Undecided:
		c.headline.SetIn(v.Headline(), theme.ColorNameWarning)
		c.detail.SetIn("Undecided: there may be no solution.", theme.ColorNamePlaceHolder)
		c.longer.Set(fmt.Sprintf("Search longer (up to %d GB)", v.LongerSearch()), nil)
	default:
		c.headline.SetIn(v.Headline(), theme.ColorNamePlaceHolder)
		c.detail.SetIn(phrase.Variant(v.Board.Variant()), theme.ColorNamePlaceHolder)
	}
	widgets.SetVisible(c.longer, v.Status == level.Undecided)
	widgets.SetVisible(c.notes, v.Status != level.Undecided)
	c.notes.Set(c.remarks(v))
}

func (c *card) remarks(v document.Verdict) string {
	var remarks []string
	doc, id := c.doc, c.doc.Current()
	if r := doc.Row(id); r.Players > 0 && doc.Preview() == nil {
		remarks = append(remarks, phrase.Sentence(r.Report()))
	} else if v.Seconds > 0 {
		remarks = append(remarks, "A player takes about "+level.Duration(v.Seconds)+".")
	}
	if doc.Preview() != nil {
		return strings.Join(remarks, " ")
	}
	if r := doc.Row(id); r.Players == 0 && r.Outdated > 0 {
		remarks = append(remarks, "Its results are set aside, since it has changed.")
	}
	if same, ok := doc.SameAs(id); ok {
		remarks = append(remarks, fmt.Sprintf("It is the same puzzle as number %d.", doc.Place(same)+1))
	} else if twins := doc.Row(id).Twins; twins > 0 {
		remarks = append(remarks, "It has "+phrase.Count(twins, "twin")+" in the pack.")
	}
	return strings.Join(remarks, " ")
}
