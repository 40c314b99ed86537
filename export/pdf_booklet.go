package export

import (
	"slices"
	"strings"

	"gridlock/internal/design/scene"
)

const (
	cardGap     = 5.0
	cardColumns = 2
	cardRows    = 3
)

func (b *booklet) addBooklet(cards []card) {
	for page := range b.pages(cards, cardColumns*cardRows) {
		b.addPageFor(page)
		for place, c := range page {
			b.addCard(c, place)
		}
	}
	b.addSolutions(cards)
}

func (b *booklet) addCard(c card, place int) {
	width := (b.width - 2*pageMargin - (cardColumns-1)*cardGap) / cardColumns
	height := (b.height - pageTop - pageMargin - (cardRows-1)*cardGap) / cardRows
	box := scene.Rect{X: pageMargin + float64(place%cardColumns)*(width+cardGap), Y: pageTop + float64(place/cardColumns)*(height+cardGap), W: width, H: height}
	b.SetDrawColor(120, 120, 120)
	b.RoundedRect(box.X, box.Y, box.W, box.H, 3, "1234", "D")

	inner := box.Inset(cardPadding)
	b.line(numbered(c), bold, 12, inner.X, inner.Y+3.5, inner.W)
	b.addRank(c, inner, 10)
	inner.H -= b.addCaption(c, inner.X, inner.Y+inner.H-5, inner.W, 3)
	b.addBoard(c.Board, scene.Print, scene.Rect{X: inner.X, Y: inner.Y + 6.5, W: inner.W, H: inner.H - 12})
}

func (b *booklet) addSolutions(cards []card) {
	const leading, movesPerLine = 5.0, 15
	room := b.width - 2*pageMargin
	b.AddPage()
	b.line("Solutions", bold, 14, pageMargin, b.GetY()+4, room)
	b.line("A move names the piece, its direction and how many squares it goes.", regular, 9, pageMargin, b.GetY()+10, room)
	b.Ln(14)
	for _, c := range cards {
		if b.GetY() > b.height-pageMargin-5*leading {
			b.AddPage()
		}
		b.line(numbered(c), bold, 10, pageMargin, b.GetY()+leading, room-30)
		b.rightLine(c.par(), regular, 10, b.width-pageMargin, b.GetY()+leading)
		b.Ln(leading + 1)
		b.SetFont(mono, "", 11)
		for row := range slices.Chunk(arrowsOf(c), movesPerLine) {
			b.CellFormat(room, leading, strings.Join(row, "  "), "", 1, "L", false, 0, "")
		}
		b.Ln(1.5)
	}
}
