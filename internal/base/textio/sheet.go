package textio

import "regexp"

const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?`

var (
	// A spreadsheet gives these back as they were typed.
	shortNumber = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
	// It takes these for a formula, a truth value or an error, or a number, date or time.
	notText = regexp.MustCompile(`(?i)^\s*[=+\-@#]|^[\t\r]|^\s*(true|false)\s*$|^(\PL|` + month + `)*\d(\PL|` + month + `|[et][-+]?\d|[ap]m?\b)*$`)
)

// TextCell puts an apostrophe before text that a spreadsheet would take for something else.
func TextCell(text string) string {
	if notText.MatchString(text) && !shortNumber.MatchString(text) {
		return "'" + text
	}
	return text
}
