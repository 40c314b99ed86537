"""Keeps one run of a program from passing anything to the next.

Gradescope's container may have neither namespaces nor Landlock. So each run gets a user id of its
own, and whatever that user leaves behind is removed. Without root, every run has our own id.
"""

import contextlib
import ctypes
import os
import pwd
import random
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path
from typing import Dict, Iterator, List, NamedTuple

PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 36, 38
MOST_THREADS = 512
IS_ROOT = os.geteuid() == 0
STARTED = int(time.time())

libc = ctypes.CDLL(None)
unused_ids = iter(sorted(set(range(20000, 60000)) - {user.pw_uid for user in pwd.getpwall()}, key=lambda _: random.random()))


class Process(NamedTuple):
    pid: int
    seconds: float  # of processor time, with that of its finished children
    memory: int  # resident bytes


def stat_fields(folder: Path) -> List[bytes]:
    """Gives the fields of a process's or thread's stat file from its state on, or none if it has ended."""
    try:
        return (folder / "stat").read_bytes().rpartition(b")")[2].split()
    except OSError:
        return []


def descendants() -> List[Process]:
    children: Dict[int, List[Process]] = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        fields = stat_fields(Path("/proc", pid))
        if fields:
            seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
            children.setdefault(int(fields[1]), []).append(Process(int(pid), seconds, int(fields[21]) * resource.getpagesize()))
    found = children.pop(os.getpid(), [])
    for process in found:
        found.extend(children.pop(process.pid, []))
    return found


def end_descendants() -> None:
    with contextlib.suppress(ChildProcessError):  # none is left
        while True:
            for process in descendants():
                with contextlib.suppress(ProcessLookupError):
                    os.kill(process.pid, signal.SIGKILL)
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            time.sleep(0.001)


def remove_shared_files(user: int) -> None:
    """Removes the user's files from the folders where anyone may write. setup.sh leaves the image no others."""
    mounts = {line.split()[1] for line in Path("/proc/mounts").read_text().splitlines()}
    shared = [folder for folder in mounts | {"/tmp", "/var/tmp", "/run/lock"} if os.path.isdir(folder) and os.stat(folder).st_mode & 0o002]
    owned = ["-uid", str(user), "-newerct", f"@{STARTED - 1}"]
    search = ["find", *shared, *owned, "-prune", "-exec", "rm", "-rf", "{}", "+", "-o", "!", "-perm", "-o+w", "-prune"]
    subprocess.run(search, stderr=subprocess.DEVNULL)  # it complains of other programs' files that vanish meanwhile


def remove_ipc_objects(user: int) -> None:
    for kind, flag in ("shm", "-m"), ("msg", "-q"), ("sem", "-s"):
        with contextlib.suppress(FileNotFoundError):  # the kernel has no System V IPC
            header, *rows = (line.split() for line in Path("/proc/sysvipc", kind).read_text().splitlines())
            for row in rows:
                if int(row[header.index("cuid")]) == user:  # the creator, since the owner can be changed
                    subprocess.run(["ipcrm", flag, row[1]])


@contextlib.contextmanager
def new_user(files: Path, home: Path) -> Iterator[int]:
    """Gives the id of a user whose home holds a copy of files, and afterwards removes all that it left."""
    user = next(unused_ids) if IS_ROOT else os.geteuid()
    libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # a process whose parent ends stays our descendant
    shutil.copytree(files, home, symlinks=True)
    home.chmod(0o700)
    subprocess.run(["chown", "-hR", str(user), home], check=True)
    try:
        yield user
    finally:
        end_descendants()
        subprocess.run(["rm", "-rf", home], check=True)
        if IS_ROOT:
            remove_shared_files(user)
            remove_ipc_objects(user)


def become(user: int) -> None:
    """Switches the calling process to that user for good."""
    os.umask(0o077)
    libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)  # or crontab and at could store files for it
    resource.setrlimit(resource.RLIMIT_MSGQUEUE, (0, 0))  # POSIX queues cannot always be listed for removal
    if IS_ROOT:
        resource.setrlimit(resource.RLIMIT_NPROC, (MOST_THREADS, MOST_THREADS))
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
