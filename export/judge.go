package export

import (
	"context"
	"fmt"
	"strconv"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

func (j *job) writeJudge(ctx context.Context) error {
	cases, err := j.cases(ctx)
	if err != nil {
		return err
	}
	var files []safefile.File
	for _, c := range cases {
		files = append(files, caseFiles(j.baseName(c.Puzzle, c.Index), c)...)
	}
	if j.pack.Problem != nil {
		files = append(files, j.packFile(j.pack.Problem, cases))
	}
	return j.writeFolder(ctx, files)
}

func caseFiles(base string, c judge.Case) []safefile.File {
	return []safefile.File{textFile(base+".in", c.Input()), textFile(base+".ans", c.Solution.Answer())}
}

// baseName is NN-name, padded so that files sort in the pack's order.
func (j *job) baseName(p model.Puzzle, index int) string {
	digits := max(2, len(strconv.Itoa(len(j.pack.Puzzles))))
	return fmt.Sprintf("%0*d-%s", digits, index+1, phrase.Slug(p.Name, string(p.Board.Game())))
}
