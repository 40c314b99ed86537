"""Finds the program among a student's files, and compiles it."""

import codecs
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, TypedDict

from limits import Limits, hand_over, run

COMPILING = Limits(seconds=60, memory=1 << 30, output=256 << 20)


class Language(TypedDict):
    name: str
    extensions: list[str]
    parts: list[str]
    main: str
    comment: str
    use: str
    guard: str
    public_class: str
    same_folder: bool
    compile: list[str]
    run: list[str]
    env: list[str]


class Clues(TypedDict):
    test_name: str
    test_code: str
    main_name: str
    reads_input: str
    in_package: str
    package: str
    top_class: str


class BuildError(Exception):
    """Tells the student why there is no program."""


@dataclass
class Source:
    path: Path
    text: str
    language: Language

    def has_main(self) -> bool:
        return re.search(self.language["main"], self.text) is not None

    def used_by(self, others: list["Source"]) -> bool:
        use = self.language["use"].replace("{stem}", re.escape(self.path.stem))
        return bool(use) and any(re.search(use, s.text) for s in others if s is not self and s.language is self.language)


@dataclass
class Program:
    command: list[str]
    folder: Path
    env: dict[str, str]
    description: str


def copy_sources(submission: Path, work: Path, languages: list[Language]) -> list[Source]:
    sources = []
    for path in sorted(submission.rglob("*")):
        name = path.relative_to(submission)
        language = next((g for g in languages if name.suffix.lower() in g["extensions"] + g["parts"]), None)
        if language is None or path.is_symlink() or not path.is_file() or any(p.startswith((".", "__MACOSX", "venv")) for p in name.parts):
            continue
        data = path.read_bytes()
        text = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig", "replace")
        code = re.sub(language["comment"], "", text)
        public = language["public_class"] and re.search(language["public_class"], code)
        copy = (work / name).with_name((public[1] if public else name.stem) + name.suffix.lower())
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, encoding="utf-8")
        if copy.suffix in language["extensions"]:
            sources.append(Source(copy, code, language))
    return sources


def narrow(sources: list[Source], *preferences: Callable[[Source], object]) -> list[Source]:
    for preferred in preferences:
        sources = [s for s in sources if preferred(s)] or sources
    return sources


def find_main(sources: list[Source], clues: Clues) -> Source:
    def named_main(s: Source) -> object:
        return re.search(clues["main_name"], s.path.stem)

    users = [s for s in sources if not re.search(clues["test_name"], s.path.stem)]
    readers = [s for s in sources if re.search(clues["reads_input"], s.text)]
    mains = narrow(
        [s for s in sources if s.has_main()],
        lambda s: s in users,
        lambda s: not s.used_by(users) or s.language["guard"] and re.search(s.language["guard"], s.text),
        lambda s: any(r is s or named_main(s) and r.path.stem in s.text for r in readers),
    )
    if not mains:
        raise BuildError("There is no C, C++, Java, Python or Go file with a main program.")
    top = min(len(s.path.parts) for s in mains)
    mains = narrow(mains, lambda s: len(s.path.parts) == top, named_main)
    if len(mains) > 1:
        raise BuildError(f"There are several programs ({', '.join(s.path.name for s in mains)}). Hand in one, or name it main.")
    return mains[0]


def companions(main: Source, sources: list[Source], clues: Clues) -> list[Source]:
    return [
        s for s in sources
        if s is not main and s.language is main.language and not (re.search(clues["test_name"], s.path.stem) and re.search(clues["test_code"], s.text))
        and (s.language["public_class"] or not s.has_main() and not s.used_by(sources))
        and (not s.language["same_folder"] or s.path.parent == main.path.parent)
    ]


def main_class(main: Source, clues: Clues) -> str:
    before = re.split(main.language["main"], main.text)[0]
    classes = re.findall(clues["top_class"], before) or [main.path.stem]
    return ".".join(re.findall(clues["package"], before)[:1] + classes[-1:])


def expand(template: list[str], words: dict[str, list[str]]) -> list[str]:
    command = [word for part in template for word in words.get(part, [part])]
    tools = command[0].split("|")
    found = next((tool for tool in tools if shutil.which(tool)), None)
    if found is None:
        raise BuildError(f"This course does not take that language: {tools[0]} is not installed.")
    return [found, *command[1:]]


def build(submission: Path, work: Path, languages: list[Language], clues: Clues) -> Program:
    sources = copy_sources(submission, work / "source", languages)
    main = find_main(sources, clues)
    folder, language = main.path.parent, main.language
    words = {
        "{main}": [f"./{main.path.name}"],
        "{script}": ["-m", f"{folder.name}.{main.path.stem}"] if re.search(clues["in_package"], main.text) else [f"./{main.path.name}"],
        "{sources}": [f"./{os.path.relpath(s.path, folder)}" for s in (main, *companions(main, sources, clues))],
        "{includes}": sorted({f"-iquote{p.parent}" for p in work.rglob("*.h*")}),
        "{class}": [main_class(main, clues)],
        "{classes}": [str(work)],
        "{program}": [str(work / "program")],
    }
    parents = os.pathsep.join(str(p) for p in main.path.parents if p.is_relative_to(work))
    env = {"PATH": os.environ["PATH"], "HOME": str(work), "LANG": "C.UTF-8"}
    for name, _, value in (variable.partition("=") for variable in language["env"]):
        env[name] = value.replace("{parents}", parents)
    hand_over(work)
    compiled = run(expand(language["compile"], words), folder, env, b"", COMPILING)
    if compiled.fault:
        raise BuildError(f"{main.path.name} does not compile.\n\n{compiled.errors[:4000] or compiled.fault}")
    return Program(expand(language["run"], words), folder, env, f"{main.path.name} compiles as {language['name']}.")
