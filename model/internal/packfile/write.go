package packfile

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/lists"
)

// A writer sets keys, each with its comments.
type writer struct {
	strings.Builder
	comments *Comments
	written  []string // the keys
}

// put writes a line for a key. With no line, its comments are still kept.
func (w *writer) put(path, line string) {
	w.written = append(w.written, path)
	w.WriteString(w.comments.get(place{path: path}))
	switch beside := w.comments.get(place{path, true}); {
	case line == "":
		w.WriteString(beside)
	case beside == "":
		w.WriteString(line + "\n")
	default:
		w.WriteString(line + " " + beside)
	}
}

// set writes a key, unless it has no value.
func (w *writer) set(path, value string) {
	if value != "" {
		value = path[strings.IndexByte(path, '.')+1:] + " = " + value
	}
	w.put(path, value)
}

// finish keeps the comments of keys that are now written another way, such as
// puzzles that were a list.
func (w *writer) finish() string {
	for _, path := range w.comments.paths() {
		if !slices.Contains(w.written, path) && path != endOfTable.path && path != endOfFile.path {
			w.put(path, "")
		}
	}
	return w.String() + w.comments.get(endOfTable)
}

// Text is the start of the file.
func (h Head) Text() string {
	w := writer{comments: h.Comments}
	w.set("format", strconv.Itoa(h.Format))
	w.set("title", quote(h.Title))
	metrics := lists.Map(slices.Sorted(maps.Keys(h.Metrics)), func(game string) string { return game + " = " + quote(h.Metrics[game]) })
	w.set("metrics", inlineTable(metrics))
	tiers := lists.Map(h.Tiers, func(t Tiers) string {
		return t.Game + "." + t.Metric + " = " + strings.ReplaceAll(fmt.Sprint(t.Starts), " ", ", ")
	})
	slices.Sort(tiers)
	w.set("tiers", inlineTable(tiers))
	w.set("conventional", valueIf(h.Conventional, "true"))
	if h.Problem != nil {
		h.Problem.write(&w)
	}
	return w.finish()
}

// End is what follows the last puzzle.
func (h Head) End() string {
	if end := strings.TrimRight(h.Comments.get(endOfFile), "\n"); end != "" {
		return "\n" + end + "\n"
	}
	return ""
}

// Text is the [[puzzle]] table, after a blank line.
func (t Table) Text() string {
	w := writer{comments: t.Comments}
	w.WriteByte('\n')
	w.put("puzzle", "[[puzzle]]")
	w.set("puzzle.name", quote(t.Name))
	w.set("puzzle.game", quote(t.Game))
	w.set("puzzle.sample", valueIf(t.Sample, "true"))
	w.set("puzzle.chapter", optional(t.Chapter))
	w.set("puzzle.tags", list(t.Tags))
	w.set("puzzle.pins", list(t.Pins))
	w.set("puzzle.caption", optional(t.Caption))
	w.set("puzzle.notes", optional(t.Notes))
	w.set("puzzle.board", "\"\"\"\n"+t.Board+`"""`)
	w.set("puzzle.trick", optional(t.Trick))
	w.set("puzzle.versions", strings.ReplaceAll(list(t.Versions), `", "`, "\",\n  \""))
	w.set("puzzle.plays", playList(t.Plays))
	return w.finish()
}

func list(words []string) string {
	quoted := lists.Map(words, quote)
	return valueIf(len(words) > 0, "["+strings.Join(quoted, ", ")+"]")
}

func inlineTable(pairs []string) string {
	return valueIf(pairs != nil, "{ "+strings.Join(pairs, ", ")+" }")
}

func valueIf(set bool, value string) string {
	if !set {
		return ""
	}
	return value
}

// TOML forbids DEL in a string, and our reader drops a byte-order mark at the start
// of a line. JSON's escapes are TOML's otherwise.
var escapeMore = strings.NewReplacer("\x7F", `\u007F`, "\uFEFF", `\uFEFF`)

// escape writes s as the inside of a one-line TOML string.
func escape(s string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(strings.ToValidUTF8(s, "\uFFFD")) // a string always encodes
	return escapeMore.Replace(quoted.String()[1 : quoted.Len()-len("\"\n")])
}

func optional(s string) string { return valueIf(s != "", quote(s)) }

// quote keeps the line breaks of s, so that it reads and diffs well.
func quote(s string) string {
	lines := lists.Map(strings.Split(s, "\n"), escape)
	if len(lines) == 1 {
		return `"` + lines[0] + `"`
	}
	return "\"\"\"\n" + strings.Join(lines, "\n") + `"""`
}
