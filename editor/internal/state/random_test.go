package state

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/state/pack"
	"gridlock/generator"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/scene"
	"gridlock/internal/design/table"
	"gridlock/model"
)

// A session is a state whose jobs wait at each delivery until the test lets them through.
type session struct {
	Parts
	*rand.Rand
	jobs    *job.Group
	mutex   sync.Mutex
	waiting []func()
}

func newSession(folder string, seed uint64, opened model.Pack) *session {
	s := &session{Rand: rand.New(rand.NewPCG(seed, 0))}
	s.jobs = job.NewGroup(func(deliver func()) {
		done := make(chan bool)
		s.mutex.Lock()
		s.waiting = append(s.waiting, func() { deliver(); close(done) })
		s.mutex.Unlock()
		<-done
	})
	s.Parts = New(s.jobs, folder)
	s.File.Replace(file.Opened{Pack: opened})
	return s
}

// deliver lets through up to so many deliveries, of any jobs.
func (s *session) deliver(most int) {
	for ; most > 0; most-- {
		synctest.Wait()
		next, ok := s.takeAny()
		if !ok {
			return
		}
		next()
	}
	synctest.Wait()
}

func (s *session) takeAny() (delivery func(), ok bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.waiting) == 0 {
		return nil, false
	}
	i := s.IntN(len(s.waiting))
	delivery = s.waiting[i]
	s.waiting = slices.Delete(s.waiting, i, i+1)
	return delivery, true
}

func (s *session) settle() { s.deliver(10_000) }

func (s *session) end() {
	s.jobs.End()
	s.settle()
	time.Sleep(time.Second) // an animation's last pause
	_ = s.Close(true)
}

// A reach is the puzzles that a command may change.
type reach int

const (
	none reach = iota
	current
	selection
	chapters // of any puzzle, and nothing else
	all
)

type command struct {
	name string
	reach
	run func(s *session) error
}

func does(name string, r reach, run func(s *session)) command {
	return command{name, r, func(s *session) error { run(s); return nil }}
}

func (s *session) point() scene.Point {
	return scene.Point{X: 7*s.Float64() - 0.5, Y: 7*s.Float64() - 0.5}
}
func (s *session) id() pack.ID  { return s.Pack.At(s.IntN(s.Pack.Len())) }
func (s *session) word() string { return []string{"", "a", "b", "ab"}[s.IntN(4)] }
func (s *session) flip() bool   { return s.IntN(2) == 0 }

func (s *session) anyView() listing.View {
	filters := []listing.Filter{{}, {Text: "a"}, {Text: "b"}, {Game: model.Rush}, {Moves: generator.Range{Min: 3, Max: 9}}, {Tag: table.Star}, {Twins: true}}
	return listing.View{Filter: filters[s.IntN(len(filters))], Order: []*table.Column{nil, nil, table.Columns[1], table.ByCount}[s.IntN(4)], Descending: s.flip()}
}

func (s *session) findReplacement() error {
	if !s.Pack.Design().Standard() || s.Pack.Design().Game() != model.Lunar { // a lot takes too long
		return nil
	}
	return s.Replacement.Start(s.Pack.Current())
}

