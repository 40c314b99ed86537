package submission

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"

	"gridlock/internal/base/safefile"
)

const inputWord = "{input}"

// ParseRun splits a teacher's command into words, and makes sure of its program unless that is
// one of each student's own.
func ParseRun(command string) ([]string, error) {
	if runtime.GOOS == "windows" {
		command = strings.ReplaceAll(command, `\`, "/") // which would be an escape
	}
	parser := &shellwords.Parser{}
	words, err := parser.Parse(command)
	switch {
	case err != nil:
		return nil, errors.New("a quote or a bracket is not closed, or a bracket is not in quotes")
	case parser.Position >= 0:
		return nil, errors.New("no shell runs it, so it cannot have |, ;, &, < or >; the case is on standard input, and in the file " + inputWord)
	case len(words) == 0:
		return nil, errors.New("it is empty; give a command, such as 'ruby main.rb'")
	case isOwn(words[0]):
		return words, nil
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("there is no program %s; a student's own is written as ./%s", words[0], filepath.Base(words[0]))
	}
	return words, nil
}

func isOwn(program string) bool { return strings.Contains(program, "/") && !filepath.IsAbs(program) }

// Unpack lays the submission out in an empty folder as it was given, for a command to run in.
func (s Submission) Unpack(folder string, command []string) (Program, error) {
	u, err := s.read()
	if err != nil {
		return Program{}, err
	} else if len(u.given) == 0 {
		return Program{}, cmp.Or[error](u.unopened, &Fault{Reason: "it has no file"})
	}
	p := Program{File: strings.Join(command, " "), inputFile: filepath.Join(folder, "input.txt")}
	p.Folder = filepath.Join(folder, "source", filepath.FromSlash(commonFolder(slices.Collect(maps.Keys(u.given)))))
	for _, word := range command {
		p.Args = append(p.Args, strings.ReplaceAll(word, inputWord, p.inputFile))
	}
	if err := write(folder, u.given); err != nil || !isOwn(command[0]) {
		return p, err
	}
	p.Args[0] = filepath.Join(p.Folder, command[0])
	if _, err := exec.LookPath(p.Args[0]); err != nil {
		return p, fmt.Errorf("it has no program %s", command[0])
	}
	return p, nil
}

// commonFolder is the deepest that holds every file, since a zip adds folders around the work.
func commonFolder(names []string) string {
	folder := path.Dir(names[0])
	for folder != "." && slices.ContainsFunc(names, func(name string) bool { return !strings.HasPrefix(name, folder+"/") }) {
		folder = path.Dir(folder)
	}
	return folder
}

// Give puts a case where a program that reads a file will look for it.
func (p Program) Give(input string) error {
	if p.inputFile == "" {
		return nil
	}
	if err := os.WriteFile(p.inputFile, []byte(input), 0o666); err != nil {
		return fmt.Errorf("cannot write the case to a file: %w", safefile.Cause(err))
	}
	return nil
}
