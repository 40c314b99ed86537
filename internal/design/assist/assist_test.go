package assist

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
)

// Crowded boards keep the plain search quick.
var samples = []string{
	boardtest.LunarExample,
	"A.D../B..../....E/C..X./.....",
	"aa#b#c/#d.b.c/.dxxe./ffgge#/#.hii./#.h###",
}

// plainEdits lists the boards one edit away, by trying every piece everywhere.
func plainEdits(b model.Board) (boards []model.Board) {
	rows, cols := b.Size()
	everywhere := func(on model.Board, p model.Piece) {
		for i := range 2 * rows * cols {
			p.At, p.Vertical = model.Square{Row: i / 2 / cols, Col: i / 2 % cols}, i%2 == 0
			if with, err := on.With(p); err == nil && with != b {
				boards = append(boards, with)
			}
		}
	}
	for _, p := range b.Pieces() {
		if everywhere(b.Without(p), p); b.Role(p) != model.Player {
			boards = append(boards, b.Without(p))
		}
	}
	if letter, ok := b.FreeLetter(model.Helper); ok {
		for length := 1; length <= 3; length++ {
			everywhere(b, model.Piece{Letter: letter, Length: length})
		}
	}
	return boards
}

func TestWhatIfAgreesWithThePlainSearch(t *testing.T) {
	for _, text := range samples {
		b := boardtest.Board(t, text)
		for _, piece := range b.Pieces() {
			base, got, want := b.Without(piece), map[model.Square]int{}, map[model.Square]int{}
			if err := (Design{}).WhatIf(t.Context(), base, piece, false, func(at model.Square, c Count) { got[at] = c.Moves }); err != nil {
				t.Fatal(err)
			}
			for i := range 36 {
				piece.At = model.Square{Row: i / 6, Col: i % 6}
				if with, err := base.With(piece); err == nil {
					want[piece.At] = boardtest.Count(with, "")
				}
			}
			if !maps.Equal(got, want) {
				t.Errorf("%s, %c: got %v, want %v", b, piece.Letter, got, want)
			}
		}
	}
}

func TestRemoveIdleKeepsTheCountAndLeavesNoneIdle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	boards := []model.Board{boardtest.Board(t, "aa#b##/##.b##/xx.b../##.#cc/###.##/dd####")}
	for range 200 {
		boards = append(boards, boardtest.Random(model.Lunar, rng))
	}
	for _, b := range boards {
		p, changed, err := Design{Board: b}.RemoveIdle(t.Context())
		if want := boardtest.Count(b, ""); err != nil || p.Moves != want || boardtest.Count(p.Board, "") != want || changed != (p.Board != b) {
			t.Fatalf("%s: got %+v, %v", b, p, err)
		}
		for _, piece := range p.Board.Pieces() {
			if b.Role(piece) == model.Helper && boardtest.Count(p.Board.Without(piece), "") == p.Moves {
				t.Errorf("%s: %c is still idle in %s", b, piece.Letter, p.Board)
			}
		}
	}
}

// plainFewestEdits is a breadth-first search from an unsolvable board to the first solvable one.
func plainFewestEdits(b model.Board) int {
	edits := map[model.Board]int{b: 0}
	for queue := []model.Board{b}; ; queue = queue[1:] {
		for _, to := range plainEdits(queue[0]) {
			if _, seen := edits[to]; seen {
				continue
			}
			if edits[to], queue = edits[queue[0]]+1, append(queue, to); boardtest.Count(to, "") > 0 {
				return edits[to]
			}
		}
	}
}

func TestMakeSolvableUsesTheFewestEdits(t *testing.T) {
	for _, text := range []string{
		"X..../...../...../...../.....",
		"X..../...../...../...../....A",
		"..X../...../...../...../....A",
		"######/######/xx..aa/######/######/######",
		"xx####/######/#.###./######/######/######",
		"######/######/xx###./######/######/######",
	} {
		b := boardtest.Board(t, text)
		if testing.Short() && b.Game() == model.Rush && !strings.Contains(text, "xx..aa") {
			continue // the plain search through several edits takes seconds
		}
		proposals, err := Design{Board: b}.MakeSolvable(t.Context(), 3)
		if err != nil || len(proposals) == 0 {
			t.Fatalf("%s: got %v, %v", b, proposals, err)
		}
		fewest := plainFewestEdits(b)
		for _, p := range proposals {
			if len(p.Edits) != fewest || p.Moves < 1 || p.Moves != boardtest.Count(p.Board, "") {
				t.Errorf("%s: got %+v, want %d edits", b, p, fewest)
			}
		}
	}
}

