package judging

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

var (
	purposes      = []model.Purpose{model.Homework, model.Contest, ""}
	purposeLabels = []string{"Homework", "A contest", "The published problem"}
)

// A problemForm has the fields that the Build tests and Problem dialogs share.
type problemForm struct {
	shell        *widgets.Shell
	given        model.Problem // the problem being edited; settings that have no field are kept
	purpose      *widgets.Select
	game, metric *widgets.Select
	conventional *widgets.Check
	lots, walls  *widgets.Entry
	fields       *fyne.Container
	about        *widgets.Text
	dialog       *widgets.Dialog
	// more lists a dialog's further fields for a statement, and read stores their values in the problem.
	more func(judge.Statement) []*widget.FormItem
	read func(*model.Problem) error
}

func newProblemForm(shell *widgets.Shell, st judge.Statement, offered int) *problemForm {
	f := &problemForm{shell: shell, given: st.Stated(), fields: container.NewStack(), about: widgets.Caption("").Wrapped()}
	f.conventional = shell.NewCheck("Keep to the published conventions", func(bool) { f.explain() }).Display(st.Conventional)
	f.purpose = shell.NewSelect(purposeLabels[:offered], func(i int) {
		f.conventional.Display(purposes[i] == model.Homework)
		f.arrange()
	})
	f.game = shell.NewSelect(lists.Map(model.Games(), model.Game.Title), func(int) { f.arrange() }).Display(st.Game.Title())
	f.metric = shell.NewSelect(lists.Map(model.Rush.Metrics(), widgets.Named), nil).Display(widgets.Named(model.Rush.Metric(f.given.Metric)))
	f.lots = f.entry("6x6, or several, such as 6x6, 5x7 down:4", strings.Join(lists.Map(f.given.Lots, lotInWords), ", "))
	f.walls = f.entry("none", numberOrBlank(f.given.Walls))
	f.purpose.Display(purposeLabels[slices.Index(purposes, f.given.Purpose)])
	return f
}

func lotInWords(v model.Variant) string {
	if usual, _ := model.ParseLot(v.Size()); v == usual {
		return v.Size()
	}
	return v.Size() + " " + v.Exit.String()
}

func numberOrBlank(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// wholeNumber parses a field. An empty field is 0.
func wholeNumber(field *widgets.Entry, name string) (int, error) {
	n, err := strconv.Atoi(strings.ReplaceAll("0"+strings.TrimSpace(field.Text), ",", ""))
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number", name)
	}
	return n, nil
}

func (f *problemForm) entry(placeholder, text string) *widgets.Entry {
	return f.shell.NewEntry(placeholder, func(string) { f.explain() }).Display(text)
}

// statement parses the form. It returns as much of the statement as it could read, even with an error.
func (f *problemForm) statement() (st judge.Statement, err error) {
	st = judge.Statement{Game: model.Games()[f.game.SelectedIndex()], Conventional: f.conventional.Checked}
	p := f.given
	if p.Purpose, p.Game, p.Metric, p.Lots, p.Walls = purposes[f.purpose.SelectedIndex()], st.Game, "", nil, 0; p.Purpose == "" {
		return st, nil
	}
	if p.Purpose != model.Homework {
		p.Credit = nil
	}
	if st.Problem = &p; st.Game == model.Rush {
		p.Metric = model.Rush.Metrics()[f.metric.SelectedIndex()]
		p.Walls, err = wholeNumber(f.walls, "the walls")
		for text := range strings.SplitSeq(f.lots.Text, ",") {
			if lot, fault := model.ParseLot(text); fault == nil {
				p.Lots = append(p.Lots, lot)
			} else if strings.TrimSpace(text) != "" {
				err = fault
			}
		}
	}
	return st, cmp.Or(err, f.read(&p), p.Check())
}

// arrange shows only the fields that apply.
func (f *problemForm) arrange() {
	st, _ := f.statement()
	item := widget.NewFormItem
	items := []*widget.FormItem{item("For", f.purpose)}
	if st.Problem != nil {
		items = append(items, item("Game", f.game))
	}
	if st.Problem != nil && st.Game == model.Rush {
		items = append(items, item("Counts", f.metric), item("Lots", widgets.Border(nil, nil, nil, container.NewHBox(widgets.Plain("Walls").Whole(), widgets.Fixed(60, 0, f.walls)), f.lots)))
	}
	widgets.SetForm(f.fields, append(append(items, item("", f.conventional)), f.more(st)...)...)
	if f.explain(); f.dialog != nil {
		f.dialog.Fit()
	}
}

