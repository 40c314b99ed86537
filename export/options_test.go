package export

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func packOf(t *testing.T, boards ...string) model.Pack {
	return model.Pack{Puzzles: boardtest.Puzzles(t, boards...)}
}

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	one := packOf(t, boardtest.LunarExample)
	copies := func(n int) model.Pack { return model.Pack{Puzzles: slices.Repeat(one.Puzzles, n)} }
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		path string
		pack model.Pack
		opts Options
		want string
	}{
		{"a", one, Options{Format: "gif"}, `unknown format "gif"`},
		{"", one, Options{Format: SVG}, "no path"},
		{"a", model.Pack{}, Options{Format: SVG}, "no puzzles"},
		{"a", model.Pack{Puzzles: make([]model.Puzzle, 1)}, Options{Format: SVG}, "has no board"},
		{"a", one, Options{Format: PDF, Paper: "A3"}, `unknown paper "A3"; choose one of A4, Letter`},
		{"a.gridlock", one, Options{Format: JSON}, "a format other than json"},
		{"a.PNG", one, Options{Format: SVG}, "a format other than svg"},
		{"a/", one, Options{Format: JSON}, "this format is one file"},
		{"a.svg", copies(2), Options{Format: SVG}, "holds one picture, and there are 2"},
		{"a", copies(5001), Options{Format: JSON}, "at most 5,000 puzzles"},
		{"a", copies(5001), Options{Format: PDF}, "at most 5,000 puzzles"},
	} {
		err := Write(t.Context(), c.path, c.pack, c.opts)
		if left, _ := os.ReadDir("."); !strings.Contains(fmt.Sprint(err), c.want) || len(left) > 0 {
			t.Errorf("got %v and the files %v, want %q", err, left, c.want)
		}
	}
}

func TestAFileIsReplacedOnlyWithOverwrite(t *testing.T) {
	path := filepath.Join(boardtest.Folder(t, map[string]string{"a.json": "mine"}), "a.json")
	pack := packOf(t, boardtest.LunarExample)
	if err := Write(t.Context(), path, pack, Options{Format: JSON}); !errors.Is(err, fs.ErrExist) || string(read(t, path)) != "mine" {
		t.Errorf("without Overwrite: %v", err)
	}
	if err := Write(t.Context(), path, pack, Options{Format: JSON, Overwrite: true}); err != nil || string(read(t, path)) == "mine" {
		t.Errorf("with Overwrite: %v", err)
	}
}

