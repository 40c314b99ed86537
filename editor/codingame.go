package editor

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/export"
	"gridlock/internal/judge"
	"gridlock/internal/phrase"
	"gridlock/model"
)

func (e *Editor) onCodinGame() { e.pairUp(e.numberedPuzzles()) }

func (e *Editor) pairUp(puzzles []model.Puzzle) {
	e.runTask("Pairing the tests", func(ctx context.Context) func() {
		pairs, refusals, err := judge.Pairs(ctx, puzzles)
		return func() {
			refused := &export.RefusedError{}
			for _, r := range refusals {
				refused.Puzzles = append(refused.Puzzles, export.Refusal{Index: r.Index, Puzzle: puzzles[r.Index], Reason: r.Reason})
			}
			switch {
			case err != nil:
				e.showError("Cannot pair the tests", err)
			case len(refusals) > 0:
				e.offerToLeaveOut(refused, puzzles, e.pairUp)
			default:
				e.showPairs(pairs)
			}
		}
	})
}

// showPairs gives each field of CodinGame's web form a copy button.
func (e *Editor) showPairs(pairs []judge.Pair) {
	list := widget.NewList(func() int { return 2 * len(pairs) }, e.newFieldRow, func(i widget.ListItemID, o fyne.CanvasObject) {
		pair := pairs[i/2]
		if i%2 == 0 {
			o.(*fieldRow).show(fmt.Sprintf("Test %d", i/2+1), pair.Test)
		} else {
			o.(*fieldRow).show(fmt.Sprintf("Validator %d", i/2+1), pair.Validator)
		}
	})
	list.OnSelected = func(widget.ListItemID) { list.UnselectAll() }
	about := caption("Paste these into the form in order. A test with no partner of its difficulty gets a generated validator.")
	e.showDialog("CodinGame fields", fixed(640, 400, container.NewBorder(about, nil, nil, nil, list)), answer{label: "Close"})
}

type fieldRow struct {
	widget.BaseWidget
	role, name *text
	fields     [3]string
	content    fyne.CanvasObject
}

func (e *Editor) newFieldRow() fyne.CanvasObject {
	r := &fieldRow{role: heading(""), name: plain("")}
	buttons := container.NewHBox()
	for i, label := range [len(r.fields)]string{"Title", "Input", "Output"} {
		buttons.Add(e.newButton(label, theme.ContentCopyIcon(), "", always(func() {
			e.copyText(r.fields[i], fmt.Sprintf("the %s of %s", strings.ToLower(label), strings.ToLower(r.role.segment.Text)))
		})))
	}
	r.content = container.NewPadded(container.NewBorder(nil, nil, fixed(110, 0, r.role), buttons, r.name))
	r.ExtendBaseWidget(r)
	return r
}

func (r *fieldRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func (r *fieldRow) show(role string, c judge.Case) {
	r.fields[0], r.fields[1], r.fields[2] = c.Fields()
	r.role.set(role)
	r.name.set(phrase.Moves(c.Board.Game(), "", c.Solution.Count()) + " · " + excerpt(c.Title()))
}