func (f *problemForm) explain() {
	if st, err := f.statement(); err != nil {
		f.about.SetIn(phrase.Sentence(err.Error()), theme.ColorNameError)
	} else {
		f.about.SetIn(guarantees(st), theme.ColorNamePlaceHolder)
	}
}

// show opens the dialog. If the input is invalid, it reopens the dialog with what was typed.
func (f *problemForm) show(title, verb string, take func(judge.Statement)) {
	f.arrange()
	content := widgets.Fixed(widgets.DialogWidth+90, 0, container.NewVBox(f.fields, widgets.Fixed(1, 40, f.about)))
	f.dialog = f.shell.ShowDialog(title, content, widgets.Cancel, widgets.Reply(verb, func() {
		if st, err := f.statement(); err != nil {
			f.show(title, verb, take)
		} else {
			take(st)
		}
	}))
}

// guarantees describes what a program may assume about its input under a statement.
func guarantees(st judge.Statement) string {
	switch {
	case st.Game == model.Lunar && st.Conventional:
		return "The statement promises letters without gaps."
	case st.Game == model.Lunar:
		return "The statement lets the bots' letters skip."
	case st.Conventional:
		return "The statement promises cars and trucks, x in the exit's lane, and letters without gaps."
	case st.HasHeader():
		return "The statement allows any letters and any lengths, with x in the exit's lane."
	}
	return "The statement allows any letters, vehicles up to six long, and x anywhere."
}

// problemInWords summarises a statement in one line.
func problemInWords(st judge.Statement) string {
	words := []string{purposeLabels[slices.Index(purposes, st.Stated().Purpose)], st.Game.Title() + " " + phrase.List(lists.Map(st.Lots(), phrase.Size))}
	if st.Game == model.Rush {
		words = append(words, "in "+string(st.Metric()))
	}
	if limit := st.Stated().TimeLimit; limit > 0 {
		words = append(words, fmt.Sprintf("%g-second limit", limit.Seconds()))
	}
	return strings.Join(words, " · ")
}

// onProblem edits the open pack's problem.
func (p *panel) onProblem() {
	f, item := newProblemForm(p.shell, p.parts.Hand.Statement(), len(purposes)), widget.NewFormItem
	limit, memory := f.entry("to suit the cases", ""), f.entry("512", numberOrBlank(f.given.MemoryMiB))
	if f.given.TimeLimit > 0 {
		limit.Display(fmt.Sprint(f.given.TimeLimit.Seconds()))
	}
	positions, words := f.entry("any number", numberOrBlank(f.given.Positions)), f.entry("Such as when it is due", f.given.Words).Lines(2)
	secret := p.shell.NewCheck("Reports keep secret cases secret", nil).Display(f.given.Secret)
	weights, readWeights := f.weightFields(p.parts.Pack.Contents().Puzzles)
	credit, readCredit := f.creditFields()
	f.more = func(st judge.Statement) (items []*widget.FormItem) {
		if st.Problem == nil {
			return nil
		} else if st.Game == model.Rush {
			items = append(items, item("Most positions", positions))
		}
		items = append(items, item("Seconds", widgets.Border(nil, nil, nil, container.NewHBox(widgets.Plain("MiB").Whole(), widgets.Fixed(60, 0, memory)), limit)))
		if st.Homework() {
			items = append(items, item("Weights", weights), item("Credit, in %", credit), item("", secret))
		}
		return append(items, item("Your words", words))
	}
	f.read = func(problem *model.Problem) error {
		var faults [5]error
		problem.TimeLimit, problem.Positions, problem.Weights, problem.Secret, problem.Words = 0, 0, nil, false, words.Text
		if typed := strings.TrimSpace(limit.Text); typed != "" {
			problem.TimeLimit, faults[0] = phrase.ParseDuration(typed)
		}
		if problem.MemoryMiB, faults[1] = wholeNumber(memory, "the memory"); problem.Game == model.Rush {
			problem.Positions, faults[2] = wholeNumber(positions, "the positions")
		}
		if problem.Purpose == model.Homework {
			problem.Weights, faults[3] = readWeights()
			problem.Credit, faults[4] = readCredit()
			problem.Secret = secret.Checked
		}
		return cmp.Or(faults[:]...)
	}
	f.show("The problem", "Apply", func(st judge.Statement) { p.parts.Pack.SetProblem(st.Problem, st.Conventional) })
}
