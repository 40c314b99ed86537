"""Marks the submission. The limits and the groups are in autograder.json."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Dict, List, NamedTuple, Tuple, Union

from build import Program, Rules, Toolchain, build
from isolation import new_user
from limits import OUT_OF_TIME, Limits, run
from sources import BuildError, Clues, Language

SOURCE, SUBMISSION, RESULTS, METADATA = (Path(name).resolve() for name in ("source", "submission", "results", "submission_metadata.json"))
ACCEPTED = 42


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
    longer: bool = False  # it is a legal solution, but not a shortest one
    printed: int = 0  # a hash of the output


class Settings(NamedTuple):
    limits: Limits
    rules: Rules
    cases: List[Case]
    groups: List[Group]
    voids_constant: bool
    ceiling: float  # the most points for a program that gives a longer solution


Test = Dict[str, Union[str, float]]


def read_settings() -> Settings:
    s = json.loads((SOURCE / "autograder.json").read_text(encoding="utf-8"))
    deadline = time.monotonic() + s["total_time_limit"]
    rules = Rules(
        [Language(**language) for language in s["languages"]], Clues(**s["clues"]),
        {t["language"]: Toolchain(t["name"], t["version"], t["version_flag"]) for t in s["toolchains"]},
        s["heap"], s["memory_limit"], Limits(seconds=120, memory=s["compiler_memory_limit"], output=256 << 20, deadline=deadline),
    )
    limits = Limits(s["time_limit"], s["memory_limit"], s["output_limit"], deadline)
    cases, groups = [Case(**case) for case in s["cases"]], [Group(**group) for group in s["groups"]]
    return Settings(limits, rules, cases, groups, s["voids_constant"], s["ceiling"])


def excerpt(text: str) -> str:
    return text if len(text) <= 2000 else f"{text[:1000]}\n…\n{text[-1000:]}"


def check(checker: Path, given: Path, answer: Path, output: bytes) -> Outcome:
    with tempfile.TemporaryDirectory() as feedback:
        code = subprocess.run([checker, given, answer, feedback], input=output).returncode
        message, score = Path(feedback, "judgemessage.txt"), Path(feedback, "score.txt")
        if code == ACCEPTED:
            return Outcome("", 1)
        credit, longer = map(float, score.read_text().split()) if score.exists() else (0, 0)
        return Outcome(f"wrong answer{f', for {credit:.0%} of the credit' if credit else ''}: {message.read_text().strip()}", credit, bool(longer))


def judge(program: Program, home: Path, case: Case, limits: Limits, checker: Path) -> Outcome:
    if time.monotonic() > limits.deadline:
        return Outcome(OUT_OF_TIME)
    given, answer = (SOURCE / (case.path + ending) for ending in (".in", ".ans"))
    with new_user(program.files, home) as user:
        output, errors, fault = run(program.command, user, given.read_bytes(), limits)
    if fault == OUT_OF_TIME:
        return Outcome(fault)
    fault, credit, longer, _ = Outcome(fault) if fault else check(checker, given, answer, output)
    printed = hash(output.strip())
    if not fault or not case.sample:  # any detail could reveal a secret case
        return Outcome(fault.partition(":")[0], credit, longer, printed)
    shown = {"Input": given.read_text(), "A right answer": answer.read_text(), "Your output": output.decode(errors="replace"), "Errors": errors}
    return Outcome(fault + "".join(f"\n\n{title}:\n{excerpt(text.rstrip())}" for title, text in shown.items() if text), credit, longer, printed)


def test(name: str, score: float, most: float, passed: bool, output: str, visible: bool) -> Test:
    return {
        "name": name,
        "score": score,
        "max_score": most,
        "status": "passed" if passed else "failed",
        "output": output,
        "visibility": "visible" if visible else "after_published",  # one hidden case would hide the total for good
    }


def earned(group: Group, outcomes: List[Outcome]) -> float:
    return group.points * sum(outcomes[i].credit for i in group.cases) / len(group.cases)


def tests(settings: Settings, outcomes: List[Outcome]) -> List[Test]:
    """Gives a test for each sample and each group. With no groups, every case is a test worth one point."""
    worth = 0 if settings.groups else 1
    found = [
        test(f"Case {number}: {case.name}", 0 if fault else worth, worth, not fault, fault or "accepted", case.sample)
        for number, (case, (fault, *_)) in enumerate(zip(settings.cases, outcomes), 1) if case.sample or worth
    ]
    for group in settings.groups:
        name, points, cases = group
        verdicts = "\n".join(f"Case {i + 1}: {outcomes[i].fault or 'accepted'}" for i in cases)
        found.append(test(name, round(earned(group, outcomes), 4), round(points, 4), not any(outcomes[i].fault for i in cases), verdicts, False))
    return found


def is_constant(outcomes: List[Outcome]) -> bool:
    """Tells whether a program prints one answer, other than -1, that suits only some of the cases."""
    answers = {outcome.printed for outcome in outcomes}
    return len(answers) == 1 and hash(b"-1") not in answers and 0 < sum(outcome.credit > 0 for outcome in outcomes) < len(outcomes)


def mark(settings: Settings, private: Path, home: Path) -> Tuple[str, List[Outcome]]:
    """Gives a message about the whole submission, and each case's outcome."""
    checker = private / "check"
    subprocess.run(["g++", "-std=c++14", "-o", checker, SOURCE / "check.cpp"], check=True)
    try:
        program = build(SUBMISSION, private, home, settings.rules)
    except BuildError as error:
        return str(error), [Outcome("not run: there is no program")] * len(settings.cases)
    outcomes = [judge(program, home, case, settings.limits, checker) for case in settings.cases]
    left = sum(outcome.fault == OUT_OF_TIME for outcome in outcomes)
    if left:
        return (f"Not fully marked: Gradescope's time ran out before {left} of the {len(outcomes)} cases, so this score may be too low. "
                f"Ask your teacher to mark it with Gridlock.\n\n{program.description}"), outcomes
    if settings.voids_constant and is_constant(outcomes):
        return program.description, [Outcome("the program prints the same answer for every case, so it earns nothing")] * len(outcomes)
    total = sum(earned(group, outcomes) for group in settings.groups)
    if round(total, 1) > settings.ceiling and any(outcome.longer for outcome in outcomes):
        why = f"The program does not always find a shortest solution, so its points are scaled down to {settings.ceiling:.4g}."
        return f"{program.description}\n\n{why}", [outcome._replace(credit=outcome.credit * settings.ceiling / total) for outcome in outcomes]
    return program.description, outcomes


def main() -> None:
    settings = read_settings()
    RESULTS.mkdir(exist_ok=True)
    for secret in filter(Path.exists, (SOURCE, SUBMISSION, RESULTS, METADATA)):
        os.chmod(secret, 0o700)
    with tempfile.TemporaryDirectory() as private, tempfile.TemporaryDirectory() as public:
        os.chmod(public, 0o755)
        output, outcomes = mark(settings, Path(private), Path(public, "home"))
    (RESULTS / "results.json").write_text(json.dumps({"output": output, "output_format": "text", "tests": tests(settings, outcomes)}, indent=2))


if __name__ == "__main__":
    main()
