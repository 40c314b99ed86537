package job

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func TestOnlyTheLatestRunDeliversItsResult(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*Group, *Job)
		heard     bool
	}{
		"nothing":              {func(*Group, *Job) {}, true},
		"another job's cancel": {func(g *Group, _ *Job) { g.New().Cancel() }, true},
		"a cancel":             {func(_ *Group, j *Job) { j.Cancel() }, false},
		"a new start":          {func(_ *Group, j *Job) { j.Start(func(context.Context, func(func())) {}) }, false},
		"the group's end":      {func(g *Group, _ *Job) { g.End() }, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			posted, resume := make(chan func(), 2), make(chan bool)
			g := NewGroup(func(f func()) { posted <- f })
			j := g.New()
			var heard []string
			var stopped bool
			j.Start(func(ctx context.Context, deliver func(func())) {
				deliver(func() { heard = append(heard, "on its way") })
				<-resume
				stopped = ctx.Err() != nil
				deliver(func() { heard = append(heard, "later") })
			})
			synctest.Wait()
			c.meanwhile(g, j)
			close(resume)
			synctest.Wait()
			for len(posted) > 0 {
				(<-posted)()
			}
			if want := map[bool][]string{true: {"on its way", "later"}}[c.heard]; !slices.Equal(heard, want) || stopped == c.heard {
				t.Errorf("after %s: heard %q, and stopped is %v", name, heard, stopped)
			}
			if g.Ended() != (name == "the group's end") {
				t.Errorf("after %s: ended is %v", name, g.Ended())
			}
		})
	}
}
