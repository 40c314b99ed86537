// Package cli is the command line. Each command has a file.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"gridlock/internal/base/phrase"
)

const (
	exitDone     = 0
	exitNo       = 1
	exitBadInput = 2
	exitStopped  = 130 // as a shell reports Ctrl-C
)

// A Program is what the commands need from outside.
type Program struct {
	Version string
	// OpenWindow shows the editor, with the file at path if that is not empty,
	// until it is closed or ctx ends.
	OpenWindow func(ctx context.Context, path string) error
}

// errNo gives exit code 1. The command has already printed the reason.
var errNo = errors.New("the answer is no")

// errReported gives exit code 2. The command has already printed the error.
var errReported = errors.New("bad input")

// Main runs the command that the process was given, and returns its exit code.
func (p Program) Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C is not caught
	// A closed pipe should fail the write, so that a command can still clean up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	root := p.rootCommand()
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return exitDone
	case errors.Is(err, errNo):
		return exitNo
	case errors.Is(err, errReported):
	case errors.Is(err, context.Canceled):
		note(root, "stopped")
		return exitStopped
	default:
		complain(root, err)
	}
	return exitBadInput
}

func (p Program) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "gridlock [FILE]",
		Short: "Design, solve, generate and export Lunar Lockout and Rush Hour puzzles",
		Long: `Gridlock is a studio for Lunar Lockout and Rush Hour puzzles. With no command it
opens the window. The commands do the same work without a display.

FILE is a pack, a text file of boards, or a folder or zip of .in files. With no
FILE, or with "-", a command reads standard input. The game is detected.

Exit codes: 0 done, 1 a negative result (see each command), 2 bad usage or input,
130 interrupted.`,
		Example: `  gridlock levels.gridlock
  gridlock solve < case.in
  gridlock generate --game rush --moves 40 | gridlock solve`,
		Version:                    p.Version,
		Args:                       fileOrCommand,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			return p.OpenWindow(cmd.Context(), strings.Join(args, ""))
		},
	}
	root.SetVersionTemplate("gridlock {{.Version}}\n")
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(solveCommand(), analyzeCommand(), listCommand(), generateCommand(), exportCommand(),
		checkCommand(), testsetCommand(), auditCommand(), judgeCommand(), gradeCommand(), stressCommand())
	return root
}

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click in Explorer opens the window
}

// fileOrCommand accepts one file to open, and suggests a command if the argument is not a file.
func fileOrCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err != nil {
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return fmt.Errorf("there is no command or file %q; did you mean %q?", args[0], near[0])
		}
		return usageError(cmd, fmt.Errorf("there is no command or file %q", args[0]))
	}
	if len(args) > 1 {
		return usageError(cmd, errors.New("the window opens one file"))
	}
	return nil
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

// note prints a one-line message on standard error.
func note(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln("gridlock: " + phrase.OneLine(fmt.Sprintf(format, args...)))
}

// complain reports each line of an error.
func complain(cmd *cobra.Command, err error) {
	for line := range strings.Lines(err.Error()) {
		note(cmd, "%s", line)
	}
}

func emit(out io.Writer, text string) error {
	_, err := io.WriteString(out, text)
	return outputError(err)
}
