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

// A writer makes one format.
type writer struct {
	format    Format
	extension string // with its dot, if the format is one file
	isPackage bool   // the folder goes to a judge as it is
	write     func(*job, context.Context) error
}

var writers = []writer{
	{format: Judge, write: (*job).writeJudge},
	{format: Kattis, isPackage: true, write: (*job).writeKattis},
	{format: CodinGame, extension: ".json", write: (*job).writeCodinGame},
	{format: PNG, write: (*job).writePNG},
	{format: SVG, write: (*job).writeSVG},
	{format: PDF, extension: ".pdf", write: (*job).writePDF},
	{format: HTML, extension: ".html", write: (*job).writeHTML},
	{format: JSON, extension: ".json", write: (*job).writeJSON},
	{format: Gradescope, isPackage: true, write: (*job).writeGradescope},
	{format: Polygon, isPackage: true, write: (*job).writePolygon},
	{format: Statement, extension: ".html", write: (*job).writeStatement},
}

// Formats lists every format.
func Formats() []Format {
	all := make([]Format, len(writers))
	for i, w := range writers {
		all[i] = w.format
	}
	return all
}
