package boardtest

import (
	"fmt"
	"os"
	"testing"
	"testing/fstest"
)

// Folder makes a temporary one that holds some files.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	folder, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	return folder
}

// Projects gives some students' files, each under the names of those to build, the main
// one first, or under words of the reason why there is no program.
func Projects() map[string]map[string]string {
	const c = "int main() {}"
	java := func(class string) string {
		return fmt.Sprintf("public class %s { public static void main(String[] a) {} }", class)
	}
	return map[string]map[string]string{
		"run.py":                {"run.py": "from lot import Lot", "lot.py": "import sys", "test_run.py": "import run", "__init__.py": ""},
		"test.py":               {"test.py": "print(1)"},
		"main.py":               {"main.py": "print(1)", "old.py": "print(2)"},
		"rush.cpp":              {"rush.cpp": "int main() { std::cin >> n; }", "plot.py": "print(1)"},
		"a.c goal_test.c lot.c": {"a.c": `#include "inlined.c"` + "\n" + c, "inlined.c": "", "lot.c": "// called from main()", "goal_test.c": "", "lot.h": "", "lot_test.c": c},
		"main-1.java Lot.java":  {"main-1.java": java("Main"), "Lot.java": java("Lot"), "LotTest.java": "import org.junit.Test;", "old/Lot.java": java("Lot")},
		"Main.java Board.java":  {"Main.java": java("Main"), "Board.java": "public class Board {}", "Board_old.java": "public class Board {"},
		"Rush.java Main.java":   {"Main.java": java("Main"), "Rush.java": java("Rush") + " System.in"},
		"main.go lot.go":        {"main.go": "func main() {}", "lot.go": "", "sub/other.go": "", "lot_test.go": `import "testing"`},
		"rush_test.go":          {"rush_test.go": "func main() {}"},
		"rush.py":               {"main.py": "print('Hi')", "rush.py": "input()", "old/main.py": "input()"},
		"lot.py":                {"lot.py": "if __name__ == '__main__': input()", "bench.py": "import lot"},
		"solution.py":           {"lot.py": "if __name__ == '__main__': input()", "solution.py": "import lot"},
		"venvs/a.py":            {"venvs/a.py": "print(1)", "venv/main.py": "input()", "node_modules/main.py": "input()", ".old/main.py": "input()"},
		"several programs":      {"a.c": c, "b.c": c},
		"has a main program":    {"a.c": "int f() {}"},
	}
}
