package widgets

import (
	"context"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Progress reports how far a task has come. It may be called on any goroutine.
type Progress = func(done, total int, doing string)

// RunTask runs work in the background, and then runs the function that work returns on the UI goroutine.
// A slow task shows a dialog with Cancel, whose bar measures the progress once work reports any.
func (s *Shell) RunTask(title string, work func(ctx context.Context, progress Progress) (then func())) {
	var dialog *Dialog
	finished := false
	endless, bar, caption := widget.NewProgressBarInfinite(), widget.NewProgressBar(), Caption("")
	bar.TextFormatter = func() string { return "" }
	meter := Fixed(320, 8, endless)
	showDialog := func() {
		if !finished {
			dialog = s.ShowDialog(title, container.NewVBox(meter, caption), Answer{"Cancel", s.task.Cancel})
		}
	}
	s.task.Start(func(ctx context.Context, deliver func(func())) {
		defer time.AfterFunc(250*time.Millisecond, func() { deliver(showDialog) }).Stop()
		then := work(ctx, func(done, total int, doing string) {
			deliver(func() {
				meter.Objects[0], bar.Value = bar, float64(done)/float64(total)
				meter.Refresh()
				caption.Set(doing)
			})
		})
		deliver(func() {
			finished = true
			dialog.Close()
			then()
		})
	})
}