var commands = []command{
	{"drag", current, func(s *session) error {
		_ = s.Sketch.Press(s.point())
		s.Sketch.Drag(s.point())
		return s.Sketch.Release()
	}},
	{"click", current, func(s *session) error { _ = s.Sketch.Press(s.point()); return s.Sketch.Release() }},
	{"press", none, func(s *session) error { return s.Sketch.Press(s.point()) }},
	does("tool", none, func(s *session) { s.Sketch.SetTool(s.IntN(6)) }),
	{"turn the piece", current, func(s *session) error { return s.Sketch.Rotate() }},
	{"resize the piece", current, func(s *session) error { return s.Sketch.Resize(2*s.IntN(2) - 1) }},
	{"relabel", current, func(s *session) error { return s.Sketch.Relabel(rune("axq"[s.IntN(3)])) }},
	{"remove", current, func(s *session) error { return s.Sketch.RemoveSelected() }},
	{"clear", current, func(s *session) error { return s.Sketch.Clear() }},
	{"turn the board", selection, func(s *session) error { return s.Sketch.Transform(model.TurnRight) }},
	{"resize the board", current, func(s *session) error {
		return s.Sketch.Refit(model.Variant{Game: s.Pack.Design().Game(), Rows: 5, Cols: 5}, model.Square{Col: 1})
	}},
	{"keys", current, func(s *session) error {
		_ = s.Sketch.MoveCursor(model.Direction(s.IntN(4)))
		return s.Sketch.Activate()
	}},
	{"pin", current, func(s *session) error { return s.Sketch.TogglePin() }},
	{"use this position", current, func(s *session) error { return s.Sketch.UsePosition() }},
	{"name", current, func(s *session) error { return s.Pack.SetName(s.word()) }},
	{"name", current, func(s *session) error { return s.Pack.SetName(s.word()) }},
	{"notes", current, func(s *session) error { return s.Pack.SetNotes(s.word()) }},
	{"title", none, func(s *session) error { return s.Pack.SetTitle(s.word()) }},
	does("metric", none, func(s *session) { s.Pack.SetMetric(model.Rush, model.Rush.Metrics()[s.IntN(2)]) }),
	does("conventional", none, func(s *session) {
		s.Pack.SetProblem([]*model.Problem{nil, {Purpose: model.Contest, Game: model.Rush}}[s.IntN(2)], s.flip())
	}),
	does("select", none, func(s *session) { s.Pack.Select(s.id()) }),
	does("toggle", none, func(s *session) { s.Pack.ToggleSelected(s.id()) }),
	does("extend", none, func(s *session) {
		if n := len(s.Listing.IDs()); n > 0 {
			s.Listing.SelectTo(s.IntN(n))
		}
	}),
	does("next", none, func(s *session) { s.Listing.SelectNext(2*s.IntN(2) - 1) }),
	does("select all", none, func(s *session) { s.Listing.SelectAll() }),
	does("view", none, func(s *session) { s.Listing.SetView(s.anyView()) }),
	does("view", none, func(s *session) { s.Listing.SetView(s.anyView()) }),
	does("library", none, func(s *session) { s.Screen.ShowLibrary(s.flip()) }),
	{"move", selection, func(s *session) error { return s.Curation.MoveSelection(s.flip()) }},
	{"move to", selection, func(s *session) error { return s.Curation.MoveTo(s.id(), s.flip()) }},
	{"sample", selection, func(s *session) error { return s.Curation.ToggleSample() }},
	{"duplicate", none, func(s *session) error { return s.Curation.Duplicate() }},
	{"delete", selection, func(s *session) error { return s.Curation.Delete() }},
	{"star", selection, func(s *session) error { return s.Curation.Star() }},
	{"tag", selection, func(s *session) error { return s.Curation.SetSharedTags(s.word()) }},
	{"chapter", selection, func(s *session) error { return s.Curation.PutInChapter(s.word()) }},
	{"split", selection, func(s *session) error { return s.Curation.SplitIntoChapters(2) }},
	{"pattern", selection, func(s *session) error { return s.Curation.RenameByPattern("{level}") }},
	{"clear results", selection, func(s *session) error { return s.Curation.ClearResults() }},
	{"rename the chapter", chapters, func(s *session) error { return s.Curation.RenameChapter(s.id(), s.word()) }},
	{"keep the order", chapters, func(s *session) error { return s.Curation.KeepOrder() }},
	{"sort", chapters, func(s *session) error { return s.Curation.SortByDifficulty() }},
	does("thin", all, func(s *session) { s.Curation.DeleteThese("thin", s.Listing.SpareTwins()) }),
	does("results", all, func(s *session) {
		s.Curation.AddResults([]model.Play{{Board: playtest.ID(s.Pack.Puzzle(s.id()).Board), Player: "p" + s.word(), GaveUp: true, Par: 1}})
	}),
	does("add", current, func(s *session) { s.Pack.AddHere("add", model.Puzzle{Board: model.Games()[s.IntN(2)].Empty()}) }),
	{"paste", current, func(s *session) error { _, err := s.File.Paste(lunar); return err }},
	{"undo", all, func(s *session) error { _, err := s.Pack.Undo(); return err }},
	{"redo", all, func(s *session) error { _, err := s.Pack.Redo(); return err }},
	{"find a replacement", none, (*session).findReplacement},
	{"make the replacement", all, func(s *session) error {
		if found := s.Replacement.Candidates().Found[1]; len(found) > 0 {
			return s.Replacement.Take(found[0].Board, s.flip())
		}
		return nil
	}},
	{"remove idle pieces", selection, func(s *session) error {
		_, err := aids.RemovingIdle(s.Pack)(context.Background(), func(int, int) {})()
		return err
	}},
	{"caption", current, func(s *session) error { return s.Pack.SetCaption(s.word()) }},
	{"tiers", none, func(s *session) error {
		return s.Pack.SetTierStarts(model.Lunar, model.TierStarts{1 + s.IntN(3), 4, 5})
	}},
	{"play", none, func(s *session) error { return s.Play.Toggle() }},
	does("move in play", none, func(s *session) {
		if s.Play.On() && s.Play.Move(model.Direction(s.IntN(4)), 1) == nil {
			_ = s.Play.AskHint()
		}
	}),
	{"step", none, func(s *session) error { return s.Playback.Skip(1) }},
	{"another solution", none, func(s *session) error { return s.Playback.Another(1) }},
	does("what if", none, func(s *session) { s.WhatIf.Toggle(s.flip()) }),
	does("all moves", none, func(s *session) { s.Options.Toggle() }),
	{"choose a move", none, func(s *session) error { return s.Playback.Choose(s.IntN(3)) }},
	does("mark a trick", current, func(s *session) {
		if moves := s.Playback.Moves(); len(moves) > 0 {
			s.Pack.SetTrick(model.Trick{Piece: moves[0].Piece, Direction: moves[0].Direction})
		}
	}),
	does("star or restore a version", current, func(s *session) {
		if tried := s.Versions.Boards(); len(tried) > 0 && s.flip() {
			s.Versions.ToggleStar(tried[s.IntN(len(tried))])
		} else if len(tried) > 0 {
			s.Versions.Restore(tried[s.IntN(len(tried))])
		}
	}),
	does("assist", none, func(s *session) { s.Assist.SetOpen(s.IntN(3) == 0) }),
	does("preview an offer", none, func(s *session) {
		if offers := s.Assist.Suggestions().List; len(offers) > 0 {
			s.Assist.Preview(offers[0])
		}
	}),
	does("generate", none, func(s *session) {
		s.Generation.Edit(func(f *generation.Form) {
			f.Variant, f.Tier, f.Moves, f.Count, f.Seed, f.KeepPinned = model.Lunar.Variant(), "", "2", "2", "1", false
		})
		s.Generation.Toggle()
	}),
	does("preview a result", none, func(s *session) { s.Generation.Preview(0) }),
	does("keep all", current, func(s *session) { s.Generation.KeepAll() }),
	does("take or leave the preview", current, func(s *session) {
		if p := s.Hand.Preview(); p != nil && s.flip() {
			p.Take()
		} else {
			s.Hand.SetPreview(nil)
		}
	}),
}

