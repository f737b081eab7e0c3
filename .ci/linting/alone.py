"""Shows that each file compiles by itself, which the build's batches and precompiled headers would hide.

Parsing every file from nothing takes half an hour, nearly all of it on the same headers. So files are sorted into a
tree by what they include. Each fork precompiles, on top of its parent, the headers that every file below it includes
anyway. No file is ever given a header that it does not ask for.
"""
import functools
import re
import subprocess
import tempfile
from collections import defaultdict
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from pathlib import Path

from .sources import LLVM, Flags, joined, reached_from

CLANG = f"clang++-{LLVM}"
# Parsing is reckoned in system files. One of the project's headers, with its templates, costs as much as several.
OWN_HEADER_COST = 8
LEAST_SAVING = 200
Header = Path | str
Headers = frozenset[Header]


@dataclass
class Fork:
    headers: Headers
    files: list[Path] = field(default_factory=list)
    forks: list["Fork"] = field(default_factory=list)


def files_behind(header: str, command: list[str]) -> list[str]:
    """Those that a system header reads. Qt's <QString> only names qstring.h, so it does not count as one itself."""
    done = subprocess.run([*command, "-M", "-xc++", "-"], input=f"#include {header}", capture_output=True, text=True)
    return [name for name in done.stdout.split() if name.startswith("/") and not re.search(r"/Q\w*$", name)] or [header]


class Sorter:
    """Knows what each header has the compiler read, as a set of bits."""

    def __init__(self, files: list[Path], command: list[str], pool: Executor) -> None:
        bits: dict[object, int] = defaultdict(lambda: 1 << len(bits))
        headers = sorted({header for file in files for header in reached_from(file)}, key=str)
        system = [header for header in headers if isinstance(header, str)]
        behind = dict(zip(system, pool.map(lambda header: files_behind(header, command), system)))
        self.reads = {
            header: sum({bits[part] for part in behind.get(header) or [(header, n) for n in range(OWN_HEADER_COST)]})
            for header in headers
        }
        self.has = {file: self.with_implied(reached_from(file), system) for file in files}

    def read_by(self, headers: Headers) -> int:
        return functools.reduce(int.__or__, (self.reads[header] for header in headers), 0)

    def with_implied(self, headers: Headers, system: list[str]) -> Headers:
        """A file that includes <QLabel> has all of <QString> too."""
        read = self.read_by(headers)
        return headers.union(header for header in system if self.reads[header] & ~read == 0)

    def shared_by(self, files: list[Path]) -> Headers:
        return frozenset.intersection(*(self.has[file] for file in files))

    def best_group(self, files: list[Path], parsed: Headers) -> list[Path]:
        """Those files with one header in common that spare the most parsing by sharing a fork, or none."""
        includers = defaultdict(list)
        for file in files:
            for header in sorted(self.has[file] - parsed, key=str):
                includers[header].append(file)
        unread = ~self.read_by(parsed)

        def saving(group: list[Path]) -> int:
            return (len(group) - 1) * (self.read_by(self.shared_by(group)) & unread).bit_count()

        best = max(includers.values(), key=saving, default=[])
        return best if best and saving(best) >= LEAST_SAVING else []

    def fork_of(self, files: list[Path], parsed: Headers = frozenset(), added: Headers = frozenset()) -> Fork:
        fork = Fork(added, files)
        while group := self.best_group(fork.files, parsed):
            shared = self.shared_by(group)
            fork.forks.append(self.fork_of(group, shared, shared - parsed))
            fork.files = [file for file in fork.files if file not in group]
        return fork


def from_nothing(command: list[str]) -> list[str]:
    return command[: command.index("-include-pch")] if "-include-pch" in command else command


def precompile(headers: Headers, command: list[str], scratch: Path) -> list[str]:
    """The command with the headers added. If they do not compile, their own files will say why."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    lines = (f'#include "{header}"' if isinstance(header, Path) else f"#include {header}" for header in headers)
    (folder / "fork.h").write_text("\n".join(sorted(lines, reverse=True)))
    make = [*command, "-xc++-header", "-fpch-instantiate-templates", folder / "fork.h", "-o", folder / "fork.pch"]
    if subprocess.run(make, capture_output=True).returncode != 0:
        return command
    return [*from_nothing(command), "-include-pch", str(folder / "fork.pch")]


def compiles(file: Path, command: list[str]) -> bool:
    done = subprocess.run([*command, "-fsyntax-only", "-xc++", file], capture_output=True, text=True)
    if done.returncode != 0 and command != from_nothing(command):
        return compiles(file, from_nothing(command))  # clang 19 can lose a macro between two precompiled headers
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
        trees = []
        for widgets in (True, False):
            family = [file for file in files if ("-DQT_WIDGETS_LIB" in flags[file]) == widgets]
            command = [CLANG, "-w", "-ferror-limit=3", *joined([flags[file] for file in family])]
            trees.append((Sorter(family, command, pool).fork_of(family), command))
        for tree, command in trees:
            start(tree, command, Path(scratch))
        while waiting:
            waiting.pop().result()
        return {file for file in files if not results[file].result()}
