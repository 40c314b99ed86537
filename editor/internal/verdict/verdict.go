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
	change                  *widgets.Text
	lines                   fyne.CanvasObject
	longer, avoid           *widgets.Button
}

func New(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	c := &card{parts: parts, headline: widgets.NewText("", theme.SizeNameHeadingText, theme.ColorNameForeground).Bold(), detail: widgets.Heading(""), notes: widgets.Caption("").Wrapped()}
	c.longer = shell.NewButton("", nil, "Search again with twice the memory.", parts.Study.SearchLonger)
	c.avoid = shell.NewButton("", theme.MediaPlayIcon(), "Play the shortest solution that avoids the trick.", parts.Playback.AvoidTrick).Quiet()
	c.change = widgets.Heading("").Whole()
	c.lines = widgets.Tight(widgets.Border(nil, nil, nil, c.change, c.detail), widgets.Border(nil, nil, nil, c.avoid, c.notes))
	parts.Feed.Subscribe(change.Verdict|change.Reasons|change.Preview|change.Pack|change.Counts, c.redraw)
	return widgets.OnSurface(widgets.CardColour, 10, widgets.Fixed(1, 102, container.NewPadded(widgets.Border(nil, c.longer, nil, nil, widgets.Tight(c.headline, c.lines)))))
}

func (c *card) redraw(change.Kind) {
	parts := c.parts
	v := parts.Hand.Verdict()
	switch v.Status {
	case analysis.Solvable:
		plans := ""
		if found := parts.Reasons.Plans; found != nil && found.Count > 0 {
			plans = phrase.Capital(found.String())
		}
		c.headline.SetIn(v.Headline(), theme.ColorNameForeground)
		c.detail.SetIn(strings.TrimSuffix(phrase.Capital(string(v.Tier))+" · "+plans, " · "), widgets.TierColour(v.Tier))
	case analysis.NoSolution:
		c.headline.SetIn(v.Headline(), theme.ColorNameError)
		detail := "Finding out why…"
		if parts.Reasons.Deadlock != nil {
			detail = strings.TrimSuffix(phrase.Sentence(parts.Reasons.Deadlock.Extent()), ".")
		}
		c.detail.SetIn(detail, theme.ColorNamePlaceHolder)
	case analysis.Undecided:
		c.headline.SetIn(v.Headline(), theme.ColorNameWarning)
		c.detail.SetIn(v.Doubt(), theme.ColorNamePlaceHolder)
		c.longer.Set(fmt.Sprintf("Search longer (up to %d GB)", v.LongerSearch()), nil)
	default:
		c.headline.SetIn(v.Headline(), theme.ColorNamePlaceHolder)
		c.detail.SetIn(cmp.Or(v.Doubt(), phrase.Variant(v.Board.Variant())), theme.ColorNamePlaceHolder)
	}
	widgets.SetVisible(c.longer, v.Status == analysis.Undecided)
	widgets.SetVisible(c.notes, v.Status != analysis.Undecided)
	trick := parts.Reasons.Trick
	switch {
	case parts.Reasons.Deadlock != nil:
		c.notes.SetIn(phrase.Sentence(parts.Reasons.Deadlock.Cause()), theme.ColorNameForeground)
	case trick == nil || v.Status != analysis.Solvable:
		c.notes.SetIn(c.remarks(v), theme.ColorNamePlaceHolder)
	case trick.Missing || trick.Skippable():
		c.notes.SetIn("Trick: "+trick.String()+".", theme.ColorNameWarning)
	default:
		c.notes.SetIn("Trick: "+trick.String()+". "+c.remarks(v), theme.ColorNamePlaceHolder)
	}
	avoidable, edit := trick != nil && trick.Without.Solution.Solvable, ""
	if before, known := parts.Versions.Before(); known && before.Brief() != v.Brief() {
		edit = before.Brief() + " → " + v.Brief()
	}
	if avoidable != c.avoid.Visible() || edit != c.change.String() {
		c.change.Set(edit)
		widgets.SetVisible(c.avoid, avoidable)
		c.lines.Refresh()
	}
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
		remarks = append(remarks, "Its play-test results are ignored, since it has changed.")
	}
	if same, ok := parts.Pack.SameAs(id); ok {
		remarks = append(remarks, fmt.Sprintf("It is the same puzzle as number %d.", parts.Pack.Place(same)+1))
	} else if twins := parts.Pack.Row(id).Twins; twins > 0 {
		remarks = append(remarks, "It has "+phrase.Count(twins, "twin")+" in the pack.")
	}
	return strings.Join(remarks, " ")
}
