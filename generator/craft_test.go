package generator

import (
	"math"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/pacing"
	"gridlock/internal/design/twins"
	"gridlock/internal/search/anneal"
	"gridlock/model"
	"gridlock/solver"
)

// A set is what can be measured of some puzzles.
type set struct {
	pieces, choice float64     // means
	byPieces       map[int]int // the puzzles
	idle, twins    int
}

func measureSet(t testing.TB, solutions []solver.Solution) set {
	s, n := set{byPieces: map[int]int{}}, float64(len(solutions))
	var boards []model.Board
	for _, solution := range solutions {
		a, err := solver.Analyze(t.Context(), solution.Board, solution.Metric)
		if err != nil {
			t.Fatal(err)
		}
		pieces := len(a.Board.Pieces()) - count(a.Board, model.Wall)
		s.pieces, s.choice, s.idle, boards = s.pieces+float64(pieces)/n, s.choice+a.Choice/n, s.idle+len(a.Idle), append(boards, a.Board)
		s.byPieces[pieces]++
	}
	s.twins = len(twins.Thin(twins.Likenesses(t.Context(), boards)))
	return s
}

func crafted(t testing.TB, r Request) ([]solver.Solution, set) {
	t.Helper()
	r.Crafted = true
	result, err := Generate(t.Context(), r)
	if err != nil || result.Found != r.Count {
		t.Fatalf("found %d, %v", result.Found, err)
	}
	return result.Puzzles, measureSet(t, result.Puzzles)
}

var (
	fortyLots  = Request{Game: model.Rush, Metric: model.Slides, Moves: Range{8, 32}, Count: 40}
	fortyDecks = Request{Game: model.Lunar, Moves: Range{4, 10}, Count: 40}
)

func TestCraftedLotsHaveFewPiecesAndMuchChoice(t *testing.T) {
	if testing.Short() || underRace() {
		t.Skip("takes ten seconds, and many times that under the race detector")
	}
	puzzles, got := crafted(t, fortyLots)
	counts := map[int]bool{}
	for _, s := range puzzles {
		counts[s.Count()] = true
	}
	if got.pieces > 9.5 || got.choice < 2.65 || len(got.byPieces) < 5 || got.idle+got.twins > 0 || len(counts) < 23 {
		t.Errorf("got %+v, with the counts %v", got, counts)
	}
}

func TestCraftedLunarBoardsHaveFewPiecesAndMuchChoice(t *testing.T) {
	for seed := range uint64(2) {
		r := fortyDecks
		r.Seed = seed
		if _, got := crafted(t, r); 3*got.byPieces[6] > r.Count || got.byPieces[6] == 0 || got.choice < 1.55 || got.idle+got.twins > 0 {
			t.Errorf("seed %d gives %+v", seed, got)
		}
	}
}

func TestCraftingImprovesOnLeanForAnyBoard(t *testing.T) {
	if underRace() {
		t.Skip("it measures quality, and the quicker tests of crafting run the same goroutines")
	}
	for name, r := range map[string]Request{
		"slides":     {Game: model.Rush, Metric: model.Slides, Moves: Range{4, 6}},
		"steps":      {Game: model.Rush, Moves: Range{8, 11}},
		"walls":      {Game: model.Rush, Metric: model.Slides, Moves: Range{4, 6}, Walls: 1},
		"exit below": {Game: model.Rush, Metric: model.Slides, Moves: Range{4, 6}, Variant: variant(t, model.Rush, "5x5", "down:2")},
		"two pods":   {Game: model.Lunar, Moves: Range{5, 8}, Pods: 2},
		"runs":       {Game: model.Lunar, Metric: model.Runs, Moves: Range{3, 5}},
	} {
		r.Count = map[model.Game]int{model.Rush: 4, model.Lunar: 12}[r.Game]
		if testing.Short() && name != "slides" && name != "two pods" {
			continue
		}
		_, got := crafted(t, r)
		r.Lean, r.Varied = true, true
		plain, _ := Generate(t.Context(), r)
		const worth = 0.3 // of a piece, in bits
		if lean := measureSet(t, plain.Puzzles); got.idle+got.twins > 0 || got.choice-worth*got.pieces <= lean.choice-worth*lean.pieces {
			t.Errorf("%s: crafted %+v, and lean %+v", name, got, lean)
		}
	}
}

