package state

import (
	"maps"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestTheJudgesAnswerIsInItsOwnMetricWhateverThePackCounts(t *testing.T) {
	f := open(t, boardtest.EmptyLots[0])
	f.Pack.SetMetric(model.Rush, model.Slides)
	f.Pack.SetBoard("draw", boardtest.Board(t, rush)) // so that the pack has never counted it in steps
	_, err := f.Hand.JudgeAnswer()
	f.refuses(err, "not known yet")
	f.loop.Until(t, func() bool { _, err := f.Hand.JudgeAnswer(); return err == nil }) // its search is not the verdict's
	if answer, _ := f.Hand.JudgeAnswer(); answer.Metric != model.Steps || answer.Count() != 16 || f.awaitVerdict().Metric != model.Slides {
		t.Errorf("the judge's answer is %v, and the verdict is in %v", answer, f.Hand.Verdict().Metric)
	}
}

func TestABoardOutsideTheConventionsIsRefusedButHasAnAnswer(t *testing.T) {
	f := open(t, "....../....../xx..q./....q./....../......")
	f.Pack.SetProblem(nil, true)
	f.awaitVerdict()
	if answer, err := f.Hand.JudgeAnswer(); f.Hand.JudgeRefusal() == nil || err != nil || answer.Count() != 5 {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestABoardThatNoJudgeKnowsIsRefusedBeforeItIsSolved(t *testing.T) {
	f := open(t, "size=4x4 ..../xx../..../....")
	_, err := f.Hand.JudgeAnswer()
	f.refuses(err, "4×4")
	f.refuses(f.Hand.JudgeRefusal(), "4×4")
}

func TestARenamedChapterKeepsItsWeight(t *testing.T) {
	f := lettered(t, "a:Easy b:Hard c:Extra")
	before := map[string]int{"Easy": 1, "Hard": 3}
	f.Pack.SetProblem(&model.Problem{Purpose: model.Homework, Game: model.Lunar, Weights: maps.Clone(before)}, false)
	f.must(f.Curation.RenameChapter(f.Pack.At(2), "Bonus"))
	f.must(f.Curation.RenameChapter(f.Pack.At(1), "Tough"))
	if got := f.Pack.Settings().Problem.Weights; !maps.Equal(got, map[string]int{"Easy": 1, "Tough": 3}) {
		t.Errorf("the weights are %v", got)
	}
	if f.undo(); !maps.Equal(f.Pack.Settings().Problem.Weights, before) {
		t.Errorf("after undo, the weights are %v", f.Pack.Settings().Problem.Weights)
	}
}

func TestAnAddedCaseJoinsItsChapter(t *testing.T) {
	f := lettered(t, "a:Easy b:Hard")
	f.Pack.Add("add test cases", model.Puzzle{Name: "c", Chapter: "Easy", Board: f.Pack.Design()})
	if got := f.Pack.Puzzle(f.Pack.At(1)).Name; got != "c" || len(f.Pack.Chapters()) != 2 || f.Pack.Current() != f.Pack.At(1) {
		t.Errorf("the second puzzle is %q, and the chapters are %v", got, f.Pack.Chapters())
	}
}

func TestThePackCountsAsItsProblemDoes(t *testing.T) {
	f := open(t, rush)
	if f.Pack.SetProblem(&model.Problem{Purpose: model.Contest, Game: model.Rush, Metric: model.Slides}, false); f.awaitVerdict().Moves != 8 {
		t.Errorf("the verdict is %q", f.Hand.Verdict().Headline())
	}
}
