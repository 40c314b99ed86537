package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/stage"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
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
	asked  Choice // the last one
}

// The tests share one app, because Fyne parses its fonts again for each new app and each SetTheme.
var testApp = sharedApp{test.NewApp()}

type sharedApp struct{ fyne.App }

func (a sharedApp) Settings() fyne.Settings { return sharedSettings{a.App.Settings()} }

type sharedSettings struct{ fyne.Settings }

func (s sharedSettings) SetTheme(chosen fyne.Theme) {
	if chosen != s.Theme() {
		s.Settings.SetTheme(chosen)
	}
}

func launch(t testing.TB) *user { return launchIn(t, t.TempDir()) }

// launchWith opens a pack of some boards. It starts on a blank board, since the examples take longer to show and solve.
func launchWith(t testing.TB, boards ...string) *user {
	forgetPreferences()
	folder := boardtest.Folder(t, map[string]string{"blank.txt": model.Lunar.Empty().String()})
	u := start(t, folder, filepath.Join(folder, "blank.txt"))
	u.loop.Until(t, func() bool { return u.state.Pack.Settings().Title == "blank" })
	u.open(boards...)
	return u
}

func launchOnFirstExample(t testing.TB) *user {
	u := launchWith(t)
	u.state.File.Replace(file.Opened{Pack: model.Pack{Puzzles: file.Examples().Pack.Puzzles[:1]}})
	return u
}

// launchIn starts on the examples, with the drafts that are in folder.
func launchIn(t testing.TB, folder string) *user {
	forgetPreferences()
	return start(t, folder, "")
}

func forgetPreferences() {
	testApp.Preferences().(interface{ WriteValues(func(map[string]any)) }).WriteValues(func(values map[string]any) { clear(values) })
	testApp.Clipboard().SetContent("")
}

// start opens a window on a file, or on none, and keeps the preferences.
func start(t testing.TB, folder, path string) *user {
	u := &user{t: t, loop: boardtest.NewLoop(), folder: folder}
	u.Editor = New(testApp, Host{
		Post: u.loop.Post, DraftFolder: filepath.Join(folder, "drafts"),
		Choose: func(choice Choice, done func(string, error)) {
			u.asked = choice
			done(filepath.Join(folder, u.chosen), nil)
		},
	}, path)
	t.Cleanup(func() {
		if err := u.Close(); err != nil {
			t.Error(err)
		}
		if slices.Contains(testApp.Driver().AllWindows(), u.Window()) {
			u.Window().Close()
		}
	})
	return u
}

func (u *user) open(boards ...string) {
	u.state.File.Replace(file.Opened{Pack: model.Pack{Puzzles: boardtest.Puzzles(u.t, boards...)}})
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

// wantSeen takes parts of the texts that must be on show. A part after "!" must not be.
func (u *user) wantSeen(parts ...string) {
	u.t.Helper()
	for _, part := range parts {
		if text, unwanted := strings.CutPrefix(part, "!"); u.sees(text) == unwanted {
			u.t.Errorf("want %q, and the window says %q", part, u.texts())
		}
	}
}

// wantButtons takes the labels of buttons that must be enabled. A label after "!" must be disabled or hidden.
func (u *user) wantButtons(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		if text, unwanted := strings.CutPrefix(label, "!"); (u.find(text) != nil) == unwanted {
			u.t.Errorf("want the button %q, where the window says %q", label, u.texts())
		}
	}
}

func (u *user) wantColour(part string, want fyne.ThemeColorName) {
	u.t.Helper()
	text := first(u, part, func(t *widgets.Text) bool { return strings.Contains(t.String(), part) })
	if got := text.Segments[0].(*widget.TextSegment).Style.ColorName; got != want {
		u.t.Errorf("%q has the colour %s, want %s", text, got, want)
	}
}

func first[T comparable](u *user, name string, matches func(T) bool) T {
	u.t.Helper()
	found := all[T](u)
	i := slices.IndexFunc(found, matches)
	if i < 0 {
		u.t.Fatalf("no %T for %q, where the window says %q", *new(T), name, u.texts())
	}
	return found[i]
}

// button finds one by the start of its hint, for those that have only an icon.
func (u *user) button(hint string) *widgets.Button {
	u.t.Helper()
	return first(u, hint, func(b *widgets.Button) bool { return strings.HasPrefix(b.Hint, hint) })
}

func (u *user) check(label string) *widgets.Check {
	u.t.Helper()
	return first(u, label, func(c *widgets.Check) bool { return strings.HasPrefix(c.Text, label) })
}

// dropDown finds the one that has an option.
func (u *user) dropDown(option string) *widgets.Select {
	u.t.Helper()
	return first(u, option, func(s *widgets.Select) bool { return slices.Contains(s.Options, option) })
}

func (u *user) choose(option string) {
	u.t.Helper()
	u.dropDown(option).SetSelected(option)
}

// fields lists the labels of the form that is on show.
func (u *user) fields() string {
	labels := lists.Map(all[*widget.Form](u)[0].Items, func(item *widget.FormItem) string { return item.Text })
	return strings.Join(labels, "|")
}

// drawn lists the words that are painted within a widget, including those of rows that have no labels.
func drawn(o fyne.CanvasObject) (words []string) {
	if text, ok := o.(*canvas.Text); ok && text.Text != "" {
		return []string{text.Text}
	}
	for _, child := range childrenOf(o) {
		if child.Visible() {
			words = append(words, drawn(child)...)
		}
	}
	return words
}

func (u *user) drop(paths ...string) {
	u.files.Drop(fyne.Position{}, lists.Map(paths, storage.NewFileURI))
}

func (u *user) typeRunes(text string) {
	for _, typed := range text {
		u.shell.TypedRune(typed)
	}
}

// pick selects the puzzles at some places.
func (u *user) pick(places ...int) { u.state.Pack.Select(lists.Map(places, u.state.Pack.At)...) }

// name gives the puzzles one letter each.
func (u *user) name(letters string) {
	u.state.Pack.Alter("name", u.state.Pack.All(), func(i int, p *model.Puzzle) { p.Name = letters[i : i+1] })
}

func (u *user) wantNames(ids []pack.ID, want string) {
	u.t.Helper()
	if got := strings.Join(lists.Map(ids, u.state.Pack.Name), ""); got != want {
		u.t.Errorf("got the puzzles %q, want %q", got, want)
	}
}

// An area is a chart or a tile, which explains itself and can be clicked.
type area interface {
	fyne.Widget
	fyne.Tappable
	desktop.Hoverable
}

// area finds the first one of some height.
func (u *user) area(height float32) area {
	u.t.Helper()
	return first(u, "an area", func(a area) bool { return fmt.Sprintf("%T", a) == "*widgets.area" && a.MinSize().Height == height })
}
