package phrase

import (
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"
)

const longestSlug = 40

var withoutAccents = runes.Remove(runes.In(unicode.Mn))

// These letters are not a plain letter and an accent.
var spelledOut = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i")

// Slug makes a name safe for a file on any system or judge: lower-case ASCII
// letters and digits, separated by hyphens. It returns fallback if none are left.
func Slug(name, fallback string) string {
	plain := withoutAccents.String(norm.NFKD.String(spelledOut.Replace(strings.ToLower(name))))
	slug := strings.Join(strings.FieldsFunc(strings.ToLower(plain), func(c rune) bool { return (c < 'a' || c > 'z') && (c < '0' || c > '9') }), "-")
	if slug == "" {
		return fallback
	}
	return strings.TrimRight(slug[:min(len(slug), longestSlug)], "-")
}
