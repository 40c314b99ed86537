"""Runs a student's program, or its compiler, within limits."""

import contextlib
import math
import os
import resource
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import IO

NOBODY = 65534


@dataclass
class Limits:
    seconds: float  # of a processor
    memory: int
    output: int


@dataclass
class Run:
    output: bytes
    errors: str
    fault: str  # empty if it ended well


def hand_over(folder: Path) -> None:
    """Gives a folder to the user that programs run as."""
    if os.geteuid() == 0:
        for path in folder, *folder.rglob("*"):
            os.chown(path, NOBODY, NOBODY)


def confine(limits: Limits) -> None:
    # The runtimes of Java and Go reserve more than they use.
    for kind, most in (
        (resource.RLIMIT_CPU, math.floor(limits.seconds) + 1),
        (resource.RLIMIT_DATA, 2 * limits.memory),
        (resource.RLIMIT_FSIZE, limits.output + 1),
    ):
        resource.setrlimit(kind, (most, most + 1))
    if os.geteuid() == 0:  # root could read the answers and write its own score
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def contents(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read()


def run(command: list[str], folder: Path, env: dict[str, str], given: bytes, limits: Limits) -> Run:
    before, stalled = processor_seconds(), False
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        program = subprocess.Popen(
            command, cwd=folder, env=env, stdin=subprocess.PIPE, stdout=out, stderr=err,
            start_new_session=True, preexec_fn=lambda: confine(limits),
        )
        try:
            program.communicate(given, timeout=3 * limits.seconds + 2)
        except subprocess.TimeoutExpired:
            stalled = True
        with contextlib.suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGKILL)
        program.wait()
        result = Run(contents(out), contents(err).decode(errors="replace"), "")
    if len(result.output) > limits.output or program.returncode == -signal.SIGXFSZ:
        result.fault = f"output limit: more than {limits.output} bytes"
    elif processor_seconds() - before > limits.seconds or program.returncode == -signal.SIGXCPU:
        result.fault = f"time limit: more than {limits.seconds:g}s of processor time"
    elif stalled:
        result.fault = "time limit: it was waiting for something, and did not end"
    elif program.returncode < 0:
        result.fault = f"crash: {signal.strsignal(-program.returncode)}"
    elif program.returncode > 0:
        result.fault = f"crash: exit status {program.returncode}"
    return result
