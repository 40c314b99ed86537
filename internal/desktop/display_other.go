//go:build cgo && !nogui && (windows || darwin)

package desktop

func checkDisplay() error { return nil }
