package export

import (
	"slices"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/scene"
)

// A fontCheck gathers the characters that could not be drawn, for one warning.
type fontCheck struct{ missing []rune }

func (f *fontCheck) printable(text string) string {
	printable, missing := scene.Printable(phrase.OneLine(text))
	f.missing = append(f.missing, missing...)
	return printable
}

func (f *fontCheck) report(j *job) {
	slices.Sort(f.missing)
	if missing := slices.Compact(f.missing); len(missing) > 0 {
		j.warnf(`the font has Latin, Greek and Cyrillic letters only, so %q is drawn as "?"`, string(missing[:min(len(missing), 20)]))
	}
}
