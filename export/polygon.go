package export

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"path"

	"gridlock/internal/base/phrase"
)

type polygonProblem struct {
	XMLName   xml.Name `xml:"problem"`
	Revision  int      `xml:"revision,attr"`
	ShortName string   `xml:"short-name,attr"`
	Name      struct {
		Language string `xml:"language,attr"`
		Value    string `xml:"value,attr"`
	} `xml:"names>name"`
	Statements []polygonStatement `xml:"statements>statement"`
	Judging    struct {
		InputFile  string         `xml:"input-file,attr"` // empty for the standard streams
		OutputFile string         `xml:"output-file,attr"`
		TestSet    polygonTestSet `xml:"testset"`
	} `xml:"judging"`
	Executables []polygonProgram `xml:"files>executables>executable"`
	Checker     polygonProgram   `xml:"assets>checker"`
	Validator   polygonProgram   `xml:"assets>validators>validator"`
	Solutions   []polygonProgram `xml:"assets>solutions>solution"`
}

type polygonStatement struct {
	Charset  string `xml:"charset,attr,omitempty"`
	Language string `xml:"language,attr"`
	polygonFile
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
	return polygonFile{name, map[string]string{".cpp": "cpp.g++17", ".py": "python.3", ".java": "java11", ".html": "text/html", ".tex": "application/x-tex", ".pdf": "application/pdf"}[path.Ext(name)]}
}

func (j *job) writePolygon(ctx context.Context) error {
	p, err := j.newProblem(ctx)
	if err != nil {
		return err
	}
	const checker, validator = "files/check.cpp", "files/validate.cpp"
	p.add(checker, p.cppProgram("testlib.cpp"))
	p.add(validator, p.cppProgram("validator.cpp"))

	x := polygonProblem{Revision: 1, ShortName: phrase.Slug(p.title(), string(p.Game))}
	x.Name.Language, x.Name.Value = polygonLanguage, p.title()
	x.Checker, x.Validator = polygonProgram{Type: "testlib", Source: polygonSource(checker)}, polygonProgram{Source: polygonSource(validator)}
	x.Executables = []polygonProgram{{Source: x.Checker.Source}, x.Validator}
	for _, s := range p.solutions(ctx) {
		tag := [...]string{right: "accepted", wrong: "wrong-answer", tooSlow: "time-limit-exceeded"}[s.verdict]
		if x.Solutions == nil {
			tag = "main"
		}
		p.add("solutions/"+s.name, s.text)
		x.Solutions = append(x.Solutions, polygonProgram{Tag: tag, Source: polygonSource("solutions/" + s.name)})
	}
	x.Judging.TestSet = p.addPolygonTests()
	if x.Statements, err = p.addPolygonStatements(x.Judging.TestSet); err != nil {
		return err
	}
	text, _ := xml.MarshalIndent(x, "", "    ") // these types always encode
	p.add("problem.xml", xml.Header+string(text)+"\n")
	return p.write(ctx)
}

const polygonLanguage = "english"

// polygonProperties is problem-properties.json: the statement's parts, in TeX.
type polygonProperties struct {
	Name        string          `json:"name"`
	Language    string          `json:"language"`
	Legend      string          `json:"legend"`
	Input       string          `json:"input"`
	Output      string          `json:"output"`
	Interaction *string         `json:"interaction"`
	Scoring     *string         `json:"scoring"`
	Notes       string          `json:"notes"`
	Tutorial    *string         `json:"tutorial"`
	InputFile   string          `json:"inputFile"`
	OutputFile  string          `json:"outputFile"`
	TimeLimit   int64           `json:"timeLimit"`
	MemoryLimit int             `json:"memoryLimit"`
	Samples     []polygonSample `json:"sampleTests"`
}

type polygonSample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// addPolygonStatements writes the statement as TeX, HTML and PDF, since each importer reads only one of them.
func (p *problem) addPolygonStatements(set polygonTestSet) ([]polygonStatement, error) {
	const folder, html, pdf = "statements/english/", "statements/.html/english/problem.html", "statements/.pdf/english/problem.pdf"
	picture, sections := p.picture(), p.texSections()
	properties := polygonProperties{
		Name: p.title(), Language: polygonLanguage, Legend: sections[""] + "\n\n\\includegraphics{board.png}", Input: sections["Input"], Output: sections["Output"],
		InputFile: "stdin", OutputFile: "stdout", TimeLimit: set.Milliseconds, MemoryLimit: set.Bytes, Notes: sections[notesHeading],
	}
	var scoring, notes string
	if p.Homework() {
		properties.Scoring, scoring = new(sections[marksHeading]), "\\Scoring\n"+sections[marksHeading]+"\n\n"
	}
	if properties.Notes != "" {
		notes = "\\Note\n" + properties.Notes + "\n\n"
	}
	tex := fmt.Sprintf("\\begin{problem}{%s}{standard input}{standard output}{%g seconds}{%d megabytes}\n\n%s\n\n\\InputFile\n%s\n\n\\OutputFile\n%s\n\n%s\\Examples\n\n\\begin{example}\n",
		texEscaper.Replace(p.title()), float64(set.Milliseconds)/1000, set.Bytes>>20, properties.Legend, properties.Input, properties.Output, scoring)
	for i, c := range p.samples {
		example := fmt.Sprintf("example.%02d", i+1)
		properties.Samples = append(properties.Samples, polygonSample{c.Input(), c.Solution.Answer()})
		tex += fmt.Sprintf("\\exmpfile{%s}{%[1]s.a}%%\n", example)
		p.add(folder+example, c.Input())
		p.add(folder+example+".a", c.Solution.Answer())
	}
	parts, _ := json.MarshalIndent(properties, "", "  ") // these types always encode
	printed, err := p.pdfStatement()
	p.add(folder+"problem.tex", tex+"\\end{example}\n\n"+notes+"\\end{problem}\n")
	p.add(folder+"problem-properties.json", string(parts)+"\n")
	p.add(folder+"board.png", string(picture))
	p.add(html, p.htmlStatement(picture))
	p.add(pdf, printed)
	return []polygonStatement{
		{"UTF-8", polygonLanguage, polygonSource(folder + "problem.tex")}, {"UTF-8", polygonLanguage, polygonSource(html)}, {"", polygonLanguage, polygonSource(pdf)},
	}, err
}

func (p *problem) addPolygonTests() polygonTestSet {
	set := polygonTestSet{Name: "tests", Milliseconds: p.limit.Milliseconds(), Bytes: p.Memory(), InputPattern: "tests/%02d", AnswerPattern: "tests/%02d.a"}
	for i, c := range p.allCases() {
		p.add(fmt.Sprintf(set.InputPattern, i+1), c.Input())
		p.add(fmt.Sprintf(set.AnswerPattern, i+1), c.Solution.Answer())
		set.Count, set.Tests = i+1, append(set.Tests, polygonTest{c.Title(), "manual", i < len(p.samples)})
	}
	return set
}
