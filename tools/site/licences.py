"""The site's licences.txt: our licence, then those of everything in the runtime."""

import json
from pathlib import Path

from tools.site.node import ROOT

# Of Pyodide, MicroPython and what is compiled into them: their packages hold no licence file.
_NOTICES = Path(__file__).with_name("notices")
# For an npm package that names its licence and its author, but holds no text.
_TERMS = Path(__file__).with_name("terms")
_NOT_FROM_NPM = {
    "pyodide",
    "@micropython/micropython-webassembly-pyscript",
    "@types/emscripten",  # this and the next serve Pyodide only in Node
    "ws",
}


def licences() -> str:
    texts = {"twenty48": _read(ROOT / "LICENSE")}
    for path, package in json.loads(_read(ROOT / "package-lock.json"))["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name and name not in _NOT_FROM_NPM and not package.get("dev"):
            texts[f"{name} {package['version']}"] = _npm_notice(ROOT / path)
    for file in sorted(_NOTICES.iterdir(), key=lambda file: file.name.lower()):
        texts[file.stem.replace("_", " ")] = _read(file)
    return "".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n\n" for title, text in texts.items()
    )


def _npm_notice(folder: Path) -> str:
    if files := sorted(folder.glob("LICENSE*")):
        return "".join(map(_read, files))
    package = json.loads(_read(folder / "package.json"))
    terms = _read(_TERMS / f"{package['license']}.txt")
    return f"Copyright (c) {package['author']}\n\n{terms}"


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")
