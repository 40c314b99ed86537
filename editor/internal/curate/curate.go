// Package curate has the dialogs that act on a selection: tags, chapters, names, replacements and twins.
package curate

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/curation"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/pacing"
)

// A Curator opens these dialogs for one window.
type Curator struct {
	shell     *widgets.Shell
	parts     state.Parts
	replacing *replaceDialog // the one that was opened last
}

func New(shell *widgets.Shell, parts state.Parts) *Curator {
	c := &Curator{shell: shell, parts: parts}
	parts.Feed.Subscribe(change.Candidates, func(change.Kind) { c.replacing.redraw() })
	return c
}

func (c *Curator) selected() string { return phrase.Count(len(c.parts.Pack.Selection()), "puzzle") }

// ask shows a dialog with a text field above more content. Enter or the last button passes the text to take.
func (c *Curator) ask(title string, field *widgets.Entry, more fyne.CanvasObject, verb string, take func(string) error) {
	answer := c.shell.Try(verb, func() error { return take(field.Text) })
	dialog := c.shell.ShowDialog(title, widgets.Fixed(widgets.DialogWidth, 0, container.NewVBox(field, more)), widgets.Cancel, answer)
	field.OnSubmitted = func(string) { dialog.Answer(answer) }
	field.Edit()
}

// Tag edits the tags that the selected puzzles share.
func (c *Curator) Tag() {
	about := "Separate tags with commas."
	if used := c.parts.Pack.Tags(); len(used) > 0 {
		about += " The pack uses: " + phrase.Excerpt(phrase.Commas(used))
	}
	c.ask("Tags of "+c.selected(), c.shell.NewEntry("tutorial, bonus", nil).Display(phrase.Commas(c.parts.Curation.SharedTags())), widgets.Caption(about).Wrapped(), "Tag", c.parts.Curation.SetSharedTags)
}

// PutInChapter asks for a chapter, existing or new, and moves the selected puzzles there.
func (c *Curator) PutInChapter() {
	names := c.parts.Pack.ChapterNames()
	field := c.shell.NewEntry("No chapter", nil).Display(pacing.ChapterName(len(names) + 1))
	more := container.NewVBox()
	if len(names) > 0 {
		more.Add(c.shell.NewSelect(append([]string{"Or choose an existing chapter"}, lists.Map(names, phrase.Excerpt)...), func(i int) {
			if i > 0 {
				field.SetText(names[i-1])
			}
		}))
	}
	c.ask("Put "+c.selected()+" in a chapter", field, more, "Move", c.parts.Curation.PutInChapter)
}

// Split divides the selected puzzles into new chapters. If only one is selected, it divides all that are in view.
func (c *Curator) Split() {
	if len(c.parts.Pack.Selection()) == 1 {
		c.parts.Listing.SelectAll()
	}
	about := widgets.Caption("How many chapters? The puzzles are divided evenly, in the order shown.").Wrapped()
	c.ask("Split "+c.selected()+" into chapters", c.shell.NewEntry("", nil).Display("3"), about, "Split", func(typed string) error {
		n, _ := strconv.Atoi(strings.TrimSpace(typed)) // text that is no number gives 0, which is refused
		return c.parts.Curation.SplitIntoChapters(n)
	})
}

// RenameChapter renames the chapter that a puzzle is in.
func (c *Curator) RenameChapter(id pack.ID) {
	c.ask("Name the chapter", c.shell.NewEntry("No chapter", nil).Display(c.parts.Pack.Puzzle(id).Chapter), container.NewVBox(), "Rename", func(name string) error { return c.parts.Curation.RenameChapter(id, name) })
}

// Rename names the selected puzzles by a pattern.
func (c *Curator) Rename() {
	example := widgets.Heading("")
	field := c.shell.NewEntry("", func(pattern string) {
		switch names, err := c.parts.Curation.NamesByPattern(pattern); {
		case err != nil:
			example.SetIn(phrase.Sentence(err.Error()), theme.ColorNameError)
		case len(names) > 3:
			names = []string{names[0], names[1], "…", names[len(names)-1]}
			fallthrough
		default:
			example.SetIn(phrase.Excerpt(phrase.Commas(names)), theme.ColorNameForeground)
		}
	})
	if len(c.parts.Pack.Selection()) > 1 {
		field.SetText("{chapter}-{level}")
	} else {
		field.SetText(c.parts.Pack.CurrentPuzzle().Name)
	}
	c.ask("Rename "+c.selected(), field, widgets.Tight(example, widgets.Caption(curation.PatternParts).Wrapped()), "Rename", c.parts.Curation.RenameByPattern)
}

// RemoveIdle takes the idle pieces off every selected puzzle.
func (c *Curator) RemoveIdle() {
	search := aids.RemovingIdle(c.parts.Pack)
	c.shell.RunTask("Removing idle pieces", func(ctx context.Context, progress widgets.Progress) func() {
		apply := search(ctx, func(done, total int) { progress(done, total, "") })
		return func() {
			c.shell.Do(func() error {
				report, err := apply()
				c.shell.Status.Tell(report)
				return err
			})
		}
	})
}
