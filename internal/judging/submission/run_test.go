package submission

import (
	"fmt"
	"strings"
	"testing"
)

func TestACommandIsSplitOrRefused(t *testing.T) {
	for command, want := range map[string]string{
		`go run 'my file' {input}`: `["go" "run" "my file" "{input}"] <nil>`,
		`./solver`:                 `["./solver"] <nil>`,
		` `:                        "it is empty",
		`go 'run`:                  "is not closed",
		`go run . < in`:            "no shell runs it",
		`| go run .`:               "no shell runs it",
		`no-such-program`:          "write ./no-such-program",
	} {
		words, err := ParseRun(command)
		if got := fmt.Sprintf("%q %v", words, err); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", command, got)
		}
	}
}
