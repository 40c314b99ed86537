package export

import (
	"archive/zip"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/model"
)

func (j *job) endsIn(extension string) bool {
	return strings.EqualFold(filepath.Ext(j.path), "."+extension)
}

// checkPath refuses a name with another format's extension, so that an export never replaces a pack.
func (j *job) checkPath() error {
	misnamed := model.IsPack(j.path)
	for _, other := range []Format{Judge, Kattis, CodinGame, PNG, SVG, PDF} { // not the newer formats, whose names existing scripts may use as extensions
		misnamed = misnamed || other != j.Format && j.endsIn(string(other))
	}
	if misnamed {
		return fmt.Errorf("%s has the extension of a format other than %s; choose another name", j.path, j.Format)
	}
	return nil
}

// writeSingle writes a format that is one file, or a zip that holds it.
func (j *job) writeSingle(ctx context.Context, extension string, fill func(io.Writer) error) error {
	if !j.endsIn("zip") {
		return j.writeFile(ctx, fill)
	}
	name := filepath.Base(j.path[:len(j.path)-len(".zip")])
	if j.Final && j.Format == HTML {
		name = "index" // which is what games sites look for
	}
	return j.writeZip(ctx, []safefile.File{{Name: strings.TrimSuffix(name, extension) + extension, Fill: fill}})
}

func (j *job) writeFile(ctx context.Context, fill func(io.Writer) error) error {
	if os.IsPathSeparator(j.path[len(j.path)-1]) {
		return fmt.Errorf("cannot write %s: this format is one file; name a file", j.path)
	}
	if info, err := os.Lstat(j.path); err == nil && !info.IsDir() && !j.Overwrite {
		return &safefile.ExistsError{Path: j.path, What: "already exists"}
	}
	return safefile.Write(j.path, func(w io.Writer) error {
		if err := fill(w); err != nil {
			return err
		}
		return ctx.Err()
	})
}

func (j *job) writeFolder(ctx context.Context, files []safefile.File) error {
	if j.endsIn("zip") {
		return j.writeZip(ctx, files)
	}
	changed, err := safefile.WriteFolder(ctx, j.path, j.manifestName(), files, j.Overwrite)
	if err == nil && len(changed.Kept) > 0 {
		j.warnf("kept %s from an earlier export, because it has been edited since", phrase.List(changed.Kept))
	}
	if err == nil && len(changed.Replaced) > 0 {
		j.warnf("replaced %s, which had been edited since the last export", phrase.List(changed.Replaced))
	}
	return err
}

// manifestName is the file that lists what an export wrote. Each format has its
// own, so that pictures can share a folder with cases.
func (j *job) manifestName() string {
	name := "gridlock-" + string(j.Format) + ".sha256"
	if j.Format == Kattis || j.Format == Polygon || j.Format == Gradescope {
		return name // a package has no hidden files, which verifyproblem refuses
	}
	return "." + name
}

func textFile(name, text string) safefile.File {
	return safefile.File{Name: name, Fill: safefile.Bytes([]byte(text))}
}

// writeZip puts the files at the root, with no folder around them, as judges want.
func (j *job) writeZip(ctx context.Context, files []safefile.File) error {
	return j.writeFile(ctx, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, f := range files {
			header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: fixedDate}
			header.SetMode(f.Mode() &^ 0o022)
			entry, err := archive.CreateHeader(header)
			if err != nil {
				return err
			}
			if err := f.Fill(entry); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}

// fixedDate replaces the current time, so that the same pack gives the same bytes.
var fixedDate = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
