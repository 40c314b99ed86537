package packfile_test

import (
	"errors"
	"strings"
	"testing"

	"gridlock/model"
)

func TestAPackIsRewrittenTidilyWithItsComments(t *testing.T) {
	const head, keys, grid = "format = 1\ntitle = \"\"\n", "name = \"\"\ngame = \"lunar\"\n", "board = \"\"\"\n.....\nA.C..\n..D..\n..X..\nB....\n\"\"\"\n"
	const tidy = "\n[[puzzle]]\n" + keys + grid
	for text, want := range map[string]string{
		puzzle:                                   head + tidy,
		"\n\n# a\n\n// b\n```\n" + head + puzzle: "# a\n\n# // b\n" + head + tidy,
		"# a\x1b\tb\n" + head + puzzle:           "# a\tb\n" + head + tidy,
		// A comment that touches the next header is about that puzzle, and otherwise about its own.
		puzzle + "# a\n# b\n" + puzzle:         head + tidy + "\n# a\n# b" + tidy,
		puzzle + "# a\n# b\n\n" + puzzle:       head + tidy + "# a\n# b\n" + tidy,
		puzzle + "# a\n\n# b\n" + puzzle:       head + tidy + "# a\n\n# b" + tidy,
		puzzle + "\n# a\n\n\n# b\n\n" + puzzle: head + tidy + "\n# a\n\n# b\n" + tidy,
		puzzle + "# a\n":                       head + tidy + "# a\n",
		puzzle + "\n# a\n\n\n":                 head + tidy + "\n# a\n",
		"[[puzzle]]\n# a\n\n" + board:          head + "\n[[puzzle]]\n" + keys + "# a\n\n" + grid,
		puzzle + "sample = false # a\n":        head + "\n[[puzzle]]\n" + keys + "# a\n" + grid,
		"[[puzzle]]\n" + strings.Replace(grid, "A.C..\n", "A.C.. # a\n; b\n", 1):                              head + "\n[[puzzle]]\n" + keys + "# a\n# ; b\n" + grid,
		"format = 2\n" + puzzle + "tags = [\n  # a\n  'x', # b\n] # c\n":                                      "format = 2\ntitle = \"\"\n\n[[puzzle]]\n" + keys + "# a\n# b\ntags = [\"x\"] # c\n" + grid,
		"format = 2\nmetrics = {}\nconventional = false\n" + puzzle + "tags = []\nplays = []\nchapter = ''\n": head + tidy,
		puzzle + `name = "<é>\u007F\uFEFF\"\\"` + "\nnotes = '''a\nb'''\n":                                    head + "\n[[puzzle]]\n" + `name = "<é>\u007F\uFEFF\"\\"` + "\ngame = \"lunar\"\nnotes = \"\"\"\na\nb\"\"\"\n" + grid,
	} {
		pack, err := model.ReadPack(strings.NewReader(text), model.ReadOptions{KeepComments: true})
		var got strings.Builder
		if err := errors.Join(err, pack.Write(&got)); err != nil || got.String() != want {
			t.Errorf("%q\ngives %q, %v\nwant  %q", text, &got, err, want)
		}
	}
}
