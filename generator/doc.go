// Package generator searches for boards that take a chosen number of moves.
//
// The judge's Lunar Lockout board, with one pod and no gaps, is small enough to measure whole. If
// fewer such puzzles come back than were asked for, no more exist. Every other board of either
// game is searched by simulated annealing until the context ends, so give it a deadline.
package generator
