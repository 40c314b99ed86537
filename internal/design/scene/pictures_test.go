package scene

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

var update = flag.Bool("update", false, "draw the pictures in testdata again; look at them before you commit them")

// looksLike compares a picture with the one in testdata. Processors round differently, so shades may differ a little.
func looksLike(t *testing.T, name string, got *image.RGBA) {
	t.Helper()
	path := filepath.Join("testdata", name+".png")
	if *update {
		var file bytes.Buffer
		if err := png.Encode(&file, got); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got.Bounds() != want.Bounds() {
		t.Fatalf("the picture is %v, and %s is %v", got.Bounds().Max, path, want.Bounds().Max)
	}
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if a, b := color.NRGBA(got.RGBAAt(x, y)), color.NRGBAModel.Convert(want.At(x, y)).(color.NRGBA); distance(a, b) > 12 {
				t.Fatalf("pixel %d,%d is %v, and %v in %s; if that is meant, run with -update", x, y, a, b, path)
			}
		}
	}
}

func TestALunarBoardLooksAsApproved(t *testing.T) {
	b := boardtest.Board(t, "game=lunar size=5x5 A...#/...../...../.X..B/.....")
	looksLike(t, "lunar", BoardPicture(b, Dark).Captioned("Étape 1", Dark).Image(300))
}

func TestALotLooksAsApproved(t *testing.T) {
	b := boardtest.Board(t, "game=rush size=4x5 exit=left:2 aaaa#/.bxxx/.b.../...ww")
	looksLike(t, "rush", BoardPicture(b, Light).Image(300))
}

func TestASolutionLooksAsApproved(t *testing.T) {
	b := boardtest.Board(t, "game=rush size=5x4 exit=up:2 ..../aa../.xb./.xb./....")
	solution := []model.Move{{Piece: 'b', Direction: model.Down, Distance: 1}, {Piece: 'a', Direction: model.Right, Distance: 2}, {Piece: 'x', Direction: model.Up, Distance: 2}}
	looksLike(t, "solution", SolutionPicture(b, solution, Print).Image(360))
}

func TestTheEditorsMarksLookAsApproved(t *testing.T) {
	b := boardtest.Board(t, "game=rush size=4x5 exit=right:4 ...../...../...../xx...")
	flat, upright := Rect{0, 0, 2, 1}, Rect{0, 0, 1, 2}
	d := append(Ground(b, Light), Coordinates(b, 0.3, Light)...)
	for _, mark := range []struct {
		at      Point
		drawing Drawing
	}{
		{Point{0, 0}, Cursor(Light)},
		{Point{1, 0}, Eraser(Light)},
		{Point{2, 0}, Star(Light)},
		{Point{3, 0}, append(Outline(flat, Light.Good, 0.2), Handles(flat, Light)...)},
		{Point{0, 1}, append(Outline(upright, Light.Bad, 0), Handles(upright, Light)...)},
		{Point{1, 1}, Pin(Light)},
		{Point{3, 1}, Tag("7", Point{0.5, 0.5}, 0.3, Light.Accent, Light)},
		{Point{4, 1}, Tag("+12", Point{0.5, 0.5}, 0.3, Light.Warn, Light)},
		{Point{0, 0}, Move(b, model.Move{Piece: 'x', Direction: model.Right, Distance: 3}, Light.Accent, Light)},
	} {
		d = append(d, mark.drawing.Placed(mark.at, 1)...)
	}
	view := Bounds(b).Inset(-0.5)
	paper := Drawing{{[]Loop{rounded(view, 0)}, Light.Paper}}
	looksLike(t, "marks", append(paper, d...).Image(view, 330, 280))
}

func TestDifficultyCurvesLookAsApproved(t *testing.T) {
	tiers := model.Tiers()
	few := []Plotted{
		{Count: 3, Tier: tiers[0], Seconds: 20},
		{Count: 9, Tier: tiers[1]},
		{Count: 6, Tier: tiers[1], Dip: true, Seconds: 45, Flagged: true},
		{Pending: true},
		{Count: 14, Tier: tiers[2], Flagged: true},
		{Count: 20, Tier: tiers[3], Seconds: 30},
	}
	many := make([]Plotted, 200)
	for i := range many {
		many[i] = Plotted{Count: i/8 + i%3*4, Tier: tiers[i/50], Dip: i%3 == 0, Pending: i == 100}
	}
	chapters := []Band{{"Start", 0, 2}, {"A much longer name", 2, 4}, {"", 4, 5}, {"End", 5, 6}}
	for name, plot := range map[string]Plot{
		"curve":         {Levels: few, Bands: chapters, Marked: 0},
		"curve-seconds": {Levels: few, Marked: -1, InSeconds: true},
		"curve-crowded": {Levels: many, Bands: []Band{{"No room", 0, 1}, {"Narrow", 20, 40}}, Marked: 150},
	} {
		t.Run(name, func(t *testing.T) {
			plot.Width, plot.Height = 240, 120
			looksLike(t, name, Picture{Width: plot.Width, Height: plot.Height, Paper: Light.Paper, Drawing: plot.Drawing(Light)}.Image(360))
		})
	}
}
