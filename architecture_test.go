package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists every package. Each may import only those after it.
var layers = []string{
	"", "internal/cli", "internal/desktop", "editor", "internal/document", "export", "internal/judge", "internal/assist",
	"internal/scene", "generator", "solver", "internal/packed/lunar", "internal/packed/rush", "internal/source",
	"internal/phrase", "internal/boardtest", "model", "internal/safefile", "internal/textio", "internal/locale",
}

// confined lists the only packages that may import some others.
var confined = map[string][]string{
	"fyne.io/fyne/v2":             {"editor", "internal/desktop"},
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
		layer := slices.Index(layers, name)
		if layer < 0 || fields[1] == "" {
			t.Errorf("%s needs a place in layers and a doc comment", fields[0])
		}
		for _, imported := range strings.Fields(fields[2]) {
			if strings.HasPrefix(imported, "gridlock") && slices.Index(layers, short(imported)) <= layer {
				t.Errorf("%s imports %s, which is above it", fields[0], imported)
			}
			for path, allowed := range confined {
				if (imported == path || strings.HasPrefix(imported, path+"/")) && !slices.Contains(allowed, name) {
					t.Errorf("%s may not import %s", fields[0], imported)
				}
			}
		}
	}
}
