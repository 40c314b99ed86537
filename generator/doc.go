// Package generator searches for boards that take a chosen number of moves.
//
// For the judge's Lunar Lockout board, with one pod, no gaps and moves counted in slides, it
// draws from a table of every position. If it returns fewer such puzzles than were asked for,
// no more exist. Every other request, Lunar Lockout in runs included, is searched by simulated
// annealing until the context ends, so give it a deadline.
//
// A seed gives the same puzzles within one release, with any number of jobs.
package generator
