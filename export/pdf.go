package export

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"gridlock/internal/phrase"
	"gridlock/internal/scene"
	"gridlock/model"
)

var pdfFormat = Description{
	Format: PDF, Title: "Booklet to print (PDF)", About: "Six cards to a page with name, tier and par, and the solutions at the back.",
	Shape: OneFile, Extension: ".pdf", Settings: []*Setting{titleSetting, authorSetting, paperSetting}, write: (*job).writePDF,
}

var paperSetting = textSetting(Setting{Name: "paper", Label: "Paper", Help: "the paper", Choices: Papers()},
	func(o *Options) *string { return &o.Paper })

// Papers lists the paper sizes of a booklet.
func Papers() []string { return []string{"A4", "Letter"} }

// The page, in millimetres.
const (
	pageMargin   = 15.0
	pageTop      = 31.0
	cardGap      = 5.0
	cardPadding  = 4.0
	cardColumns  = 2
	cardRows     = 3
	cardsPerPage = cardColumns * cardRows

	maxCards = 5000 // the PDF is built in memory
)

const (
	regular = "regular"
	bold    = "bold"
	mono    = "mono"
)

type booklet struct {
	*fpdf.Fpdf
	font          fontCheck
	width, height float64
}

func (j *job) writePDF(ctx context.Context) error {
	if len(j.pack.Puzzles) > maxCards {
		return fmt.Errorf("a booklet holds at most %s; export fewer", phrase.Count(maxCards, "puzzle"))
	}
	cards, err := j.cards(ctx)
	if err != nil {
		return err
	}
	b := newBooklet(j.Paper, j.title(), phrase.OneLine(j.Author))
	for i, c := range cards {
		if err := ctx.Err(); err != nil {
			return err
		}
		if i%cardsPerPage == 0 {
			b.addPageFor(cards[i:min(i+cardsPerPage, len(cards))])
		}
		b.addCard(c, i%cardsPerPage)
	}
	b.addSolutions(cards)
	if err := j.writeSingle(ctx, b.Output); err != nil {
		return err
	}
	for _, c := range cards {
		if c.solution.Count() < 1 {
			j.warnf("the card for %s says %q", c.title(), c.par())
		}
	}
	b.font.report(j)
	return nil
}

func newBooklet(paper, title, author string) *booklet {
	b := &booklet{Fpdf: fpdf.New("P", "mm", paper, "")}
	b.width, b.height = b.GetPageSize()
	b.SetCatalogSort(true)
	b.SetCreationDate(fixedDate)
	b.SetModificationDate(fixedDate)
	b.SetTitle(b.font.printable(title), true)
	b.SetAuthor(b.font.printable(author), true)
	for name, ttf := range map[string][]byte{regular: goregular.TTF, bold: gobold.TTF, mono: gomono.TTF} {
		b.AddUTF8FontFromBytes(name, "", slices.Clone(ttf)) // fpdf writes into its font data
	}
	b.SetMargins(pageMargin, pageTop, pageMargin)
	b.SetAutoPageBreak(true, pageMargin+3)
	b.SetCellMargin(0)
	b.SetHeaderFuncMode(func() {
		b.line(title, bold, 17, pageMargin, 18, b.width-2*pageMargin)
		b.line(author, regular, 9, pageMargin, b.height-9, b.width-4*pageMargin)
		b.rightLine(strconv.Itoa(b.PageNo()), regular, 9, b.width-pageMargin, b.height-9)
	}, true)
	return b
}

// line writes text from x along a baseline, smaller or shorter if it must be.
func (b *booklet) line(text, font string, size, x, y, room float64) {
	runes := []rune(b.font.printable(text))
	b.SetFont(font, "", size)
	b.SetFontSize(max(size*min(1, room/b.GetStringWidth(string(runes))), 0.75*size))
	text = string(runes)
	for n := min(len(runes), 300); b.GetStringWidth(text) > room+0.01; n-- {
		text = string(runes[:n]) + "…"
	}
	b.SetFillColor(0, 0, 0)
	b.Text(x, y, text)
}

