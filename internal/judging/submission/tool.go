package submission

import (
	"context"
	"os/exec"
	"runtime"
	"strings"
	"sync"

	"gridlock/internal/judging/process"
)

// A MissingToolError is the machine's fault, and not the student's.
type MissingToolError struct{ Language, Tool string }

func (e *MissingToolError) Error() string { return e.Tool + " is not installed" }

// findTool gives the path of the first of a tool's names that is installed.
func (l *Language) findTool(names string) (string, error) {
	tools := strings.Split(names, "|")
	if runtime.GOOS == "windows" && l.Name == "Python" {
		tools = []string{"py", "python"} // python3 only opens the Store
	}
	for _, tool := range tools {
		if found, err := exec.LookPath(tool); err == nil && l.Name == "Python" {
			return interpreterBehind(found), nil
		} else if err == nil {
			return found, nil
		}
	}
	return "", &MissingToolError{l.Name, tools[0]}
}

var interpreters sync.Map // by launcher

// interpreterBehind skips a launcher such as pyenv's, which takes longer than most cases do.
func interpreterBehind(launcher string) string {
	find, _ := interpreters.LoadOrStore(launcher, sync.OnceValue(func() string {
		ask := process.Command{Args: []string{launcher, "-c", "import sys; print(sys.executable)"}, Env: []string{"PYTHONUTF8=1"}}
		run, _ := process.Run(context.Background(), ask, "", compiling)
		if path, err := exec.LookPath(strings.TrimSpace(run.Output)); err == nil {
			return path
		}
		return launcher // whose fault the build will report
	}))
	return find.(func() string)()
}
