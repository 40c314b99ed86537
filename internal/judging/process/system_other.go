//go:build !linux

package process

// Only Linux can limit the files of another process.
func limitFiles(int) {}
