package editor

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridlock/generator"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// The generateForm is what a designer can ask the generator for. The common
// choices are in the panel and the rest in a dialog.
type generateForm struct {
	editor                       *Editor
	content                      *fyne.Container
	more                         *button
	onSubmitted                  func()
	game, difficulty             *widget.Select
	moves, count                 *entry
	movesCaption                 *text
	pieces, walls, seed, seconds *entry
	lean, unique, keepPinned     *widget.Check
	metric                       *widget.RadioGroup
	followed                     model.Game // the current puzzle's, when last looked at
}

const exactMoves = "Exact or range"

func newGenerateForm(e *Editor) *generateForm {
	f := &generateForm{editor: e, movesCaption: caption("")}
	for field, placeholder := range map[**entry]string{&f.moves: "8 or 5..9", &f.count: "5", &f.pieces: "any, or 4, or 3..5", &f.walls: "0", &f.seed: "random", &f.seconds: "120"} {
		*field = e.newEntry(placeholder)
	}
	f.moves.OnChanged = func(string) {
		if !f.moves.updating {
			f.difficulty.SetSelected(exactMoves)
		}
	}
	f.moves.OnSubmitted = func(string) { f.onSubmitted() }
	f.count.OnSubmitted = f.moves.OnSubmitted
	var tiers []string
	for _, tier := range model.Tiers() {
		tiers = append(tiers, phrase.Capital(string(tier)))
	}
	f.game = widget.NewSelect(gameTitles(), func(string) { f.showChoices() })
	f.difficulty = widget.NewSelect(append(tiers, exactMoves), func(string) { f.showChoices() })
	f.game.Selected, f.difficulty.Selected = f.game.Options[0], tiers[1]
	f.metric = widget.NewRadioGroup(nil, func(string) {
		f.difficulty.SetSelected(exactMoves) // tiers go by the judge's count
		f.showChoices()
	})
	f.metric.Horizontal, f.metric.Required = true, true
	f.lean = widget.NewCheck("Lean: no piece can go without changing the count", nil)
	f.unique = widget.NewCheck("Unique: only one shortest solution (Lunar Lockout)", nil)
	f.keepPinned = widget.NewCheck("", nil)
	f.keepPinned.Checked = true
	f.more = e.newButton("Options…", nil, "Pieces, walls, lean, unique, steps or slides, seed and time limit.", always(f.showOptions))

	row := func(wide, narrow fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, nil, fixed(92, 0, narrow), wide)
	}
	f.content = container.New(layout.NewCustomPaddedVBoxLayout(0),
		row(field("Game", f.game), field("How many", f.count)),
		row(field("Difficulty", f.difficulty), captioned(f.movesCaption, f.moves)), f.keepPinned)
	return f
}

func gameTitles() (titles []string) {
	for _, g := range model.Games() {
		titles = append(titles, g.Title())
	}
	return titles
}

func (f *generateForm) chosenGame() model.Game { return model.Games()[f.game.SelectedIndex()] }

func (f *generateForm) chosenTier() (model.Tier, bool) {
	tier, err := model.ParseTier(f.difficulty.Selected)
	return tier, err == nil
}

func (f *generateForm) chosenMetric() model.Metric {
	return f.chosenGame().Metric(model.Metric(strings.ToLower(f.metric.Selected)))
}

// showChoices spells out the chosen tier, and names the unit.
func (f *generateForm) showChoices() {
	game := f.chosenGame()
	tier, byTier := f.chosenTier()
	if names := metricNames(game); byTier || !slices.Equal(names, f.metric.Options) {
		f.metric.Options, f.metric.Selected = names, names[0]
	}
	if least, most := game.TierRange(tier); tier == model.Expert {
		f.moves.show(fmt.Sprintf("%d+", least))
	} else if byTier {
		f.moves.show(fmt.Sprintf("%d..%d", least, most))
	}
	f.movesCaption.set(phrase.Capital(phrase.Unit(game, f.chosenMetric())) + "s")
}

func (f *generateForm) refresh() {
	pinned := f.editor.doc.Sketch.Pinned()
	if game := pinned.Game(); game != f.followed {
		f.followed = game
		f.game.SetSelected(game.Title())
		f.showChoices()
	}
	n := len(pinned.Pieces())
	if label := "Keep " + phrase.Count(n, "pinned piece"); label != f.keepPinned.Text {
		f.keepPinned.SetText(label)
		setVisible(f.keepPinned, n > 0)
		f.editor.generate.content.Refresh()
	}
}

func (f *generateForm) showOptions() {
	game := f.chosenGame()
	setEnabled(f.walls, game.Letters(model.Wall) != "")
	setEnabled(f.metric, len(game.Metrics()) > 1)
	f.metric.Refresh()
	form := widget.NewForm(
		widget.NewFormItem("Count in", f.metric),
		widget.NewFormItem(phrase.Capital(game.Noun(model.Helper))+"s", f.pieces),
		widget.NewFormItem("Walls", f.walls),
		widget.NewFormItem("Seed", f.seed),
		widget.NewFormItem("Seconds allowed", f.seconds),
	)
	f.editor.showDialog("Generator options", container.NewVBox(form, f.lean, f.unique), answer{label: "Done"})
}

// request reads the form, and says what is wrong with it.
func (f *generateForm) request() (r generator.Request, limit time.Duration, err error) {
	r = generator.Request{Game: f.chosenGame(), Metric: f.chosenMetric(), Lean: f.lean.Checked, Unique: f.unique.Checked}
	r.Jobs = max(runtime.GOMAXPROCS(0)-1, 1) // one processor is left for editing
	if r.Moves, err = generator.ParseRange(f.moves.Text); err != nil {
		return r, 0, fmt.Errorf("%s: %w", f.movesCaption.segment.Text, err)
	}
	if strings.TrimSpace(f.pieces.Text) != "" {
		if r.Pieces, err = generator.ParseRange(f.pieces.Text); err != nil {
			return r, 0, fmt.Errorf("the number of pieces, in Options: %w", err)
		}
	}
	if pinned := f.editor.doc.Sketch.Pinned(); f.keepPinned.Checked && len(pinned.Pieces()) > 0 {
		r.Keep = pinned
	}
	number := func(field *entry, name string, least, most uint64) uint64 {
		n, fault := strconv.ParseUint(cmp.Or(strings.TrimSpace(field.Text), field.PlaceHolder), 10, 64)
		if fault != nil || n < least || n > most {
			err = errors.Join(err, fmt.Errorf("%s must be a whole number from %d to %s", name, least, phrase.Digits(strconv.FormatUint(most, 10))))
		}
		return n
	}
	if r.Seed = rand.Uint64N(1e9); strings.TrimSpace(f.seed.Text) != "" {
		r.Seed = number(f.seed, "the seed, in Options,", 0, math.MaxUint64)
	}
	if r.Game.Letters(model.Wall) != "" {
		r.Walls = int(number(f.walls, "the number of walls, in Options,", 0, 99))
	}
	r.Count = int(number(f.count, "how many", 1, 10_000))
	limit = time.Duration(number(f.seconds, "the seconds allowed, in Options,", 1, 86_400)) * time.Second
	return r, limit, err
}
