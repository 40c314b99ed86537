package submission

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"gridlock/internal/judging/confine"
	"gridlock/internal/judging/process"
)

// A MissingToolError reports a compiler that is not installed, which is not the student's fault.
type MissingToolError struct{ Language, Tool string }

func (e *MissingToolError) Error() string { return e.Tool + " is not installed" }

// A tool is a compiler or an interpreter, with what it needs when it is confined.
type tool struct {
	path     string
	readable []string
	env      []string
}

// findTool gives the first of a tool's names that is installed.
func (l *Language) findTool(names string) (tool, error) {
	tools := strings.Split(names, "|")
	if runtime.GOOS == "windows" && l.Name == "Python" {
		tools = []string{"py", "python"} // python3 only opens the Store
	}
	for _, name := range tools {
		if found, err := exec.LookPath(name); err == nil {
			return toolAt(found), nil
		}
	}
	return tool{}, &MissingToolError{l.Name, tools[0]}
}

var toolsByPath sync.Map

// toolAt asks a known tool where it is really installed. That skips a launcher such as
// pyenv's, which needs the user's settings and takes longer than most cases do.
func toolAt(path string) tool {
	locate, _ := toolsByPath.LoadOrStore(path, sync.OnceValue(func() tool {
		var t tool
		switch name := strings.TrimRight(strings.TrimSuffix(filepath.Base(path), ".exe"), "0123456789."); name {
		case "python", "pypy", "py":
			// A virtual environment uses the library of the Python that it was made from.
			said := ask(path, `(.*)\n(.*)\n(.*)\n`, "-X", "utf8", "-c", "import site, sys; print(sys.executable, sys.base_prefix, site.getuserbase(), sep='\\n')")
			t = tool{said[0], slices.Concat(installedIn(said[1]), confine.Matching(said[2], "lib/py*")), []string{"PYTHONUSERBASE=" + said[2]}}
		case "node", "nodejs":
			t.path = ask(path, `(.*)\n`, "-p", "process.execPath")[0]
		case "java", "javac":
			flag := map[string]string{"javac": "-J"}[name] + "-XshowSettings:properties"
			t.path = filepath.Join(ask(path, `java\.home = (.*)\n`, flag, "-version")[0], "bin", name)
		case "rustc", "cargo":
			t.path = filepath.Join(ask(filepath.Join(filepath.Dir(path), "rustc"), `(.*)\n`, "--print", "sysroot")[0], "bin", name)
		case "go":
			root := ask(path, `(.*)\n`, "env", "GOROOT")[0]
			t = tool{path: filepath.Join(root, "bin", name), readable: confine.Matching(root, "src", "pkg", "go.env", "VERSION")}
			t.addGoLibrary()
		}
		if _, err := exec.LookPath(t.path); err != nil || !filepath.IsAbs(t.path) {
			t = tool{path: path} // if it is broken, the build will say so
		}
		target, _ := filepath.EvalSymlinks(t.path)
		t.readable = slices.Concat(t.readable, installationOf(t.path), installationOf(target))
		return t
	}))
	return locate.(func() tool)()
}

// ask runs one of the user's own tools, and gives the groups of a pattern in what it prints.
// They are empty if it does not match.
func ask(path, pattern string, args ...string) []string {
	command := process.Command{Args: append([]string{path}, args...), Env: []string{"GOTOOLCHAIN=local", "GO111MODULE=off"}}
	run, _ := process.Run(context.Background(), command, "", compiling)
	groups := regexp.MustCompile(pattern)
	if match := groups.FindStringSubmatch(strings.ReplaceAll(run.Output+run.Errors, "\r", "")); match != nil {
		return match[1:]
	}
	return make([]string, groups.NumSubexp())
}

// addGoLibrary compiles the common packages once, to a folder that programs can only read.
// Go's own cache has to be writable, so it starts empty for each run.
func (t *tool) addGoLibrary() {
	cache, err := os.UserCacheDir()
	if err != nil || confine.Available() != nil {
		return
	}
	library := filepath.Join(cache, "gridlock", "go")
	t.readable = append(t.readable, library)
	t.env = []string{"GOFLAGS='-pkgdir=" + library + "'", "GODEBUG=installgoroot=all", "GOTOOLCHAIN=local", "CGO_ENABLED=0"}
	packages := ask(t.path, `(?s)(.*)`, "list", "-deps", "bufio", "container/heap", "container/list", "flag", "io/ioutil", "log", "math/rand", "regexp")[0]
	install := process.Command{Args: append([]string{t.path, "install"}, strings.Fields(packages)...), Folder: os.TempDir(), Env: t.env}
	_, _ = process.Run(context.Background(), install, "", process.Limits{Time: 10 * time.Minute, ByClock: true, Output: 1 << 20}) // without it, builds are only slower
}

// installationOf lists a program, and the files that were installed with it.
func installationOf(program string) []string {
	folder := filepath.Dir(program)
	switch filepath.Base(folder) {
	case "bin":
		folder = filepath.Dir(folder)
	case "shims": // as rbenv has
		return confine.Matching(filepath.Dir(folder), "shims", "version*", "libexec", "plugins", "*env.d")
	}
	return append(installedIn(folder), program)
}

// installedIn lists an installation's usual subfolders. It never lists the whole folder, which may be the home folder or hold the class.
func installedIn(folder string) []string {
	return confine.Matching(folder, "bin", "lib", "lib64", "libexec", "include", "conf", "jre", "*-linux-*", "pyvenv.cfg")
}
