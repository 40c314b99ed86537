"""Marks the submission. The limits and the groups are in autograder.json."""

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


class Group(NamedTuple):
    name: str
    points: float
    cases: List[int]


class Outcome(NamedTuple):
    fault: str  # empty if it is accepted
    credit: float = 0


class Settings(NamedTuple):
    limits: Limits
    heap: str
    cases: List[Case]
    groups: List[Group]
    clues: Clues
    languages: List[Language]


Test = Dict[str, Union[str, float]]


def read_settings() -> Settings:
    s = json.loads((SOURCE / "autograder.json").read_text(encoding="utf-8"))
    return Settings(
        Limits(s["time_limit"], s["memory_limit"], s["output_limit"]), s["heap"], [Case(**case) for case in s["cases"]],
        [Group(**group) for group in s["groups"]], Clues(**s["clues"]), [Language(**language) for language in s["languages"]],
    )


def excerpt(text: str) -> str:
    return text if len(text) <= 2000 else f"{text[:1000]}\n…\n{text[-1000:]}"


def check(checker: Path, given: Path, answer: Path, output: bytes) -> Outcome:
    with tempfile.TemporaryDirectory() as feedback:
        code = subprocess.run([checker, given, answer, feedback], input=output).returncode
        message, score = Path(feedback, "judgemessage.txt"), Path(feedback, "score.txt")
        if code == ACCEPTED and not message.exists():
            return Outcome("", 1)
        credit = float(score.read_text()) if score.exists() else 0
        return Outcome(f"wrong answer{f', for {credit:.0%} of the credit' if credit else ''}: {message.read_text().strip()}", credit)


def judge(program: Program, case: Case, limits: Limits, checker: Path) -> Outcome:
    if time.monotonic() > DEADLINE:
        return Outcome("not run: the earlier cases used up Gradescope's time")
    given, answer = (SOURCE / (case.path + ending) for ending in (".in", ".ans"))
    output, errors, fault = run(program.command, program.folder, program.env, given.read_bytes(), limits)
    fault, credit = Outcome(fault) if fault else check(checker, given, answer, output)
    if not fault or not case.sample:  # the next submission is handed these results, and any detail could give the case away
        return Outcome(fault.partition(":")[0], credit)
    shown = {"Input": given.read_text(), "A right answer": answer.read_text(), "Your output": output.decode(errors="replace"), "Errors": errors}
    return Outcome(fault + "".join(f"\n\n{title}:\n{excerpt(text.rstrip())}" for title, text in shown.items() if text), credit)


def test(name: str, score: float, most: float, passed: bool, output: str, visible: bool) -> Test:
    return {
        "name": name,
        "score": score,
        "max_score": most,
        "status": "passed" if passed else "failed",
        "output": output,
        "visibility": "visible" if visible else "after_published",  # one hidden case would hide the total for good
    }


def tests(settings: Settings, outcomes: List[Outcome]) -> List[Test]:
    """Gives each group a test. With no groups each case has one, and is worth a point."""
    worth = 0 if settings.groups else 1
    found = [
        test(f"Case {number}: {case.name}", 0 if fault else worth, worth, not fault, fault or "accepted", case.sample)
        for number, (case, (fault, _)) in enumerate(zip(settings.cases, outcomes), 1) if case.sample or worth
    ]
    for name, points, cases in settings.groups:
        earned = points * sum(outcomes[i].credit for i in cases) / len(cases)
        verdicts = "\n".join(f"Case {i + 1}: {outcomes[i].fault or 'accepted'}" for i in cases)
        found.append(test(name, round(earned, 4), round(points, 4), not any(outcomes[i].fault for i in cases), verdicts, False))
    return found


def mark(settings: Settings, work: Path, checker: Path) -> Tuple[str, List[Outcome]]:
    """Gives a word on the whole submission, and each case's outcome."""
    try:
        program = build(SUBMISSION, work, settings.languages, settings.clues, settings.heap)
    except BuildError as error:
        return str(error), [Outcome("not run: there is no program")] * len(settings.cases)
    return program.description, [judge(program, case, settings.limits, checker) for case in settings.cases]


def main() -> None:
    settings = read_settings()
    RESULTS.mkdir(exist_ok=True)
    for secret in filter(Path.exists, (SOURCE, RESULTS, EARLIER)):
        os.chmod(secret, 0o700)
    with tempfile.TemporaryDirectory() as work, tempfile.TemporaryDirectory() as private:
        checker = Path(private, "check")
        subprocess.run(["g++", "-std=c++14", "-o", checker, SOURCE / "check.cpp"], check=True)
        output, outcomes = mark(settings, Path(work), checker)
    (RESULTS / "results.json").write_text(json.dumps({"output": output, "output_format": "text", "tests": tests(settings, outcomes)}, indent=2))


if __name__ == "__main__":
    main()
