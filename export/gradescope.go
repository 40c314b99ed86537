package export

import (
	"cmp"
	"context"
	"encoding/json"
	"path"

	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
)

// An autograder is what grade.py reads. It builds programs by the rules of "gridlock grade".
type autograder struct {
	TimeLimit   float64               `json:"time_limit"`
	MemoryLimit int                   `json:"memory_limit"`
	OutputLimit int                   `json:"output_limit"`
	Cases       []autograderCase      `json:"cases"`
	Heap        string                `json:"heap"`
	Groups      []autograderGroup     `json:"groups"` // if there are none, each case is worth a point
	Clues       submission.Clues      `json:"clues"`
	Languages   []submission.Language `json:"languages"`
}

type autograderGroup struct {
	Name   string  `json:"name"`
	Points float64 `json:"points"`
	Cases  []int   `json:"cases"`
}

type autograderCase struct {
	Name   string `json:"name"`
	Path   string `json:"path"`
	Sample bool   `json:"sample"`
}

func (j *job) writeGradescope(ctx context.Context) error {
	p, err := j.newProblem(ctx)
	if err != nil {
		return err
	}
	a := autograder{
		TimeLimit: p.limit.Seconds(), MemoryLimit: p.Memory(), OutputLimit: judge.MaxOutput, Heap: submission.Heap(p.Memory()),
		Groups: []autograderGroup{}, Clues: submission.MainClues, Languages: submission.Languages,
	}
	for i := 0; i < len(p.groups) && p.Problem != nil; i++ {
		a.Groups = append(a.Groups, autograderGroup{cmp.Or(p.groups[i].Name, "Secret cases"), p.groups[i].Points, p.groups[i].Cases})
	}
	cases := p.allCases()
	for i, path := range p.addData() {
		a.Cases = append(a.Cases, autograderCase{cases[i].Title(), path, i < len(p.samples)})
	}
	settings, err := json.MarshalIndent(a, "", "  ")
	if err != nil {
		return err
	}
	p.add("autograder.json", string(settings)+"\n")
	p.add("check.cpp", p.program("kattis.cpp"))
	p.add("problem.html", p.htmlStatement(p.picture()))
	for _, name := range []string{"setup.sh", "run_autograder", "grade.py", "build.py", "sources.py", "limits.py"} {
		p.add(name, source("gradescope", name))
		p.files[len(p.files)-1].Executable = path.Ext(name) != ".py"
	}
	return p.write(ctx)
}
