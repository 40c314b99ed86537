package export

import "gridlock/internal/design/scene"

const (
	tasksPerPage = 4
	nameHeight   = 11.0
	ruling       = 8.0
)

func (b *booklet) addWorksheet(cards []card) {
	width := b.width - 2*pageMargin
	height := (b.height - pageTop - nameHeight - pageMargin) / tasksPerPage
	for page := range b.pages(cards, tasksPerPage) {
		b.addPageFor(page)
		b.SetDrawColor(150, 150, 150)
		b.line("Name", regular, 10, pageMargin, pageTop+6, 12)
		b.Line(pageMargin+12, pageTop+6.5, pageMargin+width*0.55, pageTop+6.5)
		b.line("Write each move as piece, arrow and squares: A→2", regular, 8.5, pageMargin+width*0.58, pageTop+6, width*0.42)
		for i, c := range page {
			b.addTask(c, scene.Rect{X: pageMargin, Y: pageTop + nameHeight + float64(i)*height, W: width, H: height - 4})
		}
	}
	b.addSolutions(cards)
}

func (b *booklet) addTask(c card, box scene.Rect) {
	b.addBoard(c.Board, scene.Print, scene.Rect{X: box.X, Y: box.Y, W: box.H, H: box.H})
	left, right := box.X+box.H+6, box.X+box.W
	b.line(numbered(c), bold, 12, left, box.Y+4, right-left-32)
	if !b.HidePar {
		b.rightLine(c.verdict.Count(), regular, 10, right, box.Y+4)
	}
	bottom := box.Y + box.H - b.addCaption(c, left, box.Y+box.H, right-left, 3)
	b.SetDrawColor(190, 190, 190)
	for y := box.Y + 4 + ruling; y <= bottom; y += ruling {
		b.Line(left, y, right, y)
	}
}
