package state

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"gridlock/editor/internal/recovery"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/generation"
	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

type form = generation.Form

// generate asks for two Lunar Lockout puzzles of 3 moves, or as the form is altered.
func (f fixture) generate(alter func(*form)) (generation.Report, []generation.Result) {
	g := f.Generation
	g.Edit(func(v *form) {
		*v = form{Variant: v.Variant, Moves: "3", Count: "2", Seed: "1", KeepPinned: true}
		alter(v)
	})
	g.Toggle()
	f.loop.Until(f.t, func() bool { running, _ := g.Running(); return !running })
	latest, _ := g.Results()
	return g.Report(), latest
}

func TestAReportSaysHowTheSearchEndedOrWhatIsWrongWithTheForm(t *testing.T) {
	for _, c := range []struct {
		alter          func(*form)
		want           string
		short, refused bool
	}{
		{func(*form) {}, "Found 2 of 2 (seed 1). Click to preview.", false, false},
		{func(v *form) { v.Chapters, v.Pods, v.Walls = "2", "1", "0" }, "Found 2 of 2 (seed 1). Click to preview. Keep all puts them in chapters.", false, false},
		{func(v *form) { v.Moves, v.Pieces, v.Count = "1", "1", "9" }, "Found 2 of 9 (seed 1). No more exist, apart from any that the pack has.", true, false},
		{func(v *form) { v.Moves, v.Pieces, v.Count, v.Varied = "1", "1", "9", true }, "Found 1 of 9 (seed 1). All others are twins of these or of the pack's puzzles.", true, false},
		{func(v *form) { v.Moves, v.Chapters = "15", "1" }, "5 bots allow at most 14 moves.", false, true},
		{func(v *form) { v.Moves = "few" }, "Moves: …", false, true},
		{func(v *form) { v.Pieces = "few" }, "The number of pieces, in Options: …", false, true},
		{func(v *form) { v.Count = "0" }, "How many must be a whole number from 1 to 10,000.", false, true},
		{func(v *form) { v.Chapters = "3" }, "The number of chapters must be a whole number from 0 to 2.", false, true},
		{func(v *form) { v.Pods = "5" }, "The number of pods, in Options, must be a whole number from 1 to 4.", false, true},
		{func(v *form) { v.Walls = "-1" }, "The number of gaps, in Options, must be a whole number from 0 to 99.", false, true},
		{func(v *form) { v.Seconds = "0" }, "The seconds allowed, in Options, must…", false, true},
		{func(v *form) { v.Variant, v.Pods, v.Unique = model.Rush.Variant(), "5", true }, "Found 2 of 2 (seed 1). Click to preview.", false, false}, // those are not on show
	} {
		got, _ := open(t, lunar).generate(c.alter)
		if start, cut := strings.CutSuffix(c.want, "…"); got.Short != c.short || got.Refused != c.refused || got.Text != c.want && !(cut && strings.HasPrefix(got.Text, start)) {
			t.Errorf("got %+v, want %q", got, c.want)
		}
	}
}

func TestASearchAvoidsThePacksPuzzles(t *testing.T) {
	f := open(t, "..X../...../...../..A../.....", "...../..X../...../..A../.....")
	if got, results := f.generate(func(v *form) { v.Moves, v.Pieces = "1", "1" }); !strings.HasPrefix(got.Text, "No new puzzle") || len(results) > 0 {
		t.Errorf("got %+v and %v", got, results)
	}
}

func TestASearchCanBeCancelled(t *testing.T) {
	f := open(t)
	g := f.Generation
	g.Edit(func(v *form) { *v = form{Variant: model.Rush.Variant(), Moves: "90", Count: "100", Seed: "1"} })
	g.Toggle()
	g.Toggle()
	if f.loop.Until(t, func() bool { running, _ := g.Running(); return !running }); !strings.Contains(g.Report().Text, " Cancelled.") || !g.Report().Short {
		t.Errorf("got %+v", g.Report())
	}
}

