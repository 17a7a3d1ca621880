"""Usage: generate.py NAVKILN_WASM

Writes what the package takes from the runtime: runtime.h as TypeScript, the compiled module, and the manifest.
"""
import base64
import gzip
import json
import sys
from dataclasses import dataclass
from pathlib import Path

from c_interface import Function, Interface, Variable, read_interface, version

FOLDER = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Layout:
    """Of a C type on wasm32. `read` and `write` are code, with {at}, {value} and {name} to fill in."""
    bytes: int
    alignment: int
    type: str
    read: str
    write: str


INT32 = Layout(4, 4, "number", "view.getInt32({at}, true)", 'view.setInt32({at}, int32({value}, "{name}"), true)')
UINT32 = Layout(4, 4, "number", "view.getUint32({at}, true)", "view.setUint32({at}, {value}, true)")
SCALARS = {
    "int32_t": INT32,
    "uint32_t": UINT32,
    "size_t": UINT32,
    "double": Layout(8, 8, "number", "view.getFloat64({at}, true)",
                     'view.setFloat64({at}, real({value}, "{name}"), true)'),
    # As members, these hold only flags and choices.
    "int64_t": Layout(8, 8, "number", "Number(view.getBigInt64({at}, true))",
                      "view.setBigInt64({at}, BigInt({value}), true)"),
}


def rounded_up(number: int, step: int) -> int:
    return -(-number // step) * step


def struct(name: str, members: list[Variable], layouts: dict[str, Layout]) -> str:
    """Declares a struct, and adds it to the layouts. Its `size` is written for the caller."""
    placed: list[tuple[str, Layout, int]] = []
    end = 0
    for member in members:
        layout = UINT32 if member.type.endswith("*") else layouts[member.type]
        placed.append((member.name, layout, rounded_up(end, layout.alignment)))
        end = placed[-1][2] + layout.bytes
    alignment = max(layout.alignment for _, layout, _ in placed)
    size = rounded_up(end, alignment)
    layouts[name] = Layout(size, alignment, name, name + ".read(view, {at})", name + ".write(view, {at}, {value})")
    is_sized = members[0].name == "size"
    placed = placed[is_sized:]
    types = "; ".join(f"readonly {key}: {layout.type}" for key, layout, _ in placed)
    offsets = ", ".join(f"{key}: {at}" for key, _, at in placed)
    reads = ", ".join(f"{key}: " + layout.read.format(at=f"at + {at}") for key, layout, at in placed)
    writes = [layout.write.format(at=f"at + {at}", value=f"value.{key}", name=key) for key, layout, at in placed]
    return f"""export interface {name} {{ {types} }}
export const {name} = {{
    bytes: {size},
    offsets: {{ {offsets} }},
    read: (view: DataView, at: number): {name} => ({{ {reads} }}),
    write(view: DataView, at: number, value: {name}): void {{
        {"; ".join([f"view.setUint32(at, {size}, true)"] * is_sized + writes)};
    }},
}};"""


def signature(function: Function, interface: Interface) -> str:
    """A struct of several members is passed by address, and returned through an address that comes first."""
    returns_struct = function.returns in interface.structs
    parameters = ["result: number"] * returns_struct + [
        f"{one.name}: {'bigint' if one.type in ('int64_t', 'uint64_t') else 'number'}" for one in function.parameters]
    returns = "void" if returns_struct or function.returns == "void" else "number"
    return f"    readonly {function.name}: ({', '.join(parameters)}) => {returns};"


def raw_layer(interface: Interface) -> str:
    layouts = dict(SCALARS)
    return "\n".join([
        'import { int32, real } from "../src/checks.js";',
        *(f"export const {name} = {value};" for enum in interface.enums for name, value in enum.items()),
        *(struct(name, members, layouts) for name, members in interface.structs.items()),
        "export interface Functions {",
        *(signature(function, interface) for function in interface.functions),
        "}\n"])


def embedded(module: bytes) -> str:
    """As text in a script, the module loads the same way in Node, in a page and through any bundler."""
    return f'export const gzippedModule: string = "{base64.b64encode(gzip.compress(module, mtime=0)).decode()}";\n'


def manifest() -> str:
    return json.dumps({
        "name": "navkiln",
        "version": version(),
        "description": "Paths, flow fields and crowds for 2D games, from Navkiln's levels or from arrays",
        "license": "UNLICENSED",
        "type": "module",
        "types": "./types/src/index.d.ts",
        "exports": {"types": "./types/src/index.d.ts", "default": "./index.js"},
        "sideEffects": False,
        "engines": {"node": ">=20.5"},
    }, indent=2) + "\n"


def main() -> None:
    for name, text in {
        "generated/raw.ts": raw_layer(read_interface()),
        "generated/module.ts": embedded(Path(sys.argv[1]).read_bytes()),
        "build/package/package.json": manifest(),
    }.items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
