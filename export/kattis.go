package export

import (
	"context"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"github.com/google/uuid"
	"go.yaml.in/yaml/v3"

	"gridlock/generator"
	"gridlock/internal/judge"
	"gridlock/internal/mistake"
	"gridlock/internal/phrase"
	"gridlock/internal/safefile"
	"gridlock/model"
	"gridlock/solver"
)

var kattisFormat = Description{
	Format: Kattis, Title: "Kattis or DOMjudge package", About: "A whole problem: statement, cases, validators, right and wrong solutions.",
	Shape: Package, ForJudge: true, Settings: []*Setting{titleSetting, authorSetting, licenseSetting}, write: (*job).writeKattis,
}

var licenseSetting = textSetting(Setting{Name: "license", Label: "Licence", Help: "the licence", Choices: Licenses()},
	func(o *Options) *string { return &o.License })

// kattisFiles has a folder for each game: statement.txt, validate.py,
// solution.cpp, solution.py, and check.cpp where answers may differ.
//
//go:embed kattis
var kattisFiles embed.FS

const publicDomain = "public domain"

// Licenses lists the licences that Kattis knows. The first reserves all rights.
func Licenses() []string {
	return []string{"permission", "educational", "cc by-sa", "cc by", "cc0", publicDomain}
}

// A kattisPackage is a problem in the legacy package format, the one that both
// Kattis and DOMjudge import.
type kattisPackage struct {
	*job
	game             model.Game
	samples, secrets []judge.Case
	files            []safefile.File
}

var packageName = regexp.MustCompile(`^[a-z0-9]+$`)

