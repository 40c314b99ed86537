package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
)

// ShortcutName writes one as in "Ctrl+Shift+S".
func ShortcutName(s fyne.KeyboardShortcut) string {
	var parts []string
	for i, modifier := range []fyne.KeyModifier{fyne.KeyModifierControl, fyne.KeyModifierSuper, fyne.KeyModifierAlt, fyne.KeyModifierShift} {
		if s.Mod()&modifier != 0 {
			parts = append(parts, [...]string{"Ctrl", "Cmd", "Alt", "Shift"}[i])
		}
	}
	name := strings.NewReplacer(string(fyne.KeyPageUp), "Page Up", string(fyne.KeyPageDown), "Page Down").Replace(string(s.Key()))
	return strings.Join(append(parts, name), "+")
}
