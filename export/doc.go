// Package export writes packs as judge test cases, judge packages, pictures and
// printable booklets.
//
// An export appears whole or not at all, and the same pack gives the same bytes.
package export
