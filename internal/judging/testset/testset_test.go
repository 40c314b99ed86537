package testset

import (
	"slices"
	"strings"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

func audit(t *testing.T, pack model.Pack) ([]judge.Case, []mistake.Finding) {
	t.Helper()
	cases, refusals, err := judge.Cases(t.Context(), pack)
	if err != nil || len(refusals) > 0 {
		t.Fatal(err, refusals)
	}
	findings, err := mistake.Audit(t.Context(), judge.StatementOf(pack), cases)
	if err != nil {
		t.Fatal(err)
	}
	return cases, findings
}

func ids(findings []mistake.Finding) (ids []string) {
	for _, f := range findings {
		ids = append(ids, f.ID)
	}
	return ids
}

func weak(findings []mistake.Finding) []string {
	return ids(slices.Concat(mistake.Missed(findings), mistake.Thin(findings)))
}

func published(t *testing.T) (pack model.Pack) {
	for _, c := range boardtest.Published {
		pack.Puzzles = append(pack.Puzzles, boardtest.Puzzles(t, c.Board)...)
	}
	return pack
}

func TestWhatThePublishedCasesMiss(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for a trap for 25 mistakes")
	}
	pack := published(t)
	cases, findings := audit(t, pack)
	missed := ids(mistake.Missed(findings))
	others := slices.DeleteFunc(slices.Clone(missed), func(id string) bool { return strings.HasPrefix(id, "order-") })
	// No case has two best moves for one token, so every wrong order passes.
	if len(missed)-len(others) != 23 || !slices.Equal(others, []string{"pod-cannot-cross", "stops-at-gap"}) {
		t.Errorf("they miss %v", missed)
	}
	more, err := Strengthen(t.Context(), Request{Statement: judge.StatementOf(pack), Seed: 1}, findings, cases)
	pack.Puzzles = append(pack.Puzzles, more...)
	if _, findings := audit(t, pack); err != nil || weak(findings) != nil {
		t.Errorf("%d more cases still leave %v: %v", len(more), weak(findings), err)
	}
}

func TestTheKnownLotsCatchEveryRareMistakeOnTheJudgesLot(t *testing.T) {
	for _, metric := range []model.Metric{model.Steps, model.Slides} {
		st := stated(model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: metric})
		rare := lists.Filter(mistake.All(st), func(m mistake.Mistake) bool { return m.Wanted() == 1 })
		for _, lot := range rareTraps {
			s, _ := st.Solve(t.Context(), boardtest.Board(t, lot).Canonical())
			trials := mistake.Try(t.Context(), rare, s, 0)
			rare = lists.Map(lists.Where(trials, func(t mistake.Trial) bool { return !t.Sure }), func(i int) mistake.Mistake { return rare[i] })
		}
		for _, m := range rare {
			t.Errorf("in %s, none catches %s", metric, m.ID)
		}
	}
}

func build(t *testing.T, st judge.Statement, count int) Set {
	t.Helper()
	reached := 0
	set, err := Build(t.Context(), Request{st, 3, func(done, total int, _ string) {
		if done < reached || done >= total {
			t.Errorf("the progress goes from %d to %d of %d", reached, done, total)
		}
		reached = done
	}}, count)
	if err != nil || len(set.Puzzles) != count || !set.Puzzles[0].Sample || reached == 0 {
		t.Fatalf("got %d cases, with progress %d: %v", len(set.Puzzles), reached, err)
	}
	return set
}

func TestTwoSecretCasesCatchEachMistake(t *testing.T) {
	if testing.Short() {
		t.Skip("builds three whole test sets")
	}
	for _, st := range []judge.Statement{{Game: model.Lunar}, {Game: model.Rush}, {Game: model.Lunar, Conventional: true}} {
		set := build(t, st, DefaultCases)
		cases, findings := audit(t, set.Pack)
		if weak(findings) != nil || set.Missed+set.Thin > 0 || judge.AllConventional(cases) != st.Conventional {
			t.Errorf("%+v: an audit finds %v weak, and the set admits %d and %d", st, weak(findings), set.Missed, set.Thin)
		}
		if st.Game == model.Lunar {
			wantEqualPairs(t, set.Pack)
		}
		edges := map[model.Game][]int{model.Lunar: {1, 14}, model.Rush: {-1, 0, 93}}[st.Game]
		for _, c := range cases {
			if edges = slices.DeleteFunc(edges, func(n int) bool { return n == c.Solution.Count() }); c.Notes == "" {
				t.Errorf("%s has no note", c.Name)
			}
		}
		if !slices.IsSortedFunc(cases[1:], judge.ByMoves) || len(edges) > 0 {
			t.Errorf("%+v: the cases are out of order, or lack the counts %v", st, edges)
		}
	}
}

func TestASmallSetCatchesAllOnceBeforeAnyTwice(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for a trap for every mistake")
	}
	set := build(t, judge.Statement{Game: model.Lunar}, 12)
	if _, findings := audit(t, set.Pack); set.Missed > 0 || set.Thin == 0 || set.Thin != len(mistake.Thin(findings)) || len(mistake.Missed(findings)) > 0 {
		t.Errorf("the set admits %d and %d, and an audit finds %v weak", set.Missed, set.Thin, weak(findings))
	}
}

// wantEqualPairs holds each CodinGame validator to catching just what its test does.
func wantEqualPairs(t *testing.T, pack model.Pack) {
	pairs, _, err := Pairs(t.Context(), pack)
	if err != nil || !pairs[0].Test.Sample {
		t.Fatalf("got %d pairs: %v", len(pairs), err)
	}
	tests, validators := model.Pack{Conventional: pack.Conventional}, model.Pack{Conventional: pack.Conventional}
	for _, p := range pairs {
		tests.Puzzles, validators.Puzzles = append(tests.Puzzles, p.Test.Puzzle), append(validators.Puzzles, p.Validator.Puzzle)
		if p.Test.Board == p.Validator.Board || p.Test.Solution.Count() != p.Validator.Solution.Count() || p.Unequal {
			t.Errorf("%s is paired with %s", p.Test.Board, p.Validator.Board)
		}
	}
	_, seen := audit(t, tests)
	_, hidden := audit(t, validators)
	for i, f := range seen {
		if len(f.Cases) == 0 || !slices.EqualFunc(f.Cases, hidden[i].Cases, func(c, d judge.Case) bool { return c.Index == d.Index }) {
			t.Errorf("%s is caught by the tests %s and the validators %s", f.ID, f.Summary(), hidden[i].Summary())
		}
	}
}

func TestPuzzlesThatCatchTheSameArePaired(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, "..X../...../...../..A../.....", boardtest.LunarExample, "...../..A../...../...../..X..")}
	pairs, _, err := Pairs(t.Context(), pack)
	if err != nil || len(pairs) != 2 || pairs[0].Validator.Index != 2 || pairs[0].Generated || !pairs[1].Generated {
		t.Errorf("got %+v: %v", pairs, err)
	}
}
