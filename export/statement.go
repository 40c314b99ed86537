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

	"gridlock/internal/scene"
)

// A statement is written once, as paragraphs with "## " headings and `code`,
// and set both as TeX for Kattis and as HTML for DOMjudge.
var codeSpan = regexp.MustCompile("`([^`]*)`")

func (k *kattisPackage) addStatement(context.Context) error {
	var picture bytes.Buffer
	if err := png.Encode(&picture, scene.BoardPicture(k.samples[0].Board, scene.Light).Image(600)); err != nil {
		return err
	}
	text, _ := k.source("statement.txt")
	paragraphs := strings.Split(strings.TrimSpace(text), "\n\n")
	k.add("problem_statement/problem.en.tex", k.texStatement(paragraphs))
	k.add("problem_statement/board.png", picture.String())
	k.add("problem.html", k.htmlStatement(paragraphs, picture.Bytes()))
	return nil
}

const pictureCaption = "The board of sample 1."

var texEscaper = strings.NewReplacer(
	`\`, `\textbackslash{}`, `{`, `\{`, `}`, `\}`, `$`, `\$`, `&`, `\&`, `#`, `\#`, `%`, `\%`, `_`, `\_`,
	`^`, `\textasciicircum{}`, `~`, `\textasciitilde{}`, `<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`,
	"--", "-{}-", "`", "{`}", "''", "'{}'", // ligatures
)

func (k *kattisPackage) texStatement(paragraphs []string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "\\problemname{%s}\n%%%% plainproblemname: %s\n\n\\illustration{0.3}{board.png}{%s}\n",
		texEscaper.Replace(k.title()), k.title(), pictureCaption)
	for _, p := range paragraphs {
		if heading, ok := strings.CutPrefix(p, "## "); ok {
			p = `\section*{` + heading + "}"
		}
		out.WriteString(codeSpan.ReplaceAllString(p, `\texttt{$1}`) + "\n\n")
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

func (k *kattisPackage) htmlStatement(paragraphs []string, picture []byte) string {
	var out strings.Builder
	fmt.Fprintf(&out, htmlHead, html.EscapeString(k.title()), pictureCaption, base64.StdEncoding.EncodeToString(picture))
	for _, p := range paragraphs {
		if heading, ok := strings.CutPrefix(p, "## "); ok {
			fmt.Fprintf(&out, "<h2>%s</h2>\n", heading)
		} else {
			fmt.Fprintf(&out, "<p>%s</p>\n", codeSpan.ReplaceAllString(html.EscapeString(p), "<code>$1</code>"))
		}
	}
	for i, c := range k.samples {
		fmt.Fprintf(&out, "<table>\n<tr><th>Sample input %d</th><th>Sample output %[1]d</th></tr>\n<tr><td><pre>%s</pre></td><td><pre>%s</pre></td></tr>\n</table>\n",
			i+1, c.Board.Grid(), c.Solution.Answer())
	}
	return out.String() + "</body>\n</html>\n"
}
