//go:build cgo && !nogui && !windows && !darwin

package desktop

/*
#cgo LDFLAGS: -lX11
#cgo pkg-config: gtk+-3.0
#include <X11/Xlib.h>
#include <gtk/gtk.h>
#include <locale.h>
#include <stdlib.h>

// GTK starts as the program loads, and would warn of a locale that is not
// installed, even to somebody who only runs a command.
__attribute__((constructor)) static void set_locale_quietly(void) {
	setlocale(LC_ALL, "");
	gtk_disable_setlocale();
}

static gboolean show_folder(gpointer folder) {
	GList *windows = gtk_window_list_toplevels();
	for (GList *w = windows; w; w = w->next) {
		if (GTK_IS_FILE_CHOOSER(w->data)) {
			gtk_file_chooser_set_current_folder(w->data, folder);
		}
	}
	g_list_free(windows);
	return G_SOURCE_REMOVE;
}

static void show_folder_soon(char *folder) { g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, show_folder, folder, free); }
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
)

// startNextChooserIn works around sqweek/dialog, which gives GTK's folder chooser no start folder. The chooser
// would then show recent files, where a path cannot be typed.
func startNextChooserIn(folder string) { C.show_folder_soon(C.CString(folder)) }

// finishChooser removes a closed chooser from the screen. GTK's event loop has stopped, sometimes before it sent
// that request to the X server.
func finishChooser() { C.gdk_display_sync(C.gdk_display_get_default()) }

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
