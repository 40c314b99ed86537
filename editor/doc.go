// Package editor is Gridlock's window. Its widgets draw the editor's state and forward input to it; they contain
// no game rules.
//
// It needs neither cgo nor a display: the caller supplies the app and the file choosers.
package editor
