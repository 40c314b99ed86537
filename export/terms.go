package export

import (
	"fmt"
	"math"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/judging/submission"
	"gridlock/model"
)

// A paragraph of a statement is written once, and formatted as TeX, HTML, Markdown or PDF.
type paragraph struct {
	heading bool
	spans   []string // text and code in turn
}

// marked reads our own markup: "## " starts a heading, and backticks enclose code.
func marked(text string) paragraph {
	title, isHeading := strings.CutPrefix(text, "## ")
	return paragraph{isHeading, strings.Split(title, "`")}
}

// literal keeps a user's text as it is.
func literal(text string) paragraph { return paragraph{spans: []string{text}} }

// format escapes the paragraph, and encloses its code in the given marks.
func (p paragraph) format(escape func(string) string, beforeCode, afterCode string) string {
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
	inputAndOutput = "Your program reads one case from standard input, and writes its answer to standard output with no prompt or other text."

	marksHeading, notesHeading = "Marks", "Notes"
)

// paragraphs gives the statement. A handout adds the limits, which a judge's own page would show.
func (p *problem) paragraphs(handout bool) []paragraph {
	all := lists.Map(strings.Split(strings.TrimSpace(p.fillTemplate("statement.txt", mistake.Mistake{})), "\n\n"), marked)
	if handout {
		all = append(all, marked(inputAndOutput))
	}
	if handout && p.Problem != nil || p.Format == Gradescope {
		all = append(all, marked("## Limits"), marked(p.limitsInWords()))
	}
	if p.Homework() {
		all = append(append(all, marked("## "+marksHeading)), p.marksInWords()...)
	}
	if words := strings.TrimSpace(p.Stated().Words); words != "" {
		all = append(all, marked("## "+notesHeading))
		for line := range strings.Lines(words) {
			if line = strings.TrimSpace(phrase.OneLine(line)); line != "" {
				all = append(all, literal(line))
			}
		}
	}
	return all
}

func (p *problem) limitsInWords() string {
	text := fmt.Sprintf("For each case, your program may use %g s of processor time and %s MiB of memory.", p.limit.Seconds(), phrase.Number(p.Memory()>>20))
	if p.Homework() && (p.Format == Statement || p.Format == Gradescope) { // other judges choose their own languages
		text += " Write it in " + submission.LanguageNames() + ", with the standard library alone."
	}
	if p.Format == Gradescope {
		text += " " + gradescopeTerms()
	}
	return text
}

func (p *problem) marksInWords() []paragraph {
	if !p.weighted() {
		return []paragraph{marked("Each case is all or nothing. An answer earns nothing unless it is a shortest one, in the form described above and with no other text.")}
	}
	slips := "a prompt, an extra line, the wrong letter case, a direction spelled out or a wrong count line"
	if p.Game == model.Lunar {
		slips = "a prompt, an extra line, the wrong letter case, a direction spelled out, a missing blank line or another of several shortest solutions"
	}
	overall := ""
	if p.Problem.Credit != nil && p.Game == model.Rush { // in Lunar Lockout, -1 is never an answer
		overall = " A program that prints the same answer for every case earns nothing at all, unless that answer is `-1`."
	} else if p.Problem.Credit != nil {
		overall = " A program that prints the same answer for every case earns nothing at all."
	}
	if p.Ceiling() < 100 {
		overall += fmt.Sprintf(" A program that gives a longer solution in any case gets at most %.4g points in all.", p.Ceiling())
	}
	credit := marked(fmt.Sprintf("A right answer earns all of a case's share. A shortest solution with a slip of form, such as %s, earns %.4g%% of it. "+
		"A solution that is legal but longer earns %.4g%% of it, times the fewest moves divided by yours. Anything else earns nothing.%s",
		slips, 100*p.Rates().Slip, 100*p.Rates().Longer, overall))
	if p.groups[0].Name == "" {
		return []paragraph{marked("Each secret case has an equal share of 100 points. The samples earn none."), credit}
	}
	shares := lists.Map(p.groups, func(g judge.Group) string {
		return fmt.Sprintf("%s (%g)", phrase.OneLine(g.Name), math.Round(10*g.Points)/10)
	})
	return []paragraph{literal("The secret cases are in groups, which are worth 100 points together: " + phrase.List(shares) + ". The cases of a group share its points equally, and the samples earn none."), credit}
}
