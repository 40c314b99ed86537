// Package editor is Gridlock's window. Its widgets draw a document and forward
// input to it; they know no rules.
//
// It needs neither cgo nor a display: the app and the file choosers come from
// the caller.
package editor
