// Package solution is the tab that explains the solution, or why there is none.
package solution

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/explain"
	"gridlock/model"
)

type panel struct {
	parts           state.Parts
	content, footer *fyne.Container

	show          *widgets.Check
	metric, trick *widgets.Select
	tricks        []model.Trick // one for each of its options
	note, which   *widgets.Text
	back, onward  *widgets.Button
	list          *widgets.List
	lines         []line
	chosen        int // the step to highlight, or -1
}

// New builds the tab.
func New(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	p := &panel{parts: parts, note: widgets.Caption("").Wrapped(), which: widgets.Caption("").Aligned(fyne.TextAlignCenter)}
	p.show = shell.NewCheck("Show", func(bool) {
		parts.Playback.ToggleHidden()
		shell.Home()
	})
	p.metric = shell.NewSelect([]string{""}, func(i int) {
		parts.Pack.SetMetric(parts.Hand.Board().Game(), parts.Hand.Board().Variant().Metrics()[i])
		shell.Home()
	})
	p.trick = shell.NewSelect([]string{""}, func(i int) {
		parts.Pack.SetTrick(p.tricks[i])
		shell.Home()
	})
	p.list = shell.NewList(func() int { return len(p.lines) }, p.newRow, func(i int) {
		shell.Do(func() error { return parts.Playback.Choose(p.lines[i].step) })
		shell.Home()
	})
	another := func(icon fyne.Resource, by int) *widgets.Button {
		return shell.NewButton("", icon, "Show another plan, or the solution without the trick.", func() error { return parts.Playback.Another(by) }).Quiet()
	}
	p.back, p.onward = another(theme.NavigateBackIcon(), -1), another(theme.NavigateNextIcon(), 1)
	controls := widgets.Border(nil, nil, p.show, widgets.Fixed(88, 0, p.metric), p.trick)
	p.footer = widgets.Border(nil, nil, p.back, p.onward, p.which)
	p.content = widgets.Border(container.NewVBox(controls, p.note), p.footer, nil, nil, p.list)
	parts.Feed.Subscribe(change.Pack|change.Preview|change.Counts|change.Play|change.Playback|change.Verdict|change.Reasons, p.redraw)
	return p.content
}

func (p *panel) redraw(change.Kind) {
	parts, playback := p.parts, p.parts.Playback
	p.show.Display(!playback.Hidden())
	widgets.SetEnabled(p.show, !parts.Play.On())
	p.metric.Options = lists.Map(parts.Hand.Board().Variant().Metrics(), widgets.Named)
	p.metric.Display(widgets.Named(parts.Hand.Metric()))
	p.showTricks()

	which, others := playback.Which()
	lines, note := p.explanation()
	if lines == nil {
		which, others = "", false
	}
	p.which.Set(which)
	chosen := -1
	if step, ok := playback.Chosen(); ok {
		chosen = step
	}
	if !slices.Equal(lines, p.lines) || chosen != p.chosen {
		p.lines, p.chosen = lines, chosen
		p.list.Refresh()
		p.list.ScrollTo(max(slices.IndexFunc(lines, func(l line) bool { return l.step == chosen && l.heading == "" }), 0))
	}
	if note != p.note.String() || others != p.back.Visible() {
		p.note.Set(note)
		widgets.SetVisible(p.note, note != "")
		widgets.SetVisible(p.back, others)
		widgets.SetVisible(p.onward, others)
		p.footer.Layout.Layout(p.footer.Objects, p.footer.Size()) // a refresh would draw every row again
		p.content.Layout.Layout(p.content.Objects, p.content.Size())
	}
}

// showTricks offers the solution's moves first, and then every other piece and direction.
func (p *panel) showTricks() {
	b, current := p.parts.Hand.Board(), p.parts.Hand.Trick()
	p.tricks, p.trick.Groups = []model.Trick{{}}, []string{""}
	offer := func(group string, t model.Trick) {
		if !slices.Contains(p.tricks, t) {
			p.tricks, p.trick.Groups = append(p.tricks, t), append(p.trick.Groups, group)
		}
	}
	for _, s := range p.parts.Playback.Steps() {
		offer("In this solution", model.Trick{Piece: s.Piece, Direction: s.Direction})
	}
	for _, piece := range b.Pieces() {
		for d := model.Down; d <= model.Up && piece.Letter != model.WallLetter; d++ {
			if piece.Length == 1 || piece.Vertical == (d == model.Down || d == model.Up) {
				offer("Other moves", model.Trick{Piece: piece.Letter, Direction: d})
			}
		}
	}
	offer("Other moves", current) // its piece may be gone
	p.trick.Options = lists.Map(p.tricks, trickLabel)
	if current == (model.Trick{}) {
		p.trick.Options[0] = "Mark a trick"
	}
	p.trick.Display(p.trick.Options[slices.Index(p.tricks, current)])
	widgets.SetEnabled(p.trick, p.parts.Hand.Preview() == nil && !p.parts.Play.On())
}

