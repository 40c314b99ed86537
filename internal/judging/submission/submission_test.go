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

	"gridlock/internal/base/lists"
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
	zips := boardtest.Folder(t, files{"flat.zip": zipped(t, contents), "wrapped.zip": zipped(t, wrapped)})
	for _, path := range []string{boardtest.Folder(t, contents), filepath.Join(zips, "flat.zip"), filepath.Join(zips, "wrapped.zip")} {
		class := open(t, path)
		if got := listed(class); !slices.Equal(got, want) || len(class.Skipped) < 2 || !slices.Equal(class.Skipped[:2], []string{"README.txt", "index.html"}) {
			t.Errorf("%s has %q, and skips %q", path, got, class.Skipped)
		}
	}
}

func TestACommonPrefixIsNotReadAsAStudent(t *testing.T) {
	program := boardtest.Programs[".py"]
	if s := open(t, boardtest.Folder(t, files{"hw1_2026_1001_a.py": program, "hw1_2026_1002_b.py": program, "hw1_2026_1003_c.zip": "", "hw1_2025_1004_d.py": ""})).Submissions; len(s) != 4 {
		t.Errorf("got %+v", s)
	}
}

func TestEachStudentGetsOneRow(t *testing.T) {
	const attempt = "_attempt_2026-03-01-10-15-00"
	const names = "submission_1:\n  :submitters:\n  - :name: Student One\n    :sid: '1'\n  :score: 3.0\nsubmission_2:\n  :submitters:\n  - :name: Two\n  - :name: Three\n"
	for want, contents := range map[string]files{
		"anon_aB3xZ: lot.py main.py|anon_c4Ddd: main.py|anon_e5Eee: text.html": {"anon_aB3xZ_5001_main.py": "", "anon_aB3xZ_5002_lot.py": "", "LATE_anon_c4Ddd_5003_main.py": "", "anon_e5Eee_text.html": ""},
		"one_student: lot.py main.py|three: link.html|two: text.html":          {"one_student_101_5001_main.py": "", "one_student_101_5002_lot.py": "", "two_103_text.html": "", "three_LATE_104_link.html": ""},
		"one: lot.py main.py search.py":                                        {"one_101_5001_main.py": "input()", "one_101_5002_lot.py": "class Lot: pass", "one_101_5003_search.py": "import lot"},
		"a_smith: .txt a.py|b_smith: b.py":                                     {"HW 1_a_smith" + attempt + "_a.py": "", "HW 1_a_smith" + attempt + ".txt": "", "HW 1_b_smith" + attempt + "_b.py": ""},
		"Default group: a.py onlinetext.html|Group 2: b.py":                    {"Default group_assignsubmission_file/a.py": "", "Default group_assignsubmission_onlinetext/onlinetext.html": "", "Group 2_7_assignsubmission_file/b.py": ""},
		"Student One: a.py|submission_3: c.py|Two and Three: b.py": {
			"assignment_123_export/submission_metadata.yml": names, "assignment_123_export/submission_1/a.py": "", "assignment_123_export/submission_2/b.py": "", "assignment_123_export/submission_3/c.py": "",
		},
	} {
		for _, path := range []string{boardtest.Folder(t, contents), filepath.Join(boardtest.Folder(t, files{"class.zip": zipped(t, contents)}), "class.zip")} {
			if got := strings.Join(listed(open(t, path)), "|"); got != want {
				t.Errorf("%s\ngot  %s\nwant %s", path, got, want)
			}
		}
	}
}

func listed(class *Class) (rows []string) {
	for _, s := range class.Submissions {
		var names []string
		for _, f := range s.files {
			names = append(names, f.name)
		}
		slices.Sort(names)
		rows = append(rows, s.Student+": "+strings.Join(names, " "))
	}
	return rows
}

func TestAWindowsZipKeepsItsAccents(t *testing.T) {
	folder := boardtest.Folder(t, files{"class.zip": zipped(t, files{"Jos\x82/a.py": "", "Zoe\u0308.py": ""})})
	if s := open(t, filepath.Join(folder, "class.zip")).Submissions; len(s) != 2 || s[0].Student != "José" || s[1].Student != "Zoë" {
		t.Errorf("got %+v", s)
	}
}

