package export

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// chromium is shared by the tests, since starting it takes longer than most of them.
var chromium context.Context

func TestMain(m *testing.M) {
	tools, err := os.MkdirTemp("", "gridlock-export")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(tools)
	if err := errors.Join(
		os.WriteFile(filepath.Join(tools, "g++"), []byte(cachingCompiler), 0o755), os.Chmod(tools, 0o755), // a student's compiler runs as another user
		os.Setenv("PATH", tools+string(os.PathListSeparator)+os.Getenv("PATH")),
	); err != nil {
		panic(err)
	}
	// Each window would otherwise load the browser's own pages, which costs more than ours.
	lean := chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess")
	allocator, release := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox, chromedp.DisableGPU, lean)...)
	defer release()
	var quit context.CancelFunc
	chromium, quit = chromedp.NewContext(allocator)
	defer quit()
	m.Run()
}

var startChromium = sync.OnceValue(func() error { return chromedp.Do(chromium) })

var findPython = sync.OnceValues(exec.Command("python3", "-c", "import sys; print(sys.executable)").Output)

// noSite keeps Python from loading the installed packages, which takes longer than most of the programs.
const noSite = "-S"

// python skips any wrapper script, which can take longer than the program.
func python(t *testing.T) string {
	path, err := findPython()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(path))
}

// cachingCompiler stands before g++ on the PATH. It compiles "FLAGS -o BINARY /SOURCE" once for each text and flags,
// since many packages hold the same checker. Any other command, such as a student's, goes straight to g++.
const cachingCompiler = `#!/bin/bash
tools=${0%/*} binary=${*: -2:1} source=${*: -1}
PATH=${PATH/"$tools":}
[[ ${*: -3:1} == -o && $source == /* ]] || exec g++ "$@"
flags=("${@:1:$#-3}")
kept=$tools/$(cat - "$source" <<<"${flags[*]}" | cksum | tr ' ' -)
[[ -e $kept ]] || { g++ "${flags[@]}" -o "$kept.$$" "$source" && mv "$kept.$$" "$kept"; } || exit
cp "$kept" "$binary"
`
