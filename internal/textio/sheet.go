package textio

import (
	"encoding/csv"
	"io"
	"regexp"
)

// A spreadsheet would run these as formulas, make a date of a name such as "2-14", or
// round a student number or drop its zeros.
var notPlainText = regexp.MustCompile(`^\s*[=+\-@]|^[\t\r]|^\d+[-/]\d+([-/]\d+)?$|^(0\d+|\d{12,}|\d+[eE]\d+)$`)

// WriteSheet writes CSV, with an apostrophe before any text that a spreadsheet would
// take for something else.
func WriteSheet(w io.Writer, rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			if notPlainText.MatchString(cell) {
				row[i] = "'" + cell
			}
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
