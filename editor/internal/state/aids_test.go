package state

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/hand"
	"gridlock/internal/boardtest"
	"gridlock/model"
)

func (f fixture) awaitOffers(offers func() aids.Offers) aids.Offers {
	f.loop.Until(f.t, func() bool { return !f.Assist.Changes().Searching && !offers().Searching })
	return offers()
}

func TestAssistOffersWhatFitsTheBoardOrSaysWhyNot(t *testing.T) {
	for _, c := range []struct {
		board, pinned, idle, want string
	}{
		{"..X../...../...../..A../.....", "", "", "It can reach no harder position, and no piece is idle."},
		{"..X../...../...../..A../B....", "", "B", "remove idle pieces"},
		{"..X../...../...../..A../B....", "B", "B", "It can reach no harder position, and the idle pieces are pinned."},
		{"size=4x4 ..../.xx./..../....", "", "", "make hardest"},
		{"size=4x4 ..../.xx./..../....", "x", "", "In each harder position, a pinned piece has moved or a pod has left."},
		{"..X../...../...../...../B....", "", "", "make solvable"},
		{"size=4x4 ..../xxaa/..../....", "xa", "", "No edit was found that makes the board solvable."},
		{"A..../...../...../...../.....", "", "", "The board has no pod X; place it to finish the board."},
	} {
		f := open(t, c.board)
		b := f.Pack.Design()
		f.Assist.SetOpen(true)
		f.awaitOffers(f.Assist.Changes)
		f.Pack.SetDesign("pin", b, slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return !strings.ContainsRune(c.pinned, p.Letter) }), model.Trick{})
		offers := f.awaitOffers(f.Assist.Changes)
		got := []string{offers.Note}
		for _, o := range offers.List {
			if got = append(got, o.Title); o.Moves != boardtest.Count(o.Board, "") || !strings.HasSuffix(o.String(), ": "+o.Detail) || o.Detail == "" {
				t.Errorf("%s: %+v is offered", b, o)
			}
		}
		if strings.Join(slices.Compact(got), "") != c.want || string(f.Assist.Idle()) != c.idle {
			t.Errorf("%s: got %q, with %q idle; want %q", b, got, f.Assist.Idle(), c.want)
		}
	}
}

func TestSuggestionsAimAtTheTargetAndApplyAsOneEdit(t *testing.T) {
	const start = "size=4x4 ..../xx../..../...."
	f := open(t, start, lunar)
	a := f.Assist
	if a.SetTarget("3"); a.Suggestions().Note != "" || a.Facts().Board != (model.Board{}) {
		t.Errorf("it searches while closed: %+v", a.Suggestions())
	}
	a.SetOpen(true)
	if typed, usual := a.Target(); len(f.awaitOffers(a.Suggestions).List) == 0 || usual < 1 {
		t.Errorf("for the target %q or %d it has %+v", typed, usual, a.Suggestions())
	}
	for typed, note := range map[string]string{"0": "Type a whole number", "many": "Type a whole number", "2": "No single edit gets nearer", " 1 ": "", "3": ""} {
		a.SetTarget(typed)
		if got := f.awaitOffers(a.Suggestions); !strings.HasPrefix(got.Note, note) || (note == "") != (got.Note == "") || note == "" && a.Moves(got.List[0].Moves)[:1] != strings.TrimSpace(typed) {
			t.Errorf("%q gives %+v", typed, got)
		}
	}
	a.SetTarget("3")
	offer := f.awaitOffers(a.Suggestions).List[0]
	if a.Preview(offer); f.Hand.Board() != offer.Board || f.File.Unsaved() {
		t.Errorf("the preview is %s", f.Hand.Board())
	}
	f.Hand.Preview().Take()
	f.awaitOffers(a.Changes)
	if typed, _ := a.Target(); f.Pack.Design() != offer.Board || a.Facts().Count() != 3 || typed != "3" {
		t.Errorf("the design is %s, with the facts of %s and the target %q", f.Pack.Design(), a.Facts().Board, typed)
	}
	f.undo()
	f.wantBoard(start)
	f.pick(1)
	f.awaitOffers(a.Changes)
	if typed, usual := a.Target(); typed != "" || usual <= 3 {
		t.Errorf("another game has the target %q or %d", typed, usual)
	}
}

func TestWhatIfAsksAboutTheSelectedPieceOrElseTheTools(t *testing.T) {
	f := open(t, "..X../...../...../..A../.....")
	w := f.WhatIf
	want := func(letter rune, squares int) {
		t.Helper()
		q := w.Question()
		if q.Piece.Letter != letter {
			t.Fatalf("it asks about %+v", q.Piece)
		}
		f.loop.Until(t, func() bool { return len(w.Answers()) >= squares })
		for _, a := range w.Answers() {
			q.Piece.At = a.At
			if b, err := q.Base.Place(q.Piece); err != nil || a.Moves != boardtest.Count(b, "") || len(w.Answers()) != squares {
				t.Errorf("of %d answers, %+v is wrong about %s: %v", len(w.Answers()), a, b, err)
			}
		}
	}
	want(0, 0)
	w.Toggle(false)
	want('B', 23)
	f.must(click(f.Sketch, at(3, 2)))
	if _, offered := w.Offer(model.Square{}); offered {
		t.Error("a move is offered before its answer has come")
	}
	want('A', 24)
	offer, offered := w.Offer(model.Square{Col: 1})
	if _, onPod := w.Offer(model.Square{Col: 2}); onPod || !offered || offer.Letter != 'A' || offer.At.Col != 1 {
		t.Errorf("it offers %+v, and the pod's square: %v", offer, onPod)
	}
	f.must(f.Play.Start())
	want(0, 0)
}

