// Notices prints the licences of the code and fonts in Gridlock, as it would be built
// for the GOOS and CGO_ENABLED that are its arguments. The usual tools stop at each module's
// own licence, and so miss fonts and bundled C.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/image/font/sfnt"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: notices GOOS CGO_ENABLED")
	}
	if err := write(os.Stdout, os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

// A goPackage is a package as "go list" describes it.
type goPackage struct {
	ImportPath, Dir, Root string
	Standard              bool
	EmbedFiles            []string
	Module                *struct {
		Path, Version, Dir string
		Main               bool
	}
}

func write(w io.Writer, goos, cgo string) error {
	list := exec.Command("go", "list", "-deps", "-json", "gridlock")
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+goos, "CGO_ENABLED="+cgo), os.Stderr
	out, err := list.Output()
	if err != nil {
		return err
	}
	n := notices{seen: map[string]bool{}}
	n.WriteString("Gridlock includes the code and fonts below, each under its own terms.\n")
	for packages := json.NewDecoder(bytes.NewReader(out)); packages.More(); {
		var p goPackage
		if err := packages.Decode(&p); err != nil {
			return err
		}
		if err := n.addPackage(p); err != nil {
			return err
		}
	}
	_, err = io.WriteString(w, n.String())
	return err
}

type notices struct {
	strings.Builder
	seen map[string]bool
}

var licenceFile = regexp.MustCompile(`(?i)(^|/)(un)?(licen[cs]e|copying|notice)([_.-][\w-]+)?(\.txt|\.md)?$|gofont/ttfs/README$`)

func (n *notices) addPackage(p goPackage) error {
	if p.ImportPath == "runtime" {
		return n.addFile("The Go runtime and standard library", filepath.Join(p.Root, "LICENSE"))
	} else if p.Standard || p.Module.Main {
		return nil
	}
	title := func(path string) string {
		return p.Module.Path + " " + p.Module.Version + ": " + filepath.ToSlash(strings.TrimPrefix(path, p.Module.Dir)[1:])
	}
	found := false
	err := filepath.WalkDir(p.Module.Dir, func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() && !mayHoldLicence(path, p.Dir) {
			return cmp.Or(err, fs.SkipDir)
		} else if d.IsDir() || filepath.Ext(path) == ".go" || !licenceFile.MatchString(filepath.ToSlash(path)) {
			return nil
		}
		found = true
		return n.addFile(title(path), path)
	})
	if err == nil && !found {
		err = fmt.Errorf("%s has no licence", p.Module.Path)
	}
	for _, name := range p.EmbedFiles {
		if path := filepath.Join(p.Dir, name); filepath.Ext(name) == ".ttf" || filepath.Ext(name) == ".otf" {
			err = errors.Join(err, n.addFont(title(path), path))
		}
	}
	return err
}

// mayHoldLicence reports whether a folder is a parent of the package, or holds data that the package bundles.
func mayHoldLicence(folder, pkg string) bool {
	within := func(inner, outer string) bool { return strings.HasPrefix(inner+"/", outer+"/") }
	code, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	isData := code == nil && filepath.Base(folder) != "testdata" || filepath.Base(folder) == "glfw"
	return within(pkg, folder) || isData && (within(folder, pkg) || filepath.Base(folder) == "ttfs")
}

func (n *notices) add(title, text string) {
	fmt.Fprintf(n, "\n%[1]s\n%[2]s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 78), title, strings.TrimSpace(text))
}

func (n *notices) addFile(title, path string) error {
	if n.seen[path] {
		return nil
	}
	text, err := os.ReadFile(path)
	n.seen[path] = true
	n.add(title, string(text))
	return err
}

// addFont adds the copyright and licence from a font's name table.
func (n *notices) addFont(title, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return fmt.Errorf("%s: %w", title, err)
	}
	var text string
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDDesigner, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if line, err := font.Name(nil, id); err == nil {
			text += line + "\n"
		}
	}
	n.add(title, text)
	return nil
}
