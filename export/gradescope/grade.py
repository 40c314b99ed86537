"""Marks the submission, a point for each case. The limits are in autograder.json."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import TypedDict

from build import BuildError, Clues, Language, Program, build
from limits import Limits, run

SOURCE, SUBMISSION, RESULTS = (Path(name).resolve() for name in ("source", "submission", "results"))
ACCEPTED = 42
# Gradescope drops the results of a run that takes ten minutes.
DEADLINE = time.monotonic() + 9 * 60


class Case(TypedDict):
    name: str
    path: str
    sample: bool


class Settings(TypedDict):
    time_limit: float
    memory_limit: int
    output_limit: int
    cases: list[Case]
    clues: Clues
    languages: list[Language]


class Test(TypedDict):
    name: str
    score: int
    max_score: int
    status: str
    output: str
    visibility: str


def excerpt(text: str) -> str:
    return text if len(text) <= 2000 else f"{text[:1000]}\n…\n{text[-1000:]}"


def judge(program: Program, case: Case, limits: Limits, checker: Path) -> str:
    """Says why a case fails, or returns an empty string."""
    if time.monotonic() > DEADLINE:
        return "not run: the earlier cases used up Gradescope's time"
    given, answer = (SOURCE / (case["path"] + ending) for ending in (".in", ".ans"))
    result = run(program.command, program.folder, program.env, given.read_bytes(), limits)
    if not result.fault:
        if subprocess.run([checker, given, answer, checker.parent], input=result.output).returncode == ACCEPTED:
            return ""
        result.fault = "wrong answer: " + (checker.parent / "judgemessage.txt").read_text().strip()
    shown = {"Input": given.read_text(), "A right answer": answer.read_text(), "Your output": result.output.decode(errors="replace"), "Errors": result.errors}
    return result.fault + "".join(f"\n\n{title}:\n{excerpt(text.rstrip())}" for title, text in shown.items() if text)


def test(number: int, case: Case, fault: str) -> Test:
    return {
        "name": f"Case {number}: {case['name']}",
        "score": 0 if fault else 1,
        "max_score": 1,
        "status": "failed" if fault else "passed",
        "output": fault or "accepted",
        "visibility": "visible" if case["sample"] else "hidden",
    }


def mark(settings: Settings, work: Path, checker: Path) -> tuple[str, list[str]]:
    """Gives a word on the whole submission, and each case's fault."""
    try:
        program = build(SUBMISSION, work, settings["languages"], settings["clues"])
    except BuildError as error:
        return str(error), ["not run: there is no program"] * len(settings["cases"])
    limits = Limits(settings["time_limit"], settings["memory_limit"], settings["output_limit"])
    return program.description, [judge(program, case, limits, checker) for case in settings["cases"]]


def main() -> None:
    settings: Settings = json.loads((SOURCE / "autograder.json").read_text(encoding="utf-8"))
    RESULTS.mkdir(exist_ok=True)
    for folder in SOURCE, RESULTS:
        os.chmod(folder, 0o700)
    with tempfile.TemporaryDirectory() as work, tempfile.TemporaryDirectory() as private:
        checker = Path(private, "check")
        subprocess.run(["g++", "-o", checker, SOURCE / "check.cpp"], check=True)
        output, faults = mark(settings, Path(work), checker)
    tests = [test(number, case, fault) for number, (case, fault) in enumerate(zip(settings["cases"], faults), 1)]
    (RESULTS / "results.json").write_text(json.dumps({"output": output, "output_format": "text", "tests": tests}, indent=2))


if __name__ == "__main__":
    main()
