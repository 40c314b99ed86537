// Package lists has the functions on slices that the standard library lacks.
package lists

import "slices"

// Map returns f of each item, or nil if there are none.
func Map[T, U any](items []T, f func(T) U) (mapped []U) {
	mapped = slices.Grow(mapped, len(items))
	for _, item := range items {
		mapped = append(mapped, f(item))
	}
	return mapped
}

// Filter returns a new slice of the items that are wanted, or nil if there are none.
func Filter[T any](items []T, wanted func(T) bool) (kept []T) {
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Count returns the number of items that are wanted.
func Count[T any](items []T, wanted func(T) bool) (n int) {
	for _, item := range items {
		if wanted(item) {
			n++
		}
	}
	return n
}

// Sum adds up f of each item.
func Sum[T any, N int | float32 | float64](items []T, f func(T) N) (sum N) {
	for _, item := range items {
		sum += f(item)
	}
	return sum
}

// Where returns the indexes of the items that are wanted.
func Where[T any](items []T, wanted func(T) bool) (indexes []int) {
	for i, item := range items {
		if wanted(item) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// GroupBy gives the items of each key together. Groups come in the order of their first items.
func GroupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	places := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := places[k]; !seen {
			places[k], groups = len(groups), append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], item)
	}
	return groups
}
