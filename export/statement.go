package export

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"html"
	"image/png"
	"regexp"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/design/scene"
)

func (j *job) writeStatement(ctx context.Context) error {
	p, err := j.newProblem(ctx)
	if err != nil {
		return err
	}
	return j.writeSingle(ctx, ".html", safefile.Bytes([]byte(p.htmlStatement(p.picture()))))
}

func (p *problem) picture() []byte {
	var picture bytes.Buffer
	_ = png.Encode(&picture, scene.BoardPicture(p.samples[0].Board, scene.Light).Image(600)) // writing to a buffer cannot fail
	return picture.Bytes()
}

const pictureCaption = "The board of sample 1."

var texEscaper = strings.NewReplacer(
	`\`, `\textbackslash{}`, `{`, `\{`, `}`, `\}`, `$`, `\$`, `&`, `\&`, `#`, `\#`, `%`, `\%`, `_`, `\_`,
	`^`, `\textasciicircum{}`, `~`, `\textasciitilde{}`, `<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`,
	"--", "-{}-", "`", "{`}", "''", "'{}'", // ligatures
)

func (p *problem) texStatement() string {
	var out strings.Builder
	fmt.Fprintf(&out, "\\problemname{%s}\n%%%% plainproblemname: %s\n\n\\illustration{0.3}{board.png}{%s}\n",
		texEscaper.Replace(p.title()), p.title(), pictureCaption)
	for _, paragraph := range p.paragraphs(false) {
		text := paragraph.tex()
		if paragraph.heading {
			text = `\section*{` + text + "}"
		}
		out.WriteString(text + "\n\n")
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// texSections gives the text under each heading.
func (p *problem) texSections() map[string]string {
	sections, heading := map[string]string{}, ""
	for _, paragraph := range p.paragraphs(false) {
		if paragraph.heading {
			heading = paragraph.tex()
		} else {
			sections[heading] = strings.TrimSpace(sections[heading] + "\n\n" + paragraph.tex())
		}
	}
	return sections
}

func (p paragraph) tex() string { return p.format(texEscaper.Replace, `\texttt{`, "}") }

func (p *problem) pdfStatement() (string, error) {
	const size, leading, pictureSide = 10.5, 5.2, 45
	b := newBooklet(Papers()[0], p.title(), phrase.OneLine(p.Author))
	b.AddPage()
	heading := func(text string) {
		b.SetFont(bold, "", size+1.5)
		b.CellFormat(0, 2*leading, text, "", 1, "LB", false, 0, "")
		b.Ln(1.5)
	}
	const codeMark = "\x00" // never occurs in a statement
	for _, paragraph := range p.paragraphs(true) {
		text := paragraph.format(func(s string) string { return b.font.printable(strings.ReplaceAll(s, "\n", " ")) }, codeMark, codeMark)
		if paragraph.heading {
			heading(text)
			continue
		}
		font, other := regular, mono
		for word := range strings.FieldsSeq(text) { // word by word, so that a comma after code never starts a line
			if b.SetFont(mono, "", size); b.GetX()+b.GetStringWidth(word+" ") > b.width-pageMargin {
				b.Ln(leading)
			}
			for i, part := range strings.Split(word+" ", codeMark) {
				if i > 0 {
					font, other = other, font
				}
				b.SetFont(font, "", size)
				b.Write(leading, part)
			}
		}
		b.Ln(1.5 * leading)
	}
	for i, c := range p.samples {
		if b.GetY() > b.height-pageMargin-pictureSide-4*leading {
			b.AddPage()
		}
		heading(fmt.Sprintf("Sample %d: input and output", i+1))
		top := b.GetY()
		b.addBoard(c.Board, scene.Light, scene.Rect{X: b.width - pageMargin - pictureSide, Y: top, W: pictureSide, H: pictureSide})
		b.SetFillColor(0, 0, 0)
		b.SetFont(mono, "", size)
		page := b.PageNo()
		for column, text := range []string{c.Input(), c.Solution.Answer()} {
			b.SetY(top)
			b.SetX(pageMargin + 50*float64(column))
			b.MultiCell(75, leading-0.6, text, "", "L", false)
		}
		if b.PageNo() == page {
			b.SetY(max(b.GetY(), top+pictureSide))
		}
	}
	var out strings.Builder
	err := b.Output(&out)
	b.font.report(p.job)
	return out.String(), err
}

var markdownPunctuation = regexp.MustCompile(`[[:punct:]]`)

func (p *problem) markdownStatement(picture []byte) string {
	escape := func(text string) string {
		return markdownPunctuation.ReplaceAllString(strings.ReplaceAll(text, "\n", " "), `\$0`)
	}
	var out strings.Builder
	for _, paragraph := range p.paragraphs(true) {
		if paragraph.heading {
			out.WriteString("## ")
		}
		out.WriteString(paragraph.format(escape, "<code>", "</code>") + "\n\n")
	}
	for i, c := range p.samples { // Hydro shows blocks with these names side by side
		fmt.Fprintf(&out, "```input%d\n%s```\n\n```output%[1]d\n%[3]s```\n\n", i+1, c.Input(), c.Solution.Answer())
	}
	fmt.Fprintf(&out, "<img width=\"240\" alt=\"%s\" src=\"data:image/png;base64,%s\">\n", pictureCaption, base64.StdEncoding.EncodeToString(picture))
	return out.String()
}

const htmlHead = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>%[1]s</title>
<style>
body { font: 16px/1.5 sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
img { float: right; width: 30%%; margin-left: 1em }
table { width: 100%%; table-layout: fixed; border-collapse: collapse; margin: 1em 0 }
th { text-align: left }
td { border: 1px solid #999; padding: 0 .5em; vertical-align: top }
</style>
</head>
<body>
<h1>%[1]s</h1>
<img alt="%[2]s" src="data:image/png;base64,%[3]s">
`

func (p *problem) htmlStatement(picture []byte) string {
	var out strings.Builder
	fmt.Fprintf(&out, htmlHead, html.EscapeString(p.title()), pictureCaption, base64.StdEncoding.EncodeToString(picture))
	for _, paragraph := range p.paragraphs(true) {
		fmt.Fprintf(&out, "<%s>%s</%[1]s>\n", map[bool]string{true: "h2", false: "p"}[paragraph.heading], paragraph.format(html.EscapeString, "<code>", "</code>"))
	}
	for i, c := range p.samples {
		fmt.Fprintf(&out, "<table>\n<tr><th>Sample input %d</th><th>Sample output %[1]d</th></tr>\n<tr><td><pre>%s</pre></td><td><pre>%s</pre></td></tr>\n</table>\n",
			i+1, c.Input(), c.Solution.Answer())
	}
	return out.String() + "</body>\n</html>\n"
}
