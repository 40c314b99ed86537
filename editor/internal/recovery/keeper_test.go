package recovery

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func titled(t *testing.T, title string) model.Pack {
	return model.Pack{Title: title, Puzzles: boardtest.Puzzles(t, boardtest.LunarExample, boardtest.RushExample)}
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// wantDrafts takes their names, with "-" before a discarded one's.
func wantDrafts(t *testing.T, folder string, want ...string) {
	t.Helper()
	var got []string
	for _, d := range Drafts(folder) {
		got = append(got, map[bool]string{true: "-"}[d.Discarded]+d.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the drafts are %q, want %q", got, want)
	}
}

func TestASlowWriteNeverUndoesALaterOne(t *testing.T) {
	for name, c := range map[string]struct {
		early, late model.Pack
		want        []string
	}{
		"newer work is not overwritten":  {titled(t, "old"), titled(t, "new"), []string{"new"}},
		"newer work is not removed":      {model.Pack{}, titled(t, "new"), []string{"new"}},
		"saved work is not offered back": {titled(t, "old"), model.Pack{}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			for _, order := range [][2]int{{0, 1}, {1, 0}} {
				k := Keeper{Folder: t.TempDir()}
				writes := []func() error{k.Plan(Origin{}, c.early), k.Plan(Origin{}, c.late)}
				must(t, writes[order[0]](), writes[order[1]](), k.Release(false))
				wantDrafts(t, k.Folder, c.want...)
			}
		})
	}
}

func TestADraftIsOfferedOnlyAfterItsWindowUnlocksIt(t *testing.T) {
	k, origin, pack := Keeper{Folder: filepath.Join(t.TempDir(), "new")}, Origin{filepath.Join("work", "p.gridlock"), "stamp"}, titled(t, "Mine")
	must(t, k.Plan(origin, pack)())
	wantDrafts(t, k.Folder)
	must(t, k.Release(false))
	drafts := Drafts(k.Folder)
	if len(drafts) != 1 || drafts[0].Name != "p.gridlock" || drafts[0].Origin != origin || drafts[0].Puzzles != 2 {
		t.Fatalf("got %+v", drafts)
	}
	if back, err := drafts[0].Read(); err != nil || back.Title != "Mine" || back.Puzzles[1].Board != pack.Puzzles[1].Board {
		t.Errorf("got %v, %v", back, err)
	}
	drafts[0].Remove()
	if left, _ := os.ReadDir(k.Folder); len(left) > 0 {
		t.Errorf("it leaves %v", left)
	}
}

func TestRemovingAMissingDraftIsNotAnError(t *testing.T) {
	k := Keeper{Folder: t.TempDir()}
	must(t, k.Plan(Origin{}, titled(t, "a"))(), os.Remove(k.path()), k.Plan(Origin{}, model.Pack{})(), k.Release(true))
	wantDrafts(t, k.Folder)
}

func TestAKilledWindowsDraftIsOfferedUntilItIsDismissed(t *testing.T) {
	// A kill leaves the lock's file, and the facts may be damaged.
	folder := boardtest.Folder(t, map[string]string{
		"a.gridlock": "# draft {\nformat = 1\n[[puzzle]]\nboard = '" + boardtest.LunarExample + "'\n", "a.gridlock.lock": "", "notes.txt": "",
	})
	wantDrafts(t, folder, "Untitled")
	for range 2 {
		must(t, Drafts(folder)[0].Dismiss())
		wantDrafts(t, folder, "-Untitled")
	}
	if _, err := os.Stat(filepath.Join(folder, "a.discarded.gridlock")); err != nil {
		t.Error(err)
	}
	if back, err := Drafts(folder)[0].Read(); err != nil || len(back.Puzzles) != 1 {
		t.Errorf("got %v, %v", back, err)
	}
}

func TestOnlyTheOldestDiscardedDraftsAreDeleted(t *testing.T) {
	k := Keeper{Folder: t.TempDir()}
	must(t, k.Plan(Origin{}, titled(t, "crashed"))(), k.Release(false))
	want := []string{"crashed"}
	for i := range mostDiscarded + 2 {
		for _, d := range Drafts(k.Folder) { // a file system's clock is coarse
			must(t, os.Chtimes(d.path, d.Time, d.Time.Add(-time.Hour)))
		}
		must(t, SetAside(k.Folder, titled(t, fmt.Sprint(i))))
		want = slices.Insert(want, 0, fmt.Sprint("-", i))
	}
	wantDrafts(t, k.Folder, append(want[:mostDiscarded], "crashed")...)
}
