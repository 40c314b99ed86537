package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists every package. Each may import only those in the layers after its
// own, so no panel can import another.
var layers = [][]string{
	{"", "internal/notices"}, {"internal/cli"}, {"internal/desktop"}, {"editor"},
	panels,
	{"editor/internal/widgets", "editor/internal/document"},
	{"editor/internal/job", "editor/internal/recovery"},
	{"internal/offer"}, {"export"}, {"internal/testset", "internal/grade"}, {"internal/mistake", "internal/submission"}, {"internal/judge"},
	{"internal/process", "internal/assist", "internal/scene", "generator"}, {"internal/level"}, {"solver"},
	{"internal/packed/widelunar", "internal/packed/widerush"},
	{"internal/packed/lunar", "internal/packed/rush", "internal/packed/wide", "internal/source", "internal/phrase", "internal/boardtest"},
	{"model"}, {"model/internal/packfile"}, {"model/internal/notation"},
	{"internal/safefile", "internal/textio", "internal/locale", "internal/parallel", "internal/group"},
}

var panels = []string{
	"editor/internal/advice", "editor/internal/assistant", "editor/internal/exporting", "editor/internal/files",
	"editor/internal/generate", "editor/internal/help", "editor/internal/judging", "editor/internal/menu",
	"editor/internal/curate", "editor/internal/curve", "editor/internal/library",
	"editor/internal/packlist", "editor/internal/solution", "editor/internal/stage", "editor/internal/verdict",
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
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}}|{{.Doc}}|{{join .Imports " "}}`, "./...").Output()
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
