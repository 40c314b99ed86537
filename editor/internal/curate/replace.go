package curate

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/table"
	"gridlock/model"
	"gridlock/solver"
)

// A replaceDialog shows a level beside the candidates to replace it, as they are found.
type replaceDialog struct {
	*Curator
	dialog    *widgets.Dialog
	next      []pack.ID // the levels still to be replaced after this one
	tiles     [len(generation.Kinds)][generation.PerKind]*tile
	keeps     *widgets.Text
	keepWords *widgets.Check
}

// A tile is a board's picture above a caption and optional buttons.
type tile struct {
	*fyne.Container
	picture *widgets.Picture
	about   *widgets.Text
	buttons fyne.CanvasObject
}

const tileSide = 132

func newTile(side float32, buttons fyne.CanvasObject) *tile {
	t := &tile{picture: widgets.NewPicture(), about: widgets.Caption("").Aligned(fyne.TextAlignCenter), buttons: buttons}
	picture := container.NewCenter(widgets.Fixed(side, side, t.picture.Raster))
	t.Container = container.NewVBox(widgets.OnSurface(widgets.CardColour, 8, picture), t.about)
	if buttons != nil {
		t.Add(widgets.Fixed(1, 32, buttons))
	}
	return t
}

func (t *tile) show(b model.Board, metric model.Metric, moves int) {
	t.picture.ShowBoard(b)
	t.about.SetIn(phrase.Moves(b.Game(), metric, moves)+" · "+phrase.Count(table.Pieces(b), "piece"), theme.ColorNameForeground)
}

// Replace offers other boards for each selected puzzle in turn.
func (c *Curator) Replace() error { return c.replaceEach(c.parts.Listing.Selection()) }

func (c *Curator) replaceEach(ids []pack.ID) error {
	if len(ids) == 0 {
		return nil
	}
	if err := c.parts.Replacement.Start(ids[0]); err != nil {
		return err
	}
	c.showCandidates(ids, false)
	return nil
}

func (c *Curator) showCandidates(ids []pack.ID, keepWords bool) {
	row := c.parts.Pack.Row(ids[0])
	r := &replaceDialog{Curator: c, next: ids[1:], keeps: widgets.Caption("").Wrapped(), keepWords: c.shell.NewCheck("Keep its text", nil)}
	r.keepWords.Display(keepWords)
	now := newTile(tileSide, nil)
	now.show(row.Board, row.Metric, row.Moves)
	present := container.NewVBox(widgets.Heading("Now").Aligned(fyne.TextAlignCenter), now.Container)
	if words := strings.TrimSpace(phrase.OneLine(row.Caption + "\n" + row.Notes)); words != "" {
		present.Add(r.keepWords)
		present.Add(widgets.Caption("Otherwise its caption and notes are deleted: “" + phrase.Excerpt(words) + "”").Wrapped())
	}
	columns := container.NewGridWithColumns(1+len(r.tiles), present)
	for kind, name := range generation.Kinds {
		columns.Add(r.column(kind, name))
	}
	title, answers := "Replace "+phrase.Excerpt(c.parts.Pack.Name(ids[0])), []widgets.Answer{widgets.Reply("Cancel", c.parts.Replacement.Stop)}
	if len(r.next) > 0 {
		title += ", and then " + phrase.Number(len(r.next)) + " more"
		answers = append(answers, c.shell.Try("Skip", func() error { return c.replaceEach(r.next) }))
	}
	answers = append(answers, c.shell.Try("Find others", func() error { return c.replaceEach(ids) }))
	r.dialog = c.shell.ShowDialog(title, widgets.Fixed(660, 0, container.NewVBox(columns, widgets.Fixed(1, 44, r.keeps))), answers...)
	c.replacing = r
	r.redraw()
}

func (r *replaceDialog) column(kind int, name string) fyne.CanvasObject {
	column := container.NewVBox(widgets.Heading(name).Aligned(fyne.TextAlignCenter))
	for i := range r.tiles[kind] {
		use := r.shell.NewButton("Use this", nil, "", func() error { return r.use(r.parts.Replacement.Candidates().Found[kind][i].Board) })
		preview := r.shell.NewButton("", theme.VisibilityIcon(), "See it on the board, where you can play it.", widgets.Always(func() { r.preview(r.parts.Replacement.Candidates().Found[kind][i].Board, 0) }))
		r.tiles[kind][i] = newTile(tileSide, widgets.Border(nil, nil, preview, nil, use))
		column.Add(r.tiles[kind][i].Container)
	}
	return column
}

func (r *replaceDialog) use(b model.Board) error {
	r.dialog.Close()
	r.shell.Status.Tell("Replaced " + phrase.Excerpt(r.parts.Pack.Name(r.parts.Replacement.Candidates().Level)) + ". Undo takes that back.")
	if err := r.parts.Replacement.Take(b, r.keepWords.Checked); err != nil {
		return err
	}
	return r.replaceEach(r.next)
}

// preview puts the dialog aside, and shows the candidate that is so many places after one.
func (r *replaceDialog) preview(from model.Board, by int) {
	c := r.parts.Replacement.Candidates()
	all := lists.Map(slices.Concat(c.Found[:]...), func(s solver.Solution) model.Board { return s.Board })
	i := (slices.Index(all, from) + by + len(all)) % len(all)
	r.dialog.Close()
	r.parts.Hand.SetPreview(&hand.Preview{
		Board: all[i], Title: fmt.Sprintf("Candidate %d of %d for %s", i+1, len(all), phrase.Excerpt(r.parts.Pack.Name(c.Level))), Action: "Use this",
		Take:   func() { r.shell.Do(func() error { return r.use(all[i]) }) },
		Browse: func(by int) { r.preview(all[i], by) },
		Back:   func() { r.showCandidates(append([]pack.ID{c.Level}, r.next...), r.keepWords.Checked) },
	})
}

func (r *replaceDialog) redraw() {
	if r == nil || !r.dialog.Open() {
		return
	}
	c := r.parts.Replacement.Candidates()
	for kind, tiles := range r.tiles {
		for i, t := range tiles {
			switch found := c.Found[kind]; {
			case i < len(found):
				t.show(found[i].Board, found[i].Metric, found[i].Count())
			case c.Searching:
				t.about.Set("Searching…")
			default:
				t.about.Set("None found")
			}
			widgets.SetVisible(t.buttons, i < len(c.Found[kind]))
		}
	}
	r.keeps.Set(whatIsKept(c.Keeps, len(r.parts.Pack.Puzzle(c.Level).Pinned.Pieces())))
}

func whatIsKept(r generator.Request, pins int) string {
	if r.Game == "" {
		return ""
	}
	kept, ideas := []string{"about as many pieces"}, ""
	if pins > 0 {
		kept = append(kept, "its "+phrase.Count(pins, "pinned piece"))
	}
	if len(r.Needs) > 0 {
		demands := lists.Map(r.Needs, func(idea solver.Idea) string { return aids.IdeaDemand(r.Game, idea) })
		ideas = " As in this one, a shortest solution must " + phrase.List(demands) + "."
	}
	return "Each has " + phrase.List(kept) + ", and is no twin of any in the pack." + ideas + " The level keeps its name, chapter and tags."
}
