package submission

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"

	"gridlock/internal/base/lists"
	"gridlock/internal/judging/judge"
)

const inputWord, inputFile = "{input}", "input.txt"

// ParseRun splits a teacher's command into words, and checks that its program exists, unless
// that is a file in each student's folder.
func ParseRun(command string) ([]string, error) {
	if runtime.GOOS == "windows" {
		command = strings.ReplaceAll(command, `\`, "/") // a backslash would be read as an escape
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
	case isStudents(words[0]):
		return words, nil
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("there is no program %s; for a program in each student's folder, write ./%s", words[0], filepath.Base(words[0]))
	}
	return words, nil
}

func isStudents(program string) bool {
	return strings.Contains(program, "/") && !filepath.IsAbs(program)
}

// unpack lays the submission out as it was given, for the teacher's command to run in.
func (p *Program) unpack(u *unpacker) error {
	if len(u.given) == 0 {
		return cmp.Or[error](u.unopened, &Fault{Reason: "it has no file"})
	}
	names := slices.Sorted(maps.Keys(u.given))
	top := commonFolder(names)
	p.given = lists.Map(names, func(name string) string { return strings.TrimPrefix(name, top+"/") })
	p.File, p.command.Folder = strings.Join(p.Run, " "), filepath.Join(p.folder, "source", filepath.FromSlash(top))
	p.command.Args = lists.Map(p.Run, strings.NewReplacer(inputWord, filepath.Join(p.folder, inputFile)).Replace)
	if err := write(p.folder, u.given); err != nil {
		return err
	}
	program := p.Run[0]
	if isStudents(program) {
		program = filepath.Join(p.command.Folder, program)
	}
	found, err := exec.LookPath(program)
	if err != nil {
		return fmt.Errorf("it has no program %s", p.Run[0])
	} else if p.command.Args[0] = found; !isStudents(p.Run[0]) {
		p.tools = []tool{toolAt(found)}
		p.command.Args[0] = p.tools[0].path
	}
	p.tools = slices.Concat(p.tools, toolsFor(u.sources), []tool{{readable: namedFiles(p.Run[1:])}})
	return nil
}

// toolsFor lists the compilers and interpreters that a teacher's script may need for some sources.
func toolsFor(sources []source) (tools []tool) {
	for _, l := range Languages {
		if slices.ContainsFunc(sources, func(s source) bool { return s.Name == l.Name }) {
			for _, names := range []string{l.Compile[0], l.Run[0]} {
				if t, err := l.findTool(names); err == nil {
					tools = append(tools, t)
				}
			}
		}
	}
	return tools
}

// namedFiles lists the absolute paths in a command's arguments, such as a script of the teacher's.
func namedFiles(args []string) []string {
	words := strings.FieldsFunc(strings.Join(args, "\n"), func(c rune) bool { return strings.ContainsRune("\n=:", c) })
	return slices.DeleteFunc(words, func(word string) bool { return !filepath.IsAbs(word) })
}

// reachedItsCode is false for a crash that names none of the student's files, since the command
// may have failed to find the program or to start.
func (p *Program) reachedItsCode(o judge.Outcome) bool {
	return o.Verdict != judge.Crash || o.Answer != "" || slices.ContainsFunc(p.given, func(name string) bool {
		return matches(`(^|\W)`+regexp.QuoteMeta(strings.ToValidUTF8(name, ""))+`\b`, o.Errors)
	})
}

// commonFolder is the deepest folder that holds every file, since a zip adds folders around the work.
func commonFolder(names []string) string {
	folder := path.Dir(names[0])
	for folder != "." && slices.ContainsFunc(names, func(name string) bool { return !strings.HasPrefix(name, folder+"/") }) {
		folder = path.Dir(folder)
	}
	return folder
}
