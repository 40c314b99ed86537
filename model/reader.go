package model

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridlock/internal/base/textio"
	"gridlock/model/internal/notation"
	"gridlock/model/internal/packfile"
)

// A reader feeds lines to the notations, and checks what they find against the rules.
type reader struct {
	*textio.Scanner
	opts    ReadOptions
	yield   func(Puzzle, error) bool
	head    Pack // all but its puzzles
	held    []heldFault
	yielded bool
	stopped bool
	guessed bool
}

func (r *reader) run(in io.Reader) {
	if r.opts.Game != "" {
		var err error
		if r.opts.Game, err = ParseGame(string(r.opts.Game)); err != nil {
			r.Fail(0, err)
			r.reportHeld()
			return
		}
	}
	r.Scanner = textio.NewScanner(in)
	r.Longest = notation.LongestLine
	text := notation.Text{Source: r, Sink: r, Assumed: notation.Tag{Size: r.opts.Size, Exit: r.opts.Exit}, File: r.opts.File}
	var preamble []string
	for first := true; r.Scan(); {
		if packfile.Starts(r.Text(), first, IsPack(r.opts.File)) {
			if !first { // or else all that it holds is comments
				text.Finish()
			}
			r.yielded = true
			r.reportHeld()
			r.readPack(preamble)
			return
		}
		if first && r.opts.KeepComments {
			preamble = append(preamble, r.Text())
		}
		empty := text.ReadLine()
		first = first && empty && !r.yielded
		if !first {
			preamble = nil
		}
	}
	text.Finish()
	if r.Err() != nil {
		r.Stop(r.Number(), r.Err())
	}
	r.finishHeld()
}

func (r *reader) readPack(preamble []string) {
	if comments := packfile.Read(r, preamble, r.readHead, r.add); r.opts.KeepComments {
		r.head.comments = comments
	}
}

func (r *reader) Head(title string, metrics map[string]string, tiers map[string]map[string][]int) {
	r.readHead(packfile.Head{Title: title, Metrics: metrics, MetricsLine: r.Number(), Tiers: packfile.ListTiers(tiers), TiersLine: r.Number()})
}

// readHead adds some settings to those read so far.
func (r *reader) readHead(head packfile.Head) {
	r.head.Title, r.head.Conventional = cmp.Or(head.Title, r.head.Title), head.Conventional || r.head.Conventional
	for _, name := range slices.Sorted(maps.Keys(head.Metrics)) {
		if err := r.head.readMetric(name, head.Metrics[name]); err != nil {
			r.Warn(head.MetricsLine, err)
		}
	}
	for _, t := range head.Tiers {
		if err := r.head.readTiers(t.Game, t.Metric, t.Starts); err != nil {
			r.Warn(head.TiersLine, err)
		}
	}
	if head.Problem != nil {
		if problem, err := problemOf(*head.Problem); err != nil { // an error, not a warning, or a class would be marked on the wrong problem
			r.Fail(head.ProblemLine, fmt.Errorf("the problem: %w", err))
		} else {
			r.head.Problem = problem
		}
	}
	if r.opts.OnSettings != nil {
		r.opts.OnSettings(r.head)
	}
}

func (r *reader) Scan() bool {
	if r.stopped || !r.Scanner.Scan() {
		return false
	}
	foreign := func(c rune) bool { return c >= utf8.RuneSelf && unicode.IsLetter(c) }
	if r.Guessed() && !r.guessed && r.opts.Warn != nil && strings.ContainsFunc(r.Text(), foreign) {
		r.guessed = true
		r.Warn(r.Number(), errors.New("the text is not UTF-8 and was read as Windows-1252; check the names"))
	}
	return true
}

func (r *reader) Playable(g notation.Grid) bool {
	b, _, err := gridBoard(g, "")
	return err == nil && b.Finished() == nil
}

func (r *reader) Add(e notation.Entry) { r.add(packfile.Table{Entry: e}) }

