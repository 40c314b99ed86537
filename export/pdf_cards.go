package export

import (
	"fmt"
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
	movesHeight   = 54.0 // on a back, between the heading and the longest rules
)

// addDeck follows each page of faces with their backs, mirrored, so that they line up
// when the paper is turned on its long edge.
func (b *booklet) addDeck(cards []card) {
	b.SetHeaderFuncMode(func() {}, true)
	b.SetAutoPageBreak(false, 0)
	rows := 10 // of moves on every back; more rows mean smaller type, and ten rows leave room for three columns
	for _, c := range cards {
		for moves := len(arrowsOf(c)); rows*(rows*3/10) < moves; {
			rows++
		}
	}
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
			b.addBack(c, b.slot(i/deckSide, deckSide-1-i%deckSide), rows)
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

// addBack numbers the moves down each column, above the rules.
func (b *booklet) addBack(c card, box scene.Rect, rows int) {
	room, leading := b.addBanner(c, box, "Solution: "+c.par()), movesHeight/float64(rows)
	width, digits := room.W/float64(rows*3/10), len(fmt.Sprint(rows*(rows*3/10)))
	for i, move := range arrowsOf(c) {
		x, y := room.X+float64(i/rows)*width, room.Y+(float64(i%rows)+0.8)*leading
		b.SetTextColor(110, 110, 110)
		b.line(fmt.Sprintf("%*d", digits, i+1), mono, 1.9*leading, x, y, width)
		b.SetTextColor(0, 0, 0)
		b.line(move, mono, 1.9*leading, x+(float64(digits)+0.6)*b.GetStringWidth("0"), y, width)
	}
	const size, step = 6.5, 2.8
	_, rules, _ := strings.Cut(rulesFor([]card{c})[0], ": ")
	b.SetFont(regular, "", size)
	lines := b.SplitText(rules, room.W)
	for i, line := range lines {
		b.line(line, regular, size, room.X, room.Y+room.H-step*float64(len(lines)-1-i), room.W)
	}
}