// run checks that a command changes only what it names.
func (s *session) run(c command) error {
	ids, selected, was := s.Pack.All(), s.Pack.Selection(), s.Pack.Current()
	before, revision := s.Pack.Contents(), s.Pack.Revision()
	refusal := c.run(s)
	for i, id := range ids {
		old, now := before.Puzzles[i], model.Puzzle{}
		if s.Pack.Place(id) >= 0 {
			now = s.Pack.Puzzle(id)
		}
		if c.reach == chapters {
			now.Chapter = old.Chapter
		}
		if named := c.reach == all || c.reach == current && id == was || c.reach == selection && slices.Contains(selected, id); now != old && !named {
			return fmt.Errorf("it changed puzzle %d from %v to %v", i+1, old, now)
		}
	}
	if same := reflect.DeepEqual(before, s.Pack.Contents()); !same && (s.Pack.Revision() == revision || refusal != nil) {
		return fmt.Errorf("it changed the pack with no new revision, or with the refusal %v", refusal)
	}
	listed := s.Listing.IDs()
	switch hidden := func(id pack.ID) bool { return s.Pack.Place(id) < 0 || len(listed) > 0 && !slices.Contains(listed, id) }; {
	case !s.Pack.IsSelected(s.Pack.Current()) || slices.ContainsFunc(s.Pack.Selection(), hidden):
		return fmt.Errorf("of the selection %v, only %v are in view", s.Pack.Selection(), listed)
	case s.Hand.Verdict().Board != s.Hand.Board() || s.Playback.Shown().Variant() != s.Hand.Board().Variant():
		return fmt.Errorf("the verdict is of %s, and the board is %s", s.Hand.Verdict().Board, s.Hand.Board())
	}
	return nil
}

