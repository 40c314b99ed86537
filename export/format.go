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

// formats has a row for each format, which its own file describes.
var formats = []*Description{&judgeFormat, &statementFormat, &kattisFormat, &gradescopeFormat, &polygonFormat, &codinGameFormat, &pngFormat, &svgFormat, &pdfFormat, &htmlFormat, &jsonFormat}

// A Description tells a user interface how to offer a format.
type Description struct {
	Format    Format
	Title     string
	About     string // one sentence
	Shape     Shape
	Extension string // of the one file or of each puzzle's, with its dot
	ForJudge  bool   // it holds one problem, and so one game
	Settings  []*Setting

	write func(*job, context.Context) error
}

// A Shape is what a format's path becomes. Any of them can be put in a zip.
type Shape int

// The shapes.
const (
	OneFile       Shape = iota
	FilePerPuzzle       // a file for one puzzle, or a folder for any number
	LooseFiles          // files in a folder, which may hold others
	Package             // a folder of its own, named in lower-case letters and digits
)

// Formats lists every format.
func Formats() []Format {
	all := make([]Format, len(formats))
	for i, d := range formats {
		all[i] = d.Format
	}
	return all
}

// Describe gives the zero Description for an unknown format.
func (f Format) Describe() Description {
	for _, d := range formats {
		if d.Format == f {
			return *d
		}
	}
	return Description{}
}
