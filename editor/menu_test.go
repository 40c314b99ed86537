package editor

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestOnMacOSABareKeyIsNamedInTheLabel(t *testing.T) {
	bare := &fyne.MenuItem{Label: "Next puzzle", Shortcut: key(0, fyne.KeyPageDown)}
	save := &fyne.MenuItem{Label: "Save", Shortcut: key(ctrl, fyne.KeyS)}
	moveBareKeysToLabels([]*fyne.Menu{fyne.NewMenu("", bare, save)})
	if bare.Label != "Next puzzle (Page Down)" || bare.Shortcut != nil || save.Label != "Save" || save.Shortcut == nil {
		t.Errorf("got %+v and %+v", bare, save)
	}
}
