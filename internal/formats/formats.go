// Package formats states each export format once, for package export, the window and the commands.
package formats

// A Format is one kind of export.
type Format struct {
	Name      string
	Title     string
	Purpose   string // the heading that it is listed under
	About     string // one sentence
	Shape     Shape
	Extension string   // of the one file or of each puzzle's, with its dot
	ForJudge  bool     // it holds one problem, and so one game
	Settings  []string // by the names of their flags
}

// A Shape says whether a format writes a file or a folder. Any of them can be put in a zip.
type Shape int

// The shapes.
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

// All lists a designer's formats, and then a problem setter's.
var All = []Format{
	{
		Name: "html", Title: "Playable page (HTML)", Purpose: forGames, About: "One file that plays in any browser, and unless it is final records play-test results.",
		Extension: ".html", Settings: []string{"title", "author", "final"},
	},
	{
		Name: "json", Title: "Level data (JSON)", Purpose: forGames, About: "Boards, pieces, par and solutions, for a game's programmer.",
		Extension: ".json", Settings: []string{"title", "notes"},
	},
	{
		Name: "pdf", Title: "Booklet, cards or worksheet (PDF)", Purpose: forPrint, About: "A booklet, playing cards with the solutions on their backs, or a worksheet with its key.",
		Extension: ".pdf", Settings: []string{"title", "author", "layout", "paper", "hide-par", "hints"},
	},
	{
		Name: "png", Title: "Pictures (PNG)", Purpose: forPrint, About: aboutPictures,
		Shape: FilePerPuzzle, Extension: ".png", Settings: []string{"solution", "bare"},
	},
	{
		Name: "svg", Title: "Pictures (SVG)", Purpose: forPrint, About: aboutPictures,
		Shape: FilePerPuzzle, Extension: ".svg", Settings: []string{"solution", "bare"},
	},
	{
		Name: "statement", Title: "Problem statement (HTML)", Purpose: forClasses, About: "One page to hand out as homework, with the samples and no secret case.",
		Extension: ".html", ForJudge: true, Settings: []string{"title", "time-limit"},
	},
	{
		Name: "gradescope", Title: "Gradescope autograder", Purpose: forClasses, About: "Marks submissions as Gridlock does, with partial credit for homework.",
		Shape: Package, ForJudge: true, Settings: []string{"title", "time-limit"},
	},
	{
		Name: "judge", Title: "Judge test cases", Purpose: forJudges, About: "NN-name.in and NN-name.ans for each puzzle.",
		Shape: LooseFiles, ForJudge: true,
	},
	{
		Name: "kattis", Title: "Kattis or DOMjudge package", Purpose: forJudges, About: "Statement, cases, checker and solutions, with no partial credit.",
		Shape: Package, ForJudge: true, Settings: []string{"title", "author", "license", "time-limit"},
	},
	{
		Name: "polygon", Title: "Polygon package", Purpose: forJudges, About: "Codeforces's layout, for CMS and others, with a testlib checker and no partial credit.",
		Shape: Package, ForJudge: true, Settings: []string{"title", "time-limit"},
	},
	{
		Name: "codingame", Title: "CodinGame tests (JSON)", Purpose: forJudges, About: "Test and validator pairs, for Lunar Lockout.",
		Extension: ".json", ForJudge: true,
	},
}

const aboutPictures = "A picture of each puzzle: one file, or a folder for several."

// Named gives the zero Format for an unknown name.
func Named(name string) Format {
	for _, f := range All {
		if f.Name == name {
			return f
		}
	}
	return Format{}
}
