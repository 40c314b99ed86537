package judging

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
	"gridlock/export"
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
			refused := &export.RefusedError{}
			for _, r := range refusals {
				refused.Puzzles = append(refused.Puzzles, export.Refusal{Index: r.Index, Puzzle: puzzles[r.Index], Reason: r.Reason})
			}
			switch {
			case err != nil:
				p.shell.ShowError("Cannot pair the tests", err)
			case len(refusals) > 0:
				p.LeaveOut(refused, puzzles, p.pairUp)
			default:
				p.showPairs(pairs)
			}
		}
	})
}

// showPairs gives each field of CodinGame's web form a copy button.
func (p *panel) showPairs(pairs []testset.Pair) {
	list := widgets.NewList(p.shell, func() int { return 2 * len(pairs) }, p.newFieldRow, func(row *fieldRow, i int) {
		pair := pairs[i/2]
		if i%2 == 0 {
			row.show(fmt.Sprintf("Test %d", i/2+1), pair.Test)
		} else {
			row.show(fmt.Sprintf("Validator %d", i/2+1), pair.Validator)
		}
	}, nil)
	about := widgets.Caption("Paste these into the form in order. Each validator catches the same mistakes as its test.")
	if i := slices.IndexFunc(pairs, func(pair testset.Pair) bool { return pair.Unequal }); i >= 0 {
		about.Set(fmt.Sprintf("Paste these into the form in order. Some validators, from number %d on, catch only some of the same mistakes as their tests.", i+1))
	}
	p.shell.ShowDialog("CodinGame fields", widgets.Fixed(640, 400, widgets.Border(about, nil, nil, nil, list)), widgets.Close)
}

type fieldRow struct {
	widget.BaseWidget
	role, name *widgets.Text
	fields     [3]string
	content    fyne.CanvasObject
}

func (p *panel) newFieldRow() *fieldRow {
	r := &fieldRow{role: widgets.Heading(""), name: widgets.Plain("")}
	buttons := container.NewHBox()
	for i, label := range [len(r.fields)]string{"Title", "Input", "Output"} {
		buttons.Add(p.shell.NewButton(label, theme.ContentCopyIcon(), "", widgets.Always(func() {
			p.shell.Copy(r.fields[i], fmt.Sprintf("the %s of %s", strings.ToLower(label), strings.ToLower(r.role.String())))
		})))
	}
	r.content = container.NewPadded(widgets.Border(nil, nil, widgets.Fixed(110, 0, r.role), buttons, r.name))
	r.ExtendBaseWidget(r)
	return r
}

func (r *fieldRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func (r *fieldRow) show(role string, c judge.Case) {
	r.fields[0], r.fields[1], r.fields[2] = c.Fields()
	r.role.Set(role)
	r.name.Set(phrase.Moves(c.Board.Game(), "", c.Solution.Count()) + " · " + phrase.Excerpt(c.Title()))
}