func TestEditedFilesOfAnEarlierExportAreWarnedOf(t *testing.T) {
	path, _ := write(t, "cases", packOf(t, boardtest.EmptyLots[1:3]...), Options{Format: Judge})
	if err := errors.Join(os.WriteFile(filepath.Join(path, "01-rush.in"), nil, 0o666), os.WriteFile(filepath.Join(path, "02-rush.in"), nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	var got []string
	err := Write(t.Context(), path, packOf(t, boardtest.EmptyLots[1]), Options{Format: Judge, Overwrite: true, Warn: func(w string) { got = append(got, w) }})
	if want := []string{"kept 02-rush.in", "replaced 01-rush.in"}; err != nil || !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAZipNamesItsOneFileForItsFormat(t *testing.T) {
	for want, opts := range map[string]Options{"x.html": {Format: HTML}, "index.html": {Format: HTML, Final: true}, "x.json": {Format: JSON, Final: true}} {
		path, _ := write(t, "x.zip", packOf(t, boardtest.LunarExample), opts)
		archive, err := zip.OpenReader(path)
		if err != nil {
			t.Fatal(err)
		}
		if names := slices.Collect(maps.Keys(filesIn(t, archive))); !slices.Equal(names, []string{want}) {
			t.Errorf("the zip holds %v, want %s", names, want)
		}
		archive.Close()
	}
}

func TestAManifestIsHiddenExceptInAPackage(t *testing.T) {
	for format, want := range map[Format]string{Judge: ".gridlock-judge.sha256", Kattis: "gridlock-kattis.sha256", Polygon: "gridlock-polygon.sha256", Gradescope: "gridlock-gradescope.sha256"} {
		if got := (&job{Options: Options{Format: format}}).manifestName(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestThePageHoldsEachLevelsSolutionAndRules(t *testing.T) {
	pack := countedIn(packOf(t, boardtest.EmptyLots[2], "..X../....B/...../..A../.....", "size=5x5 ..X../....#/...../..A../....."), model.Runs)
	path, _ := write(t, "game.html", pack, Options{Format: HTML})
	wantText(t, map[string]string{"page": string(read(t, path))}, "page",
		`"title":"Lunar Lockout and Rush Hour"`, `"goal":[2,5]`, `"unit":"step","par":2,"rules":0`, `"letters":"x","solution":"xr1xr1"`, `"letters":"ABX","solution":"Xd2"`,
		`"rules":["Rush Hour: Drive the car x`, `one step.","Lunar Lockout: Stop the pod X`, `one run.","Lunar Lockout: Stop each pod`,
		":root{--paper:#ffffffff;", "--card:#ecedefff;", ":root.dark{--paper:#161a26ff;", `"sprites":[0,1]`)
}

func TestLevelDataNumbersLevelsAndKeepsNotesPrivate(t *testing.T) {
	pack := packOf(t, boardtest.EmptyLots[1])
	pack.Puzzles[0].Notes = "private"
	path, _ := write(t, "levels.json", pack, Options{Format: JSON})
	wantText(t, map[string]string{"data": string(read(t, path))}, "data", `"number":1,`, `"notes":""`, `"exit":{"side":"right","lane":2}`,
		`"pieces":[{"letter":"x","role":"player","row":2,"col":3,"length":2,"vertical":false}]`)
}

func TestAPictureShowsItsSolutionAndCaptionOnlyIfAsked(t *testing.T) {
	for _, c := range []struct {
		board    string
		opts     Options
		captions int
	}{
		{boardtest.EmptyLots[1], Options{}, 1},
		{boardtest.EmptyLots[1], Options{Bare: true}, 0},
		{boardtest.EmptyLots[1], Options{Bare: true, Solution: true}, 2},
		{"X..../...../...../...../.....", Options{Bare: true, Solution: true}, 0},
	} {
		c.opts.Format = SVG
		path, _ := write(t, "a.svg", packOf(t, c.board), c.opts)
		if got := strings.Count(string(read(t, path)), "<text "); got != c.captions {
			t.Errorf("%+v has %d captions", c, got)
		}
	}
}

func TestAPNGWarnsOfLettersThatItCannotDraw(t *testing.T) {
	pack := packOf(t, boardtest.LunarExample)
	pack.Puzzles[0].Name = "関"
	if _, warnings := write(t, "a.png", pack, Options{Format: PNG}); !strings.Contains(warnings, `"関" is drawn as "?"`) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestAPDFWarnsOfACardWithNoPar(t *testing.T) {
	if _, got := write(t, "a.pdf", packOf(t, boardtest.LunarExample, "X..../...../...../...../....."), Options{Format: PDF}); got != "the card for Puzzle 2 says \"no solution\"\n" {
		t.Errorf("the warnings are %q", got)
	}
}

func TestHideParLeavesTheCountOffTheFirstPage(t *testing.T) {
	for _, layout := range Layouts() {
		path, _ := write(t, "a.pdf", packOf(t, boardtest.LunarExample), Options{Format: PDF, Layout: layout, HidePar: true})
		out, err := exec.Command("pdftotext", path, "-").Output()
		if puzzles, solutions, _ := strings.Cut(string(out), "\f"); err != nil || strings.Contains(puzzles, "3 moves") || !strings.Contains(solutions, "3 moves") {
			t.Errorf("%s says %s: %v", layout, out, err)
		}
	}
}

func TestCodinGameGetsAValidatorForALoneTest(t *testing.T) {
	path, warnings := write(t, "tests.json", packOf(t, boardtest.Published[0].Board), Options{Format: CodinGame})
	flags := strings.Join(strings.Fields(string(read(t, path))), " ")
	test, validator := strings.Index(flags, `"isTest": true, "isValidator": false`), strings.Index(flags, `"isTest": false, "isValidator": true`)
	if test < 0 || validator < test || !strings.HasPrefix(warnings, "generated 1 validator,") {
		t.Errorf("warns %q, and writes %s", warnings, flags)
	}
}

func TestAnUntitledPackIsNamedForItsGames(t *testing.T) {
	for want, boards := range map[string][]string{"Rush Hour": {boardtest.RushExample}, "Lunar Lockout and Rush Hour": {boardtest.RushExample, boardtest.LunarExample}} {
		if got := (&job{pack: packOf(t, boards...)}).title(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
