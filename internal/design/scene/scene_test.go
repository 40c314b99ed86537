package scene

import (
	"image/color"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func (d Drawing) within(r Rect) bool {
	return !slices.ContainsFunc(d, func(s Shape) bool {
		low, high := s.bounds()
		const slack = 1e-9
		return low.X < r.X-slack || low.Y < r.Y-slack || high.X > r.X+r.W+slack || high.Y > r.Y+r.H+slack
	})
}

// The window paints each thing only inside its own rectangle.
func TestEverythingStaysInItsPlace(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.AnyBoards().Draw(t, "board")
		if !Board(b, Light).within(Bounds(b)) {
			t.Fatalf("%s is drawn outside its frame", b)
		}
		for _, p := range b.Pieces() {
			if !Piece(b, p, Light).within(Footprint(p)) {
				t.Fatalf("%c of %s is drawn outside its squares", p.Letter, b)
			}
		}
	})
}

func TestAPieceIsPaintedOnItsSquaresAlone(t *testing.T) {
	b := boardtest.Board(t, boardtest.RushExample)
	squares := Rect{0, 0, 6, 6}
	full, bare := Board(b, Light).Image(squares, 66, 66), Ground(b, Light).Image(squares, 66, 66)
	for i := range 36 {
		s := model.Square{Row: i / 6, Col: i % 6}
		if x, y := 11*s.Col+5, 11*s.Row+5; (full.At(x, y) == bare.At(x, y)) != (b.At(s) == model.Vacant) {
			t.Errorf("%s holds %c and is painted %v", s, b.At(s), full.At(x, y))
		}
	}
}

func distance(a, b color.NRGBA) float64 {
	return math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)), float64(a.B)-float64(b.B))
}

func TestEveryPaintStandsOutFromTheGround(t *testing.T) {
	for _, p := range []*Palette{Light, Dark} {
		for i, paint := range p.helpers {
			if min(distance(paint.body, p.asphalt), distance(paint.body, p.pad)) < 70 {
				t.Errorf("paint %d, %v, is too like the ground", i, paint.body)
			}
		}
	}
}

func TestAPinCoversNoLetter(t *testing.T) {
	for game, piece := range map[model.Game]model.Piece{model.Lunar: {Letter: 'X', Length: 1}, model.Rush: {Letter: 'w', Length: 2, Vertical: true}} {
		d := Piece(game.Empty(), piece, Light)
		low, _ := d[len(d)-1].bounds()
		if !Pin(Light).within(Rect{-1, -1, 1 + math.Max(low.X, low.Y), 1 + math.Max(low.X, low.Y)}) {
			t.Errorf("%s: the letter starts at %v", game, low)
		}
	}
}

func TestASolutionHasAFrameForEachSlide(t *testing.T) {
	b := boardtest.Board(t, "....../....../xx..a./....a./....../......")
	moves, _ := boardtest.Solve(b, model.Steps)
	var texts []string
	for _, c := range SolutionPicture(b, moves, Light).Captions {
		texts = append(texts, c.Text)
	}
	if want := []string{"1.  a↓1", "2.  x→4", "Solved"}; !slices.Equal(texts, want) {
		t.Errorf("got %q, want %q", texts, want)
	}
}

func TestALongCaptionIsFittedToItsPicture(t *testing.T) {
	p := BoardPicture(model.Lunar.Empty(), Light).Captioned(strings.Repeat("long ", 500), Light)
	if c := p.Captions[0]; !strings.HasSuffix(c.Text, "…") || !c.drawing().within(Rect{0, 0, p.Width, p.Height}) {
		t.Errorf("the caption is %+v", c)
	}
}

func TestMissingLettersAreNamed(t *testing.T) {
	if text, missing := Printable("Étape 関卡関"); text != "Étape ???" || string(missing) != "関卡" {
		t.Errorf("got %q and %q", text, missing)
	}
}

func TestNoEditRepaintsAnotherPiece(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.AnyBoards().Draw(t, "board")
		for _, p := range b.Pieces() {
			if !reflect.DeepEqual(Piece(b, p, Light), Piece(b.Cleared(), p, Light)) {
				t.Fatalf("%c of %s looks different alone", p.Letter, b)
			}
		}
	})
}

func TestEveryVehicleOfAFullJudgesLotCanHaveAColourOfItsOwn(t *testing.T) {
	seen := map[color.NRGBA]bool{}
	for _, paint := range paints {
		seen[paint.body] = true
	}
	if len(seen) < 6*6/2-1 {
		t.Errorf("there are %d colours", len(seen))
	}
}

func TestAClickOnTheCurveFindsItsLevel(t *testing.T) {
	plot := Plot{Width: axisWidth + 30, Levels: make([]Plotted, 3)}
	for x, want := range map[float64]int{-1: -1, 0: 0, 9: 0, 10: 1, 29: 2, 30: -1} {
		if level, found := plot.LevelAt(axisWidth + x); found != (want >= 0) || found && level != want {
			t.Errorf("%v from the axis: got %d, %v, want %d", x, level, found, want)
		}
	}
}
