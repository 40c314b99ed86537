package export

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

// renderers gives the processor time of Chromium's pages so far, and the peak memory of the largest.
func (b browser) renderers() (seconds, megabytes float64) {
	time.Sleep(time.Second) // for the thumbnails in sight to be painted
	all, err := chromedp.CallBrowser(b.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	if err != nil {
		b.t.Fatal(err)
	}
	for _, p := range all.ProcessInfo {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.ID))
		var kibibytes float64
		if _, peak, _ := strings.Cut(string(status), "VmHWM:"); p.Type == "renderer" {
			_, _ = fmt.Sscan(peak, &kibibytes) // it may have ended
			seconds, megabytes = seconds+p.CPUTime, max(megabytes, kibibytes*1024/1e6)
		}
	}
	return seconds, megabytes
}

func BenchmarkLevelList(b *testing.B) {
	var puzzles []model.Puzzle
	for rng := rand.New(rand.NewPCG(1, 1)); len(puzzles) < 5000; {
		if s, _ := solver.Solve(b.Context(), boardtest.Random(model.Rush, rng), model.Slides); s.Count() > 2 {
			puzzles = append(puzzles, model.Puzzle{Board: s.Board, Chapter: fmt.Sprint("Chapter ", 1+len(puzzles)/50)})
		}
	}
	for _, levels := range []int{120, 5000} {
		b.Run(fmt.Sprint(levels), func(b *testing.B) {
			page, address := openPage(b, model.Pack{Puzzles: puzzles[:1]}), writePage(b, model.Pack{Puzzles: puzzles[:levels]})
			var opening, returning, peak float64
			cost := func(step func()) float64 {
				before, _ := page.renderers()
				step()
				after, megabytes := page.renderers()
				peak = max(peak, megabytes)
				return after - before
			}
			opening = cost(func() { page.do(chromedp.Navigate(address)) })
			for b.Loop() {
				evaluate[string](page, `location.hash = "100"`)
				returning += cost(func() { evaluate[string](page, `location.hash = ""`) })
			}
			b.ReportMetric(opening, "cpu-s/open")
			b.ReportMetric(returning/float64(b.N), "cpu-s/return")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
