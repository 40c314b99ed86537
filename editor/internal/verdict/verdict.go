// Package verdict is the card that stays above the tabs, whatever the designer is doing.
package verdict

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/study"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/timing"
)

type card struct {
	parts                   state.Parts
	headline, detail, notes *widgets.Text
	longer                  *widgets.Button
}

func New(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	c := &card{parts: parts, headline: widgets.NewText("", theme.SizeNameHeadingText, theme.ColorNameForeground).Bold(), detail: widgets.Heading(""), notes: widgets.Caption("").Wrapped()}
	c.longer = shell.NewButton("", nil, "Search again with twice the room.", parts.Study.SearchLonger)
	parts.Feed.Subscribe(change.Verdict|change.Preview|change.Pack|change.Counts, c.redraw)
	return widgets.OnSurface(widgets.CardColour, 10, widgets.Fixed(1, 102, container.NewPadded(widgets.Border(nil, c.longer, nil, nil, widgets.Tight(c.headline, c.detail, c.notes)))))
}

func (c *card) redraw(change.Kind) {
	parts := c.parts
	v := parts.Hand.Verdict()
	switch v.Status {
	case analysis.Solvable:
		c.headline.SetIn(v.Headline(), theme.ColorNameForeground)
		c.detail.SetIn(strings.TrimSuffix(phrase.Capital(string(v.Tier))+" · "+v.Detail(), " · "), widgets.TierColour(v.Tier))
	case analysis.NoSolution:
		c.headline.SetIn(v.Headline(), theme.ColorNameError)
		c.detail.SetIn(cmp.Or(v.Detail(), "The Assist tab can make it solvable."), theme.ColorNamePlaceHolder)
	case analysis.Undecided:
		c.headline.SetIn(v.Headline(), theme.ColorNameWarning)
		c.detail.SetIn(v.Detail(), theme.ColorNamePlaceHolder)
		c.longer.Set(fmt.Sprintf("Search longer (up to %d GB)", v.LongerSearch()), nil)
	default:
		c.headline.SetIn(v.Headline(), theme.ColorNamePlaceHolder)
		c.detail.SetIn(cmp.Or(v.Detail(), phrase.Variant(v.Board.Variant())), theme.ColorNamePlaceHolder)
	}
	widgets.SetVisible(c.longer, v.Status == analysis.Undecided)
	widgets.SetVisible(c.notes, v.Status != analysis.Undecided)
	c.notes.Set(c.remarks(v))
}

func (c *card) remarks(v study.Verdict) string {
	var remarks []string
	parts, id := c.parts, c.parts.Pack.Current()
	if r := parts.Pack.Row(id); r.Players > 0 && parts.Hand.Preview() == nil {
		remarks = append(remarks, phrase.Sentence(r.Report()))
	} else if v.Seconds > 0 {
		remarks = append(remarks, "A player takes about "+timing.Duration(v.Seconds)+".")
	}
	if parts.Hand.Preview() != nil {
		return strings.Join(remarks, " ")
	}
	if r := parts.Pack.Row(id); r.Players == 0 && r.Outdated > 0 {
		remarks = append(remarks, "Its results are set aside, since it has changed.")
	}
	if same, ok := parts.Pack.SameAs(id); ok {
		remarks = append(remarks, fmt.Sprintf("It is the same puzzle as number %d.", parts.Pack.Place(same)+1))
	} else if twins := parts.Pack.Row(id).Twins; twins > 0 {
		remarks = append(remarks, "It has "+phrase.Count(twins, "twin")+" in the pack.")
	}
	return strings.Join(remarks, " ")
}
