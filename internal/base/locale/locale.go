// Package locale keeps Fyne from printing errors under LANG=C.UTF-8, which it
// does as soon as it is imported, whatever the command.
//
// Its init must run before Fyne's. Packages start in the order in which their
// imports are ready, so this one may import nothing but syscall.
package locale

import "syscall"

const variable = "LANGUAGE"

var overridden bool

func init() { Override() }

// Override asks for English if the locale is C with an encoding, which Fyne
// takes for a malformed language.
func Override() {
	if language, _ := syscall.Getenv(variable); language != "" {
		return
	}
	for _, name := range [...]string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value, _ := syscall.Getenv(name); value != "" {
			overridden = len(value) > 1 && value[:2] == "C." && syscall.Setenv(variable, "en") == nil
			return
		}
	}
}

// Restore puts the environment back, for the programs that Gridlock runs.
func Restore() {
	if overridden {
		overridden = syscall.Unsetenv(variable) != nil
	}
}
