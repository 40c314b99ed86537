package mistake

import (
	"context"
	"math"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

func rushMistakes(st judge.Statement) []Mistake {
	const short, fewestSlides, fewestSteps, never = "Long vehicles are cut short", "Minimises slides, then prints steps", "Minimises steps, then prints slides", "Never answers -1"
	const oneLot = "The program assumes a size or an exit, and so solves only one kind of lot"
	lots, smallest, inSlides, onJudgesLot := st.Lots(), st.Smallest(), st.Metric() == model.Slides, slices.Contains(st.Lots(), model.Rush.Variant())
	noLot := func(is func(model.Variant) bool) bool { return !slices.ContainsFunc(lots, is) }
	longestSide := slices.Max(lists.Map(lots, func(v model.Variant) int { return max(v.Rows, v.Cols) }))
	largestArea := slices.Max(lists.Map(lots, func(v model.Variant) int { return v.Rows * v.Cols }))
	mostPositions := st.MostPositions(model.Rush.Variant()) // a depth limit is tested only if the longest lots are allowed
	stopsAt := func(id string, steps, slides, positions int) Mistake {
		depth := map[model.Metric]int{model.Steps: steps, model.Slides: slides}[st.Metric()]
		return Mistake{ID: id, Description: "The search stops at " + phrase.Moves(model.Rush, st.Metric(), depth), Limit: depth, program: rushSolver{depthLimit: depth},
			Kind: fixedDepth, symptom: stopsEarly, diagnosis: givesUp, untested: !onJudgesLot || mostPositions < positions}
	}
	const room = 16
	slideCap := slices.Max(lists.Map(lots, judge.LaneLength)) - 3 // one less than x can go
	return append([]Mistake{
		{ID: "never-backs-up", Description: "x never backs up", program: rushSolver{neverBacksUp: true}},
		{ID: "fewest-slides", Description: fewestSlides, program: rushSolver{searchesSlides: true}, impossible: inSlides,
			symptom: takesFewest(model.Slides), diagnosis: fewestSlides, couldPass: shortestInBoth},
		{ID: "never-minus-one", Description: never, program: rushSolver{neverMinusOne: true}, symptom: neverSaysNone, diagnosis: never},
		{ID: "late-goal-test", Description: "Tests the goal only after a move", program: rushSolver{lateGoal: true}},
		{ID: "counts-slides", Description: "Counts slides", program: rushSolver{searchesSlides: true, countsSlides: true}, impossible: inSlides},
		{ID: "drives-off", Description: "Vehicles may drive off the board", program: rushSolver{drivesOff: true}},
		{ID: "depth-first", Description: "Depth-first search", program: rushSolver{depthFirst: true}, symptom: givesLongerSolutions, diagnosis: notShortest},
		stopsAt("depth-limit", 64, 32, 4780),
		{ID: "slow-visited-set", Description: "The visited set is a list, and too slow", program: rushSolver{listVisited: true}, OnlySlow: true, rare: true, untested: st.Homework() || largestArea < 6*6},
		{ID: "drives-out", Description: "x takes one more step, through the exit", program: rushSolver{drivesOut: true}, badMoves: true},
		{ID: "any-car-wins", Description: "Any car at the exit wins", program: rushSolver{anyCarWins: true}},
		{ID: "short-player", Description: "x is assumed to be two squares long", program: rushSolver{misreads: shortPlayer}, untested: st.Conventional},
		{ID: "short-vehicles", Description: "Vehicles are assumed to be at most three long", program: rushSolver{misreads: atMost(3)}, Kind: short, untested: st.Conventional || longestSide <= 4},
		{ID: "o-is-empty", Description: "The letter o is read as an empty square", program: rushSolver{misreads: overlooks("o")}, untested: true},
		{ID: "at-most-four", Description: "Vehicles are assumed to be at most four long", program: rushSolver{misreads: atMost(4)}, Kind: short, untested: st.Conventional || longestSide <= 5},
		{ID: "at-most-five", Description: "Vehicles are assumed to be at most five long", program: rushSolver{misreads: atMost(5)}, Kind: short, untested: st.Conventional || longestSide <= 5},
		{ID: "any-row-wins", Description: "The right edge of any row counts as the exit", program: rushSolver{anyRowWins: true}, untested: st.Conventional, impossible: st.HasHeader()},
		{ID: "flat-player", Description: "x is assumed to be horizontal", program: rushSolver{misreads: flatPlayer}, untested: st.Conventional, impossible: st.HasHeader()},
		{ID: "upright-wins", Description: "A vertical x wins by covering the exit's square", program: rushSolver{uprightWins: true}, untested: st.Conventional, impossible: st.HasHeader()},
		{ID: "stops-at-gap", Description: "Vehicles after a skipped letter never move", program: rushSolver{stopsAtGap: true}, untested: st.Conventional},
		{ID: "letters-end-at-x", Description: "The letters y and z are not read", program: rushSolver{misreads: overlooks("yz")}, untested: st.Conventional},
		{ID: "counts-steps", Description: "Counts steps", program: rushSolver{searchesSteps: true, countsSteps: true}, impossible: !inSlides},
		{ID: "fewest-steps", Description: fewestSteps, program: rushSolver{searchesSteps: true}, impossible: !inSlides,
			symptom: takesFewest(model.Steps), diagnosis: fewestSteps, couldPass: shortestInBoth},
		{ID: "slides-to-the-end", Description: "A vehicle always slides as far as it can", program: rushSolver{toTheEnd: true}, impossible: !inSlides},
		{ID: "jumps", Description: "A slide may pass over other vehicles", program: rushSolver{jumps: true}, impossible: !inSlides},
		{ID: "ignores-walls", Description: "Walls are read as empty squares", program: rushSolver{ignoresWalls: true}, impossible: st.Stated().Walls == 0},
		{ID: "assumes-size", Description: "Every lot is assumed to be the smallest size", program: rushSolver{assumesSize: smallest}, diagnosis: oneLot,
			symptom: solvesOnlyOneKind(model.Variant.Size), impossible: noLot(func(v model.Variant) bool { return v.Size() != smallest.Size() })},
		{ID: "assumes-exit", Description: "Every lot is assumed to have the first lot's exit", program: rushSolver{assumesExit: &lots[0].Exit}, diagnosis: oneLot,
			symptom: solvesOnlyOneKind(func(v model.Variant) string { return v.Exit.String() }), impossible: noLot(func(v model.Variant) bool { return v.Exit != lots[0].Exit })},
		stopsAt("high-depth-limit", 90, 48, map[bool]int{true: 4780, false: 24_132}[inSlides]),
		{ID: "stops-one-short", Description: "x stops one square short of the exit", program: rushSolver{oneShort: true}, badMoves: true},
		{ID: "occupied-key", Description: "The visited set keeps only which squares are occupied", program: rushSolver{keeps: occupiedSquares},
			couldPass: findsShortest(rushSolver{keeps: occupiedSquares, lastFirst: true})},
		{ID: "sum-key", Description: "The visited set keeps only the sum of the vehicles' places", program: rushSolver{keeps: sumOfOffsets},
			couldPass: findsShortest(rushSolver{keeps: sumOfOffsets, lastFirst: true})},
		{ID: "two-bit-key", Description: "The visited set keeps each vehicle's place in two bits", program: rushSolver{keeps: twoBitsEach}, rare: true,
			couldPass: findsShortest(rushSolver{keeps: twoBitsEach, lastFirst: true}), untested: !onJudgesLot},
		{ID: "few-vehicles", Description: "There is room for only 16 vehicles", Limit: room, program: rushSolver{room: room}, impossible: largestArea/2 <= room},
		{ID: "car-behind-x", Description: "A car behind x is taken to mean -1", program: rushSolver{needsOwnLane: true}, untested: longestSide <= 4},
		{ID: "walls-move", Description: "Two walls side by side move as a car", program: rushSolver{wallsMove: true}, impossible: st.Stated().Walls < 2},
		{ID: "short-slides", Description: "A slide goes at most " + phrase.Count(slideCap, "square"), Limit: slideCap, program: rushSolver{slideCap: slideCap}, impossible: !inSlides},
	}, longerSearches(inSlides, onJudgesLot)...)
}

// longerSearches lists the searches that follow the rules, but may miss the shortest solution.
func longerSearches(inSlides, onJudgesLot bool) []Mistake {
	longer := func(id, description string, w rushSolver) Mistake {
		other := w
		other.lastFirst, other.depthFirst = true, w.heuristic != nil
		return missesShortest(id, description, w, other)
	}
	aStar := func(distance, blockers int) rushSolver {
		return rushSolver{heuristic: &heuristic{1, distance, blockers}}
	}
	rare := func(m Mistake) Mistake {
		m.rare, m.untested = true, !onJudgesLot
		return m
	}
	closes := longer("closes-on-push", "A* closes a position when it is pushed", rushSolver{heuristic: &heuristic{1, 0, 1}, closesOnPush: true})
	greedy := longer("greedy", greedy, rushSolver{heuristic: &heuristic{0, 1, 1}, closesOnPush: true})
	if inSlides {
		return []Mistake{greedy, rare(closes),
			longer("overestimates-blockers", "A* overestimates, with twice the blockers", aStar(0, 2)),
			longer("overestimates-distance", "A* overestimates, with the distance plus the blockers", aStar(1, 1))}
	}
	closes = longer(closes.ID, closes.Description, rushSolver{heuristic: &heuristic{1, 1, 1}, closesOnPush: true})
	closes.untested = true // in steps, it fails only by how it breaks ties
	byDistance := longer("overestimates-distance", "A* overestimates, with twice the distance plus the blockers", aStar(2, 1))
	byDistance.rare = true
	return []Mistake{greedy, closes, byDistance,
		rare(longer("overestimates-blockers", "A* overestimates, with twice the blockers, and closes on push", rushSolver{heuristic: &heuristic{1, 1, 2}, closesOnPush: true})),
		// In slides, these two are right.
		rare(longer("goal-on-push", "A search by cost, over slides, tests the goal when it pushes", rushSolver{heuristic: &heuristic{1, 0, 0}, searchesSlides: true, earlyGoal: true})),
		rare(longer("stops-at-clear-lane", "The search stops once the exit's lane is clear", rushSolver{clearLaneWins: true}))}
}

// shortestInBoth reports whether some solution has both the fewest slides and the fewest steps.
func shortestInBoth(ctx context.Context, b *trialBoard) bool {
	r := rushSolver{searchesSlides: true}.read(b.Solution)
	s, _ := solver.Solve(ctx, b.Board, model.Steps) // cheap beside the search that the wrong solver has just made
	seen := map[offsets]bool{}
	for steps := (map[offsets]int{{}: 0}); len(steps) > 0; { // the fewest steps to each position that takes so many slides
		fewest, next := math.MaxInt, map[offsets]int{}
		for o, n := range steps {
			seen[o] = true
			if r.solved(o) {
				fewest = min(fewest, n)
			}
		}
		if fewest < math.MaxInt {
			return fewest == s.Count()
		}
		for o, n := range steps {
			r.moves(o, func(m model.Move, after offsets) {
				if best, reached := next[after]; !seen[after] && (!reached || n+m.Distance < best) {
					next[after] = n + m.Distance
				}
			})
		}
		steps = next
	}
	return true
}
