package submission

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gridlock/internal/boardtest"
)

type files = map[string]string

func zipped(t *testing.T, contents files) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write([]byte(contents[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func folderOf(t *testing.T, contents files) string {
	folder, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range contents {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	return folder
}

func open(t *testing.T, path string) *Class {
	t.Helper()
	class, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { class.Close() })
	return class
}

func TestEachLearningSystemsNamesAreRead(t *testing.T) {
	contents := files{
		"s10.py": "", "s2/src/main.c": "", "s2/.git/x.py": "", "s3.zip": "", "s4.tar.gz": "", "twice.py": "", "twice.c": "", "README.txt": "", ".DS_Store": "", "__MACOSX/._s3.zip": "",
		"Moodle One_101_assignsubmission_file_/a.py": "", "Moodle One_101_assignsubmission_onlinetext_/onlinetext.html": "",
		"Moodle One_102_assignsubmission_file/b.py": "", "Moodle Two_103_assignsubmission_file_Main.java": "",
		"canvasone_LATE_201_9001_my_board-2.py": "", "canvasone_LATE_201_9002_main.py": "", "canvastwo_202_9003_hw.zip": "",
		"HW_1_bb01_attempt_2026-03-01-10-15-00_rush.cpp": "", "HW_1_bb01_attempt_2026-03-01-10-15-00.txt": "",
		"301-77 - Bright Space-One - Mar 1, 2026 1015 AM/x.go": "", "302-77 - Bright Two - Mar 1, 2026 1015 AM - y.go": "", "index.html": "",
	}
	want := []string{
		"bb01: .txt rush.cpp", "Bright Space-One: x.go", "Bright Two: y.go", "canvasone: main.py my_board.py", "canvastwo: hw.zip",
		"Moodle One (101): a.py onlinetext.html", "Moodle One (102): b.py", "Moodle Two: Main.java",
		"s2: src/main.c", "s3: s3.zip", "s4: s4.tar.gz", "s10: s10.py", "twice (twice.c): twice.c", "twice (twice.py): twice.py",
	}
	wrapped := files{"notes.md": ""}
	for name := range contents {
		wrapped[`class\`+name] = ""
	}
	zips := folderOf(t, files{"flat.zip": zipped(t, contents), "wrapped.zip": zipped(t, wrapped)})
	for _, path := range []string{folderOf(t, contents), filepath.Join(zips, "flat.zip"), filepath.Join(zips, "wrapped.zip")} {
		class := open(t, path)
		var got []string
		for _, s := range class.Submissions {
			var names []string
			for _, f := range s.files {
				names = append(names, f.name)
			}
			slices.Sort(names)
			got = append(got, s.Student+": "+strings.Join(names, " "))
		}
		if !slices.Equal(got, want) || len(class.Skipped) < 2 || !slices.Equal(class.Skipped[:2], []string{"README.txt", "index.html"}) {
			t.Errorf("%s has %q, and skips %q", path, got, class.Skipped)
		}
	}
}

func TestAPrefixThatAllShareIsNoStudent(t *testing.T) {
	if s := open(t, folderOf(t, files{"hw1_2026_1001_a.py": "", "hw1_2026_1002_b.py": "", "hw1_2026_1003_c.py": "", "hw1_2025_1004_d.py": ""})).Submissions; len(s) != 4 {
		t.Errorf("got %+v", s)
	}
}

func TestAWindowsZipKeepsItsAccents(t *testing.T) {
	folder := folderOf(t, files{"class.zip": zipped(t, files{"Jos\x82/a.py": "", "Zoe\u0308.py": ""})})
	if s := open(t, filepath.Join(folder, "class.zip")).Submissions; len(s) != 2 || s[0].Student != "José" || s[1].Student != "Zoë" {
		t.Errorf("got %+v", s)
	}
}

func TestTheProgramIsFoundAmongTheFiles(t *testing.T) {
	const c, java = "int main() {}", "public class %s { public static void main(String[] a) {} }"
	for want, contents := range map[string]files{
		"run.py":                 {"run.py": "from lot import Lot", "lot.py": "import sys", "test_run.py": "import run", "__init__.py": ""},
		"test.py":                {"test.py": "print(1)"},
		"main.py":                {"main.py": "print(1)", "old.py": "print(2)"},
		"rush.cpp":               {"rush.cpp": "int main() { std::cin >> n; }", "plot.py": "print(1)"},
		"a.c goal_test.c lot.c":  {"a.c": `#include "inlined.c"` + "\n" + c, "inlined.c": "", "lot.c": "// called from main()", "goal_test.c": "", "lot.h": "", "lot_test.c": c},
		"Main.java Lot.java":     {"main-1.java": fmt.Sprintf(java, "Main"), "Lot.java": fmt.Sprintf(java, "Lot"), "LotTest.java": "import org.junit.Test;", "old/Lot.java": fmt.Sprintf(java, "Lot")},
		"main.go lot.go":         {"main.go": "func main() {}", "lot.go": "", "sub/other.go": "", "lot_test.go": `import "testing"`},
		"Rush.java Main.java":    {"Main.java": fmt.Sprintf(java, "Main"), "Rush.java": fmt.Sprintf(java, "Rush") + " System.in"},
		"rush.py":                {"main.py": "print('Hi')", "rush.py": "input()", "old/main.py": "input()"},
		"lot.py":                 {"lot.py": "if __name__ == '__main__': input()", "bench.py": "import lot"},
		"solution.py":            {"lot.py": "if __name__ == '__main__': input()", "solution.py": "import lot"},
		"rush.go":                {"rush_test.go": "func main() {}"},
		"it has several program": {"a.c": c, "b.c": c},
		"none of its files":      {"a.c": "int f() {}"},
		"it has no C, C++":       {},
	} {
		var sources []source
		for _, name := range slices.Sorted(maps.Keys(contents)) {
			sources = append(sources, newSource(name, []byte(contents[name]), languageOf(name)))
		}
		main, _, err := findMain(sources)
		got := main.name
		if err != nil {
			got = err.Error()[:len(want)]
		} else if main.Language.Name != "Python" {
			for _, s := range main.companions(sources) {
				got += " " + s.name
			}
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAZipStaysWithinBounds(t *testing.T) {
	program := boardtest.Programs[".py"]
	nested, many := zipped(t, files{"a.py": program}), files{}
	for range maxNesting {
		nested = zipped(t, files{"again.zip": nested})
	}
	for i := range maxFiles {
		many[fmt.Sprint(i)] = ""
	}
	for want, archive := range map[string]string{
		"../../out.py: the name leads out": zipped(t, files{"a.py": program, "../../out.py": ""}),
		"/out.py: the name leads out":      zipped(t, files{"/out.py": ""}),
		"../out.py: the name leads out":    zipped(t, files{`..\out.py`: ""}),
		"more than 16 MiB":                 zipped(t, files{"a.py": strings.Repeat("#", maxSource+1)}),
		"more than 64 MiB":                 zipped(t, files{"a.zip": strings.Repeat("#", maxZipped)}),
		"nested more than 3 deep":          nested,
		"more than 10,000 files":           zipped(t, many),
		"s.zip: it is damaged":             nested[:len(nested)/2],
	} {
		work := t.TempDir()
		_, err := open(t, folderOf(t, files{"s.zip": archive})).Submissions[0].Build(t.Context(), work)
		written, _ := os.ReadDir(work)
		if fault, ok := errors.AsType[*Fault](err); !ok || !strings.Contains(fault.Reason, want) || len(written) > 0 {
			t.Errorf("got %v and the files %v, want %q", err, written, want)
		}
	}
}
