package submission

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridlock/internal/phrase"
)

// A source is a file that a build needs, as UTF-8.
type source struct {
	name, text string
	*Language
}

var oddStart = regexp.MustCompile(`^[^\pL\d]+`)

func newSource(name string, data []byte, l *Language) source {
	text, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data)) // it replaces what it cannot read
	s := source{name, text, l}
	stem := s.stem()
	if public := submatches(l.PublicClass, text); l.PublicClass != "" && public != nil {
		stem = public[0] // whatever the student or the learning system called the file
	}
	if l.Name == "Go" {
		stem = cmp.Or(oddStart.ReplaceAllString(stem, ""), "main") // which its compiler refuses
	}
	s.name = path.Join(path.Dir(name), stem+strings.ToLower(path.Ext(name)))
	return s
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

func submatches(pattern, text string) (found []string) {
	if pattern != "" {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
	}
	return found
}

func (s source) stem() string    { return strings.TrimSuffix(path.Base(s.name), path.Ext(s.name)) }
func (s source) compiled() bool  { return slices.Contains(s.Extensions, path.Ext(s.name)) }
func (s source) hasMain() bool   { return s.compiled() && matches(s.Main, s.text) }
func (s source) namedTest() bool { return matches(MainClues.TestName, s.stem()) }

func (s source) usedBy(others []source) bool {
	if s.Use == "" {
		return false
	}
	use := regexp.MustCompile(strings.ReplaceAll(s.Use, "{stem}", regexp.QuoteMeta(strings.ToValidUTF8(s.stem(), ""))))
	return slices.ContainsFunc(others, func(o source) bool { return o.name != s.name && o.Language == s.Language && use.MatchString(o.text) })
}

func keep(sources []source, wanted func(source) bool) []source {
	return slices.DeleteFunc(slices.Clone(sources), func(s source) bool { return !wanted(s) })
}

// findMain narrows the files that could be the program, but never to none.
func findMain(sources []source) (source, error) {
	notTest := func(s source) bool { return !s.namedTest() }
	mains, users := keep(sources, source.hasMain), keep(sources, notTest)
	for _, preferred := range []func(source) bool{
		notTest,
		func(s source) bool { return !s.usedBy(users) },
		func(s source) bool { return matches(MainClues.MainName, s.stem()) },
		func(s source) bool { return matches(MainClues.ReadsInput, s.text) },
	} {
		if narrowed := keep(mains, preferred); len(narrowed) > 0 {
			mains = narrowed
		}
	}
	switch {
	case len(sources) == 0:
		return source{}, errors.New("it has no C, C++, Java, Python or Go file")
	case len(mains) == 0:
		return source{}, errors.New("none of its files has a main program")
	case len(mains) > 1:
		var names []string
		for _, s := range mains {
			names = append(names, s.name)
		}
		return source{}, fmt.Errorf("it has several programs (%s); keep one, or name it main", phrase.Excerpt(phrase.List(names)))
	}
	return mains[0], nil
}

// companions are the files to compile together with main.
func (main source) companions(sources []source) []source {
	return keep(sources, func(s source) bool {
		return s.name != main.name && s.Language == main.Language && s.compiled() && !s.namedTest() &&
			(s.PublicClass != "" || !s.hasMain() && !s.usedBy(sources)) &&
			(!s.SameFolder || path.Dir(s.name) == path.Dir(main.name))
	})
}

// class is the Java class that main starts in.
func (main source) class() string {
	before := regexp.MustCompile(main.Main).Split(main.text, 2)[0]
	classes := append([]string{main.stem()}, submatches(MainClues.TopClass, before)...)
	if packages := submatches(MainClues.Package, before); packages != nil {
		return packages[0] + "." + classes[len(classes)-1]
	}
	return classes[len(classes)-1]
}
