package judging

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/widgets"
	"gridlock/export"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/testset"
	"gridlock/model"
)

func (p *panel) onCodinGame() { p.pairUp(p.parts.Pack.Excerpt(p.parts.Pack.All()).Puzzles) }

func (p *panel) pairUp(puzzles []model.Puzzle) {
	pack := model.Pack{Puzzles: puzzles, Conventional: p.parts.Hand.Statement().Conventional}
	p.shell.RunTask("Pairing the tests", func(ctx context.Context, _ widgets.Progress) func() {
		pairs, refusals, err := testset.Pairs(ctx, pack)
		return func() {
			switch {
			case err != nil:
				p.shell.ShowError("Cannot pair the tests", err)
			case len(refusals) > 0:
				p.LeaveOut(lists.Map(refusals, func(r judge.Refusal) export.Refusal { return export.Refusal(r) }), puzzles, p.pairUp)
			default:
				p.showPairs(pairs)
			}
		}
	})
}

// showPairs gives each field of CodinGame's web form a copy button.
func (p *panel) showPairs(pairs []testset.Pair) {
	list := p.shell.NewList(func() int { return 2 * len(pairs) }, func() (fyne.CanvasObject, func(int)) { return p.newFieldRow(pairs) }, nil)
	about := widgets.Caption("Paste these into the form in order. Each validator catches the same mistakes as its test.")
	if i := slices.IndexFunc(pairs, func(pair testset.Pair) bool { return pair.Unequal }); i >= 0 {
		about.Set(fmt.Sprintf("Paste these into the form in order. Some validators, from number %d on, catch only some of the same mistakes as their tests.", i+1))
	}
	p.shell.ShowDialog("CodinGame fields", widgets.Fixed(640, 400, widgets.Border(about, nil, nil, nil, list)), widgets.Close)
}

// newFieldRow shows a pair's test at an even index, and its validator at the next.
func (p *panel) newFieldRow(pairs []testset.Pair) (fyne.CanvasObject, func(int)) {
	var fields [3]string
	role, name, buttons := widgets.Heading(""), widgets.Plain(""), container.NewHBox()
	for i, label := range [len(fields)]string{"Title", "Input", "Output"} {
		buttons.Add(p.shell.NewButton(label, theme.ContentCopyIcon(), "", widgets.Always(func() {
			p.shell.Copy(fields[i], fmt.Sprintf("the %s of %s", strings.ToLower(label), strings.ToLower(role.String())))
		})))
	}
	return container.NewPadded(widgets.Border(nil, nil, widgets.Fixed(110, 0, role), buttons, name)), func(i int) {
		c, kind := pairs[i/2].Test, "Test"
		if i%2 == 1 {
			c, kind = pairs[i/2].Validator, "Validator"
		}
		fields[0], fields[1], fields[2] = c.Fields()
		role.Set(fmt.Sprint(kind, " ", i/2+1))
		name.Set(phrase.Moves(c.Board.Game(), "", c.Solution.Count()) + " · " + phrase.Excerpt(c.Title()))
	}
}
