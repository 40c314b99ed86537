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

	"gridlock/internal/mistake"
	"gridlock/internal/safefile"
	"gridlock/internal/scene"
)

func (j *job) writeStatement(ctx context.Context) error {
	p, err := j.newProblem(ctx)
	if err != nil {
		return err
	}
	return j.writeSingle(ctx, safefile.Bytes([]byte(p.htmlStatement(p.picture()))))
}

// A statement is written once, as paragraphs with "## " headings and `code`,
// and set both as TeX for Kattis and as HTML for the others.
var codeSpan = regexp.MustCompile("`([^`]*)`")

func (p *problem) paragraphs() []string {
	return strings.Split(strings.TrimSpace(p.written("statement.txt", mistake.Mistake{})), "\n\n")
}

func (p *problem) picture() []byte {
	var picture bytes.Buffer
	_ = png.Encode(&picture, scene.BoardPicture(p.samples[0].Board, scene.Light).Image(600)) // a buffer takes any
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
	for _, text := range p.paragraphs() {
		if heading, ok := strings.CutPrefix(text, "## "); ok {
			text = `\section*{` + heading + "}"
		}
		out.WriteString(codeSpan.ReplaceAllString(text, `\texttt{$1}`) + "\n\n")
	}
	return strings.TrimSuffix(out.String(), "\n")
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
	for _, text := range p.paragraphs() {
		if heading, ok := strings.CutPrefix(text, "## "); ok {
			fmt.Fprintf(&out, "<h2>%s</h2>\n", heading)
		} else {
			fmt.Fprintf(&out, "<p>%s</p>\n", codeSpan.ReplaceAllString(html.EscapeString(text), "<code>$1</code>"))
		}
	}
	out.WriteString("<p>Your program reads one case from standard input, and writes its answer to standard output with no prompt or other text.</p>\n")
	for i, c := range p.samples {
		fmt.Fprintf(&out, "<table>\n<tr><th>Sample input %d</th><th>Sample output %[1]d</th></tr>\n<tr><td><pre>%s</pre></td><td><pre>%s</pre></td></tr>\n</table>\n",
			i+1, c.Board.Grid(), c.Solution.Answer())
	}
	return out.String() + "</body>\n</html>\n"
}
