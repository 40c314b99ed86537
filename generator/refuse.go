package generator

import (
	"context"
	"math"
	"slices"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/search/anneal"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
	"gridlock/solver"
)

// checkLunar refuses the requests that no search could answer.
func checkLunar(_ context.Context, r Request) error {
	switch bots := len(r.Variant.Letters(model.Helper)); {
	case r.Pieces.Min > bots:
		return impossible("%s has at most %d bots", r.Game.Title(), bots)
	case r.Walls+r.Pods+r.Pieces.Min >= r.Variant.Rows*r.Variant.Cols:
		return impossible("the board has no room for %s", phrase.Count(r.Walls, "gap"))
	case r.Keep.Solved():
		return impossible("the kept pod is already on the port")
	}
	return nil
}

// checkRush refuses the requests that no search could answer.
func checkRush(ctx context.Context, r Request) error {
	squares := strings.Count(strings.Join(r.Keep.Rows(), ""), string(model.Vacant)) - (r.Walls - r.kept(model.Wall)) - 1 // something must be able to move
	if r.Keep.Finished() != nil {
		squares -= lot.CarLength
	}
	switch room := min(r.kept(model.Helper)+squares/lot.CarLength, len(r.Variant.Letters(model.Helper))); {
	case squares < 0:
		return impossible("the lot has no room for %s", phrase.Count(r.Walls, "wall"))
	case r.Pieces.Min > room:
		return impossible("the lot has room for at most %s besides x", phrase.Count(room, "vehicle"))
	}
	if err := checkRecords(r); err != nil {
		return err
	}
	return checkKept(ctx, r)
}

func checkRecords(r Request) error {
	vehicles, moves := phrase.Count(r.Pieces.Max, "vehicle"), func(n int) string { return phrase.Moves(r.Game, r.Metric, n) }
	ordinary := r.Keep.Standard() && r.Walls == 0 && !slices.ContainsFunc(r.Keep.Pieces(), func(p model.Piece) bool { return p.Length > lot.TruckLength })
	switch record := bitboard.Record(r.Metric, bitboard.MaxVehicles); {
	case ordinary && r.Moves.Min > record:
		return impossible("without walls, Rush Hour allows at most %s", moves(record))
	case ordinary && r.Moves.Min > bitboard.Record(r.Metric, r.Pieces.Max):
		return impossible("with %s besides x, Rush Hour allows at most %s", vehicles, moves(bitboard.Record(r.Metric, r.Pieces.Max)))
	}
	// A shortest solution passes no position twice.
	if positions := math.Pow(float64(max(r.Variant.Rows, r.Variant.Cols)-lot.CarLength+1), float64(r.Pieces.Max)+1); float64(r.Moves.Min) >= positions {
		return impossible("with %s besides x, a lot has too few positions for %s", vehicles, moves(r.Moves.Min))
	}
	return nil
}

// checkKept solves the kept pieces alone, with x wherever it could go. Adding
// pieces can only make a board harder.
func checkKept(ctx context.Context, r Request) error {
	if r.Keep.Solved() {
		return impossible("the kept car x is already at the exit")
	}
	boards, counts := []model.Board{r.Keep}, []int(nil)
	if r.Keep.Finished() != nil {
		boards = anneal.PlayerPlaces(r.Keep)
	}
	for _, b := range boards {
		s, err := solver.Limit{Positions: analysis.Candidate}.Solve(ctx, b, r.Metric)
		if err != nil {
			return ctx.Err() // if it is only undecided, the search may as well try
		}
		if s.Count() > 0 {
			counts = append(counts, s.Count())
		}
	}
	full := r.Pieces.Max == r.kept(model.Helper) && r.Walls == r.kept(model.Wall)
	switch {
	case len(counts) == 0:
		return impossible("the kept pieces block x from ever reaching the exit")
	case slices.Min(counts) > r.Moves.Max:
		return impossible("the kept pieces alone take %s", phrase.Moves(r.Game, r.Metric, slices.Min(counts)))
	case full && !slices.ContainsFunc(counts, r.Moves.contains):
		return impossible("no piece may be added, and the kept ones take %s", phrase.Moves(r.Game, r.Metric, slices.Max(counts)))
	}
	return nil
}
