package judging

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/testset"
	"gridlock/model"
)

func (p *panel) onTestSet() {
	st, about := p.parts.Hand.Statement(), widgets.Caption("")
	explain := func() { about.Set(promise(st)) }
	game := p.shell.NewSelect(widgets.Labels(model.Games(), model.Game.Title), func(i int) {
		st.Game = model.Games()[i]
		explain()
	})
	conventional := p.shell.NewCheck(conventionalLabel, func(on bool) {
		st.Conventional = on
		explain()
	})
	count := p.shell.NewEntry("", nil)
	game.Display(st.Game.Title())
	conventional.Display(st.Conventional)
	count.SetText(strconv.Itoa(testset.DefaultCases))
	explain()
	form := widget.NewForm(widget.NewFormItem("Game", game), widget.NewFormItem("Cases", count), widget.NewFormItem("", conventional))
	content := container.NewVBox(form, widgets.Tight(about, widgets.Caption("The cases open as a new pack. Each has a note that says why it is there.")))
	p.shell.ShowDialog("Build tests", widgets.Fixed(widgets.DialogWidth+40, 0, content), widgets.Cancel, widgets.Reply("Build", func() {
		n, _ := strconv.Atoi(strings.TrimSpace(count.Text)) // Build refuses 0
		p.ReplacePack(func(open func(file.Opened)) { p.buildTestSet(st, n, open) })
	}))
}

func (p *panel) buildTestSet(st judge.Statement, count int, open func(file.Opened)) {
	p.shell.RunLongTask("Building tests for "+st.Game.Title(), func(ctx context.Context, progress widgets.Progress) func() {
		set, err := testset.Build(ctx, testset.Request{Statement: st, Seed: rand.Uint64(), Progress: progress}, count)
		return func() {
			if err != nil {
				p.shell.ShowError("Cannot build the tests", err)
				return
			}
			open(file.Opened{Pack: set.Pack, Unsaved: true})
			outcome := "They catch every classic mistake twice."
			if set.Missed > 0 {
				outcome = "So few leave " + phrase.Count(set.Missed, "mistake") + " uncaught."
			} else if set.Thin > 0 {
				outcome = "They catch every classic mistake, but " + phrase.Number(set.Thin) + " only once."
			}
			p.shell.Status.Tell(fmt.Sprintf("Built %s. %s", phrase.Count(len(set.Puzzles), "case"), outcome))
		}
	})
}
