//go:build cgo && !nogui && !windows && !darwin

package desktop

/*
#cgo LDFLAGS: -lX11
#cgo pkg-config: gtk+-3.0
#include <X11/Xlib.h>
#include <locale.h>

void gtk_disable_setlocale(void);

// GTK starts as the program loads, and would warn of a locale that is not
// installed, even to somebody who only runs a command.
__attribute__((constructor)) static void set_locale_quietly(void) {
	setlocale(LC_ALL, "");
	gtk_disable_setlocale();
}
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
)

// checkDisplay tries the display first, because Fyne panics without one.
func checkDisplay() error {
	name := os.Getenv("DISPLAY")
	if name == "" {
		return errors.New("the window needs a display, and DISPLAY is not set; 'gridlock --help' lists the commands that need none")
	}
	display := C.XOpenDisplay(nil)
	if display == nil {
		return fmt.Errorf("the window cannot open the display %q; check DISPLAY", name)
	}
	C.XCloseDisplay(display)
	return nil
}
