// Package solver finds shortest solutions by breadth-first search, and facts
// about the positions that a board can reach.
//
// Its functions are safe for concurrent use. They fail only for an unfinished
// board, an unknown metric or a cancelled context: a board with no solution is
// an answer.
package solver
