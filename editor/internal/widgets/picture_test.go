package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/job"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/scene"
)

func newShell(t *testing.T) (*Shell, boardtest.Loop) {
	loop := boardtest.NewLoop()
	jobs := job.NewGroup(loop.Post)
	t.Cleanup(jobs.End)
	s := NewShell(test.NewTempApp(t), "", jobs)
	s.Home = func() {}
	return s, loop
}

func TestAPictureIsPaintedAgainOnlyForANewDrawingSizeOrTheme(t *testing.T) {
	s, _ := newShell(t)
	p, paints := NewPicture(), 0
	show := func(key string) {
		p.Show(key, scene.Rect{W: 1, H: 1}, func(colours *scene.Palette) scene.Drawing { paints++; return scene.Star(colours) })
	}
	for _, step := range []struct {
		name       string
		do         func()
		side, want int
	}{
		{"no drawing", func() {}, 4, 0},
		{"a drawing", func() { show("a") }, 4, 1},
		{"the same one", func() { show("a") }, 4, 0},
		{"another", func() { show("b") }, 4, 1},
		{"a new size", func() {}, 6, 1},
		{"a new theme", func() { ChooseTheme(s.App, "Light") }, 6, 1},
		{"nothing", func() {}, 6, 0},
	} {
		paints = 0
		if step.do(); p.paint(step.side, step.side).Bounds().Dx() != step.side || paints != step.want {
			t.Errorf("after %s it is painted %d times", step.name, paints)
		}
	}
}

func TestAPainterNeverShowsAnOutdatedDrawing(t *testing.T) {
	s, loop := newShell(t)
	painter := s.NewPainter()
	kept, changed := painter.NewPicture(), painter.NewPicture()
	for _, p := range []*Picture{changed, kept} {
		if p.Show("star", scene.Rect{W: 1, H: 1}, scene.Star); p.paint(4, 4).Bounds().Dx() != 1 {
			t.Error("it was painted before the frame")
		}
	}
	changed.Show("pin", scene.Rect{W: 1, H: 1}, scene.Pin)
	if loop.Until(t, func() bool { return !painter.busy }); kept.paint(4, 4).Bounds().Dx() != 4 || changed.painted != nil || painter.busy {
		t.Error("the wrong picture was painted")
	}
	kept.paint(6, 6)
	if loop.Until(t, func() bool { return !painter.busy }); kept.paint(6, 6).Bounds().Dx() != 6 {
		t.Error("a new size was not painted")
	}
}

func TestAChosenThemeOverridesTheSystems(t *testing.T) {
	for choice, want := range map[string][2]*scene.Palette{"Light": {scene.Light, scene.Light}, "Dark": {scene.Dark, scene.Dark}, "System": {scene.Light, scene.Dark}} {
		for i, system := range []fyne.ThemeVariant{theme.VariantLight, theme.VariantDark} {
			if got := (studioTheme{theme.DefaultTheme(), choice}).Color(theme.ColorNamePrimary, system); got != want[i].Accent {
				t.Errorf("%s on the system's variant %d has the accent %v", choice, system, got)
			}
		}
	}
}
