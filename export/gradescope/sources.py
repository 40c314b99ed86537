"""Finds the program among a student's files, by the rules of "gridlock grade"."""

import codecs
import re
from pathlib import Path, PurePosixPath
from typing import Callable, List, NamedTuple, Optional


class Language(NamedTuple):
    name: str
    extensions: List[str]
    parts: List[str]
    main: str
    comment: str
    use: str
    guard: str
    public_class: str
    odd_start: str
    same_folder: bool
    compile: List[str]
    run: List[str]
    env: List[str]


class Clues(NamedTuple):
    clutter: str
    test_name: str
    test_code: str
    main_name: str
    reads_input: str
    in_package: str
    package: str
    top_class: str


class BuildError(Exception):
    """Tells the student why there is no program."""


class Source(NamedTuple):
    name: PurePosixPath
    given: PurePosixPath  # the name that it was handed in under
    whole: str
    text: str  # the same without its comments
    language: Language

    def compiled(self) -> bool:
        return self.name.suffix in self.language.extensions

    def has_main(self) -> bool:
        return self.compiled() and re.search(self.language.main, self.text) is not None

    def used_by(self, others: List["Source"]) -> bool:
        use = self.language.use.replace("{stem}", re.escape(self.name.stem))
        return bool(use) and any(re.search(use, s.text) for s in others if s.name != self.name and s.language is self.language)


def new_source(given: PurePosixPath, data: bytes, language: Language) -> Source:
    whole = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig", "replace")
    text, stem = re.sub(language.comment, "", whole), given.stem
    public = re.search(language.public_class, text) if language.public_class else None
    if public:
        stem = public.group(1)
    if language.odd_start:
        stem = re.sub(language.odd_start, "", stem) or "main"
        if re.search(language.main, text):
            stem = re.sub("_test$", "", stem)
    return Source(given.with_name(stem + given.suffix.lower()), given, whole, text, language)


def files_in(submission: Path, clues: Clues) -> List[PurePosixPath]:
    names = (PurePosixPath(path.relative_to(submission)) for path in sorted(submission.rglob("*")) if path.is_file() and not path.is_symlink())
    return [name for name in names if not any(re.search(clues.clutter, part) for part in name.parts)]


def language_of(name: PurePosixPath, languages: List[Language]) -> Optional[Language]:
    return next((g for g in languages if name.suffix.lower() in g.extensions + g.parts), None)


def read_sources(submission: Path, languages: List[Language], clues: Clues) -> List[Source]:
    sources = []
    for name in files_in(submission, clues):
        language = language_of(name, languages)
        if language:
            sources.append(new_source(name, (submission / name).read_bytes(), language))
    if not sources:
        raise BuildError(f"There is no file in a language that can be marked here: {', '.join(g.name for g in languages)}.")
    # Drop a copy such as Board_old.java if its class is also in Board.java.
    return [s for s in sources if s.name == s.given or not any(other.given == s.name for other in sources)]


def narrow(sources: List[Source], *preferences: Callable[[Source], object]) -> List[Source]:
    for preferred in preferences:
        sources = [s for s in sources if preferred(s)] or sources
    return sources


def find_main(sources: List[Source], clues: Clues) -> Source:
    def named_main(s: Source) -> object:
        return re.search(clues.main_name, s.name.stem)

    users = [s for s in sources if not re.search(clues.test_name, s.name.stem)]
    readers = [s for s in sources if re.search(clues.reads_input, s.text)]
    mains = narrow(
        [s for s in sources if s.has_main()],
        lambda s: s in users,
        lambda s: not s.used_by(users) or s.language.guard and re.search(s.language.guard, s.text),
        lambda s: any(r is s or named_main(s) and r.name.stem in s.text for r in readers),
    )
    if not mains:
        raise BuildError("None of the files has a main program.")
    top = min(len(s.name.parts) for s in mains)
    mains = narrow(mains, lambda s: len(s.name.parts) == top, named_main)
    if len(mains) > 1:
        raise BuildError(f"There are several programs ({', '.join(str(s.given) for s in mains)}). Hand in one, or name it main.")
    return mains[0]


def companions(main: Source, sources: List[Source], clues: Clues) -> List[Source]:
    """Gives the files to compile together with main."""
    def is_also_beside_main(s: Source) -> bool:
        return any(
            other.name != s.name and other.name == main.name.with_name(s.name.name)
            and re.findall(clues.package, other.text) == re.findall(clues.package, s.text) for other in sources
        )

    def belongs(s: Source) -> bool:
        if s.name == main.name or s.language is not main.language or not s.compiled():
            return False
        if re.search(clues.test_name, s.name.stem) and re.search(clues.test_code, s.text):
            return False
        if s.language.public_class:
            return not is_also_beside_main(s)
        return not s.has_main() and not s.used_by(sources) and (not s.language.same_folder or s.name.parent == main.name.parent)

    return [s for s in sources if belongs(s)]


def main_class(main: Source, clues: Clues) -> str:
    before = re.split(main.language.main, main.text)[0]
    classes = re.findall(clues.top_class, before) or [main.name.stem]
    return ".".join(re.findall(clues.package, before)[:1] + classes[-1:])
