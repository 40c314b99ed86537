package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Card is a board's thumbnail beside three lines of text, as in the puzzle list and the generator's results.
type Card struct {
	widget.BaseWidget
	Background      *Surface
	Thumbnail       *Picture
	Title           *Text
	Subtitle, Extra *Text
	Action          *Button // may be nil
	OnPress         func(*desktop.MouseEvent)
	content         *fyne.Container
}

// CardHeight is the same for every card.
const CardHeight = 62

// Init builds a card that is embedded in another widget, self.
func (c *Card) Init(self fyne.Widget, action *Button) {
	c.Background, c.Thumbnail, c.Action = NewSurface("", 8), NewPicture(), action
	c.Title, c.Subtitle, c.Extra = Heading(""), Caption(""), Caption("")
	c.content = Placed(150, CardHeight, c.place, c.Background, c.Thumbnail.Raster, c.Title, c.Subtitle, c.Extra)
	if action != nil {
		c.content.Add(action)
	}
	c.ExtendBaseWidget(self)
}

// NewCard builds a card. action may be nil.
func NewCard(action *Button) *Card {
	c := &Card{}
	c.Init(c, action)
	return c
}

func (c *Card) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

func (c *Card) MouseDown(event *desktop.MouseEvent) { c.OnPress(event) }
func (c *Card) MouseUp(*desktop.MouseEvent)         {}

// Tapped keeps a list from also handling the click.
func (c *Card) Tapped(*fyne.PointEvent) {}

func (c *Card) Highlight(on bool) { c.Background.Highlight(on, theme.ColorNameSelection) }

func (c *Card) place(size fyne.Size) {
	const inset = 4
	left, width := float32(CardHeight), size.Width-CardHeight
	Place(c.Background, 0, 0, size.Width, size.Height)
	Place(c.Thumbnail.Raster, inset, inset, CardHeight-2*inset, CardHeight-2*inset)
	titleWidth := width
	if c.Action != nil {
		titleWidth -= 62
		Place(c.Action, size.Width-62, 2, 58, 24)
	}
	Place(c.Title, left, -1, titleWidth, 30)
	Place(c.Subtitle, left, 18, width, 28)
	Place(c.Extra, left, 34, width, 28)
}
