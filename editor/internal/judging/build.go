package judging

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/testset"
	"gridlock/model"
)

func (p *panel) onTestSet() {
	st := p.parts.Hand.Statement()
	stated := st.Stated()
	st.Problem = &model.Problem{Purpose: cmp.Or(stated.Purpose, model.Homework), Metric: stated.Metric, Lots: stated.Lots, Walls: stated.Walls, Words: stated.Words, Credit: stated.Credit}
	st.Conventional = st.Homework()
	f, count := newProblemForm(p.shell, st, len(purposes)-1), 0
	cases := f.entry("", strconv.Itoa(testset.StatedCases))
	f.more = func(judge.Statement) []*widget.FormItem {
		return []*widget.FormItem{widget.NewFormItem("Cases", cases)}
	}
	f.read = func(*model.Problem) error {
		if count, _ = wholeNumber(cases, ""); count < testset.LeastStated || count > testset.MaxCases {
			return fmt.Errorf("the cases must be from %d to %s", testset.LeastStated, phrase.Number(testset.MaxCases))
		}
		return nil
	}
	f.show("Build tests, as a new pack", "Build", func(st judge.Statement) {
		p.ReplacePack(func(open func(file.Opened)) { p.buildTestSet(st, count, open) })
	})
}

func (p *panel) buildTestSet(st judge.Statement, count int, open func(file.Opened)) {
	p.shell.RunTask("Building tests for "+st.Game.Title(), func(ctx context.Context, progress widgets.Progress) func() {
		set, err := testset.Build(ctx, testset.Request{Statement: st, Seed: rand.Uint64(), Progress: progress}, count)
		return func() {
			if err != nil {
				p.shell.ShowError("Cannot build the tests", err)
				return
			}
			open(file.Opened{Pack: set.Pack, Unsaved: true})
			outcome := "They catch every classic mistake twice."
			if set.Missed > 0 {
				outcome = "They leave " + phrase.Count(set.Missed, "mistake") + " uncaught."
			} else if set.Thin > 0 {
				outcome = "They catch every classic mistake, but " + phrase.Number(set.Thin) + " only once."
			}
			p.shell.Status.Tell(fmt.Sprintf("Built %s. %s", phrase.Count(len(set.Puzzles), "case"), outcome))
		}
	})
}
