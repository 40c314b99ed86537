package widgets

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Progress hears how far a task has come, on any goroutine.
type Progress = func(done, total int, doing string)

// RunTask does slow work in the background, and then what the work returns. If
// it takes long enough to notice, a dialog offers to cancel it.
func (s *Shell) RunTask(title string, work func(ctx context.Context) (then func())) {
	s.runTask(title, func() fyne.CanvasObject { return widget.NewProgressBarInfinite() }, func(ctx context.Context, _ func(func())) func() { return work(ctx) })
}

// RunLongTask is like RunTask, for work that can tell how far it has come.
func (s *Shell) RunLongTask(title string, work func(ctx context.Context, progress Progress) (then func())) {
	bar, caption := widget.NewProgressBar(), Caption("")
	bar.TextFormatter = func() string { return "" }
	s.runTask(title, func() fyne.CanvasObject { return container.NewVBox(Fixed(0, 8, bar), caption) }, func(ctx context.Context, deliver func(func())) func() {
		return work(ctx, func(done, total int, doing string) {
			deliver(func() {
				bar.SetValue(float64(done) / float64(total))
				caption.Set(doing)
			})
		})
	})
}

func (s *Shell) runTask(title string, meter func() fyne.CanvasObject, work func(ctx context.Context, deliver func(func())) (then func())) {
	var waiting *Dialog
	finished := false
	wait := func() {
		if !finished {
			waiting = s.ShowDialog(title, Fixed(320, 0, meter()), Answer{"Cancel", s.task.Cancel})
		}
	}
	s.task.Start(func(ctx context.Context, deliver func(func())) {
		defer time.AfterFunc(250*time.Millisecond, func() { deliver(wait) }).Stop()
		then := work(ctx, deliver)
		deliver(func() {
			finished = true
			waiting.Close()
			then()
		})
	})
}
