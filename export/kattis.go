package export

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/uuid"
	"go.yaml.in/yaml/v3"

	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/mistake"
)

const publicDomain = "public domain"

// Licenses lists the licences that Kattis knows. The first reserves all rights.
func Licenses() []string {
	return []string{"permission", "educational", "cc by-sa", "cc by", "cc0", publicDomain}
}

var packageName = regexp.MustCompile(`^[a-z0-9]+$`)

// hydroConfig names the checker for Hydro. Hydro would find one in output_validators/checker
// by itself, but would then call it with testlib's arguments.
const hydroConfig = "checker_type: kattis\nchecker: check.cpp\n"

// writeKattis uses the legacy package format, which Kattis, DOMjudge and Hydro all import.
func (j *job) writeKattis(ctx context.Context) error {
	p, err := j.newProblem(ctx)
	if err != nil {
		return err
	}
	p.addKattisMetadata()
	picture := p.picture()
	p.add("problem_statement/problem.en.tex", p.texStatement())
	p.add("problem_statement/board.png", string(picture))
	p.add("problem.html", p.htmlStatement(picture))   // for DOMjudge
	p.add("problem.md", p.markdownStatement(picture)) // for Hydro
	p.add("output_validators/check/check.cpp", p.cppProgram("kattis.cpp"))
	p.add("testdata/config.yaml", hydroConfig)
	p.add("input_validators/validate.py", p.fillTemplate("validate.py", mistake.Mistake{}))
	p.addData()
	folders := [...]string{right: "accepted", wrong: "wrong_answer", tooSlow: "time_limit_exceeded"}
	for _, s := range p.solutions(ctx) {
		p.add(path.Join("submissions", folders[s.verdict], s.name), s.text)
	}
	absolute, _ := filepath.Abs(j.path) // only for its last element
	name := filepath.Base(absolute)
	if j.endsIn("zip") {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	if err := p.write(ctx); err != nil {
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

func (p *problem) addKattisMetadata() {
	metadata := struct {
		Name           string         `yaml:"name"`
		UUID           string         `yaml:"uuid"`
		Author         string         `yaml:"author,omitempty"`
		License        string         `yaml:"license"`
		RightsOwner    string         `yaml:"rights_owner,omitempty"`
		Validation     string         `yaml:"validation"`
		ValidatorFlags string         `yaml:"validator_flags"`
		Limits         map[string]int `yaml:"limits,omitempty"`
	}{
		Name: p.title(), Author: strings.TrimSpace(phrase.OneLine(p.Author)), License: p.License, Validation: "custom",
		// The checker ignores these flags. They tell BAPCtools to expect it to reject changes of letter case and line breaks.
		ValidatorFlags: "case_sensitive space_change_sensitive",
	}
	// The UUID stays the same when the secret cases change.
	metadata.UUID = uuid.NewSHA1(uuid.NameSpaceOID, fmt.Append(nil, "gridlock", metadata.Name, metadata.Author, p.samples[0].Board)).String()
	if metadata.Author == "" && p.License != publicDomain {
		metadata.RightsOwner = "The problem setter"
	}
	if p.Problem != nil {
		metadata.Limits = map[string]int{"memory": p.Memory() >> 20}
	}
	text, _ := yaml.Marshal(metadata) // these types always encode
	p.add("problem.yaml", string(text))
	p.add("domjudge-problem.ini", fmt.Sprintf("timelimit = %g\n", p.limit.Seconds()))
}
