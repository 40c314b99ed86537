package export

import (
	"slices"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/scene"
)

// A playing card's size in millimetres, and the number of rows and columns on a page.
const (
	playingWidth  = 63.0
	playingHeight = 88.0
	deckSide      = 3
)

// addDeck follows each page of faces with their backs, mirrored, so that they line up
// when the paper is turned on its long edge.
func (b *booklet) addDeck(cards []card) {
	b.SetHeaderFuncMode(func() {}, true)
	b.SetAutoPageBreak(false, 0)
	for page := range slices.Chunk(cards, deckSide*deckSide) { // the sheets are cut up, so chapters may share one
		if b.ctx.Err() != nil {
			return
		}
		b.AddPage()
		b.addCutMarks()
		for i, c := range page {
			b.addFace(c, b.slot(i/deckSide, i%deckSide))
		}
		b.AddPage()
		for i, c := range page {
			b.addBack(c, b.slot(i/deckSide, deckSide-1-i%deckSide))
		}
	}
}

func (b *booklet) slot(row, col int) scene.Rect {
	left, top := (b.width-deckSide*playingWidth)/2, (b.height-deckSide*playingHeight)/2
	return scene.Rect{X: left + float64(col)*playingWidth, Y: top + float64(row)*playingHeight, W: playingWidth, H: playingHeight}
}

// addCutMarks draws only in the margins, so that no line shows on a card that is cut askew.
func (b *booklet) addCutMarks() {
	const gap, length = 1, 5
	first, end := b.slot(0, 0), b.slot(deckSide, deckSide)
	b.SetDrawColor(0, 0, 0)
	for i := range deckSide + 1 {
		at := b.slot(i, i)
		b.Line(at.X, first.Y-gap, at.X, first.Y-length)
		b.Line(at.X, end.Y+gap, at.X, end.Y+length)
		b.Line(first.X-gap, at.Y, first.X-length, at.Y)
		b.Line(end.X+gap, at.Y, end.X+length, at.Y)
	}
}

// addBanner draws a card's heading under a bar in its tier's colour, and returns the space below.
func (b *booklet) addBanner(c card, box scene.Rect, aside string) scene.Rect {
	inner, colour := box.Inset(cardPadding), scene.Light.TierColour(c.verdict.Tier)
	b.SetFillColor(int(colour.R), int(colour.G), int(colour.B))
	b.RoundedRect(inner.X, inner.Y, inner.W, 1.6, 0.8, "1234", "F")
	b.line(numbered(c), bold, 12, inner.X, inner.Y+7, inner.W)
	b.line(aside, regular, 8, inner.X, inner.Y+11, inner.W)
	return scene.Rect{X: inner.X, Y: inner.Y + 13, W: inner.W, H: inner.H - 13}
}

func (b *booklet) addFace(c card, box scene.Rect) {
	room := b.addBanner(c, box, strings.TrimSuffix(b.title+" · "+phrase.OneLine(c.Chapter), " · "))
	b.addRank(c, room, 8)
	room.H -= 5 + b.addCaption(c, room.X, room.Y+room.H-5, room.W, 4)
	b.addBoard(c.Board, scene.Light, room)
}

func (b *booklet) addBack(c card, box scene.Rect) {
	room, moves := b.addBanner(c, box, "Solution: "+c.par()), arrowsOf(c)
	_, rules, _ := strings.Cut(rulesFor([]card{c})[0], ": ")
	room.H -= b.addSmallPrint(rules, room)
	columns := 4
	for float64((len(moves)+columns-1)/columns)*room.W/float64(columns)*0.58 > room.H { // a move is nearly twice as wide as it is high
		columns++
	}
	width := room.W / float64(columns)
	for i, move := range moves {
		b.line(move, mono, width*1.1, room.X+float64(i%columns)*width, room.Y+(float64(i/columns)+0.8)*width*0.58, width)
	}
}

// addSmallPrint sets text at the foot of a box, and returns the height that it takes.
func (b *booklet) addSmallPrint(text string, box scene.Rect) float64 {
	const size, leading = 6.5, 2.8
	b.SetFont(regular, "", size)
	lines := b.SplitText(text, box.W)
	for i, line := range lines {
		b.line(line, regular, size, box.X, box.Y+box.H-leading*float64(len(lines)-1-i), box.W)
	}
	return leading*float64(len(lines)) + 1
}
