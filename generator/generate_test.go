package generator

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/twins"
	"gridlock/internal/search/graph"
	"gridlock/model"
	"gridlock/solver"
)

func generate(t *testing.T, r Request) (boards []model.Board, counts []int) {
	t.Helper()
	result, err := Generate(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range result.Puzzles {
		boards, counts = append(boards, s.Board), append(counts, s.Count())
	}
	return boards, counts
}

func count(b model.Board, role model.Role) int {
	return len(slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return b.Role(p) != role }))
}

func variant(t *testing.T, g model.Game, size, exit string) model.Variant {
	v, err := model.ParseVariant(g, size, exit)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestResultsMeetTheRequest(t *testing.T) {
	for name, r := range map[string]Request{
		"lunar":          {Game: model.Lunar, Moves: Exactly(7)},
		"lunar bots":     {Game: model.Lunar, Moves: Exactly(4), Pieces: Exactly(3)},
		"six bots":       {Game: model.Lunar, Moves: Exactly(15), Pieces: Exactly(6)},
		"most vehicles":  {Game: model.Rush, Moves: Exactly(5), Pieces: Exactly(16)},
		"one plan":       {Game: model.Rush, Moves: Exactly(9), Metric: model.Slides, Unique: true},
		"lean pins":      {Game: model.Rush, Moves: Exactly(5), Metric: model.Slides, Lean: true, Keep: boardtest.Board(t, "....../....../....../....../....../qqq...")},
		"lunar lean":     {Game: model.Lunar, Moves: Exactly(5), Lean: true, Unique: true},
		"lunar sketch":   {Game: model.Lunar, Moves: Exactly(6), Keep: boardtest.Board(t, "X..../...../...../...D./.....")},
		"rush":           {Game: model.Rush, Moves: Exactly(26), Pieces: Range{11, 14}},
		"rush slides":    {Game: model.Rush, Moves: Exactly(12), Metric: model.Slides, Pieces: Exactly(12)},
		"rush walls":     {Game: model.Rush, Moves: Exactly(18), Walls: 2},
		"rush lean":      {Game: model.Rush, Moves: Exactly(14), Lean: true, Pieces: Range{4, 7}},
		"rush sketch":    {Game: model.Rush, Moves: Exactly(20), Walls: 1, Keep: boardtest.Board(t, "#....q/.....q/xx...q/....../.aa.../......")},
		"two pods":       {Game: model.Lunar, Variant: variant(t, model.Lunar, "7x7", ""), Moves: Exactly(9), Pods: 2, Pieces: Range{3, 4}},
		"gaps":           {Game: model.Lunar, Moves: Exactly(5), Walls: 2, Lean: true, Unique: true},
		"runs":           {Game: model.Lunar, Moves: Exactly(5), Metric: model.Runs},
		"cut corners":    {Game: model.Lunar, Moves: Exactly(6), Walls: 4, Pieces: Exactly(4), Keep: boardtest.Board(t, "game=lunar #.....#/......./.Y...../......./......./....B../#.....#")},
		"exit below":     {Game: model.Rush, Variant: variant(t, model.Rush, "5x7", "down:2"), Moves: Exactly(14), Walls: 1},
		"roomy and lean": {Game: model.Rush, Variant: variant(t, model.Rush, "8x8", "left:1"), Moves: Exactly(4), Metric: model.Slides, Pieces: Range{2, 4}, Lean: true},
		"small sketch":   {Game: model.Rush, Moves: Exactly(6), Metric: model.Slides, Keep: boardtest.Board(t, "size=5x5 qq.../...../xx.../...../.....")},
		"rush no x":      {Game: model.Rush, Moves: Exactly(12), Keep: boardtest.Board(t, "bbcc../....../....../....../....../......")},
	} {
		t.Run(name, func(t *testing.T) {
			r.Count, r.Seed = 3, 1
			if testing.Short() {
				r.Count = 1
			}
			boards, _ := generate(t, r)
			if len(boards) != r.Count {
				t.Fatalf("got %d puzzles", len(boards))
			}
			for _, b := range boards {
				checkResult(t, r, b)
			}
		})
	}
}

func checkResult(t *testing.T, r Request, b model.Board) {
	if got := boardtest.Fewest(b, r.Metric, nil); got != r.Moves.Min || r.Variant != (model.Variant{}) && b.Variant() != r.Variant || count(b, model.Player) != max(r.Pods, 1) {
		t.Errorf("%s takes %d", b, got)
	}
	helpers := count(b, model.Helper)
	if r.Pieces.Max > 0 && (helpers < r.Pieces.Min || helpers > r.Pieces.Max) || count(b, model.Wall) != r.Walls {
		t.Errorf("%s has the wrong number of pieces", b)
	}
	for _, p := range r.Keep.Pieces() {
		if got, _ := b.PieceAt(p.At); got != p {
			t.Errorf("%s has lost %c", b, p.Letter)
		}
	}
	for _, letter := range b.Variant().Letters(model.Helper)[:helpers] {
		if _, ok := b.Piece(letter); !ok && r.Keep == (model.Board{}) {
			t.Errorf("%s skips the letter %c", b, letter)
		}
	}
	if r.Unique && b.Game() == model.Rush && len(plansOf(b, r.Metric)) != 1 {
		t.Errorf("%s has the plans %q", b, plansOf(b, r.Metric))
	}
	if r.Lean || r.Unique {
		a, err := solver.Analyze(t.Context(), b, r.Metric)
		if err != nil || r.Lean && len(a.Idle) > 0 || r.Unique && b.Game() == model.Lunar && a.ShortestSolutions.String() != "1" {
			t.Errorf("%s has idle pieces %q and %s solutions: %v", b, a.Idle, a.ShortestSolutions, err)
		}
	}
}

// plansOf lists the plans of a lot's shortest solutions, by a plain search.
func plansOf(b model.Board, metric model.Metric) (plans []graph.Plan) {
	type visit struct {
		model.Board
		graph.Plan
	}
	distances, seen := boardtest.Distances(b, metric), map[visit]bool{}
	var follow func(at model.Board, made []model.Move)
	follow = func(at model.Board, made []model.Move) {
		if plan := graph.PlanOf(made); at.Solved() && !slices.Contains(plans, plan) {
			plans = append(plans, plan)
		} else if !seen[visit{at, plan}] {
			seen[visit{at, plan}] = true
			for _, m := range at.Moves(metric) {
				if next := boardtest.Play(at, m); distances[next] == distances[at]-1 {
					follow(next, append(slices.Clip(made), m))
				}
			}
		}
	}
	follow(b, nil)
	return plans
}

func TestOnlyALotWithOnePlanIsUnique(t *testing.T) {
	for text, want := range map[string]bool{"....../....a./xx..a./....../....../......": false, "....a./....a./xx..a./....../....../......": true} {
		if s, _ := solver.Solve(t.Context(), boardtest.Board(t, text), model.Slides); isUnique(t.Context(), s) != want {
			t.Errorf("%s: unique is %v", text, !want)
		}
	}
}

func TestASeedGivesTheSamePuzzlesWhateverTheJobs(t *testing.T) {
	for _, r := range []Request{{Game: model.Lunar, Moves: Range{3, 9}}, {Game: model.Rush, Moves: Range{10, 30}},
		{Game: model.Lunar, Moves: Range{4, 12}, Pods: 2}, {Game: model.Rush, Variant: variant(t, model.Rush, "5x5", ""), Moves: Range{5, 15}}} {
		r.Count, r.Seed, r.Jobs = 6, 7, 1
		alone, _ := generate(t, r)
		r.Jobs = 5
		if together, _ := generate(t, r); !slices.Equal(alone, together) {
			t.Errorf("1 job gives %v, and 5 give %v", alone, together)
		}
		r.Seed++
		if other, _ := generate(t, r); slices.Equal(alone, other) {
			t.Error("the seed makes no difference")
		}
	}
}

func TestARangeIsSpreadAcrossItsCounts(t *testing.T) {
	for _, game := range model.Games() {
		if _, counts := generate(t, Request{Game: game, Moves: Range{4, 7}, Count: 8}); !slices.Equal(counts, []int{4, 5, 6, 7, 4, 5, 6, 7}) {
			t.Errorf("%s: got %v", game, counts)
		}
		_, counts := generate(t, Request{Game: game, Moves: Range{1, 12}, Count: 3})
		for i, n := range counts {
			if (n-1)/4 != i {
				t.Errorf("%s: %v is not one from each third of 1..12", game, counts)
			}
		}
	}
}

func TestResultsRepeatNeitherEachOtherNorThePack(t *testing.T) {
	r := Request{Game: model.Lunar, Moves: Exactly(14), Count: 4}
	r.Avoid, _ = generate(t, r)
	r.Count = 10
	rest, _ := generate(t, r)
	distinct := map[model.Board]bool{}
	for _, b := range append(rest, r.Avoid...) {
		distinct[b.Canonical()] = true
	}
	if len(rest) != 5 || len(distinct) != 9 {
		t.Errorf("got %d more and %d distinct, want 5 and 9", len(rest), len(distinct))
	}

	r = Request{Game: model.Rush, Moves: Exactly(6), Pieces: Exactly(2), Count: 10}
	r.Avoid, _ = generate(t, r)
	rest, _ = generate(t, r)
	layouts := map[string]bool{}
	for _, b := range append(rest, r.Avoid...) {
		layouts[rushFamily(b)] = true
	}
	if len(layouts) != 20 {
		t.Errorf("20 puzzles have %d layouts", len(layouts))
	}
}

func TestEveryLunarBoardWithTheKeptPiecesIsFound(t *testing.T) {
	sketch := boardtest.Board(t, "X...A/...../...../...../B....")
	exist := map[int]map[model.Board]bool{}
	for square := range 25 {
		if b, err := sketch.With(model.Piece{Letter: 'C', At: model.Square{Row: square / 5, Col: square % 5}, Length: 1}); err == nil {
			moves := boardtest.Count(b, "")
			if exist[moves] == nil {
				exist[moves] = map[model.Board]bool{}
			}
			exist[moves][b.Canonical()] = true
		}
	}
	for moves := 1; moves <= 5; moves++ {
		result, err := Generate(t.Context(), Request{Game: model.Lunar, Moves: Exactly(moves), Pieces: Exactly(3), Keep: sketch, Count: 99})
		if err != nil || !result.Exhausted || len(result.Puzzles) != len(exist[moves]) {
			t.Errorf("%d moves: got %d, %v; want %d", moves, len(result.Puzzles), err, len(exist[moves]))
		}
	}
}

func TestImpossibleRequestsGiveTheLimit(t *testing.T) {
	for want, r := range map[string]Request{
		"5 bots allow at most 14 moves":                         {Game: model.Lunar, Moves: Exactly(15)},
		"3 bots allow at most 5 moves":                          {Game: model.Lunar, Moves: Exactly(6), Pieces: Exactly(3)},
		"1 bot allows at most 1 move":                           {Game: model.Lunar, Moves: Exactly(2), Pieces: Exactly(1)},
		"at most 9 bots":                                        {Game: model.Lunar, Moves: Exactly(6), Pieces: Exactly(10)},
		"at most 93 steps":                                      {Game: model.Rush, Moves: Exactly(94)},
		"at most 51 slides":                                     {Game: model.Rush, Moves: Range{52, math.MaxInt}, Metric: model.Slides},
		"at most 16 vehicles":                                   {Game: model.Rush, Moves: Exactly(9), Pieces: Exactly(17)},
		"no room for 34 walls":                                  {Game: model.Rush, Moves: Exactly(1), Walls: 34},
		"1 vehicle besides x, Rush Hour allows at most 7 steps": {Game: model.Rush, Moves: Exactly(30), Pieces: Exactly(1)},
		"too few positions":                                     {Game: model.Rush, Moves: Exactly(30), Pieces: Exactly(1), Walls: 1},
		"keeps 4 walls":                                         {Game: model.Rush, Moves: Exactly(9), Walls: 2, Keep: boardtest.Board(t, "####../....../....../....../....../......")},
		"from ever reaching the exit":                           {Game: model.Rush, Moves: Exactly(9), Keep: boardtest.Board(t, "....../....../....aa/....../....../......")},
		"alone take 16 steps":                                   {Game: model.Rush, Moves: Exactly(9), Keep: boardtest.Board(t, boardtest.RushExample)},
		"no piece may be added":                                 {Game: model.Rush, Moves: Exactly(17), Pieces: Exactly(7), Keep: boardtest.Board(t, boardtest.RushExample)},
		"block x":                                               {Game: model.Rush, Moves: Exactly(9), Keep: boardtest.Board(t, "....../....../xx..#./....../....../......")},
	} {
		_, err := Generate(t.Context(), r)
		if _, typed := errors.AsType[*ImpossibleError](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCancelKeepsWhatWasFound(t *testing.T) {
	for _, game := range model.Games() {
		ctx, cancel := context.WithCancel(t.Context())
		result, err := Generate(ctx, Request{Game: game, Moves: Exactly(8), Count: 100_000, OnPuzzle: func(solver.Solution) { cancel() }})
		if cancel(); !errors.Is(err, context.Canceled) || len(result.Puzzles) == 0 || result.Exhausted {
			t.Errorf("%s: got %d puzzles and %v", game, len(result.Puzzles), err)
		}
	}
}

func TestGivingUpReportsTheNearestMiss(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	// With one other vehicle, the most is a truck's three steps and x's four. A wall adds none.
	result, _ := Generate(ctx, Request{Game: model.Rush, Moves: Exactly(20), Pieces: Exactly(1), Walls: 1, OnProgress: func(p Progress) {
		if p.Nearest == 7 {
			cancel()
		}
	}})
	if len(result.Puzzles) != 0 || result.NearestMiss.Count() != 7 || result.Tried == 0 {
		t.Errorf("got %+v", result)
	}
}

func TestParseRange(t *testing.T) {
	for text, want := range map[string]Range{"8": {8, 8}, "1": {1, 1}, " 5 .. 9": {5, 9}, "5-9": {5, 9}, "62..": {62, math.MaxInt}, "": {}, "0": {}, "-3": {}, "a..b": {}, "1.5": {}} {
		if got, err := ParseRange(text); got != want || (err != nil) != (want == Range{}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func BenchmarkCancel(b *testing.B) {
	var waited time.Duration
	for b.Loop() {
		ctx, cancel := context.WithTimeout(b.Context(), 200*time.Millisecond)
		_, _ = Generate(ctx, Request{Game: model.Rush, Moves: Exactly(93), Count: 2}) // it is stopped
		deadline, _ := ctx.Deadline()
		waited = max(waited, time.Since(deadline))
		cancel()
	}
	b.ReportMetric(waited.Seconds()*1000, "worst-ms-to-stop")
}

func TestShortLeanPuzzlesAreFound(t *testing.T) {
	for _, c := range [][2]int{{2, 1}, {3, 1}, {4, 1}, {7, 1}, {3, 2}, {4, 2}, {5, 2}, {6, 3}, {7, 4}} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		r := Request{Game: model.Rush, Moves: Exactly(c[0]), Pieces: Exactly(c[1]), Lean: true}
		result, err := Generate(ctx, r)
		cancel()
		if err != nil {
			t.Fatalf("%d steps with %d vehicles: %v", c[0], c[1], err)
		}
		checkResult(t, r, result.Puzzles[0].Board)
	}
}

func TestAnnealingNeverClaimsThatNoMoreExist(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := Request{Game: model.Lunar, Moves: Exactly(1), Metric: model.Runs, Pieces: Exactly(1), Count: 99, OnProgress: func(p Progress) {
		if p.Found > 0 {
			cancel()
		}
	}}
	if result, err := Generate(ctx, r); result.Exhausted || !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestVariedPuzzlesAreNoTwinsAndHaveTheirIdeas(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches for seconds")
	}
	seven, _ := model.ParseVariant(model.Lunar, "7x7", "")
	for _, r := range []Request{
		{Game: model.Rush, Metric: model.Slides, Moves: Range{3, 4}, Count: 15},
		{Game: model.Rush, Metric: model.Slides, Moves: Range{6, 9}, Count: 3, Needs: []solver.Idea{solver.Detour}},
		{Game: model.Lunar, Moves: Range{5, 7}, Count: 10, Needs: []solver.Idea{solver.Detour}},
		{Game: model.Lunar, Variant: seven, Moves: Range{5, 7}, Count: 4, Needs: []solver.Idea{solver.Crossing}},
	} {
		r.Varied = true
		if testing.Short() {
			r.Count = (r.Count + 2) / 3
		}
		for range 2 { // the second time, the first results are to be avoided
			result, err := Generate(t.Context(), r)
			if err != nil || result.Found != r.Count {
				t.Fatalf("%+v: found %d, %v", r, result.Found, err)
			}
			for _, s := range result.Puzzles {
				r.Avoid = append(r.Avoid, s.Board)
				if ideas := analysis.Known(s).Survey(t.Context(), analysis.OneOfMany).Ideas.Proven; len(r.Needs) > 0 && !slices.Contains(ideas, r.Needs[0]) {
					t.Errorf("%s has only %v", s.Board, ideas)
				}
			}
		}
		if twins := twins.Thin(twins.Likenesses(t.Context(), r.Avoid)); len(twins) > 0 {
			t.Errorf("%s has a twin", r.Avoid[twins[0]])
		}
	}
}
