package stage

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/sides"
	"gridlock/model"
)

var exitSides = []model.Direction{model.Right, model.Left, model.Up, model.Down}

// A sizeForm shows the board as it would be, and what would fall off it.
type sizeForm struct {
	design                 model.Board
	variant                model.Variant
	nudge                  model.Square // the user's shift, added to the default one
	rows, cols, side, lane *widgets.Select
	picture                *widgets.Picture
	losses                 *widgets.Text
}

func numbers(from, to int) (labels []string) {
	for n := from; n <= to; n++ {
		labels = append(labels, strconv.Itoa(n))
	}
	return labels
}

// Resize opens the dialog that changes the board's size or exit, or shifts its pieces.
func (s *Stage) Resize() {
	s.parts.Play.Stop()
	s.parts.Playback.Stop()
	f := &sizeForm{design: s.parts.Pack.Design(), variant: s.parts.Pack.Design().Variant(), picture: widgets.NewPicture(), losses: widgets.Plain("").Wrapped()}
	v := &f.variant
	choice := func(options []string, set func(i int)) *widgets.Select {
		return s.shell.NewSelect(options, func(i int) {
			set(i)
			f.redraw()
		})
	}
	f.rows = choice(numbers(sides.Smallest, sides.Largest), func(i int) { v.Rows = sides.Smallest + i })
	f.cols = choice(numbers(sides.Smallest, sides.Largest), func(i int) { v.Cols = sides.Smallest + i })
	f.side = choice(lists.Map(exitSides, model.Direction.String), func(i int) { v.Exit.Side = exitSides[i] })
	f.lane = choice(numbers(1, sides.Largest), func(i int) { v.Exit.Lane = i })
	item := widget.NewFormItem
	fields := widget.NewForm(item("Rows", f.rows), item("Columns", f.cols), item("Exit's side", f.side), item("Exit's lane", f.lane))
	if v.Game == model.Lunar {
		f.rows = choice(lists.Map(sides.Decks, strconv.Itoa), func(i int) { v.Rows, v.Cols = sides.Decks[i], sides.Decks[i] })
		fields = widget.NewForm(item("Squares a side", f.rows))
	}
	arrows := container.NewGridWithColumns(4)
	icons := [...]fyne.Resource{model.Down: theme.MoveDownIcon(), model.Left: theme.NavigateBackIcon(), model.Right: theme.NavigateNextIcon(), model.Up: theme.MoveUpIcon()}
	for _, way := range []model.Direction{model.Left, model.Up, model.Down, model.Right} {
		arrows.Add(s.shell.NewButton("", icons[way], "Shift every piece "+way.String()+".", widgets.Always(func() { f.push(way) })))
	}
	fields.Append("Shift pieces", arrows)
	f.redraw()
	content := widgets.Border(nil, widgets.Fixed(1, 48, f.losses), nil, widgets.Fixed(190, 190, f.picture.Raster), fields)
	apply := s.shell.Try("Apply", func() error { return s.parts.Sketch.Refit(*v, f.shift()) })
	s.shell.ShowDialog("Size and position", widgets.Fixed(widgets.DialogWidth, 0, content), widgets.Cancel, apply)
}

func (f *sizeForm) shift() model.Square {
	return sketch.DefaultShift(f.design, f.variant).Step(model.Down, f.nudge.Row).Step(model.Right, f.nudge.Col)
}

// push shifts the pieces by one square. A Rush Hour exit moves with them, so that it stays in x's lane.
func (f *sizeForm) push(way model.Direction) {
	step, v := model.Square{}.Step(way, 1), &f.variant
	lane, lanes := v.Exit.Lane+step.Row, v.Rows
	if v.Exit.Vertical() {
		lane, lanes = v.Exit.Lane+step.Col, v.Cols
	}
	if v.Game == model.Rush {
		if lane < 0 || lane >= lanes {
			return
		}
		v.Exit.Lane = lane
	}
	f.nudge = f.nudge.Step(way, 1)
	f.redraw()
}

func (f *sizeForm) redraw() {
	v, lanes := &f.variant, f.variant.Rows
	if v.Exit.Vertical() {
		lanes = v.Cols
	}
	v.Exit.Lane, f.lane.Options = min(v.Exit.Lane, lanes-1), numbers(1, lanes)
	f.rows.Display(strconv.Itoa(v.Rows))
	f.cols.Display(strconv.Itoa(v.Cols))
	f.side.Display(v.Exit.Side.String())
	f.lane.Display(strconv.Itoa(v.Exit.Lane + 1))
	b, lost, _ := sketch.Refitted(f.design, *v, f.shift()) // the form offers only valid variants
	f.picture.ShowBoard(b)
	if len(lost) > 0 {
		f.losses.SetIn("This would remove "+sketch.DescribePieces(f.design, lost)+".", theme.ColorNameWarning)
	} else {
		f.losses.SetIn("Every piece stays on the board.", theme.ColorNamePlaceHolder)
	}
}
