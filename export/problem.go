package export

import (
	"cmp"
	"context"
	"embed"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"time"

	"gridlock/generator"
	"gridlock/internal/base/safefile"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
	"gridlock/solver"
)

// sources has, in kattis/GAME, the statement, a validator and solutions, all as templates.
// The checkers and testlib's validator are put together from the parts in cpp.
//
//go:embed kattis cpp gradescope
var sources embed.FS

// A problem is what every judge's package is made from, and its files so far.
type problem struct {
	*job
	judge.Statement
	samples, secrets []judge.Case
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
		result, err := generator.Generate(ctx, generator.Request{Game: p.Game, Moves: generator.Exactly(4), Avoid: judge.Boards(cases)})
		if err != nil {
			return nil, err
		}
		s := append(result.Puzzles, result.NearestMiss)[0]
		p.samples = []judge.Case{{Puzzle: model.Puzzle{Name: "sample", Board: s.Board}, Index: -1, Solution: s}}
		p.warnf("generated a sample case, since no puzzle was available as one; mark a puzzle as a sample to choose your own")
	}
	return p, nil
}

func (p *problem) add(name, text string) { p.files = append(p.files, textFile(name, text)) }

func (p *problem) allCases() []judge.Case { return slices.Concat(p.samples, p.secrets) }

// addData writes the cases as Kattis lays them out, which Gridlock reads too.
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

// timeLimit by default leaves a plain Python search of the largest case several times
// what it needs.
func (p *problem) timeLimit(ctx context.Context) (time.Duration, error) {
	if p.TimeLimit > 0 {
		return max(p.TimeLimit.Round(time.Millisecond), time.Millisecond), nil
	}
	const base, positionsPerSecond = 2, 20_000
	most := 0
	for _, c := range p.allCases() {
		a, err := solver.Analyze(ctx, c.Board, "")
		if err != nil {
			return 0, err
		}
		most = max(most, a.Positions)
	}
	return time.Duration(base+most/positionsPerSecond) * time.Second, nil
}

// source is empty for a file that we do not have.
func source(elem ...string) string {
	text, _ := fs.ReadFile(sources, path.Join(elem...))
	return string(text)
}

// written fills in one of the game's templates, for the statement and with a mistake or none.
func (p *problem) written(name string, m mistake.Mistake) string {
	var out strings.Builder
	_ = template.Must(template.New(name).Parse(source("kattis", string(p.Game), name))).Execute(&out, struct { // tests run them all
		judge.Statement
		mistake.Mistake
	}{p.Statement, m})
	return out.String()
}

var localInclude = regexp.MustCompile(`(?m)^#include "(\w+\.h)"$`)

// program makes one file of a C++ program and those headers that are ours.
func (p *problem) program(name string) string {
	text := localInclude.ReplaceAllStringFunc(source("cpp", name), func(line string) string {
		header := localInclude.FindStringSubmatch(line)[1]
		return cmp.Or(source("cpp", header), source("cpp", string(p.Game), header), line)
	})
	if p.Conventional && strings.Contains(text, "CONVENTIONAL") {
		return "#define CONVENTIONAL\n" + text
	}
	return text
}

// addSolutions adds the right and the wrong ones, and lists those. A judge fails a package
// whose wrong solutions pass, so each is included only if a case catches it.
func (p *problem) addSolutions(ctx context.Context, rightFolder, wrongFolder string) (right, wrong []string) {
	right = []string{rightFolder + "/bfs.cpp", rightFolder + "/search.py"}
	p.add(right[0], source("kattis", string(p.Game), "solution.cpp"))
	p.add(right[1], p.written("solution.py", mistake.Mistake{}))
	python, cases := source("kattis", string(p.Game), "solution.py"), p.allCases()
	for _, m := range mistake.All(p.Statement) {
		catches := func(c judge.Case) bool { return mistake.Try(ctx, []mistake.Mistake{m}, c.Solution)[0].Sure }
		if strings.Contains(python, `"`+m.ID+`"`) && slices.ContainsFunc(cases, catches) {
			wrong = append(wrong, wrongFolder+"/"+strings.ReplaceAll(m.ID, "-", "_")+".py")
			p.add(wrong[len(wrong)-1], p.written("solution.py", m))
		}
	}
	return right, wrong
}
