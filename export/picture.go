package export

import (
	"context"
	"fmt"
	"image/png"
	"io"
	"math"

	"gridlock/internal/base/safefile"
	"gridlock/internal/design/explain"
	"gridlock/internal/design/scene"
)

// pixelWidth grows with the square root of a picture's width, so that a long solution
// does not make an image too large to open.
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

func (j *job) picture(c card) scene.Picture {
	p := scene.BoardPicture(c.Board, scene.Light)
	if j.Solution && len(c.solution.Moves) > 0 {
		p = scene.SolutionPicture(c.Board, explain.InOrder(c.solution).Moves, scene.Light)
	}
	p.Title = c.title()
	if !j.Bare {
		p = p.Captioned(c.title()+" · "+c.par(), scene.Light)
	}
	return p
}
