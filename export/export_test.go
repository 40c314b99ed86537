package export

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

var awkwardNames = []string{"../a b=c", "50% & $x_1$", "<b>", "Étape 1", "関卡"}

func awkwardPack(t *testing.T) model.Pack {
	pack := model.Pack{Title: strings.Join(awkwardNames, " ")}
	for i, name := range awkwardNames {
		pack.Puzzles = append(pack.Puzzles, model.Puzzle{Name: name, Notes: name, Sample: i == 0, Board: boardtest.Board(t, boardtest.Published[2*i].Board)})
	}
	return pack
}

// write exports into a new folder, and returns the path and the warnings.
func write(t testing.TB, name string, pack model.Pack, opts Options) (path, warnings string) {
	t.Helper()
	path, opts.Warn = filepath.Join(t.TempDir(), name), func(message string) { warnings += message + "\n" }
	if err := Write(t.Context(), path, pack, opts); err != nil {
		t.Fatal(err)
	}
	return path, warnings
}

func filesIn(t *testing.T, folder fs.FS) map[string]string {
	t.Helper()
	files := map[string]string{}
	if err := fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && !strings.HasSuffix(d.Name(), ".sha256") {
			var text []byte
			text, err = fs.ReadFile(folder, name)
			files[name] = string(text)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestJudgeFilesHaveSafeNames(t *testing.T) {
	path, _ := write(t, "cases", awkwardPack(t), Options{Format: Judge})
	files := filesIn(t, os.DirFS(path))
	for _, base := range []string{"01-a-b-c", "02-50-x-1", "03-b", "04-etape-1", "05-lunar"} {
		if files[base+".in"] == "" || files[base+".ans"] == "" || len(files) != 10 {
			t.Errorf("no %s among %v", base, slices.Sorted(maps.Keys(files)))
		}
	}
	if got, want := files["01-a-b-c.ans"], "XU\n\n.....\nA.D..\n.CX..\n.....\nB....\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheSamePackGivesTheSameBytes(t *testing.T) {
	if testing.Short() {
		t.Skip("writes seven exports three times")
	}
	for name, format := range map[string]Format{"a": Judge, "b": Kattis, "c.zip": Kattis, "d.json": CodinGame, "e": PNG, "f": SVG, "g.pdf": PDF} {
		first, _ := write(t, name, awkwardPack(t), Options{Format: format})
		second, _ := write(t, name, awkwardPack(t), Options{Format: format})
		if !maps.Equal(filesIn(t, os.DirFS(filepath.Dir(first))), filesIn(t, os.DirFS(filepath.Dir(second)))) {
			t.Errorf("%s differs from one export to the next", format)
		}
		if err := Write(t.Context(), first, awkwardPack(t), Options{Format: format}); !errors.Is(err, fs.ErrExist) {
			t.Errorf("%s: writing again gives %v", format, err)
		}
	}
}

func TestBoardsOutsideTheStatementStopTheExport(t *testing.T) {
	lunar := boardtest.Puzzles(t, boardtest.LunarExample, "X..../...../...../...../....A", "A..../...../..X../...../.....", "A..../...../...../...../.....", boardtest.RushExample)
	rush := boardtest.Puzzles(t, "....../....../xx..aa/....../....../......", "#...../....../xx..../....../....../......")
	for _, c := range []struct {
		format  Format
		puzzles []model.Puzzle
		want    []string
	}{
		{Judge, lunar, []string{"Puzzle 2: it has no solution", "Puzzle 3: it is already solved", "Puzzle 4: the board has no pod X", "Puzzle 5: it is Rush Hour"}},
		{Kattis, rush, []string{"Puzzle 2: it has walls"}},
		{CodinGame, rush[:1], []string{"Puzzle 1: CodinGame has no checker"}},
	} {
		folder := t.TempDir()
		err := Write(t.Context(), filepath.Join(folder, "out"), model.Pack{Puzzles: c.puzzles}, Options{Format: c.format})
		if _, typed := errors.AsType[*RefusedError](err); !typed || !slices.EqualFunc(strings.Split(err.Error(), "\n"), c.want, strings.HasPrefix) {
			t.Errorf("%s: got %v", c.format, err)
		}
		if left, _ := os.ReadDir(folder); len(left) > 0 {
			t.Errorf("%s left %v", c.format, left)
		}
	}
}

func TestKattisKeepsTextAsText(t *testing.T) {
	pack := awkwardPack(t)
	path, warnings := write(t, "lunar.zip", pack, Options{Format: Kattis, Author: "a: [b] #c", License: "CC BY"})
	archive, err := zip.OpenReader(path)
	if err != nil || !strings.HasPrefix(warnings, "the title is kept as text") || strings.Count(warnings, "\n") != 1 {
		t.Fatal(err, warnings)
	}
	defer archive.Close()
	files := filesIn(t, archive)
	var metadata map[string]string
	if err := yaml.Unmarshal([]byte(files["problem.yaml"]), &metadata); err != nil || metadata["name"] != pack.Title || metadata["author"] != "a: [b] #c" || metadata["license"] != "cc by" {
		t.Errorf("problem.yaml is %v: %v", metadata, err)
	}
	for name, want := range map[string]string{
		"problem_statement/problem.en.tex": `\problemname{../a b=c 50\% \& \$x\_1\$ \textless{}b\textgreater{} Étape 1 関卡}`,
		"problem.html":                     "<h1>../a b=c 50% &amp; $x_1$ &lt;b&gt; Étape 1 関卡</h1>",
		"data/secret/03-b.desc":            "<b>\n<b>\n",
		"data/sample/01-a-b-c.in":          "A.D..",
	} {
		if !strings.Contains(files[name], want) {
			t.Errorf("%s lacks %q:\n%.300s", name, want, files[name])
		}
	}
}

func TestKattisAllowsEveryFileName(t *testing.T) {
	allowed := regexp.MustCompile(`^(\w[\w.-]*|\.timelimit)$`)
	path, _ := write(t, "lunar", awkwardPack(t), Options{Format: Kattis})
	if err := filepath.WalkDir(path, func(name string, d fs.DirEntry, err error) error {
		if err == nil && !allowed.MatchString(d.Name()) {
			t.Errorf("verifyproblem refuses the name %s", name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
}

func TestFormatsShareAFolder(t *testing.T) {
	path, _ := write(t, "all", awkwardPack(t), Options{Format: Judge})
	if err := Write(t.Context(), path, awkwardPack(t), Options{Format: SVG}); err != nil {
		t.Fatal(err)
	}
	if files := filesIn(t, os.DirFS(path)); len(files) != 15 {
		t.Errorf("the folder holds %v", slices.Sorted(maps.Keys(files)))
	}
}

func TestKattisAlwaysHasASampleAndASecretCase(t *testing.T) {
	for _, sample := range []bool{false, true} {
		puzzles := boardtest.Puzzles(t, boardtest.RushExample, boardtest.RushExample)
		puzzles[0].Sample = sample
		path, warnings := write(t, "My problem", model.Pack{Puzzles: puzzles}, Options{Format: Kattis})
		inputs, _ := fs.Glob(os.DirFS(path), "data/*/*.in")
		if !slices.Equal(inputs, []string{"data/sample/00-sample.in", "data/secret/01-rush.in"}) {
			t.Errorf("the inputs are %v", inputs)
		}
		for _, want := range []string{"left out Puzzle 2", "generated 1 sample case", `rename "My problem"`} {
			if !strings.Contains(warnings, want) {
				t.Errorf("no %q in %q", want, warnings)
			}
		}
	}
}

func TestCodinGameAlternatesTestsAndValidators(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for five validators")
	}
	path, _ := write(t, "tests.json", awkwardPack(t), Options{Format: CodinGame})
	var file struct{ TestCases []codinGameCase }
	if err := json.Unmarshal(read(t, path), &file); err != nil || len(file.TestCases) != 10 {
		t.Fatalf("got %d cases: %v", len(file.TestCases), err)
	}
	for i, c := range file.TestCases {
		if c.IsTest != (i%2 == 0) || c.IsValidator == c.IsTest || strings.HasSuffix(c.TestIn, "\n") || strings.HasSuffix(c.TestOut, "\n") || c.IsTest && c.Title != awkwardNames[i/2] {
			t.Errorf("case %d is %+v", i, c)
		}
	}
}

func TestSVGIsWellFormedAndKeepsNames(t *testing.T) {
	path, _ := write(t, "pictures", awkwardPack(t), Options{Format: SVG, Solution: true})
	files := filesIn(t, os.DirFS(path))
	for i, name := range slices.Sorted(maps.Keys(files)) {
		var svg struct {
			Title string   `xml:"title"`
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal([]byte(files[name]), &svg); err != nil || svg.Title != awkwardNames[i] {
			t.Fatalf("%s has the title %q: %v", name, svg.Title, err)
		}
		if want := []string{"1.  X↑1", "Solved", "../a b=c · 1 move"}; i == 0 && !slices.Equal(svg.Texts, want) {
			t.Errorf("got %q, want %q", svg.Texts, want)
		}
	}
}

func TestPNGShowsThePlayerWhereItStands(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, "X..../...../...../...../....A")}
	path, _ := write(t, "one.png", pack, Options{Format: PNG, Bare: true})
	img, err := png.Decode(bytes.NewReader(read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	isRed := func(x, y float64) bool {
		const squares, origin = 6.1, 0.55
		scale := float64(img.Bounds().Dx()) / squares
		r, g, _, _ := img.At(int((origin+x)*scale), int((origin+y)*scale)).RGBA()
		return r > 2*g
	}
	if !isRed(0.35, 0.45) || isRed(1.35, 0.45) || isRed(4.3, 4.6) {
		t.Error("the pod is not on the first square alone")
	}
}

func TestBookletHasCardsAndSolutions(t *testing.T) {
	pack := awkwardPack(t)
	pack.Puzzles = append(pack.Puzzles, boardtest.Puzzles(t, boardtest.RushExample, "A..../...../...../...../.....")...)
	path, warnings := write(t, "book.pdf", pack, Options{Format: PDF, Paper: "letter"})
	if !strings.Contains(warnings, `"卡関" is drawn as "?"`) {
		t.Errorf("the warnings are %q", warnings)
	}
	text, err := exec.Command("pdftotext", path, "-").Output()
	if pages := strings.Count(string(text), "\f"); err != nil || pages != 3 {
		t.Fatalf("got %d pages: %v", pages, err)
	}
	for _, want := range append(awkwardNames[:4:4], "Par 16 steps", "Expert", "Unfinished", "Solutions", "x→3") {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	if !bytes.Contains(read(t, path), []byte("/MediaBox [0 0 612.00 792.00]")) {
		t.Error("the paper is not Letter")
	}
}

func TestEveryFormatNamedAsAZipIsOne(t *testing.T) {
	if testing.Short() {
		t.Skip("writes every format")
	}
	for _, format := range Formats() {
		path, _ := write(t, "x.zip", awkwardPack(t), Options{Format: format})
		archive, err := zip.OpenReader(path)
		if err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		files := filesIn(t, archive)
		archive.Close()
		if len(files) == 0 || format == PDF && !strings.HasPrefix(files["x.pdf"], "%PDF") {
			t.Errorf("%s: the zip holds %v", format, slices.Sorted(maps.Keys(files)))
		}
	}
}