func TestSuggestFindsTheNearestEdit(t *testing.T) {
	samples := samples
	if testing.Short() {
		samples = samples[:1]
	}
	for _, text := range samples {
		b := boardtest.Board(t, text)
		target := boardtest.Count(b, "") + 3
		gap := func(moves int) int { return max(moves-target, target-moves) }
		edits, nearest := plainEdits(b), 3
		for _, edited := range edits {
			if moves := boardtest.Count(edited, ""); moves > 0 {
				nearest = min(nearest, gap(moves))
			}
		}
		var proposals []Proposal
		_, err := Design{Board: b}.Suggest(t.Context(), target-3, target, 4, func(best []Proposal) { proposals = best })
		if err != nil || len(proposals) == 0 || gap(proposals[0].Moves) != nearest {
			t.Fatalf("%s: got %+v, %v; want one %d from %d", b, proposals, err, nearest, target)
		}
		for _, p := range proposals {
			if !slices.Contains(edits, p.Board) || p.Moves != boardtest.Count(p.Board, "") {
				t.Errorf("%s: %+v is wrong", b, p)
			}
		}
	}
}

func TestSuggestionsAreDifferentEdits(t *testing.T) {
	b := boardtest.Board(t, "aabbcc/....../xx.d../...d../....../eeff..")
	var proposals []Proposal
	_, err := Design{Board: b, Metric: model.Slides}.Suggest(t.Context(), 2, 4, 4, func(best []Proposal) { proposals = best })
	filled, moved := map[model.Piece]bool{}, map[rune]bool{}
	for _, p := range proposals {
		e := p.Edits[0]
		for _, s := range e.To.Squares() {
			place := model.Piece{At: s, Vertical: e.To.Vertical}
			if filled[place] || moved[e.From.Letter] {
				t.Errorf("%+v repeats another", e)
			}
			filled[place] = true
		}
		moved[e.From.Letter] = e.From.Length > 0
	}
	if len(proposals) != 4 || err != nil {
		t.Errorf("got %+v, %v", proposals, err)
	}
}

// A countdown is a context that is cancelled by being asked so many times, which
// happens at least once for each board that is solved.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

const walledIn = "xxxxxx/######/....../######/######/aabbcc"

func TestAidsStopInMidSearch(t *testing.T) {
	d := Design{Board: boardtest.Board(t, boardtest.RushExample)}
	for name, aid := range map[string]func(context.Context) error{
		"idle":    func(ctx context.Context) error { _, _, err := d.RemoveIdle(ctx); return err },
		"suggest": func(ctx context.Context) error { _, err := d.Suggest(ctx, 16, 20, 1, func([]Proposal) {}); return err },
		"solvable": func(ctx context.Context) error {
			_, err := Design{Board: boardtest.Board(t, walledIn)}.MakeSolvable(ctx, 1)
			return err
		},
		"what if": func(ctx context.Context) error {
			return (Design{}).WhatIf(ctx, d.Board, model.Piece{Letter: 'z', Length: 2}, false, func(model.Square, Count) {})
		},
	} {
		ctx := &countdown{t.Context(), 40}
		if err := aid(ctx); !errors.Is(err, context.Canceled) || ctx.left < -2 {
			t.Errorf("%s: got %v, %d boards after the cancel", name, err, -ctx.left)
		}
	}
}

func TestMakeSolvableEndsWhereItWouldTakeManyEdits(t *testing.T) {
	for text, want := range map[string][]int{
		walledIn: nil, // x fills its lane, so it can never move
		"xx####/######/######/######/######/aabbcc": {4},
	} {
		ctx := &countdown{t.Context(), 10 * mostRepairsTried}
		proposals, err := Design{Board: boardtest.Board(t, text)}.MakeSolvable(ctx, 4)
		var edits []int
		for _, p := range proposals {
			edits = append(edits, len(p.Edits))
			if p.Moves < 1 || p.Moves != boardtest.Count(p.Board, "") {
				t.Errorf("%s: %+v is wrong", text, p)
			}
		}
		if err != nil || !slices.Equal(edits, want) {
			t.Errorf("%s: got %v edits and %v, want %v", text, edits, err, want)
		}
	}
}

func TestNoProposalTouchesAPinnedPiece(t *testing.T) {
	for _, text := range []string{"aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rrr.", "zz..../....../xx..aa/....../....../......", "X...B/...../...../...../....A"} {
		b := boardtest.Board(t, text)
		a := kept(t, b, "")
		for _, pin := range b.Pieces() {
			d := Design{Board: b, Pinned: []model.Piece{pin}}
			repairs, _ := d.MakeSolvable(t.Context(), 99)
			var suggestions []Proposal
			_, _ = d.Suggest(t.Context(), -1, 20, 99, func(best []Proposal) { suggestions = best })
			lean, _, _ := d.RemoveIdle(t.Context())
			proposals := append(slices.Concat(repairs, suggestions), lean)
			if hardest, ok := d.MakeHardest(t.Context(), a, a.Survey(t.Context(), analysis.InHand).HardestMoves); ok {
				proposals = append(proposals, hardest)
			}
			for _, p := range proposals {
				if got, _ := p.Board.PieceAt(pin.At); got != pin {
					t.Errorf("%s: %s has lost %c", b, p.Board, pin.Letter)
				}
			}
		}
	}
}

