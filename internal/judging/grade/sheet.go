package grade

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/base/textio"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
)

// WriteSheet writes the marks as CSV. One that is not the student's doing has no score.
func WriteSheet(w io.Writer, marks []Mark) error {
	rows := [][]string{{"student", "accepted", "total", "percent", "language", "first failing case", "why", "classic mistake", "program"}}
	var groups []judge.Group
	if len(marks) > 0 {
		groups = slices.DeleteFunc(slices.Clone(marks[0].Groups), func(g judge.Group) bool { return g.Name == "" })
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
		for _, text := range []string{m.Language, first, m.Why(), m.Diagnosis(), m.program()} {
			row = append(row, textio.TextCell(text))
		}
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

// CheckPath finds out, before any program is run, whether [Save] would refuse a path.
func CheckPath(sheet string) error {
	if _, err := os.Stat(sheet); err == nil && !strings.EqualFold(filepath.Ext(sheet), ".csv") {
		return fmt.Errorf("%s exists and is not a .csv file; choose another name", sheet)
	}
	return safefile.Check(sheet)
}

// Save writes the sheet, and a report for each student. Both replace earlier ones, and not
// even a kill leaves a sheet beside another marking's reports.
func Save(ctx context.Context, sheet string, marks []Mark) (changes safefile.Changes, err error) {
	var text bytes.Buffer
	_ = WriteSheet(&text, marks) // a buffer takes any
	data := text.Bytes()
	if bytes.ContainsFunc(data, func(c rune) bool { return c > unicode.MaxASCII }) {
		data = append([]byte("\uFEFF"), data...) // or Excel garbles the names
	}
	files, taken := make([]safefile.File, len(marks)), map[string]bool{}
	for i, m := range marks {
		name := fileName(m.Student)
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", fileName(m.Student), n)
		}
		taken[strings.ToLower(name)] = true
		files[i] = safefile.File{Name: name + ".txt", Fill: safefile.Bytes([]byte(m.Report()))}
	}
	err = safefile.WriteAfter(sheet, safefile.Bytes(data), func() (err error) {
		changes, err = safefile.WriteFolder(ctx, ReportFolder(sheet), submission.ReportList, files, true)
		return err
	})
	return changes, err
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
