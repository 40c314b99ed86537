package twins

import (
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
)

func TestTwins(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want Resemblance
	}{
		{"....../....../xx..a./....a./....../......", "bb..../....../.xx.c./....c./....../dd....", PlayAlike},
		{"....../....../xx..a./....a./....../......", "....../....../xx.a../...a../....../......", Unlike},
		{"bb..../cc..../xx..a./....a./dd..../......", "bb..../cc..../xx.a../...a../dd..../......", LookAlike},
		{"..X../...../...../..A../.....", "B..../...../.A..X/...../....C", Unlike},
		{"..X../...../...../..A../.....", "...../...../.B..X/...../.....", PlayAlike},
		{"..X../...../...../..A../B....", "...../...../.B..X/A..../.....", LookAlike},
		{"..X../...../...../..A../B....", "X...A/...../...../...../....B", Unlike},
		{"....../....../xx..a./....a./....../......", "game=rush size=6x7 ......./......./xx..a../....a../......./.......", Unlike},
	} {
		if got := LikenessOf(t.Context(), analysis.Unsearched(boardtest.Board(t, c.a), model.Slides)).Resembles(LikenessOf(t.Context(), analysis.Unsearched(boardtest.Board(t, c.b), model.Slides))); got != c.want {
			t.Errorf("%s and %s: got %q, want %q", c.a, c.b, got, c.want)
		}
	}
}

func TestTheDigestRulesOutNoTwin(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		var pair [2]traits
		for i := range pair {
			for _, trait := range rapid.SliceOfN(rapid.IntRange(0, 8), 0, 40).Draw(t, "traits") {
				add(&pair[i], trait)
			}
		}
		if most, common := pair[0].mostShared(&pair[1]), longestCommonSubsequence(pair[0].list, pair[1].list); most < common {
			t.Fatalf("at most %d, but %d in common", most, common)
		}
	})
}
