//go:build cgo && !nogui && (windows || darwin)

package desktop

func startNextChooserIn(string) {}

func checkDisplay() error { return nil }
