package formats

import (
	"strconv"

	"gridlock/export"
	"gridlock/internal/base/phrase"
)

// A Setting is one of the [export.Options], as a flag or a form offers it.
type Setting struct {
	Name    string // of the flag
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

func onOrOff(s Setting, field func(*export.Options) *bool) *Setting {
	s.Label, s.Switch = phrase.Capital(s.Help), true
	s.Set = func(o *export.Options, value string) (err error) {
		*field(o), err = strconv.ParseBool(value)
		return err
	}
	return &s
}

var (
	title   = text(Setting{Name: "title", Label: "Title", Help: "the title, in place of the pack's", OfPack: true}, func(o *export.Options) *string { return &o.Title })
	author  = text(Setting{Name: "author", Label: "Author", Help: "the author"}, func(o *export.Options) *string { return &o.Author })
	license = text(Setting{Name: "license", Label: "Licence", Help: "the licence", Choices: export.Licenses()}, func(o *export.Options) *string { return &o.License })
	layout  = text(Setting{Name: "layout", Label: "Layout", Help: "the layout", Choices: export.Layouts()}, func(o *export.Options) *string { return &o.Layout })
	paper   = text(Setting{Name: "paper", Label: "Paper", Help: "the paper", Choices: export.Papers()}, func(o *export.Options) *string { return &o.Paper })

	final    = onOrOff(Setting{Name: "final", Help: "make the final page, with no play-test results"}, func(o *export.Options) *bool { return &o.Final })
	hidePar  = onOrOff(Setting{Name: "hide-par", Help: "leave the par off the puzzles"}, func(o *export.Options) *bool { return &o.HidePar })
	hints    = onOrOff(Setting{Name: "hints", Help: "print each puzzle's notes as a hint"}, func(o *export.Options) *bool { return &o.Hints })
	notes    = onOrOff(Setting{Name: "notes", Help: "include your private notes", OfPack: true}, func(o *export.Options) *bool { return &o.Notes })
	solution = onOrOff(Setting{Name: "solution", Help: "draw each move of the solution"}, func(o *export.Options) *bool { return &o.Solution })
	bare     = onOrOff(Setting{Name: "bare", Help: "leave out the name and count"}, func(o *export.Options) *bool { return &o.Bare })

	timeLimit = &Setting{
		Name: "time-limit", Label: "Time limit", Help: "the time allowed for one case; by default the problem's limit, or else one that suits the cases", Blank: "The problem's, or one that suits the cases", OfPack: true,
		Set: func(o *export.Options, value string) (err error) {
			o.TimeLimit, err = phrase.ParseDuration(value)
			return err
		},
	}
)
