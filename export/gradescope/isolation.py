"""Keeps one run of a program from passing anything to the next, or to the network.

Gradescope's container may have neither namespaces nor Landlock. So each run gets a user id of its
own, and whatever that user leaves behind is removed. Without root, every run has our own id.
A seccomp filter blocks the network, because it needs no privilege.
"""

import contextlib
import ctypes
import errno
import os
import pwd
import random
import resource
import shutil
import signal
import socket
import struct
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


class Calls(NamedTuple):
    """A processor's id in the kernel, and its numbers for two system calls."""
    arch: int
    socket: int
    socketpair: int


CALLS = {"x86_64": Calls(0xC000003E, 41, 53), "aarch64": Calls(0xC00000B7, 198, 199)}
IO_URING_SETUP = 425  # a ring can open sockets too
FIRST_X32_CALL = 0x40000000  # x86_64 has a second set of numbers from here
PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 22, 2

# The filter's instructions, its answers, and where it finds the facts of a call in the kernel's seccomp_data.
LOAD, IF_EQUAL, IF_AT_LEAST, IF_HAS_BITS, RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
ALLOW, REFUSE, UNKNOWN = 0x7FFF0000, 0x50000 | errno.EPERM, 0x50000 | errno.ENOSYS
NUMBER_AT, ARCH_AT, SECOND_ARGUMENT_AT = 0, 4, 24
INSTRUCTION = struct.Struct("HBBI")


class Filter(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def step(code: int, operand: int) -> bytes:
    return INSTRUCTION.pack(code, 0, 0, operand)


def when(test: int, operand: int, *then: bytes) -> bytes:
    """Runs some instructions if the loaded value passes a test."""
    body = b"".join(then)
    return INSTRUCTION.pack(test, 0, len(body) // INSTRUCTION.size, operand) + body


def network_filter(calls: Calls) -> bytes:
    return step(LOAD, ARCH_AT) + when(
        IF_EQUAL, calls.arch,
        step(LOAD, NUMBER_AT),
        when(IF_AT_LEAST, FIRST_X32_CALL, step(RETURN, UNKNOWN)),
        when(IF_EQUAL, IO_URING_SETUP, step(RETURN, UNKNOWN)),
        when(IF_EQUAL, calls.socket, step(RETURN, REFUSE)),
        # Java and Node.js need pairs of stream sockets. A pair of datagram sockets can send to any address.
        when(IF_EQUAL, calls.socketpair, step(LOAD, SECOND_ARGUMENT_AT), when(IF_HAS_BITS, socket.SOCK_DGRAM, step(RETURN, REFUSE))),
        step(RETURN, ALLOW),
    ) + step(RETURN, UNKNOWN)


def block_network() -> None:
    """Applies to the calling process and all that it starts. It must already have given up new privileges."""
    code = network_filter(CALLS[os.uname().machine])
    if libc.prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.byref(Filter(len(code) // INSTRUCTION.size, code)), 0, 0):
        raise OSError("the kernel refused the seccomp filter")


def become(user: int) -> None:
    """Switches the calling process to that user for good, with no network."""
    os.umask(0o077)
    libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)  # or crontab and at could store files for it
    block_network()
    resource.setrlimit(resource.RLIMIT_MSGQUEUE, (0, 0))  # POSIX queues cannot always be listed for removal
    if IS_ROOT:
        resource.setrlimit(resource.RLIMIT_NPROC, (MOST_THREADS, MOST_THREADS))
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
