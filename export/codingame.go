package export

import (
	"cmp"
	"context"
	"encoding/json"
	"io"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/testset"
)

type codinGameCase struct {
	Title          string `json:"title"`
	TestIn         string `json:"testIn"`
	TestOut        string `json:"testOut"`
	IsTest         bool   `json:"isTest"`
	IsValidator    bool   `json:"isValidator"`
	NeedValidation bool   `json:"needValidation"`
}

func (j *job) writeCodinGame(ctx context.Context) error {
	pairs, refusals, err := testset.Pairs(ctx, j.pack)
	if err := cmp.Or(err, refuse(refusals)); err != nil {
		return err
	}
	j.audit(ctx, lists.Map(pairs, func(p testset.Pair) judge.Case { return p.Test }))
	var file struct {
		TestCases []codinGameCase `json:"testCases"`
	}
	for _, pair := range pairs {
		for i, c := range []judge.Case{pair.Test, pair.Validator} {
			entry := codinGameCase{IsTest: i == 0, IsValidator: i == 1, NeedValidation: true}
			entry.Title, entry.TestIn, entry.TestOut = c.Fields()
			file.TestCases = append(file.TestCases, entry)
		}
		if pair.Unequal {
			j.warnf("found no validator that catches exactly the same mistakes as %s, so used the closest one", pair.Test.Title())
		}
	}
	err = j.writeSingle(ctx, ".json", func(w io.Writer) error {
		out := json.NewEncoder(w)
		out.SetIndent("", "  ")
		out.SetEscapeHTML(false)
		return out.Encode(file)
	})
	if generated := lists.Count(pairs, func(p testset.Pair) bool { return p.Generated }); err == nil && generated > 0 {
		j.warnf("generated %s, for tests where no other puzzle catches the same mistakes", phrase.Count(generated, "validator"))
	}
	return err
}
