// Package offer describes each export format and its settings, for the window and the
// commands to build their forms, flags and help from.
package offer

import "gridlock/export"

// An Offer is an export format as a user meets it.
type Offer struct {
	Format    export.Format
	Title     string
	About     string // one sentence
	Shape     Shape
	Extension string // of the one file or of each puzzle's, with its dot
	ForJudge  bool   // it holds one problem, and so one game
	Settings  []*Setting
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

// All lists a designer's formats, and then a problem setter's.
var All = []Offer{
	{
		Format: export.HTML, Title: "Playable page (HTML)", About: "One file that plays in any browser, and records play-test results.",
		Extension: ".html", Settings: []*Setting{title, author},
	},
	{
		Format: export.JSON, Title: "Level data (JSON)", About: "Boards, pieces, par and solutions, for a game's programmer.",
		Extension: ".json", Settings: []*Setting{title},
	},
	{
		Format: export.PDF, Title: "To print (PDF)", About: "A booklet, playing cards with the solutions on their backs, or a worksheet with its key.",
		Extension: ".pdf", Settings: []*Setting{title, author, layout, paper, hidePar, hints},
	},
	{
		Format: export.PNG, Title: "Pictures (PNG)", About: aboutPictures,
		Shape: FilePerPuzzle, Extension: ".png", Settings: []*Setting{solution, bare},
	},
	{
		Format: export.SVG, Title: "Pictures (SVG)", About: aboutPictures,
		Shape: FilePerPuzzle, Extension: ".svg", Settings: []*Setting{solution, bare},
	},
	{
		Format: export.Statement, Title: "Problem statement (HTML)", About: "One page to hand out as homework, with the samples and no secret case.",
		Extension: ".html", ForJudge: true, Settings: []*Setting{title},
	},
	{
		Format: export.Judge, Title: "Judge test cases", About: "NN-name.in and NN-name.ans for each puzzle.",
		Shape: LooseFiles, ForJudge: true,
	},
	{
		Format: export.Kattis, Title: "Kattis or DOMjudge package", About: "A whole problem: statement, cases, validators, right and wrong solutions.",
		Shape: Package, ForJudge: true, Settings: []*Setting{title, author, license, timeLimit},
	},
	{
		Format: export.Gradescope, Title: "Gradescope autograder", About: "Visible samples and hidden cases, a point each, for C, C++, Java, Python and Go.",
		Shape: Package, ForJudge: true, Settings: []*Setting{title, timeLimit},
	},
	{
		Format: export.Polygon, Title: "Polygon package", About: "Codeforces's layout, which CMS and others import, with a testlib checker and validator.",
		Shape: Package, ForJudge: true, Settings: []*Setting{title, timeLimit},
	},
	{
		Format: export.CodinGame, Title: "CodinGame tests (JSON)", About: "Test and validator pairs, for Lunar Lockout.",
		Extension: ".json", ForJudge: true,
	},
}

const aboutPictures = "A picture of each puzzle: one file, or a folder for several."

// Of gives the zero Offer for an unknown format.
func Of(format export.Format) Offer {
	for _, f := range All {
		if f.Format == format {
			return f
		}
	}
	return Offer{}
}
