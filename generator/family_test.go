package generator

import (
	"testing"

	"gridlock/internal/boardtest"
)

func TestALotAndItsMirrorImageAreOneFamily(t *testing.T) {
	const lot, upright = "size=5x5 exit=right:3 aa.b./...b./xx.../...../#....", "size=5x5 exit=down:3 a.x.#/a.x../...../bb.../....."
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{lot, "size=5x5 exit=right:3 #..../...../xx.../...b./aa.b.", true},
		{upright, "size=5x5 exit=down:3 #.x.a/..x.a/...../...bb/.....", true},
		{lot, "size=5x5 exit=right:3 .qq../...../.xx../...c./#..c.", true}, // moved and relettered
		{lot, "size=5x5 exit=right:3 aa.b./...b./xx.../...../.#...", false},
		{lot, "size=5x5 exit=right:3 aaab./...b./xx.../...../#....", false},
		{lot, "size=5x5 exit=right:3 .b.aa/.b.../...xx/...../....#", false}, // that mirror would move the exit
		{"aa..../....../xx..../....../....../......", "....../....../xx..../....../....../aa....", false},
	} {
		if got := rushFamily(boardtest.Board(t, c.a)) == rushFamily(boardtest.Board(t, c.b)); got != c.same {
			t.Errorf("%s and %s: same is %v", c.a, c.b, got)
		}
	}
}
