package generation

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

	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A Form is what a designer asks the generator for, as it was typed.
type Form struct {
	Variant    model.Variant
	Tier       model.Tier   // or "" for the Moves that were typed
	Metric     model.Metric // the pack's
	Moves      string
	Count      string
	KeepPinned bool
	Crafted    bool
	Chapters   string

	Pieces, Pods, Walls, Seed, Seconds string
	Varied, Lean, Unique               bool       // Crafted includes the first two
	Needs                              model.Tags // the ideas' names
}

// The defaults for empty fields.
const (
	UsualCount   = "5"
	UsualSeconds = "120"
)

func newForm() Form {
	return Form{Tier: model.Intermediate, KeepPinned: true, Crafted: true, Varied: true}
}

// AskForGame fills in the form for a whole game, from the first lessons to the start of the expert tier.
func (f *Form) AskForGame(pack model.Pack) {
	expert, _ := pack.TierStarts(f.Variant.Game).Range(model.Expert)
	f.Tier, f.Moves, f.Count, f.Chapters, f.Crafted, f.KeepPinned = "", fmt.Sprintf("2..%d", max(expert, 3)), "40", "4", true, false
}

// inPack returns the form with a pack's metric, and with Moves set to the tier's range in that pack.
func (f Form) inPack(pack model.Pack) Form {
	if f.Metric = pack.Metric(f.Variant.Game); f.Tier == "" {
		return f
	}
	least, most := pack.TierStarts(f.Variant.Game).Range(f.Tier)
	f.Moves = fmt.Sprintf("%d..%d", least, most)
	if f.Tier == model.Expert {
		f.Moves = fmt.Sprintf("%d+", least)
	}
	return f
}

// Unit is the label of the Moves field, such as "Slides".
func (f Form) Unit() string { return phrase.Capital(phrase.Unit(f.Variant.Game, f.Metric)) + "s" }

// Options summarises the choices made in the Options dialog.
func (f Form) Options() string {
	var set []string
	many := func(typed string, role model.Role) string {
		if typed = strings.TrimSpace(typed); typed == "1" {
			return "1 " + f.Variant.Noun(role)
		}
		return typed + " " + f.Variant.Noun(role) + "s"
	}
	for _, o := range []struct {
		on    bool
		words string
	}{
		{f.Pieces != "", many(f.Pieces, model.Helper)},
		{f.Pods != "" && f.Variant.Game == model.Lunar, many(f.Pods, model.Player)},
		{f.Walls != "", many(f.Walls, model.Wall)},
		{len(f.needs()) > 0, "needs " + phrase.Commas(f.needs())},
		{!f.Varied && !f.Crafted, "twins allowed"},
		{f.Lean && !f.Crafted, "lean"},
		{f.Unique, "unique"},
		{f.Seed != "", "seed " + f.Seed},
		{f.Seconds != "", f.Seconds + " s"},
	} {
		if o.on {
			set = append(set, o.words)
		}
	}
	return strings.Join(set, " · ")
}

// needs lists the chosen ideas that the form's game has.
func (f Form) needs() []solver.Idea {
	return lists.Filter(solver.Ideas(f.Variant.Game), func(idea solver.Idea) bool { return slices.Contains(f.Needs.List(), string(idea)) })
}

// Need adds an idea to those that every shortest solution must use, or removes it.
func (f *Form) Need(idea solver.Idea, on bool) {
	names := slices.DeleteFunc(f.Needs.List(), func(name string) bool { return name == string(idea) })
	if on {
		names = append(names, string(idea))
	}
	f.Needs = model.NewTags(names...)
}

// A parsedForm is a valid Form, as a request to the generator.
type parsedForm struct {
	generator.Request
	limit time.Duration
}

func (f Form) parse() (r parsedForm, err error) {
	r.Request = generator.Request{
		Game: f.Variant.Game, Variant: f.Variant, Metric: f.Metric, Needs: f.needs(),
		Crafted: f.Crafted, Varied: f.Varied || f.Crafted, Lean: f.Lean && !f.Crafted, Unique: f.Unique,
	}
	r.Jobs = max(runtime.GOMAXPROCS(0)-1, 2) // one processor is left for editing, where there are many
	if r.Moves, err = generator.ParseRange(f.Moves); err != nil {
		return r, fmt.Errorf("%s: %w", f.Unit(), err)
	}
	if strings.TrimSpace(f.Pieces) != "" {
		if r.Pieces, err = generator.ParseRange(f.Pieces); err != nil {
			return r, fmt.Errorf("the number of pieces, in Options: %w", err)
		}
	}
	number := func(typed, usual, name string, least, most uint64) uint64 {
		n, fault := strconv.ParseUint(cmp.Or(strings.TrimSpace(typed), usual), 10, 64)
		if fault != nil || n < least || n > most {
			err = errors.Join(err, fmt.Errorf("%s must be a whole number from %d to %s", name, least, phrase.Digits(strconv.FormatUint(most, 10))))
		}
		return n
	}
	r.Seed = number(f.Seed, strconv.Itoa(rand.IntN(1e9)), "the seed, in Options,", 0, math.MaxUint64)
	r.Walls = int(number(f.Walls, "0", "the number of "+f.Variant.Noun(model.Wall)+"s, in Options,", 0, 99))
	if r.Game == model.Lunar && strings.TrimSpace(f.Pods) != "" {
		r.Pods = int(number(f.Pods, "", "the number of pods, in Options,", 1, 4))
	}
	r.Count = int(number(f.Count, UsualCount, "how many", 1, 10_000))
	r.Chapters = int(number(f.Chapters, "0", "the number of chapters", 0, uint64(r.Count)))
	r.limit = time.Duration(number(f.Seconds, UsualSeconds, "the seconds allowed, in Options,", 1, 86_400)) * time.Second
	return r, err
}
