//go:build cgo && !nogui && (windows || darwin)

package desktop

func startNextChooserIn(string) {}

func finishChooser() {}

func checkDisplay() error { return nil }
