// Package lists has the two functions on slices that the standard library lacks.
package lists

// Map returns f of each item, or nil if there are none.
func Map[T, U any](items []T, f func(T) U) (mapped []U) {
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
