package change

import (
	"slices"
	"testing"
)

func TestPanelsRedrawOnceWhenThePartsHaveCaughtUp(t *testing.T) {
	type call struct {
		who   string
		heard Kind
	}
	var f Feed
	var calls []call
	listener := func(who string, announces Kind) func(Kind) {
		return func(k Kind) {
			if calls = append(calls, call{who, k}); announces != 0 {
				f.Announce(announces)
			}
		}
	}
	f.Subscribe(Edited|Verdict, listener("panel", 0))
	f.Subscribe(Generation, listener("idle panel", 0))
	f.Follow(Verdict, listener("early part", 0))
	f.Follow(Edited, listener("solver", Verdict))
	f.Follow(Edited, listener("late part", 0))
	f.Follow(Generation, listener("idle part", 0))
	for range 2 { // nothing is left over from the first time
		calls = nil
		f.Announce(Edited)
		// The late part must not act on the edit without knowing of the verdict.
		want := []call{{"solver", Edited}, {"late part", Edited | Verdict}, {"early part", Verdict}, {"panel", Edited | Verdict}}
		if !slices.Equal(calls, want) {
			t.Errorf("got %v, want %v", calls, want)
		}
	}
}
