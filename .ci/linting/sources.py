"""The project's files as the compiler sees them: what each includes, and with which flags."""
import functools
import json
import re
import shlex
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
FOLDERS = ("app", "game", "panels", "tests")
Flags = tuple[str, ...]
# 22 passes over system headers, and takes half the time. Ubuntu 24.04 has only 19.
LLVM = 22 if shutil.which("clang-tidy-22") else 19


def code_under(paths: list[Path]) -> list[Path]:
    found = (file for path in paths for file in ([path] if path.is_file() else path.rglob("*")))
    return sorted({file.resolve() for file in found if file.suffix in (".cpp", ".h")})


def library_of(file: Path) -> tuple[str, ...]:
    """Files that the build may put into one batch have the same one."""
    return file.relative_to(ROOT).parts[:2]


@functools.cache
def includes(file: Path) -> list[Path | str]:
    """The project's headers as paths, and the system's as `<name>`. What moc generates is left out."""
    named = re.findall(r'^#include (?:"(.+\.h)"|(<.+>))', file.read_text(), re.MULTILINE)
    return [system or ROOT / own for own, system in named if system or (ROOT / own).is_file()]


@functools.cache
def reached_from(file: Path) -> frozenset[Path | str]:
    """All that a file includes, by itself or through the project's headers."""
    seen: set[Path | str] = set()
    waiting = list(includes(file))
    while waiting:
        if (header := waiting.pop()) not in seen:
            seen.add(header)
            waiting += includes(header) if isinstance(header, Path) else []
    return frozenset(seen - {file})


def with_own_headers(file: Path) -> list[Path]:
    return [file, *sorted(header for header in reached_from(file) if isinstance(header, Path))]


def parsing_flags(command: str) -> Flags:
    """What decides how a file parses. The warnings are g++'s job: clang's -Wconversion means something stricter."""
    flags = []
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem" or word.startswith(("-D", "-I", "-std", "-fPI")):
            flags.append(word + next(words) if word == "-isystem" else word)
    return tuple(flags)


def joined(all_flags: list[Flags]) -> Flags:
    return tuple(dict.fromkeys(flag for flags in all_flags for flag in flags))


def read_flags(build: Path) -> dict[Path, Flags]:
    """For each source file, those of the batch that compiles it. A header has those of the files that include it."""
    flags: dict[Path, Flags] = {}
    for row in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(row["file"])
        batched = re.findall(r'^#include "(.+)"', unit.read_text(), re.MULTILINE) if unit.parent.name == "Unity" else [unit]
        for file in batched:
            flags[Path(file).resolve()] = parsing_flags(row["command"])
    sources = {file: flags[file] for file in code_under([ROOT / folder for folder in FOLDERS]) if file in flags}
    flags = dict(sources)
    # The lowest library that includes a header has the fewest flags, and is the one that it must do with.
    for file in sorted(sources, key=lambda file: len(sources[file]), reverse=True):
        flags |= dict.fromkeys(with_own_headers(file), sources[file])
    return flags
