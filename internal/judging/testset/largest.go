package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
)

// largestKnown has the best of minutes of annealing on the judge's lot, which is longer than a
// test set may take.
func largestKnown(conventional bool) []recipe {
	dead := "abcxxd/abceed/ff..../gg.hi./.jjhi./..kk.." // 541,934 positions
	if conventional {
		dead = "aa..../..bb../cxx.dd/cefgg./.efhhi/jj...i" // 209,459
	}
	return []recipe{
		known(" and jammed", "The answer is -1, and no plain reason shows it.", "a..bb./acc.../xx...d/ee.fgd/hh.fgd/ii.fjj"),
		known(", solvable", "A search meets more positions than on any other solvable board that we found.", "..aab./..ccbd/..xxbd/...eff/g..ehh/g.iijj"),
		known(", with no solution", "The answer is -1. It has the most positions of any such board that we found.", dead),
	}
}

// known starts a lot with no solution from any of its positions, so that each seed has its own.
func known(name, notes, text string) recipe {
	return func(ctx context.Context, rng *rand.Rand) model.Puzzle {
		b, _ := model.ParseBoard(text) // a test reads each
		var search bitboard.Search
		if whole, _ := search.Flood(ctx, new(bitboard.FromBoard(b)), bitboard.Unlimited); whole {
			if solvable, _ := search.Measure(ctx, false); !solvable {
				b = new(search.Lot(rng.IntN(search.Len()))).Board().Canonical()
			}
		}
		return model.Puzzle{Name: largePrefix + name, Notes: notes, Board: b}
	}
}
