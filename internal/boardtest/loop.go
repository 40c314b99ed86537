package boardtest

import (
	"testing"
	"time"
)

// A Loop stands in for the UI goroutine. Background work posts to it, and
// nothing runs until the test lets it.
type Loop chan func()

// NewLoop returns a loop with room for all that a test's workers post.
func NewLoop() Loop { return make(Loop, 1<<12) }

func (l Loop) Post(f func()) { l <- f }

// Until runs what is posted until a condition holds.
func (l Loop) Until(t testing.TB, done func() bool) {
	t.Helper()
	deadline := time.After(5 * time.Minute) // far beyond what a busy machine needs
	for !done() {
		select {
		case f := <-l:
			f()
		case <-time.After(10 * time.Millisecond): // the condition may be about a file
		case <-deadline:
			t.Fatal("the condition never came true")
		}
	}
}
