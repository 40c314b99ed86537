package submission

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/judging/confine"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
)

type Options struct {
	Run    []string // if set, is run in each student's folder, and nothing is built
	Memory int      // the bytes that a run may use
	Trust  bool     // run with all the user's rights, and not confined
}

// A Program is a submission that is ready to run, or what is known of one that failed to build.
type Program struct {
	Language, File string
	Others         []string // the programs among its files that were not run

	Options
	folder  string // that it was built in
	command process.Command
	tools   []tool
	foreign []string // its files of code that Gridlock cannot run
	given   []string // its files, from the folder where a teacher's command runs
}

// Prepare builds the submission. The program must be closed even after an error. After any error
// but a [*Fault] the submission gets no mark, and a person must look at it.
func (s Submission) Prepare(ctx context.Context, options Options) (*Program, error) {
	p, u := &Program{Options: options}, &unpacker{given: map[string][]byte{}}
	err := u.unpack(s.files, "", 0)
	if err == nil {
		p.folder, err = newFolder()
	}
	if err != nil {
		return p, err
	} else if options.Run != nil {
		return p, p.unpack(u)
	}
	return p, p.build(ctx, u)
}

// Close removes the program's files.
func (p *Program) Close() { _ = os.RemoveAll(p.folder) }

func newFolder() (string, error) {
	folder, err := os.MkdirTemp("", "gridlock-grade-")
	if err != nil {
		return "", fmt.Errorf("cannot make a folder to run it in: %w", safefile.Cause(err))
	}
	return filepath.Abs(folder)
}

// Judge runs the program on a case, in a fresh copy of its folder, so that no file passes from
// one case to another. Several cases may run at once.
func (p *Program) Judge(ctx context.Context, c judge.Case, limits process.Limits) (judge.Outcome, error) {
	scratch, err := newFolder()
	if err != nil {
		return judge.Outcome{}, err
	}
	defer os.RemoveAll(scratch)
	if err = process.Writing(func() error { return os.CopyFS(scratch, os.DirFS(p.folder)) }); err == nil && p.Run != nil {
		err = os.WriteFile(filepath.Join(scratch, inputFile), []byte(c.Input()), 0o666)
	}
	if err != nil {
		return judge.Outcome{}, fmt.Errorf("cannot copy its files for a case: %w", safefile.Cause(err))
	}
	outcome, err := judge.Run(ctx, p.inFolder(scratch, p.command), c, limits)
	shorten := strings.NewReplacer(filepath.Join(scratch, "source")+string(filepath.Separator), "")
	outcome.Detail, outcome.Errors = shorten.Replace(outcome.Detail), shorten.Replace(outcome.Errors)
	return outcome, err
}

// inFolder moves a command from the program's folder to a scratch folder, and confines it there.
func (p *Program) inFolder(scratch string, c process.Command) process.Command {
	moved := strings.NewReplacer(p.folder, scratch).Replace
	c.Args, c.Env, c.Folder = lists.Map(c.Args, moved), lists.Map(c.Env, moved), moved(c.Folder)
	if p.Trust {
		return c
	}
	c.Confined = &confine.Rules{Scratch: scratch}
	path := ""
	for _, t := range p.tools {
		c.Confined.Readable, c.Env = append(c.Confined.Readable, t.readable...), append(c.Env, t.env...)
		if t.path != "" {
			path += filepath.Dir(t.path) + ":"
		}
	}
	c.Env = append(c.Env, "PATH="+path+"/usr/local/bin:/usr/bin:/bin", "HOME="+scratch, "TMPDIR="+scratch, "LANG=C.UTF-8")
	return c
}

// Doubt says why the outcomes may not come from the student's solver, or returns nil.
// It may quote failure, which must be of a case that the student may see.
func (p *Program) Doubt(outcomes []judge.Outcome, failure string) error {
	solves := func(o judge.Outcome) bool { return o.Verdict == judge.Accepted || o.Slip != "" }
	if p.foreign != nil && !slices.ContainsFunc(outcomes, solves) { // what was run may be only a helper
		return fmt.Errorf("its solver may be in %s, which Gridlock cannot run", phrase.Several(p.foreign))
	} else if p.Run != nil && !isStudents(p.Run[0]) && !slices.ContainsFunc(outcomes, p.reachedItsCode) {
		return fmt.Errorf("the command fails on every case before it runs %s: %s", phrase.Several(p.given), failure)
	}
	return nil
}
