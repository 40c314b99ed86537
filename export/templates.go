package export

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

// sources has, in kattis/GAME, the statement, a validator and solutions, all as templates.
// The checkers and testlib's validator are put together from the parts in cpp.
//
//go:embed kattis cpp gradescope
var sources embed.FS

// source is empty for a file that we do not have.
func source(elem ...string) string {
	text, _ := fs.ReadFile(sources, path.Join(elem...))
	return string(text)
}

// A filling is what a template is written for.
type filling struct {
	judge.Statement
	mistake.Mistake
}

func (f filling) Slides() bool { return f.Game == model.Rush && f.Metric() == model.Slides }

// Order is the directions' initials, for a mistake of their order.
func (f filling) Order() string {
	if order, is := strings.CutPrefix(f.ID, "order-"); is {
		return strings.ToUpper(order)
	}
	return ""
}

func (f filling) PositionsInWords() string { return phrase.Number(f.Stated().Positions) }

// Squares is what a row may hold, as the inside of a pattern's brackets.
func (f filling) Squares() string {
	squares := ".a-z"
	if f.Capitals() {
		squares += "A-WYZ"
	}
	if f.Stated().Walls > 0 {
		squares += "#"
	}
	return squares
}

// Heads lists the first lines that an input may have, as C++ and Python quote them.
func (f filling) Heads() string { return strings.Join(f.heads(`"`), ", ") }

func (f filling) HeadsInWords() string { return strings.Join(f.heads("`"), " or ") }

func (f filling) heads(quote string) (heads []string) {
	for _, lot := range f.Lots() {
		heads = append(heads, quote+judge.Head(lot)+quote)
	}
	return slices.Compact(heads)
}

// written fills in one of the game's templates, for the statement and with a mistake or none.
func (p *problem) written(name string, m mistake.Mistake) string {
	var out strings.Builder
	if err := template.Must(template.New(name).Parse(source("kattis", string(p.Game), name))).Execute(&out, filling{p.Statement, m}); err != nil {
		panic(err) // tests run them all
	}
	return out.String()
}

var localInclude = regexp.MustCompile(`(?m)^#include "(\w+\.h)"$`)

// program makes one file of a C++ program and those headers that are ours, under the macros that it asks about.
func (p *problem) program(name string) string {
	text := localInclude.ReplaceAllStringFunc(source("cpp", name), func(line string) string {
		header := localInclude.FindStringSubmatch(line)[1]
		return cmp.Or(source("cpp", header), source("cpp", string(p.Game), header), line)
	})
	f, defines := filling{Statement: p.Statement}, ""
	define := func(when bool, macro, value string) {
		if when && strings.Contains(text, macro) {
			defines += strings.TrimSpace("#define "+macro+" "+value) + "\n"
		}
	}
	define(f.Conventional, "CONVENTIONAL", "")
	define(f.Slides(), "SLIDES", "")
	define(f.Homework(), "CREDIT", "")
	define(f.Homework(), "SLIP_CREDIT", fmt.Sprint(judge.SlipCredit))
	define(f.Homework(), "LONGER_CREDIT", fmt.Sprint(judge.LongerCredit))
	define(f.Headed(), "HEADS", f.Heads())
	define(f.Headed(), "SQUARES", strconv.Quote(f.Squares()))
	define(f.Headed(), "MOST_WALLS", strconv.Itoa(f.Stated().Walls))
	define(f.Stated().Positions > 0, "MOST_POSITIONS", strconv.Itoa(f.Stated().Positions))
	return defines + text
}
