package widgets

import (
	"context"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Progress reports how far a task has come. It may be called on any goroutine.
type Progress = func(done, total int, doing string)

// A Task runs in the background. The function that it returns then runs on the UI goroutine.
type Task = func(ctx context.Context, progress Progress) (then func())

// RunTask shows a dialog if the task is slow. Its bar measures the progress, and its Cancel drops the result.
func (s *Shell) RunTask(title string, work Task) { s.runTask(title, s.task.Cancel, work) }

// RunSearch is like RunTask, but Cancel only ends the task's context, so what it has found is still shown.
func (s *Shell) RunSearch(title string, work Task) {
	stopped, stop := context.WithCancel(context.Background())
	s.runTask(title, stop, func(ctx context.Context, progress Progress) func() {
		context.AfterFunc(ctx, stop)
		return work(stopped, progress)
	})
}

func (s *Shell) runTask(title string, cancel func(), work Task) {
	var dialog *Dialog
	finished := false
	endless, bar, caption := widget.NewProgressBarInfinite(), widget.NewProgressBar(), Caption("")
	bar.TextFormatter = func() string { return "" }
	meter := Fixed(320, 8, endless)
	showDialog := func() {
		if !finished {
			dialog = s.ShowDialog(title, container.NewVBox(meter, caption), Reply("Cancel", func() { endless.Stop(); cancel() }))
		}
	}
	s.task.Start(func(ctx context.Context, deliver func(func())) {
		defer time.AfterFunc(250*time.Millisecond, func() { deliver(showDialog) }).Stop()
		then := work(ctx, func(done, total int, doing string) {
			deliver(func() {
				if caption.Set(doing); done > 0 { // an empty bar is tinted, and looks like a full one
					meter.Objects[0], bar.Value = bar, float64(done)/float64(total)
					meter.Refresh()
					endless.Stop()
				}
			})
		})
		deliver(func() {
			finished = true
			dialog.Close()
			endless.Stop() // or it goes on redrawing the window, though out of sight
			then()
		})
	})
}
