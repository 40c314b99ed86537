// Package formats states each export format once, for package export, the window and the commands.
package formats

// A Format is one kind of export.
type Format struct {
	Name      string
	Title     string
	Purpose   string // that it shares with its neighbours in All
	About     string // one sentence
	Shape     Shape
	Extension string   // of the one file or of each puzzle's, with its dot
	ForJudge  bool     // it holds one problem, and so one game
	Settings  []string // as their flags are named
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
		Name: "gradescope", Title: "Gradescope autograder", Purpose: forClasses, About: "Visible samples and hidden cases, marked as a class is here.",
		Shape: Package, ForJudge: true, Settings: []string{"title", "time-limit"},
	},
	{
		Name: "judge", Title: "Judge test cases", Purpose: forJudges, About: "NN-name.in and NN-name.ans for each puzzle.",
		Shape: LooseFiles, ForJudge: true,
	},
	{
		Name: "kattis", Title: "Kattis or DOMjudge package", Purpose: forJudges, About: "A whole problem: statement, cases, validators, right and wrong solutions.",
		Shape: Package, ForJudge: true, Settings: []string{"title", "author", "license", "time-limit"},
	},
	{
		Name: "polygon", Title: "Polygon package", Purpose: forJudges, About: "Codeforces's layout, which CMS and others import, with a testlib checker and validator.",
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
