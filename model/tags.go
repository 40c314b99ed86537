package model

import (
	"slices"
	"strings"

	"gridlock/internal/base/lists"
)

// Tags are the words that a designer has marked a puzzle with. The zero value is
// none, and equal sets are ==.
type Tags struct{ joined string }

// NewTags drops repeats and empty words, and makes each word one line.
func NewTags(words ...string) Tags {
	kept := lists.Map(words, func(word string) string { return strings.Join(strings.Fields(word), " ") })
	kept = slices.DeleteFunc(kept, func(word string) bool { return word == "" })
	slices.Sort(kept)
	return Tags{strings.Join(slices.Compact(kept), "\n")}
}

// List gives the words in order.
func (t Tags) List() []string {
	return strings.FieldsFunc(t.joined, func(c rune) bool { return c == '\n' })
}
