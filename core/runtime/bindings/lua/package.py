"""Usage: package.py ARCHIVE LIBRARY...

Joins the parts in src/ and the header's declarations into one module, and zips it with the libraries.
"""
import re
import sys
import zipfile
from pathlib import Path

import c_interface

PARTS = Path(__file__).resolve().parent / "src/navkiln"
REQUIRE = re.compile(r'require\("navkiln\.(\w+)"\)')


def source_of(part: str) -> str:
    if part == "declarations":
        return f"return [[\n{c_interface.read_interface().declarations}\n]]\n"
    return (PARTS / f"{part}.lua").read_text(encoding="utf-8")


def join(part: str, joined: dict[str, str]) -> None:
    """Adds the part after those that it requires. Each becomes a local, so a type checker still sees through it."""
    if part not in joined:
        source = source_of(part)
        for needed in REQUIRE.findall(source):
            join(needed, joined)
        joined[part] = REQUIRE.sub(r"part_\1", source)


def module() -> str:
    joined: dict[str, str] = {}
    join("init", joined)
    entry = joined.pop("init")
    return "\n".join([
        f"-- Navkiln {c_interface.version()} for LuaJIT. Generated from core/runtime/bindings/lua/src.\n",
        *(f"local part_{part} = (function()\n{source}end)()\n" for part, source in joined.items()),
        entry])


def main(archive: str, *libraries: str) -> None:
    files = {"navkiln.lua": module().encode(), **{Path(path).name: Path(path).read_bytes() for path in libraries}}
    with zipfile.ZipFile(archive, "w") as package:
        for name, content in files.items():
            # With no date, so that the same sources give the same bytes.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            package.writestr(member, content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main(*sys.argv[1:])
