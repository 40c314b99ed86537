package generator

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/search/lunar/retrograde"
	"gridlock/model"
	"gridlock/solver"
)

const (
	maxCount = 1_000_000
	maxJobs  = 256
	// A detour needs x to back up, another vehicle to pass, and x to go on.
	shortestDetour = 3
)

// A Range is the whole numbers from Min to Max, both included.
type Range struct{ Min, Max int }

// Exactly is the range of n alone.
func Exactly(n int) Range { return Range{n, n} }

// ParseRange reads "8", "5..9", "5-9", and "5.." or "5+" for 5 and up.
func ParseRange(text string) (Range, error) {
	from, to, isRange := strings.Cut(strings.NewReplacer("-", "..", "+", "..").Replace(text), "..")
	to = strings.TrimSpace(to)
	if !isRange {
		to = from
	} else if to == "" {
		to = strconv.Itoa(math.MaxInt)
	}
	least, err1 := strconv.Atoi(strings.TrimSpace(from))
	most, err2 := strconv.Atoi(strings.TrimSpace(to))
	if err1 != nil || err2 != nil || most < 1 {
		return Range{}, errors.New("write a number from 1 up, such as 8, or a range, such as 5..9")
	}
	return Range{least, most}, nil
}

func (r Range) contains(n int) bool { return r.Min <= n && n <= r.Max }

// distance is how far n lies outside r.
func (r Range) distance(n int) int { return max(r.Min-n, n-r.Max, 0) }

// prefers reports whether a move count is nearer to r than another, where 0
// stands for none.
func (r Range) prefers(moves, other int) bool {
	return moves > 0 && (other == 0 || r.distance(moves) < r.distance(other))
}

// A Request describes the puzzles to find. Only Game and Moves are needed.
type Request struct {
	Game model.Game
	// Variant is the size and exit. The zero value is Keep's, or else the judge's.
	Variant model.Variant
	Metric  model.Metric // how Moves counts; empty for the judge's way
	Moves   Range        // results are spread across it
	Count   int          // how many puzzles; 0 means 1
	Seed    uint64       // a seed gives the same puzzles whatever Jobs is

	Pieces Range // bots, or vehicles besides the player's; the zero Range for any number
	Pods   int   // in Lunar Lockout; 0 for one, or for those kept
	Walls  int   // or gaps; 0 for none but those kept
	Lean   bool  // no bot or vehicle can go without changing the count
	Unique bool  // one shortest solution in Lunar Lockout, and one plan in Rush Hour
	// Varied keeps out the twins of earlier results and of Avoid: the puzzles that a
	// player would see as the same.
	Varied bool
	Needs  []solver.Idea // that every result has
	// Crafted searches for few pieces and much choice (see [solver.Analysis]), and spreads the
	// counts evenly. The results are Varied, and no piece is idle unless it is kept.
	Crafted bool
	// Opening gives the three easiest of a Crafted set four pieces at most, where Moves allows it.
	Opening bool
	// Chapters paces a Crafted set in so many chapters. The Result then has the puzzles in playing
	// order, and those within three places of each other do not share most of their solutions.
	Chapters int

	// Keep, if set, has pieces that every result holds, on the same squares with
	// the same letters. They count towards Pieces and Walls.
	Keep model.Board
	// Avoid lists boards that no result may repeat, up to letters and symmetry.
	Avoid []model.Board
	// Neighbours lists the levels around a result's place. It shares most of its solution with none of them.
	Neighbours []model.Board

	Jobs int // goroutines to search with; 0 for one on each processor

	// These two, if set, are called on the goroutine that called Generate: with
	// each puzzle, and about ten times a second.
	OnPuzzle   func(solver.Solution)
	OnProgress func(Progress)
}

// An ImpossibleError refuses a request that is known to have no answer.
type ImpossibleError struct {
	Limit string // such as "5 bots allow at most 14 moves"
}

func (e *ImpossibleError) Error() string { return e.Limit }

func impossible(format string, args ...any) error {
	return &ImpossibleError{Limit: fmt.Sprintf(format, args...)}
}

