package submission

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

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

// gradescopeNames says whose each folder of an export is.
const gradescopeNames = "submission_metadata.yml"

// An owner is whose an entry of the class's folder is.
type owner struct{ student, id, detail string }

// A parsedName is an entry's owner, and the name that the student gave it.
type parsedName struct {
	owner
	file string
}

// A naming is what a whole download shows of how its entries are named.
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

// assignmentOf is all that Blackboard's names share, since both it and a user's name may hold "_".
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

// sharePrefix reports names such as hw1_2026_1001_name.py, which in Canvas's form would
// give one student the programs of most of a class.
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
			return len(slices.DeleteFunc(own, func(f file) bool { return !isWholeProgram(f) })) >= fewest
		}
	}
	return false
}

func isWholeProgram(f file) bool {
	language := languageOf(f.name)
	if language == nil {
		return isZip(f.name)
	}
	data, _ := readWithin(f, new(int), maxSource, "") // building it will name any fault
	s := newSource(f.name, data, language)
	return s.hasMain() && matches(MainClues.ReadsInput, s.text)
}

func readStudents(f file) (map[string]string, error) {
	var submissions map[string]struct {
		Submitters []struct {
			Name string `yaml:":name"`
		} `yaml:":submitters"`
	}
	data, err := readWithin(f, new(int), 256<<20, "it is larger than 256 MiB")
	if err == nil {
		err = yaml.Unmarshal(data, &submissions)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the students' names in %s (%s); take it out to mark them by number", f.name, phrase.Excerpt(phrase.OneLine(err.Error())))
	}
	students := map[string]string{}
	for folder, s := range submissions {
		var names []string
		for _, submitter := range s.Submitters {
			names = append(names, submitter.Name)
		}
		students[folder] = phrase.List(names)
	}
	return students, nil
}
