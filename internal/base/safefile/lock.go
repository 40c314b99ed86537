package safefile

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// Lock keeps other Gridlock processes from changing the file at path, by whatever
// name they know it. It calls waiting once if it has to wait long, and fails only
// if ctx ends first.
//
// The lock is on the file's folder, because each write replaces the file. Windows cannot lock a
// folder, so there a user's programs share one lock. If locking fails, the caller goes ahead without.
func Lock(ctx context.Context, path string, waiting func()) (unlock func(), err error) {
	const patience, retry = time.Second, 10 * time.Millisecond
	lock := flock.New(filepath.Dir(resolve(path)), flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		lock = flock.New(filepath.Join(os.TempDir(), "gridlock.lock"))
	}
	unlock = func() { lock.Close() }
	if locked, err := lock.TryLock(); locked || err != nil {
		return unlock, nil
	}
	defer time.AfterFunc(patience, waiting).Stop()
	if locked, _ := lock.TryLockContext(ctx, retry); !locked {
		return unlock, ctx.Err()
	}
	return unlock, nil
}