// normalized fills in the defaults and checks what holds for every game.
func (r Request) normalized() (Request, error) {
	game, err := model.ParseGame(string(r.Game))
	if err != nil {
		return r, err
	}
	metric, err := model.ParseMetric(string(r.Metric))
	if err != nil {
		return r, err
	}
	r.Game, r.Metric = game, game.Metric(metric)
	r.Varied = r.Varied || r.Crafted
	r.Count = cmp.Or(r.Count, 1)
	r.Jobs = cmp.Or(r.Jobs, runtime.GOMAXPROCS(0))
	if r.Pieces == (Range{}) {
		r.Pieces.Max = math.MaxInt
	}
	r.Variant = cmp.Or(r.Variant, r.Keep.Variant(), game.Variant())
	empty, err := r.Variant.Empty()
	if err != nil {
		return r, err
	}
	r.Keep = cmp.Or(r.Keep, empty)
	r.Pods = cmp.Or(r.Pods, r.kept(model.Player), 1)
	switch helpers := r.kept(model.Helper); {
	case r.Moves.Min < 1:
		return r, errors.New("a puzzle takes at least 1 move")
	case r.Moves.Max < r.Moves.Min || r.Pieces.Max < r.Pieces.Min:
		return r, errors.New("a range must start with its smaller number")
	case r.Count < 0 || r.Count > maxCount:
		return r, errors.New("the number of puzzles must be from 1 to 1,000,000")
	case r.Jobs < 0 || r.Jobs > maxJobs:
		return r, errors.New("the number of jobs must be from 1 to 256")
	case r.Walls < 0 || r.Pieces.Min < 0:
		return r, errors.New("a number of pieces or walls cannot be negative")
	case r.Keep.Game() != game:
		return r, fmt.Errorf("the pieces to keep belong to %s, not %s", r.Keep.Game().Title(), game.Title())
	case r.Keep.Variant() != r.Variant:
		return r, fmt.Errorf("the pieces to keep are on a board of %q, not %q", r.Keep.Variant(), r.Variant)
	case r.Pods < 1 || r.Pods > len(r.Variant.Letters(model.Player)):
		return r, fmt.Errorf("%s allows at most %s", game.Title(), phrase.Count(len(r.Variant.Letters(model.Player)), game.Noun(model.Player)))
	case r.Pods < r.kept(model.Player):
		return r, impossible("the request keeps %d pods, but asks for %d", r.kept(model.Player), r.Pods)
	case helpers > r.Pieces.Max:
		return r, impossible("the request keeps %s, but allows at most %d", phrase.Count(helpers, "piece"), r.Pieces.Max)
	case r.Walls > 0 && r.kept(model.Wall) > r.Walls:
		return r, impossible("the request keeps %d %ss, but asks for %d", r.kept(model.Wall), r.Variant.Noun(model.Wall), r.Walls)
	}
	for _, idea := range r.Needs {
		if !slices.Contains(solver.Ideas(game), idea) {
			return r, fmt.Errorf("%s has no idea %q; it has %s", game.Title(), idea, phrase.Commas(solver.Ideas(game)))
		}
	}
	if game == model.Rush && slices.Contains(r.Needs, solver.Detour) && r.Moves.Max < shortestDetour {
		return r, impossible("a detour takes at least %s", phrase.Moves(game, r.Metric, shortestDetour))
	}
	r.Avoid = lists.Filter(r.Avoid, func(b model.Board) bool { return b.Variant() == r.Variant })
	r.Pieces.Min = max(r.Pieces.Min, r.kept(model.Helper))
	r.Walls = max(r.Walls, r.kept(model.Wall))
	if r.hasJudgesDeck() && r.Pieces.Max == math.MaxInt { // it has a sixth bot only if that is asked for
		r.Pieces.Max = max(r.Pieces.Min, retrograde.MaxBots)
	}
	return r, nil
}

// aimedAt is Moves, with a reachable end in place of an open one. record gives the most moves that so many helpers allow.
func (r Request) aimedAt(record func(helpers int) int) Range {
	aim := r.Moves
	if aim.Max == math.MaxInt {
		aim.Max = aim.Min + aim.Min/4
	}
	aim.Max = max(aim.Min, min(aim.Max, record(r.Pieces.Max)))
	return aim
}

func (r Request) isPaced() bool { return r.Crafted && r.Chapters > 0 }

// hasJudgesDeck reports whether nothing in a request but its bots goes beyond the judge's Lunar Lockout.
func (r Request) hasJudgesDeck() bool {
	return r.Game == model.Lunar && r.Keep.Standard() && r.Pods == 1 && r.Walls == 0
}

func (r Request) kept(role model.Role) int {
	return lists.Count(r.Keep.Pieces(), func(p model.Piece) bool { return r.Keep.Role(p) == role })
}

// spread picks the move count that puzzle n aims for. It cycles through the
// range, or with fewer puzzles than counts gives each puzzle its own part of the range.
func spread(moves Range, count, n int, random func(int) int) int {
	width := moves.Max - moves.Min + 1
	if count >= width {
		return moves.Min + n%width
	}
	from, to := n%count*width/count, (n%count+1)*width/count
	return moves.Min + from + random(to-from)
}
