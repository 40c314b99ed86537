package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/settings"
	"gridlock/internal/boardtest"
	"gridlock/model"
)

func exported(t *testing.T, pack model.Pack, opts Options) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "out"+"."+string(opts.Format))
	if err := Write(t.Context(), path, pack, opts); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLevelDataMeetsItsSchemaAndReadsBack(t *testing.T) {
	pack := settings.CountedIn(settings.CountedIn(variedPack(t), model.Rush, model.Slides), model.Lunar, model.Runs)
	if err := pack.SetTierStarts(model.Rush, model.TierStarts{2, 3, 9}); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(exported(t, pack, Options{Format: JSON, Notes: true}))
	schema, err := jsonschema.NewCompiler().Compile("../docs/levels.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	for data, valid := range map[string]bool{string(text): true, strings.Replace(string(text), `"port"`, `"exit"`, 1): false} {
		value, _ := jsonschema.UnmarshalJSON(strings.NewReader(data))
		if err := schema.Validate(value); (err == nil) != valid {
			t.Errorf("valid should be %v: %v", valid, err)
		}
	}
	var indented, want bytes.Buffer
	_ = json.Indent(&indented, text, "", "  ")
	_ = pack.Write(&want)
	for _, form := range [][]byte{text, indented.Bytes()} {
		var got bytes.Buffer
		back, err := model.ReadPack(bytes.NewReader(form), model.ReadOptions{})
		if err = errors.Join(err, back.Write(&got)); err != nil || got.String() != want.String() {
			t.Errorf("got %v, and\n%s\nwant\n%s", err, &got, &want)
		}
	}
}

func TestALevelNeedsAPar(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample, "X..../...../...../...../.....")}
	for _, format := range []Format{HTML, JSON} {
		err := Write(t.Context(), filepath.Join(t.TempDir(), "out"), pack, Options{Format: format})
		if refused, ok := errors.AsType[*RefusedError](err); !ok || len(refused.Puzzles) != 1 || refused.Puzzles[0].Index != 1 {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestCardsHaveTheGamesTitleOneNumberAndThePacksTier(t *testing.T) {
	b := boardtest.Board(t, boardtest.LunarExample)
	pack := model.Pack{Title: "Moon", Puzzles: []model.Puzzle{{Name: "1-1", Chapter: "Dawn", Board: b}, {Name: "Ice", Board: b}, {Name: "Level 3", Board: b}}}
	if err := pack.SetTierStarts(model.Lunar, model.TierStarts{2, 3, 9}); err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command("pdftotext", exported(t, pack, Options{Format: PDF, Layout: "cards"}), "-").Output()
	lines := strings.FieldsFunc(string(out), func(c rune) bool { return c == '\n' || c == '\f' })
	for _, want := range []string{"1-1", "Moon · Dawn", "2. Ice", "Moon", "Level 3", "Advanced"} {
		if !slices.Contains(lines, want) {
			t.Errorf("no line is %q: %q, %v", want, lines, err)
		}
	}
}

func TestEveryLayoutPrintsCaptionsAndWarnsOfOneThatIsCutShort(t *testing.T) {
	b := boardtest.Board(t, boardtest.LunarExample)
	pack := model.Pack{Puzzles: []model.Puzzle{{Board: b, Caption: "Mind the gap.", Notes: "private"}, {Name: "Long", Board: b, Caption: strings.Repeat("word ", 300)}}}
	for _, layout := range Layouts() {
		var warnings []string
		path := exported(t, pack, Options{Format: PDF, Layout: layout, Warn: func(w string) { warnings = append(warnings, w) }})
		out, err := exec.Command("pdftotext", path, "-").Output()
		if text := string(out); !strings.Contains(text, "Mind the gap.") || !strings.Contains(text, "word…") || strings.Contains(text, "private") || len(warnings) != 1 || !strings.HasSuffix(warnings[0], "for Long") {
			t.Errorf("%s warns %q, and says %s: %v", layout, warnings, text, err)
		}
	}
}

func TestChaptersStartNewPagesExceptInTheCardsLayout(t *testing.T) {
	for layout, want := range map[string]int{"booklet": 4, "cards": 2, "worksheet": 4} {
		for _, easy := range []bool{true, false} {
			if testing.Short() && !easy {
				continue
			}
			path := exported(t, variedPack(t), Options{Format: PDF, Layout: layout, Hints: easy, HidePar: !easy})
			out, err := exec.Command("pdftotext", path, "-").Output()
			pages := strings.Split(string(out), "\f")
			if err != nil || len(pages)-1 != want {
				t.Fatalf("%s has %d pages: %v", layout, len(pages)-1, err)
			}
			if strings.Contains(pages[0], "Hint: a secret") != easy || strings.Contains(pages[0], "3 moves") != easy || strings.Contains(pages[0], "B↑2") || !strings.Contains(string(out), "B↑2") {
				t.Errorf("%s, with hints and par %v, starts:\n%s", layout, easy, pages[0])
			}
		}
	}
}

// countedIn sets the metric of each game that has it.
func countedIn(pack model.Pack, metric model.Metric) model.Pack {
	pack, _ = settings.ForLevels(metric, settings.File{Pack: pack})
	return pack
}

func TestCardBacksNumberTheirMovesInOneSizeOfType(t *testing.T) {
	long := boardtest.Board(t, "gbb.l./ghi.lm/ghixxm/ccck.m/..jkdd/eejff.")
	pack := model.Pack{Metrics: map[model.Game]model.Metric{model.Rush: model.Slides}, Puzzles: []model.Puzzle{{Board: boardtest.Board(t, boardtest.LunarExample)}, {Board: long}}}
	back := wordsByPage(t, exported(t, pack, Options{Format: PDF, Layout: "cards"}))[1]
	numbers, heights := map[string]int{}, map[float64]bool{}
	for _, move := range lists.Filter(back, func(w word) bool { return strings.ContainsAny(w.Text, "←↑→↓") }) {
		heights[math.Round(10*(move.Bottom-move.Top))] = true
		for _, w := range back {
			if gap := move.Left - w.Right; w.Top == move.Top && gap > 0 && gap < 4 {
				numbers[w.Text]++
			}
		}
	}
	if len(heights) != 1 || len(numbers) != 51 || numbers["3"] != 2 || numbers["51"] != 1 {
		t.Errorf("the moves have the heights %v and the numbers %v", heights, numbers)
	}
}
