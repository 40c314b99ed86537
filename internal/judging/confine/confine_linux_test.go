//go:build amd64 || arm64

package confine

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

// attempts prints, for each Python statement among its arguments, "ok" or the kind of its error.
const attempts = `
import ctypes, errno, fcntl, os, resource, socket, subprocess, sys
def call(name, *args):
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*args) < 0:
        raise OSError(ctypes.get_errno(), name)
for statement in sys.argv[1:]:
    try:
        exec(statement)
        print("ok")
    except OSError as e:
        print(errno.errorcode[e.errno])
`

func expect(t *testing.T, rules Rules, want map[string]string) {
	t.Helper()
	if err := Available(); err != nil {
		t.Skip(err)
	}
	cmd := exec.Command("/usr/bin/python3", "-c", attempts)
	for statement := range want {
		cmd.Args = append(cmd.Args, statement)
	}
	var out strings.Builder
	cmd.Dir, cmd.Stdout, cmd.Stderr = rules.Scratch, &out, &out
	if err := errors.Join(rules.Start(cmd), cmd.Wait()); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	for i, got := range strings.Fields(out.String()) {
		if statement := cmd.Args[3+i]; got != want[statement] {
			t.Errorf("%s gives %s, want %s", statement, got, want[statement])
		}
	}
}

func fileIn(t *testing.T, folder string) string {
	path := filepath.Join(folder, "file")
	if err := os.WriteFile(path, []byte("text"), 0o640); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAProgramReadsWhatItIsGivenAndWritesOnlyItsScratchFolder(t *testing.T) {
	private, toolchain, script := fileIn(t, t.TempDir()), fileIn(t, t.TempDir()), fileIn(t, t.TempDir())
	on := func(path, statement string) string { return fmt.Sprintf("p = %q; %s", path, statement) }
	before, _ := os.Stat(private)
	expect(t, Rules{Scratch: t.TempDir(), Readable: []string{filepath.Dir(toolchain), script, "/no/such/file"}}, map[string]string{
		`os.mkdir("d"); open("a", "w"); os.rename("a", "d/a"); open("/dev/null", "w")`: "ok",
		`open("b", "w").close(); os.chmod("b", 0o755); assert os.access("b", os.X_OK)`: "ok",

		on(toolchain, "open(p); os.listdir(os.path.dirname(p))"):               "ok",
		on(toolchain, "open(p, 'a')"):                                          "EACCES",
		on(toolchain, "fcntl.ioctl(open(p), 0x40086602, bytes(8))"):            "ENOTTY", // FS_IOC_SETFLAGS
		on(script, "open(p)"):                                                  "ok",
		on(script, "os.listdir(os.path.dirname(p))"):                           "EACCES",
		on(private, "open(p)"):                                                 "EACCES",
		on(private, "open(p + '2', 'w')"):                                      "EACCES",
		on(private, "os.truncate(p, 0)"):                                       "EACCES",
		on(private, "os.remove(p)"):                                            "EACCES",
		on(private, "os.link(p, 'hard')"):                                      "EXDEV",
		on(private, "os.setxattr(p, 'user.log', b'case')"):                     "EPERM",
		on(private, "os.chown(p, -1, os.getgid())"):                            "EPERM",
		on(private, "os.symlink(p, 's'); os.chmod(p, 0); os.utime(p, (0, 0))"): "ok", // and they do nothing
		on(fmt.Sprintf("/proc/%d/cmdline", os.Getpid()), "open(p)"):            "EACCES",
	})
	if after, err := os.Stat(private); err != nil || after.Mode() != before.Mode() || !after.ModTime().Equal(before.ModTime()) {
		t.Errorf("the private file is now %+v: %v", after, err)
	}
}

func TestAProgramReachesNoServer(t *testing.T) {
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	expect(t, Rules{Scratch: t.TempDir()}, map[string]string{
		fmt.Sprintf("socket.socket().connect(('127.0.0.1', %d))", server.Addr().(*net.TCPAddr).Port): "EPERM",
		"socket.socket(type=socket.SOCK_DGRAM)":                                                      "EPERM",
		"socket.socket(socket.AF_UNIX)":                                                              "EPERM",
		"socket.socketpair(type=socket.SOCK_DGRAM)":                                                  "EPERM",
		"socket.socketpair()[0].setblocking(False)":                                                  "ok",
	})
}

func TestAProgramAffectsOnlyItsOwnProcesses(t *testing.T) {
	ours := fmt.Sprint(os.Getpid())
	expect(t, Rules{Scratch: t.TempDir()}, map[string]string{
		"p = subprocess.Popen(['sleep', '9']); p.kill(); p.wait()":    "ok",
		"resource.getrlimit(resource.RLIMIT_CORE)":                    "ok",
		"os.setsid(); assert os.getpgrp() != os.getpid()":             "ok",
		"resource.prlimit(" + ours + ", resource.RLIMIT_CORE)":        "EPERM",
		"os.sched_setaffinity(" + ours + ", os.sched_getaffinity(0))": "EPERM",
		"call('shmget', 0, 1, 0o600)":                                 "EPERM",
		"os.setgroups([])":                                            "EPERM", // which root otherwise may
		"call('syscall', 452, -1, 0, 0, 0)":                           "ENOSYS",
		"os.kill(" + ours + ", 0)":                                    "EPERM",
	})
}

func TestTheThreadThatStartsAProgramIsGoneAfterwards(t *testing.T) {
	for range 200 {
		thread := 0
		inDisposableThread(func() { thread = syscall.Gettid() })
		if _, err := os.Stat(fmt.Sprint("/proc/self/task/", thread)); thread == 0 || err == nil {
			t.Fatalf("thread %d is still there", thread)
		}
	}
}

func TestAProgramThatCannotStartIsAnError(t *testing.T) {
	if err := Available(); err != nil {
		t.Skip(err)
	}
	if err := (Rules{}).Start(exec.Command(os.Args[0])); !errors.Is(err, os.ErrPermission) {
		t.Errorf("a program that it may not read gives %v", err)
	}
}

// A confined program cannot confine another, so it stands in for a system that cannot.
func TestASystemThatCannotConfineIsDetected(t *testing.T) {
	err := Available()
	if os.Getenv("CONFINED") != "" {
		fmt.Println(err)
		return
	} else if err != nil {
		t.Skip(err)
	}
	var out strings.Builder
	cmd := exec.Command(os.Args[0], "-test.run", t.Name())
	cmd.Env, cmd.Stdout = []string{"CONFINED=1"}, &out
	if err := errors.Join(Rules{Readable: os.Args[:1]}.Start(cmd), cmd.Wait()); err != nil || !strings.HasPrefix(out.String(), "this system cannot confine programs: ") {
		t.Errorf("got %q, %v", &out, err)
	}
}

// The other tests skip where programs cannot be confined, which would hide a fault in confining them.
func TestAKernelWithLandlock6CanConfine(t *testing.T) {
	if version, _ := ll.LandlockGetABIVersion(); (version >= 6) != (Available() == nil) {
		t.Errorf("with version %d of Landlock, got %v", version, Available())
	}
}
