package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"

	"github.com/spf13/cobra"

	"gridlock/internal/base/phrase"
)

// A task is one puzzle on its way through a pipeline.
type task struct {
	question question
	text     string
	err      error
	done     chan struct{}
}

// errUndecided marks an answer that is still printed, though its search gave up.
var errUndecided = errors.New("undecided")

// backlog bounds the puzzles in a pipeline, and so its memory.
const backlog = 256

// pipeline answers puzzles on all processors and prints the answers in order, as
// they come. A bad puzzle is reported in its place and the rest go on.
func pipeline(cmd *cobra.Command, puzzles iter.Seq2[question, error], separator string, answer func(context.Context, question) (string, error)) error {
	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	inOrder, toDo := make(chan *task, backlog), make(chan *task, backlog+1)
	go func() {
		defer close(inOrder)
		defer close(toDo)
		for p, err := range puzzles {
			t := &task{question: p, err: err, done: make(chan struct{})}
			select {
			case inOrder <- t:
				toDo <- t
			case <-ctx.Done():
				return
			}
		}
	}()
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for t := range toDo {
				if t.err == nil {
					if t.text, t.err = answer(ctx, t.question); t.err != nil {
						t.err = fmt.Errorf("%s: %w", phrase.Where(t.question.Puzzle, 0), t.err)
					}
				}
				close(t.done)
			}
		}()
	}
	return printInOrder(ctx, cmd, inOrder, separator)
}

func printInOrder(ctx context.Context, cmd *cobra.Command, tasks <-chan *task, separator string) error {
	out := bufio.NewWriter(cmd.OutOrStdout())
	defer out.Flush()
	var result error
	for before := ""; ; {
		if len(tasks) == 0 { // the input may be slow, or waiting for these answers
			if err := out.Flush(); err != nil {
				return outputError(err)
			}
		}
		var t *task
		select {
		case t = <-tasks:
		case <-ctx.Done():
			return ctx.Err()
		}
		if t == nil {
			return result
		}
		<-t.done
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if t.err != nil {
			out.Flush() // the next write reports any failure
			complain(cmd, t.err)
		}
		if errors.Is(t.err, errUndecided) {
			result = cmp.Or(result, errNo)
		} else if t.err != nil {
			result = errReported
			continue
		}
		if err := emit(out, before+t.text); err != nil {
			return err
		}
		before = separator
	}
}