// BenchmarkWhatIf fills the overlay for each piece of a board in turn.
func BenchmarkWhatIf(b *testing.B) {
	boards := map[string]string{"lunar": boardtest.Published[8].Board}
	for _, row := range boardtest.Records() {
		boards[row[4]] = row[0]
	}
	for _, name := range slices.Sorted(maps.Keys(boards)) {
		b.Run(name, func(b *testing.B) {
			start := boardtest.Board(b, boards[name])
			for i := 0; b.Loop(); i++ {
				piece := start.Pieces()[i%len(start.Pieces())]
				if err := (Design{}).WhatIf(b.Context(), start.Without(piece), piece, false, func(model.Square, Count) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestRepairsAreSpreadFromTheHardestToTheEasiest(t *testing.T) {
	counts := func(limit int) []int {
		proposals, _ := Design{Board: boardtest.Board(t, "dd.a../...a../xx.a../bbbccc/....../......")}.MakeSolvable(t.Context(), limit)
		return lists.Map(proposals, func(p Proposal) int { return p.Moves })
	}
	all, three := counts(999), counts(3)
	last := len(all) - 1
	if all[0] != slices.Max(all) || all[last] != slices.Min(all) || !slices.Equal(three, []int{all[0], all[last/2], all[last]}) {
		t.Errorf("got %v of %v", three, all)
	}
}

func TestSuggestionsComeNearestFirstAndWithinTheLimit(t *testing.T) {
	const target = 12
	b := boardtest.Board(t, "A.D../B..../....E/C..X./.....")
	reports := 0
	_, err := Design{Board: b}.Suggest(t.Context(), -1, target, 3, func(best []Proposal) {
		gaps := lists.Map(best, func(p Proposal) int { return max(p.Moves-target, target-p.Moves) })
		if reports++; len(best) > 3 || !slices.IsSorted(gaps) {
			t.Errorf("they are %v from the target", gaps)
		}
	})
	if err != nil || reports < 4 {
		t.Errorf("got %d reports and %v", reports, err)
	}
}

func TestABoardCanBeMadeEasier(t *testing.T) {
	var proposals []Proposal
	_, err := Design{Board: boardtest.Board(t, boardtest.LunarExample)}.Suggest(t.Context(), 3, 1, 1, func(best []Proposal) { proposals = best })
	if err != nil || len(proposals) != 1 || proposals[0].Moves != 1 {
		t.Errorf("got %+v, %v", proposals, err)
	}
}

func TestAnAddedBotLiesNeitherWay(t *testing.T) {
	if what, lie := (Edit{To: model.Piece{Letter: 'E', Length: 1}}).Describe(model.Lunar.Empty()); what != "add a bot at A1" || lie != "" {
		t.Errorf("got %q and %q", what, lie)
	}
}

func TestSuggestionsThatSkipTheTrickComeLast(t *testing.T) {
	// a may go up or down, so the trick can be skipped.
	b := boardtest.Board(t, "size=5x4 exit=right:3 ..../..a./xxa./..../....")
	d := Design{Board: b, Metric: model.Slides, Trick: model.Trick{Piece: 'a', Direction: model.Up}}
	var proposals []Proposal
	_, err := d.Suggest(t.Context(), 2, 3, 99, func(best []Proposal) { proposals = best })
	if err != nil || len(proposals) == 0 || proposals[0].Skips {
		t.Fatalf("got %+v, %v", proposals, err)
	}
	for i, p := range proposals {
		without := boardtest.Fewest(p.Board, d.Metric, func(_ model.Board, m model.Move) bool { return !d.Trick.Is(m) })
		if p.Skips != (without == p.Moves) || i > 0 && proposals[i-1].Skips && !p.Skips {
			t.Errorf("%+v is in place %d, and takes %d without the trick", p, i, without)
		}
	}
	if !slices.ContainsFunc(proposals, func(p Proposal) bool { return p.Moves == 2 && !p.Skips }) {
		t.Errorf("no suggestion only makes the trick needed: %+v", proposals)
	}
}

func TestBackwardsAPodMayComeFromWhereItLeavesByThePort(t *testing.T) {
	b := boardtest.Board(t, "game=lunar ...../...../...A./...../Y....")
	var from []model.Square
	err := Design{Board: b}.WhatIf(t.Context(), b, model.Piece{Letter: 'X', Length: 1}, true, func(at model.Square, _ Count) { from = append(from, at) })
	if want := []model.Square{{Row: 2, Col: 0}, {Row: 2, Col: 1}}; err != nil || !slices.Equal(from, want) {
		t.Errorf("got %v, %v", from, err)
	}
}
