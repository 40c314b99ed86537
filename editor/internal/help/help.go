// Package help shows the rules and the shortcuts.
package help

import (
	"embed"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
	"gridlock/model"
)

// rules holds a page for each game.
//
//go:embed rules/*.md
var rules embed.FS

var boardKeys = [][2]string{
	{"1 to 5", "Choose a tool"},
	{"Arrow keys", "Move the cursor; in play, move the piece"},
	{"Enter", "Place a piece, pick one up, or put it down"},
	{"A letter", "Relabel the selected piece; in play, choose that piece"},
	{"Esc", "Deselect, end a preview, or leave play"},
	{", and .", "Go back or forward one move of the solution"},
	{"/", "Animate the solution, or pause"},
	{"Home and End", "Go to the solution's start or end; in play, restart"},
	{"Backspace and ?", "In play, take back a move, and ask for a hint"},
}

// Show opens the help at a game's rules. Its list of shortcuts is read from menus.
func Show(shell *widgets.Shell, current model.Game, menus []*fyne.Menu) {
	tabs := container.NewAppTabs()
	for _, game := range model.Games() {
		page, _ := rules.ReadFile("rules/" + string(game) + ".md") // a test checks that each game has a page
		body := container.NewVBox()
		for markdown := range strings.SplitSeq(string(page), "\n\n") { // Fyne leaves no space between paragraphs
			paragraph := widget.NewRichTextFromMarkdown(markdown)
			paragraph.Wrapping = fyne.TextWrapWord
			body.Add(paragraph)
		}
		tabs.Append(container.NewTabItem(game.Title(), widgets.Scrolling(body)))
		if game == current {
			tabs.SelectIndex(len(tabs.Items) - 1)
		}
	}
	table := widgets.Tight(widgets.Heading("On the board"))
	row := func(keys, meaning string) {
		table.Add(widgets.Border(nil, nil, widgets.Fixed(150, 0, widgets.Monospace(keys, theme.SizeNameCaptionText)), nil, widgets.Plain(meaning)))
	}
	for _, k := range boardKeys {
		row(k[0], k[1])
	}
	table.Add(widgets.Plain(""))
	table.Add(widgets.Heading("In the library"))
	row("Space or S", "Star the puzzle, and move on")
	row("Enter", "Open it on the board")
	row("T", "Switch between thumbnails and the table")
	for _, m := range menus {
		table.Add(widgets.Plain(""))
		table.Add(widgets.Heading(m.Label))
		for _, c := range m.Items {
			if s, ok := c.Shortcut.(fyne.KeyboardShortcut); ok {
				row(widgets.ShortcutName(s), strings.TrimSuffix(c.Label, "…"))
			}
		}
	}
	tabs.Append(container.NewTabItem("Shortcuts", widgets.Scrolling(table)))
	shell.ShowDialog("Help", widgets.Fixed(600, 420, tabs), widgets.Close)
}

// About shows the version.
func About(shell *widgets.Shell) {
	shell.Ask("Gridlock "+shell.App.Metadata().Version,
		"A studio for Lunar Lockout and Rush Hour puzzles.\n\nThe same work can be scripted: run gridlock --help in a terminal.", widgets.Close)
}
