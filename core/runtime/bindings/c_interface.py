"""Reads runtime.h, so that each binding's raw declarations are generated from it and cannot drift."""
import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
HEADER = ROOT / "core/runtime/include/navkiln/runtime.h"


@dataclass(frozen=True)
class Variable:
    """A member or a parameter. `type` is spelled as in C, with no `const`; a pointer to a function is "void*"."""
    type: str
    name: str


@dataclass(frozen=True)
class Function:
    name: str
    returns: str
    parameters: list[Variable]


@dataclass(frozen=True)
class Interface:
    declarations: str  # The header with no comments and nothing for the preprocessor.
    handles: list[str]
    structs: dict[str, list[Variable]]
    enums: list[dict[str, int]]
    functions: list[Function]


def version() -> str:
    """Navkiln's release, which every package carries."""
    return str(re.findall(r"project\(Navkiln VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))[0])


def plain_type(spelled: str) -> str:
    return re.sub(r"\bconst\b|\s", "", spelled)


def variables(declaration: str) -> list[Variable]:
    """Of one declaration, such as "int32_t width, height"."""
    if callback := re.search(r"\(\*(\w+)\)", declaration):
        return [Variable("void*", callback[1])]
    (spelled, names), = re.findall(r"^(.+?[\s*])(\w+(?:, \w+)*)$", declaration.strip())
    return [Variable(plain_type(spelled), name) for name in names.split(", ")]


def constants(body: str) -> dict[str, int]:
    values: dict[str, int] = {}
    value = -1
    for name, given in re.findall(r"(\w+)(?: = (-?\d+))?", body):
        value = values[name] = int(given) if given else value + 1
    return values


def read_interface(header: Path = HEADER) -> Interface:
    text = re.sub(r"/\*.*?\*/", "", header.read_text(encoding="utf-8"), flags=re.S)
    text = re.sub(r"^#ifdef __cplusplus.*?^#endif|^#[^\n]*", "", text, flags=re.S | re.M)
    flat = " ".join(text.split())
    return Interface(
        re.sub(r"\s*\n", "\n", text.replace("NAVKILN_API ", "")).strip(),
        re.findall(r"typedef struct (\w+) \1;", flat),
        {name: [member for line in body.split(";")[:-1] for member in variables(line)]
         for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", flat)},
        [constants(body) for body in re.findall(r"enum \{(.*?)\}", flat)],
        [Function(name, plain_type(returns), [variables(one)[0] for one in parameters.split(",") if one != "void"])
         for returns, name, parameters in re.findall(r"NAVKILN_API (.+?) ?(\w+)\((.*?)\);", flat)])