func TestPinnedPiecesAreKeptIfTheFormSaysSo(t *testing.T) {
	f := open(t, "X..../...../...../...../.....", "size=4x5 ...../xx.../...../.....")
	f.must(click(f.Sketch, at(0, 0)))
	f.must(f.Sketch.TogglePin())
	for _, keep := range []bool{true, false} {
		_, results := f.generate(func(v *form) { v.KeepPinned, v.Count = keep, "8" })
		if moved := slices.ContainsFunc(results, func(r generation.Result) bool { return r.Board.At(model.Square{}) != 'X' }); moved == keep || f.Generation.Pinned() != 1 {
			t.Errorf("keep %v gives %v", keep, results)
		}
	}
	if f.Generation.Edit(func(v *form) { v.Variant = model.Rush.Variant() }); f.Generation.Pinned() != 0 {
		t.Error("another board has pins")
	}
}

func TestTheFormOffersTheCurrentPuzzlesBoard(t *testing.T) {
	f := open(t, lunar, "size=4x5 ...../xx.../...../.....")
	offered := f.Generation.Boards()
	if f.pick(1); !slices.Equal(f.Generation.Boards(), append(offered, f.Pack.Design().Variant())) || f.Generation.Form().Variant != f.Pack.Design().Variant() {
		t.Errorf("it offers %v", f.Generation.Boards())
	}
}

func TestABrowsedResultIsKeptOnlyOnce(t *testing.T) {
	f := open(t, lunar)
	g := f.Generation
	f.generate(func(v *form) { v.Moves, v.Count, v.Chapters = "2..5", "4", "2" })
	_, results := f.generate(func(v *form) { v.Moves, v.Count, v.Chapters = "2..5", "4", "2" })
	if _, earlier := g.Results(); len(earlier) > 0 || len(results) != 4 {
		t.Fatalf("the same search twice gives %v, after %v", results, earlier)
	}
	g.Preview(0)
	f.Hand.Preview().Browse(-1)
	f.Hand.Preview().Take()
	f.wantBoard(results[1].Board.String())
	g.Preview(3)
	f.Hand.Preview().Browse(1)
	f.wantBoard(results[3].Board.String())
	if again, rest := g.Keep(results[0]), g.KeepAll(); again != 0 || rest != 3 || len(f.Pack.Selection()) != 1 {
		t.Errorf("kept %d again, and then %d", again, rest)
	}
	f.wantChapters(": : 1-1:1 1-2:1 2-1:2")
	if f.must(g.Clear()); len(f.File.Drafts()) > 0 {
		t.Errorf("kept results are set aside: %v", f.File.Drafts())
	}
}

func TestTheFormSummarisesOnlyTheOptionsOfItsGame(t *testing.T) {
	f := open(t, lunar)
	f.Generation.Edit(func(v *form) {
		v.Tier, v.Pieces, v.Pods, v.Walls, v.Unique, v.Seconds = model.Expert, "3", "1", "4", true, "9"
		for _, idea := range []solver.Idea{solver.Crossing, solver.Everyone, solver.Detour} {
			v.Need(idea, true)
		}
		v.Need(solver.Everyone, false)
	})
	for game, want := range map[model.Game]string{
		model.Lunar: "11+ 3 bots · 1 pod · 4 gaps · needs detour, crossing · unique · 9 s", model.Rush: "62+ 3 vehicles · 4 walls · needs detour · unique · 9 s",
	} {
		f.Generation.Edit(func(v *form) { v.Variant = game.Variant() })
		if v := f.Generation.Form(); v.Moves+" "+v.Options() != want {
			t.Errorf("got %q and %q", v.Moves, v.Options())
		}
	}
}

func TestASetIsCraftedAndPacedUnlessTheFormSaysOtherwise(t *testing.T) {
	f := open(t)
	if !f.Generation.Form().Crafted {
		t.Fatal("a new form is not crafted")
	}
	f.generate(func(v *form) { v.Crafted, v.Moves, v.Count, v.Chapters = true, "2..10", "20", "2" })
	f.Generation.KeepAll()
	var breathers []int
	for i, p := range f.Pack.Contents().Puzzles {
		if pieces := len(p.Board.Pieces()); i < 3 && pieces > 4 {
			t.Errorf("level %d has %d pieces", i+1, pieces)
		}
		if p.Tags == model.NewTags("breather") {
			breathers = append(breathers, i+1)
		}
	}
	if !slices.Equal(breathers, []int{5, 9, 15, 19}) {
		t.Errorf("the breathers are %v", breathers)
	}
}

