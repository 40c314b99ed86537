package textio

import "testing"

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for _, text := range []string{
		"=1+1", " @me", "-x", "#N/A", "2-14", "Mar-1", "1 March", "sept 5, 2026", "1.10", "3:15", "3:15 pm", "TRUE", "false", "007", "1e5", "2E+3", "50%", "$5", "(3)", "1,000", "1 1/2",
		"123456789012", "2026-03-01T10:15",
	} {
		if got := TextCell(text); got != "'"+text {
			t.Errorf("%q became %q", text, got)
		}
	}
	for _, text := range []string{"", "7", "12345678901", "Level 1", "March", "Marsh 1", "True north", "1 (Puzzle 1)", "rush 6x6", "…"} {
		if got := TextCell(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
