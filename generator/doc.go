// Package generator searches for boards that take a chosen number of moves.
//
// Lunar Lockout is small enough to measure whole, so its answers are exact: if
// fewer puzzles come back than were asked for, no more exist. Rush Hour is
// searched by simulated annealing until the context ends, so give it a deadline.
package generator
