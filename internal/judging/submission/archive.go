package submission

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"gridlock/internal/base/safefile"
)

// A file is one on disk or in a zip.
type file struct {
	name  string // slash-separated
	open  func() (io.ReadCloser, error)
	fault error // in place of open, for what could not be listed
}

var otherArchive = regexp.MustCompile(`(?i)\.(rar|7z|tgz|tar(\.\w+)?)$`)

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// isClutter reports what systems and tools leave beside a student's own work.
var isClutter = regexp.MustCompile(MainClues.Clutter).MatchString

// filesOnDisk lists what is in and below a folder. A link below it is not followed.
func filesOnDisk(parent, name string) (files []file) {
	_ = fs.WalkDir(os.DirFS(filepath.Join(parent, name)), ".", func(inner string, d fs.DirEntry, err error) error {
		inner = path.Join(name, inner)
		switch {
		case inner != name && isClutter(path.Base(inner)):
			if d.IsDir() {
				return fs.SkipDir
			}
		case err != nil:
			files = append(files, file{name: inner, fault: err})
		case d.Type().IsRegular():
			files = append(files, onDisk(parent, inner))
		}
		if len(files) > maxFiles {
			return fs.SkipAll
		}
		return nil
	})
	return files
}

func onDisk(parent, name string) file {
	return file{name: name, open: func() (io.ReadCloser, error) { return os.Open(filepath.Join(parent, name)) }}
}

// filesInZip uses the zip's own list, since its [fs.FS] hides names that are not UTF-8.
func filesInZip(archive *zip.Reader) (files []file) {
	for _, f := range archive.File {
		name := strings.ReplaceAll(f.Name, `\`, "/")
		if !utf8.ValidString(name) {
			name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a mapping
		}
		if f.Mode().IsRegular() && !strings.HasSuffix(name, "/") && !slices.ContainsFunc(strings.Split(name, "/"), isClutter) {
			files = append(files, file{name: strings.TrimPrefix(name, "./"), open: f.Open})
		}
	}
	return files
}

// What one submission may hold.
const (
	maxFiles   = 10_000
	maxSource  = 16 << 20
	maxZipped  = 64 << 20
	maxData    = 64 << 20
	maxNesting = 3
)

// An unpacker reads the files of one submission into memory, within bounds.
type unpacker struct {
	sources                     []source
	passedOver                  []string          // the files that are not source
	given                       map[string][]byte // every file unchanged
	unopened                    error             // why an archive was skipped; it matters only if there is no source
	files, source, zipped, data int               // so far
}

func (u *unpacker) unpack(files []file, folder string, depth int) error {
	u.files += len(files)
	if u.files > maxFiles {
		return errors.New("it has more than 10,000 files")
	}
	for _, f := range files {
		var err error
		switch language := languageOf(f.name); {
		case f.fault != nil:
			err = f.fault
		case path.IsAbs(f.name) || slices.Contains(strings.Split(f.name, "/"), ".."):
			err = errors.New("the path points outside the submission's folder")
		case isZip(f.name):
			err = u.unzip(f, folder, depth)
		case otherArchive.MatchString(f.name):
			u.unopened = fmt.Errorf("%s is an archive that Gridlock cannot open; unpack it, or ask for a zip", f.name)
		case language != nil:
			var data []byte
			data, err = readWithin(f, &u.source, maxSource, "the source files total more than 16 MiB")
			u.sources = append(u.sources, newSource(path.Join(folder, f.name), data, language))
			u.given[path.Join(folder, f.name)] = data
		default:
			u.given[path.Join(folder, f.name)], err = readWithin(f, &u.data, maxData, "the data files total more than 64 MiB")
			u.passedOver = append(u.passedOver, path.Join(folder, f.name))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", f.name, safefile.Cause(err))
		}
	}
	return nil
}

func (u *unpacker) unzip(f file, folder string, depth int) error {
	if depth == maxNesting {
		return errors.New("the zips are nested more than 3 deep")
	}
	data, err := readWithin(f, &u.zipped, maxZipped, "the zips total more than 64 MiB")
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		u.unopened = &Fault{Reason: fmt.Sprintf("%s: it is damaged, or is not a zip (%v)", f.name, err)}
		return nil
	}
	return u.unpack(filesInZip(archive), path.Join(folder, strings.TrimSuffix(f.name, path.Ext(f.name))), depth+1)
}

func readWithin(f file, used *int, limit int, tooMuch string) ([]byte, error) {
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, int64(limit-*used)+1))
	*used += len(data)
	if *used > limit {
		return nil, errors.New(tooMuch)
	}
	return data, err
}
