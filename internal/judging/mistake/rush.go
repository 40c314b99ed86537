package mistake

import (
	"slices"

	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// rushMistakes lists those that a statement invites. Seeds depend on the order.
func rushMistakes(st judge.Statement) []Mistake {
	const short, fewestSlides, fewestSteps, never = "Long vehicles are cut short", "Minimises slides, then prints steps", "Minimises steps, then prints slides", "Never answers -1"
	const oneLot = "Only one kind of lot is solved: the size or the exit is assumed"
	lots, inSlides := st.Lots(), st.Metric() == model.Slides
	someLot := func(is func(model.Variant) bool) bool { return slices.ContainsFunc(lots, is) }
	longerThan := func(n int) bool { return someLot(func(v model.Variant) bool { return max(v.Rows, v.Cols) > n }) }
	smallest := st.Smallest()
	depth := newMistake("depth-limit", "The search stops at 64 steps", rushSolver{depthLimit: 64})
	if inSlides {
		depth = newMistake("depth-limit", "The search stops at 32 slides", rushSolver{depthLimit: 32})
	}
	return []Mistake{
		newMistake("never-backs-up", "x never backs up", rushSolver{neverBacksUp: true}),
		newMistake("fewest-slides", fewestSlides, rushSolver{searchesSlides: true}).shownBy(fewestSlides, takesFewest(model.Slides)).luckyWhere(shortestInBoth).where(!inSlides),
		newMistake("never-minus-one", never, rushSolver{neverMinusOne: true}).shownBy(never, neverSaysNone),
		newMistake("late-goal-test", "Tests the goal only after a move", rushSolver{lateGoal: true}),
		newMistake("counts-slides", "Counts slides", rushSolver{searchesSlides: true, countsSlides: true}).where(!inSlides),
		newMistake("drives-off", "Vehicles may drive off the board", rushSolver{drivesOff: true}),
		newMistake("depth-first", "Depth-first search", rushSolver{depthFirst: true}).shownBy(notShortest, wanders),
		depth.ofKind(fixedDepth).shownBy(givesUp, stopsEarly).testedWhere(!st.Homework() && slices.Contains(lots, model.Rush.Variant())),
		newMistake("slow-visited-set", "The visited set is a list, and too slow", rushSolver{listVisited: true}).shownBy("", unseen).
			testedWhere(!st.Homework() && someLot(func(v model.Variant) bool { return v.Rows*v.Cols >= 6*6 })),
		newMistake("drives-out", "x takes one more step, through the exit", rushSolver{drivesOut: true}),
		newMistake("any-car-wins", "Any car at the exit wins", rushSolver{anyCarWins: true}),
		newMistake("short-player", "x is taken to be two squares long", rushSolver{misreads: shortPlayer}).ofFreedom(),
		newMistake("short-vehicles", "Vehicles are taken to be at most three long", rushSolver{misreads: atMost(3)}).ofKind(short).ofFreedom().testedWhere(longerThan(4)),
		newMistake("o-is-empty", "The letter o is taken for an empty square", rushSolver{misreads: overlooks("o")}).
			testedWhere(!st.Conventional || !st.Headed() || someLot(func(v model.Variant) bool { return v.Rows*v.Cols > 6*7 })),
		newMistake("at-most-four", "Vehicles are taken to be at most four long", rushSolver{misreads: atMost(4)}).ofKind(short).ofFreedom().testedWhere(longerThan(5)),
		newMistake("at-most-five", "Vehicles are taken to be at most five long", rushSolver{misreads: atMost(5)}).ofKind(short).ofFreedom().testedWhere(longerThan(5)),
		newMistake("any-row-wins", "Any row's right edge is taken for the exit", rushSolver{anyRowWins: true}).ofFreedom().where(!st.Headed()),
		newMistake("flat-player", "x is taken to be horizontal", rushSolver{misreads: flatPlayer}).ofFreedom().where(!st.Headed()),
		newMistake("upright-wins", "An upright x wins on the exit's square", rushSolver{uprightWins: true}).ofFreedom().where(!st.Headed()),
		newMistake("stops-at-gap", "Vehicles after a skipped letter never move", rushSolver{stopsAtGap: true}).ofFreedom(),
		newMistake("letters-end-at-x", "The letters y and z are not read", rushSolver{misreads: overlooks("yz")}).ofFreedom(),

		newMistake("counts-steps", "Counts steps", rushSolver{searchesSteps: true, countsSteps: true}).where(inSlides),
		newMistake("fewest-steps", fewestSteps, rushSolver{searchesSteps: true}).shownBy(fewestSteps, takesFewest(model.Steps)).luckyWhere(shortestInBoth).where(inSlides),
		newMistake("slides-to-the-end", "A vehicle always slides as far as it can", rushSolver{toTheEnd: true}).where(inSlides),
		newMistake("jumps", "A slide may pass over other vehicles", rushSolver{jumps: true}).where(inSlides),
		newMistake("ignores-walls", "Walls are taken for empty squares", rushSolver{ignoresWalls: true}).where(st.Stated().Walls > 0),
		newMistake("assumes-size", "Every lot is taken to be the smallest size", rushSolver{assumesSize: smallest}).
			shownBy(oneLot, onlyOne(model.Variant.Size)).where(someLot(func(v model.Variant) bool { return v.Size() != smallest.Size() })),
		newMistake("assumes-exit", "Every lot is taken to have the first one's exit", rushSolver{assumesExit: &lots[0].Exit}).
			shownBy(oneLot, onlyOne(func(v model.Variant) string { return v.Exit.String() })).
			where(someLot(func(v model.Variant) bool { return v.Exit != lots[0].Exit })),
	}
}
