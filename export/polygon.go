package export

import (
	"context"
	"encoding/xml"
	"fmt"
	"path"
	"slices"

	"gridlock/internal/judge"
	"gridlock/internal/phrase"
)

// A polygonProblem is problem.xml.
type polygonProblem struct {
	XMLName   xml.Name `xml:"problem"`
	Revision  int      `xml:"revision,attr"`
	ShortName string   `xml:"short-name,attr"`
	Name      struct {
		Language string `xml:"language,attr"`
		Value    string `xml:"value,attr"`
	} `xml:"names>name"`
	Statement struct {
		Charset  string `xml:"charset,attr"`
		Language string `xml:"language,attr"`
		polygonFile
	} `xml:"statements>statement"`
	Judging struct {
		InputFile  string         `xml:"input-file,attr"` // empty for the standard streams
		OutputFile string         `xml:"output-file,attr"`
		TestSet    polygonTestSet `xml:"testset"`
	} `xml:"judging"`
	Executables []polygonProgram `xml:"files>executables>executable"`
	Checker     polygonProgram   `xml:"assets>checker"`
	Validator   polygonProgram   `xml:"assets>validators>validator"`
	Solutions   []polygonProgram `xml:"assets>solutions>solution"`
}

type polygonTestSet struct {
	Name          string        `xml:"name,attr"`
	Milliseconds  int64         `xml:"time-limit"`
	Bytes         int           `xml:"memory-limit"`
	Count         int           `xml:"test-count"`
	InputPattern  string        `xml:"input-path-pattern"`
	AnswerPattern string        `xml:"answer-path-pattern"`
	Tests         []polygonTest `xml:"tests>test"`
}

type polygonTest struct {
	Description string `xml:"description,attr"`
	Method      string `xml:"method,attr"`
	Sample      bool   `xml:"sample,attr,omitempty"`
}

type polygonProgram struct {
	Type   string      `xml:"type,attr,omitempty"`
	Tag    string      `xml:"tag,attr,omitempty"`
	Source polygonFile `xml:"source"`
}

type polygonFile struct {
	Path string `xml:"path,attr"`
	Type string `xml:"type,attr"`
}

func polygonSource(name string) polygonFile {
	return polygonFile{name, map[string]string{".cpp": "cpp.g++17", ".py": "python.3", ".html": "text/html"}[path.Ext(name)]}
}

func (j *job) writePolygon(ctx context.Context) error {
	p, err := j.newProblem(ctx)
	if err != nil {
		return err
	}
	const language, statement, checker, validator = "english", "statements/.html/english/problem.html", "files/check.cpp", "files/validate.cpp"
	p.add(statement, p.htmlStatement(p.picture()))
	p.add(checker, p.program("testlib.cpp"))
	p.add(validator, p.program("validator.cpp"))

	x := polygonProblem{Revision: 1, ShortName: phrase.Slug(p.title(), string(p.Game))}
	x.Name.Language, x.Name.Value = language, p.title()
	x.Statement.Charset, x.Statement.Language, x.Statement.polygonFile = "UTF-8", language, polygonSource(statement)
	x.Checker, x.Validator = polygonProgram{Type: "testlib", Source: polygonSource(checker)}, polygonProgram{Source: polygonSource(validator)}
	x.Executables = []polygonProgram{{Source: x.Checker.Source}, x.Validator}
	right, wrong := p.addSolutions(ctx, "solutions", "solutions")
	tags := append([]string{"main", "accepted"}, slices.Repeat([]string{"wrong-answer"}, len(wrong))...)
	for i, name := range append(right, wrong...) {
		x.Solutions = append(x.Solutions, polygonProgram{Tag: tags[i], Source: polygonSource(name)})
	}
	if x.Judging.TestSet, err = p.addPolygonTests(ctx); err != nil {
		return err
	}
	text, err := xml.MarshalIndent(x, "", "    ")
	if err != nil {
		return err
	}
	p.add("problem.xml", xml.Header+string(text)+"\n")
	return j.writeFolder(ctx, p.files)
}

func (p *problem) addPolygonTests(ctx context.Context) (polygonTestSet, error) {
	limit, err := p.timeLimit(ctx)
	set := polygonTestSet{Name: "tests", Milliseconds: limit.Milliseconds(), Bytes: judge.MaxMemory, InputPattern: "tests/%02d", AnswerPattern: "tests/%02d.a"}
	for i, c := range p.allCases() {
		p.add(fmt.Sprintf(set.InputPattern, i+1), c.Board.Grid())
		p.add(fmt.Sprintf(set.AnswerPattern, i+1), c.Solution.Answer())
		set.Count, set.Tests = i+1, append(set.Tests, polygonTest{c.Title(), "manual", i < len(p.samples)})
	}
	return set, err
}
