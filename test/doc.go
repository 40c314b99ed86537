// Package test holds the tests of the whole program: its layers, its releases, the
// manual's examples, the real window and other platforms.
package test
