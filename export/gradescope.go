package export

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
)

// Gradescope's container has 768 MB, which the autograder shares with the program, and half
// a processor. Gradescope discards the results of a run that takes ten minutes.
const (
	gradescopeMemoryMiB = 640
	gradescopeMinutes   = 9
	gradescopeCaseTime  = 4 * time.Minute // the processor time that is left for the cases after compiling
)

// A toolchain is the compiler or interpreter that setup.sh installs for a language on Gradescope's default image.
type toolchain struct {
	Language    string `json:"language"`
	Name        string `json:"name"`
	Version     string `json:"version"`
	VersionFlag string `json:"version_flag"`
}

var toolchains = []toolchain{
	{"C", "GCC", "11", "--version"}, {"C++", "GCC", "11", "--version"}, {"Java", "OpenJDK", "21", "-version"},
	{"Python", "CPython", "3.10", "--version"}, {"Go", "Go", "1.27", "version"}, {"JavaScript", "Node.js", "24", "--version"},
}

// gradescopeTerms gives the handout's sentences that apply only on Gradescope.
func gradescopeTerms() string {
	versions := lists.Map(toolchains, func(t toolchain) string { return t.Name + " " + t.Version })
	return fmt.Sprintf("Compiling and all the cases together must end within %d minutes. Gradescope uses %s; your results name the exact version.",
		gradescopeMinutes, phrase.List(slices.Compact(versions)))
}

// An autograder is autograder.json, which grade.py reads. It builds programs by the rules of "gridlock grade".
type autograder struct {
	TimeLimit           float64               `json:"time_limit"`
	TotalTimeLimit      float64               `json:"total_time_limit"`
	MemoryLimit         int                   `json:"memory_limit"`
	CompilerMemoryLimit int                   `json:"compiler_memory_limit"`
	OutputLimit         int                   `json:"output_limit"`
	Cases               []autograderCase      `json:"cases"`
	Heap                string                `json:"heap"`
	Groups              []autograderGroup     `json:"groups"`         // if there are none, each case is worth a point
	VoidsConstant       bool                  `json:"voids_constant"` // for these two, see grade.Mark.Deduct
	Ceiling             float64               `json:"ceiling"`
	Clues               submission.Clues      `json:"clues"`
	Languages           []submission.Language `json:"languages"`
	Toolchains          []toolchain           `json:"toolchains"`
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
	if stated := p.Stated(); stated.MemoryMiB > gradescopeMemoryMiB {
		p.warnf("lowered the memory limit from %s to %d MiB, to fit Gradescope's container", phrase.Number(stated.MemoryMiB), gradescopeMemoryMiB)
		stated.MemoryMiB = gradescopeMemoryMiB
		p.Problem = &stated
	}
	a := autograder{
		TimeLimit: p.limit.Seconds(), MemoryLimit: p.Memory(), OutputLimit: judge.MaxOutput, Heap: submission.Heap(p.Memory()),
		TotalTimeLimit: 60 * gradescopeMinutes, CompilerMemoryLimit: gradescopeMemoryMiB << 20, Toolchains: toolchains,
		Groups: []autograderGroup{}, Clues: submission.MainClues, Languages: submission.Languages, VoidsConstant: p.Stated().Credit != nil, Ceiling: p.Ceiling(),
	}
	for i := 0; i < len(p.groups) && p.Problem != nil; i++ {
		a.Groups = append(a.Groups, autograderGroup{cmp.Or(p.groups[i].Name, "Secret cases"), p.groups[i].Points, p.groups[i].Cases})
	}
	cases := p.allCases()
	if p.limit*time.Duration(len(cases)) > gradescopeCaseTime {
		p.warnf("Gradescope may stop before a slow program ends %s of %g s each; its result then says \"Not fully marked\", and Gridlock can mark it", phrase.Count(len(cases), "case"), a.TimeLimit)
	}
	for i, path := range p.addData() {
		a.Cases = append(a.Cases, autograderCase{cases[i].Title(), path, i < len(p.samples)})
	}
	settings, _ := json.MarshalIndent(a, "", "  ") // these types always encode
	p.add("autograder.json", string(settings)+"\n")
	p.add("check.cpp", p.cppProgram("kattis.cpp"))
	p.add("problem.html", p.htmlStatement(p.picture()))
	for _, name := range []string{"setup.sh", "run_autograder", "grade.py", "build.py", "sources.py", "limits.py", "isolation.py"} {
		p.add(name, source("gradescope", name))
		p.files[len(p.files)-1].Executable = path.Ext(name) != ".py"
	}
	return p.write(ctx)
}
