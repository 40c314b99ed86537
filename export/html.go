package export

import (
	"context"
	"fmt"
	"html/template"
	"image/color"
	"io"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/explain"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// The scripts share one scope, in this order.
var pageScripts = []string{"rules", "search", "untitled", "progress", "art", "board", "game", "menu", "main"}

// pageData is the Data of page/rules.js.
type pageData struct {
	Title  string      `json:"title"`
	Slug   string      `json:"slug"`
	Final  bool        `json:"final"`
	Levels []pageLevel `json:"levels"`
	Rules  []string    `json:"rules"`
	Art    art         `json:"art"`
}

type pageLevel struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Chapter string       `json:"chapter"`
	Caption string       `json:"caption,omitempty"`
	Game    model.Game   `json:"game"`
	Board   []string     `json:"board"`
	Goal    [2]int       `json:"goal"`
	Metric  model.Metric `json:"metric"`
	Unit    string       `json:"unit"`
	Par     int          `json:"par"`
	Rules   int          `json:"rules"`
	// Sprites has the ground's sprite, and then each piece's in the order of Letters.
	Sprites  []int  `json:"sprites"`
	Letters  string `json:"letters"`
	Solution string `json:"solution"`
}

func (j *job) writeHTML(ctx context.Context) error {
	cards, err := j.levels(ctx)
	if err != nil {
		return err
	}
	data := pageData{Title: j.title(), Slug: phrase.Slug(j.title(), "levels"), Final: j.Final}
	data.Levels = lists.Map(cards, data.level)
	scripts := lists.Map(pageScripts, func(name string) string { return source("page", name+".js") })
	page := struct {
		Data           pageData
		Author         string
		Colours, Style template.CSS
		Script         template.JS
	}{data, phrase.OneLine(j.Author), pageColours(), template.CSS(source("page", "style.css")), template.JS(strings.Join(scripts, ""))}
	return j.writeSingle(ctx, ".html", func(w io.Writer) error {
		return template.Must(template.ParseFS(sources, "page/index.html")).Execute(w, page)
	})
}

func (d *pageData) level(c card) pageLevel {
	b, goal := c.Board, c.Board.Goal()[0]
	l := pageLevel{
		ID: playtest.ID(b), Name: c.title(), Chapter: c.Chapter, Caption: c.Caption, Game: b.Game(), Board: b.Rows(), Goal: [2]int{goal.Row, goal.Col},
		Metric: c.solution.Metric, Unit: phrase.Unit(b.Game(), c.solution.Metric), Par: c.solution.Count(), Rules: intern(&d.Rules, rulesFor([]card{c})[0]),
	}
	l.Sprites = append(l.Sprites, d.Art.sprite(func(p *scene.Palette) scene.Drawing { return scene.Ground(b, p) }))
	for _, piece := range b.Pieces() {
		l.Letters += string(piece.Letter)
		l.Sprites = append(l.Sprites, d.Art.sprite(func(p *scene.Palette) scene.Drawing { return scene.Piece(b, piece, p) }))
	}
	for _, m := range explain.InOrder(c.solution).Moves {
		l.Solution += fmt.Sprintf("%c%c%d", m.Piece, m.Direction.String()[0], m.Distance)
	}
	return l
}

// art holds each outline, colour and sprite once, however many levels show it.
type art struct {
	Paths   []string `json:"paths"`
	Colours []string `json:"colours"`
	// A sprite is a path and a colour for each shape, in the light theme and then the dark theme.
	Sprites []string `json:"sprites"`
}

func (a *art) sprite(draw func(*scene.Palette) scene.Drawing) int {
	var themes []string
	for _, palette := range []*scene.Palette{scene.Light, scene.Dark} {
		shapes := lists.Map(draw(palette), func(s scene.Shape) string {
			return fmt.Sprint(intern(&a.Paths, svgPath(s)), intern(&a.Colours, cssColour(s.Fill)))
		})
		themes = append(themes, strings.Join(shapes, ","))
	}
	return intern(&a.Sprites, strings.Join(themes, "/"))
}

func intern(list *[]string, s string) int {
	if i := slices.Index(*list, s); i >= 0 {
		return i
	}
	*list = append(*list, s)
	return len(*list) - 1
}

func cssColour(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }

// tint mixes a percentage of the muted colour into the paper colour. Older browsers lack color-mix.
func tint(p *scene.Palette, percent int) string {
	mix := func(paper, muted uint8) uint8 { return uint8((int(paper)*(100-percent) + int(muted)*percent) / 100) }
	return cssColour(color.NRGBA{mix(p.Paper.R, p.Muted.R), mix(p.Paper.G, p.Muted.G), mix(p.Paper.B, p.Muted.B), 255})
}

func pageColours() template.CSS {
	var css strings.Builder
	for i, p := range []*scene.Palette{scene.Light, scene.Dark} {
		fmt.Fprintf(&css, ":root%s{--paper:%s;--ink:%s;--accent:%s;--good:%s;--bad:%s;--muted:%s;--card:%s;--raised:%s}\n", [...]string{"", ".dark"}[i],
			cssColour(p.Paper), cssColour(p.Ink), cssColour(p.Accent), cssColour(p.Good), cssColour(p.Bad), cssColour(p.Muted), tint(p, 12), tint(p, 22))
	}
	return template.CSS(css.String())
}