func TestASetInChaptersIsNotKeptBeforeItHasItsOrder(t *testing.T) {
	f := open(t)
	g := f.Generation
	g.Edit(func(v *form) { *v = form{Variant: model.Rush.Variant(), Moves: "5..90", Count: "500", Chapters: "2"} })
	g.Toggle()
	f.loop.Until(t, func() bool { latest, _ := g.Results(); return len(latest) > 0 })
	early := g.KeepAll()
	g.Toggle()
	if f.loop.Until(t, func() bool { running, _ := g.Running(); return !running }); early > 0 || g.KeepAll() == 0 {
		t.Errorf("%d were kept early, of %d", early, f.Pack.Len())
	}
}

func TestWhatIsAddedFollowsTheSelectionInItsChapter(t *testing.T) {
	f := open(t, lunar, lunar, lunar, lunar)
	f.Listing.SelectAll()
	f.must(f.Curation.SplitIntoChapters(2))
	_, results := f.generate(func(*form) {})
	f.pick(0)
	f.Generation.Keep(results[0])
	f.Pack.AddHere("add", model.Puzzle{Board: model.Rush.Empty()})
	f.Generation.KeepAll()
	f.wantChapters(":1 :1 :1 :1 :1 :2 :2")
	if got := f.Pack.Boards()[1:4]; !slices.Equal(got, []model.Board{results[0].Board, model.Rush.Empty(), results[1].Board}) {
		t.Errorf("got %v", got)
	}
}

// candidatesFor waits for one of each kind, if there is one. The search has time limits, so its tests run
// under synctest, whose clock stands still while there is work to do.
func (f fixture) candidatesFor(place int) generation.Candidates {
	f.loop.Until(f.t, func() bool { return f.Study.Busy() == "" })
	f.must(f.Replacement.Start(f.Pack.At(place)))
	f.loop.Until(f.t, func() bool {
		c := f.Replacement.Candidates()
		return !c.Searching || !slices.ContainsFunc(c.Found[:], func(found []solver.Solution) bool { return found == nil })
	})
	f.Replacement.Stop()
	return f.Replacement.Candidates()
}

func TestCandidatesKeepALevelsPinsIdeasAndRoughNumberOfPieces(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := open(t, "....../...a../xx.a../...a../...bb./......", ".A.../....B/CX..D/...../.E...")
		f.Pack.SetMetric(model.Rush, model.Slides)
		f.pick(1)
		f.must(click(f.Sketch, at(2, 1)))
		f.must(f.Sketch.TogglePin())
		for place := range 2 {
			old, c := f.Pack.Puzzle(f.Pack.At(place)), f.candidatesFor(place)
			solution, _ := solver.Solve(t.Context(), old.Board, model.Slides)
			ideas := analysis.Known(solution).Survey(t.Context(), analysis.OneOfMany).Ideas.Proven
			for kind, found := range c.Found {
				if found == nil {
					t.Errorf("none is %s than %s", generation.Kinds[kind], old.Board)
				}
				for _, s := range found {
					has, pieces := analysis.Known(s).Survey(t.Context(), analysis.OneOfMany).Ideas.Proven, len(s.Board.Pieces())-len(old.Board.Pieces())
					pinned := slices.ContainsFunc(old.Pinned.Pieces(), func(p model.Piece) bool { return !slices.Contains(s.Board.Pieces(), p) })
					lost := slices.ContainsFunc(ideas, func(idea solver.Idea) bool { return !slices.Contains(has, idea) })
					if cmp.Compare(boardtest.Count(s.Board, model.Slides), solution.Count()) != kind-1 || pieces*pieces > 1 || pinned || lost || s.Board == old.Board {
						t.Errorf("%s is offered as %s for %s", s.Board, generation.Kinds[kind], old.Board)
					}
				}
			}
		}
	})
}

