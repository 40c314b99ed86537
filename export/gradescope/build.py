"""Compiles a student's program."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Dict, List, NamedTuple

from isolation import new_user
from limits import OUT_OF_TIME, Command, Limits, run
from sources import BuildError, Clues, Language, Source, companions, files_in, find_main, language_of, main_class, read_sources


class Toolchain(NamedTuple):
    name: str
    version: str  # the one that the handout promises
    version_flag: str


class Rules(NamedTuple):
    languages: List[Language]
    clues: Clues
    toolchains: Dict[str, Toolchain]  # by language
    heap: str  # Java's flag
    memory: int  # a program's limit, in bytes
    compiling: Limits


class Program(NamedTuple):
    command: Command
    files: Path  # what each run finds in its home folder
    description: str


def expand(template: List[str], words: Dict[str, List[str]]) -> List[str]:
    command = [word for part in template for word in words.get(part, [part])]
    tools = command[0].split("|")
    found = next((tool for tool in tools if os.path.isabs(tool) or shutil.which(tool)), None)  # a full path is the compiled program
    if found is None:
        raise BuildError(f"Not marked: {tools[0]} is not installed here. This is not your fault; tell your teacher.")
    return [found, *command[1:]]


def numbers(version: str) -> List[int]:
    return [int(part) for part in version.split(".")]


def installed_version(compiler: Command, toolchain: Toolchain, user: int, limits: Limits) -> str:
    try:
        said = run(compiler._replace(args=[compiler.args[0], toolchain.version_flag]), user, b"", limits)
    except subprocess.SubprocessError:  # this is the first command, so nothing runs unconfined
        raise BuildError("Not marked: this container cannot confine programs. This is not your fault; tell your teacher.")
    version = re.search(r"\d+(\.\d+)+", said.output.decode(errors="replace") + said.errors)
    if said.fault or not version:
        raise BuildError(f"Not marked: {compiler.args[0]} does not work here. This is not your fault; tell your teacher.")
    return version.group()


def lower_go_versions(root: Path, installed: str) -> None:
    """Go refuses a go.mod that names a later release, and "go mod init" names the student's own."""
    for path in root.rglob("go.mod"):
        text = path.read_text(encoding="utf-8")
        line = re.search(r"(?m)^go\s+(\d+(\.\d+)+)\w*", text)
        if line and numbers(line.group(1)) > numbers(installed):
            path.write_text(text.replace(line.group(), f"go {installed}"), encoding="utf-8")


def copy_submission(submission: Path, sources: List[Source], root: Path, rules: Rules) -> None:
    for name in files_in(submission, rules.clues):
        if not language_of(name, rules.languages):  # the program's data
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(submission / name, root / name)
    for s in sources:
        (root / s.name).parent.mkdir(parents=True, exist_ok=True)
        (root / s.name).write_text(s.whole, encoding="utf-8")


def placeholders(main: Source, sources: List[Source], home: Path, rules: Rules) -> Dict[str, List[str]]:
    root = home / "source"
    folder = (root / main.name).parent
    return {
        "{main}": [f"./{main.name.name}"],
        "{script}": ["-m", f"{folder.name}.{main.name.stem}"] if re.search(rules.clues.in_package, main.text) else [f"./{main.name.name}"],
        "{sources}": [f"./{os.path.relpath(root / s.name, folder)}" for s in (main, *companions(main, sources, rules.clues))],
        "{includes}": sorted({f"-iquote{(root / s.name).parent}" for s in sources if not s.compiled()}),
        "{class}": [main_class(main, rules.clues)],
        "{heap}": [rules.heap],
        "{classes}": [str(home)],
        "{program}": [str(home / "program")],
    }


def environment(main: Source, home: Path, memory: int) -> Dict[str, str]:
    env = {
        "PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), "LANG": "C.UTF-8",
        "GOMAXPROCS": "1",  # or Go starts a compiler for each of the host's processors, and runs out of memory
        "NODE_OPTIONS": f"--max-old-space-size={memory >> 20}",  # or Node allows itself only a part of the container
    }
    parents = os.pathsep.join([*(str(home / "source" / p) for p in main.name.parents), str(home)])
    for key, _, value in (variable.partition("=") for variable in main.language.env):
        env[key] = value.replace("{parents}", parents)
    return env


def build(submission: Path, private: Path, home: Path, rules: Rules) -> Program:
    """Compiles in home, where the program will also run, and keeps the result in the private folder."""
    sources = read_sources(submission, rules.languages, rules.clues)
    main = find_main(sources, rules.clues)
    language, toolchain = main.language, rules.toolchains[main.language.name]
    words = placeholders(main, sources, home, rules)
    compiler = Command(expand(language.compile, words), (home / "source" / main.name).parent, environment(main, home, rules.memory))
    copy_submission(submission, sources, private / "given" / "source", rules)
    with new_user(private / "given", home) as user:
        version = installed_version(compiler, toolchain, user, rules.compiling)
        if language.name == "Go":
            lower_go_versions(home, version)
        compiled = run(compiler, user, b"", rules.compiling)
        shutil.copytree(home, private / "built", symlinks=True, ignore=shutil.ignore_patterns(".cache", ".config"))

    installed = f"{toolchain.name} {version}"
    outdated = numbers(version) < numbers(toolchain.version)
    warning = f"This autograder has {installed}, but the handout promises {toolchain.version}."
    if compiled.fault == OUT_OF_TIME:
        raise BuildError("Not marked: Gradescope's time ran out while compiling. Submit it again.")
    if compiled.fault:
        verdict = f"Not marked: {warning} Tell your teacher." if outdated else f"{main.given} does not compile with {installed}."
        raise BuildError(f"{verdict}\n\n{compiled.errors[:4000] or compiled.fault}")
    description = f"{main.given} compiles as {language.name}, with {installed}."
    if outdated:
        description += f" {warning} If your program fails for that reason, tell your teacher."
    return Program(compiler._replace(args=expand(language.run, words)), private / "built", description)
