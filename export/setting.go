package export

import (
	"strconv"

	"gridlock/internal/phrase"
)

// A Setting is one of the [Options], as a flag or a form offers it.
type Setting struct {
	Name    string // the flag's
	Label   string
	Help    string
	Choices []string // if there are only these; the first is the default
	Switch  bool     // it is "true" or "false"
	// Set stores a value. [Write] checks it against Choices.
	Set func(o *Options, value string) error
}

func textSetting(s Setting, field func(*Options) *string) *Setting {
	s.Set = func(o *Options, value string) error {
		*field(o) = value
		return nil
	}
	return &s
}

func switchSetting(name, label string, field func(*Options) *bool) *Setting {
	set := func(o *Options, value string) (err error) {
		*field(o), err = strconv.ParseBool(value)
		return err
	}
	return &Setting{Name: name, Label: phrase.Capital(label), Help: label, Switch: true, Set: set}
}

var (
	titleSetting = textSetting(Setting{Name: "title", Label: "Title", Help: "the title, in place of the pack's"},
		func(o *Options) *string { return &o.Title })
	authorSetting = textSetting(Setting{Name: "author", Label: "Author", Help: "the author"},
		func(o *Options) *string { return &o.Author })
)
