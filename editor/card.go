package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// A card is a board's thumbnail with two or three lines about it, as the pack's
// list, the generator's results and the assistant's proposals all show one.
type card struct {
	widget.BaseWidget
	background      *surface
	thumbnail       *picture
	title           *text
	subtitle, extra *text
	action          *button // may be nil
	onPress         func(*desktop.MouseEvent)
	content         *fyne.Container
}

const cardHeight = 62

func (c *card) init(self fyne.Widget, action *button) {
	c.background, c.thumbnail, c.action = newSurface("", 8), newPicture(), action
	c.title, c.subtitle, c.extra = heading(""), caption(""), caption("")
	c.content = container.New(cardLayout{c}, c.background, c.thumbnail.raster, c.title, c.subtitle, c.extra)
	if action != nil {
		c.content.Add(action)
	}
	c.ExtendBaseWidget(self)
}

func newCard(action *button) *card {
	c := &card{}
	c.init(c, action)
	return c
}

func (c *card) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

func (c *card) MouseDown(event *desktop.MouseEvent) { c.onPress(event) }
func (c *card) MouseUp(*desktop.MouseEvent)         {}

// Tapped keeps a list from also handling the click.
func (c *card) Tapped(*fyne.PointEvent) {}

func (c *card) highlight(on bool) {
	if on {
		c.background.set(theme.ColorNameSelection)
	} else {
		c.background.set("")
	}
}

type cardLayout struct{ *card }

func (cardLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(150, cardHeight) }

func (l cardLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const inset = 4
	left, width := float32(cardHeight), size.Width-cardHeight
	place(l.background, 0, 0, size.Width, size.Height)
	place(l.thumbnail.raster, inset, inset, cardHeight-2*inset, cardHeight-2*inset)
	titleWidth := width
	if l.action != nil {
		titleWidth -= 62
		place(l.action, size.Width-62, 2, 58, 24)
	}
	place(l.title, left, -1, titleWidth, 30)
	place(l.subtitle, left, 18, width, 28)
	place(l.extra, left, 34, width, 28)
}

var tierColours = map[model.Tier]fyne.ThemeColorName{
	model.Beginner:     theme.ColorNameSuccess,
	model.Intermediate: theme.ColorNamePrimary,
	model.Advanced:     theme.ColorNameWarning,
	model.Expert:       theme.ColorNameError,
}

// describe words a summary for a card or a chart.
func describe(g model.Game, s document.Summary) (string, fyne.ThemeColorName) {
	if s.Status == document.Solvable {
		return phrase.Moves(g, "", s.Moves) + " · " + phrase.Capital(string(s.Tier)), tierColours[s.Tier]
	}
	return map[document.Status]string{
		document.Pending: "…", document.Unfinished: "Unfinished", document.NoSolution: "No solution", document.AlreadySolved: "Already solved",
	}[s.Status], theme.ColorNamePlaceHolder
}
