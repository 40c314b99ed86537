// Package submission finds each student's files in a learning system's download,
// and builds a program from them.
package submission

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
)

// A Submission is what one student handed in.
type Submission struct {
	Student string

	detail string // distinguishes submissions that have the same name
	files  []file
}

// A Class is a folder or zip of submissions. It must be closed.
type Class struct {
	Submissions []Submission // by student
	Skipped     []string     // the documents that are nobody's submission

	io.Closer
}

func (c *Class) Students() []string {
	return lists.Map(c.Submissions, func(s Submission) string { return s.Student })
}

const maxStudents = 10_000

// Open lists the submissions at path, and reads none of them yet.
func Open(path string) (*Class, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, safefile.ReadError(path, err)
	}
	c := &Class{Closer: f}
	files, err := filesOfClass(f)
	if err == nil {
		err = c.groupByStudent(files)
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: %w", path, safefile.Cause(err))
	}
	return c, nil
}

// ReportList is a file that marks a folder as Gridlock's reports, and so not as a submission.
const ReportList = ".gridlock-reports.sha256"

func filesOfClass(f *os.File) (files []file, err error) {
	info, err := f.Stat()
	if err != nil {
		return nil, err
	} else if !info.IsDir() {
		archive, _ := zip.NewReader(f, info.Size())
		if archive == nil {
			return nil, errors.New("this is neither a folder nor a readable zip; name the folder that holds the submissions")
		}
		return unwrapped(filesInZip(archive)), nil
	}
	return filesInFolder(f.Name())
}

func filesInFolder(folder string) (files []file, err error) {
	entries, err := os.ReadDir(folder)
	for _, e := range entries {
		holds := func(name string) bool { _, err := os.Stat(filepath.Join(folder, e.Name(), name)); return err == nil }
		switch info, err := os.Stat(filepath.Join(folder, e.Name())); {
		case isClutter(e.Name()) || holds(ReportList):
		case holds(gradescopeNames):
			export, err := filesInFolder(filepath.Join(folder, e.Name()))
			if files = append(files, export...); err != nil {
				return nil, err
			}
		case err != nil:
			files = append(files, file{name: e.Name(), fault: err})
		case info.IsDir():
			files = append(append(files, file{name: e.Name() + "/"}), filesOnDisk(folder, e.Name())...) // an empty folder gets a row too
		case info.Mode().IsRegular():
			files = append(files, onDisk(folder, e.Name()))
		}
	}
	return files, err
}

// unwrapped removes the top folder from the names, if the whole class is inside one.
func unwrapped(files []file) []file {
	work := lists.Filter(files, func(f file) bool { return strings.Contains(f.name, "/") || !isDocument(f.name) })
	if len(work) == 0 {
		return files
	}
	folder, _, _ := strings.Cut(work[0].name, "/")
	if _, named := (naming{}).parse(folder); named || folder == ".." || slices.ContainsFunc(work, func(f file) bool { return !strings.HasPrefix(f.name, folder+"/") }) {
		return files
	}
	for i := range files {
		files[i].name = strings.TrimPrefix(files[i].name, folder+"/")
	}
	return files
}

func isDocument(name string) bool {
	return slices.Contains([]string{".txt", ".md", ".csv", ".html", ".xlsx", ".json", ".yml", ".gridlock"}, strings.ToLower(path.Ext(name)))
}

func (c *Class) groupByStudent(files []file) error {
	indexOf := map[owner]int{}
	naming, err := namingOf(files)
	if err != nil {
		return err
	}
	for _, f := range files {
		entry, rest, inFolder := strings.Cut(f.name, "/")
		parsed, named := naming.parse(entry)
		if extension := cmp.Or(otherArchive.FindString(entry), path.Ext(entry)); !named && !inFolder {
			if isDocument(entry) {
				c.Skipped = append(c.Skipped, entry)
				continue
			}
			parsed.student = strings.TrimSuffix(entry, extension)
		}
		if _, seen := indexOf[parsed.owner]; !seen {
			indexOf[parsed.owner] = len(c.Submissions)
			student := strings.TrimSpace(phrase.OneLine(norm.NFC.String(parsed.student)))
			c.Submissions = append(c.Submissions, Submission{Student: cmp.Or(student, "?"), detail: phrase.OneLine(strings.TrimSpace(parsed.id + " " + parsed.detail))})
		}
		f.name = cmp.Or(rest, parsed.file, entry)
		if f.open != nil || f.fault != nil {
			s := &c.Submissions[indexOf[parsed.owner]]
			s.files = append(s.files, f)
		}
	}
	switch {
	case len(c.Submissions) == 0:
		return errors.New("there are no submissions; it should hold a source file, a folder or a zip for each student")
	case len(c.Submissions) > maxStudents:
		return errors.New("there are more than 10,000 submissions; name the folder that holds only the submissions")
	}
	c.tellNamesakesApart()
	return nil
}

func (c *Class) tellNamesakesApart() {
	counts := map[string]int{}
	for _, s := range c.Submissions {
		counts[s.Student]++
	}
	for i, s := range c.Submissions {
		if counts[s.Student] > 1 {
			c.Submissions[i].Student += " (" + s.detail + ")"
		}
	}
	order := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(c.Submissions, func(s, t Submission) int { return order.CompareString(s.Student, t.Student) })
	slices.Sort(c.Skipped)
}
