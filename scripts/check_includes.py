#!/usr/bin/env python3
"""Fails if an include in app/ or core/ goes against the table of folders in docs/architecture.md.

Usage: scripts/check_includes.py [ROOT]
"""
import graphlib
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

PAGE = "docs/architecture.md"
QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg")  # Each comes with those before it.
# Another project's header that is none of these, nor Qt's, is refused.
LIBRARIES = {
    "std": r"[a-z_]+|(stddef|stdint|\w*intrin|arm_neon)\.h",
    "system": r"(unistd|io|windows|sys/\w+)\.h",
    "CLI11": r"CLI/.+",
    "xxHash": r"xxhash\.h",
    "yaml-cpp": r"yaml-cpp/.+",
    "zlib": r"zlib\.h",
    "zstd": r"zstd\.h",
}


@dataclass
class Table:
    rows: dict[str, str]  # Each folder's row, which goes by its first folder.
    uses: dict[str, set[str]]  # The rows and libraries that each row may include.


def read_table(page: str) -> Table:
    """Raises ValueError for a name that is no folder or library, and for a cycle."""
    section = page.partition("\n## Folders\n")[2].partition("\n## ")[0]
    lines = [line.split("|") for line in section.splitlines() if re.match(r"\| `(app|core)/", line)]
    cells = [(re.findall(r"`(.+?)`", line[1]), re.findall(r"[\w/-]+", line[3])) for line in lines]
    table = Table({folder: folders[0] for folders, _ in cells for folder in folders}, {})

    def resolve(name: str, user: str) -> str:
        if name in LIBRARIES or name in QT_MODULES:
            return name
        # A folder goes by the end of its path. Of several, the one nearest to its user is meant.
        for parent in [PurePosixPath(user), *PurePosixPath(user).parents, PurePosixPath("core")]:
            if str(parent / name) in table.rows:
                return table.rows[str(parent / name)]
        raise ValueError(f"{user} uses {name}, which is no folder of the table and no known library")

    table.uses = {folders[0]: {resolve(name, folders[0]) for name in names} for folders, names in cells}
    try:
        order = list(graphlib.TopologicalSorter(table.uses).static_order())
    except graphlib.CycleError as error:
        raise ValueError("these folders use each other: " + ", ".join(error.args[1])) from error
    for row in filter(table.uses.__contains__, order):
        named = table.uses[row]
        # Folders are inherited from the folders that a row names. Libraries are not.
        inherited = {folder for used in named for folder in table.uses.get(used, ()) if folder in table.uses}
        modules = {module for used in named if used in QT_MODULES for module in QT_MODULES[:QT_MODULES.index(used)]}
        table.uses[row] = named | inherited | modules
    return table


def library_of(header: str, qt_folders: list[Path]) -> str | None:
    for folder in qt_folders:
        if (folder / header).exists():
            return folder.name
    return next((name for name, pattern in LIBRARIES.items() if re.fullmatch(pattern, header)), None)


def faults(root: Path, table: Table, qt_folders: list[Path]) -> Iterator[str]:
    sources = sorted(path.relative_to(root) for top in ("app", "core") for path in (root / top).rglob("*")
                     if path.suffix in (".h", ".hpp", ".c", ".cpp") and "bindings" not in path.parts)
    folders = {source.parent.as_posix() for source in sources}
    yield from (f"{folder}: the table lacks this folder" for folder in sorted(folders - table.rows.keys()))
    yield from (f"{PAGE}: {folder} has no sources" for folder in sorted(table.rows.keys() - folders))
    for source in sources:
        if (row := table.rows.get(source.parent.as_posix())) is None:
            continue
        for number, line in enumerate((root / source).read_text(encoding="utf-8").splitlines(), 1):
            if not (include := re.match(r'\s*#\s*include\s*["<](.+?)[">]', line)):
                continue
            header = include[1]
            # Installed headers name each other as a game does.
            candidates = (root / source.parent / header, root / source.parent.parent / header, root / header)
            found = [path for path in candidates if path.is_file()]
            used = (table.rows.get(found[0].resolve().parent.relative_to(root).as_posix()) if found
                    else library_of(header, qt_folders))
            if used is None:
                yield f"{source}:{number}: {header} is in no folder of the table and no known library"
            elif used not in table.uses[row] | {row, "std"}:
                yield f"{source}:{number}: {row} may not use {used}, but includes {header}"


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent).resolve()
    try:
        table = read_table((root / PAGE).read_text(encoding="utf-8"))
    except ValueError as error:
        print(f"{PAGE}: {error}", file=sys.stderr)
        return 1
    qt_headers = subprocess.check_output(["qmake6", "-query", "QT_INSTALL_HEADERS"], text=True).strip()
    found = list(faults(root, table, [Path(qt_headers, module) for module in QT_MODULES]))
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
