"""Compiles a student's program."""

import os
import re
import shutil
from pathlib import Path
from typing import Dict, List, NamedTuple

from limits import Limits, hand_over, run
from sources import BuildError, Clues, Language, companions, files_in, find_main, language_of, main_class, read_sources

COMPILING = Limits(seconds=60, memory=640 << 20, output=256 << 20)


class Program(NamedTuple):
    command: List[str]
    folder: Path
    env: Dict[str, str]
    description: str


def expand(template: List[str], words: Dict[str, List[str]]) -> List[str]:
    command = [word for part in template for word in words.get(part, [part])]
    tools = command[0].split("|")
    found = next((tool for tool in tools if shutil.which(tool)), None)
    if found is None:
        raise BuildError(f"Not marked: {tools[0]} is not installed here. Tell your teacher.")
    return [found, *command[1:]]


def build(submission: Path, work: Path, languages: List[Language], clues: Clues, heap: str) -> Program:
    sources = read_sources(submission, languages, clues)
    main, root = find_main(sources, clues), work / "source"
    for name in files_in(submission, clues):
        if not language_of(name, languages):  # the program's data
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(submission / name, root / name)
    for s in sources:
        (root / s.name).parent.mkdir(parents=True, exist_ok=True)
        (root / s.name).write_text(s.whole, encoding="utf-8")
    folder, language = (root / main.name).parent, main.language
    words = {
        "{main}": [f"./{main.name.name}"],
        "{script}": ["-m", f"{folder.name}.{main.name.stem}"] if re.search(clues.in_package, main.text) else [f"./{main.name.name}"],
        "{sources}": [f"./{os.path.relpath(root / s.name, folder)}" for s in (main, *companions(main, sources, clues))],
        "{includes}": sorted({f"-iquote{(root / s.name).parent}" for s in sources if not s.compiled()}),
        "{class}": [main_class(main, clues)],
        "{heap}": [heap],
        "{classes}": [str(work)],
        "{program}": [str(work / "program")],
    }
    parents = os.pathsep.join([*(str(root / p) for p in main.name.parents), str(work)])
    env = {"PATH": os.environ["PATH"], "HOME": str(work), "LANG": "C.UTF-8"}
    for key, _, value in (variable.partition("=") for variable in language.env):
        env[key] = value.replace("{parents}", parents)
    hand_over(work)
    compiled = run(expand(language.compile, words), folder, env, b"", COMPILING)
    if compiled.fault and "unrecognized command" in compiled.errors:
        raise BuildError(f"Not marked: the {language.name} compiler here is too old. Tell your teacher.")
    if compiled.fault:
        raise BuildError(f"{main.given} does not compile.\n\n{compiled.errors[:4000] or compiled.fault}")
    return Program(expand(language.run, words), folder, env, f"{main.given} compiles as {language.name}.")
