package grade

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/base/textio"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
)

// WriteSheet writes the marks as CSV. A submission that was not marked has an empty score.
func WriteSheet(w io.Writer, marks []Mark) error {
	rows := [][]string{{"student", "accepted", "total", "percent", "language", "first failing case", "why", "classic mistake", "program"}}
	var groups []judge.Group
	if len(marks) > 0 {
		groups = lists.Filter(marks[0].Groups, func(g judge.Group) bool { return g.Name != "" })
	}
	for _, g := range groups {
		rows[0] = append(rows[0], textio.TextCell(fmt.Sprintf("%s (%g)", phrase.OneLine(g.Name), tenths(g.Points))))
	}
	for _, m := range marks {
		var accepted, percent, first string
		if m.Marked() {
			accepted, percent = strconv.Itoa(m.Accepted()), fmt.Sprint(m.Percent())
		}
		if i := m.firstFailure(); i >= 0 {
			first = m.caseName(i)
		}
		row := []string{textio.TextCell(m.Student), accepted, strconv.Itoa(len(m.Cases)), percent}
		row = append(row, lists.Map([]string{m.Language, first, m.Why(), m.Diagnosis(), m.program()}, textio.TextCell)...)
		for _, g := range groups {
			if row = append(row, ""); m.Marked() {
				row[len(row)-1] = fmt.Sprint(tenths(m.Earned(g)))
			}
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// ReportFolder is where [Save] puts the reports: beside the sheet, and named for it.
func ReportFolder(sheet string) string {
	return strings.TrimSuffix(sheet, filepath.Ext(sheet)) + "-reports"
}

// sheetSum is the file, among the reports, with the sheet's checksum. It shows whether the sheet was edited.
const sheetSum = ".sheet.sha256"

func sumOf(sheet []byte) []byte { return fmt.Appendf(nil, "%x\n", sha256.Sum256(sheet)) }

// CheckPath finds out whether [Save] would refuse a path for some students' marks. Without force it
// refuses to replace any file but Gridlock's own, unchanged, and the error then matches [fs.ErrExist].
func CheckPath(sheet string, students []string, force bool) error {
	if err := safefile.Check(sheet); err != nil {
		return err
	}
	if old, err := os.ReadFile(sheet); !errors.Is(err, fs.ErrNotExist) {
		saved, _ := os.ReadFile(filepath.Join(ReportFolder(sheet), sheetSum)) // without it, the sheet is not ours
		if !strings.EqualFold(filepath.Ext(sheet), ".csv") {
			return fmt.Errorf("%s exists and is not a .csv file; choose another name", sheet)
		} else if !force && !bytes.Equal(saved, sumOf(old)) {
			return &safefile.ExistsError{Path: sheet, What: "exists, and was edited or was not written by Gridlock"}
		}
	}
	if lost := safefile.NotOurs(ReportFolder(sheet), submission.ReportList, reportNames(students)); lost != nil && !force {
		return &safefile.ExistsError{Path: ReportFolder(sheet), What: "has changes to " + phrase.Several(lost) + " that would be lost"}
	}
	return nil
}

// Save writes the sheet, and a report for each student, where [CheckPath] allows it. Even if
// Gridlock is killed, no sheet is left beside the reports of another run.
func Save(ctx context.Context, sheet string, marks []Mark, force bool) error {
	if err := CheckPath(sheet, studentsOf(marks), force); err != nil {
		return err
	}
	var text bytes.Buffer
	_ = WriteSheet(&text, marks) // writing to a buffer cannot fail
	data := text.Bytes()
	if bytes.ContainsFunc(data, func(c rune) bool { return c > unicode.MaxASCII }) {
		data = append([]byte("\uFEFF"), data...) // or Excel garbles the names
	}
	files := []safefile.File{{Name: sheetSum, Fill: safefile.Bytes(sumOf(data))}}
	for i, name := range reportNames(studentsOf(marks)) {
		files = append(files, safefile.File{Name: name, Fill: safefile.Bytes([]byte(marks[i].Report()))})
	}
	return safefile.WriteAfter(sheet, safefile.Bytes(data), func() error {
		_, err := safefile.WriteFolder(ctx, ReportFolder(sheet), submission.ReportList, files, true)
		return err
	})
}

// reportNames gives each student a file name that differs from the others' in more than letter case.
func reportNames(students []string) (names []string) {
	taken := map[string]bool{}
	for _, student := range students {
		name := fileName(student)
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", fileName(student), n)
		}
		names, taken[strings.ToLower(name)] = append(names, name+".txt"), true
	}
	return names
}

// fileName keeps the letters of any script, since a teacher has to find the student by it.
func fileName(student string) string {
	safe := []rune(strings.Trim(strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune(" -_.,()'@", c) {
			return c
		}
		return '_'
	}, student), " .-"))
	if name := string(safe[:min(len(safe), 60)]); name != "" && filepath.IsLocal(name+".txt") {
		return name
	}
	return "student " + phrase.Slug(student, "unnamed")
}
