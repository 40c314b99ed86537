package generate

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

const exactMoves = "Exact or range"

// A form shows the common choices. The rest are in the Options dialog.
type form struct {
	shell                  *widgets.Shell
	generation             *generation.Generation
	content                fyne.CanvasObject
	extras                 fyne.CanvasObject // not always shown, so they go below the buttons
	board, difficulty      *widgets.Select
	moves, count, chapters *widgets.Entry
	unit, options          *widgets.Text
	crafted, keepPinned    *widgets.Check
}

func newForm(shell *widgets.Shell, g *generation.Generation) *form {
	f := &form{shell: shell, generation: g, unit: widgets.Caption(""), options: widgets.Caption("")}
	f.board = shell.NewSelect([]string{""}, func(i int) {
		g.Edit(func(form *generation.Form) { form.Variant = g.Boards()[i] })
	})
	f.difficulty = shell.NewSelect(append(lists.Map(model.Tiers(), widgets.Named), exactMoves), func(i int) {
		g.Edit(func(form *generation.Form) { form.Tier = append(model.Tiers(), "")[i] })
	})
	f.moves = shell.NewEntry("8 or 5..9", func(typed string) {
		g.Edit(func(form *generation.Form) { form.Tier, form.Moves = "", typed })
	})
	f.count = f.newEntry(generation.UsualCount, func(form *generation.Form) *string { return &form.Count })
	f.moves.OnSubmitted = func(string) { g.Toggle() }
	f.count.OnSubmitted = f.moves.OnSubmitted
	f.keepPinned = f.newCheck("", func(form *generation.Form) *bool { return &form.KeepPinned })

	f.crafted = f.newCheck("Crafted", func(form *generation.Form) *bool { return &form.Crafted })
	f.chapters = f.newEntry("none", func(form *generation.Form) *string { return &form.Chapters })
	f.chapters.OnSubmitted = f.moves.OnSubmitted
	row := func(wide, narrow fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Border(nil, nil, nil, widgets.Fixed(92, 0, narrow), wide)
	}
	f.content = container.New(layout.NewCustomPaddedVBoxLayout(0),
		row(widgets.Field("Board", f.board), widgets.Field("How many", f.count)),
		row(widgets.Field("Difficulty", f.difficulty), widgets.Captioned(f.unit, f.moves)),
		container.NewPadded(), row(widgets.Border(nil, nil, nil, widgets.Caption("Chapters").Whole(), f.crafted), f.chapters))
	f.extras = container.New(layout.NewCustomPaddedVBoxLayout(0), f.keepPinned, f.options)
	return f
}

func (f *form) newEntry(placeholder string, field func(*generation.Form) *string) *widgets.Entry {
	store := func(typed string) { f.generation.Edit(func(form *generation.Form) { *field(form) = typed }) }
	return f.shell.NewEntry(placeholder, store).Display(*field(new(f.generation.Form())))
}

func (f *form) newCheck(label string, field func(*generation.Form) *bool) *widgets.Check {
	store := func(on bool) { f.generation.Edit(func(form *generation.Form) { *field(form) = on }) }
	return f.shell.NewCheck(label, store).Display(*field(new(f.generation.Form())))
}

func (f *form) redraw(hasResults bool) {
	form, pinned := f.generation.Form(), f.generation.Pinned()
	f.board.Options = lists.Map(f.generation.Boards(), phrase.Variant)
	f.board.Display(phrase.Variant(form.Variant))
	f.difficulty.Display(cmp.Or(widgets.Named(form.Tier), exactMoves))
	f.moves.Display(form.Moves)
	f.count.Display(form.Count)
	f.chapters.Display(form.Chapters)
	f.crafted.Display(form.Crafted)
	f.keepPinned.Display(form.KeepPinned)
	f.unit.Set(form.Unit())
	f.options.SetIn("Options: "+form.Options(), theme.ColorNamePrimary)
	widgets.SetVisible(f.options, form.Options() != "")
	if label := "Keep " + phrase.Count(pinned, "pinned piece"); label != f.keepPinned.Text {
		f.keepPinned.SetText(label)
	}
	// Keep selects a puzzle with no pins. Hiding the box then would move the results under the pointer.
	widgets.SetVisible(f.keepPinned, pinned > 0 || hasResults && f.keepPinned.Visible())
	widgets.SetEnabled(f.keepPinned, pinned > 0)
}

func (f *form) showOptions() {
	v, fields := f.generation.Form().Variant, widget.NewForm()
	many := func(role model.Role) string { return phrase.Capital(v.Noun(role)) + "s" }
	if v.Game == model.Lunar {
		fields.Append(many(model.Player), f.newEntry("1", func(form *generation.Form) *string { return &form.Pods }))
	}
	fields.Append(many(model.Helper), f.newEntry("any, or 4, or 3..5", func(form *generation.Form) *string { return &form.Pieces }))
	fields.Append(many(model.Wall), f.newEntry("0", func(form *generation.Form) *string { return &form.Walls }))
	fields.Append("Seed", f.newEntry("random", func(form *generation.Form) *string { return &form.Seed }))
	fields.Append("Seconds allowed", f.newEntry(generation.UsualSeconds, func(form *generation.Form) *string { return &form.Seconds }))
	content := container.NewVBox(fields)
	if f.generation.Form().Crafted {
		content.Add(widgets.Caption("Crafted puzzles have few pieces, many moves to choose from, no idle piece and no twins.").Whole())
	} else {
		content.Add(f.newCheck("No twins: none is like another, or like one in the pack", func(form *generation.Form) *bool { return &form.Varied }))
		content.Add(f.newCheck("Lean: removing any piece changes the count", func(form *generation.Form) *bool { return &form.Lean }))
	}
	content.Add(f.newCheck("Unique: only one plan, and in Lunar Lockout only one order of its moves", func(form *generation.Form) *bool { return &form.Unique }))
	content.Add(widgets.Heading("Every shortest solution must…"))
	for _, idea := range solver.Ideas(v.Game) {
		label := phrase.Capital(string(idea)) + ": " + aids.IdeaDemand(v.Game, idea)
		check := f.shell.NewCheck(label, func(on bool) { f.generation.Edit(func(form *generation.Form) { form.Need(idea, on) }) })
		content.Add(check.Display(slices.Contains(f.generation.Form().Needs.List(), string(idea))))
	}
	f.shell.ShowDialog("Generator options", content, widgets.Answer{Label: "Done"})
}
