// Package offer has the settings of an export, for the window and the commands to build their
// forms, flags and help from.
package offer

import (
	"slices"
	"strconv"

	"gridlock/export"
	"gridlock/internal/base/phrase"
	"gridlock/internal/formats"
)

// A Setting is one of the [export.Options], as a flag or a form offers it.
type Setting struct {
	Name    string // the flag's
	Label   string
	Help    string
	Blank   string   // what an empty field means, if that needs saying
	Choices []string // the allowed values, if limited; the first is the default
	Switch  bool     // it is "true" or "false"
	// OfPack marks a setting that applies to one pack only, so the window does not remember it.
	OfPack bool
	// Set stores a value. [export.Write] checks it against Choices.
	Set func(o *export.Options, value string) error
}

func text(s Setting, field func(*export.Options) *string) *Setting {
	s.Set = func(o *export.Options, value string) error {
		*field(o) = value
		return nil
	}
	return &s
}

func onOrOff(name, label string, field func(*export.Options) *bool) *Setting {
	set := func(o *export.Options, value string) (err error) {
		*field(o), err = strconv.ParseBool(value)
		return err
	}
	return &Setting{Name: name, Label: phrase.Capital(label), Help: label, Switch: true, Set: set}
}

func ofPack(s *Setting) *Setting {
	s.OfPack = true
	return s
}

// Of lists a format's settings.
func Of(f formats.Format) (own []*Setting) {
	for _, name := range f.Settings {
		own = append(own, settings[slices.IndexFunc(settings, func(s *Setting) bool { return s.Name == name })])
	}
	return own
}

var settings = []*Setting{
	text(Setting{Name: "title", Label: "Title", Help: "the title, in place of the pack's", OfPack: true}, func(o *export.Options) *string { return &o.Title }),
	text(Setting{Name: "author", Label: "Author", Help: "the author"}, func(o *export.Options) *string { return &o.Author }),
	text(Setting{Name: "license", Label: "Licence", Help: "the licence", Choices: export.Licenses()}, func(o *export.Options) *string { return &o.License }),
	text(Setting{Name: "layout", Label: "Layout", Help: "the layout", Choices: export.Layouts()}, func(o *export.Options) *string { return &o.Layout }),
	text(Setting{Name: "paper", Label: "Paper", Help: "the paper", Choices: export.Papers()}, func(o *export.Options) *string { return &o.Paper }),

	onOrOff("final", "make the final page, with no play-test results", func(o *export.Options) *bool { return &o.Final }),
	onOrOff("hide-par", "leave the par off the puzzles", func(o *export.Options) *bool { return &o.HidePar }),
	onOrOff("hints", "print each puzzle's notes as a hint", func(o *export.Options) *bool { return &o.Hints }),
	ofPack(onOrOff("notes", "include your private notes", func(o *export.Options) *bool { return &o.Notes })),
	onOrOff("solution", "draw each move of the solution", func(o *export.Options) *bool { return &o.Solution }),
	onOrOff("bare", "leave out the name and count", func(o *export.Options) *bool { return &o.Bare }),

	&Setting{
		Name: "time-limit", Label: "Time limit", Help: "the time allowed for one case, in place of the problem's or one that suits the cases", Blank: "The problem's, or one that suits the cases", OfPack: true,
		Set: func(o *export.Options, value string) (err error) {
			o.TimeLimit, err = phrase.ParseDuration(value)
			return err
		},
	},
}
