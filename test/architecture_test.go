package test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists every package. Each may import only those in the layers after its
// own, so no panel can import another, and no part of the state one above it.
var layers = [][]string{
	{"", "test", "internal/notices"}, {"internal/cli"}, {"internal/desktop"}, {"editor"},
	panels, in("editor/internal", "widgets state"),
	in("editor/internal/state", "aids generation file"), in("editor/internal/state", "sketch"), in("editor/internal/state", "play"), in("editor/internal/state", "reasons versions"),
	in("editor/internal/state", "hand curation"), in("editor/internal/state", "listing"), in("editor/internal/state", "screen"),
	in("editor/internal/state", "pack"), in("editor/internal/state", "study"),
	in("editor/internal", "state/change job recovery"),
	{"internal/formats"}, {"export"},
	in("internal/judging", "stress"), in("internal/judging", "testset grade"), in("internal/judging", "mistake submission"), in("internal/judging", "judge"), in("internal/judging", "process"), in("internal/judging", "confine"),
	{"generator"}, in("internal/search", "anneal"),
	in("internal/design", "assist scene table pacing"), in("internal/design", "twins timing playtest explain"), in("internal/design", "analysis"),
	{"solver"}, in("internal/search", "prove"), in("internal/search/rush", "portfolio"), in("internal/search/rush", "astar satplan pairs"),
	in("internal/search", "lunar/bfs lunar/retrograde rush/bitboard rush/lanes"), in("internal/search", "rush/lot sat"), in("internal", "search search/graph"),
	in("internal", "base/moves base/source base/settings base/phrase base/pergame boardtest"),
	{"model"}, {"model/internal/packfile"}, {"model/internal/notation"},
	in("internal/base", "safefile textio locale parallel sides"), {"internal/base/lists"},
}

var panels = in("editor/internal", "assistant curate curve exporting files generate help judging library packlist solution stage verdict")

func in(folder, names string) (paths []string) {
	for name := range strings.FieldsSeq(names) {
		paths = append(paths, folder+"/"+name)
	}
	return paths
}

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

// confined lists the only packages that may import some others.
var confined = map[string][]string{
	"fyne.io/fyne/v2":             append([]string{"editor", "editor/internal/widgets", "internal/desktop"}, panels...),
	"fyne.io/fyne/v2/app":         {"internal/desktop"},
	"github.com/sqweek/dialog":    {"internal/desktop"},
	"C":                           {"internal/desktop"},
	"gridlock/internal/boardtest": {},
}

func TestImportsPointOneWay(t *testing.T) {
	dependOnSource(t)
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}}|{{.Doc}}|{{join .Imports " "}}`, "gridlock/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	short := func(path string) string { return strings.TrimPrefix(strings.TrimPrefix(path, "gridlock"), "/") }
	for line := range strings.Lines(string(out)) {
		fields := strings.Split(line, "|")
		name := short(fields[0])
		layer := layerOf(name)
		if layer < 0 || fields[1] == "" {
			t.Errorf("%s needs a place in layers and a doc comment", fields[0])
		}
		for _, imported := range strings.Fields(fields[2]) {
			if strings.HasPrefix(imported, "gridlock") && layerOf(short(imported)) <= layer {
				t.Errorf("%s imports %s, which is not below it", fields[0], imported)
			}
			for path, allowed := range confined {
				if (imported == path || strings.HasPrefix(imported, path+"/")) && !slices.Contains(allowed, name) {
					t.Errorf("%s may not import %s", fields[0], imported)
				}
			}
		}
	}
}
