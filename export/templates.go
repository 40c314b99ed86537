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

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

// sources has, in kattis/GAME, the statement, a validator and solutions, all as templates.
// The checkers and testlib's validator are put together from the parts in cpp. The playable page is in page.
//
//go:embed kattis cpp gradescope page/*.html page/*.css page/*.js
var sources embed.FS

// source gives an embedded file, or "" if there is none.
func source(elem ...string) string {
	text, _ := fs.ReadFile(sources, path.Join(elem...))
	return string(text)
}

// A templateData is the statement, and any mistake, that a template is filled in for.
type templateData struct {
	judge.Statement
	mistake.Mistake
}

func (f templateData) Slides() bool { return f.Game == model.Rush && f.Metric() == model.Slides }

// Order gives the directions' initials in the wrong order, if that is the mistake.
func (f templateData) Order() string {
	if order, is := strings.CutPrefix(f.ID, "order-"); is {
		return strings.ToUpper(order)
	}
	return ""
}

func (f templateData) PositionsInWords() string { return phrase.Number(f.Stated().Positions) }

// Squares lists the characters that a row may hold, as a regular expression's character class without brackets.
func (f templateData) Squares() string {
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
func (f templateData) Heads() string { return strings.Join(f.heads(`"`), ", ") }

func (f templateData) HeadsInWords() string { return strings.Join(f.heads("`"), " or ") }

func (f templateData) heads(quote string) []string {
	return slices.Compact(lists.Map(f.Lots(), func(lot model.Variant) string { return quote + judge.Header(lot) + quote }))
}

// fillTemplate fills in one of the game's templates. The mistake may be the zero one.
func (p *problem) fillTemplate(name string, m mistake.Mistake) string {
	var out strings.Builder
	if err := template.Must(template.New(name).Parse(source("kattis", string(p.Game), name))).Execute(&out, templateData{p.Statement, m}); err != nil {
		panic(err) // tests run them all
	}
	return out.String()
}

var localInclude = regexp.MustCompile(`(?m)^#include "(\w+\.h)"$`)

// cppProgram joins a C++ program and our headers into one file, and defines the macros that it uses.
func (p *problem) cppProgram(name string) string {
	text := localInclude.ReplaceAllStringFunc(source("cpp", name), func(line string) string {
		header := localInclude.FindStringSubmatch(line)[1]
		return cmp.Or(source("cpp", header), source("cpp", string(p.Game), header), line)
	})
	f, defines := templateData{Statement: p.Statement}, ""
	define := func(when bool, macro, value string) {
		if when && strings.Contains(text, macro) {
			defines += strings.TrimSpace("#define "+macro+" "+value) + "\n"
		}
	}
	define(f.Conventional, "CONVENTIONAL", "")
	define(f.Slides(), "SLIDES", "")
	define(p.weighted(), "CREDIT", "")
	define(p.weighted(), "SLIP_CREDIT", fmt.Sprint(f.Rates().Slip))
	define(p.weighted(), "LONGER_CREDIT", fmt.Sprint(f.Rates().Longer))
	define(p.weighted() && f.Stated().Credit != nil, "STATED_RATES", "")
	define(f.HasHeader(), "HEADS", f.Heads())
	define(f.HasHeader(), "SQUARES", strconv.Quote(f.Squares()))
	define(f.HasHeader(), "MOST_WALLS", strconv.Itoa(f.Stated().Walls))
	define(f.Stated().Positions > 0, "MOST_POSITIONS", strconv.Itoa(f.Stated().Positions))
	return defines + text
}