func (b *booklet) rightLine(text, font string, size, right, y float64) {
	b.SetFont(font, "", size)
	width := b.GetStringWidth(text)
	b.line(text, font, size, right-width, y, width)
}

// addPageFor starts a page with the rules that its cards need.
func (b *booklet) addPageFor(cards []card) {
	b.AddPage()
	for i, rules := range rulesFor(cards) {
		b.line(rules, regular, 8.5, pageMargin, pageTop-7+4*float64(i), b.width-2*pageMargin)
	}
}

func (b *booklet) addCard(c card, place int) {
	width := (b.width - 2*pageMargin - (cardColumns-1)*cardGap) / cardColumns
	height := (b.height - pageTop - pageMargin - (cardRows-1)*cardGap) / cardRows
	box := scene.Rect{X: pageMargin + float64(place%cardColumns)*(width+cardGap), Y: pageTop + float64(place/cardColumns)*(height+cardGap), W: width, H: height}
	b.SetDrawColor(120, 120, 120)
	b.RoundedRect(box.X, box.Y, box.W, box.H, 3, "1234", "D")

	inner := box.Inset(cardPadding)
	bottom := inner.Y + inner.H
	b.line(numbered(c), bold, 12, inner.X, inner.Y+3.5, inner.W)
	if count := c.solution.Count(); count > 0 {
		tier := c.tier()
		b.addPips(slices.Index(model.Tiers(), tier), inner.X, bottom-1.2)
		b.line(phrase.Capital(string(tier)), regular, 10, inner.X+14, bottom, inner.W/2)
		b.rightLine("Par "+c.par(), bold, 10, inner.X+inner.W, bottom)
	} else {
		b.rightLine(phrase.Capital(c.par()), bold, 10, inner.X+inner.W, bottom)
	}
	bounds := scene.Bounds(c.Board)
	scale := min((inner.H-12)/bounds.H, inner.W/bounds.W)
	b.draw(scene.Board(c.Board, scene.Print).Placed(scene.Point{X: box.Centre().X - bounds.Centre().X*scale, Y: inner.Y + 0.5 + inner.H/2 - bounds.Centre().Y*scale}, scale))
}

func numbered(c card) string {
	if c.Name == "" {
		return c.title()
	}
	return fmt.Sprintf("%d. %s", c.index+1, c.title())
}

// addPips shows a tier without colour: one filled dot for each rank.
func (b *booklet) addPips(rank int, x, y float64) {
	b.SetDrawColor(0, 0, 0)
	for i := range model.Tiers() {
		style := "D"
		if i <= rank {
			style = "FD"
		}
		b.Circle(x+1.1+float64(i)*3.1, y, 1.1, style)
	}
}

func (b *booklet) draw(d scene.Drawing) {
	for _, s := range d {
		b.SetFillColor(int(s.Fill.R), int(s.Fill.G), int(s.Fill.B))
		for _, loop := range s.Loops {
			b.MoveTo(loop.Start().X, loop.Start().Y)
			for _, c := range loop {
				if c.Straight() {
					b.LineTo(c.To.X, c.To.Y)
				} else {
					b.CurveBezierCubicTo(c.Control1.X, c.Control1.Y, c.Control2.X, c.Control2.Y, c.To.X, c.To.Y)
				}
			}
			b.ClosePath()
		}
		b.DrawPath("F")
	}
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
		var moves []string
		for _, m := range model.Join(c.solution.Moves) {
			moves = append(moves, phrase.Arrow(m))
		}
		b.SetFont(mono, "", 11)
		for row := range slices.Chunk(moves, movesPerLine) {
			b.CellFormat(room, leading, strings.Join(row, "  "), "", 1, "L", false, 0, "")
		}
		b.Ln(1.5)
	}
}