func TestAReplacementClearsTheCaptionAndNotesUnlessTheyAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := open(t, ".XAB./...../...C./....D/..E..", "X..../...../...../...../.....")
		f.must(errors.Join(f.Pack.SetName("Opener"), f.Pack.SetNotes("Mind A."), f.Pack.SetCaption("Slide X.")))
		before := f.Pack.Contents().Puzzles[0]
		for _, keep := range []bool{true, false} {
			want := before
			if want.Board = f.candidatesFor(0).Found[1][0].Board; !keep {
				want.Notes, want.Caption = "", ""
			}
			if f.must(f.Replacement.Take(want.Board, keep)); f.Pack.Contents().Puzzles[0] != want {
				t.Errorf("got %+v", f.Pack.Contents().Puzzles[0])
			}
			f.refuses(f.Replacement.Take(want.Board, keep), "the pack has changed")
		}
		f.refuses(f.Replacement.Start(f.Pack.At(1)), "Puzzle 2 has no known solution, so no similar board can be found")
	})
}

func TestCandidatesKeepTheShapeOfABoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := open(t, "game=lunar #.Y../...../X..A./..B../.....", "size=5x5 #..a./xx.a./...../...../....#")
		for place, old := range f.Pack.Boards() {
			f.loop.Until(t, func() bool { return f.Study.Busy() == "" })
			f.must(f.Replacement.Start(f.Pack.At(place)))
			f.loop.Until(t, func() bool { return len(f.Replacement.Candidates().Found[1]) > 0 })
			f.Replacement.Stop()
			b := f.Replacement.Candidates().Found[1][0].Board
			same := func(letters string) bool {
				return strings.Count(b.String(), letters) == strings.Count(old.String(), letters)
			}
			if b.Variant() != old.Variant() || !same("#") || !same("Y") || place == 0 && b.At(model.Square{}) != '#' {
				t.Errorf("%s became %s", old, b)
			}
		}
	})
}

func TestKeepAllDoesNotBringBackALevelThatWasChanged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, alter := range map[string]func(fixture){
			"edited":  func(f fixture) { f.must(f.Sketch.Clear()) },
			"deleted": func(f fixture) { f.must(f.Curation.Delete()) },
			"replaced": func(f fixture) {
				f.must(f.Replacement.Take(f.candidatesFor(f.Pack.Place(f.Pack.Current())).Found[1][0].Board, false))
			},
		} {
			f := open(t)
			f.generate(func(v *form) { v.Chapters = "1" })
			f.Generation.KeepAll()
			if alter(f); f.Generation.KeepAll() != 0 {
				t.Errorf("the %s level came back: %v", name, f.Pack.ChapterNames())
			}
			for f.undo() {
			}
			if f.must(f.Pack.SetTitle("another edit")); f.Generation.KeepAll() != 2 {
				t.Errorf("%s: after undo, the results cannot be kept again", name)
			}
		}
	})
}

func TestADeletedLevelCanBeKeptWhenANewSearchFindsIt(t *testing.T) {
	f := open(t)
	f.generate(func(*form) {})
	f.Generation.KeepAll()
	f.Listing.SelectAll()
	f.must(f.Curation.Delete())
	if f.generate(func(*form) {}); f.Generation.KeepAll() != 2 {
		t.Errorf("the pack has %v", f.Pack.Boards())
	}
}

func TestClosingAPackSetsItsResultsAside(t *testing.T) {
	f := open(t, lunar)
	_, found := f.generate(func(v *form) { v.Count = "4" })
	f.Generation.Keep(found[0])
	f.generate(func(v *form) { v.Moves = "4" })
	f.File.Replace(file.Opened{})
	if latest, earlier := f.Generation.Results(); len(latest)+len(earlier) > 0 {
		t.Errorf("the next pack is offered %v and %v", latest, earlier)
	}
	if !slices.ContainsFunc(f.File.Drafts(), func(d recovery.Draft) bool { return d.Puzzles == 5 }) {
		t.Errorf("the five that were not kept are not among %v", f.File.Drafts())
	}
}

func TestResultsThatCannotBeSetAsideStayInTheList(t *testing.T) {
	f := openIn(t, filepath.Join(os.DevNull, "drafts"), lunar)
	_, found := f.generate(func(v *form) { v.Count = "3" })
	f.Generation.Keep(found[0])
	f.File.Replace(file.Opened{})
	if latest, earlier := f.Generation.Results(); len(latest) > 0 || len(earlier) != 2 || !f.Generation.Report().Refused {
		t.Errorf("got %v, %v and %+v", latest, earlier, f.Generation.Report())
	}
}

func TestClosingAPackEndsItsSearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSession(t.TempDir(), 0, model.Pack{})
		defer s.end()
		s.Generation.Edit(func(v *form) { *v = form{Variant: v.Variant, Moves: "2", Count: "2", Seed: "1"} })
		s.Generation.Toggle()
		s.File.Replace(file.Opened{})
		running, _ := s.Generation.Running()
		if s.settle(); running || len(s.Generation.Keepable()) > 0 {
			t.Errorf("it went on, and found %v", s.Generation.Keepable())
		}
	})
}

func byCount(a, b generation.Result) int { return a.Count() - b.Count() }

func TestKeepAllAddsTheEasiestFirstThoughTheListIsNotSorted(t *testing.T) {
	f := open(t)
	_, listed := f.generate(func(v *form) { v.Moves, v.Count = "2..6", "12" })
	if len(listed) != 12 || slices.IsSortedFunc(listed, byCount) {
		t.Fatalf("this seed should find 12 out of order: %v", listed)
	}
	f.Generation.KeepAll()
	counts := lists.Map(f.Pack.Boards(), func(b model.Board) int { return boardtest.Count(b, "") })
	if len(counts) != 12 || !slices.IsSorted(counts) {
		t.Errorf("the pack's counts are %v", counts)
	}
}

func TestResultsKeepTheirPlacesDuringASearchAndAfterIt(t *testing.T) {
	f := open(t)
	g := f.Generation
	_, earlier := f.generate(func(*form) {})
	g.Edit(func(v *form) { v.Variant, v.Moves, v.Count, v.Chapters = model.Rush.Variant(), "5..90", "500", "2" })
	g.Toggle()
	var listed []model.Board
	f.loop.Until(t, func() bool {
		now := lists.Map(slices.Concat(g.Results()), func(r generation.Result) model.Board { return r.Board })
		if len(now) < len(listed) || !slices.Equal(now[:len(listed)], listed) {
			t.Fatalf("the list was %v, and is %v", listed, now)
		}
		running, _ := g.Running()
		if listed = now; running && len(now) >= 6 {
			g.Toggle()
		}
		return !running
	})
	if last := listed[len(listed)-1]; last != earlier[1].Board {
		t.Errorf("the list ends with %s, and not with the earlier search", last)
	}
}

func TestCandidatesKeepTheirPlacesAsMoreArrive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := open(t, ".XAB./...../...C./....D/..E..")
		f.loop.Until(t, func() bool { return f.Study.Busy() == "" })
		f.must(f.Replacement.Start(f.Pack.Current()))
		var before [len(generation.Kinds)][]model.Board
		f.loop.Until(t, func() bool {
			c := f.Replacement.Candidates()
			for kind, found := range c.Found {
				now := lists.Map(found, func(s solver.Solution) model.Board { return s.Board })
				if len(now) < len(before[kind]) || len(now) > generation.PerKind || !slices.Equal(now[:len(before[kind])], before[kind]) {
					t.Fatalf("%s was %v, and is %v", generation.Kinds[kind], before[kind], now)
				}
				before[kind] = now
			}
			return !c.Searching
		})
		if alike := before[1]; len(alike) != 2 || alike[0] == alike[1] {
			t.Errorf("the candidates with the same count are %v", alike)
		}
	})
}

func TestResultsAreNotClearedIfTheyCannotBeSetAside(t *testing.T) {
	f := openIn(t, filepath.Join(os.DevNull, "drafts"), lunar)
	f.generate(func(*form) {})
	f.refuses(f.Generation.Clear(), "the results were not cleared")
	if latest, _ := f.Generation.Results(); len(latest) != 2 {
		t.Errorf("%d are left", len(latest))
	}
}

func TestProgressIsReportedAsPuzzlesAreFound(t *testing.T) {
	f := open(t)
	g := f.Generation
	g.Edit(func(v *form) { *v = form{Variant: model.Rush.Variant(), Moves: "5..90", Count: "500", Seed: "1"} })
	g.Toggle()
	f.loop.Until(t, func() bool { _, done := g.Running(); return done > 0 })
	latest, _ := g.Results()
	if _, done := g.Running(); done != float64(len(latest))/500 || !strings.HasPrefix(g.Report().Text, fmt.Sprint(len(latest), " of 500: ")) || g.KeepAll() != len(latest) {
		t.Errorf("with %d found it is at %v, and says %q", len(latest), done, g.Report().Text)
	}
}