func TestAssistStartsAgainOnlyWhenWhatItDependsOnChanges(t *testing.T) {
	for name, c := range map[string]struct {
		do    func(fixture)
		again bool
	}{
		"a name":       {func(f fixture) { f.must(f.Pack.SetName("a")) }, false},
		"a preview":    {func(f fixture) { f.Hand.SetPreview(&hand.Preview{Board: model.Rush.Empty()}) }, false},
		"an edit":      {func(f fixture) { f.must(click(f.Sketch, at(0, 0))) }, true},
		"the metric":   {func(f fixture) { f.Pack.SetMetric(model.Rush, model.Slides) }, true},
		"a trick":      {func(f fixture) { f.Pack.SetTrick(model.Trick{Piece: 'x', Direction: model.Right}) }, true},
		"a pin":        {func(f fixture) { f.must(errors.Join(click(f.Sketch, at(1, 1)), f.Sketch.TogglePin())) }, true},
		"another pack": {func(f fixture) { f.File.Replace(file.Opened{Pack: f.Pack.Contents()}) }, true},
	} {
		f := open(t, "size=4x4 ..../.xx./..../....")
		f.Assist.SetOpen(true)
		f.awaitOffers(f.Assist.Changes)
		if c.do(f); f.Assist.Changes().Searching != c.again || f.Assist.Facts().Done == c.again {
			t.Errorf("after %s it has %+v", name, f.Assist.Changes())
		}
	}
}

func TestAssistDescribesTheDesignAndNotAPreview(t *testing.T) {
	f := open(t, "size=4x4 ..../xx../..../....")
	f.Hand.SetPreview(&hand.Preview{Board: boardtest.Board(t, lunar)})
	f.awaitVerdict()
	if f.Assist.SetOpen(true); f.Assist.Facts().Board != (model.Board{}) {
		t.Errorf("it surveys %s", f.Assist.Facts().Board)
	}
	f.Hand.Dismiss()
	f.awaitOffers(f.Assist.Changes)
	if _, usual := f.Assist.Target(); f.Assist.Facts().Board != f.Pack.Design() || usual != 4 {
		t.Errorf("it surveys %s, and aims at %d", f.Assist.Facts().Board, usual)
	}
	f.refuses(f.Assist.SearchFurther(), "nothing more to find out")
}

func TestBrowsingPositionsCountsThemOrSaysThatThereAreNone(t *testing.T) {
	f := open(t, "size=4x4 ..../xx../aa../....")
	f.Assist.SetOpen(true)
	f.awaitOffers(f.Assist.Changes)
	var refusal error
	f.Assist.Browse(9, func(err error) { refusal = err })
	f.loop.Until(t, func() bool { return refusal != nil })
	f.refuses(refusal, "no position at that count")
	f.Assist.Browse(1, f.must)
	f.loop.Until(t, func() bool { return f.Hand.Preview() != nil })
	for i, want := range []int{3, 1, 2} {
		if f.Hand.Preview().Browse([]int{-1, 1, 1}[i]); f.Hand.Preview().Title != fmt.Sprintf("Position %d of 3, at 1 step from the goal", want) {
			t.Errorf("got %q, want position %d", f.Hand.Preview().Title, want)
		}
	}
}

func TestWhatIfAsksNothingDuringAPreviewOrWithTheEraser(t *testing.T) {
	for name, do := range map[string]func(fixture){
		"a preview":  func(f fixture) { f.Hand.SetPreview(&hand.Preview{Board: boardtest.Board(t, rush)}) },
		"the eraser": func(f fixture) { f.Sketch.SetTool(eraser) },
	} {
		f := open(t, boardtest.EmptyLots[1])
		f.WhatIf.Toggle(false)
		if do(f); f.WhatIf.Question() != (aids.Question{}) {
			t.Errorf("with %s it asks about %+v", name, f.WhatIf.Question().Piece)
		}
	}
}

func TestWhatIfIsTurnedOffOnlyByTheQuestionThatIsOn(t *testing.T) {
	w := open(t).WhatIf
	for i, step := range []struct{ ask, on, backwards bool }{{true, true, true}, {true, false, false}, {false, true, false}, {true, true, true}, {false, true, false}, {false, false, false}} {
		if w.Toggle(step.ask); w.On() != step.on || w.Backwards() != step.backwards {
			t.Errorf("after step %d, on is %v and backwards is %v", i, w.On(), w.Backwards())
		}
	}
}