func TestALargerLotIsCraftedOnceItHasItsCount(t *testing.T) {
	if testing.Short() {
		t.Skip("searches an 8×8 lot")
	}
	r := Request{Game: model.Rush, Metric: model.Slides, Moves: Exactly(4), Count: 1, Variant: variant(t, model.Rush, "8x8", "")}
	if _, got := crafted(t, r); got.idle > 0 || got.pieces > 6 {
		t.Errorf("got %+v", got)
	}
}

func TestACraftedSeedGivesTheSamePuzzlesWithAnyJobs(t *testing.T) {
	r := Request{Game: model.Rush, Metric: model.Slides, Moves: Range{2, 4}, Count: 12, Crafted: true, Jobs: 1} // two slides have few, so slots are asked for again
	one, _ := generate(t, r)
	r.Jobs = 5
	if five, _ := generate(t, r); !slices.Equal(one, five) || len(one) != r.Count {
		t.Errorf("one job gives %v, and five %v", one, five)
	}
}

func TestAnOpeningHasFourPiecesAtMostWhereTheRangeAllows(t *testing.T) {
	for _, r := range []Request{
		{Game: model.Lunar, Moves: Range{2, 12}}, {Game: model.Lunar, Moves: Range{4, 12}}, {Game: model.Lunar, Moves: Range{3, 5}, Pods: 2},
		{Game: model.Rush, Metric: model.Slides, Moves: Range{5, 6}},
	} {
		r.Count, r.Opening = 4, true
		puzzles, _ := crafted(t, r)
		slices.SortStableFunc(puzzles, func(a, b solver.Solution) int {
			return a.Count()*100 + len(a.Board.Pieces()) - b.Count()*100 - len(b.Board.Pieces())
		})
		if slices.ContainsFunc(puzzles[:3], func(s solver.Solution) bool { return len(s.Board.Pieces()) > 4 }) {
			t.Errorf("%v gives %v", r.Moves, puzzles)
		}
	}
	crafted(t, Request{Game: model.Lunar, Moves: Range{8, 12}, Count: 4, Opening: true})
}

func TestACraftedSetHoldsAKeptPieceEvenIfItIsIdle(t *testing.T) {
	for _, keep := range []string{"qq..../....../....../....../....../......", "size=5x5 qq.../...../...../...../.....", "E..../...../...../...../....."} {
		b := boardtest.Board(t, keep)
		puzzles, got := crafted(t, Request{Game: b.Game(), Metric: model.Slides, Moves: Exactly(2), Count: 1, Keep: b, Pieces: Range{0, 3}})
		if got.idle > 1 || !slices.Contains(puzzles[0].Board.Pieces(), b.Pieces()[0]) {
			t.Errorf("%s gives %s", keep, puzzles[0].Board)
		}
	}
}

func TestACraftedLunarBoardIsNoTwinOfOneWithAnIdleBot(t *testing.T) {
	r := Request{Game: model.Lunar, Moves: Exactly(1), Count: 1, Crafted: true, Avoid: []model.Board{boardtest.Board(t, "..X../...../...../..A../B....")}}
	if result, _ := Generate(t.Context(), r); result.Found > 0 || !result.Exhausted {
		t.Errorf("got %+v", result)
	}
}

func TestLevelsNearEachOtherInAPacedGameDoNotOverlap(t *testing.T) {
	for _, r := range []Request{{Game: model.Lunar, Moves: Range{4, 9}, Count: 30}, {Game: model.Rush, Metric: model.Slides, Moves: Range{8, 10}, Count: 10}} {
		r.Chapters = 2
		puzzles, _ := crafted(t, r)
		all := twins.Likenesses(t.Context(), lists.Map(puzzles, func(s solver.Solution) model.Board { return s.Board }))
		for i, l := range all {
			if slices.ContainsFunc(all[max(i-pacing.Near, 0):i], l.Overlaps) {
				t.Errorf("%s overlaps a level just before it", puzzles[i].Board)
			}
		}
		if got, want := lists.Map(puzzles, solver.Solution.Count), pacing.Counts(r.Count, r.Chapters, r.Moves.Min, r.Moves.Max, 0); !slices.Equal(got, want) {
			t.Errorf("the counts are %v, not %v", got, want)
		}
	}
}

func TestAResultOverlapsNoNeighbour(t *testing.T) {
	for _, r := range []Request{{Game: model.Lunar, Moves: Exactly(5)}, {Game: model.Rush, Metric: model.Slides, Moves: Exactly(8)}} {
		r.Count = 12
		r.Neighbours, _ = generate(t, r) // the same seed would give these again
		boards, _ := generate(t, r)
		for i, l := range twins.Likenesses(t.Context(), boards) {
			if slices.ContainsFunc(twins.Likenesses(t.Context(), r.Neighbours), l.Overlaps) {
				t.Errorf("%s overlaps a neighbour", boards[i])
			}
		}
	}
}

