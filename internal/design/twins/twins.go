// Package twins finds the puzzles that look or play so alike that a player would think them the same.
package twins

import (
	"context"
	"hash/maphash"
	"math/bits"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/pergame"
	"gridlock/internal/design/analysis"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// MostPuzzles is the largest pack in which every pair is compared.
const MostPuzzles = 10_000

// A Likeness is what a player would remember of a puzzle: how it plays and how it
// looks. Two with much of either in common are twins.
type Likeness struct {
	variant  model.Variant
	resemble func(a, b *Likeness) Resemblance
	// In Rush Hour these are the slides and the vehicles. In Lunar Lockout they are
	// the solution's positions, last first, and the board with each piece removed in turn.
	plays, looks traits
	// slides has the solution's slides, once for each way that the board can be turned. It is nil if they are too few to overlap.
	slides    [][]uint64
	undecided bool // the board was too large to solve, so plays is empty
}

// Traits are hashes, with a Bloom filter that quickly rules out most pairs.
type traits struct {
	list   []uint64
	digest [4]uint64
}

var traitSeed = maphash.MakeSeed()

// add gives each repeat of a trait its own bit in the digest.
func add[T comparable](t *traits, trait T) {
	hash := maphash.Comparable(traitSeed, trait)
	bit := hash + 97*uint64(lists.Count(t.list, func(earlier uint64) bool { return earlier == hash }))
	t.list = append(t.list, hash)
	t.digest[bit/64%4] |= 1 << (bit % 64)
}

// mostShared is never less than the number of traits that both have.
func (t *traits) mostShared(other *traits) int {
	lacking := 0
	for i, word := range t.digest {
		lacking += bits.OnesCount64(word &^ other.digest[i])
	}
	return len(t.list) - lacking
}

// LikenessOf uses a board's shortest solution in slides. A board that is too large to solve is
// compared by its looks only, and an unfinished board has no twins.
func LikenessOf(ctx context.Context, a analysis.Analysis) *Likeness {
	b, a := a.Board, a.CountedIn(ctx, model.Slides, analysis.OneOfMany)
	l := &Likeness{variant: b.Variant(), resemble: comparisons[b.Game()].resemble}
	l.undecided = a.Status == analysis.Undecided
	if b.Finished() == nil {
		comparisons[b.Game()].describe(l, b, a.Solution.Moves)
	}
	return l
}

type comparison struct {
	describe func(l *Likeness, b model.Board, slides []model.Move)
	resemble func(a, b *Likeness) Resemblance
}

var comparisons = pergame.Table(map[model.Game]comparison{
	model.Lunar: {describeLunar, resembleInLunar},
	model.Rush:  {describeRush, resembleInRush},
})

// Likenesses calls LikenessOf for each board, in parallel.
func Likenesses(ctx context.Context, boards []model.Board) []*Likeness {
	all := make([]*Likeness, len(boards))
	parallel.Each(ctx, len(all), func(i int) { all[i] = LikenessOf(ctx, analysis.Unsearched(boards[i], model.Slides)) })
	return all
}

func describeRush(l *Likeness, b model.Board, slides []model.Move) {
	type slide struct {
		lane, length int
		direction    model.Direction
	}
	for _, m := range slides {
		p, _ := b.Piece(m.Piece)
		lane, _ := lot.LaneOf(p)
		add(&l.plays, slide{lane, p.Length, m.Direction})
	}
	if len(slides) >= fewestInRush {
		l.slides = [][]uint64{l.plays.list}
	}
	for _, p := range b.Pieces() {
		if b.Role(p) != model.Wall {
			p.Letter = 0
			add(&l.looks, p)
		}
	}
}

func describeLunar(l *Likeness, b model.Board, slides []model.Move) {
	type lacking struct {
		rest model.Board
		role model.Role
	}
	for _, p := range b.Pieces() {
		add(&l.looks, lacking{b.Without(p).Canonical(), b.Role(p)})
	}
	positions := moves.Positions(b, slides)
	for _, position := range positions[:len(slides)] {
		add(&l.plays, position.Canonical())
	}
	if slices.Reverse(l.plays.list); len(slides) >= fewestInLunar {
		l.slides = turnedSlides(positions, slides)
	}
}

// A Resemblance is why two puzzles are twins.
type Resemblance string

const (
	Unlike    Resemblance = ""
	PlayAlike Resemblance = "play alike"
	LookAlike Resemblance = "look alike"
)

// Resembles compares two puzzles. A nil Likeness has no twins.
func (l *Likeness) Resembles(other *Likeness) Resemblance {
	if l == nil || other == nil || l.variant != other.variant {
		return Unlike
	}
	return l.resemble(l, other)
}

func resembleInRush(a, b *Likeness) Resemblance {
	enough := func(tenths int, s, t *traits, shared func(s, t []uint64) int) bool {
		needed := (tenths*max(len(s.list), len(t.list)) + 9) / 10
		return needed > 0 && min(s.mostShared(t), len(t.list)) >= needed && shared(s.list, t.list) >= needed
	}
	switch {
	case enough(7, &a.plays, &b.plays, longestCommonSubsequence):
		return PlayAlike
	case enough(8, &a.looks, &b.looks, inBoth):
		return LookAlike
	}
	return Unlike
}

func resembleInLunar(a, b *Likeness) Resemblance {
	// Both solutions are shortest, so a position has as many slides left in either.
	shorter := min(len(a.plays.list), len(b.plays.list))
	for left := max((shorter+1)/2, 1); left <= shorter; left++ {
		if a.plays.list[left-1] == b.plays.list[left-1] {
			return PlayAlike
		}
	}
	if len(a.looks.list) == len(b.looks.list) && a.looks.mostShared(&b.looks) > 0 && inBoth(a.looks.list, b.looks.list) > 0 {
		return LookAlike
	}
	return Unlike
}

func inBoth(a, b []uint64) int {
	return lists.Count(a, func(trait uint64) bool { return slices.Contains(b, trait) })
}

func longestCommonSubsequence(a, b []uint64) int {
	row := append(make([]int, 0, 128), make([]int, len(b)+1)...)
	for _, x := range a {
		diagonal := 0
		for j, y := range b {
			longest := max(row[j], row[j+1])
			if x == y {
				longest = diagonal + 1
			}
			diagonal, row[j+1] = row[j+1], longest
		}
	}
	return row[len(b)]
}

// Of lists the indexes of the twins of all[one].
func Of(all []*Likeness, one int) []int {
	alike := lists.Where(all, func(other *Likeness) bool { return all[one].Resembles(other) != Unlike })
	return slices.DeleteFunc(alike, func(i int) bool { return i == one })
}

// Thin lists the indexes to drop so that no twins are left. Earlier ones are kept
// first.
func Thin(all []*Likeness) (dropped []int) {
	var kept []*Likeness
	for i, l := range all {
		if l.IsAmong(kept) {
			dropped = append(dropped, i)
		} else {
			kept = append(kept, l)
		}
	}
	return dropped
}

// IsAmong reports whether l has a twin among others.
func (l *Likeness) IsAmong(others []*Likeness) bool {
	return slices.ContainsFunc(others, func(other *Likeness) bool { return l.Resembles(other) != Unlike })
}

// Count gives each puzzle's number of twins. It is -1, for unknown, if none was found but a board
// in one of the comparisons was too large to solve. If ctx ends, the counts are incomplete.
func Count(ctx context.Context, all []*Likeness) []int {
	counts, unsure := make([]int, len(all)), make([]bool, len(all))
	for i := 0; i < len(all) && ctx.Err() == nil; i++ {
		for j, earlier := range all[:i] {
			if all[i].Resembles(earlier) != Unlike {
				counts[i]++
				counts[j]++
			} else if all[i].variant == earlier.variant && (all[i].undecided || earlier.undecided) {
				unsure[i], unsure[j] = true, true
			}
		}
	}
	for i := range counts {
		if counts[i] == 0 && unsure[i] {
			counts[i] = -1
		}
	}
	return counts
}
