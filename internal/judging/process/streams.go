package process

import (
	"context"
	"io"
	"os"
	"time"
)

// head keeps the start of a stream, and calls full when there is more.
type head struct {
	kept       []byte
	room       int
	full       func()
	overflowed bool
}

func (h *head) Write(p []byte) (int, error) {
	if len(h.kept)+len(p) > h.room {
		h.overflowed = true
		h.full()
	} else {
		h.kept = append(h.kept, p...)
	}
	return len(p), nil
}

// tail keeps the end of a stream, where a crash gives its reason.
type tail struct{ kept []byte }

// tailRoom holds the 1,024 frames that follow a Java stack overflow.
const tailRoom = 256 << 10

func (t *tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	t.kept = t.kept[max(len(t.kept)-tailRoom, 0):]
	return len(p), nil
}

// An output carries one of a program's streams to a writer.
type output struct {
	ourEnd, programEnd *os.File
	ended              chan struct{}
}

func newOutput(w io.Writer) (*output, error) {
	ourEnd, programEnd, err := os.Pipe()
	o := &output{ourEnd, programEnd, make(chan struct{})}
	go func() {
		_, _ = io.Copy(w, ourEnd) // neither of our writers fails
		close(o.ended)
	}()
	return o, err
}

// await waits at most so long for the stream to end, which it does once no process has it open.
func (o *output) await(ctx context.Context, most time.Duration) {
	o.programEnd.Close()
	select {
	case <-o.ended:
	case <-ctx.Done():
	case <-time.After(most):
	}
}

// close returns once nothing more will be written.
func (o *output) close() {
	o.programEnd.Close()
	o.ourEnd.Close()
	<-o.ended
}
