package submission

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
)

// A source is a file that a build needs, as UTF-8.
type source struct {
	name        string
	whole, text string // with and without its comments
	given       string // the name that it was handed in under
	*Language
}

func newSource(name string, data []byte, l *Language) source {
	text, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data)) // invalid bytes become U+FFFD
	s := source{name: name, whole: text, text: regexp.MustCompile(l.Comment).ReplaceAllString(text, ""), given: name, Language: l}
	stem := s.stem()
	if public := submatches(l.PublicClass, s.text); public != nil {
		stem = public[0] // whatever the student or the learning system called the file
	}
	if l.OddStart != "" {
		stem = cmp.Or(regexp.MustCompile(l.OddStart).ReplaceAllString(stem, ""), "main")
		if matches(l.Main, s.text) {
			stem = strings.TrimSuffix(stem, "_test")
		}
	}
	s.name = path.Join(path.Dir(name), stem+strings.ToLower(path.Ext(name)))
	return s
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

func submatches(pattern, text string) []string {
	if pattern == "" {
		return nil
	}
	return lists.Map(regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1), func(match []string) string { return match[1] })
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

// narrow applies each preference in turn, but skips one that would leave no source.
func narrow(sources []source, preferences ...func(source) bool) []source {
	for _, preferred := range preferences {
		if narrowed := lists.Filter(sources, preferred); len(narrowed) > 0 {
			sources = narrowed
		}
	}
	return sources
}

// findMain picks the main file, and names any other programs so that the teacher can check the choice.
func findMain(sources []source) (main source, others []string, err error) {
	notTest := func(s source) bool { return !s.namedTest() }
	namedMain := func(s source) bool { return matches(MainClues.MainName, s.stem()) }
	users, readers := lists.Filter(sources, notTest), lists.Filter(sources, func(s source) bool { return matches(MainClues.ReadsInput, s.text) })
	programs := narrow(lists.Filter(sources, source.hasMain), notTest, func(s source) bool { return !s.usedBy(users) || s.Guard != "" && matches(s.Guard, s.text) })
	if len(sources) == 0 {
		return main, nil, &Fault{Reason: "it has no " + LanguageNames() + " file"}
	} else if len(programs) == 0 {
		return main, nil, &Fault{Reason: "none of its files has a main program"}
	}
	mains := narrow(programs, func(s source) bool { // an editor's "Hello world" reads nothing
		return slices.ContainsFunc(readers, func(r source) bool { return r.name == s.name || namedMain(s) && s.mentions(r) })
	})
	top := slices.MinFunc(mains, func(s, t source) int { return s.depth() - t.depth() }).depth()
	mains = narrow(mains, func(s source) bool { return s.depth() == top }, namedMain)
	if len(mains) > 1 {
		return main, nil, fmt.Errorf("it has several programs (%s); keep only one, or name the right one main", phrase.Several(lists.Map(mains, source.givenName)))
	}
	return mains[0], lists.Map(lists.Filter(programs, func(s source) bool { return s.name != mains[0].name }), source.givenName), nil
}

func (s source) depth() int { return strings.Count(s.name, "/") }

func (s source) mentions(other source) bool { return strings.Contains(s.text, other.stem()) }

func (s source) givenName() string { return s.given }

// companions are the files to compile together with main.
func (main source) companions(sources []source) []source {
	return lists.Filter(sources, func(s source) bool {
		switch {
		case s.name == main.name || s.Language != main.Language || !s.compiled() || s.namedTest() && matches(MainClues.TestCode, s.text):
			return false
		case s.PublicClass != "":
			return !s.isOldCopy(main, sources)
		}
		return !s.hasMain() && !s.usedBy(sources) && (!s.SameFolder || path.Dir(s.name) == path.Dir(main.name))
	})
}

// isOldCopy reports whether main's folder has another file for the same class.
func (s source) isOldCopy(main source, sources []source) bool {
	return slices.ContainsFunc(sources, func(o source) bool {
		return o.name != s.name && o.stem() == s.stem() && path.Dir(o.name) == path.Dir(main.name) &&
			slices.Equal(submatches(MainClues.Package, o.text), submatches(MainClues.Package, s.text))
	})
}

// withoutCopies drops a file such as Board_old.java, whose class has a file of its own name.
func withoutCopies(sources []source) []source {
	return lists.Filter(sources, func(s source) bool {
		return s.name == s.given || !slices.ContainsFunc(sources, func(o source) bool { return o.given == s.name })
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
