package exporting

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridlock/editor/internal/widgets"
	"gridlock/export"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

// export writes the pack in the background. On success it runs then, or reports the export if then is nil.
func (x *Exports) export(path string, pack model.Pack, opts export.Options, then widgets.Action) {
	x.shell.RunTask("Exporting", func(ctx context.Context, _ widgets.Progress) func() {
		var warnings []string
		opts.Warn = func(message string) { warnings = append(warnings, phrase.Sentence(message)) }
		answers := []widgets.Answer{widgets.Close}
		opts.Weak = func(message string) {
			warnings = append(warnings, widgets.Named(message)+"\nAdd the missing cases, and then export again.\n")
			answers = append(answers, widgets.Reply("Add cases that catch the rest", x.strengthen))
		}
		err := export.Write(ctx, path, pack, opts)
		return func() {
			done := fmt.Sprintf("Exported %s to %s.", phrase.Count(len(pack.Puzzles), "puzzle"), path)
			if opts.Format == export.Statement {
				done = "Exported the statement, with no secret case, to " + path + "."
			}
			if refused, ok := errors.AsType[*export.RefusedError](err); ok {
				x.OfferToLeaveOut(refused.Puzzles, pack.Puzzles, func(rest []model.Puzzle) {
					pack.Puzzles = rest
					x.export(path, pack, opts, then)
				})
			} else if errors.Is(err, fs.ErrExist) && !opts.Overwrite {
				opts.Overwrite = true
				x.shell.Ask("Replace it?", phrase.Sentence(err.Error()), widgets.Cancel, widgets.Answer{Label: "Replace", Then: func() { x.export(path, pack, opts, then) }})
			} else if err != nil {
				x.shell.ShowError("Nothing was exported", err)
			} else if then != nil {
				x.shell.Do(then)
			} else if x.shell.Status.Tell(done); len(warnings) > 0 {
				x.shell.Ask("Exported", done+"\n\n"+strings.TrimSpace(strings.Join(warnings, "\n")), answers...)
			}
		}
	})
}

// OfferToLeaveOut lists the puzzles that a format cannot hold. If the user agrees, it calls then with the others.
func (x *Exports) OfferToLeaveOut(refused []export.Refusal, puzzles []model.Puzzle, then func(rest []model.Puzzle)) {
	rest := slices.Clone(puzzles)
	for _, r := range refused {
		rest[r.Index] = model.Puzzle{}
	}
	answers := []widgets.Answer{widgets.Cancel}
	rest = slices.DeleteFunc(rest, func(p model.Puzzle) bool { return p == model.Puzzle{} })
	if len(rest) > 0 {
		answers = append(answers, widgets.Reply("Continue without them", func() { then(rest) }))
	}
	x.shell.Ask(phrase.Count(len(refused), "puzzle")+" cannot be used", byReason(refused), answers...)
}

// byReason lists each reason once, followed by the puzzles that it applies to.
func byReason(refusals []export.Refusal) string {
	const most = 40
	var paragraphs []string
	for _, alike := range lists.GroupBy(refusals, func(r export.Refusal) string { return r.Reason.Error() }) {
		listed := lists.Map(alike, func(r export.Refusal) string { return phrase.Excerpt(phrase.Where(r.Puzzle, r.Index)) })
		paragraphs = append(paragraphs, phrase.Sentence(alike[0].Reason.Error())+"\n"+phrase.First(listed, most))
	}
	return strings.Join(paragraphs, "\n\n")
}

// PlayInBrowser opens the puzzles in view as a playable page. The file has the same path each time, so that the
// browser keeps the player's progress.
func (x *Exports) PlayInBrowser() error {
	folder, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	path := filepath.Join(folder, "gridlock", x.parts.File.FileName("levels")+".html")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	x.export(path, x.parts.Pack.Excerpt(x.parts.Listing.IDs()), export.Options{Format: export.HTML, Overwrite: true}, func() error {
		return x.shell.App.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")})
	})
	return nil
}
