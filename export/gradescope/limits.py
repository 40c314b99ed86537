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

from isolation import Process, become, descendants, end_descendants, stat_fields

PAUSE = 0.02  # seconds between two measurements
OUT_OF_TIME = "not run: Gradescope's time for this submission ran out"


class Limits(NamedTuple):
    seconds: float  # of processor time
    memory: int  # resident bytes
    output: int  # bytes in any one file
    deadline: float  # by time.monotonic, for the whole submission


class Command(NamedTuple):
    args: List[str]
    folder: Path
    env: Dict[str, str]


class Run(NamedTuple):
    output: bytes
    errors: str
    fault: str  # a verdict, ": " and a detail; empty if the program ended normally


def confine(user: int, limits: Limits) -> None:
    for kind, most in ((resource.RLIMIT_CPU, math.floor(limits.seconds) + 1), (resource.RLIMIT_FSIZE, limits.output + 1)):
        resource.setrlimit(kind, (most, most + 1))
    with contextlib.suppress(OSError):  # if the container's memory runs out, the kernel ends the program and not us
        Path("/proc/self/oom_score_adj").write_text("1000")
    become(user)


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def is_working(process: Process) -> bool:
    """Reports whether one of its threads is running, or is waiting for a processor or a disk."""
    try:
        threads = os.listdir(f"/proc/{process.pid}/task")
    except OSError:  # it has ended
        return False
    return any(stat_fields(Path(f"/proc/{process.pid}/task", thread))[:1] in ([b"R"], [b"D"]) for thread in threads)


def too_slow(limits: Limits) -> str:
    return f"time limit: more than {limits.seconds:g}s of processor time"


def watch(program: "subprocess.Popen[bytes]", limits: Limits) -> str:
    """Waits for a program to end, or names the limit that it exceeded."""
    idle = 0.0  # time spent waiting for a busy machine does not count
    while program.poll() is None:
        processes = descendants()
        if not any(map(is_working, processes)):
            idle += PAUSE
        if sum(p.memory for p in processes) > limits.memory:
            return f"memory limit: more than {limits.memory >> 20} MiB"
        if sum(p.seconds for p in processes) > limits.seconds:
            return too_slow(limits)
        if idle > limits.seconds + 2:
            return "time limit: the program was waiting for something, and did not end"
        if time.monotonic() > limits.deadline:
            return OUT_OF_TIME
        time.sleep(PAUSE)
    return ""


def start_of(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read(16 << 20)


def run(command: Command, user: int, given: bytes, limits: Limits) -> Run:
    before = processor_seconds()
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        source.write(given)
        source.seek(0)
        for stream in source, out, err:  # so that the program can open /dev/stdin and /dev/stdout
            os.fchown(stream.fileno(), user, -1)
        program = subprocess.Popen(
            command.args, cwd=command.folder, env=command.env, stdin=source, stdout=out, stderr=err,
            start_new_session=True, preexec_fn=lambda: confine(user, limits),
        )
        fault = watch(program, limits)
        program.kill()
        code = program.wait()
        end_descendants()
        output, errors = start_of(out), start_of(err).decode(errors="replace")
    if len(output) > limits.output or code == -signal.SIGXFSZ:
        fault = f"output limit: more than {limits.output} bytes"
    elif not fault and (processor_seconds() - before > limits.seconds or code == -signal.SIGXCPU):
        fault = too_slow(limits)
    elif not fault and code:
        fault = f"crash: exit status {code}" if code > 0 else f"crash: signal {-code}"
    return Run(output, errors, fault)
