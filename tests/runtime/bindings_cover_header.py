"""Fails when runtime.h has a function that the C++ wrapper or a binding does not use."""
import re
import sys
from pathlib import Path

RUNTIME = Path(__file__).resolve().parents[2] / "core/runtime"
sys.path.insert(0, str(RUNTIME / "bindings"))
from c_interface import HEADER, read_interface  # noqa: E402

SLASH_COMMENTS = r"//[^\n]*|/\*.*?\*/"
# The code that is written by hand, since the generated declarations have every function in any case.
WRAPPERS = {
    "include/navkiln/*.hpp": SLASH_COMMENTS,
    "bindings/typescript/src/**/*.ts": SLASH_COMMENTS,
    "bindings/csharp/src/**/*.cs": SLASH_COMMENTS,
    "bindings/lua/src/**/*.lua": r"--\[\[.*?\]\]|--[^\n]*",
}
# The WebAssembly module has no file system, so that binding opens bytes.
LEFT_OUT = {"bindings/typescript/src/**/*.ts": {"navkiln_open_file"}}


def names_used(pattern, comments):
    sources = (path.read_text(encoding="utf-8") for path in RUNTIME.glob(pattern) if "obj" not in path.parts)
    return {name for source in sources for name in re.findall(r"navkiln_\w+", re.sub(comments, "", source, flags=re.S))}


def main():
    functions = {function.name for function in read_interface().functions}
    declared = len(re.findall(r"^NAVKILN_API ", HEADER.read_text(encoding="utf-8"), flags=re.M))
    faults = [] if len(functions) == declared else [f"c_interface.py read {len(functions)} of {declared} functions"]
    for pattern, comments in WRAPPERS.items():
        lacking = functions - names_used(pattern, comments) - LEFT_OUT.get(pattern, set())
        faults += [f"{pattern} lacks {name}" for name in sorted(lacking)]
    sys.exit("\n".join(faults) or 0)


main()
