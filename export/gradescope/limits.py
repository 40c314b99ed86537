"""Runs a student's program, or its compiler, within limits."""

import contextlib
import math
import os
import resource
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import IO, Dict, List, NamedTuple

NOBODY = 65534


class Limits(NamedTuple):
    seconds: float  # of a processor
    memory: int  # resident
    output: int


class Run(NamedTuple):
    output: bytes
    errors: str
    fault: str  # a verdict, ": " and a detail; empty if it ended well


def hand_over(folder: Path) -> None:
    """Gives a folder to the user that programs run as."""
    if os.geteuid() == 0:
        for path in (folder, *folder.rglob("*")):
            os.chown(path, NOBODY, NOBODY)


def confine(limits: Limits) -> None:
    for kind, most in ((resource.RLIMIT_CPU, math.floor(limits.seconds) + 1), (resource.RLIMIT_FSIZE, limits.output + 1)):
        resource.setrlimit(kind, (most, most + 1))
    with contextlib.suppress(OSError):  # if it fills the container between two looks, the kernel ends it and not us
        Path("/proc/self/oom_score_adj").write_text("1000")
    if os.geteuid() == 0:  # root could read the answers and write its own score
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def resident_bytes(session: int) -> int:
    pages = 0
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):  # it may have ended
            if os.getsid(int(pid)) == session:
                pages += int(Path("/proc", pid, "statm").read_text().split()[1])
    return pages * resource.getpagesize()


def watch(program: "subprocess.Popen[bytes]", limits: Limits) -> str:
    """Waits for a program to end, or names the limit that it passed."""
    deadline = time.monotonic() + 3 * limits.seconds + 2
    while program.poll() is None:
        if resident_bytes(program.pid) > limits.memory:
            return f"memory limit: more than {limits.memory >> 20} MiB"
        if time.monotonic() > deadline:
            return "time limit: it was waiting for something, and did not end"
        time.sleep(0.01)
    return ""


def start_of(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read(16 << 20)


def run(command: List[str], folder: Path, env: Dict[str, str], given: bytes, limits: Limits) -> Run:
    before = processor_seconds()
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        source.write(given)
        source.seek(0)
        program = subprocess.Popen(
            command, cwd=folder, env=env, stdin=source, stdout=out, stderr=err, start_new_session=True, preexec_fn=lambda: confine(limits),
        )
        fault = watch(program, limits)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGKILL)
        code = program.wait()
        output, errors = start_of(out), start_of(err).decode(errors="replace")
    if len(output) > limits.output or code == -signal.SIGXFSZ:
        fault = f"output limit: more than {limits.output} bytes"
    elif not fault.startswith("memory") and (processor_seconds() - before > limits.seconds or code == -signal.SIGXCPU):
        fault = f"time limit: more than {limits.seconds:g}s of processor time"
    elif code and not fault:
        fault = f"crash: exit status {code}" if code > 0 else f"crash: signal {-code}"
    return Run(output, errors, fault)
