package submission

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
)

// How learning systems name a student's folder, or each of the files.
var (
	moodle      = regexp.MustCompile(`^(?P<student>.+?)(?:_(?P<detail>\d+))?_assignsubmission_[a-z]+_?(?P<stem>.*)$`)
	blackboard  = regexp.MustCompile(`^(?P<student>.+?_.+?)_attempt_(?P<detail>\d{4}(?:-\d\d){5})_?(?P<stem>.*)$`)
	brightspace = regexp.MustCompile(`^(?P<id>\d+-\d+) - (?P<student>.+?) ?- (?P<detail>[^-]*\d{4}[^-]*?)(?: - (?P<stem>.*))?$`)
	canvas      = regexp.MustCompile(`^(?:(?:LATE_)?(?P<student>anon_[[:alnum:]]{5})|(?P<student>.+?)_(?:(?:LATE|late)_)?(?P<detail>\d+))_` +
		`(?:\d{3,}_(?P<stem>.+?)(?:-\d+)?(?P<ending>\.\w+)|(?P<stem>(?:text|link)\.html))$`)
)

// gradescopeNames is the file that names the students of each folder in Gradescope's export.
const gradescopeNames = "submission_metadata.yml"

// An owner is the student that an entry of the class's folder belongs to.
type owner struct{ student, id, detail string }

// A parsedName is an entry's owner, and the name that the student gave it.
type parsedName struct {
	owner
	file string
}

// A naming is how a download's entries are named, as inferred from all of them.
type naming struct {
	notCanvas  bool
	assignment string            // starts each of Blackboard's names
	students   map[string]string // by Gradescope's folder
}

func namingOf(files []file) (n naming, err error) {
	n.notCanvas, n.assignment = sharePrefix(files), assignmentOf(files)
	if i := slices.IndexFunc(files, func(f file) bool { return f.name == gradescopeNames && f.open != nil }); i >= 0 {
		n.students, err = readStudents(files[i])
	}
	return n, err
}

func (n naming) parse(entry string) (parsed parsedName, named bool) {
	if student := n.students[entry]; student != "" {
		return parsedName{owner{student: student, detail: entry}, entry}, true
	}
	for _, system := range []*regexp.Regexp{moodle, blackboard, brightspace, canvas} {
		if match := system.FindStringSubmatchIndex(entry); match != nil && (system != canvas || !n.notCanvas) {
			part := func(template string) string { return string(system.ExpandString(nil, template, entry, match)) }
			parsed = parsedName{owner{part("$student"), part("$id"), part("$detail")}, part("$stem$ending")}
			if system == blackboard {
				parsed.student = strings.TrimPrefix(parsed.student, n.assignment)
			}
			return parsed, true
		}
	}
	return parsedName{owner{student: entry, detail: entry}, entry}, false
}

// assignmentOf finds the assignment's name as the common prefix of Blackboard's names, since
// both it and a user's name may contain "_".
func assignmentOf(files []file) (shared string) {
	first := true
	for _, f := range files {
		if match := blackboard.FindStringSubmatch(f.name); match != nil {
			if first {
				shared, first = match[1][:strings.LastIndex(match[1], "_")+1], false
			}
			for !strings.HasPrefix(match[1], shared) {
				shared = shared[:strings.LastIndex(shared[:len(shared)-1], "_")+1]
			}
		}
	}
	return shared
}

// sharePrefix reports names such as hw1_2026_1001_name.py, which, read as Canvas's,
// would give most of a class's programs to one student.
func sharePrefix(files []file) bool {
	const fewest = 3
	byOwner := map[owner][]file{}
	for _, f := range files {
		if parsed, _ := (naming{}).parse(f.name); f.open != nil && canvas.MatchString(f.name) {
			byOwner[parsed.owner] = append(byOwner[parsed.owner], f)
		}
	}
	for _, own := range byOwner {
		if 3*len(own) > 2*len(files) {
			return lists.Count(own, isWholeProgram) >= fewest
		}
	}
	return false
}

func isWholeProgram(f file) bool {
	language := languageOf(f.name)
	if language == nil {
		return isZip(f.name)
	}
	data, _ := readWithin(f, new(int), maxSource, "") // the build will report any error
	s := newSource(f.name, data, language)
	return s.hasMain() && matches(MainClues.ReadsInput, s.text)
}

func readStudents(f file) (map[string]string, error) {
	type submitter struct {
		Name string `yaml:":name"`
	}
	var submissions map[string]struct {
		Submitters []submitter `yaml:":submitters"`
	}
	data, err := readWithin(f, new(int), 256<<20, "it is larger than 256 MiB")
	if err == nil {
		err = yaml.Unmarshal(data, &submissions)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the students' names in %s (%s); remove that file to mark the submissions by number", f.name, phrase.Excerpt(phrase.OneLine(err.Error())))
	}
	students := map[string]string{}
	for folder, s := range submissions {
		students[folder] = phrase.List(lists.Map(s.Submitters, func(s submitter) string { return s.Name }))
	}
	return students, nil
}
