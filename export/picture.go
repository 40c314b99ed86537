package export

import (
	"context"
	"fmt"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"

	"gridlock/internal/judge"
	"gridlock/internal/phrase"
	"gridlock/internal/safefile"
	"gridlock/internal/scene"
)

var (
	pngFormat = pictureFormat(PNG, (*job).writePNG)
	svgFormat = pictureFormat(SVG, (*job).writeSVG)

	pictureSettings = []*Setting{
		switchSetting("solution", "draw each move of the solution", func(o *Options) *bool { return &o.Solution }),
		switchSetting("bare", "leave out the name and count", func(o *Options) *bool { return &o.Bare }),
	}
)

func pictureFormat(f Format, write func(*job, context.Context) error) Description {
	return Description{
		Format: f, Title: "Pictures (" + strings.ToUpper(string(f)) + ")", About: "A picture of each puzzle: one file, or a folder for several.",
		Shape: FilePerPuzzle, Extension: "." + string(f), Settings: pictureSettings, write: write,
	}
}

// pixelWidth grows more slowly than a picture, so that a long solution stays a
// file that can be opened.
func pixelWidth(p scene.Picture) int { return int(320 * math.Sqrt(p.Width)) }

func (j *job) writePNG(ctx context.Context) error {
	var font fontCheck
	err := j.writePictures(ctx, func(w io.Writer, p scene.Picture) error {
		for _, c := range p.Captions {
			font.printable(c.Text)
		}
		return png.Encode(w, p.Image(pixelWidth(p)))
	})
	if err == nil {
		font.report(j)
	}
	return err
}

func (j *job) writeSVG(ctx context.Context) error { return j.writePictures(ctx, encodeSVG) }

func (j *job) writePictures(ctx context.Context, encode func(io.Writer, scene.Picture) error) error {
	extension := "." + string(j.Format)
	single := j.endsIn(string(j.Format))
	if single && len(j.pack.Puzzles) > 1 {
		return fmt.Errorf("%s holds one picture, and there are %d puzzles; name a folder instead", j.path, len(j.pack.Puzzles))
	}
	cards, err := j.cards(ctx)
	if err != nil {
		return err
	}
	files := make([]safefile.File, len(cards))
	for i, c := range cards {
		files[i] = safefile.File{Name: j.baseName(c.Puzzle, i) + extension, Fill: func(w io.Writer) error { return encode(w, j.picture(c)) }}
	}
	if single {
		return j.writeFile(ctx, files[0].Fill)
	}
	return j.writeFolder(ctx, files)
}

func (j *job) picture(c judge.Case) scene.Picture {
	p := scene.BoardPicture(c.Board, scene.Light)
	if j.Solution && len(c.Solution.Moves) > 0 {
		p = scene.SolutionPicture(c.Board, c.Solution.Moves, scene.Light)
	}
	p.Title = c.Title()
	if !j.Bare {
		p = p.Captioned(c.Title()+" · "+par(c), scene.Light)
	}
	return p
}

// cards solves the pack for showing. Unlike a judge, a picture takes any board.
func (j *job) cards(ctx context.Context) ([]judge.Case, error) {
	solved, _, err := judge.Solve(ctx, j.pack.Puzzles)
	cards := make([]judge.Case, len(j.pack.Puzzles))
	for i, p := range j.pack.Puzzles {
		cards[i] = judge.Case{Puzzle: p, Index: i}
	}
	for _, c := range solved {
		cards[c.Index] = c
	}
	return cards, err
}

func par(c judge.Case) string {
	switch {
	case c.Board.Finished() != nil:
		return "unfinished"
	case !c.Solution.Solvable:
		return "no solution"
	case c.Solution.Count() == 0:
		return "already solved"
	}
	return phrase.Moves(c.Board.Game(), "", c.Solution.Count())
}

// A fontCheck gathers the characters that could not be drawn, for one warning.
type fontCheck struct{ missing []rune }

func (f *fontCheck) printable(text string) string {
	printable, missing := scene.Printable(phrase.OneLine(text))
	f.missing = append(f.missing, missing...)
	return printable
}

func (f *fontCheck) report(j *job) {
	slices.Sort(f.missing)
	if missing := slices.Compact(f.missing); len(missing) > 0 {
		j.warnf(`the font has Latin, Greek and Cyrillic letters only, so %q is drawn as "?"`, string(missing[:min(len(missing), 20)]))
	}
}
