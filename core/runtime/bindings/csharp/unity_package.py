#!/usr/bin/env python3
"""Usage: unity_package.py FOLDER NATIVE_CS LINUX_LIBRARY WINDOWS_LIBRARY

Makes FOLDER anew, as a package for Unity's Package Manager."""
import json
import shutil
import sys
import uuid
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))
from c_interface import version  # noqa: E402

NAME = "com.navkiln.runtime"
IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter", ".json": "PackageManifestImporter"}
# The editor's name for the system, and the player's.
PLATFORMS = {".so": ("Linux", "Linux64"), ".dll": ("Windows", "Win64")}


def meta_text(path: Path, package: Path) -> str:
    """Unity ignores a file of a read-only package that has no .meta. A GUID from its path is the same in each build."""
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"{NAME}/{path.relative_to(package).as_posix()}").hex
    head = f"fileFormatVersion: 2\nguid: {guid}\n" + ("folderAsset: yes\n" if path.is_dir() else "")
    if path.suffix in PLATFORMS:
        editor, player = PLATFORMS[path.suffix]
        return head + (HERE / "unity/plugin.meta.in").read_text(encoding="utf-8").format(editor=editor, player=player)
    return head + f"{IMPORTERS.get(path.suffix, 'DefaultImporter')}:\n  externalObjects: {{}}\n"


def main(package: Path, native: Path, linux: Path, windows: Path) -> None:
    if package.exists():
        shutil.rmtree(package)
    shutil.copytree(HERE / "src", package / "Runtime", ignore=shutil.ignore_patterns("*.csproj"))
    for source, folder in ((native, "Runtime/Interop"), (HERE / "unity/Navkiln.asmdef", "Runtime"),
                           (HERE / "unity/csc.rsp", "Runtime"), (linux, "Plugins/Linux"), (windows, "Plugins/Windows")):
        (package / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(source, package / folder)
    manifest = {"name": NAME, "version": version(), "displayName": "Navkiln", "unity": "2021.3",
                "description": "Paths, flow fields and crowds on the levels that Navkiln bakes."}
    (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    for path in list(package.rglob("*")):
        path.with_name(path.name + ".meta").write_text(meta_text(path, package), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
