package export

import (
	"cmp"
	"context"
	"fmt"
	"path"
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

// A problem is what every judge's package is made from, and its files so far.
type problem struct {
	*job
	judge.Statement
	samples, secrets []judge.Case
	groups           []judge.Group // of allCases
	limit            time.Duration
	files            []safefile.File
}

// newProblem makes sure of what judges ask for: a sample, a secret case, and no input twice.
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
		p.warnf("generated %s, since no puzzle was available as one; mark a puzzle as a sample to choose your own", map[bool]string{false: "a sample case", true: "the samples"}[len(p.samples) > 1])
	}
	if p.limit = max(j.TimeLimit.Round(time.Millisecond), time.Millisecond); j.TimeLimit <= 0 {
		p.limit = p.Statement.TimeLimit(ctx, p.allCases())
	}
	p.secrets[0].Sample = false
	p.groups, err = p.Groups(p.allCases())
	return p, cmp.Or(ctx.Err(), err)
}

func (p *problem) add(name, text string) { p.files = append(p.files, textFile(name, text)) }

func (p *problem) allCases() []judge.Case { return slices.Concat(p.samples, p.secrets) }

// addData writes the cases as Kattis lays them out, which Gridlock reads too. Each group has a folder.
func (p *problem) addData() (names []string) {
	for i, c := range p.allCases() {
		name := "data/sample/" + p.baseName(c.Puzzle, c.Index)
		if i >= len(p.samples) {
			name = path.Join(p.folderOf(p.groupOf(i)), p.baseName(c.Puzzle, c.Index))
			p.add(name+".desc", strings.TrimSpace(c.Title()+"\n"+strings.ReplaceAll(c.Notes, "\r", ""))+"\n")
		}
		p.files, names = append(p.files, caseFiles(name, c)...), append(names, name)
	}
	return names
}

// groupOf numbers the group of a case, or is -1.
func (p *problem) groupOf(place int) int {
	return slices.IndexFunc(p.groups, func(g judge.Group) bool { return slices.Contains(g.Cases, place) })
}

func (p *problem) folderOf(group int) string {
	if name := p.groups[group].Name; name != "" {
		return fmt.Sprintf("data/secret/%02d-%s", group+1, phrase.Slug(name, "group"))
	}
	return "data/secret"
}

// write adds the pack of a stated problem, from which Gridlock reads the package back as it was set.
func (p *problem) write(ctx context.Context) error {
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
