// Package editor is Gridlock's window. Its widgets draw the editor's state and forward
// input to it; they know no rules.
//
// It needs neither cgo nor a display: the app and the file choosers come from
// the caller.
package editor
