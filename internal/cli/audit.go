package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

type findingRecord struct {
	Game        model.Game `json:"game"`
	Mistake     string     `json:"mistake"`
	Description string     `json:"description"`
	Caught      bool       `json:"caught"`
	Cases       []int      `json:"cases"`
}

func auditCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "audit FILE...",
		Short: "Show which classic mistakes a set of tests catches",
		Long: `Run a wrong solver for each classic mistake on these tests, and show the cases
that catch it, numbered from 1. The exit code is 1 if a mistake is not caught.`,
		Example: `  gridlock audit tests.gridlock
  gridlock audit cases/ --json`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			statement, cases, err := loadCases(cmd, paths)
			if err != nil {
				return err
			}
			findings, err := mistake.Audit(cmd.Context(), statement, cases)
			if err != nil {
				return err
			}
			text := findingsTable(findings)
			if asJSON {
				text = findingsJSON(statement.Game, findings)
			}
			if err := emit(cmd.OutOrStdout(), text); err != nil {
				return err
			}
			return summarize(cmd, statement, cases, findings)
		},
	}
	conventionalFlag(cmd, "check only the mistakes that can occur under")
	jsonFlag(cmd, &asJSON)
	return cmd
}

func summarize(cmd *cobra.Command, statement judge.Statement, cases []judge.Case, findings []mistake.Finding) error {
	if thin := len(mistake.Thin(findings)); thin > 0 {
		note(cmd, "fewer than two secret cases catch %s", phrase.Count(thin, "mistake"))
	}
	missed := len(mistake.Missed(findings))
	if missed == 0 {
		return nil
	}
	note(cmd, "these tests miss %d of %d mistakes; testset builds tests that catch them all", missed, len(findings))
	if !statement.Conventional && judge.AllConventional(cases) {
		note(cmd, "every case follows the published conventions; if your statement promises them, add --conventional")
	}
	return errNo
}

func findingsTable(findings []mistake.Finding) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Mistake\tCaught by")
	for _, kind := range mistake.ByKind(findings) {
		title, caughtBy := mistake.Row(kind, "NOT CAUGHT")
		fmt.Fprintf(table, "%s\t%s\n", title, caughtBy)
	}
	table.Flush()
	return text.String()
}

func findingsJSON(game model.Game, findings []mistake.Finding) (text string) {
	for _, f := range findings {
		numbers := lists.Map(f.Cases, func(c judge.Case) int { return c.Index + 1 })
		text += jsonLine(findingRecord{game, f.ID, f.Description, len(f.Cases) > 0, append([]int{}, numbers...)})
	}
	return text
}
