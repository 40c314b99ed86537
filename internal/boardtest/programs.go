package boardtest

import (
	"encoding/json"
	"os"
	"testing"
	"testing/fstest"
)

// EmptyLots are boards with x alone, which need 0 to 3 steps. [Programs] get them right.
var EmptyLots = []string{
	"....../....../....xx/....../....../......", "....../....../...xx./....../....../......",
	"....../....../..xx../....../....../......", "....../....../.xx.../....../....../......",
}

// Programs has, by extension, a program in each language that drives x straight out.
var Programs = func() map[string]string {
	programs := map[string]string{}
	for _, extension := range []string{".c", ".cpp", ".java", ".py", ".js", ".go"} {
		programs[extension] = fixture("programs/drive" + extension)
	}
	return programs
}()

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
func Projects() (projects map[string]map[string]string) {
	if err := json.Unmarshal([]byte(fixture("projects.json")), &projects); err != nil {
		panic(err)
	}
	return projects
}
