package safefile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
)

func TestCheckRefusesWhatWriteRefuses(t *testing.T) {
	folder := t.TempDir()
	for path, want := range map[string]string{
		folder: "it is a folder", os.DevNull: "it is a device or a pipe", filepath.Join(folder, "no", "file"): "does not exist", filepath.Join(folder, "new"): "<nil>",
	} {
		if checked, written := Check(path), Write(path, Bytes(nil)); !strings.Contains(fmt.Sprint(checked), want) || fmt.Sprint(written) != fmt.Sprint(checked) {
			t.Errorf("%s: Check gives %v and Write gives %v, want %q", path, checked, written, want)
		}
	}
}

func TestAFolderIsNotWrittenOverTheUsersFiles(t *testing.T) {
	root := boardtest.Folder(t, map[string]string{"file": "mine", "has-file/a": "mine", "has-folder/a/b": "mine"})
	for name, want := range map[string]string{"file": "it is a file; name a folder", "has-file": "already has a file a", "has-folder": "a folder is in the way of a"} {
		if _, err := WriteFolder(t.Context(), filepath.Join(root, name), "list", []File{{Name: "a", Fill: Bytes(nil)}}, false); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestNotOursListsChangedAndForeignFiles(t *testing.T) {
	folder := boardtest.Folder(t, map[string]string{"foreign": ""})
	if _, err := WriteFolder(t.Context(), folder, "list", []File{{Name: "same", Fill: Bytes(nil)}, {Name: "changed", Fill: Bytes(nil)}}, false); err != nil {
		t.Fatal(err)
	}
	if err := Write(filepath.Join(folder, "changed"), Bytes([]byte("edit"))); err != nil {
		t.Fatal(err)
	}
	if got := NotOurs(folder, "list", []string{"same", "changed", "foreign", "absent"}); !slices.Equal(got, []string{"changed", "foreign"}) {
		t.Errorf("got %v", got)
	}
}