func TestSlotsCoverTheCountsFromEndToEnd(t *testing.T) {
	record := func(helpers int) int { return min(helpers, 10) * 3 }
	for _, c := range []struct {
		Request
		want     []int
		openings int
	}{
		{Request{Moves: Range{2, 8}, Count: 3, Opening: true, Pieces: Range{Min: 4}}, []int{2, 5, 8}, 0},
		{Request{Moves: Range{2, 8}, Count: 4, Opening: true, Pieces: Range{Min: 3}}, []int{2, 3, 4, 8}, 3},
		{Request{Moves: Range{10, 20}, Count: 3}, []int{10, 15, 20}, 0},
		{Request{Moves: Range{3, 5}, Count: 6}, []int{3, 3, 4, 4, 5, 5}, 0},
		{Request{Moves: Range{20, math.MaxInt}, Count: 2}, []int{20, 25}, 0},
		{Request{Moves: Range{20, 99}, Count: 2}, []int{20, 30}, 0},
		{Request{Moves: Range{2, 20}, Count: 6, Opening: true}, []int{2, 3, 4, 12, 16, 20}, 3},
		{Request{Moves: Range{8, 20}, Count: 5, Opening: true}, []int{8, 9, 9, 17, 20}, 3},
		{Request{Moves: Range{2, 5}, Count: 5, Opening: true}, []int{2, 2, 3, 4, 5}, 3},
		{Request{Moves: Range{10, 20}, Count: 2, Opening: true}, []int{10, 20}, 0},
		{Request{Moves: Range{2, 8}, Count: 9, Chapters: 3, Opening: true}, []int{2, 3, 4, 3, 5, 7, 6, 7, 8}, 3},
	} {
		c.Pods, c.Pieces.Max = 1, math.MaxInt
		var got []int
		openings := 0
		for _, s := range c.plan(record) {
			if got = append(got, s.moves); s.opening {
				openings++
			}
		}
		if !slices.Equal(got, c.want) || openings != c.openings {
			t.Errorf("%v: got %v, of which %d teach", c.Moves, got, openings)
		}
	}
}

func TestASlotThatKeepsFailingIsRelaxed(t *testing.T) {
	allowed := Range{10, 40}
	for _, c := range []struct {
		slot
		reached, want int
		opening       bool
	}{
		{slot{moves: 20}, 20, 21, false}, {slot{moves: 40}, 40, 10, false}, {slot{moves: 10, opening: true}, 10, 11, true},
		{slot{moves: 40}, 38, 38, false}, {slot{moves: 40}, 0, 35, false}, {slot{moves: 11, opening: true}, 3, 10, true},
		{slot{moves: 10, opening: true}, 9, 10, false}, {slot{moves: 10}, 9, 25, false},
	} {
		s := c.slot
		s.allowed = allowed
		for i := range triesPerSlot {
			if s.moves != c.moves {
				t.Errorf("%+v gave up after %d", c.slot, i)
			}
			s.fail(c.reached, 25)
		}
		if s.moves != c.want || s.opening != c.opening {
			t.Errorf("%+v became %+v", c.slot, s)
		}
	}
}

// BenchmarkCrafted takes another seed each time, and reports the worst set.
func BenchmarkCrafted(b *testing.B) {
	game := Request{Game: model.Rush, Metric: model.Slides, Moves: Range{2, 30}, Count: 60, Opening: true, Chapters: 3}
	for name, r := range map[string]Request{"lots": fortyLots, "decks": fortyDecks, "game": game} {
		b.Run(name, func(b *testing.B) {
			var pieces, seconds, sixes float64
			choice := math.Inf(1)
			for r.Crafted = true; b.Loop(); r.Seed++ {
				began := time.Now()
				result, _ := Generate(b.Context(), r)
				seconds = max(seconds, time.Since(began).Seconds())
				b.StopTimer()
				got := measureSet(b, result.Puzzles)
				pieces, choice, sixes = max(pieces, got.pieces), min(choice, got.choice), max(sixes, float64(got.byPieces[6]))
				b.StartTimer()
			}
			for unit, worst := range map[string]float64{"most-s": seconds, "most-pieces": pieces, "least-bits": choice, "most-with-6-pieces": sixes} {
				b.ReportMetric(worst, unit)
			}
		})
	}
}

