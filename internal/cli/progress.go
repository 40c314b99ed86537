package cli

import (
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A progressBar is drawn on standard error, and only if that is a terminal.
type progressBar struct{ bar *progressbar.ProgressBar }

func newProgressBar() progressBar {
	return progressBar{progressbar.NewOptions(1,
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetWidth(16),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionClearOnFinish(),
	)}
}

// A bar that cannot be drawn is no reason to stop, so its errors are dropped.

func (p progressBar) report(done, total int, text string) {
	p.bar.ChangeMax(total)
	p.bar.Describe(text)
	_ = p.bar.Set(done)
}

func (p progressBar) clear() {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		_ = p.bar.Clear()
	}
}
