package safefile

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
)

// A manifest maps lines, each a file's SHA-256 and its slash-separated name, to those
// names. A file is ours only while its contents still match.
type manifest map[string]string

func entry(name string, sum []byte) string { return fmt.Sprintf("%x  %s", sum, name) }

func readManifest(path string) manifest {
	m := manifest{}
	text, _ := os.ReadFile(path) // without one, nothing is ours
	for line := range strings.Lines(string(text)) {
		line = strings.TrimRight(line, "\r\n")
		if _, name, ok := strings.Cut(line, "  "); ok && filepath.IsLocal(name) {
			m[line] = name
		}
	}
	return m
}

func (m manifest) write(w io.Writer) error {
	_, err := io.WriteString(w, strings.Join(slices.Sorted(maps.Keys(m)), "\n")+"\n")
	return err
}

// owns reports whether a file in folder is one that we wrote, unchanged and not
// behind a link.
func (m manifest) owns(folder, name string) bool {
	path := filepath.Join(folder, name)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || resolve(path) != path {
		return false
	}
	data, err := os.ReadFile(path)
	sum := sha256.Sum256(data)
	return err == nil && m[entry(name, sum[:])] == name
}

// NotOurs returns the names that exist in a folder and are not unchanged files from the
// last [WriteFolder].
func NotOurs(path, listName string, names []string) []string {
	folder, _ := filepath.Abs(path) // if that fails, so will the write
	folder = resolve(folder)
	ours := readManifest(filepath.Join(folder, listName))
	return lists.Filter(names, func(name string) bool {
		_, err := os.Lstat(filepath.Join(folder, name))
		return err == nil && !ours.owns(folder, name)
	})
}
