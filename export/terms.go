package export

import (
	"fmt"
	"math"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/judging/submission"
	"gridlock/model"
)

// A paragraph of a statement is written once, and set as TeX, HTML or PDF.
type paragraph struct {
	heading bool
	spans   []string // text and code in turn
}

func ours(text string) paragraph {
	title, isHeading := strings.CutPrefix(text, "## ")
	return paragraph{isHeading, strings.Split(title, "`")}
}

// theirs keeps a user's text as it is.
func theirs(text string) paragraph { return paragraph{spans: []string{text}} }

// set writes the spans, each kind in its own way.
func (p paragraph) set(escape func(string) string, beforeCode, afterCode string) string {
	var out strings.Builder
	for i, span := range p.spans {
		if i%2 == 1 {
			out.WriteString(beforeCode + escape(span) + afterCode)
		} else {
			out.WriteString(escape(span))
		}
	}
	return out.String()
}

const (
	streams = "Your program reads one case from standard input, and writes its answer to standard output with no prompt or other text."

	marksHeading, wordsHeading = "Marks", "Notes"
)

// paragraphs is the statement. A handout also has what a judge's own pages would say.
func (p *problem) paragraphs(handout bool) (all []paragraph) {
	for text := range strings.SplitSeq(strings.TrimSpace(p.written("statement.txt", mistake.Mistake{})), "\n\n") {
		all = append(all, ours(text))
	}
	if handout {
		all = append(all, ours(streams))
	}
	if handout && p.Problem != nil {
		all = append(all, ours("## Limits"), ours(p.limitsInWords()))
	}
	if p.Homework() {
		all = append(append(all, ours("## "+marksHeading)), p.marksInWords()...)
	}
	if words := strings.TrimSpace(p.Stated().Words); words != "" {
		all = append(all, ours("## "+wordsHeading))
		for line := range strings.Lines(words) {
			if line = strings.TrimSpace(phrase.OneLine(line)); line != "" {
				all = append(all, theirs(line))
			}
		}
	}
	return all
}

func (p *problem) limitsInWords() string {
	text := fmt.Sprintf("For each case, your program may use %g s of processor time and %s MiB of memory.", p.limit.Seconds(), phrase.Number(p.Memory()>>20))
	if p.Homework() && (p.Format == Statement || p.Format == Gradescope) { // any other judge has its own
		text += " Write it in " + submission.LanguageNames() + ", with the standard library alone."
	}
	return text
}

func (p *problem) marksInWords() []paragraph {
	slips := "a prompt, an extra line, the wrong letter case, a direction spelled out or a wrong count line"
	if p.Game == model.Lunar {
		slips = "a prompt, an extra line, the wrong letter case, a missing blank line or another of several shortest solutions"
	}
	credit := ours(fmt.Sprintf("A right answer earns all of a case's share. A shortest solution with a slip of form, such as %s, earns %g%% of it. "+
		"A solution that is legal but longer earns %g%% of it, times the fewest moves divided by yours. Anything else earns nothing.",
		slips, 100*judge.SlipCredit, 100*judge.LongerCredit))
	if p.groups[0].Name == "" {
		return []paragraph{ours("Each secret case has an equal share of 100 points. The samples earn none."), credit}
	}
	var shares []string
	for _, g := range p.groups {
		shares = append(shares, fmt.Sprintf("%s (%g)", phrase.OneLine(g.Name), math.Round(10*g.Points)/10))
	}
	return []paragraph{theirs("The secret cases are in groups, which are worth 100 points together: " + phrase.List(shares) + ". The cases of a group share its points equally, and the samples earn none."), credit}
}
