//go:build platforms

package test

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
)

// A platform runs its build of the commands, in a folder of its own.
type platform struct {
	*testing.T
	folder  string
	command []string
	env     []string
}

func newPlatform(t *testing.T, goos, goarch string, runner ...string) platform {
	binary := builder(goos+"-"+goarch, "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)(t)
	if goos == "windows" {
		must(t, os.Link(binary, binary+".exe"))
		t.Cleanup(func() { _ = os.Remove(binary) })
		binary += ".exe"
	}
	return platform{t, t.TempDir(), append(runner, binary), os.Environ()}
}

// start sends the output to a file, since wine's helpers would hold a pipe open.
func (p platform) start(args ...string) (cmd *exec.Cmd, output func() string) {
	p.Helper()
	out, err := os.Create(filepath.Join(p.TempDir(), "output"))
	must(p, err)
	defer out.Close()
	cmd = exec.Command(p.command[0], append(p.command[1:], args...)...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = p.folder, p.env, out, out
	must(p, cmd.Start())
	return cmd, func() string {
		text, _ := os.ReadFile(out.Name())
		return string(text)
	}
}

func (p platform) run(args ...string) string {
	p.Helper()
	cmd, output := p.start(args...)
	if err := cmd.Wait(); err != nil {
		p.Fatalf("%v: %v\n%s", args, err, output())
	}
	return output()
}

func (p platform) read(name string) []byte {
	p.Helper()
	data, err := os.ReadFile(filepath.Join(p.folder, name))
	must(p, err)
	return data
}

// doMainJob makes a game and a problem, and holds them to those of this machine.
func (p platform) doMainJob() {
	here := platform{p.T, p.TempDir(), []string{commandBinary(p)}, os.Environ()}
	for _, command := range []string{
		"generate --game rush --metric slides --moves 3..14 --count 12 --varied --chapters 2 --seed 1 -o game.gridlock",
		"generate --game lunar --size 7x7 --pods 2 --moves 9 --seed 1 -o game.gridlock",
		"list game.gridlock --csv",
		"generate --game rush --metric slides --moves 4..9 --count 3 --crafted --seed 1",
		"testset --game rush --for homework --size 5x5 --seed 1",
		"export game.gridlock --format html -o game.html",
		"export game.gridlock --format json -o levels.json",
		"export game.gridlock --format pdf --layout cards -o cards.pdf",
		"export game.gridlock --format png -o pictures",
		"solve levels.json --metric slides",
		"testset --game lunar --seed 1 -o tests.gridlock",
		"audit tests.gridlock",
		"export tests.gridlock --format judge -o cases",
		"export tests.gridlock --format kattis -o lunar.zip",
		"solve lunar.zip",
	} {
		if got, want := p.run(strings.Fields(command)...), here.run(strings.Fields(command)...); got != want {
			p.Errorf("%s prints\n%s\nand here\n%s", command, got, want)
		}
	}
	for _, name := range []string{"game.gridlock", "levels.json", "tests.gridlock", "cases/20-longest.ans"} {
		if !bytes.Equal(p.read(name), here.read(name)) {
			p.Errorf("%s differs", name)
		}
	}
	for _, name := range []string{"game.html", "cards.pdf", "lunar.zip"} {
		p.Logf("%s has the same bytes: %v", name, bytes.Equal(p.read(name), here.read(name)))
	}
	for _, name := range []string{"pictures/01-1-1.png", "pictures/13-lunar-lockout-13.png"} {
		p.wantAlike(p.read(name), here.read(name))
	}
}

// wantAlike allows for processors that round differently.
func (p platform) wantAlike(theirs, ours []byte) {
	a, err := png.Decode(bytes.NewReader(theirs))
	must(p, err)
	b, err := png.Decode(bytes.NewReader(ours))
	must(p, err)
	worst := 0
	for y := range b.Bounds().Dy() {
		for x := range b.Bounds().Dx() {
			_, g, _, _ := a.At(x, y).RGBA()
			_, h, _, _ := b.At(x, y).RGBA()
			worst = max(worst, int(g>>8)-int(h>>8), int(h>>8)-int(g>>8))
		}
	}
	if p.Logf("pixels differ by up to %d of 255", worst); a.Bounds() != b.Bounds() || worst > 8 {
		p.Error("the pictures look different")
	}
}

func TestPlatformArm64(t *testing.T) {
	p := newPlatform(t, "linux", "arm64", "qemu-aarch64")
	p.doMainJob()
	if out := p.run(append(append([]string{"judge", "cases", "--time-limit", "60", "--"}, p.command...), "solve")...); !strings.HasSuffix(out, "20 of 20 accepted\n") {
		t.Error(out)
	}
}

func TestPlatformWindows(t *testing.T) {
	p := newWine(t)
	p.doMainJob()
	if out := p.run("solve", `cases\0?-*.in`, "--json"); strings.Count(out, `"solvable":true`) != 9 {
		t.Errorf("a pattern gives\n%s", out)
	}
	must(t, os.Link(p.command[1], filepath.Join(p.folder, "sol.exe")))
	if out := p.run("judge", "cases", "--time-limit", "60", "--", "sol.exe", "solve"); !strings.HasSuffix(out, "20 of 20 accepted\n") {
		t.Error(out)
	}
	p.wantMarks()
	p.wantNoSurvivor()
	p.wantTurnsAtOnePack()
}

// wantTurnsAtOnePack makes the pack large, so that the programs would overlap in rewriting it.
func (p platform) wantTurnsAtOnePack() {
	const puzzles, programs = 5000, 4
	puzzle := "[[puzzle]]\nboard = \"....../....../xx..../....../....../......\"\n"
	must(p, os.WriteFile(filepath.Join(p.folder, "shared.gridlock"), []byte("format = 1\n"+strings.Repeat(puzzle, puzzles)), 0o666))
	var running []*exec.Cmd
	for i := range programs {
		cmd, _ := p.start("generate", "--game", "rush", "--moves", strconv.Itoa(6+i), "--seed", "1", "-o", "shared.gridlock")
		running = append(running, cmd)
	}
	for _, cmd := range running {
		must(p, cmd.Wait())
	}
	if got := bytes.Count(p.read("shared.gridlock"), []byte("[[puzzle]]")); got != puzzles+programs {
		p.Errorf("the pack has %d puzzles, want %d", got, puzzles+programs)
	}
}

func newWine(t *testing.T) platform {
	p, prefix := newPlatform(t, "windows", "amd64", "wine"), t.TempDir()
	p.env = append(p.env, "WINEPREFIX="+prefix, "WINEDEBUG=-all")
	tool := func(command ...string) { platform{t, prefix, command, p.env}.run() }
	tool("wine", "wineboot", "-i")
	t.Cleanup(func() {
		server := exec.Command("wineserver", "-k")
		server.Env = p.env
		_ = server.Run() // it may have ended
	})
	// Wine 8 lacks a function that Go needs.
	must(t, os.WriteFile(filepath.Join(prefix, "p.def"), []byte("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"), 0o666))
	tool("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", "drive_c/windows/system32/bcryptprimitives.dll", "p.def")
	return p
}

func (p platform) compile(name, source string) {
	must(p, os.WriteFile(filepath.Join(p.folder, "source.c"), []byte(source), 0o666))
	platform{p.T, p.folder, []string{"x86_64-w64-mingw32-gcc", "-o", name, "source.c"}, p.env}.run()
}

// wantMarks has a stand-in for gcc, which copies the built program that a source names.
func (p platform) wantMarks() {
	tools := filepath.Join(p.folder, "tools")
	must(p, errors.Join(os.Mkdir(tools, 0o777), os.Mkdir(filepath.Join(p.folder, "class"), 0o777)))
	p.compile("tools/gcc.exe", `#include <stdio.h>
#include <windows.h>
int main(int n, char **args) {
	char built[999];
	fscanf(fopen(args[n - 2], "r"), "main() %998s", built);
	return !CopyFileA(built, args[n - 3], 0);
}`)
	for student, source := range map[string]string{
		"right": boardtest.Programs[".c"], "spins": "int main() { for (;;); }",
	} {
		p.compile(student+".exe", source)
		must(p, os.WriteFile(filepath.Join(p.folder, "class", student+".c"), []byte("main() Z:"+filepath.Join(p.folder, student+".exe")), 0o666))
	}
	must(p, os.WriteFile(filepath.Join(p.folder, "lots.txt"), []byte(strings.Join(boardtest.EmptyLots[:2], "\n")), 0o666))
	p.env = append(p.env, "WINEPATH=Z:"+tools)
	p.run("grade", "lots.txt", "class", "--trust", "--time-limit", "1", "-o", "grades.csv")
	if sheet := string(p.read("grades.csv")); !strings.Contains(sheet, "right,2,2") || !strings.Contains(sheet, "time limit") || len(p.read("grades-reports/spins.txt")) == 0 {
		p.Errorf("the sheet is\n%s", sheet)
	}
}

// wantNoSurvivor kills Gridlock while it judges a program whose child keeps writing to a file.
func (p platform) wantNoSurvivor() {
	p.compile("busy.exe", `#include <process.h>
#include <stdio.h>
#include <windows.h>
int main(int n, char **args) {
	if (n == 1) return _spawnl(_P_WAIT, "busy.exe", "busy.exe", "child", NULL);
	for (FILE *f = fopen("pulse", "w");; Sleep(20)) fputc('.', f), fflush(f);
}`)
	cmd, output := p.start("judge", "cases", "--time-limit", "600", "--", "busy.exe")
	beats := func() bool {
		before, _ := os.ReadFile(filepath.Join(p.folder, "pulse"))
		time.Sleep(time.Second)
		after, _ := os.ReadFile(filepath.Join(p.folder, "pulse"))
		return len(after) > len(before)
	}
	await := func(want bool, fault string) {
		for tries := 30; beats() != want; tries-- {
			if tries == 0 {
				p.Fatalf("%s\n%s", fault, output())
			}
		}
	}
	await(true, "the program did not start")
	must(p, cmd.Process.Kill())
	_ = cmd.Wait() // it was killed
	await(false, "the program outlives Gridlock")
}
