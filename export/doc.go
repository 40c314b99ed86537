// Package export writes packs as playable pages, level data, print, pictures, and
// tests or whole packages for judges.
//
// An export appears whole or not at all, and the same pack gives the same bytes. Only
// the pictures in it may differ slightly from one kind of processor to another.
package export