// remarkOnLane explains a board that has no solution only because its exit was assumed.
func (r *reader) remarkOnLane(line int, b Board) {
	car, ok := b.Piece(playerCar)
	exit := Exit{Right, car.At.Row}
	if car.Vertical {
		exit = Exit{Down, car.At.Col}
	}
	if ok && exit != b.variant.Exit {
		r.Remark(line, fmt.Errorf(`x is not in the lane of the exit, %s, so there is no solution; for another exit, put a tag such as "exit=%s" above the board, or give --exit`, b.variant.Exit, exit))
	}
}

func (r *reader) add(e packfile.Table) {
	b, line, err := r.board(e)
	p := Puzzle{Name: e.Name, Board: b, Notes: e.Notes, Caption: e.Caption, Sample: e.Sample, Chapter: e.Chapter, Tags: NewTags(e.Tags...), Plays: playsOf(e.Plays)}
	err = cmp.Or(err, p.checkText())
	if err != nil && e.Item != "" {
		err = fmt.Errorf("%s%w", e.Item, err)
	}
	if err != nil {
		r.Fail(line, err)
		return
	}
	r.reportHeld()
	if e.Tag.Exit == "" && e.Format == 0 && !strings.HasSuffix(r.opts.File, ".in") { // a pack or a judge's case implies its exit
		r.remarkOnLane(line, b)
	}
	if p.Pinned, err = pinnedOf(b, e.Pins); err != nil {
		r.Warn(line, err)
	}
	if p.Trick, err = parseTrick(e.Trick); err != nil {
		r.Warn(line, err)
	}
	p.Versions = versionsOf(e.Versions, func(err error) { r.Warn(line, err) })
	if r.opts.KeepComments {
		p.comments = e.Comments
	}
	p.Source, p.StatedSlides = placeOf(r.opts.File, line), e.StatedSlides
	r.send(p, nil)
}

// board reads an entry's board, and checks that it is of the game that the entry declares
// and the caller wants.
func (r *reader) board(e packfile.Table) (b Board, line int, err error) {
	var declared Game
	if e.Game != "" {
		if declared, err = ParseGame(e.Game); err != nil {
			return b, e.Line, err
		}
	}
	if exact, ok := exactBoard(e, declared); ok {
		b, line = exact, e.Grid[0].Line
	} else if e.Tag == (notation.Tag{}) {
		b, line, err = gridBoard(e.Grid, cmp.Or(declared, r.opts.Game))
	} else {
		b, line, err = taggedBoard(e.Grid, e.Tag, cmp.Or(declared, r.opts.Game))
	}
	if err != nil {
		return b, max(line, e.Line), err
	}
	switch wanted := r.opts.Game; {
	case declared != "" && b.Game() != declared:
		err = fmt.Errorf("the game is %q, but the board is %s's size; correct one of them", e.Game, b.Game().Title())
	case wanted != "" && b.Game() != wanted:
		err = fmt.Errorf("this is a %s board, but %s was asked for", b.Game().Title(), wanted.Title())
	}
	return b, cmp.Or(e.Line, line), err
}

func (r *reader) Stop(line int, err error) {
	if r.holdsNoBoards() {
		r.held = nil
	}
	r.Fail(line, err)
	r.reportHeld()
	r.stopped = true
}

func (r *reader) Warn(line int, err error) {
	if r.opts.Warn == nil {
		r.Fail(line, err)
	} else if !r.stopped {
		r.opts.Warn(&ReadError{File: r.opts.File, Line: line, Err: err})
	}
}

func (r *reader) Remark(line int, err error) {
	if r.opts.Warn != nil && !r.stopped {
		r.opts.Warn(&ReadError{File: r.opts.File, Line: line, Err: err, Remark: true})
	}
}

func (r *reader) send(p Puzzle, err error) {
	r.yielded = true
	r.stopped = r.stopped || !r.yield(p, err)
}
