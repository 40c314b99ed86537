package export

import "context"

// A Format is a kind of export.
type Format string

// The formats. Where a path ends in .zip, a zip takes the place of a folder.
const (
	Judge     Format = "judge"     // a folder of NN-name.in and NN-name.ans
	Kattis    Format = "kattis"    // a folder that holds a problem package
	CodinGame Format = "codingame" // a JSON file of tests and validators; Lunar Lockout only
	PNG       Format = "png"       // a file ending in .png for one puzzle, or a folder
	SVG       Format = "svg"       // likewise
	PDF       Format = "pdf"       // a booklet of cards, with solutions at the back
	HTML      Format = "html"      // one page that plays the levels
	JSON      Format = "json"      // level data for a game's programmer

	Gradescope Format = "gradescope" // a folder that holds an autograder
	Polygon    Format = "polygon"    // a folder that holds a package with a testlib checker
	Statement  Format = "statement"  // the problem's statement, as one page
)

var writers = map[Format]func(*job, context.Context) error{
	Judge: (*job).writeJudge, Kattis: (*job).writeKattis, CodinGame: (*job).writeCodinGame, Gradescope: (*job).writeGradescope, Polygon: (*job).writePolygon,
	Statement: (*job).writeStatement, PNG: (*job).writePNG, SVG: (*job).writeSVG, PDF: (*job).writePDF, HTML: (*job).writeHTML, JSON: (*job).writeJSON,
}

// Formats lists every format, in the order of their releases.
func Formats() []Format {
	return []Format{Judge, Kattis, CodinGame, PNG, SVG, PDF, HTML, JSON, Gradescope, Polygon, Statement}
}
