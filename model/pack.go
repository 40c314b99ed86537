package model

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gridlock/internal/base/sides"
	"gridlock/model/internal/notation"
	"gridlock/model/internal/packfile"
)

// PackExtension ends the names of pack files.
const PackExtension = ".gridlock"

// IsPack reports whether a path is named as a pack file.
func IsPack(path string) bool { return strings.EqualFold(filepath.Ext(path), PackExtension) }

// MaxText is the length, in bytes, of the longest title, name or notes that a
// pack holds.
const MaxText = packfile.MaxText

// A Pack is an ordered set of puzzles, of any games.
type Pack struct {
	Title   string
	Puzzles []Puzzle
	// Metrics says how each game's puzzles are counted. See [Pack.Metric].
	Metrics map[Game]Metric
	// Conventional makes a judge's statement promise boards like the published ones:
	// letters without gaps, and in Rush Hour only cars and trucks, with x a car on its row.
	Conventional bool
	Problem      *Problem // the problem that the puzzles are test cases for; nil for the published problem

	tierStarts map[counting]TierStarts
	comments   *packfile.Comments
}

// A Puzzle is a board and what its designer says about it.
type Puzzle struct {
	Name   string
	Board  Board
	Notes  string
	Sample bool   // shown to contestants, rather than kept secret
	Source string // the file and line it was read from; not stored
	// StatedSlides is the count that a row of Fogleman's database gives for the board, or 0. It is not stored.
	StatedSlides int

	Caption string // for players, where Notes are the designer's own
	Chapter string // puzzles in a row with one name are a chapter
	Tags    Tags
	// Pinned is Board with only the pieces that the generator and the aids must
	// leave where they are, or the zero Board for none.
	Pinned   Board
	Plays    Plays
	Trick    Trick
	Versions Versions

	comments *packfile.Comments
}

// Metric is how the pack counts a game: the judge's way, unless it says otherwise.
func (p Pack) Metric(g Game) Metric { return g.Metric(p.Metrics[g]) }

func parseCounting(game, metric string) (c counting, err error) {
	if c.Game, err = ParseGame(game); err == nil {
		c.Metric, err = parseChoice(c.Title()+" metric", metric, c.Variant().Metrics())
	}
	return c, err
}

func (p *Pack) readMetric(game, metric string) error {
	c, err := parseCounting(game, metric)
	if err != nil {
		return err
	}
	if p.Metrics == nil {
		p.Metrics = map[Game]Metric{}
	}
	p.Metrics[c.Game] = c.Metric
	return nil
}

// head uses the oldest format that can hold the pack, so that older releases can open it.
func (p Pack) head() packfile.Head {
	head := packfile.Head{Format: 1, Title: p.Title, Metrics: map[string]string{}, Conventional: p.Conventional, Problem: p.Problem.stored(), Comments: p.comments}
	for _, g := range Games() {
		if p.Metric(g) != g.Metric("") {
			head.Format, head.Metrics[string(g)] = 2, string(p.Metric(g))
		}
	}
	if p.Conventional {
		head.Format = 2
	}
	if p.Problem != nil {
		head.Format = 3
	}
	for c, starts := range p.tierStarts {
		head.Format = 3
		head.Tiers = append(head.Tiers, packfile.Tiers{Game: string(c.Game), Metric: string(c.Metric), Starts: starts[:]})
	}
	if p.Problem != nil && p.Problem.Credit != nil {
		head.Format = 4
	}
	for _, puzzle := range p.Puzzles {
		head.Format = max(head.Format, puzzle.format())
	}
	return head
}

func (p Puzzle) format() int {
	b := p.Board
	switch {
	case p.Trick != Trick{} || p.Versions != Versions{}:
		return 4
	case p.Caption != "", max(b.variant.Rows, b.variant.Cols) > sides.Caseless, b.Game() == Rush && strings.ContainsFunc(b.cells, unicode.IsUpper):
		return 3
	case !b.Standard() || p.Chapter != "" || p.Tags != Tags{} || len(p.pins()) > 0 || p.Plays != Plays{}:
		return 2
	}
	return 1
}

func (p Puzzle) checkText() error {
	return checkText(p.Name, p.Notes, p.Caption, p.Chapter, p.Tags.joined)
}

func checkText(texts ...string) error {
	if slices.ContainsFunc(texts, func(text string) bool { return len(text) > MaxText }) {
		return packfile.ErrLongText
	}
	return nil
}

// Write writes the pack file. It refuses a pack that could not be read back.
func (p Pack) Write(w io.Writer) error {
	if err := checkText(p.Title); err != nil {
		return err
	}
	if p.Problem != nil {
		if err := p.Problem.Check(); err != nil {
			return fmt.Errorf("the problem: %w", err)
		}
	}
	if len(p.Puzzles) > maxPackPuzzles {
		return errors.New("a pack holds at most 1,000,000 puzzles; split it")
	}
	out := bufio.NewWriter(w)
	head := p.head()
	size, _ := out.WriteString(head.Text())
	for i, puzzle := range p.Puzzles {
		table, err := puzzle.table()
		if err != nil {
			return fmt.Errorf("puzzle %d: %w", i+1, err)
		}
		size += len(table)
		if size > maxPackBytes {
			return errors.New("a pack file holds at most 256 MiB; split it")
		}
		out.WriteString(table) // Flush reports any failure
	}
	out.WriteString(head.End())
	return out.Flush()
}

func (p Puzzle) table() (string, error) {
	if p.Board.variant.Game == "" {
		return "", errors.New("it has no board")
	}
	if err := p.checkText(); err != nil {
		return "", err
	}
	entry := notation.Entry{Name: p.Name, Game: string(p.Board.Game()), Notes: p.Notes, Caption: p.Caption, Sample: p.Sample, Chapter: p.Chapter, Tags: p.Tags.List()}
	text := packfile.Table{Entry: entry, Board: p.Board.Grid(), Pins: p.pins(), Trick: p.Trick.String(), Versions: p.Versions.stored(), Plays: p.Plays.stored(), Comments: p.comments}.Text()
	if len(text) > packfile.MaxTable {
		return "", errors.New("it takes more than 2 MiB to store")
	}
	return text, nil
}
