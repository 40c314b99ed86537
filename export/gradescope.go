package export

import (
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
	Clues       submission.Clues      `json:"clues"`
	Languages   []submission.Language `json:"languages"`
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
	limit, err := p.timeLimit(ctx)
	if err != nil {
		return err
	}
	a := autograder{TimeLimit: limit.Seconds(), MemoryLimit: judge.MaxMemory, OutputLimit: judge.MaxOutput, Clues: submission.MainClues, Languages: submission.Languages}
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
	return j.writeFolder(ctx, p.files)
}
