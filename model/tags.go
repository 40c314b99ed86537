package model

import (
	"slices"
	"strings"
)

// Tags are the words that a designer has marked a puzzle with. The zero value is
// none, and equal sets are ==.
type Tags struct{ joined string }

// NewTags drops repeats and empty words, and makes each word one line.
func NewTags(words ...string) Tags {
	var kept []string
	for _, word := range words {
		if parts := strings.Fields(word); len(parts) > 0 {
			kept = append(kept, strings.Join(parts, " "))
		}
	}
	slices.Sort(kept)
	return Tags{strings.Join(slices.Compact(kept), "\n")}
}

// List gives the words in order.
func (t Tags) List() []string {
	return strings.FieldsFunc(t.joined, func(c rune) bool { return c == '\n' })
}
