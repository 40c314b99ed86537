// Package submission finds each student's files in what a learning system hands over,
// and makes a program of them.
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
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"gridlock/internal/phrase"
	"gridlock/internal/safefile"
)

// A Submission is what one student handed in.
type Submission struct {
	Student string

	detail string // tells it from others of the same student or name
	files  []file
}

// A Class is a folder or zip of submissions. It must be closed.
type Class struct {
	Submissions []Submission // by student
	Skipped     []string     // the documents that are nobody's submission

	io.Closer
}

const maxStudents = 10_000

// Open lists the submissions at path, and reads none of them yet.
func Open(path string) (*Class, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, safefile.Cause(err))
	}
	c := &Class{Closer: f}
	files, err := filesOfClass(f)
	if err == nil {
		err = c.sort(files)
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: %w", path, safefile.Cause(err))
	}
	return c, nil
}

// ReportList is in a folder of Gridlock's own reports, which is thus no student's.
const ReportList = ".gridlock-reports.sha256"

func filesOfClass(f *os.File) (files []file, err error) {
	info, err := f.Stat()
	if err != nil {
		return nil, err
	} else if !info.IsDir() {
		archive, _ := zip.NewReader(f, info.Size())
		if archive == nil {
			return nil, errors.New("this is neither a folder nor a sound zip; name the folder that holds the submissions")
		}
		return unwrapped(filesInZip(archive)), nil
	}
	entries, err := f.ReadDir(0)
	for _, e := range entries {
		_, noList := os.Stat(filepath.Join(f.Name(), e.Name(), ReportList))
		switch info, err := os.Stat(filepath.Join(f.Name(), e.Name())); {
		case isClutter(e.Name()) || noList == nil:
		case err != nil:
			files = append(files, file{name: e.Name(), fault: err})
		case info.IsDir():
			files = append(append(files, file{name: e.Name() + "/"}), filesOnDisk(f.Name(), e.Name())...) // an empty one has a row too
		case info.Mode().IsRegular():
			files = append(files, onDisk(f.Name(), e.Name()))
		}
	}
	return files, err
}

// unwrapped takes away the one folder that a zip was made of.
func unwrapped(files []file) []file {
	work := slices.DeleteFunc(slices.Clone(files), func(f file) bool { return !strings.Contains(f.name, "/") && isDocument(f.name) })
	if len(work) == 0 {
		return files
	}
	folder, _, _ := strings.Cut(work[0].name, "/")
	if _, named := parseName(folder); named || folder == ".." || slices.ContainsFunc(work, func(f file) bool { return !strings.HasPrefix(f.name, folder+"/") }) {
		return files
	}
	for i := range files {
		files[i].name = strings.TrimPrefix(files[i].name, folder+"/")
	}
	return files
}

// How learning systems name a student's folder, or each of the files.
var namings = []*regexp.Regexp{
	regexp.MustCompile(`^(?P<student>.+)_(?P<detail>\d+)_assignsubmission_[a-z]+_?(?P<stem>.*)$`),                                // Moodle
	regexp.MustCompile(`^.+_(?P<student>[^_]+)_attempt_(?P<detail>\d{4}(?:-\d\d){5})_?(?P<stem>.*)$`),                            // Blackboard
	regexp.MustCompile(`^(?P<id>\d+-\d+) - (?P<student>.+?) ?- (?P<detail>[^-]*\d{4}[^-]*?)(?: - (?P<stem>.*))?$`),               // Brightspace
	regexp.MustCompile(`^(?P<student>[^_]+)_(?:(?:LATE|late)_)?(?P<detail>\d+)_\d{3,}_(?P<stem>.+?)(?:-\d+)?(?P<ending>\.\w+)$`), // Canvas
}

// An owner is whose an entry of the class's folder is.
type owner struct{ student, id, detail string }

// A parsedName is an entry's owner, and the name that the student gave it.
type parsedName struct {
	owner
	file string
}

func parseName(entry string) (parsed parsedName, named bool) {
	for _, naming := range namings {
		if match := naming.FindStringSubmatchIndex(entry); match != nil {
			part := func(template string) string { return string(naming.ExpandString(nil, template, entry, match)) }
			return parsedName{owner{part("$student"), part("$id"), part("$detail")}, part("$stem$ending")}, true
		}
	}
	return plainName(entry)
}

func plainName(entry string) (parsed parsedName, named bool) {
	return parsedName{owner{student: entry, detail: entry}, entry}, false
}

// sharePrefix reports names such as hw1_2026_1001_name.py, which in Canvas's form would
// make most of a class one student.
func sharePrefix(files []file) bool {
	const fewest = 3
	canvas, counts, most := namings[len(namings)-1], map[owner]int{}, 0
	for _, f := range files {
		if parsed, _ := parseName(f.name); canvas.MatchString(f.name) && (isZip(f.name) || languageOf(f.name) != nil) {
			counts[parsed.owner]++
			most = max(most, counts[parsed.owner])
		}
	}
	return most >= fewest && 3*most > 2*len(files)
}

func isDocument(name string) bool {
	return slices.Contains([]string{".txt", ".md", ".csv", ".html", ".xlsx", ".json", ".yml", ".gridlock"}, strings.ToLower(path.Ext(name)))
}

func (c *Class) sort(files []file) error {
	places, parse := map[owner]int{}, parseName
	if sharePrefix(files) {
		parse = plainName
	}
	for _, f := range files {
		entry, rest, inFolder := strings.Cut(f.name, "/")
		parsed, named := parse(entry)
		if extension := cmp.Or(otherArchive.FindString(entry), path.Ext(entry)); !named && !inFolder {
			if isDocument(entry) {
				c.Skipped = append(c.Skipped, entry)
				continue
			}
			parsed.student = strings.TrimSuffix(entry, extension)
		}
		if _, seen := places[parsed.owner]; !seen {
			places[parsed.owner] = len(c.Submissions)
			student := strings.TrimSpace(phrase.OneLine(norm.NFC.String(parsed.student)))
			c.Submissions = append(c.Submissions, Submission{Student: cmp.Or(student, "?"), detail: phrase.OneLine(strings.TrimSpace(parsed.id + " " + parsed.detail))})
		}
		f.name = cmp.Or(rest, parsed.file, entry)
		if f.open != nil || f.fault != nil {
			s := &c.Submissions[places[parsed.owner]]
			s.files = append(s.files, f)
		}
	}
	switch {
	case len(c.Submissions) == 0:
		return errors.New("there are no submissions; it should hold a source file, a folder or a zip for each student")
	case len(c.Submissions) > maxStudents:
		return errors.New("there are more than 10,000 submissions; name the folder that holds only those")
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
