// Package solver finds shortest solutions and facts about the
// positions that a board can reach.
//
// Its functions are safe for concurrent use. They fail only for an unfinished
// board, an unknown metric or a cancelled context: a board with no solution is
// an answer. The methods of a [Limit] can also leave a large board undecided.
package solver
