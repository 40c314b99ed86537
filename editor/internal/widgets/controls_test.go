package widgets

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func TestAShortcutIsNamedWithItsModifiers(t *testing.T) {
	if got := ShortcutName(&desktop.CustomShortcut{KeyName: fyne.KeyPageUp, Modifier: fyne.KeyModifierShift | fyne.KeyModifierControl}); got != "Ctrl+Shift+Page Up" {
		t.Errorf("got %q", got)
	}
}

func TestALineIsShortenedOnlyWhereItDoesNotFit(t *testing.T) {
	test.NewTempApp(t)
	const text = "The long way round"
	l := NewLine()
	l.Set(text, theme.ColorNameForeground)
	whole := fyne.MeasureText(text, l.TextSize, l.TextStyle).Width
	for _, width := range []float32{whole, whole / 2, 2 * whole} {
		l.Place(0, 0, width, 20)
		if shown := l.Text.Text; (shown == text) != (width >= whole) || len(shown) < 6 || fyne.MeasureText(shown, l.TextSize, l.TextStyle).Width > width {
			t.Errorf("%v of %v shows %q", width, whole, shown)
		}
	}
}

func TestTheStatusLinePrefersAnOutcomeToAHintAndAHintToAdvice(t *testing.T) {
	s, _ := newShell(t)
	status := s.Status
	for _, step := range []struct {
		do         func(string)
		text, want string
	}{
		{status.Advise, "advice", "advice"}, {status.Tell, "done", "done"}, {status.Explain, "", "done"},
		{status.Explain, "hint", "hint"}, {status.Explain, "", "advice"},
	} {
		if step.do(step.text); strings.TrimSpace(status.Label.String()) != step.want {
			t.Errorf("after %q it says %q", step.text, status.Label)
		}
	}
}

func TestClosingADialogLeavesThoseAboveItOpen(t *testing.T) {
	s, _ := newShell(t)
	home := 0
	s.Home = func() { home++ }
	under, over := s.Ask("", "under", Close), s.Ask("", "over", Close)
	if under.Close(); under.Open() || !over.Open() || len(s.Window.Canvas().Overlays().List()) != 1 || home != 0 {
		t.Errorf("%d are on show", len(s.Window.Canvas().Overlays().List()))
	}
	if s.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape}); s.InDialog() || home != 1 {
		t.Errorf("the board got the keys back %d times", home)
	}
}

func TestAGroupedDropDownPutsEachHeadingOverItsOptions(t *testing.T) {
	s, _ := newShell(t)
	w := s.NewSelect([]string{"none", "a", "b", "c"}, nil).Display("b")
	w.Groups = []string{"", "First", "First", "Second"}
	s.Window.SetContent(w)
	s.Window.Resize(fyne.NewSquareSize(400))
	for name, open := range map[string]func(){"a click": func() { test.Tap(w) }, "Space": func() { w.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace}) }} {
		open()
		overlays := s.Window.Canvas().Overlays()
		var got []string
		for _, o := range test.LaidOutObjects(overlays.Top()) {
			switch o := o.(type) {
			case *canvas.Text:
				got = append(got, o.Text)
			case *widget.Separator:
				got = append(got, "|")
			}
		}
		if strings.Join(got, " ") != "none | First a b | Second c" {
			t.Errorf("%s shows %q", name, got)
		}
		overlays.Remove(overlays.Top())
	}
}
