"""Marks the submission, a point for each case. The limits are in autograder.json."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Dict, List, NamedTuple, Tuple, Union

from build import Program, build
from limits import Limits, run
from sources import BuildError, Clues, Language

SOURCE, SUBMISSION, RESULTS, EARLIER = (Path(name).resolve() for name in ("source", "submission", "results", "submission_metadata.json"))
ACCEPTED = 42
# Gradescope drops the results of a run that takes ten minutes.
DEADLINE = time.monotonic() + 9 * 60


class Case(NamedTuple):
    name: str
    path: str
    sample: bool


class Settings(NamedTuple):
    limits: Limits
    cases: List[Case]
    clues: Clues
    languages: List[Language]


def read_settings() -> Settings:
    s = json.loads((SOURCE / "autograder.json").read_text(encoding="utf-8"))
    limits = Limits(s["time_limit"], s["memory_limit"], s["output_limit"])
    return Settings(limits, [Case(**case) for case in s["cases"]], Clues(**s["clues"]), [Language(**language) for language in s["languages"]])


def excerpt(text: str) -> str:
    return text if len(text) <= 2000 else f"{text[:1000]}\n…\n{text[-1000:]}"


def judge(program: Program, case: Case, limits: Limits, checker: Path) -> str:
    """Says why a case fails, or returns an empty string."""
    if time.monotonic() > DEADLINE:
        return "not run: the earlier cases used up Gradescope's time"
    given, answer = (SOURCE / (case.path + ending) for ending in (".in", ".ans"))
    output, errors, fault = run(program.command, program.folder, program.env, given.read_bytes(), limits)
    if not fault:
        if subprocess.run([checker, given, answer, checker.parent], input=output).returncode == ACCEPTED:
            return ""
        fault = "wrong answer: " + (checker.parent / "judgemessage.txt").read_text().strip()
    if not case.sample:  # the next submission is handed these results, and any detail could give the case away
        return fault.partition(":")[0]
    shown = {"Input": given.read_text(), "A right answer": answer.read_text(), "Your output": output.decode(errors="replace"), "Errors": errors}
    return fault + "".join(f"\n\n{title}:\n{excerpt(text.rstrip())}" for title, text in shown.items() if text)


def test(number: int, case: Case, fault: str) -> Dict[str, Union[str, int]]:
    return {
        "name": f"Case {number}: {case.name}",
        "score": 0 if fault else 1,
        "max_score": 1,
        "status": "failed" if fault else "passed",
        "output": fault or "accepted",
        "visibility": "visible" if case.sample else "after_published",  # one hidden case would hide the total for good
    }


def mark(settings: Settings, work: Path, checker: Path) -> Tuple[str, List[str]]:
    """Gives a word on the whole submission, and each case's fault."""
    try:
        program = build(SUBMISSION, work, settings.languages, settings.clues)
    except BuildError as error:
        return str(error), ["not run: there is no program"] * len(settings.cases)
    return program.description, [judge(program, case, settings.limits, checker) for case in settings.cases]


def main() -> None:
    settings = read_settings()
    RESULTS.mkdir(exist_ok=True)
    for secret in filter(Path.exists, (SOURCE, RESULTS, EARLIER)):
        os.chmod(secret, 0o700)
    with tempfile.TemporaryDirectory() as work, tempfile.TemporaryDirectory() as private:
        checker = Path(private, "check")
        subprocess.run(["g++", "-std=c++14", "-o", checker, SOURCE / "check.cpp"], check=True)
        output, faults = mark(settings, Path(work), checker)
    tests = [test(number, case, fault) for number, (case, fault) in enumerate(zip(settings.cases, faults), 1)]
    (RESULTS / "results.json").write_text(json.dumps({"output": output, "output_format": "text", "tests": tests}, indent=2))


if __name__ == "__main__":
    main()
