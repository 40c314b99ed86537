package phrase

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const longestSlug = 40

// These letters are not a plain letter and an accent.
var spelledOut = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i")

// Slug makes a name safe for a file on any system or judge: lower-case ASCII
// letters and digits, separated by hyphens. It returns fallback if none are left.
func Slug(name, fallback string) string {
	plain := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1 // an accent
		}
		return unicode.ToLower(c)
	}, norm.NFKD.String(spelledOut.Replace(strings.ToLower(name))))
	slug := strings.Join(strings.FieldsFunc(plain, func(c rune) bool { return (c < 'a' || c > 'z') && (c < '0' || c > '9') }), "-")
	if slug == "" {
		return fallback
	}
	return strings.TrimRight(slug[:min(len(slug), longestSlug)], "-")
}
