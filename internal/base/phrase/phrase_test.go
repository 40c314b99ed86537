package phrase

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/model"
)

// wantAll checks pairs of what was written and what should have been.
func wantAll(t *testing.T, pairs [][2]string) {
	t.Helper()
	for _, pair := range pairs {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestNumbersAreGroupedInThousands(t *testing.T) {
	wantAll(t, [][2]string{
		{Number(999), "999"}, {Number(1000), "1,000"}, {Number(-100), "-100"}, {Number(-1234567), "-1,234,567"},
		{Count(0, "bot"), "0 bots"}, {Count(1, "bot"), "1 bot"}, {Count(1200, "bot"), "1,200 bots"},
		{Brief("123456789012"), "123,456,789,012"}, {Brief("1234567890123"), "1.23 × 10¹²"},
	})
}

func TestMovesAreNamedForTheirGameAndMetric(t *testing.T) {
	wantAll(t, [][2]string{
		{Moves(model.Lunar, "", 14), "14 moves"}, {Moves(model.Lunar, model.Steps, 2), "2 moves"}, {Moves(model.Lunar, model.Runs, 1), "1 run"},
		{Moves(model.Rush, "", 1), "1 step"}, {Moves(model.Rush, model.Slides, 3), "3 slides"},
		{Arrow(model.Move{Piece: 'c', Direction: model.Left, Distance: 3}), "c←3"}, {Arrow(model.Move{Piece: 'X', Direction: model.Up}), "X↑"},
	})
}

func TestProgressShowsTheBestCountUntilAPuzzleIsFound(t *testing.T) {
	wantAll(t, [][2]string{
		{Progress(model.Rush, "", 1, 0, 0), "1 board tried"}, {Progress(model.Rush, "", 20, 0, 1), "20 boards tried, best 1 step"},
		{Progress(model.Rush, "", 20, 1, 7), "20 boards tried"},
	})
}

func TestListsAreJoinedInEnglish(t *testing.T) {
	long := strings.Repeat("a", 59)
	wantAll(t, [][2]string{
		{Letters(nil), ""}, {Letters([]rune("a")), "a"}, {Letters([]rune("ab")), "a and b"}, {Letters([]rune("abc")), "a, b and c"},
		{Idle(nil, nil), "none"}, {Idle([]rune("a"), nil), "a"}, {Idle(nil, []rune("b")), "perhaps b"}, {Idle([]rune("a"), []rune("b")), "a; perhaps b"},
		{Several([]string{"a", "b"}), "a and b"}, {Several(slices.Repeat([]string{long}, 5)), long + ", " + long + " and 3 more"},
		{Several([]string{long + long + long, "b"}), long + long + long + " and 1 more"},
	})
}

func TestPiecesAndLotsAreNamedAsTheGameNamesThem(t *testing.T) {
	down, _ := model.ParseVariant(model.Rush, "5x7", "down:4")
	usual, _ := model.ParseVariant(model.Rush, "7x7", "")
	wall := model.Piece{Letter: model.WallLetter, At: model.Square{Col: 1}}
	wantAll(t, [][2]string{
		{Piece(model.Lunar.Empty(), model.Piece{Letter: 'B'}), "bot B"}, {Piece(model.Lunar.Empty(), wall), "the gap at B1"},
		{Variant(usual), "Rush Hour 7×7"}, {Variant(down), "Rush Hour 5×7, bottom exit 4"},
	})
}

func TestAPuzzleIsIdentifiedOnOneLine(t *testing.T) {
	wantAll(t, [][2]string{
		{Where(model.Puzzle{Name: " "}, 2), "Puzzle 3"}, {Where(model.Puzzle{Source: "a:1"}, 2), "a:1"},
		{Where(model.Puzzle{Source: "a:1", Name: "b\r\nc\u2028d\u2029e\x1bf"}, 2), "a:1 (b c d e f)"},
	})
}

func TestASentenceKeepsTheCaseOfALetterOrAFileName(t *testing.T) {
	wantAll(t, [][2]string{
		{Sentence("it is bent"), "It is bent."}, {Sentence("a pod is missing."), "A pod is missing."}, {Sentence("a is bent"), "a is bent."},
		{Sentence("a moves twice"), "a moves twice."}, {Sentence("x is upright"), "x is upright."}, {Sentence("lot.txt is empty"), "lot.txt is empty."},
		{Capital(""), ""}, {Capital("étape"), "Étape"},
	})
}

func TestASlugHasOnlyASCIILettersDigitsAndHyphens(t *testing.T) {
	wantAll(t, [][2]string{
		{Slug("../Étape 09: Große az", "x"), "etape-09-grosse-az"}, {Slug("関卡", "lunar"), "lunar"},
		{Slug(strings.Repeat("abc ", 20), ""), strings.Repeat("abc-", 9) + "abc"},
	})
}

func TestADurationIsPositiveAndInSecondsByDefault(t *testing.T) {
	for text, want := range map[string]time.Duration{"1.5": 1500 * time.Millisecond, "2m": 2 * time.Minute, "0": 0, "-1s": 0, "soon": 0} {
		if got, err := ParseDuration(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}
