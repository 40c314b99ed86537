//go:build linux

package test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"gridlock/internal/boardtest"
)

// timeCommand reports the median and worst time of whole runs of the real
// program, and their peak memory.
func timeCommand(b *testing.B, runs int, stdin func() io.Reader, args func(run int) string) {
	binary := fullBinary(b)
	var seconds []float64
	var peak int64
	for b.Loop() {
		for run := 1; run <= runs; run++ {
			cmd := exec.Command(binary, strings.Fields(args(run))...)
			cmd.Stdin = stdin()
			began := time.Now()
			if err := cmd.Run(); err != nil {
				b.Errorf("%s: %v", args(run), err)
			}
			seconds, peak = append(seconds, time.Since(began).Seconds()), max(peak, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
		}
	}
	slices.Sort(seconds)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds[len(seconds)/2], "median-s")
	b.ReportMetric(seconds[len(seconds)-1], "worst-s")
	b.ReportMetric(float64(peak)/1024, "peak-MB")
}

func noInput() io.Reader { return nil }

func BenchmarkCommand(b *testing.B) {
	for _, command := range []string{
		"generate --game lunar --moves 14",
		"generate --game lunar --size 7x7 --moves 35 --pods 3",
		"generate --game rush --moves 70",
		"generate --game rush --moves 85",
		"generate --game rush --moves 93",
		"generate --game rush --metric slides --moves 45",
		"generate --game rush --metric slides --moves 51",
		"generate --game rush --metric slides --moves 52 --walls 1",
		"generate --game rush --metric slides --moves 60 --walls 1",
		"generate --game rush --metric slides --moves 35..45 --count 10 --crafted",
		"generate --game rush --metric slides --moves 10..25 --count 6 --crafted --size 9x9",
		"generate --game rush --metric slides --moves 10..25 --count 6 --crafted --size 12x12",
		"generate --game lunar --size 7x7 --pieces 5 --moves 29",
		"generate --game rush --size 8x8 --moves 45 --metric slides",
		"generate --game rush --size 12x12 --moves 20 --metric slides",
		"generate --game rush --metric slides --moves 2..30 --count 60 --crafted --chapters 3",
		"testset --game lunar --for contest",
		"testset --game rush --for homework",
		"testset --game rush --for contest",
		"testset --game rush --for homework --metric slides --size 9x9",
		"testset --game rush --for contest --size 12x12",
	} {
		b.Run(command, func(b *testing.B) {
			timeCommand(b, 9, noInput, func(seed int) string { return fmt.Sprint(command, " --seed ", seed) })
		})
	}
}

func BenchmarkAnalyzeMostPositions(b *testing.B) {
	rows := boardtest.Records()
	board := rows[slices.IndexFunc(rows, func(row []string) bool { return row[4] == "most-positions" })][0]
	timeCommand(b, 9, func() io.Reader { return strings.NewReader(board) }, func(int) string { return "analyze" })
}

func BenchmarkSolveStream(b *testing.B) {
	var boards strings.Builder
	for _, row := range boardtest.Shared(b, "rush-known.txt")[:1000] {
		boards.WriteString(row[0] + "\n")
	}
	for _, thousands := range []int{1, 10} {
		b.Run(strconv.Itoa(thousands*1000), func(b *testing.B) {
			timeCommand(b, 3, func() io.Reader {
				// Copies of one string, since the child's peak counts ours at the fork.
				copies := make([]io.Reader, thousands)
				for i := range copies {
					copies[i] = strings.NewReader(boards.String())
				}
				return io.MultiReader(copies...)
			}, func(int) string { return "solve" })
		})
	}
}

// BenchmarkGrade marks 40 submissions: a homework package's right and wrong solutions, over and over.
func BenchmarkGrade(b *testing.B) {
	folder := b.TempDir()
	script := `"$0" testset --game rush --for homework --seed 1 | "$0" export - --format kattis -o rush && mkdir class && n=0 &&
		while [ $n -lt 40 ]; do for f in rush/submissions/*/*; do n=$((n + 1)); [ $n -gt 40 ] || cp $f class/$n$(basename $f); done; done`
	prepare := exec.Command("sh", "-c", script, fullBinary(b))
	prepare.Dir = folder
	must(b, prepare.Run())
	if class, _ := os.ReadDir(folder + "/class"); len(class) != 40 {
		b.Fatalf("the class has %d submissions", len(class))
	}
	timeCommand(b, 1, noInput, func(int) string { return fmt.Sprintf("grade %[1]s/rush %[1]s/class", folder) })
}
