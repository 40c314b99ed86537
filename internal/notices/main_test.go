package main

import (
	"errors"
	"strings"
	"testing"
)

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	if testing.Short() {
		t.Skip("lists every module of two builds")
	}
	var window, commands strings.Builder
	if err := errors.Join(write(&window, "linux", "1"), write(&commands, "linux", "0")); err != nil {
		t.Fatal(err)
	}
	for notice, inCommands := range map[string]bool{
		"The Go runtime": true, "golang.org/x/text v": true, "Bigelow & Holmes": true,
		"fyne.io/fyne/v2": false, "Marcus Geelnard": false, "SIL OPEN FONT LICENSE": false, "Emoji art supplied by EmojiOne": false,
	} {
		if !strings.Contains(window.String(), notice) || strings.Contains(commands.String(), notice) != inCommands {
			t.Errorf("%q is missing, or is given for a binary that lacks it", notice)
		}
	}
}
