package export

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	packs "gridlock/internal/base/source"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/testset"
	"gridlock/model"
)

// A problem holds what every judge's package is made from, and collects the package's files.
type problem struct {
	*job
	judge.Statement
	samples, secrets []judge.Case
	groups           []judge.Group // of allCases
	limit            time.Duration
	files            []safefile.File
}

// newProblem ensures what judges require: at least one sample, at least one secret case, and no repeated input.
func (j *job) newProblem(ctx context.Context) (*problem, error) {
	cases, err := j.cases(ctx)
	if err != nil {
		return nil, err
	}
	p := &problem{job: j, Statement: judge.StatementOf(j.pack)}
	first := map[model.Board]judge.Case{}
	for _, c := range cases {
		switch earlier, repeated := first[c.Board]; {
		case repeated:
			p.warnf("left out %s, which is the same input as %s", c.Title(), earlier.Title())
			continue
		case c.Sample:
			p.samples = append(p.samples, c)
		default:
			p.secrets = append(p.secrets, c)
		}
		first[c.Board] = c
	}
	if last := len(p.samples) - 1; len(p.secrets) == 0 {
		p.samples, p.secrets = p.samples[:last], p.samples[last:]
		p.warnf("made %s secret, since a problem needs one secret case", p.secrets[0].Title())
	}
	if len(p.samples) == 0 {
		if p.samples, err = testset.Samples(ctx, p.Statement, judge.Boards(cases)); err != nil {
			return nil, err
		}
		p.warnf("generated %s, since a problem needs one; to choose your own, mark a puzzle as a sample", phrase.Count(len(p.samples), "sample case"))
	}
	if p.limit = max(j.TimeLimit.Round(time.Millisecond), time.Millisecond); j.TimeLimit <= 0 {
		p.limit = p.Statement.TimeLimit(ctx, p.allCases())
	}
	p.secrets[0].Sample = false
	p.groups, err = p.Groups(p.allCases())
	return p, cmp.Or(ctx.Err(), err)
}

// weighted reports whether the cases have weights and partial credit. Kattis and Polygon packages have
// neither: the judges that import them read scores in different ways, and several would mark wrongly.
func (p *problem) weighted() bool { return p.Homework() && p.Format != Kattis && p.Format != Polygon }

func (p *problem) add(name, text string) { p.files = append(p.files, textFile(name, text)) }

func (p *problem) allCases() []judge.Case { return slices.Concat(p.samples, p.secrets) }

// addData writes the cases in Kattis's layout, which Gridlock reads too. Groups get no folders, which Hydro cannot import.
func (p *problem) addData() (names []string) {
	for i, c := range p.allCases() {
		name := "data/sample/" + p.baseName(c.Puzzle, c.Index)
		if i >= len(p.samples) {
			name = "data/secret/" + p.baseName(c.Puzzle, c.Index)
			p.add(name+".desc", strings.TrimSpace(c.Title()+"\n"+strings.ReplaceAll(c.Notes, "\r", ""))+"\n")
		}
		p.files, names = append(p.files, caseFiles(name, c)...), append(names, name)
	}
	return names
}

// write saves the package. A stated problem's pack goes with it, for judge and grade to read back.
func (p *problem) write(ctx context.Context) error {
	if p.Homework() && !p.weighted() {
		p.warnf("this package gives no partial credit and has no weights; for those, mark with Gridlock or Gradescope")
	}
	if p.Problem != nil {
		stated := *p.Problem
		stated.TimeLimit = p.limit
		p.files = append(p.files, p.packFile(&stated, p.allCases()))
	}
	return p.writeFolder(ctx, p.files)
}

func (j *job) packFile(stated *model.Problem, cases []judge.Case) safefile.File {
	pack := model.Pack{Title: j.title(), Metrics: j.pack.Metrics, Conventional: j.pack.Conventional, Problem: stated}
	for _, c := range cases {
		pack.Puzzles = append(pack.Puzzles, model.Puzzle{Name: c.Name, Board: c.Board, Sample: c.Sample, Chapter: c.Chapter})
	}
	return safefile.File{Name: packs.ProblemFile, Fill: pack.Write}
}
