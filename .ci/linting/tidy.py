"""Runs clang-tidy on a library's files as one unit, since nearly all of its time goes on the headers that they share.

Any two files of a library may meet in one of the build's batches, so this also shows that all of them can.
"""
import itertools
import re
import subprocess
import tempfile
from collections import defaultdict
from concurrent.futures import Executor
from pathlib import Path

from .sources import LLVM, ROOT, Flags, joined, library_of, with_own_headers

TIDY = f"clang-tidy-{LLVM}"


def private_names(file: Path) -> set[str]:
    """Roughly what a file declares in its unnamed namespaces."""
    blocks = "".join(re.findall(r"^namespace \{$(.*?)^\} // namespace$", file.read_text(), re.MULTILINE | re.DOTALL))
    declared = r"^(?!namespace |using (?:namespace|enum) |using [\w:]+;|STEADING_)(?=[A-Za-z\[])[^(={;\n]*?(\w+)(?: final)? *(?:[(={;]|: )"
    return set(re.findall(declared, blocks, re.MULTILINE))


def name_clashes(files: list[Path]) -> set[Path]:
    """Two private functions of one name compile in a batch, as overloads, and a call may then reach the wrong one."""
    owners = defaultdict(list)
    for file in files:
        if file.suffix == ".cpp" and not file.stem.endswith("_test"):  # a suite has a namespace of its own
            for name in private_names(file):
                owners[library_of(file), name].append(file)
    clashes = {name: group for (_, name), group in owners.items() if len(group) > 1}
    for name, group in clashes.items():
        print(f"'{name}' is a private name of more than one file: {', '.join(map(str, group))}", flush=True)
    return set(itertools.chain(*clashes.values()))


def tidy_together(files: list[Path], flags: dict[Path, Flags]) -> set[Path]:
    """Prints the findings, and gives the files that they may concern."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        for number, file in enumerate(files):
            unit.write(f'#define main(...) main{number}(__VA_ARGS__) // NOLINT\n#include "{file}" // NOLINT\n#undef main\n')
        unit.flush()
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit.name, "--", "-w"]
        done = subprocess.run([*command, *joined([flags[file] for file in files])], capture_output=True, text=True)
    if done.returncode == 0:
        return set()
    print(done.stdout or done.stderr, flush=True)
    faulty = {Path(name).resolve() for name in re.findall(r"^(.+?):\d+:\d+: error:", done.stdout, re.MULTILINE)}
    known = {part for file in files for part in with_own_headers(file)}
    placed = faulty and faulty <= known and "clang-diagnostic-error" not in done.stdout
    return {file for file in files if not placed or faulty.intersection(with_own_headers(file))}


def failures_of_tidy(files: list[Path], flags: dict[Path, Flags], pool: Executor) -> set[Path]:
    libraries = defaultdict(list)
    for file in files:
        libraries[library_of(file)].append(file)
    longest_first = sorted(libraries.values(), key=len, reverse=True)
    return set().union(*pool.map(lambda library: tidy_together(library, flags), longest_first))
