package submission

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
)

// A Fault is an error in a student's files that prevents a build.
type Fault struct {
	Reason   string
	Compiler string // the compiler's output, if it was run
}

func (f *Fault) Error() string { return f.Reason }

var compiling = process.Limits{Time: time.Minute, Memory: 2 << 30, Output: 1 << 20}

func (p *Program) build(ctx context.Context, u *unpacker) error {
	if len(u.sources) == 0 && u.unopened != nil {
		return u.unopened
	} else if len(u.sources) == 0 && len(u.passedOver) > 0 {
		return fmt.Errorf("it has no %s file, only %s", LanguageNames(), phrase.Several(u.passedOver))
	}
	files := map[string][]byte{}
	for _, name := range u.passedOver {
		files[name] = u.given[name]
	}
	p.foreign = lists.Filter(u.passedOver, foreignCode.MatchString)
	u.sources = withoutCopies(u.sources)
	main, others, err := findMain(u.sources)
	if err != nil {
		return err
	}
	p.Language, p.File, p.Others = main.Language.Name, main.given, others
	b := builder{p, main, u.sources}
	for _, s := range u.sources {
		files[s.name] = []byte(s.whole)
	}
	compile, err := b.commandFor(main.Compile)
	if err == nil {
		p.command, err = b.commandFor(main.Run)
	}
	if err == nil {
		err = write(p.folder, files)
	}
	if err != nil {
		return err
	}
	run, err := process.Run(ctx, p.inFolder(p.folder, compile), "", compiling)
	_ = os.RemoveAll(filepath.Join(p.folder, ".cache")) // Go's build cache, which the cases need not copy
	if err != nil || run.Ending == process.Finished {
		return err
	}
	return b.compileFault(run)
}

// A builder lays a submission out in a folder.
type builder struct {
	*Program
	main    source
	sources []source
}

func (b builder) path(name string) string {
	return filepath.Join(b.folder, "source", filepath.FromSlash(name))
}

// write puts files under "source" in a folder. It makes all executable, since a zip seldom records that.
func write(folder string, files map[string][]byte) error {
	root, err := os.OpenRoot(folder) // so that no name can escape the folder
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		inner := path.Join("source", name)
		if err := errors.Join(root.MkdirAll(path.Dir(inner), 0o777), root.WriteFile(inner, files[name], 0o777)); err != nil {
			return fmt.Errorf("cannot unpack %s: %w", name, safefile.Cause(err))
		}
	}
	return nil
}

func (b builder) mainFolder() string { return filepath.Dir(b.path(b.main.name)) }

// words gives what each placeholder in a language's commands stands for.
func (b builder) words() map[string][]string {
	words := map[string][]string{
		"{class}": {b.main.class()}, "{classes}": {b.folder}, "{program}": {filepath.Join(b.folder, "program.exe")}, "{includes}": nil, "{heap}": {Heap(b.Memory)},
	}
	for _, s := range append([]source{b.main}, b.main.companions(b.sources)...) {
		relative, _ := filepath.Rel(b.mainFolder(), b.path(s.name))                              // both are in the folder
		words["{sources}"] = append(words["{sources}"], "."+string(filepath.Separator)+relative) // so that no name is a flag
	}
	words["{main}"], words["{script}"] = words["{sources}"][:1], words["{sources}"][:1]
	if matches(MainClues.InPackage, b.main.text) {
		words["{script}"] = []string{"-m", filepath.Base(b.mainFolder()) + "." + b.main.stem()}
	}
	for _, s := range b.sources {
		if include := "-iquote" + filepath.Dir(b.path(s.name)); !s.compiled() && !slices.Contains(words["{includes}"], include) {
			words["{includes}"] = append(words["{includes}"], include)
		}
	}
	return words
}

func (b builder) commandFor(template []string) (c process.Command, err error) {
	words := b.words()
	c.Folder = b.mainFolder()
	var parents []string
	for folder := c.Folder; folder != b.folder; folder = filepath.Dir(folder) {
		parents = append(parents, folder)
	}
	for _, variable := range b.main.Env {
		c.Env = append(c.Env, strings.ReplaceAll(variable, "{parents}", strings.Join(append(parents, b.folder), string(filepath.ListSeparator))))
	}
	for _, word := range template {
		if expanded, ok := words[word]; ok {
			c.Args = append(c.Args, expanded...)
		} else {
			c.Args = append(c.Args, word)
		}
	}
	if _, built := words[template[0]]; !built {
		var t tool
		t, err = b.main.findTool(template[0])
		c.Args[0], b.tools = t.path, append(b.tools, t)
	}
	return c, err
}

var linkError = regexp.MustCompile(`(?i)undefined|multiple definition|duplicate symbol|not a main package|main is undeclared`)

var firstError = regexp.MustCompile(`(?m)^.*(\berror\b|Error\b|undefined reference|multiple definition|\.go:\d+).*`)

func (b builder) compileFault(run process.Result) error {
	said := strings.TrimSpace(strings.ReplaceAll(run.Errors, b.path("")+string(filepath.Separator), ""))
	verdict, detail := judge.Describe(run, compiling)
	reason := "the compiler exceeded its " + string(verdict) + ": " + detail
	blamed := slices.ContainsFunc(b.sources, func(s source) bool { return s.compiled() && strings.Contains(said, path.Base(s.name)) })
	if run.Ending == process.Failed && !blamed && !linkError.MatchString(said) {
		return fmt.Errorf("the %s compiler failed without naming a source file: %s", b.main.Language.Name, detail)
	} else if run.Ending == process.Failed {
		reason = "it does not compile: " + strings.TrimPrefix(strings.TrimSpace(cmp.Or(firstError.FindString(said), detail)), "."+string(filepath.Separator))
	}
	return &Fault{reason, said}
}
