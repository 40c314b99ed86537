package export

import (
	"bytes"
	"encoding/xml"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

var update = flag.Bool("update", false, "print the pages in testdata again; look at them before you commit them")

// patches sums a page's shades over squares of about 2 mm, which hides how a version of Poppler smooths edges.
func patches(t *testing.T, picture []byte) map[image.Point]int {
	t.Helper()
	page, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	sums := map[image.Point]int{}
	for y := range page.Bounds().Dy() / 4 {
		for x := range page.Bounds().Dx() / 4 {
			sum := 0
			for i := range 16 {
				shade, _, _, _ := page.At(4*x+i%4, 4*y+i/4).RGBA()
				sum += int(shade >> 8)
			}
			sums[image.Pt(4*x, 4*y)] = sum
		}
	}
	return sums
}

func TestEachLayoutLooksAsApproved(t *testing.T) {
	pack := packOf(t, boardtest.LunarExample, boardtest.RushExample, boardtest.EmptyLots[2], walledLot)
	long := strings.Repeat("far too long ", 15)
	pack.Title, pack.Puzzles[0].Name, pack.Puzzles[0].Notes = "A title "+long, "A name "+long, "Move B."
	pack.Puzzles[1].Caption = strings.Repeat("Mind the gap. ", 40)
	for i := range pack.Puzzles {
		pack.Puzzles[i].Chapter = "Dawn"
	}
	for layout, pages := range map[string]int{"booklet": 2, "cards": 2, "worksheet": 1} {
		pdf, _ := write(t, "a.pdf", pack, Options{Format: PDF, Layout: layout, Author: "An author " + long, Hints: true})
		for page := 1; page <= pages; page++ {
			got, err := exec.Command("pdftoppm", "-png", "-gray", "-r", "50", "-singlefile", "-f", strconv.Itoa(page), pdf).Output()
			approved := filepath.Join("testdata", fmt.Sprintf("%s-%d.png", layout, page))
			if err == nil && *update {
				err = os.WriteFile(approved, got, 0o644)
			}
			if err != nil {
				t.Fatal(err)
			}
			sums := patches(t, got)
			for at, want := range patches(t, read(t, approved)) {
				if max(sums[at]-want, want-sums[at]) > 16*12 {
					t.Errorf("the page differs from %s at %v; if that is meant, run with -update", approved, at)
					break
				}
			}
		}
	}
}

// A word is one that pdftotext finds. Its edges are in points.
type word struct {
	Left   float64 `xml:"xMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Top    float64 `xml:"yMin,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Text   string  `xml:",chardata"`
}

// wordsByPage reads a PDF.
func wordsByPage(t *testing.T, path string) (pages [][]word) {
	t.Helper()
	out, err := exec.Command("pdftotext", "-bbox", path, "-").Output()
	var text struct {
		Pages []struct {
			Words []word `xml:"word"`
		} `xml:"body>doc>page"`
	}
	if err != nil || xml.Unmarshal(out, &text) != nil {
		t.Fatalf("cannot read %s: %v", path, err)
	}
	for _, page := range text.Pages {
		pages = append(pages, page.Words)
	}
	return pages
}

// wantLegible checks that the words of A4 pages keep off the paper's edges and off each other.
func wantLegible(t *testing.T, pages [][]word) {
	t.Helper()
	for page, words := range pages {
		for i, w := range words {
			overlaps := func(o word) bool {
				return min(w.Right, o.Right)-max(w.Left, o.Left) > 1 && min(w.Bottom, o.Bottom)-max(w.Top, o.Top) > 2
			}
			if w.Left < 42 || w.Right > 554 || w.Bottom > 820 || slices.ContainsFunc(words[:i], overlaps) {
				t.Fatalf("page %d: %+v is in the margin or on another word", page+1, w)
			}
		}
	}
}

func TestAStatementInPDFKeepsEachSampleOnOnePage(t *testing.T) {
	const samples = 6
	pack, _ := homework(t, model.Problem{Game: model.Rush}, append(slices.Clone(boardtest.EmptyLots),
		"aa..../....../....xx/....../....../......", "aa..../....../...xx./....../....../......", "aa..../....../..xx../....../....../......")...)
	for i := range samples {
		pack.Puzzles[i].Sample = true
	}
	p, err := (&job{pack: pack, Options: Options{Format: Polygon, TimeLimit: time.Second}}).newProblem(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	pdf, err := p.pdfStatement()
	if err != nil {
		t.Fatal(err)
	}
	pages := wordsByPage(t, filepath.Join(boardtest.Folder(t, map[string]string{"a.pdf": pdf}), "a.pdf"))
	wantLegible(t, pages)
	const pictureHeight = 45 * 72 / 25.4
	found := 0
	for _, words := range pages {
		free := 0.0 // below the last sample's picture
		for i, w := range words {
			if w.Text != "Sample" {
				continue
			}
			if words[i+1].Text != fmt.Sprint(found+1, ":") || w.Top < free || w.Bottom+pictureHeight > 800 {
				t.Errorf("sample %d is called %q, or its picture has no room at %v", found+1, words[i+1].Text, w.Top)
			}
			found, free = found+1, w.Bottom+pictureHeight
		}
	}
	if found != samples || len(pages) != 3 {
		t.Errorf("%d samples take %d pages", found, len(pages))
	}
}

func TestSolutionsGoOnToAnotherPage(t *testing.T) {
	path, _ := write(t, "a.pdf", packOf(t, slices.Repeat(boardtest.EmptyLots[1:2], 18)...), Options{Format: PDF, Title: "Park"})
	pages := wordsByPage(t, path)
	wantLegible(t, pages)
	var last []string
	for _, w := range pages[len(pages)-1] {
		last = append(last, w.Text)
	}
	if got := strings.Join(last, " "); got != "Park Puzzle 18 1 step x→1 5" {
		t.Errorf("the last page says %q", got)
	}
}

func TestAnSVGKeepsShadowsTransparent(t *testing.T) {
	path, _ := write(t, "a.svg", packOf(t, boardtest.EmptyLots[1]), Options{Format: SVG})
	if got := strings.Count(string(read(t, path)), "fill-opacity"); got != 1 {
		t.Errorf("%d shapes are transparent, and x has one shadow", got)
	}
}
