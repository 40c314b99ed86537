// Package formats describes each export format and its settings. The window builds its
// export dialog from them, and the export command its flags and help.
package formats

import "gridlock/export"

type Format struct {
	Name      export.Format
	Title     string
	Purpose   string // the heading that it is listed under
	About     string // one sentence
	Shape     Shape
	Extension string // of the files, with the dot
	ForJudge  bool   // the format holds one problem, so only one game
	Settings  []*Setting
}

// A Shape says whether a format writes a file or a folder. Any of them can be put in a zip.
type Shape int

const (
	OneFile       Shape = iota
	FilePerPuzzle       // a file for one puzzle, or a folder for any number
	LooseFiles          // files in a folder, which may hold others
	Package             // a folder of its own, named in lower-case letters and digits
)

const (
	forGames   = "For a game"
	forPrint   = "To print or show"
	forClasses = "For a class"
	forJudges  = "For a judge"
)

// All lists the formats in the order of the dialog and the help.
var All = []Format{
	{
		Name: export.HTML, Title: "Playable page (HTML)", Purpose: forGames, About: "One file that plays in any browser. It records play-test results unless it is final.",
		Extension: ".html", Settings: []*Setting{title, author, final},
	},
	{
		Name: export.JSON, Title: "Level data (JSON)", Purpose: forGames, About: "Boards, pieces, par and solutions, for a game's programmer.",
		Extension: ".json", Settings: []*Setting{title, notes},
	},
	{
		Name: export.PDF, Title: "Booklet, cards or worksheet (PDF)", Purpose: forPrint, About: "A booklet, playing cards with the solutions on their backs, or a worksheet with its key.",
		Extension: ".pdf", Settings: []*Setting{title, author, layout, paper, hidePar, hints},
	},
	{
		Name: export.PNG, Title: "Pictures (PNG)", Purpose: forPrint, About: aboutPictures,
		Shape: FilePerPuzzle, Extension: ".png", Settings: []*Setting{solution, bare},
	},
	{
		Name: export.SVG, Title: "Pictures (SVG)", Purpose: forPrint, About: aboutPictures,
		Shape: FilePerPuzzle, Extension: ".svg", Settings: []*Setting{solution, bare},
	},
	{
		Name: export.Statement, Title: "Problem statement (HTML)", Purpose: forClasses, About: "One page to hand out as homework, with the samples and no secret case.",
		Extension: ".html", ForJudge: true, Settings: []*Setting{title, timeLimit},
	},
	{
		Name: export.Gradescope, Title: "Gradescope autograder", Purpose: forClasses, About: "Marks submissions as Gridlock does, with partial credit for homework.",
		Shape: Package, ForJudge: true, Settings: []*Setting{title, timeLimit},
	},
	{
		Name: export.Judge, Title: "Judge test cases", Purpose: forJudges, About: "NN-name.in and NN-name.ans for each puzzle.",
		Shape: LooseFiles, ForJudge: true,
	},
	{
		Name: export.Kattis, Title: "Kattis or DOMjudge package", Purpose: forJudges, About: "Statement, cases, checker and solutions, with no partial credit.",
		Shape: Package, ForJudge: true, Settings: []*Setting{title, author, license, timeLimit},
	},
	{
		Name: export.Polygon, Title: "Polygon package", Purpose: forJudges, About: "Codeforces's layout, for CMS and others, with a testlib checker and no partial credit.",
		Shape: Package, ForJudge: true, Settings: []*Setting{title, timeLimit},
	},
	{
		Name: export.CodinGame, Title: "CodinGame tests (JSON)", Purpose: forJudges, About: "Test and validator pairs, for Lunar Lockout.",
		Extension: ".json", ForJudge: true,
	},
}

const aboutPictures = "A picture of each puzzle: one file, or a folder for several."

// Named gives the zero Format for an unknown name.
func Named(name export.Format) Format {
	for _, f := range All {
		if f.Name == name {
			return f
		}
	}
	return Format{}
}