func trickLabel(t model.Trick) string {
	if t == (model.Trick{}) {
		return "No trick"
	}
	return "Trick: " + t.String()
}

// explanation gives the lines of the solution, and a note to stand above them.
func (p *panel) explanation() (lines []line, note string) {
	playback, deadlock := p.parts.Playback, p.parts.Reasons.Deadlock
	switch {
	case p.parts.Play.On():
		return nil, "The solution is hidden while you play."
	case playback.Hidden():
		return nil, "The solution is hidden."
	case deadlock != nil:
		return nil, aboutDeadlock(*deadlock)
	case p.parts.Hand.Verdict().Status == analysis.AlreadySolved:
		return nil, "To build a level from this goal, turn on Backwards and select a piece. In Lunar Lockout, first put a bot next to it, to stop it there."
	}
	var added []int
	steps := playback.Steps()
	if before, known := p.parts.Versions.Before(); known && before.Status == analysis.Solvable && steps != nil {
		old := lists.Map(explain.Steps(before.Solution), func(s explain.Step) model.Move { return s.Move })
		added = explain.Unmatched(playback.Moves(), old)
		if gone := explain.Unmatched(old, playback.Moves()); gone != nil {
			note = "Gone since the last edit: " + strings.Join(lists.Map(gone, func(i int) string { return explain.Way(old[i]) }), " ")
		}
	}
	for i, s := range steps {
		if s.Purpose != "" {
			lines = append(lines, line{step: i, heading: s.Purpose})
		}
		l := line{step: i, move: explain.Written(s.Before.Game(), s.Move), reason: explain.Reason(steps, i)}
		switch {
		case p.parts.Hand.Trick().Is(s.Move):
			l.mark = "trick"
		case playback.Differs(s.Piece):
			l.mark = "differs"
		case slices.Contains(added, i):
			l.mark = "new"
		}
		lines = append(lines, l)
	}
	return lines, note
}

func aboutDeadlock(d explain.Deadlock) (text string) {
	if len(d.Blockers) > 0 {
		text = "The ringed vehicles block x by themselves, whatever the dimmed ones do.\n"
	}
	if d.Extent() != "" {
		text += "The tinted squares show how far the " + d.Board.Game().Noun(model.Player) + " can get.\n"
	}
	return text + "The Assist tab offers edits that make the board solvable."
}

// A line is a heading, or one move with its reason.
type line struct {
	step               int // a heading has that of its first move
	heading            string
	move, reason, mark string
}

// newRow draws a line. It has no labels, since those take long enough to delay the verdict.
func (p *panel) newRow() (fyne.CanvasObject, func(int)) {
	const height = 21
	back := widgets.NewSurface("", 6)
	heading, number, move, reason, mark := widgets.NewLine(), widgets.NewLine(), widgets.NewLine(), widgets.NewLine(), widgets.NewLine()
	heading.TextStyle.Bold, mark.TextStyle.Bold, move.TextStyle = true, true, fyne.TextStyle{Monospace: true, Bold: true}
	number.Alignment, mark.Alignment = fyne.TextAlignTrailing, fyne.TextAlignTrailing
	move.TextSize, reason.TextSize = theme.TextSize(), theme.TextSize()
	place := func(size fyne.Size) {
		back.Resize(size)
		heading.Place(6, 2, size.Width, height)
		number.Place(0, 0, 26, height)
		move.Place(34, 0, 50, height)
		reason.Place(84, 0, size.Width-84, height)
		mark.Place(0, 0, size.Width-12, height)
	}
	return widgets.Placed(1, height, place, back, heading.Text, number.Text, move.Text, reason.Text, mark.Text), func(i int) {
		l, step, markColour := p.lines[i], strconv.Itoa(p.lines[i].step+1), theme.ColorNameWarning
		if l.move == "" {
			step = ""
		} else if l.mark == "new" {
			markColour = theme.ColorNameSuccess
		}
		heading.Set(l.heading, theme.ColorNamePlaceHolder)
		number.Set(step, theme.ColorNamePlaceHolder)
		move.Set(l.move, theme.ColorNameForeground)
		reason.Set(l.reason, theme.ColorNameForeground)
		mark.Set(l.mark, markColour)
		back.Highlight(l.step == p.chosen && l.move != "", theme.ColorNameSelection)
	}
}
