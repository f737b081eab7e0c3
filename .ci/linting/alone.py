"""Shows that each file compiles by itself, which the build's batches and precompiled headers would hide.

Parsing every file from nothing takes half an hour, nearly all of it on the same headers. So files are sorted into a
tree by what they include. Each fork precompiles, on top of its parent, the headers that every file below it includes
anyway. No file is ever given a header that it does not ask for.
"""
import functools
import subprocess
import tempfile
from collections import defaultdict
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from pathlib import Path

from .sources import Flags, joined, reached_from

CLANG = "clang++-19"
# A fork costs about as much as parsing a few headers, so it must save more.
LEAST_SAVING = 30
Headers = frozenset[Path | str]


@dataclass
class Fork:
    headers: Headers
    files: list[Path] = field(default_factory=list)
    forks: list["Fork"] = field(default_factory=list)


def shared_by(files: list[Path]) -> Headers:
    return functools.reduce(frozenset.intersection, map(reached_from, files))


def best_group(files: list[Path], parsed: Headers) -> list[Path]:
    """The includers of that header which spares the most parsing if they share a fork, or none."""
    includers = defaultdict(list)
    for file in files:
        for header in sorted(reached_from(file) - parsed, key=str):
            includers[header].append(file)

    def saving(group: list[Path]) -> int:
        return (len(group) - 1) * len(shared_by(group) - parsed)

    best = max(includers.values(), key=saving, default=[])
    return best if best and saving(best) >= LEAST_SAVING else []


def sort_into_forks(files: list[Path], parsed: Headers, added: Headers = frozenset()) -> Fork:
    fork = Fork(added, files)
    while group := best_group(fork.files, parsed):
        shared = shared_by(group)
        fork.forks.append(sort_into_forks(group, shared, shared - parsed))
        fork.files = [file for file in fork.files if file not in group]
    return fork


def precompile(headers: Headers, command: list[str], scratch: Path) -> list[str]:
    """The command with the headers added. If they do not compile, their own files will say why."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    lines = (f'#include "{header}"' if isinstance(header, Path) else f"#include {header}" for header in headers)
    (folder / "fork.h").write_text("\n".join(sorted(lines, reverse=True)))
    make = [*command, "-xc++-header", "-fpch-instantiate-templates", folder / "fork.h", "-o", folder / "fork.pch"]
    if subprocess.run(make, capture_output=True).returncode != 0:
        return command
    plain = command[: command.index("-include-pch")] if "-include-pch" in command else command
    return [*plain, "-include-pch", str(folder / "fork.pch")]


def compiles(file: Path, command: list[str]) -> bool:
    done = subprocess.run([*command, "-fsyntax-only", "-xc++", file], capture_output=True, text=True)
    if done.returncode != 0:
        print(f"{file} does not compile alone:\n{done.stderr}", flush=True)
    return done.returncode == 0


def failures_alone(files: list[Path], flags: dict[Path, Flags], pool: Executor) -> set[Path]:
    results: dict[Path, Future[bool]] = {}
    waiting: list[Future[None]] = []

    def start(fork: Fork, command: list[str], scratch: Path) -> None:
        command = precompile(fork.headers, command, scratch) if fork.headers else command
        waiting.extend(pool.submit(start, below, command, scratch) for below in fork.forks)
        results.update({file: pool.submit(compiles, file, command) for file in fork.files})

    with tempfile.TemporaryDirectory() as scratch:
        # Files that share a fork share their flags. Only this one changes what a header declares: <QTest>'s.
        for widgets in (True, False):
            family = [file for file in files if ("-DQT_WIDGETS_LIB" in flags[file]) == widgets]
            command = [CLANG, "-w", "-ferror-limit=3", *joined([flags[file] for file in family])]
            start(sort_into_forks(family, frozenset()), command, Path(scratch))
        while waiting:
            waiting.pop().result()
        return {file for file in files if not results[file].result()}