func underRace() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestCraftedLotsHaveTheIdeasAskedFor(t *testing.T) {
	result, err := Generate(t.Context(), Request{Game: model.Rush, Metric: model.Slides, Moves: Range{6, 8}, Count: 3, Crafted: true, Needs: []solver.Idea{solver.Detour}})
	if err != nil || len(result.Puzzles) != 3 {
		t.Fatalf("got %d: %v", len(result.Puzzles), err)
	}
	for _, p := range result.Puzzles {
		s, _ := solver.Solve(t.Context(), p.Board, model.Slides)
		if has, err := (solver.Limit{}).Has(t.Context(), s, solver.Detour); !has {
			t.Errorf("%s has no detour: %v", p.Board, err)
		}
	}
}

func TestSlotsAreFilledFromBothEndsOfTheRange(t *testing.T) {
	slots := lists.Map([]int{3, 3, 4, 5, 5, 6, 7, 7}, func(moves int) slot { return slot{moves: moves, allowed: Range{3, 7}} })
	if got := fillingOrder(slots); !slices.Equal(got, []int{0, 1, 7, 6, 2, 5, 3, 4}) {
		t.Errorf("got %v", got)
	}
}

func TestAnOpeningThatFindsOnlyTwinsEndsAfterThreeCounts(t *testing.T) {
	s := slot{moves: 2, allowed: Range{2, 9}, opening: true, costs: anneal.Costs{Piece: 1}}
	for s.opening && s.failures < 100 {
		s.fail(s.moves, 0)
	}
	if s.moves != 5 || s.costs.Piece != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestAHardSlotIsQueuedTwiceUntilTheQueueIsFarAhead(t *testing.T) {
	for _, c := range []struct{ failures, ahead, want int }{{0, 1, 1}, {1, 1, 2}, {1, 14, 2}, {1, 15, 1}} {
		s := attempts{run: &run{Request: Request{Crafted: true}, slots: []slot{{moves: 5, failures: c.failures}}}, queued: 100 + c.ahead}
		if s.retry(task{number: 100}); len(s.queue) != c.want {
			t.Errorf("%+v: it is queued %d times", c, len(s.queue))
		}
	}
}

func TestOnlyAPacedSlotHasTheThreeOnEachSideAsNeighbours(t *testing.T) {
	r := run{Request: Request{Crafted: true, Count: 10}}
	for range r.Count {
		r.slots = append(r.slots, slot{likeness: new(twins.Likeness)})
	}
	r.slots[5].likeness = nil
	for chapters, want := range []int{0, 6} {
		if r.Chapters = chapters; len(r.neighbours(5)) != want {
			t.Errorf("in %d chapters it has %d neighbours", chapters, len(r.neighbours(5)))
		}
	}
}

func TestAVariedSetTakesItsShareOfACountAndMoreAsTheSearchGoesOn(t *testing.T) {
	for _, c := range []struct {
		Request
		found, attempt int
		enough         bool
	}{
		{Request{Varied: true, Moves: Range{4, 6}, Count: 9}, 2, 0, false},
		{Request{Varied: true, Moves: Range{4, 6}, Count: 9}, 3, 37, true},
		{Request{Varied: true, Moves: Range{4, 6}, Count: 9}, 3, 38, false},
		{Request{Varied: true, Moves: Range{4, 6}, Count: 10}, 3, 0, false},
		{Request{Varied: true, Moves: Range{4, math.MaxInt}, Count: 9}, 8, 0, false},
		{Request{Moves: Range{4, 6}, Count: 9}, 8, 0, false},
	} {
		s := attempts{run: &run{Request: c.Request}, byMoves: map[int]int{4: c.found}}
		if got := s.hasEnoughOf(task{number: c.attempt, moves: 4}); got != c.enough {
			t.Errorf("%d of %d in %v, at attempt %d: got %v", c.found, c.Count, c.Moves, c.attempt, got)
		}
	}
}

func TestOnlyTheJudgesLotWithoutWallsLimitsTheCountThatIsAimedAt(t *testing.T) {
	for want, r := range map[int]Request{93: {}, 200: {Walls: 1}, 150: {Variant: variant(t, model.Rush, "7x7", "")}} {
		r.Game, r.Moves = model.Rush, Range{50, max(want, 100)}
		if r, _ := r.normalized(); r.aimedAt(r.record).Max != want {
			t.Errorf("%v is cut to %v, want %d", r.Moves, r.aimedAt(r.record), want)
		}
	}
}