func (j *job) writeKattis(ctx context.Context) error {
	cases, err := j.cases(ctx)
	if err != nil {
		return err
	}
	k := &kattisPackage{job: j, game: cases[0].Board.Game()}
	for _, add := range []func(context.Context) error{
		func(ctx context.Context) error { return k.addCases(ctx, cases) }, k.addMetadata, k.addStatement, k.addPrograms,
	} {
		if err := add(ctx); err != nil {
			return err
		}
	}
	absolute, _ := filepath.Abs(j.path) // only for its last element
	name := filepath.Base(absolute)
	if j.endsIn("zip") {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	if err := j.writeFolder(ctx, k.files); err != nil {
		return err
	}
	if !packageName.MatchString(name) {
		j.warnf("Kattis wants a package's name in lower-case letters and digits only; rename %q before you upload it", name)
	}
	if strings.ContainsAny(j.title(), `$\`) {
		j.warnf(`the title is kept as text, but verifyproblem warns of any title with "$" or "\" in it`)
	}
	return nil
}

func (k *kattisPackage) add(name, text string) { k.files = append(k.files, textFile(name, text)) }

func (k *kattisPackage) source(name string) (string, bool) {
	text, err := fs.ReadFile(kattisFiles, path.Join("kattis", string(k.game), name))
	return string(text), err == nil
}

func (k *kattisPackage) cases() []judge.Case { return slices.Concat(k.samples, k.secrets) }

// addCases makes sure of what verifyproblem asks for: a sample, a secret case,
// and no input twice.
func (k *kattisPackage) addCases(ctx context.Context, cases []judge.Case) error {
	first := map[model.Board]judge.Case{}
	for _, c := range cases {
		switch earlier, repeated := first[c.Board]; {
		case repeated:
			k.warnf("left out %s, which is the same input as %s", c.Title(), earlier.Title())
			continue
		case c.Sample:
			k.samples = append(k.samples, c)
		default:
			k.secrets = append(k.secrets, c)
		}
		first[c.Board] = c
	}
	if last := len(k.samples) - 1; len(k.secrets) == 0 {
		k.samples, k.secrets = k.samples[:last], k.samples[last:]
		k.warnf("made %s secret, since a problem needs one secret case", k.secrets[0].Title())
	}
	if len(k.samples) == 0 {
		result, err := generator.Generate(ctx, generator.Request{Game: k.game, Moves: generator.Range{Min: 4, Max: 4}, Avoid: boardsOf(cases)})
		if err != nil {
			return err
		}
		s := append(result.Puzzles, result.NearestMiss)[0]
		k.samples = []judge.Case{{Puzzle: model.Puzzle{Name: "sample", Board: s.Board}, Index: -1, Solution: s}}
		k.warnf("generated a sample case, since no puzzle was available as one; mark a puzzle as a sample to choose your own")
	}
	for _, c := range k.samples {
		k.files = append(k.files, caseFiles("data/sample/"+k.baseName(c.Puzzle, c.Index), c)...)
	}
	for _, c := range k.secrets {
		base := "data/secret/" + k.baseName(c.Puzzle, c.Index)
		k.files = append(k.files, caseFiles(base, c)...)
		k.add(base+".desc", strings.TrimSpace(c.Title()+"\n"+strings.ReplaceAll(c.Notes, "\r", ""))+"\n")
	}
	return nil
}

func boardsOf(cases []judge.Case) []model.Board {
	boards := make([]model.Board, len(cases))
	for i, c := range cases {
		boards[i] = c.Board
	}
	return boards
}

func (k *kattisPackage) addMetadata(ctx context.Context) error {
	metadata := struct {
		Name           string `yaml:"name"`
		UUID           string `yaml:"uuid"`
		Author         string `yaml:"author,omitempty"`
		License        string `yaml:"license"`
		RightsOwner    string `yaml:"rights_owner,omitempty"`
		Validation     string `yaml:"validation,omitempty"`
		ValidatorFlags string `yaml:"validator_flags,omitempty"`
	}{Name: k.title(), Author: strings.TrimSpace(phrase.OneLine(k.Author)), License: k.License}
	// The problem stays the same one when its secret cases change.
	metadata.UUID = uuid.NewSHA1(uuid.NameSpaceOID, fmt.Append(nil, "gridlock", metadata.Name, metadata.Author, k.samples[0].Board)).String()
	if metadata.Author == "" && k.License != publicDomain {
		metadata.RightsOwner = "The problem setter"
	}
	if _, custom := k.source("check.cpp"); custom {
		metadata.Validation = "custom"
	} else {
		metadata.ValidatorFlags = "case_sensitive"
	}
	text, err := yaml.Marshal(metadata)
	if err != nil {
		return err
	}
	seconds, err := k.timeLimit(ctx)
	k.add("problem.yaml", string(text))
	k.add(".timelimit", fmt.Sprintln(seconds))
	k.add("domjudge-problem.ini", fmt.Sprintf("timelimit = %d\n", seconds))
	return err
}

// timeLimit leaves a plain Python search of the largest case several times
// what it needs.
func (k *kattisPackage) timeLimit(ctx context.Context) (seconds int, err error) {
	const base, positionsPerSecond = 2, 20_000
	most := 0
	for _, c := range k.cases() {
		a, err := solver.Analyze(ctx, c.Board, "")
		if err != nil {
			return 0, err
		}
		most = max(most, a.Positions)
	}
	return base + most/positionsPerSecond, nil
}

func (k *kattisPackage) addPrograms(ctx context.Context) error {
	for _, f := range [][2]string{
		{"validate.py", "input_validators/validate.py"},
		{"check.cpp", "output_validators/check/check.cpp"},
		{"solution.cpp", "submissions/accepted/bfs.cpp"},
	} {
		if text, ok := k.source(f[0]); ok {
			k.add(f[1], text)
		}
	}
	source, _ := k.source("solution.py")
	python := template.Must(template.New("").Parse(source))
	write := func(name string, m mistake.Mistake) {
		k.files = append(k.files, safefile.File{Name: name, Fill: func(w io.Writer) error { return python.Execute(w, m) }})
	}
	write("submissions/accepted/search.py", mistake.Mistake{})
	// verifyproblem fails a package whose wrong submissions pass, so each is
	// included only if a case catches it.
	for _, m := range mistake.All(k.game) {
		if strings.Contains(source, `"`+m.ID+`"`) && slices.ContainsFunc(k.cases(), func(c judge.Case) bool { return m.CaughtBy(ctx, c.Solution) }) {
			write("submissions/wrong_answer/"+strings.ReplaceAll(m.ID, "-", "_")+".py", m)
		}
	}
	return ctx.Err()
}