// shown words all that the window would say of the pack and the current puzzle.
func (s *session) shown() (lines []string) {
	s.Hand.SetPreview(nil)
	s.Screen.ShowLibrary(true)
	s.settle()
	for _, id := range s.Pack.All() {
		_, repeats := s.Pack.SameAs(id)
		line := fmt.Sprint(repeats)
		for _, c := range slices.Concat(table.Columns, table.PlayColumns) {
			line += "|" + c.Text(s.Pack.Row(id))
		}
		lines = append(lines, line)
	}
	for _, id := range s.Listing.IDs() {
		if !s.Pack.IsSelected(id) {
			lines = append(lines, fmt.Sprint("listed ", s.Pack.Place(id)))
		}
	}
	v := s.Hand.Verdict()
	return append(lines, v.Headline(), v.Doubt(), fmt.Sprint(v.Summary == s.Pack.Summary(s.Pack.Current())))
}

// afresh is another session on the same pack, with the same view and current puzzle.
func (s *session) afresh(folder string) *session {
	fresh := newSession(folder, 0, s.Pack.Contents())
	fresh.Screen.ShowLibrary(true)
	fresh.settle()
	fresh.Listing.SetView(s.Listing.View())
	fresh.Pack.Select(fresh.Pack.At(s.Pack.Place(s.Pack.Current())))
	return fresh
}

func TestRandomCommandsLeaveAConsistentState(t *testing.T) {
	folder, runs := t.TempDir(), uint64(150)
	if testing.Short() {
		runs = 30
	}
	start := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.Published[2].Board, "....../....../xx..a./....a./....../bb..cc", lunar, lunar)}
	start.Puzzles[1].Name = "b"
	synctest.Test(t, func(t *testing.T) {
		for seed := range runs {
			if err := runCommands(folder, seed, start); err != nil {
				t.Errorf("seed %d: %v", seed, err)
			}
		}
	})
}

func runCommands(folder string, seed uint64, start model.Pack) (err error) {
	s := newSession(folder, seed, start)
	defer s.end()
	// A few kinds of command at a time meet each other far more often than all would.
	var few []command
	for range 4 + s.IntN(12) {
		few = append(few, commands[s.IntN(len(commands))])
	}
	var names []string
	for range 40 {
		c := few[s.IntN(len(few))]
		if names = append(names, c.name); err == nil {
			err = s.run(c)
		}
		if s.deliver([]int{0, 1, 3, 100}[s.IntN(4)]); err != nil {
			return fmt.Errorf("%q: %w", names, err)
		}
	}
	s.Pack.Select(s.Pack.Current())
	got, fresh := s.shown(), s.afresh(folder)
	defer fresh.end()
	if want := fresh.shown(); !slices.Equal(got, want) || got[len(got)-1] != "true" {
		return fmt.Errorf("%q\nshow %q\nand afresh %q", names, got, want)
	}
	end, undone := s.Pack.Contents(), 0
	for _, err := s.Pack.Undo(); err == nil; _, err = s.Pack.Undo() {
		undone++
	}
	if !reflect.DeepEqual(s.Pack.Contents(), start) || s.File.Unsaved() {
		return fmt.Errorf("%q: undo leaves %v", names, s.Pack.Contents())
	}
	for range undone {
		_, err = s.Pack.Redo()
	}
	if !reflect.DeepEqual(s.Pack.Contents(), end) {
		return fmt.Errorf("%q: redo leaves %v, %v", names, s.Pack.Contents(), err)
	}
	return nil
}
