// Package model states the rules of Lunar Lockout and Rush Hour, and reads and
// writes their boards and pack files.
//
// A [Board] is an immutable value: it can be compared with ==, used as a map
// key and shared between goroutines. Every Board is valid, though it may be
// unfinished (see [Board.Finished]) or have no solution.
package model
