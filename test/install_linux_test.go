package test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
)

func TestPacksOpenInGridlockUntilItIsUninstalled(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the desktop's tools")
	}
	unpacked := boardtest.Folder(t, map[string]string{
		"usr/local/bin/gridlock":                                  "#!/bin/sh\necho \"opened $1\"\n",
		"usr/local/share/pixmaps/io.gridlock.studio.png":          "",
		"usr/local/share/applications/io.gridlock.studio.desktop": "[Desktop Entry]\nType=Application\nName=Gridlock\nExec=gridlock %f\n\n",
	})
	must(t, os.CopyFS(unpacked, os.DirFS("../scripts/linux")))
	home := boardtest.Folder(t, map[string]string{"my home/my levels.gridlock": "format = 1\n"}) + "/my home"
	pack := filepath.Join(home, "my levels.gridlock")
	do := func(command ...string) string {
		stdout, stderr, code := run(t, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}, "", command...)
		if code != 0 {
			t.Fatalf("%s: exit %d: %s", command, code, stderr)
		}
		return stdout
	}
	do("make", "-C", unpacked, "user-install")
	if got := do("gio", "open", pack); got != "opened "+pack+"\n" {
		t.Errorf("opening a pack prints %q", got)
	}
	do("make", "-C", unpacked, "user-uninstall")
	if got := do("gio", "info", "-a", "standard::content-type", pack); !strings.Contains(got, "content-type: text/plain") {
		t.Errorf("the type is still known:\n%s", got)
	}
	if left := do("find", home+"/.local", "-name", "*gridlock*"); left != "" {
		t.Errorf("uninstalling leaves\n%s", left)
	}
}
