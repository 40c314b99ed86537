package grade

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
)

// Score is the mark as text, such as "17 of 20", or for homework "85.5%".
func (m Mark) Score() string {
	if !m.Marked() {
		return "Not marked"
	}
	if m.Statement.Homework() {
		return fmt.Sprintf("%g%%", m.Percent())
	}
	return fmt.Sprintf("%d of %d", m.Accepted(), len(m.Cases))
}

// Diagnosis names the classic mistake that the answers match, or is empty.
func (m Mark) Diagnosis() string { return strings.Join(m.Mistakes, ", or: ") }

// Why says in one line what first went wrong, and is empty if nothing did.
func (m Mark) Why() string {
	if missing, ok := errors.AsType[*submission.MissingToolError](m.Problem); ok {
		return "not marked: this machine cannot run " + missing.Language
	} else if !m.Marked() {
		return "not marked: " + phrase.OneLine(m.Problem.Error())
	} else if m.Problem != nil {
		return phrase.OneLine(m.Problem.Error())
	} else if m.Deduction != "" {
		return m.Deduction
	} else if i := m.firstFailure(); i >= 0 {
		o := m.Outcomes[i]
		if o.Slip != "" {
			o.Detail = "the moves are right, but the format is wrong: " + string(o.Slip)
		} else if m.tooSlow() {
			o.Detail = "too slow: " + o.Detail
		}
		return o.String()
	}
	return ""
}

// failsOnly reports whether there are failures, and all are of one kind.
func (m Mark) failsOnly(kind func(judge.Outcome) bool) bool {
	return m.firstFailure() >= 0 && !slices.ContainsFunc(m.Outcomes, func(o judge.Outcome) bool { return o.Verdict != judge.Accepted && !kind(o) })
}

func (m Mark) tooSlow() bool {
	return m.Accepted() > 0 && m.failsOnly(func(o judge.Outcome) bool { return o.Busy })
}

// program names the file that was run, and any that were not.
func (m Mark) program() string {
	if m.Others == nil {
		return phrase.OneLine(m.File)
	}
	return phrase.OneLine(m.File + " (and not " + phrase.Several(m.Others) + ")")
}

func (m Mark) caseName(i int) string {
	return fmt.Sprintf("%d (%s)", m.Cases[i].Index+1, m.Cases[i].Title())
}

func (m Mark) Report() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n", m.Student)
	if m.File != "" {
		fmt.Fprintln(&out, strings.TrimSuffix(m.program()+", "+m.Language, ", "))
	}
	if m.Marked() {
		fmt.Fprintf(&out, "%d of %d cases accepted\n%s", m.Accepted(), len(m.Cases), m.points())
	}
	if m.Mistakes != nil {
		fmt.Fprintf(&out, "\nThe answers match a classic mistake:\n%s", indented(m.Diagnosis()))
	} else if m.Marked() && m.failsOnly(func(o judge.Outcome) bool { return o.Slip != "" }) {
		fmt.Fprintf(&out, "\nYour moves are right, but the format is wrong: %s.\n", m.Outcomes[m.firstFailure()].Slip)
	} else if m.tooSlow() {
		out.WriteString("\nThe program is too slow. It gave the right answer in every case that it finished.\n")
	}
	if m.Problem != nil || m.Deduction != "" {
		fmt.Fprintf(&out, "\n%s\n", phrase.Sentence(m.Why()))
	}
	if fault, ok := errors.AsType[*submission.Fault](m.Problem); ok && fault.Compiler != "" {
		fmt.Fprintf(&out, "\nThe compiler said:\n%s", indented(fault.Compiler))
	} else if m.firstFailure() >= 0 && m.Problem == nil {
		out.WriteString(m.example() + m.failures())
	}
	return out.String()
}

// points says what homework has earned, group by group.
func (m Mark) points() string {
	if !m.Statement.Homework() {
		return ""
	}
	text := "\nMark: " + m.Score() + "\n"
	for _, g := range m.Groups {
		if g.Name != "" {
			text += indented(fmt.Sprintf("%s: %g of %g", phrase.OneLine(g.Name), tenths(m.Earned(g)), tenths(g.Points)))
		}
	}
	return text
}

// example shows one failing case.
func (m Mark) example() string {
	i := m.shownFailure()
	if i < 0 {
		return "\nThe failing cases are secret, so they are not shown.\n"
	}
	c, outcome, which := m.Cases[i], m.Outcomes[i], "case"
	if i != m.firstFailure() {
		which = "sample"
	}
	return fmt.Sprintf("\nThe first failing %s is %s:\n%s\n%s", which, m.caseName(i), indented(outcome.String()), Comparison(c, outcome, "Your"))
}

// Comparison shows a case's input, a program's output and a right answer.
func Comparison(c judge.Case, outcome judge.Outcome, whose string) string {
	text := "Input:\n" + indented(c.Input())
	if outcome.Verdict == judge.WrongAnswer {
		text += "\n" + whose + " output:\n" + indented(outcome.Answer)
	} else if outcome.Errors != "" {
		text += "\n" + whose + " error output:\n" + indented(outcome.Errors)
	}
	return text + "\nA right answer:\n" + indented(c.Solution.Answer())
}

// failures lists the failing cases under each verdict.
func (m Mark) failures() string {
	type failure struct{ verdict, number string }
	var failures []failure
	for i, o := range m.Outcomes {
		f := failure{string(o.Verdict), fmt.Sprint(m.Cases[i].Index + 1)}
		if o.Verdict == judge.NotRun {
			f.verdict += ", since " + o.Detail
		} else if o.Credit > 0 && o.Slip != "" {
			f.verdict = "right moves in the wrong format (partial credit)"
		} else if o.Credit > 0 {
			f.verdict = "a solution that is not the shortest (partial credit)"
		}
		if o.Verdict != judge.Accepted {
			failures = append(failures, f)
		}
	}
	text := "\nThe numbers of all failing cases:\n"
	for _, alike := range lists.GroupBy(failures, func(f failure) string { return f.verdict }) {
		text += indented(alike[0].verdict + ": " + phrase.Commas(lists.Map(alike, func(f failure) string { return f.number })))
	}
	return text
}

// indented shows the start of some text, which may be anything that a program printed.
func indented(text string) string {
	const mostLines, widest = 13, 400 // enough for the largest input
	var out strings.Builder
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	for _, line := range lines[:min(len(lines), mostLines)] {
		runes := []rune(phrase.OneLine(line))
		if len(runes) > widest {
			runes = append(runes[:widest], '…')
		}
		out.WriteString(strings.TrimRight("    "+string(runes), " ") + "\n")
	}
	if len(lines) > mostLines {
		out.WriteString("    …\n")
	}
	return out.String()
}
