package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gridlock/editor/internal/stage"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/boardtest"
	"gridlock/model"
)

// examples is how many puzzles a first launch shows.
const examples = 12

// A user drives an editor through its widgets, menus and keys.
type user struct {
	*Editor
	t      testing.TB
	loop   boardtest.Loop
	folder string
	chosen string // the answer to the next file chooser
}

func launch(t testing.TB) *user { return launchIn(t, t.TempDir()) }

func launchIn(t testing.TB, folder string) *user {
	u := &user{t: t, loop: boardtest.NewLoop(), folder: folder}
	u.Editor = New(test.NewTempApp(t), Host{
		Post: u.loop.Post, DraftFolder: filepath.Join(folder, "drafts"),
		Choose: func(_ Choice, done func(string, error)) { done(filepath.Join(folder, u.chosen), nil) },
	}, "")
	t.Cleanup(func() {
		if err := u.Close(); err != nil {
			t.Error(err)
		}
	})
	return u
}

func (u *user) menu(label string) {
	u.t.Helper()
	for _, m := range u.Window().MainMenu().Items {
		for _, item := range m.Items {
			if item.Label == label {
				item.Action()
				return
			}
		}
	}
	u.t.Fatalf("no menu item %q", label)
}

func childrenOf(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case fyne.Widget:
		return test.WidgetRenderer(o).Objects()
	}
	return nil
}

// walk visits what can be seen and used: the top dialog, or else the window.
func (u *user) walk(visit func(fyne.CanvasObject)) {
	var walk func(fyne.CanvasObject)
	walk = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		visit(o)
		for _, child := range childrenOf(o) {
			walk(child)
		}
	}
	if top := u.Window().Canvas().Overlays().Top(); top != nil {
		walk(top)
	} else {
		walk(u.Window().Content())
	}
}

func all[T comparable](u *user) (found []T) {
	u.walk(func(o fyne.CanvasObject) {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

// A row is a puzzle in the list.
type row interface {
	desktop.Mouseable
	Highlight(bool)
	fyne.Draggable
}

func (u *user) board() *stage.Board { return all[*stage.Board](u)[0] }

func (u *user) puzzle(place int) model.Puzzle { return u.state.Pack.Puzzle(u.state.Pack.At(place)) }

func (u *user) entry(placeholder string) *widgets.Entry {
	entries := all[*widgets.Entry](u)
	return entries[slices.IndexFunc(entries, func(e *widgets.Entry) bool { return e.PlaceHolder == placeholder })]
}

func (u *user) tab(name string) {
	tabs := all[*container.AppTabs](u)[0]
	tabs.SelectIndex(slices.IndexFunc(tabs.Items, func(tab *container.TabItem) bool { return tab.Text == name }))
}

func (u *user) find(label string) (found *widgets.Button) {
	u.walk(func(o fyne.CanvasObject) {
		if b, ok := o.(*widgets.Button); ok && b.Text == label && !b.Disabled() && found == nil {
			found = b
		}
	})
	return found
}

func (u *user) press(label string) {
	u.t.Helper()
	u.loop.Until(u.t, func() bool { return u.find(label) != nil })
	test.Tap(u.find(label))
}

func (u *user) texts() (texts []string) {
	u.walk(func(o fyne.CanvasObject) {
		if t, ok := o.(*widgets.Text); ok {
			texts = append(texts, t.String())
		}
	})
	return texts
}

func (u *user) sees(want string) bool {
	return slices.ContainsFunc(u.texts(), func(s string) bool { return strings.Contains(s, want) })
}

func (u *user) await(want string) {
	u.t.Helper()
	seen := false
	defer func() {
		if !seen {
			u.t.Logf("waited for %q, and the window says %q", want, u.texts())
		}
	}()
	u.loop.Until(u.t, func() bool { seen = u.sees(want); return seen })
}

// awaitCounts waits for every puzzle's count. A count on the screen may be the verdict's, or another puzzle's.
func (u *user) awaitCounts() {
	u.t.Helper()
	u.loop.Until(u.t, func() bool {
		return !slices.ContainsFunc(u.state.Pack.All(), func(id pack.ID) bool { return !u.state.Pack.Summary(id).Decided() })
	})
}

func (u *user) mouse(row, col int, button desktop.MouseButton) *desktop.MouseEvent {
	origin, square := u.board().Geometry()
	return &desktop.MouseEvent{Button: button, PointEvent: fyne.PointEvent{Position: origin.AddXY((float32(col)+0.5)*square, (float32(row)+0.5)*square)}}
}

func (u *user) click(row, col int) {
	u.board().MouseDown(u.mouse(row, col, desktop.MouseButtonPrimary))
	u.board().MouseUp(nil)
}

func (u *user) keys(names ...fyne.KeyName) {
	for _, name := range names {
		typed := u.Window().Canvas().OnTypedKey()
		if focused := u.Window().Canvas().Focused(); focused != nil {
			typed = focused.TypedKey
		}
		typed(&fyne.KeyEvent{Name: name})
	}
}

func (u *user) paste(text string) {
	u.shell.App.Clipboard().SetContent(text)
	u.menu("Paste boards")
}

func (u *user) startWith(text string) {
	u.menu("New pack")
	u.press("Judge tests")
	u.paste(text)
}

func (u *user) write(name, text string) string {
	path := filepath.Join(u.folder, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		u.t.Fatal(err)
	}
	return path
}
