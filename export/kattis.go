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
	"gridlock/model"
)

const publicDomain = "public domain"

// Licenses lists the licences that Kattis knows. The first reserves all rights.
func Licenses() []string {
	return []string{"permission", "educational", "cc by-sa", "cc by", "cc0", publicDomain}
}

var packageName = regexp.MustCompile(`^[a-z0-9]+$`)

// writeKattis uses the legacy package format, the one that both Kattis and DOMjudge import.
func (j *job) writeKattis(ctx context.Context) error {
	p, err := j.newProblem(ctx)
	if err != nil {
		return err
	}
	if err := p.addKattisMetadata(); err != nil {
		return err
	}
	picture := p.picture()
	p.add("problem_statement/problem.en.tex", p.texStatement())
	p.add("problem_statement/board.png", string(picture))
	p.add("problem.html", p.htmlStatement(picture))
	p.add("input_validators/validate.py", p.written("validate.py", mistake.Mistake{}))
	p.addData()
	folders := [...]string{right: "accepted", wrong: "wrong_answer", tooSlow: "time_limit_exceeded"}
	if p.Homework() {
		folders[wrong] = "partially_accepted"
		p.addKattisScoring()
	}
	for _, s := range p.solutions(ctx) {
		p.add(path.Join("submissions", folders[s.fate], s.name), s.text)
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

// addKattisScoring makes a group worth its weight, which is whole and so adds up exactly.
func (p *problem) addKattisScoring() {
	settings := func(folder, grader string, points int) {
		p.add(folder+"/testdata.yaml", fmt.Sprintf("on_reject: continue\nrange: 0 %d\ngrader_flags: %s\noutput_validator_flags: points %[1]d\n", points, grader))
	}
	total := 0
	for i, g := range p.groups {
		if g.Name == "" {
			g.Weight = 100
		}
		settings(p.folderOf(i), "always_accept avg", g.Weight)
		total += g.Weight
	}
	if p.groups[0].Name != "" {
		settings("data/secret", "always_accept sum", total)
	}
	settings("data/sample", "always_accept sum", 0)
	settings("data", "ignore_sample", total)
}

func (p *problem) addKattisMetadata() error {
	metadata := struct {
		Name           string          `yaml:"name"`
		UUID           string          `yaml:"uuid"`
		Type           string          `yaml:"type,omitempty"`
		Author         string          `yaml:"author,omitempty"`
		License        string          `yaml:"license"`
		RightsOwner    string          `yaml:"rights_owner,omitempty"`
		Validation     string          `yaml:"validation,omitempty"`
		ValidatorFlags string          `yaml:"validator_flags,omitempty"`
		Limits         map[string]int  `yaml:"limits,omitempty"`
		Grading        map[string]bool `yaml:"grading,omitempty"`
	}{Name: p.title(), Author: strings.TrimSpace(phrase.OneLine(p.Author)), License: p.License}
	// The problem stays the same one when its secret cases change.
	metadata.UUID = uuid.NewSHA1(uuid.NameSpaceOID, fmt.Append(nil, "gridlock", metadata.Name, metadata.Author, p.samples[0].Board)).String()
	if metadata.Author == "" && p.License != publicDomain {
		metadata.RightsOwner = "The problem setter"
	}
	if p.Problem != nil {
		metadata.Limits = map[string]int{"memory": p.Memory() >> 20}
	}
	if p.Game == model.Lunar && !p.Homework() { // only one answer is right
		metadata.ValidatorFlags = "case_sensitive"
	} else {
		// Our checker takes no flags. These tell tools that test it not to expect it to pass a move in capitals, or on two lines.
		metadata.Validation, metadata.ValidatorFlags = "custom", "case_sensitive space_change_sensitive"
		p.add("output_validators/check/check.cpp", p.program("kattis.cpp"))
	}
	if p.Homework() {
		metadata.Type, metadata.Validation, metadata.Grading = "scoring", "custom score", map[string]bool{"show_test_data_groups": true}
	}
	text, err := yaml.Marshal(metadata)
	p.add("problem.yaml", string(text))
	p.add("domjudge-problem.ini", fmt.Sprintf("timelimit = %g\n", p.limit.Seconds()))
	return err
}
