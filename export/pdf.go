package export

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/explain"
	"gridlock/internal/design/pacing"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// Layouts lists the layouts of a PDF.
func Layouts() []string { return []string{"booklet", "cards", "worksheet"} }

var layouts = []func(*booklet, []card){(*booklet).addBooklet, (*booklet).addDeck, (*booklet).addWorksheet}

// Papers lists the paper sizes of a booklet.
func Papers() []string { return []string{"A4", "Letter"} }

// The page, in millimetres.
const (
	pageMargin  = 15.0
	pageTop     = 31.0
	cardPadding = 4.0
)

const (
	regular = "regular"
	bold    = "bold"
	mono    = "mono"
)

type booklet struct {
	*fpdf.Fpdf
	*Options
	ctx           context.Context
	font          fontCheck
	width, height float64
	cutShort      []string // the cards whose caption or hint did not fit
	title         string
}

func (j *job) writePDF(ctx context.Context) error {
	cards, err := j.cards(ctx)
	if err != nil {
		return err
	}
	b := newBooklet(j.Paper, j.title(), phrase.OneLine(j.Author))
	b.Options, b.ctx = &j.Options, ctx
	layouts[slices.Index(Layouts(), j.Layout)](b, cards)
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := j.writeSingle(ctx, ".pdf", b.Output); err != nil {
		return err
	}
	for _, c := range cards {
		if !c.hasPar() {
			j.warnf("the card for %s says %q", c.title(), c.par())
		}
	}
	if b.cutShort != nil {
		j.warnf("a caption or hint was too long, and was cut short, for %s", phrase.Several(slices.Compact(b.cutShort)))
	}
	b.font.report(j)
	return nil
}

func newBooklet(paper, title, author string) *booklet {
	b := &booklet{Fpdf: fpdf.New("P", "mm", paper, ""), title: title}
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

// line writes text from x along a baseline. Text that is wider than room is shrunk, and then cut short.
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
	if chapter := cards[0].Chapter; chapter != "" {
		b.SetFont(bold, "", 12)
		room := min(b.GetStringWidth(b.font.printable(chapter)), 70)
		b.line(chapter, bold, 12, b.width-pageMargin-room, 11, room+0.1)
	}
	for i, rules := range rulesFor(cards) {
		b.line(rules, regular, 8.5, pageMargin, pageTop-7+4*float64(i), b.width-2*pageMargin)
	}
}

// addRank writes the tier and par along the bottom of a box.
func (b *booklet) addRank(c card, inner scene.Rect, size float64) {
	bottom, par := inner.Y+inner.H, c.verdict.Count()
	if c.hasPar() {
		b.addPips(slices.Index(model.Tiers(), c.verdict.Tier), inner.X, bottom-1.2)
		b.line(phrase.Capital(string(c.verdict.Tier)), regular, size, inner.X+14, bottom, inner.W/2)
		par = "Par " + par
	}
	if !b.HidePar {
		b.rightLine(par, bold, size, inner.X+inner.W, bottom)
	}
}

func (b *booklet) addBoard(board model.Board, palette *scene.Palette, box scene.Rect) {
	bounds := scene.Bounds(board)
	scale := min(box.H/bounds.H, box.W/bounds.W)
	b.draw(scene.Board(board, palette).Placed(scene.Point{X: box.Centre().X - bounds.Centre().X*scale, Y: box.Centre().Y - bounds.Centre().Y*scale}, scale))
}

// addCaption writes a card's caption and any hint, each in at most maxLines lines, ending
// on the baseline bottom. It returns their height.
func (b *booklet) addCaption(c card, x, bottom, width float64, maxLines int) float64 {
	const size, leading = 8, 3.4
	texts := []string{c.Caption}
	if b.Hints && strings.TrimSpace(c.Notes) != "" {
		texts = append(texts, "Hint: "+strings.TrimSpace(c.Notes))
	}
	b.SetFont(regular, "", size)
	var lines []string
	for _, text := range texts {
		wrapped := b.SplitText(b.font.printable(strings.TrimSpace(phrase.OneLine(text))), width)
		if len(wrapped) > maxLines {
			wrapped, b.cutShort = append(wrapped[:maxLines-1], wrapped[maxLines-1]+"…"), append(b.cutShort, c.title())
		}
		lines = append(lines, wrapped...)
	}
	for i, text := range lines {
		b.line(text, regular, size, x, bottom-leading*float64(len(lines)-1-i), width)
	}
	return leading*float64(len(lines)) + float64(min(len(lines), 1))
}

// pages splits the cards into pages. Each chapter starts a new page.
func (b *booklet) pages(cards []card, perPage int) iter.Seq[[]card] {
	return func(yield func([]card) bool) {
		for _, chapter := range pacing.Chapters(len(cards), func(i int) string { return cards[i].Chapter }) {
			for page := range slices.Chunk(cards[chapter.From:chapter.To], perPage) {
				if b.ctx.Err() != nil || !yield(page) {
					return
				}
			}
		}
	}
}

func arrowsOf(c card) []string {
	return lists.Map(explain.Steps(c.solution), func(s explain.Step) string { return phrase.Arrow(s.Move) })
}

// numbered adds a card's place in the pack to a name that has no number of its own.
func numbered(c card) string {
	if title := []rune(c.title()); c.Name == "" || unicode.IsDigit(title[0]) || strings.HasSuffix(string(title), " "+strconv.Itoa(c.index+1)) {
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
		if s.Fill.A < 0xFF {
			b.SetAlpha(float64(s.Fill.A)/0xFF, "Normal")
		}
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
		if s.Fill.A < 0xFF {
			b.SetAlpha(1, "Normal")
		}
	}
}