// The autograder's Python is held to the same table.
func TestTheProgramIsFoundAmongTheFiles(t *testing.T) {
	for want, contents := range boardtest.Projects() {
		u := unpacker{given: map[string][]byte{}}
		if err := u.unpack(filesOnDisk(boardtest.Folder(t, contents), "."), "", 0); err != nil {
			t.Fatal(err)
		}
		sources := withoutCopies(u.sources)
		main, _, err := findMain(sources)
		if got := strings.Join(lists.Map(append([]source{main}, compiledWith(main, sources)...), source.givenName), " "); err != nil && !strings.Contains(err.Error(), want) || err == nil && got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}

func compiledWith(main source, sources []source) []source {
	if main.Language == nil || !slices.Contains(main.Compile, "{sources}") {
		return nil
	}
	return main.companions(sources)
}

func TestAZipStaysWithinBounds(t *testing.T) {
	if testing.Short() {
		t.Skip("packs 144 MiB")
	}
	program := boardtest.Programs[".py"]
	nested, many := zipped(t, files{"a.py": program}), files{}
	for range maxNesting {
		nested = zipped(t, files{"again.zip": nested})
	}
	for i := range maxFiles {
		many[fmt.Sprint(i)] = ""
	}
	for want, archive := range map[string]string{
		"../../out.py: the path points outside": zipped(t, files{"a.py": program, "../../out.py": ""}),
		"/out.py: the path points outside":      zipped(t, files{"/out.py": ""}),
		"../out.py: the path points outside":    zipped(t, files{`..\out.py`: ""}),
		"more than 16 MiB":                      zipped(t, files{"a.py": strings.Repeat("#", maxSource+1)}),
		"more than 64 MiB":                      zipped(t, files{"a.zip": strings.Repeat("#", maxZipped)}),
		"b.bin: the data files total more":      zipped(t, files{"a.py": program, "b.bin": strings.Repeat("#", maxData+1)}),
		"nested more than 3 deep":               nested,
		"more than 10,000 files":                zipped(t, many),
		"s.zip: it is damaged":                  nested[:len(nested)/2],
	} {
		p, err := open(t, boardtest.Folder(t, files{"s.zip": archive})).Submissions[0].Prepare(t.Context(), Options{})
		written, _ := os.ReadDir(p.folder)
		_, earnsNothing := errors.AsType[*Fault](err) // otherwise it is not marked
		if err == nil || !strings.Contains(err.Error(), want) || earnsNothing != strings.Contains(want, "damaged") || len(written) > 0 {
			t.Errorf("got %v and the files %v, want %q", err, written, want)
		}
	}
}

func TestASubmissionMayReachEachBoundButNotExceedIt(t *testing.T) {
	last := []file{onDisk(boardtest.Folder(t, files{"a.c": "1234"}), "a.c")}
	for _, c := range []struct {
		before  unpacker
		allowed bool
	}{{unpacker{files: maxFiles - 1}, true}, {unpacker{files: maxFiles}, false}, {unpacker{source: maxSource - 4}, true}, {unpacker{source: maxSource - 3}, false}} {
		u := c.before
		u.given = map[string][]byte{}
		if err := u.unpack(last, "", 0); (err == nil) != c.allowed || c.allowed && string(u.given["a.c"]) != "1234" {
			t.Errorf("after %d files and %d bytes: got %q, %v", c.before.files, c.before.source, u.given, err)
		}
	}
}

func TestLinksAndFoldersInAZipAreNotFiles(t *testing.T) {
	link := &zip.File{FileHeader: zip.FileHeader{Name: "link.c"}}
	link.SetMode(os.ModeSymlink)
	archive := &zip.Reader{File: []*zip.File{link, {FileHeader: zip.FileHeader{Name: `src\`}}, {FileHeader: zip.FileHeader{Name: `src\a.c`}}}}
	if got := filesInZip(archive); len(got) != 1 || got[0].name != "src/a.c" {
		t.Errorf("got %+v", got)
	}
}

func TestAStudentWithTwoThirdsOfTheFilesIsStillOneStudent(t *testing.T) {
	contents := files{"two_102_5005_a.zip": "", "three_103_5006_a.zip": ""}
	for i := range 4 {
		contents[fmt.Sprintf("one_101_500%d_v%[1]d.zip", i)] = ""
	}
	if got := open(t, boardtest.Folder(t, contents)).Students(); !slices.Equal(got, []string{"one", "three", "two"}) {
		t.Errorf("got %q", got)
	}
}

func TestGradescopesNamesAreReadEvenIfTheyComeFirst(t *testing.T) {
	folder := boardtest.Folder(t, files{gradescopeNames: "work_1:\n  :submitters:\n  - :name: One\n", "work_1/a.py": ""})
	if got := open(t, folder).Students(); !slices.Equal(got, []string{"One"}) {
		t.Errorf("got %q", got)
	}
}
