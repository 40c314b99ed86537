package mistake

import (
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/solver"
)

// A student is told of a mistake, so one answer that chance could give must not be enough.
func TestADiagnosisNeedsEvidenceThatNothingContradicts(t *testing.T) {
	const (
		right, crash        = "=", string(judge.Crash)
		one, shut, shutToo  = "aa..../....../...xx./....../....../......", "....../....../xx..aa/....../....../......", "....../....../xx.aa./....../....../......"
		gap, gapToo         = "....../....../..xxb./....b./....../......", "....../....../..xxc./....c./....../......"
		tie                 = "....../....../..xxa./....a./....../......" // a goes down 1 or up 2
		wandering, upAndOut = "3/x l/x r/x r", "4/a u/a u/x r/x r"
		easy, tied, tiedToo = "..X../...../...../..A../.....", "...../..D.E/.C.../.A..X/...B.", "...../..C.E/.D.../.A..X/...B."
	)
	longer := boardtest.Board(t, boardtest.Records()[1][0]).Canonical().String() // with no skipped letter
	for name, c := range map[string]struct {
		answers [][2]string
		want    string
	}{
		"one -1":                  {[][2]string{{one, right}, {gap, "-1"}}, ""},
		"two":                     {[][2]string{{tie, right}, {gap, "-1"}, {gapToo, "-1"}}, "Vehicles after a skipped letter never move"},
		"two, and a crash":        {[][2]string{{tie, crash}, {gap, "-1"}, {gapToo, "-1"}}, ""},
		"one telling answer":      {[][2]string{{one, "2/x r/x r"}}, "x takes one more step, through the exit"},
		"its count, other moves":  {[][2]string{{one, "2/x r/a r"}}, ""},
		"its count, and no moves": {[][2]string{{one, "2"}}, ""},
		"its count, a wrong move": {[][2]string{{one, "2/x l/x r"}}, ""},
		"one crash when stuck":    {[][2]string{{one, right}, {shut, crash}}, ""},
		"two crashes when stuck":  {[][2]string{{one, right}, {shut, crash}, {shutToo, crash}}, "Never answers -1"},
		"nothing but those":       {[][2]string{{shut, crash}, {shutToo, crash}}, ""},
		"one detour":              {[][2]string{{one, wandering}, {tie, right}}, ""},
		"two detours":             {[][2]string{{one, wandering}, {tie, upAndOut}, {gap, crash}}, notShortest},
		"two, and a wrong answer": {[][2]string{{one, wandering}, {tie, upAndOut}, {gap, "0"}}, ""},
		"fewest slides":           {[][2]string{{one, right}, {tie, upAndOut}}, "Minimises slides, then prints steps"},
		"that, and a short cut":   {[][2]string{{one, "1/x l"}, {tie, upAndOut}}, ""},
		"gives up":                {[][2]string{{boardtest.RushExample, right}, {longer, "-1"}}, givesUp},
		"and prints nonsense":     {[][2]string{{boardtest.RushExample, right}, {longer, "0"}}, ""},
		"on one as long":          {[][2]string{{boardtest.RushExample, right}, {strings.ReplaceAll(boardtest.RushExample, "a", "d"), "-1"}}, ""},
		"one other tie":           {[][2]string{{easy, right}, {tied, "XU XL//...../..D.E/.CX../.A.../...B."}}, ""},
		"two other ties":          {[][2]string{{tied, "XU XL//...../..D.E/.CX../.A.../...B."}, {tiedToo, "XU XL//...../..C.E/.DX../.A.../...B."}}, "Directions are tried in another order"},
		"either of two":           {[][2]string{{"....../....../..xxa./....a./....a./....a.", "3/a d/x r/x r"}}, "Vehicles may drive off the board, Vehicles are assumed to be at most three long"},
	} {
		var boards []string
		answers := map[string]string{}
		for _, a := range c.answers {
			boards, answers[a[0]] = append(boards, a[0]), strings.ReplaceAll(a[1], "/", "\n")
		}
		got := newClass(t, boards...).diagnose(func(s solver.Solution) string {
			return map[bool]string{true: s.Answer(), false: answers[s.Board.String()]}[answers[s.Board.String()] == right]
		})
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestASureCatchIsAnotherCountOrAnyOtherLunarAnswer(t *testing.T) {
	if trial := tryOne(t, "depth-first", "....../....../.xx.../....../....../......"); trial.Caught || trial.Sure {
		t.Errorf("the right count gives %+v", trial)
	}
	// It starts with the right move, and goes wrong only later.
	if trial := tryOne(t, "prints-first-grid", boardtest.LunarExample); !trial.Sure {
		t.Errorf("a wrong grid gives %+v", trial)
	}
}
