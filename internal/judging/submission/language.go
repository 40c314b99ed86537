package submission

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/lists"
)

// A Language says how to recognise, compile and run its programs. The Gradescope autograder
// reads these too, so the patterns keep to what Go and Python share.
type Language struct {
	Name       string   `json:"name"`
	Extensions []string `json:"extensions"`
	Parts      []string `json:"parts"`   // the extensions of other files that a build needs
	Main       string   `json:"main"`    // matches a file that can be the program
	Comment    string   `json:"comment"` // what to leave out before any pattern is tried
	// Use matches where a file includes or imports another, whose name without its extension is {stem}.
	Use string `json:"use"`
	// Guard matches a file that can be the program even though another imports it.
	Guard string `json:"guard"`
	// PublicClass finds the name that a file must have. In such a language any file may have a main.
	PublicClass string `json:"public_class"`
	// OddStart matches the start of a name that the compiler refuses. That is removed, as is a main file's "_test".
	OddStart   string `json:"odd_start"`
	SameFolder bool   `json:"same_folder"` // the compiler is given only the files beside the main one
	// Compile and Run start with a tool's names, separated by "|". They run in the main file's folder.
	Compile []string `json:"compile"`
	Run     []string `json:"run"`
	Env     []string `json:"env"`
}

const cMain, cComment, cUse = `\bmain\s*\(`, `(?s)//[^\n]*|/\*.*?\*/`, `#\s*include\s*"([^"]*/)?{stem}\.c\w*"`

// Languages lists those that can be marked.
var Languages = []Language{
	{
		Name: "C", Extensions: []string{".c"}, Parts: []string{".h"}, Main: cMain, Comment: cComment, Use: cUse, Env: []string{},
		Compile: []string{"gcc|clang|cc", "-O2", "-w", "{includes}", "-o", "{program}", "{sources}", "-lm"}, Run: []string{"{program}"},
	},
	{
		Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, Parts: []string{".hpp", ".hh", ".hxx"}, Main: cMain, Comment: cComment, Use: cUse, Env: []string{},
		Compile: []string{"g++|clang++|c++", "-O2", "-w", "-std=gnu++2a", "{includes}", "-o", "{program}", "{sources}"}, Run: []string{"{program}"},
	},
	{
		Name: "Java", Extensions: []string{".java"}, Parts: []string{}, Main: `\bvoid\s+main\s*\(`, Comment: cComment, Env: []string{},
		PublicClass: `(?m)^public\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+(\w+)`,
		Compile:     []string{"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Xmx400m", "-nowarn", "-encoding", "UTF-8", "-d", "{classes}", "{sources}"},
		Run:         []string{"java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "{heap}", "-Xss32m", "-cp", "{classes}", "{class}"},
	},
	{
		Name: "Python", Extensions: []string{".py"}, Parts: []string{}, Main: `\S`, Comment: `(?m)^\s*#.*`, Use: `(?m)^\s*(from|import)\s.*\b{stem}\b`, Guard: `__name__\s*==`,
		Env:     []string{"PYTHONUTF8=1", "PYTHONUNBUFFERED=", "PYTHONPATH={parents}"},
		Compile: []string{"python3|python", "-m", "py_compile", "{main}"}, Run: []string{"python3|python", "{script}"},
	},
	{
		Name: "Go", Extensions: []string{".go"}, Parts: []string{".mod"}, Main: `\bfunc\s+main\s*\(`, Comment: cComment, OddStart: `^[^A-Za-z0-9]+`, SameFolder: true,
		Env:     []string{"GOTOOLCHAIN=local", "GOPROXY=off", "GOWORK=off", "GOFLAGS=", "CGO_ENABLED=0"},
		Compile: []string{"go", "build", "-o", "{program}", "{sources}"}, Run: []string{"{program}"},
	},
	{
		// A file that prints nothing is not the program. That rules out the scripts of generated documentation.
		Name: "JavaScript", Extensions: []string{".js", ".mjs", ".cjs"}, Parts: []string{}, Env: []string{}, Comment: cComment,
		Main: `console\.log|process\.stdout|writeSync|require\(["']\./|from\s+["']\./`,
		Use:  `(require\(|from|import)\s*["']\.[^"']*/{stem}(\.[mc]?js)?["']`, Guard: `require\.main`,
		Compile: []string{"node|nodejs", "--check", "{main}"}, Run: []string{"node|nodejs", "{main}"},
	},
}

// Heap is Java's heap flag for a memory limit in bytes. It leaves room for the JVM itself.
func Heap(memory int) string { return "-Xmx" + strconv.Itoa(max(memory>>20-112, 64)) + "m" }

// Clues tell which of several files is the program, and what Java calls it.
type Clues struct {
	Clutter    string `json:"clutter"` // what systems and tools leave beside a student's own work
	TestName   string `json:"test_name"`
	TestCode   string `json:"test_code"`
	MainName   string `json:"main_name"`
	ReadsInput string `json:"reads_input"`
	InPackage  string `json:"in_package"` // a script that must be run as a module
	Package    string `json:"package"`
	TopClass   string `json:"top_class"`
}

// MainClues are the patterns that grade and the Gradescope autograder use.
var MainClues = Clues{
	Clutter:    `^\.\.?[^.]|^(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$`,
	TestName:   `^[Tt]ests?(_|[A-Z]|$)|(_test|Tests?)$|^__init__$|^CMake`,
	TestCode:   `(?i)junit|gtest|catch2?[./]|doctest|"testing"`,
	MainName:   `(?i)^(main|solution|__main__)$`,
	ReadsInput: `(?i)stdin|\binput\(|\bcin\b|scan|readFileSync|System\.in\b|getchar`,
	InPackage:  `(?m)^from\s+\.`,
	Package:    `(?m)^\s*package\s+([\w.]+)\s*;`,
	TopClass:   `(?m)^(?:(?:public|final|abstract) +)*(?:class|enum|record)\s+(\w+)`,
}

// foreignCode matches the names of source files in other languages, notebooks and pasted text.
var foreignCode = regexp.MustCompile(`(?i)\.(tsx?|jsx|ipynb|rs|cs|fs|kts?|scala|rb|hs|ml|swift|php|pl|lua|r|jl|m|pas|dart|exs?|erl|clj|rkt|scm|lisp|zig|nim|vb|pde|jar)$|(^|/)(online)?text\.html$`)

func LanguageNames() string {
	names := lists.Map(Languages, func(l Language) string { return l.Name })
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// languageOf is nil for a file that no build needs.
func languageOf(name string) *Language {
	extension := strings.ToLower(path.Ext(name))
	for i, l := range Languages {
		if slices.Contains(l.Extensions, extension) || slices.Contains(l.Parts, extension) {
			return &Languages[i]
		}
	}
	return nil
}
